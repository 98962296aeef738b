import L10nModel
import L10nText

struct GlossaryTerm: Rule {
    let info: RuleInfo = RuleInfo(
        id: "glossary-term", severity: .warning, summary: "A translation does not use the glossary's term.",
        explanation: """
            Runs with the setting `glossary`. Where a source text has a term as whole words, its translation must have the \
            stem of each word of the agreed one, in any case and with any accents. A term that is not translatable must \
            stay exactly as it is.
            """,
        reported: .pair(en: "Your carts", es: "Tus cestas", with: Self.files),
        accepted: .pair(en: "Your carts", es: "Tus carritos", with: Self.files))

    private static var files: KeyValuePairs<String, String> {
        [".l10n.json": #"{"glossary": "terms.csv"}"#, "terms.csv": "term,es\ncart,carrito"]
    }

    func check(_ table: CheckedTable, report: inout RuleReport) {
        let glossary = table.context.project.settings.glossary
        guard !glossary.isEmpty else { return }
        for entry in table.model.entries where entry.shouldTranslate {
            guard let sourceText = table.model.sourceText(of: entry) else { continue }
            let terms = Dictionary(sourceText.map { ($0.text, glossary.terms(in: $0.text)) }) { first, _ in first }
            guard terms.values.contains(where: { !$0.isEmpty }) else { continue }
            table.forEachTranslation(of: entry) { translation, source in
                for unit in translation where !unit.text.isEmpty && unit.state != .new {
                    // A language may put the term in another part of a text with substitutions.
                    let parts =
                        if translation.substitutions.isEmpty {
                            [unit.text]
                        } else {
                            translation.map(\.text)
                        }
                    guard let original = source.counterpart(of: unit.path), let own = terms[original.text] else {
                        continue
                    }
                    let lost = own.first { term in
                        !parts.contains { term.isKept(in: $0, language: translation.language) }
                    }
                    guard let lost else { continue }
                    return report.add(
                        entry, in: table, translation, unit, describeLoss(of: lost, in: translation.language))
                }
            }
        }
    }

    private func describeLoss(of term: Glossary.Term, in language: Language) -> String {
        guard term.isTranslatable else { return "changes '\(term.text)', which the glossary keeps in every language" }
        let wanted = term.renderings(in: language).map { "'\($0)'" }.joined(separator: " or ")
        return "lacks \(wanted), the glossary's term for '\(term.text)'"
    }
}
