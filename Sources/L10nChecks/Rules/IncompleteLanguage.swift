import L10nModel

struct IncompleteLanguage: Rule {
    let info: RuleInfo = RuleInfo(
        id: "incomplete-language", severity: .warning, summary: "A language that is present but not required has gaps.",
        explanation: """
            There is one finding for each language, with the count, so that a community translation does not drown \
            the report. `l10n check --languages CODE` lists the gaps, and adding the language to `languages` makes \
            each an error.
            """,
        reported: .pair(en: "Cart", es: "Cesta", with: ["fr.lproj/Localizable.strings": "/* To do */"]),
        accepted: .pair(en: "Cart", es: "Cesta", with: ["fr.lproj/Localizable.strings": #""cart.title" = "Panier";"#]))

    private struct Tally: Sendable {
        var needed: Int = 0
        var missing: Int = 0
        var firstTable: Int?
    }

    func check(_ context: CheckContext, report: inout RuleReport) {
        let present: Set<Language> = Set(context.selectedTables.flatMap { context.project.tables[$0].languages })
        let languages: [Language] = present.subtracting(context.requiredLanguages).sorted()
        guard !languages.isEmpty else { return }
        let byTable: [[Tally]] = context.selectedTables.parallelMap {
            tallies(CheckedTable($0, in: context), languages: languages)
        }
        for (column, language) in languages.enumerated() {
            let tallies: [Tally] = byTable.map { $0[column] }
            guard let first = tallies.lazy.compactMap(\.firstTable).first else { continue }
            let table: Table = context.project.tables[first]
            let missing: Int = tallies.reduce(0) { $0 + $1.missing }
            report.add(
                "\(language) lacks \(missing) of \(tallies.reduce(0) { $0 + $1.needed }.counted("text")); `l10n check --languages \(language)` lists them",
                at: Location(table.files.first { $0.language == language }?.path ?? table.path), tableIndex: first,
                language: language)
        }
    }

    private func tallies(_ table: CheckedTable, languages: [Language]) -> [Tally] {
        let source: Language = table.model.sourceLanguage
        var needed: Int = 0
        var complete: [Int] = languages.map { _ in 0 }
        var column: Int = 0
        for (index, entry) in table.model.entries.enumerated() where table.needsTranslation(index) {
            needed += 1
            for translation in entry.localizations {
                // Both lists are nearly always sorted, so the next column is tried first.
                let next: Int = (column + 1) % languages.count
                guard
                    let found = languages[next] == translation.language
                        ? next : languages.firstIndex(of: translation.language)
                else { continue }
                column = found
                if CheckedTable.gap(in: translation, source: entry[source]) == nil { complete[found] += 1 }
            }
        }
        return zip(languages, complete).map { language, done in
            let missing: Int = language == source ? 0 : needed - done
            return Tally(needed: needed, missing: missing, firstTable: missing > 0 ? table.index : nil)
        }
    }
}
