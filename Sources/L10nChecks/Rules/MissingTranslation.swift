import L10nModel

struct MissingTranslation: Rule {
    let info: RuleInfo = RuleInfo(
        id: RuleID.missingTranslation, severity: .error, harm: .text,
        summary: "A required language has no text for a key.",
        explanation: """
            People who use that language see the key or the source text. Empty text and the state `new` count as \
            missing. In the source language `new` is normal, and absent text is a fault only if the key is declared \
            in `L10nKey`, or is an identifier with no default value in code; or if only `Base.lproj` has it, beside a file of \
            the source language. Entries with `shouldTranslate: false`, \
            text without words, the app's name and copyright in `InfoPlist`, entries that nothing uses and nobody declared by \
            hand, and tables that nothing ships are exempt. \
            So is a region of the source language, such as en-GB, where the key is the source text. Add the text with `l10n set`, or \
            send it out with `l10n export --untranslated`.
            """,
        reported: .pair(en: "Cart", es: ""), accepted: .pair(en: "Cart", es: "Cesta"))

    func check(_ table: CheckedTable, report: inout RuleReport) {
        let source = table.model.sourceLanguage
        reportKeysOnlyInBase(of: table, report: &report)
        for index in table.model.unfinishedEntries(in: table.context.requiredLanguages) {
            let entry = table.model.entries[index]
            // `untranslated-system-text` has a storyboard's text that no language has.
            guard table.model.stores(entry) else { continue }
            for language in table.context.requiredLanguages {
                if language == source {
                    if table.lacksSourceText(index) {
                        report.add(entry, in: table, language: language, "has no \(language) text")
                    }
                } else if let gap = CheckedTable.gap(in: entry[language], source: entry[source]),
                    table.needsTranslation(index) || Self.blanksSign(entry, in: language, table: table),
                    table.isExpected(index, in: language)
                {
                    report.add(entry, in: table, language: language, describe(gap, in: language))
                }
            }
        }
    }

    /// Foundation reads one file for a table, so the source language's own hides the one in `Base.lproj`.
    private func reportKeysOnlyInBase(of table: CheckedTable, report: inout RuleReport) {
        let model = table.model
        let source = model.sourceLanguage
        guard model.role == .code, let base = model.files.firstIndex(where: { $0.language == .base }),
            let own = model.files.first(where: { $0.language == source && $0.format == model.files[base].format }),
            !table.context.unshippedFiles.contains(own.path)
        else { return }
        for (index, entry) in model.entries.enumerated() {
            guard let texts = entry[source], texts.file == base, texts.plain?.text != entry.key,
                table.usage[index].verdict != .unused,
                !table.usage[index].calls.contains(where: { $0.lookup.defaultValue != nil })
            else { continue }
            report.add(
                entry, in: table, language: source,
                "is not in \(own.path), which hides this file, so \(source.name) shows the key; copy the line there")
        }
    }

    /// A sign such as `+` needs no translation, but an empty one hides it.
    private static func blanksSign(_ entry: Entry, in language: Language, table: CheckedTable) -> Bool {
        guard entry.shouldTranslate, let unit = entry[language]?.plain, unit.text.isEmpty, unit.state != .new,
            let sign = table.model.sourceText(of: entry)?.plain?.text.trimmed
        else { return false }
        return !sign.isEmpty && !sign.hasWords
    }

    private func describe(_ gap: CheckedTable.Gap, in language: Language) -> String {
        switch gap {
        case .absent: "has no \(language) translation"
        case .empty(let unit): "has an empty \(language) translation\(unit.path.suffix)"
        case .new(let unit): "is still in the state 'new' in \(language)\(unit.path.suffix)"
        }
    }
}
