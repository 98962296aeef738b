import L10nModel
import L10nScreen
import L10nSyntax

/// What the declarations around a value allow to be written in its place.
extension Expression {
    /// Xcode takes the texts of App Intents from the code as it builds.
    var isInIntentMetadata: Bool {
        guard file.importedModules.contains("AppIntents"), let declaration else { return false }
        let wrappers = declaration.attributes + enclosingCalls.map(\.callee)
        return declaration.isStatic || wrappers.contains { $0.hasSuffix("Parameter") || $0.hasSuffix("Property") }
    }

    /// Whether it stands in code that the main actor does not run, even where that actor is the default.
    var isNonisolated: Bool {
        let scopes = declaration.map { [$0] + $0.ancestors } ?? []
        return scopes.contains { scope in
            let header = scope.file.text.slice(scope.range.lowerBound..<(scope.name?.range ?? scope.range).lowerBound)
            return header.includes("nonisolated ") || header.hasSuffix("actor ")
                || (scope.kind.isType || scope.kind == .typeExtension)
                    && scope.inherited.contains { $0.hasSuffix("Error") || $0 == "Sendable" }
                || ShownLiterals.errorTexts.contains(scope.name?.text ?? "")
        }
    }

    /// A public function's default value is compiled into its callers, which see nothing internal.
    func requireInternalNames() throws {
        guard let function = declaration, function.access == .public || function.access == .package else { return }
        let isDefault = function.parameters.contains { $0.defaultValue?.range.contains(range.lowerBound) == true }
        guard isDefault || function.attributes.contains(where: { $0.spells("inlinable") }) else { return }
        throw L10nError.refusal(
            "a public default value cannot name the module's bundle or keys; make it nil, and give the text in the body"
        )
    }
}
