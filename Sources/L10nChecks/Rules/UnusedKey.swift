import L10nModel
import L10nUsage

struct UnusedKey: Rule {
    let info: RuleInfo = RuleInfo(
        id: RuleID.unusedKey, severity: .warning, summary: "Nothing in the project uses a key.",
        explanation: """
            Translators are paid for text that nobody sees. A key is unused only if no code, pattern or resource \
            could reach it and no blind spot covers its table. `l10n prune` removes it with its declaration. \
            List a key that is used from outside the repository under `keep`.
            """,
        reported: .pair(
            "cart.row.total", en: "Total", es: "Importe", table: "Cart",
            with: ["L10nKey+cart.swift": RuleInfo.Example.declaration(of: "cart.row.total")]),
        accepted: .pair(
            "cart.row.total", en: "Total", es: "Importe", table: "Cart",
            with: [
                "L10nKey+cart.swift": RuleInfo.Example.declaration(of: "cart.row.total"),
                "CartView.swift": "let total = Text(L10nKey.Cart.Row.total)",
            ]))

    func check(_ table: CheckedTable, report: inout RuleReport) {
        for index in table.usage.indices where table.usage[index].verdict == .unused && !table.isOrphan(index) {
            let declaration = table.declaration(ofEntry: index)
            report.add(
                table.model.entries[index], in: table, at: declaration?.location,

                declaration.map { "is declared as \($0.name), but never used" } ?? "is never used")
        }
    }
}
