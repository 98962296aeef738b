import L10nModel

struct OrphanTranslation: Rule {
    let info: RuleInfo = RuleInfo(
        id: RuleID.orphanTranslation, severity: .warning,
        summary: "A `.strings` translation has a key that nothing else has.",
        explanation: """
            Neither the source language nor the code has the key, so it was removed or mistyped. Correct the key, or \
            delete it with `l10n check --fix --unsafe-fixes`.
            """,
        reported: [
            "en.lproj/Localizable.strings": #""cart.title" = "Cart";"#,
            "es.lproj/Localizable.strings": #""cart.titel" = "Cesta";"#,
        ],
        accepted: .pair(en: "Cart", es: "Cesta"))

    func check(_ table: CheckedTable, report: inout RuleReport) {
        guard !table.model.isCatalog else { return }
        for (index, entry) in table.model.entries.enumerated() where table.isOrphan(index) {
            // Where keys are the text, a dependency's keys look just the same.
            let mayGo = table.hasFullSource || table.usage[index].verdict == .unused
            let advice = table.usage[index].isUnusedByApp ? "; if a dependency reads it, list it under \"keep\"" : ""
            for translation in entry.localizations {
                guard let unit = translation.first else { continue }
                report.add(
                    entry, in: table, translation, unit,
                    remedy: mayGo ? .dropTranslation(table.id(ofEntry: index), translation.language) : nil,
                    "is neither in \(table.model.sourceLanguage) nor in the code\(advice)")
            }
        }
    }
}
