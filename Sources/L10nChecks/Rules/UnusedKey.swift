import L10nModel

struct UnusedKey: Rule {
    let info: RuleInfo = RuleInfo(
        id: "unused-key", severity: .warning, summary: "Nothing in the project uses a key.",
        explanation: """
            Translators are paid for text that nobody sees. A key is unused only if no code, pattern or resource \
            could reach it and no blind spot covers its table. `l10n sync --prune` removes it with its declaration. \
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
            let entry: Entry = table.model.entries[index]
            if let declaration = table.declaration(ofEntry: index) {
                report.add(
                    entry, in: table, at: declaration.location, "is declared as \(declaration.name), but never used")
            } else {
                report.add(entry, in: table, "is never used")
            }
        }
    }
}
