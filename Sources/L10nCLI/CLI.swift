import L10nKit
import L10nModel
import L10nText

/// The command line as a function, so that tests run it without a process.
package enum CLI {
    /// The commands, by the task that they serve.
    static let groups: [(title: String, commands: [Command])] = [
        ("Find problems", [.check, .status, .keys, .show, .diff]),
        ("Bring code and tables in line", [.sync, .prune, .extract, .declare]),
        ("Edit keys and languages", [.add, .set, .rename, .move, .remove, .language]),
        ("Get translations", [.export, .importFiles, .translate, .approve]),
        ("Look after the files", [.migrate, .format, .merge]),
        ("Set up", [.initialize, .rules, .mcp, .completions]),
    ]
    static var commands: [Command] { groups.flatMap(\.commands) }

    package static func main() -> Never {
        let terminal = Terminal()
        terminal.finish(with: run(Array(CommandLine.arguments.dropFirst()), in: terminal.environment))
    }

    package static func run(_ words: [String], in environment: Environment) -> ExitCode {
        do {
            return try dispatch(words, in: environment)
        } catch {
            let failure = error as? L10nError ?? .failure("\(error)")
            environment.report(failure.problems, as: "error")
            if failure.kind == .refusal {
                return .findings
            }
            return .failure
        }
    }

    private static func dispatch(_ words: [String], in environment: Environment) throws -> ExitCode {
        switch words.first {
        case nil:
            environment.writeError(Help.overview)
            return .failure
        case "--version", "version":
            environment.write("\(Product.name) \(Product.version)\n")
        case "--help", "-h", "help":
            if let name = words.dropFirst().first {
                environment.write(Help.page(for: try command(named: name)))
            } else {
                environment.write(Help.overview)
            }
        case let name?:
            let command = try command(named: name)
            let arguments = try Arguments(Array(words.dropFirst()), for: command)
            guard arguments.has(.help) else {
                let edits = command.edits(given: arguments)
                return try command.run(Invocation(arguments: arguments, environment: environment, edits: edits))
            }
            environment.write(Help.page(for: command))
        }
        return .success
    }

    private static func command(named name: String) throws -> Command {
        if let command = commands.first(where: { $0.name == name }) {
            return command
        }
        var advice = Suggestion.hint(for: name, among: commands.map(\.name) + ["--help", "--version"])
        if advice.isEmpty {
            advice = name.hasPrefix("-") ? "; options go after the command" : "; `l10n --help` lists them"
        }
        throw L10nError.failure("there is no command '\(name)'\(advice)")
    }
}

package enum ExitCode: Int32, Sendable {
    case success = 0
    /// An error was found, changes are pending, a merge clashed, or an edit was refused.
    case findings = 1
    /// The job could not be done.
    case failure = 2
}
