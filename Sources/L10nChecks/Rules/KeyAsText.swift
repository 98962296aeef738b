import L10nModel
import L10nText

struct KeyAsText: Rule {
    let info: RuleInfo = RuleInfo(
        id: "key-as-text", severity: .error, summary: "A translation is just the entry's identifier.",
        explanation: """
            The source has a real text, but people who use this language see the key. Tools write that for a text that \
            nobody translated. It is a warning in a language that is not required.
            """,
        reported: .pair(en: "Cart", es: "cart.title"), accepted: .pair(en: "Cart", es: "Cesta"))

    func check(_ table: CheckedTable, report: inout RuleReport) {
        guard table.model.needsSourceText else { return }
        for index in table.model.entries.indices {
            guard
                case let copies = table.model.entries[index].localizations.all(withText: table.model.entries[index].key),
                !copies.isEmpty,
                case let entry = table.model.entries[index], entry.key.isIdentifier, !entry.key.isAddress,
                table.needsTranslation(index),
                entry[table.model.sourceLanguage]?.contains(where: {
                    $0.text.hasWords && $0.text.lowercased != entry.key.lowercased
                }) == true
            else { continue }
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
