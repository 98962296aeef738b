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
        var lines = [
            "l10n keeps an app's localization tables in line with its Swift code.", "", "Usage: l10n COMMAND [options]",
        ]
        for group in CLI.groups {
            lines += ["", group.title + ":"]
            lines += group.commands.map { "  \($0.name.padded(to: 13))\($0.summary)" }
        }
        lines += ["", "Exit codes:"]
        lines += exitCodes.map { "  " + $0 }
        lines += ["", "Example:", "  l10n check", ""]
        lines.append("`l10n COMMAND --help` explains a command, and `l10n --version` prints the version.")
        return lines.asLines
    }

    static func page(for command: Command) -> String {
        var lines = ["Usage: \(command.usage)", ""]
        lines += "\(command.summary). \(command.details)".wrapped(at: width)
        lines += ["", "Options:"]
        let column = (command.options.map { spelling(of: $0).count }.max() ?? 0) + 4
        for option in command.options {
            var label = "  " + spelling(of: option)
            for line in option.explanation.wrapped(at: width - column) {
                lines.append(label.padded(to: column) + line)
                label = ""
            }
        }
        lines += ["", "Examples:"]
        lines += command.examples.map { "  " + $0 }
        return lines.asLines
    }

    package static var reference: String {
        var lines = [
            "# Commands", "", "<!-- Generated from the option tables in Sources/L10nCLI. Edit those instead. -->", "",
            "Results go to stdout; progress and failures go to stderr. Colour appears only on a terminal, and never with",
            "`NO_COLOR`. Every command takes these options:",
        ]
        lines += markdownTable(of: Option.common)
        lines += ["", "| Exit code | Meaning |", "|---|---|"]
        lines += exitCodes.map { "| \($0.prefix(1)) | \($0.dropFirst(3)) |" }
        for command in CLI.commands {
            lines += ["", "## \(command.name)", "", "`\(command.usage)`", ""]
            lines += "\(command.summary). \(command.details)".wrapped(at: 110)
            lines += markdownTable(of: command.ownOptions)
            lines += ["", "```sh"] + command.examples + ["```"]
        }
        return lines.asLines
    }

    private static func markdownTable(of options: [Option]) -> [String] {
        guard !options.isEmpty else { return [] }
        let rows = options.map { "| `\(spelling(of: $0))` | \($0.explanation) |" }
        return ["", "| Option | Meaning |", "|---|---|"] + rows
    }

    private static func spelling(of option: Option) -> String {
        [option.short.map { $0 + "," }, option.name, option.placeholder].compactMap { $0 }.joined(separator: " ")
    }
}
