import L10nModel

struct SameAsSource: Rule {
    let info: RuleInfo = RuleInfo(
        id: "same-as-source", severity: .warning, isOnByDefault: false,
        summary: "A translation equals its source text.",
        explanation: """
            It may have been copied and never translated. The rule is off because names and words such as "OK" are \
            rightly the same. Regional variants of the source language are exempt.
            """,
        reported: .pair(en: "Cart", es: "Cart"), accepted: .pair(en: "Cart", es: "Cesta"))

    func check(_ table: CheckedTable, report: inout RuleReport) {
        for entry in table.model.entries where entry.shouldTranslate {
            table.forEachTranslation(of: entry) { translation, source in
                guard translation.hasSameText(as: source),
                    translation.language.primary != source.language.primary,
                    let unit = translation.first(where: { $0.state != .new && $0.text.hasWords })
                else { return }
                report.add(entry, in: table, translation, unit, "equals the source text")
            }
        }
    }
}
