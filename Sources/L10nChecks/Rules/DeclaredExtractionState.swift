import L10nModel

struct DeclaredExtractionState: Rule {
    let info: RuleInfo = RuleInfo(
        id: RuleID.extractionState, severity: .warning, summary: "A declared key's entry is not `manual`.",
        explanation: """
            Runs in the convention. Xcode may rewrite, mark stale or delete an entry that it believes it extracted; \
            it leaves a `manual` one alone. `l10n sync` sets the state.
            """,
        reported: .catalog(
            #""cart.row.total": {}"#, named: "Cart",
            with: ["L10nKey+cart.swift": RuleInfo.Example.declaration(of: "cart.row.total")]),
        accepted: .catalog(
            #""cart.row.total": {"extractionState": "manual"}"#, named: "Cart",
            with: ["L10nKey+cart.swift": RuleInfo.Example.declaration(of: "cart.row.total")]))

    func check(_ table: CheckedTable, report: inout RuleReport) {
        guard table.model.isCatalog else { return }
        for index in table.usage.indices where table.model.entries[index].extractionState != .manual {
            guard table.declaration(ofEntry: index)?.isConventional == true else { continue }
            report.add(
                table.model.entries[index], in: table, remedy: .markManual(table.id(ofEntry: index)),
                "is declared in code, so its extractionState should be \"manual\"; `l10n sync` sets it")
        }
    }
}
