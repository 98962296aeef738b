import L10nText

/// What `.l10n.json` can say. Every setting has a default.
package struct Settings: Sendable {
    package struct Naming: Sendable {
        package enum Case: String, CaseIterable, Sendable {
            case any, camel, snake
        }

        package var pattern: String = "<feature>.<section>.<element>"
        package var letterCase: Case = .any
        /// Replaces the pattern and the case.
        package var regex: String?

        package init() {}
    }

    package struct Ignore: Sendable {
        /// Nil for every rule.
        package var rule: String?
        package var keys: [Glob] = []
        package var paths: [PathGlob] = []
        package var languages: [Language] = []

        package init() {}
    }

    /// A team's own rule, which reports the texts that match.
    package struct TextRule: Sendable {
        package var id: String = ""
        package var regex: String = ""
        package var message: String = ""
        package var severity: Severity = .warning
        /// Each is empty for all.
        package var languages: [Language] = []
        package var keys: [Glob] = []

        package init() {}
    }

    package static let fileName: String = ".l10n.json"
    package static let conventionType: String = "L10nKey"

    package var languages: [Language]?
    /// The baseline's path from the root.
    package var baseline: String?
    /// The glossary's path from the root.
    package var glossaryPath: String?
    package var glossary: Glossary = Glossary()
    /// The style guide's path from the root.
    package var styleGuidePath: String?
    package var exchange: ExchangeFolder?
    /// False once the config has `exclude`, which then says all that is left out.
    package var excludesVendoredFolders: Bool = true
    package var exclude: [PathGlob] = [] {
        didSet { excluded = PathGlobSet(exclude) }
    }
    package var keyTypes: [String] = []
    package var lookupFunctions: [String] = []
    package var keep: [Glob] = []
    /// The only keys that arrive at run time. Nil while nobody has said, so that any key may.
    package var dynamicKeys: [Glob]?
    /// More folders that hold dependencies.
    package var dependencies: [String] = []
    /// Patterns for the names of dependencies, in lower case.
    package var ignoreDependencies: [Glob] = []
    package var naming: Naming?
    /// A nil severity turns the rule off.
    package var rules: [String: Severity?] = [:]
    package var ignore: [Ignore] = []
    package var textRules: [TextRule] = []
    package var maxLength: [(keys: Glob, limit: Int)] = [] {
        didSet { limited = GlobSet(maxLength.map(\.keys)) }
    }
    private var excluded: PathGlobSet = PathGlobSet([])
    private var limited: GlobSet = GlobSet([])

    package init() {}

    /// `tr` for `L10n.tr` or `tr(_:)`.
    package var lookupFunctionNames: [String] {
        lookupFunctions.compactMap { function in
            let path = function.prefix { $0 != "(" }
            return path.split(separator: ".").last.map(String.init)
        }
    }

    /// The smallest limit that any pattern gives the key.
    package func maxLength(of key: ByteString) -> Int? {
        limited.matches(of: key).map { maxLength[$0].limit }.min()
    }

    package func excludes(_ path: String) -> Bool {
        excluded.contains(path)
    }
}
