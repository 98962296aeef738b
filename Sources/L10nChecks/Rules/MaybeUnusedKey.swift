import L10nModel
import L10nUsage

struct MaybeUnusedKey: Rule {
    let info: RuleInfo = RuleInfo(
        id: "maybe-unused-key", severity: .note, summary: "A key looks unused, but that is not certain.",
        explanation: """
            Either only tests and previews use it, or something that cannot be seen through might. The message gives \
            the reason. Such a key is never pruned: remove it by name with `l10n remove`, or answer the questions \
            that `l10n prune` ends with, by `dynamicKeys` and `ignoreDependencies`.
            """,
        reported: .pair(
            en: "Cart", es: "Cesta", with: ["Cart.swift": "let title = Text(LocalizedStringKey(item.name))"]),
        accepted: .pair(en: "Cart", es: "Cesta", with: ["Cart.swift": #"let title = Text("cart.title")"#]))

    func check(_ table: CheckedTable, report: inout RuleReport) {
        guard table.context.usage.hasSources else { return }
        for index in table.usage.indices
        where table.usage[index].verdict == .uncertain || table.usage[index].verdict == .testOnly {
            guard !table.isLeftOver(index) else { continue }
            let key = table.usage[index]
            let message =
                if let reason = key.reason {
                    "has no use that can be seen, but \(reason)"
                } else {
                    "is used only in tests or previews (\(key.evidence.first?.location.pathAndLine ?? ""))"
                }
            report.add(table.model.entries[index], in: table, at: table.declaration(ofEntry: index)?.location, message)
        }
    }
}
