import L10nModel
import L10nReports

/// Help pages, and the command reference in `docs/`, from the option tables.
package enum Help {
    private static let width: Int = 96
    private static let exitCodes: [String] = [
        "0  Fine.",
        "1  An error was found, changes are pending under --check, a merge clashed, or an edit was refused.",
        "2  The job could not be done: bad usage or config, no table, or a file that cannot be read or written.",
    ]

    static var overview: String {
        let commands: [String] = CLI.groups.flatMap { group in
            ["", group.title + ":"] + group.commands.map { "  \($0.name.padded(to: 13))\($0.summary)" }
        }
        let start: [String] = [
            "l10n keeps an app's localization tables in line with its Swift code.", "", "Usage: l10n COMMAND [options]",
        ]
        let end: [String] = [
            "", "Example:", "  l10n check", "",
            "`l10n COMMAND --help` explains a command, and `l10n --version` prints the version.",
        ]
        return (start + commands + ["", "Exit codes:"] + exitCodes.map { "  " + $0 } + end).asLines
    }

    static func page(for command: Command) -> String {
        let column: Int = (command.options.map { spelling(of: $0).count }.max() ?? 0) + 4
        let options: [String] = command.options.flatMap { option in
            option.explanation.wrapped(at: width - column).enumerated().map {
                ($0 == 0 ? "  " + spelling(of: option) : "").padded(to: column) + $1
            }
        }
        let start: [String] =
            ["Usage: \(command.usage)", ""] + "\(command.summary). \(command.details)".wrapped(at: width)
        return (start + ["", "Options:"] + options + ["", "Examples:"] + command.examples.map { "  " + $0 }).asLines
    }

    package static var reference: String {
        func table(_ options: [Option]) -> [String] {
            options.isEmpty
                ? []
                : ["", "| Option | Meaning |", "|---|---|"]
                    + options.map { "| `\(spelling(of: $0))` | \($0.explanation) |" }
        }
        var lines: [String] = [
            "# Commands", "", "<!-- Generated from the option tables in Sources/L10nCLI. Edit those instead. -->", "",
        ]
        lines += [
            "Results go to stdout; progress and failures go to stderr. Colour appears only on a terminal, and never with",
            "`NO_COLOR`. Every command takes these options:",
        ]
        lines +=
            table(Option.common) + ["", "| Exit code | Meaning |", "|---|---|"]
            + exitCodes.map { "| \($0.prefix(1)) | \($0.dropFirst(3)) |" }
        for command in CLI.commands {
            lines +=
                ["", "## \(command.name)", "", "`\(command.usage)`", ""]
                + "\(command.summary). \(command.details)".wrapped(at: 110)
            lines += table(command.ownOptions) + ["", "```sh"] + command.examples + ["```"]
        }
        return lines.asLines
    }

    private static func spelling(of option: Option) -> String {
        [option.short.map { $0 + "," }, option.name, option.placeholder].compactMap { $0 }.joined(separator: " ")
    }
}
