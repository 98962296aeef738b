import L10nModel
import L10nSyntax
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

    /// Nil for other code.
    package init?(_ text: ByteString) {
        let file = SwiftFile(text)
        let top = file.declarations.filter { $0.parent == nil }
        let isManifest =
            file.header.includes("swift-tools-version")
            || top.contains { $0.kind == .import && $0.name?.spells("PackageDescription") == true }
            || (top.count == 1 && top[0].name?.spells("package") == true
                && top[0].initialValue?.call?.argument("targets") != nil)
        guard isManifest else { return nil }
        for literal in file.stringLiterals where !literal.isInterpolated {
            let value = literal.value.string
            names.insert(value)
            guard let argument = literal.expression.enclosingArgument else { continue }
            if argument.label == "defaultLocalization" {
                defaultLocalization = Language(validating: value)
            }
            if argument.label == "path",
                let callee = argument.call?.callee.text,
                ["target", "executableTarget", "testTarget"].contains(callee)
            {
                customFolders.append(
                    (value.pathNames.filter { $0 != "." }.joined(separator: "/"), callee == "testTarget"))
            }
        }
        let calls = file.names(hashedAs: NameHashes(of: ["library", "target", "executableTarget"])).filter {
            $0.call != nil
        }
        hasLibrary = calls.contains { $0.spells("library") }
        targetCount = calls.count { !$0.spells("library") }
    }
}
