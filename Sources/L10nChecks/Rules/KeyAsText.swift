import L10nModel
import L10nText

struct KeyAsText: Rule {
    let info: RuleInfo = RuleInfo(
        id: "key-as-text", severity: .error, harm: .text, summary: "A translation is just the entry's identifier.",
        explanation: """
            The source has a real text, but people who use this language see the key. Tools write that for a text that \
            nobody translated. It is a warning in a language that is not required.
            """,
        reported: .pair(en: "Cart", es: "cart.title"), accepted: .pair(en: "Cart", es: "Cesta"))

    func check(_ table: CheckedTable, report: inout RuleReport) {
        guard table.model.needsSourceText else { return }
        for index in table.model.entries.indices {
            let copies = table.model.entries[index].localizations.all(withText: table.model.entries[index].key)
            guard !copies.isEmpty else { continue }
            let entry = table.model.entries[index]
            guard entry.key.isIdentifier, !entry.key.isAddress, table.needsTranslation(index) else { continue }
            guard let source = entry[table.model.sourceLanguage] else { continue }
            let hasRealText = source.contains { $0.text.hasWords && $0.text.lowercased != entry.key.lowercased }
            guard hasRealText else { continue }
            for texts in copies {
                guard let unit = texts.plain, unit.state != .new else { continue }
                let isRequired = table.context.requiredLanguages.contains(texts.language)
                report.add(
                    entry, in: table, texts, unit, severity: isRequired ? nil : .warning,
                    "is the key itself; translate it")
            }
        }
    }
}
