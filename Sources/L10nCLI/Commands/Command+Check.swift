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
        let arguments: Arguments = invocation.arguments
        let workspace: Workspace = try invocation.workspace(paths: arguments.operands)
        let newBaseline: String? = arguments[writeBaseline]
        guard newBaseline == nil || !arguments.has(since) else {
            throw L10nError.failure("a baseline must hold every finding, so --write-baseline cannot go with --since")
        }
        let format: FindingsReport.Format = arguments[reportFormat].flatMap(FindingsReport.Format.init) ?? .text
        if let needless = [unsafeFixes, .dryRun].first(where: arguments.has), !arguments.has(.fix) {
            throw L10nError.failure("\(needless.name) goes with --fix; pass that too")
        }
        if arguments.has(.fix) {
            let plan: Plan = try workspace.planFixes(
                only: arguments.list(only) ?? [], skip: arguments.list(skip) ?? [], since: arguments[since],
                includesUnsafe: arguments.has(unsafeFixes))
            // A report for a program must have stdout to itself.
            let code: ExitCode = try invocation.carryOut(
                plan, whenIdle: "Nothing to fix.", keepsOutputFree: format != .text)
            if arguments.has(.dryRun) { return code }
        }
        let inspection: Inspection = try workspace.inspect(
            only: arguments.list(only) ?? [], skip: arguments.list(skip) ?? [],
            baseline: newBaseline == nil && !arguments.has(noBaseline)
                ? arguments[baseline] ?? workspace.configuredBaseline : nil, since: arguments[since])
        let result: CheckReport = inspection.report
        let isRecording: Bool = newBaseline != nil && result.isComplete
        if let newBaseline, isRecording {
            let count: Int = try workspace.writeBaseline(of: result, to: newBaseline)
            let message: String =
                "\(newBaseline) accepts \(count.counted("finding")); pass --baseline \(newBaseline) to leave them out.\n"
            if !invocation.isQuiet {
                (format == .text ? invocation.environment.write : invocation.environment.writeError)(message)
            }
            if format == .text, !arguments.has(.outputFile) { return .success }
        }
        var report = FindingsReport(
            result, rules: Workspace.rules, root: workspace.root, repositoryFolder: workspace.repositoryFolder)
        (report.isStrict, report.folds) = (arguments.has(strict), !arguments.has(all))
        (report.showsSummary, report.palette) = (!invocation.isQuiet, invocation.palette)
        report.readText = inspection.readText
        try invocation.deliver(report.text(format))
        if format == .github, let overflow = report.githubOverflow {
            invocation.environment.report([overflow], as: "note")
        }
        guard result.isComplete else {
            throw L10nError.failure(
                "a file could not be read, so the check is incomplete; see the invalid-file findings")
        }
        let code: ExitCode = isRecording || result.passes(strict: arguments.has(strict)) ? .success : .findings
        return withExtendedLifetime(inspection) { invocation.environment.finish(code) }
    }
}
