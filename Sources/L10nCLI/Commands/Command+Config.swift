import L10nKit

/// The commands that change the config.
extension Command {
    private static let withBaseline: Option = Option(
        "--baseline", "Also accept today's findings, so that only new ones fail the gate")

    static let initialize: Command = Command(
        name: "init", summary: "Write a starter .l10n.json",
        details: "It requires the languages that are complete, or nearly so, and excludes vendored folders.",
        ownOptions: [withBaseline, .dryRun], examples: ["l10n init", "l10n init --baseline"]
    ) { invocation in
        try invocation.carryOut(
            try invocation.workspace().planConfig(baseline: invocation.arguments.has(withBaseline)), whenIdle: nil)
    }

    private static let dropsTexts: Option = Option("--force", "Remove a language although it has translations")

    static let language: Command = Command(
        name: "language", operands: "add|remove CODE…", operandCount: 2...Int.max, operandChoices: ["add", "remove"],
        summary: "Add or remove languages",
        details:
            "It changes the config's `languages`, the Xcode project, `CFBundleLocalizations` and the tables. The source language cannot be removed.",
        ownOptions: [dropsTexts, .dryRun], examples: ["l10n language add fr pt-BR", "l10n language remove ar --force"]
    ) { invocation in
        let words = invocation.arguments.operands
        let workspace = try invocation.workspace()
        let codes = words.dropFirst().flatMap { $0.split(separator: ",").map(String.init) }
        switch words[0] {
        case "add": return try invocation.carryOut(try workspace.planAddLanguages(codes))
        case "remove":
            return try invocation.carryOut(
                try workspace.planRemoveLanguages(codes, force: invocation.arguments.has(dropsTexts)))
        default:
            throw L10nError.failure("'\(words[0])' is neither add nor remove; usage: l10n language add|remove CODE…")
        }
    }
}
