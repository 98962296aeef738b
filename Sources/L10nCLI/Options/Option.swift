/// An option is declared once; parsing, help, suggestions and completions all come from it.
struct Option: Sendable {
    enum Value: Sendable {
        case none
        case text(String)
        case path(String)
        case choice([String])
        /// Values with commas between them, in one use of the option or several.
        case list(String, choices: [String] = [])
        case repeatedText(String)
    }

    let name: String
    let value: Value
    let help: String
    var short: String?

    init(_ name: String, _ value: Value, _ help: String) {
        self.name = name
        self.value = value
        self.help = help
    }

    /// A flag, which takes no value.
    init(_ name: String, short: String? = nil, _ help: String) {
        self.init(name, .none, help)
        self.short = short
    }

    var placeholder: String? {
        switch value {
        case .none: nil
        case .text(let name), .path(let name), .repeatedText(let name), .list(let name, _): name
        case .choice: "NAME"
        }
    }

    var choices: [String] {
        switch value {
        case .choice(let choices), .list(_, let choices): choices
        default: []
        }
    }

    /// The help text, with the choices where the option takes exactly one.
    var explanation: String {
        guard case .choice(let choices) = value, let first = choices.first else { return help }
        return "\(help): \(([first + " (default)"] + choices.dropFirst()).joined(separator: ", "))"
    }

    static let root: Option = Option(
        "--root", .path("DIR"), "Scan this folder, not the nearest with .l10n.json or .git")
    static let config: Option = Option("--config", .path("FILE"), "Read this file, not the root's .l10n.json")
    static let quiet: Option = Option("--quiet", short: "-q", "Print results and errors, but no summary or progress")
    static let help: Option = Option("--help", short: "-h", "Show this help")
    static let dependencies: Option = Option(
        "--dependencies", .repeatedText("DIR"),
        "Read the dependencies in this folder too, such as Xcode's SourcePackages")
    static let common: [Option] = [root, config, dependencies, quiet, help]

    static let dryRun: Option = Option("--dry-run", "Print a unified diff and write nothing")
    static let fix: Option = Option("--fix", "Mend the findings whose fix loses no text, then report the rest")
    static let checkOnly: Option = Option("--check", "Write nothing, and exit with 1 if changes are pending")
    static let languages: Option = Option(
        "--languages", .list("CODE,…"), "Require these languages (default: the config's, else en,es)")
    static let outputFile: Option = Option("--output", .path("FILE"), "Write the report to this file")
    static let table: Option = Option(
        "--table", .text("NAME"), "The table, by name or path, where the key does not tell it")
    static let match: Option = Option("--match", .text("GLOB"), "Only these keys; * matches any text")
    static let text: Option = Option(
        "--text", .repeatedText("LANG=TEXT"),
        "A language's text, or as en.one=TEXT one of its variants; repeat it for each")
    static let comment: Option = Option("--comment", .text("TEXT"), "A note for translators")

    static func format(_ choices: [String]) -> Option {
        Option("--format", .choice(choices), "Output format")
    }
}
