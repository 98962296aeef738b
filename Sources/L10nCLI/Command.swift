/// A command's name, help and options, with the code that runs it.
struct Command: Sendable {
    let name: String
    /// The operands as the usage line shows them.
    var operands: String = ""
    var operandCount: ClosedRange<Int> = 0...0
    /// The words that an operand can be; empty if it is free text or a path.
    var operandChoices: [String] = []
    let summary: String
    let details: String
    let ownOptions: [Option]
    let examples: [String]
    let run: @Sendable (Invocation) throws -> ExitCode

    var options: [Option] { ownOptions + Option.common }

    var takesPaths: Bool { operands.hasPrefix("[PATH") }

    var usage: String { ["l10n", name, operands, "[options]"].filter { !$0.isEmpty }.joined(separator: " ") }

    /// Whether a run with these arguments is one that changes the project, or would without `--dry-run`.
    func edits(given arguments: Arguments) -> Bool {
        if name == Command.check.name {
            return arguments.has(.fix)
        }
        return options.contains { $0.name == Option.dryRun.name }
    }
}
