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

    /// Opens the project, and deals with what a killed run left there.
    func workspace(paths: [String] = []) throws -> Workspace {
        let workspace = try Workspace(
            paths: paths, root: arguments[.root], config: arguments[.config], languages: arguments.list(.languages),
            dependencies: arguments.list(.dependencies) ?? [],
            directory: environment.directory)
        let recovery = Recovery(root: workspace.root)
        if edits, !arguments.has(.dryRun), !arguments.has(.checkOnly) {
            environment.report(try recovery.run(), as: "note")
        } else if let warning = recovery.warning {
            environment.report([warning], as: "note")
        }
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
        let isDryRun = arguments.has(.dryRun)
        let isCheck = arguments.has(.checkOnly)
        if !isDryRun, !isCheck {
            try plan.apply()
        }

        var account = ""
        if !isQuiet || isCheck {
            account += plan.steps.map(\.printable).asLines
        }
        if !isQuiet {
            account += Environment.lines(plan.notices, as: "note")
            if let idle {
                account += (plan.closingLine(isApplied: !isDryRun && !isCheck) ?? idle) + "\n"
            }
        }
        // In a dry run stdout holds the diff alone, so that it can go to `git apply`.
        if isDryRun {
            environment.write(environment.isTerminal ? plan.diff.printableLines : plan.diff)
        }
        tell(account, keepingOutputFree: isDryRun || keepsOutputFree)

        environment.report(plan.shortfalls, as: "error")
        if let failure = plan.failure {
            environment.report([failure], as: "error")
            return .failure
        }
        let hasPendingChanges = isCheck && !plan.changedPaths.isEmpty
        if hasPendingChanges || !plan.shortfalls.isEmpty {
            return .findings
        }
        return .success
    }

    /// Writes a message for a person: to stdout, or to stderr where a program reads stdout.
    func tell(_ message: String, keepingOutputFree: Bool) {
        if keepingOutputFree {
            environment.writeError(message)
        } else {
            environment.write(message)
        }
    }

    /// The values of `--text`, by language.
    func texts() throws -> [String: String] {
        var texts: [String: String] = [:]
        for word in arguments.list(.text) ?? [] {
            let parts = Arguments.split(word)
            guard let text = parts.value else {
                throw L10nError.failure("--text needs a language first, as in --text \"en=\(word)\"")
            }
            guard texts.updateValue(text, forKey: parts.name) == nil else {
                throw L10nError.failure("--text is given twice for \(parts.name); keep one")
            }
        }
        return texts
    }
}

extension Plan {
    /// The summary, and a line for each source file that it does not name.
    fileprivate var steps: [String] {
        let named = Set(summary.map { line in String(line.prefix { $0 != ":" }) })
        let unnamed = changedPaths.filter {
            ["swift", "m", "mm", "h"].contains($0.fileExtension) && !named.contains($0)
        }
        return summary + unnamed.sorted().map { "\($0): update the code" }
    }

    /// Says how many files change; nil if none does.
    fileprivate func closingLine(isApplied: Bool) -> String? {
        guard !changedPaths.isEmpty else { return nil }
        let files = changedPaths.count.counted("file")
        guard isApplied else { return "\(files) would change." }
        return "Changed \(files)."
    }
}
