import L10nModel
import L10nUsage

struct UnusedKey: Rule {
    let info: RuleInfo = RuleInfo(
        id: RuleID.unusedKey, severity: .warning, summary: "Nothing in the project uses a key.",
        explanation: """
            Translators are paid for text that nobody sees. A key is unused only if no code, pattern or resource \
            could reach it and no blind spot covers its table. `l10n prune` removes it with its declaration. \
            The entry of a view that was deleted from its storyboard or XIB is unused too, unless code reads it. \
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
            let fault =
                if let declaration {
                    "is declared as \(declaration.name), but never used"
                } else if let interface = table.model.interface {
                    "is for a view that is no longer in \(interface.path.fileName)"
                } else {
                    "is never used"
                }
            report.add(table.model.entries[index], in: table, at: declaration?.location, fault)
        }
    }
}
