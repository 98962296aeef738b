import L10nModel
import L10nText

struct TextTooLong: Rule {
    let info: RuleInfo = RuleInfo(
        id: "text-too-long", severity: .warning, summary: "A text is longer than its `maxLength`.",
        explanation: """
            It may be cut off on screen. Length is in characters as a reader counts them, with placeholders as they \
            are written. If several patterns match a key, the smallest limit applies.
            """,
        reported: .pair(
            "cart.pay", en: "Pay", es: "Realizar el pago", with: [".l10n.json": #"{"maxLength": {"*.pay": 10}}"#]),
        accepted: .pair("cart.pay", en: "Pay", es: "Pagar", with: [".l10n.json": #"{"maxLength": {"*.pay": 10}}"#]))

    func check(_ table: CheckedTable, report: inout RuleReport) {
        let settings = table.context.project.settings
        guard !settings.maxLength.isEmpty else { return }
        for entry in table.model.entries {
            guard let limit = settings.maxLength(of: entry.key) else { continue }
            var localizations = Array(entry.localizations)
            if entry[table.model.sourceLanguage] == nil, let keyAsText = table.model.sourceText(of: entry) {
                localizations.insert(keyAsText, at: 0)
            }
            for localization in localizations {
                guard let unit = localization.first(where: { $0.text.count > limit && $0.text.string.count > limit })
                else { continue }
                report.add(
                    entry, in: table, localization, unit,
                    "has \(unit.text.string.count) characters, but the limit is \(limit)")
            }
        }
    }
}
