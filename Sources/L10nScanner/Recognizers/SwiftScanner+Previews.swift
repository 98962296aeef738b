import L10nModel

/// Code that only Xcode's canvas runs.
extension SwiftScanner {
    private static let previewSuffixes: [String] = ["_Previews", "_Preview", "ForPreview", "PreviewWrapper"]

    mutating func enterPreviewMacro(at index: Int) {
        var inner: Context = context
        inner.end = tokens.statementEnd(from: index)
        inner.isInPreview = true
        enter(inner)
    }

    /// A provider, a type named as a preview's helper, or a private view that only previews show.
    /// `declaration` starts at the type's keyword.
    func isPreview(_ scope: TypeScope, declaration: Range<Int>) -> Bool {
        if scope.inherited.contains("PreviewProvider") || Self.previewSuffixes.contains(where: scope.name.hasSuffix) {
            return true
        }
        // The bound on earlier types keeps a generated file from taking quadratic time.
        guard scope.isPrivate, scope.path.count == 1, scope.inherited.contains("View"), file.scopes.count < 200 else {
            return false
        }
        let name: UInt32 = tokens[declaration.lowerBound + 1].hash
        var isShown = false
        var end: Int = tokens.count
        while end > 0 {
            let start: Int = tokens.groupStart(endingAt: end - 1)
            if !declaration.contains(start), (start..<end).contains(where: { tokens[$0].hash == name }) {
                guard isPreviewBody(start) else { return false }
                isShown = true
            }
            end = min(start, end - 1)
        }
        return isShown
    }

    private func isPreviewBody(_ brace: Int) -> Bool {
        let before: Int = tokens.nameBeforeArguments(endingBefore: brace)
        return tokens.spells(before, "#Preview") || tokens.spells(before, "PreviewProvider")
    }
}
