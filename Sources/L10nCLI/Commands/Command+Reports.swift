import L10nKit
import L10nModel
import L10nReports

/// The commands that only tell.
extension Command {
    private static let keysFormat: Option = .format(["text", "json"])
    private static let history: Option = Option(
        "--history", "For each unused or uncertain key, find the commit that removed its last mention")

    static let keys: Command = Command(
        name: "keys", operands: "[PATH…]", operandCount: 0...Int.max,
        summary: "List every key with its verdict and evidence",
        details:
            "For each key it shows the declaration, and the lines that keep it alive or put it in doubt. With --match it shows all of them.",
        ownOptions: [keysFormat, .match, .table, history], examples: ["l10n keys --match 'cart.*'"]
    ) { invocation in
        let arguments = invocation.arguments
        let showsHistory = arguments.has(history)
        let progress: (Int) -> Void = { invocation.environment.progress("reading commit \($0)") }
        let command = KeysCommand(folder: try invocation.workspace(paths: arguments.operands).folder)
        let keys = try command.reports(
            matching: arguments[.match], table: arguments[.table], history: showsHistory ? progress : nil)
        if arguments[keysFormat] == "json" {
            invocation.environment.write(KeysReport.json(keys.value, showsHistory: showsHistory))
        } else {
            let text = KeysReport.text(
                keys.value, showsAllEvidence: arguments.has(.match), showsHistory: showsHistory,
                showsSummary: !invocation.isQuiet, palette: invocation.palette)
            invocation.environment.write(text)
        }
        invocation.environment.report(keys.notices, as: "note")
        try keys.whole()
        return .success
    }

    static let show: Command = Command(
        name: "show", operands: "GLOB…", operandCount: 1...Int.max,
        summary: "Show keys with their texts, states, comment and uses",
        details: "In a GLOB, * matches any text. One that matches no key gives the exit code 1.",
        ownOptions: [keysFormat, .match, .table], examples: ["l10n show 'cart.summary.*'"]
    ) { invocation in
        let keys = try invocation.workspace().details(
            matching: invocation.arguments.operands, table: invocation.arguments[.table])
        if invocation.arguments[keysFormat] == "json" {
            invocation.environment.write(DetailsReport.json(keys))
        } else {
            invocation.environment.write(DetailsReport.text(keys, palette: invocation.palette))
        }
        return .success
    }

    private static let statusFormat: Option = .format(CoverageReport.Format.allCases.map(\.rawValue))

    private static let releaseGate: Option = Option(
        Option.checkOnly.name, "Exit with 1 unless the app is ready to ship")

    static let status: Command = Command(
        name: "status", operands: "[PATH…]", operandCount: 0...Int.max,
        summary: "Show whether the app can ship, and the work left in each language",
        details:
            "It is ready when `check` has no error, and no required language has a text that is missing or awaits review. The HTML format is one page with searchable keys, which makes no network request.",
        ownOptions: [releaseGate, statusFormat, .outputFile, .languages],
        examples: ["l10n status", "l10n status --format html --output coverage.html"]
    ) { invocation in
        let workspace = try invocation.workspace(paths: invocation.arguments.operands)
        let status = try StatusCommand(folder: workspace.folder).status(namesRevision: true)
        let report = CoverageReport(
            status.value.coverage, readiness: status.value.readiness, projectName: workspace.root.fileName,
            palette: invocation.palette)
        let format = invocation.arguments[statusFormat].flatMap(CoverageReport.Format.init) ?? .text
        try invocation.deliver(report.text(format))
        try status.whole()
        return invocation.arguments.has(releaseGate) && !status.value.readiness.canShip ? .findings : .success
    }

    private static let diffFormat: Option = .format(["text", "json", "markdown"])

    static let diff: Command = Command(
        name: "diff", operands: "[REV]", operandCount: 0...1,
        summary: "Show changes by key and language since a git revision",
        details: "It compares the work tree with REV, by default HEAD. Changes of layout or order do not count.",
        ownOptions: [diffFormat, .outputFile], examples: ["l10n diff", "l10n diff main --format markdown"]
    ) { invocation in
        let revision = invocation.arguments.operands.first ?? "HEAD"
        let changes = try DiffCommand(folder: invocation.workspace().folder).changes(since: revision)
        switch invocation.arguments[diffFormat] {
        case "json": try invocation.deliver(ChangesReport.json(changes))
        case "markdown": try invocation.deliver(ChangesReport.markdown(changes))
        default: try invocation.deliver(ChangesReport.text(changes, palette: invocation.palette))
        }
        return .success
    }

    private static let rulesFormat: Option = .format(["text", "markdown"])

    static let rules: Command = Command(
        name: "rules", operands: "[ID]", operandCount: 0...1, operandChoices: Workspace.rules.map(\.id),
        summary: "List the rules, or explain one",
        details: "A rule's page gives its default severity, its reason and examples.",
        ownOptions: [rulesFormat], examples: ["l10n rules", "l10n rules unused-key"]
    ) { invocation in
        let rule = try invocation.arguments.operands.first.map(Workspace.rule)
        if invocation.arguments[rulesFormat] == "markdown" {
            invocation.environment.write(RuleManual.markdown(rule.map { [$0] } ?? Workspace.rules))
        } else if let rule {
            invocation.environment.write(RuleManual.page(rule))
        } else {
            invocation.environment.write(RuleManual.list(Workspace.rules))
        }
        return .success
    }

    static let completions: Command = Command(
        name: "completions", operands: "SHELL", operandCount: 1...1, operandChoices: Completions.shells,
        summary: "Print a completion script for bash, zsh or fish",
        details: "Load it from your shell's start-up file.", ownOptions: [], examples: ["l10n completions zsh"]
    ) { invocation in
        guard let script = invocation.arguments.operands.first.flatMap(Completions.script) else {
            throw L10nError.failure("the shell must be one of \(Completions.shells.joined(separator: ", "))")
        }
        invocation.environment.write(script)
        return .success
    }
}
