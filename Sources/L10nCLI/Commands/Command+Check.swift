import L10nKit
import L10nModel
import L10nReports

extension Command {
    private static let reportFormat: Option = .format(FindingsReport.Format.allCases.map(\.rawValue))
    private static let strict: Option = Option("--strict", "Fail on warnings too")
    private static let all: Option = Option("--all", "List every finding, without folding long runs")
    private static let only: Option = Option(
        "--only", .list("RULE,…", choices: Workspace.rules.map(\.id)), "Run just these rules, even if they are off")
    private static let skip: Option = Option(
        "--skip", .list("RULE,…", choices: Workspace.rules.map(\.id)), "Do not run these rules")
    private static let baseline: Option = Option(
        "--baseline", .path("FILE"), "Leave out the findings that this file lists")
    private static let writeBaseline: Option = Option(
        "--write-baseline", .path("FILE"), "Accept today's findings into this file")
    private static let since: Option = Option(
        "--since", .text("REV"), "Leave out the findings that this git revision has too")

    private static let noBaseline: Option = Option("--no-baseline", "Report the findings of the config's baseline too")
    private static let unsafeFixes: Option = Option("--unsafe-fixes", "With --fix, also drop or rewrite text")

    static let check: Command = Command(
        name: "check", operands: "[PATH…]", operandCount: 0...Int.max,
        summary: "Find missing translations, unused keys and other faults",
        details:
            "The whole root is scanned for evidence; PATHs only narrow what is reported. `l10n rules` lists what is checked.",
        ownOptions: [
            reportFormat, .outputFile, strict, all, .languages, only, skip, baseline, noBaseline, writeBaseline, since,
            .fix, unsafeFixes, .dryRun,
        ],
        examples: [
            "l10n check", "l10n check --languages en,es --format github",
            "l10n check --fix", "l10n check --write-baseline l10n-baseline.json",
        ]
    ) { invocation in
        let arguments = invocation.arguments
        let workspace = try invocation.workspace(paths: arguments.operands)
        try requireCompatibleCheckOptions(arguments)
        let format = arguments[reportFormat].flatMap(FindingsReport.Format.init) ?? .text
        let command = CheckCommand(
            folder: workspace.folder, only: arguments.list(only) ?? [], skip: arguments.list(skip) ?? [],
            since: arguments[since])

        if arguments.has(.fix) {
            let plan = try command.planFixes(includesUnsafe: arguments.has(unsafeFixes))
            // A report for a program must have stdout to itself.
            let code = try invocation.carryOut(plan, whenIdle: "Nothing to fix.", keepsOutputFree: format != .text)
            if arguments.has(.dryRun) {
                return code
            }
        }
        let inspection = try command.inspect(baseline: baselinePath(for: arguments, in: workspace))
        let result = inspection.report
        if let path = arguments[writeBaseline], result.isComplete {
            let findings = try command.writeBaseline(of: result, to: path).counted("finding")
            if !invocation.isQuiet {
                let message = "\(path) accepts \(findings); pass --baseline \(path) to leave them out.\n"
                invocation.tell(message, keepingOutputFree: format != .text)
            }
            if format == .text, !arguments.has(.outputFile) {
                return .success
            }
        }

        try deliver(inspection, as: format, from: workspace, for: invocation)
        guard result.isComplete else {
            throw L10nError.failure(
                "a file could not be read, so the check is incomplete; see the invalid-file findings")
        }
        let passes = arguments.has(writeBaseline) || result.passes(strict: arguments.has(strict))
        return withExtendedLifetime(inspection) { invocation.environment.finish(passes ? .success : .findings) }
    }

    private static func requireCompatibleCheckOptions(_ arguments: Arguments) throws {
        if arguments.has(writeBaseline), arguments.has(since) {
            throw L10nError.failure("a baseline must hold every finding, so --write-baseline cannot go with --since")
        }
        if let needless = [unsafeFixes, .dryRun].first(where: arguments.has), !arguments.has(.fix) {
            throw L10nError.failure("\(needless.name) goes with --fix; pass that too")
        }
    }

    private static func baselinePath(for arguments: Arguments, in workspace: Workspace) -> String? {
        if arguments.has(writeBaseline) || arguments.has(noBaseline) {
            return nil
        }
        return arguments[baseline] ?? workspace.folder.configuredBaseline
    }

    private static func deliver(
        _ inspection: Inspection, as format: FindingsReport.Format, from workspace: Workspace,
        for invocation: Invocation
    ) throws {
        var report = FindingsReport(
            inspection.report, rules: inspection.rules, root: workspace.root,
            repositoryFolder: workspace.folder.pathInRepository)
        report.isStrict = invocation.arguments.has(strict)
        report.folds = !invocation.arguments.has(all)
        report.showsSummary = !invocation.isQuiet
        report.palette = invocation.palette
        report.readText = inspection.readText
        try invocation.deliver(report.text(format))
        if format == .github, let overflow = report.githubOverflow {
            invocation.environment.report([overflow], as: "note")
        }
    }
}
