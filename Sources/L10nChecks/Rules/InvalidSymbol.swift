import L10nModel
import L10nText

struct InvalidSymbol: Rule {
    let info: RuleInfo = RuleInfo(
        id: "invalid-symbol", severity: .warning, harm: .build, summary: "Xcode can make no symbol of a manual key.",
        explanation: """
            Runs where `symbol-collision` does. The key has no letters or is a word that Swift reserves, or one of its texts \
            has a percent sign that reads as a specifier, as in `30%-ig`. Xcode 26 then stops the build, so it is an error \
            where a target sets `STRING_CATALOG_GENERATE_SYMBOLS`. Set `generatesSymbol` to false for the key.
            """,
        reported: .catalog(
            Self.total, #""…": {"extractionState": "manual"}"#, with: ["Cart.swift": "let total = Text(.cartTotal)"]),
        accepted: .catalog(
            Self.total, #""…": {"extractionState": "manual", "generatesSymbol": false}"#,
            with: ["Cart.swift": "let total = Text(.cartTotal)"]))

    private static let total: String = #""cart.total": {"extractionState": "manual"}"#

    func check(_ table: CheckedTable, report: inout RuleReport) {
        guard table.getsSymbols else { return }
        for entry in table.model.entries where entry.getsSymbol {
            guard let fault = entry.symbolFault(sourceLanguage: table.model.sourceLanguage) else { continue }
            report.add(
                entry, in: table, severity: table.buildSetsSymbols ? .error : nil,
                fault + "; set \"generatesSymbol\" to false for it")
        }
    }
}
