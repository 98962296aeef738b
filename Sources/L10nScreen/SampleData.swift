import L10nSyntax
import L10nText

/// Made-up content for previews, screenshots and debugging, which nobody translates.
enum SampleData {
    private static let marks: [ByteString] = [
        "mock", "sample", "preview", "fixture", "stub", "dummy", "fake", "debug", "uitest", "snapshot", "example",
    ]

    static func isIn(_ name: String) -> Bool {
        marks.contains(where: ByteString(name).lowercased.includes)
    }

    /// Whether a declaration around the node is named as such content.
    static func holds(_ node: SyntaxNode) -> Bool {
        guard let innermost = node.expression.declaration else { return false }
        return sequence(first: innermost, next: \.parent).contains(where: isMarked)
    }

    private static func isMarked(_ declaration: Declaration) -> Bool {
        let name = declaration.name?.bytes.lowercased ?? .empty
        if marks.contains(where: name.includes) {
            return true
        }
        let makesContent = declaration.isStatic || declaration.kind == .function
        return makesContent && name.includes("placeholder")
    }
}
