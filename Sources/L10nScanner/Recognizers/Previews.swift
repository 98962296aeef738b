import L10nSyntax
import L10nText

/// Code that only Xcode's canvas runs.
enum Previews {
    private static let suffixes: [StaticString] = ["_Previews", "_Preview", "ForPreview", "PreviewWrapper"]

    /// `#Preview`, providers, types named as a preview's helper, and private views that only previews show.
    static func ordinals(in file: SwiftFile) -> Set<Int> {
        let declarations = file.declarations { $0.isType || $0 == .macro }
        let previews = Set(declarations.lazy.filter(isPreview).map(\.ordinal))
        guard !previews.isEmpty else { return previews }
        let types = Dictionary(
            grouping: declarations.filter { $0.kind.isType && $0.parent == nil }
        ) { $0.name?.hash ?? 0 }
        let views = types.compactMapValues { namesakes in
            namesakes.count == 1 && namesakes[0].access == .private && namesakes[0].inherited.contains("View")
                ? namesakes[0] : nil
        }
        var isOnlyPreviewed: [Int: Bool] = [:]
        for use in views.isEmpty ? [] : file.names(hashedAs: NameHashes(Array(views.keys))) {
            let outermost = use.declaration.map { $0.ancestors.last ?? $0 }
            guard let view = views[use.hash], outermost != view else { continue }
            isOnlyPreviewed[view.ordinal] =
                isOnlyPreviewed[view.ordinal, default: true] && outermost.map { previews.contains($0.ordinal) } == true
        }
        return previews.union(isOnlyPreviewed.filter(\.value).keys)
    }

    private static func isPreview(_ declaration: Declaration) -> Bool {
        guard declaration.kind.isType, let name = declaration.name else { return declaration.isMacro("#Preview") }
        return suffixes.contains(where: name.hasSuffix)
            || (declaration.hasInHeader("PreviewProvider") && declaration.inherited.contains("PreviewProvider"))
    }
}
