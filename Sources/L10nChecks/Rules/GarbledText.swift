import L10nModel
import L10nText
import L10nUsage

struct GarbledText: Rule {
    let info: RuleInfo = RuleInfo(
        id: "garbled-text", severity: .warning, harm: .text,
        summary: "A text was damaged by a wrong encoding or escape.",
        explanation: """
            Finds UTF-8 that was once read as Latin-1 or Mac Roman, the replacement character U+FFFD, and `\\u00e9` \
            in a `.strings` file, where the escape is `\\U00e9`. The message gives the text that was probably meant. \
            It also finds `\\n` as two characters where the source has a line break, a backslash before a letter or a \
            quote, an HTML entity outside HTML, and `%%` in a text that is shown without being formatted.
            """,
        reported: .pair(en: "Year", es: "AÃ±o"), accepted: .pair(en: "Year", es: "Año"))

    func check(_ table: CheckedTable, report: inout RuleReport) {
        for defect in table.model.defects where defect.kind == .lowercaseUnicodeEscape {
            report.add(
                defect, in: table,
                remedy: .mendEscapes(table: table.index, key: defect.key, path: defect.location.path),
                "has a \\u escape, which a .strings file shows as 'u' and digits; write \\U, or the character itself")
        }
        for defect in table.model.defects {
            guard case .unknownEscape(let letter) = defect.kind else { continue }
            report.add(
                defect, in: table,
                "has \\\(letter), which is no escape, so only the \(letter) shows; a line break before it is \\n\(letter)"
            )
        }
        reportEscapes(in: table, report: &report)
        reportStrayEscapes(in: table, report: &report)
        for (index, entry) in table.entries(having: .encodingHint) {
            for localization in entry.localizations.having(.encodingHint) {
                guard let unit = localization.first(where: { Mojibake.fault(in: $0.text) != nil }),
                    let fault = Mojibake.fault(in: unit.text)
                else { continue }
                let mended = Mojibake.mended(unit.text)
                var remedy: Remedy?
                if Mojibake.fault(in: mended) == nil {
                    remedy = .replaceText(table.id(ofEntry: index), localization.language, unit.path, mended)
                }
                report.add(entry, in: table, localization, unit, remedy: remedy, fault)
            }
        }
    }

    private func reportStrayEscapes(in table: CheckedTable, report: inout RuleReport) {
        for (index, entry) in table.entries(having: .escapes) {
            let source = table.model.sourceText(of: entry)
            // A `Text` reads its key as Markdown, which has entities.
            let mayBeMarkdown = table.usage[index].calls.contains { !$0.lookup.givesPlainString }
            for texts in entry.localizations.having(.escapes) {
                let isSource = texts.language == table.model.sourceLanguage
                guard isSource ? !mayBeMarkdown : source != nil else { continue }
                for unit in texts {
                    let original = isSource ? nil : source?.counterpart(of: unit.path)?.text
                    guard let escape = StrayEscapes.first(in: unit.text, source: original) else { continue }
                    let mended = StrayEscapes.mended(unit.text, source: original)
                    report.add(
                        entry, in: table, texts, unit,
                        remedy: .replaceText(table.id(ofEntry: index), texts.language, unit.path, mended),
                        "shows \(escape) as it is; write the character itself")
                    break
                }
            }
        }
    }

    private func reportEscapes(in table: CheckedTable, report: inout RuleReport) {
        for (index, entry) in table.entries(withSourceHavingAnyOf: [.newline]) {
            table.forEachTranslation(of: entry) { translation, source in
                guard let unit = translation.first(where: { $0.text.includes("\\n") }),
                    !source.contains(where: { $0.text.includes("\\n") })
                else { return }
                let mended = unit.text.replacingAll("\\n", with: "\n")
                report.add(
                    entry, in: table, translation, unit,
                    remedy: .replaceText(table.id(ofEntry: index), translation.language, unit.path, mended),
                    "shows a backslash and an n where the source text has a line break")
            }
        }
        for (index, entry) in table.entries(having: .percentSign) {
            let calls = table.usage[index].calls
            guard !calls.isEmpty,
                calls.allSatisfy({
                    $0.lookup.isShownUnformatted && $0.lookup.givesPlainString && $0.lookup.form == .whole
                }),
                table.usage[index].declarations.isEmpty
            else { continue }
            for texts in entry.localizations.suspects(where: { $0.includes("%%") }) {
                guard let unit = texts.plain, unit.text.includes("%%") else { continue }
                let mended = unit.text.replacingAll("%%", with: "%")
                report.add(
                    entry, in: table, texts, unit,
                    remedy: .replaceText(table.id(ofEntry: index), texts.language, unit.path, mended),
                    "shows %% as two signs, since no code formats it; write one")
            }
        }
    }
}
