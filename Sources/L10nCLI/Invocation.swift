import L10nKit
import L10nModel
import L10nReports

/// One run of a command, with the steps that commands share.
struct Invocation {
    let arguments: Arguments
    let environment: Environment
    /// Whether the command is one that changes the project.
    let edits: Bool

    var isQuiet: Bool { arguments.has(.quiet) }

    var palette: Palette { Palette(isEnabled: environment.usesColour && !arguments.has(.outputFile)) }

    /// What a killed run left there is dealt with first.
    func workspace(paths: [String] = []) throws -> Workspace {
        let workspace = try Workspace(
            paths: paths, root: arguments[.root], config: arguments[.config], languages: arguments.list(.languages),
            dependencies: arguments.list(.dependencies) ?? [],
            directory: environment.directory)
        let recovery = Recovery(root: workspace.root)
        let writes: Bool = edits && !arguments.has(.dryRun) && !arguments.has(.checkOnly)
        environment.report(writes ? try recovery.run() : recovery.warning.map { [$0] } ?? [], as: "note")
        return workspace
    }

    /// Sends a report to `--output`, or else to stdout.
    func deliver(_ report: String) throws {
        guard let path = arguments[.outputFile] else { return environment.write(report) }
        try ReportFile.save(report, to: path, from: environment.directory)
    }

    /// Applies, prints or merely checks a plan. Files are written before anything is printed, so that a closed
    /// pipe cannot stop an edit half-way.
    func carryOut(_ plan: Plan, whenIdle idle: String? = "Nothing to change.", keepsOutputFree: Bool = false) throws
        -> ExitCode
    {
        let isDryRun: Bool = arguments.has(.dryRun)
        let isCheck: Bool = arguments.has(.checkOnly)
        let files: String = plan.changedPaths.count.counted("file")
        if !isDryRun, !isCheck { try plan.apply() }
        var account: String = isQuiet && !isCheck ? "" : plan.steps.map(\.printable).asLines
        if !isQuiet {
            account += Environment.lines(plan.notices, as: "note")
            if let idle {
                account +=
                    (plan.changedPaths.isEmpty
                        ? idle : isDryRun || isCheck ? "\(files) would change." : "Changed \(files).") + "\n"
            }
        }
        // In a dry run stdout holds the diff alone, so that it can go to `git apply`.
        if isDryRun {
            environment.write(environment.isTerminal ? plan.diff.printableLines : plan.diff)
            environment.writeError(account)
        } else {
            (keepsOutputFree ? environment.writeError : environment.write)(account)
        }
        environment.report(plan.shortfalls + (plan.failure.map { [$0] } ?? []), as: "error")
        if plan.failure != nil { return .failure }
        return plan.shortfalls.isEmpty && !(isCheck && !plan.changedPaths.isEmpty) ? .success : .findings
    }

    /// The values of `--text`, by language.
    func texts() throws -> [String: String] {
        try (arguments.list(.text) ?? []).reduce(into: [:]) { texts, word in
            let parts: (name: String, value: String?) = Arguments.split(word)
            guard let text = parts.value else {
                throw L10nError.failure("--text needs a language first, as in --text \"en=\(word)\"")
            }
            guard texts.updateValue(text, forKey: parts.name) == nil else {
                throw L10nError.failure("--text is given twice for \(parts.name); keep one")
            }
        }
    }
}

extension Plan {
    /// The summary, and a line for each Swift file that it does not name.
    fileprivate var steps: [String] {
        let named = Set(summary.map { $0.prefix { $0 != ":" } })
        return summary
            + changedPaths.filter { $0.fileExtension == "swift" && !named.contains($0[...]) }.sorted().map {
                "\($0): update the code"
            }
    }
}
