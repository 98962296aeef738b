import L10nModel
import L10nText

struct SameAsSource: Rule {
    let info: RuleInfo = RuleInfo(
        id: "same-as-source", severity: .warning, harm: .text, summary: "A translation equals its source text.",
        explanation: """
            It was copied and never translated. A sentence is reported, and so is a phrase whose words the same language \
            translates elsewhere. Names and single words such as "OK" are often rightly the same, so they are reported \
            only if the config or `--only` names the rule. A language that is not required gets one finding, and regions \
            of the source language are exempt.
            """,
        reported: .pair(en: "Your cart is still empty", es: "Your cart is still empty"),
        accepted: .pair(en: "Your cart is still empty", es: "Tu cesta sigue vacía"))

    private struct Copy: Sendable {
        let table: CheckedTable
        let entry: Entry
        let texts: Localization
    }

    func check(_ context: CheckContext, report: inout RuleReport) {
        let takesWords = report.isAskedFor
        let copies = context.selectedTables.parallelMap {
            Self.copies(in: CheckedTable($0, in: context), takesWords: takesWords)
        }
        for (language, own) in copies.joined().grouped(by: \.texts.language) {
            guard own.count == 1 || takesWords || context.requiredLanguages.contains(language) else {
                report.add(
                    "\(language) has \(own.count) texts that equal their source; `l10n check --languages \(language)` lists them",
                    at: Location(own[0].table.model.file(of: own[0].texts)?.path ?? own[0].table.model.path),
                    tableIndex: own[0].table.index, language: language)
                continue
            }
            for copy in own {
                guard let unit = copy.texts.first else { continue }
                report.add(copy.entry, in: copy.table, copy.texts, unit, "equals the source text; translate it")
            }
        }
    }

    private static func copies(in table: CheckedTable, takesWords: Bool) -> [Copy] {
        var phrases = UntranslatedPhrases(table)
        let model = table.model
        let primary = model.sourceLanguage.primary
        return model.entriesThatMayRepeatSource.flatMap { index -> [Copy] in
            let entry = model.entries[index]
            guard entry.shouldTranslate, let source = model.sourceText(of: entry), let text = source.last?.text,
                takesWords || text.includes(byte: .space) || !text.isASCII
            else { return [] }
            let alike =
                source.variants.isEmpty
                ? entry.localizations.all(withText: text, besides: source.language)
                : entry.localizations.filter(source.hasSameText)
            let copies = alike.filter { texts in
                texts.language.primary != primary && texts.allSatisfy { $0.state != .new && !$0.state.awaitsReview }
            }
            guard !copies.isEmpty, text.hasWords, table.needsTranslation(index) else { return [] }
            let languages = takesWords ? copies : phrases.untranslated(text, among: copies)
            return languages.map { Copy(table: table, entry: entry, texts: $0) }
        }
    }
}
