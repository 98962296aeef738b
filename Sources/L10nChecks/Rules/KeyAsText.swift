import L10nModel
import L10nScreen
import L10nText

struct KeyAsText: Rule {
    let asksProgram: Bool = true
    let info: RuleInfo = RuleInfo(
        id: "key-as-text", severity: .error, harm: .text, summary: "People see a key in place of its text.",
        explanation: """
            A text is just the entry's identifier, which tools write for one that nobody wrote or translated. That is a \
            warning in a language that is not required. Or code gives the identifier to a control that looks nothing up.
            """,
        reported: .pair(en: "Cart", es: "cart.title"), accepted: .pair(en: "Cart", es: "Cesta"))

    func check(_ context: CheckContext, report: inout RuleReport) {
        let finder = ShownLiterals(context.project, usage: context.usage, names: context.names)
        let shown = context.ownSwiftFiles.flatMap(finder.keysShownAsTheyAre).filter(\.text.isIdentifier)
        let unseen = UnseenTexts.all(among: shown.map(\.location), in: context.usage)
        for key in shown {
            report.add(
                "\(key.text.quoted) is a key, and nothing looks it up here; wrap it in String(localized:)",
                at: key.location, key: key.text, severity: unseen.contains(key.location) ? .note : nil)
        }
    }

    func check(_ table: CheckedTable, report: inout RuleReport) {
        guard table.model.needsSourceText else { return }
        for index in table.model.entriesWithKeyAsText {
            let entry = table.model.entries[index]
            let copies = entry.localizations.all(withText: entry.key)
            guard entry.key.isIdentifier, !entry.key.isAddress, table.needsTranslation(index) else { continue }
            guard let source = entry[table.model.sourceLanguage] else { continue }
            let hasRealText = source.contains { $0.text.hasWords && $0.text.lowercased != entry.key.lowercased }
            guard hasRealText else {
                if let unit = source.plain, unit.text == entry.key, table.model.needsText(for: entry.key) {
                    report.add(entry, in: table, source, unit, "is the key itself; write its text")
                }
                continue
            }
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
