import L10nModel
import L10nText

/// What a `Package.swift` says about targets, read from its tokens without running it.
package struct PackageManifest: Sendable {
    /// Every string in the manifest. Targets made by helper functions are named among them.
    package private(set) var names: Set<String> = []
    /// The folders given with `path:`, relative to the package, and whether each holds tests.
    package private(set) var customFolders: [(path: String, isTest: Bool)] = []
    package private(set) var defaultLocalization: Language?
    package private(set) var hasLibrary: Bool = false
    package private(set) var targetCount: Int = 0

    package init(_ text: ByteString) {
        SwiftLexer.tokenize(text) { tokens, _, _ in read(tokens) }
    }

    private mutating func read(_ tokens: TokenList) {
        for index in 0..<tokens.count {
            if tokens.spells(index, "library"), tokens.isCall(index) { hasLibrary = true }
            if tokens.spells(index, "target") || tokens.spells(index, "executableTarget"), tokens.isCall(index) {
                targetCount += 1
            }
            guard tokens.isPlainString(index..<tokens.after(index)) else { continue }
            let value: String = tokens.stringValue(index).string
            let callee: String = tokens.name(Int(tokens[index].parent) - 1)
            names.insert(value)
            if tokens.spells(index - 2, "defaultLocalization") { defaultLocalization = Language(validating: value) }
            if tokens.spells(index - 2, "path"), ["target", "executableTarget", "testTarget"].contains(callee) {
                customFolders.append(
                    (value.pathNames.filter { $0 != "." }.joined(separator: "/"), callee == "testTarget"))
            }
        }
    }
}
