import L10nModel
import L10nText

struct IncompleteLanguage: Rule {
    let info: RuleInfo = RuleInfo(
        id: "incomplete-language", severity: .warning, harm: .text,
        summary: "A language that is present but not required has gaps.",
        explanation: """
            There is one finding for each language, with the count, so that a community translation does not drown \
            the report. `l10n check --languages CODE` lists the gaps, and adding the language to `languages` makes \
            each an error. A region of the source language, such as en-GB, is a note.
            """,
        reported: .pair(en: "Cart", es: "Cesta", with: ["fr.lproj/Localizable.strings": "/* To do */"]),
        accepted: .pair(en: "Cart", es: "Cesta", with: ["fr.lproj/Localizable.strings": #""cart.title" = "Panier";"#]))

    private struct Tally: Sendable {
        var needed: Int = 0
        var missing: Int = 0
        var firstTable: Int?
    }

    func check(_ context: CheckContext, report: inout RuleReport) {
        let present = Set(
            context.selectedTables.flatMap { number in
                let table = context.project.tables[number]
                return table.languages.filter { context.ships(table, in: $0) }
            })
        let languages = present.subtracting(context.requiredLanguages).ordered()
        guard !languages.isEmpty else { return }
        let tables = context.selectedTables.map { CheckedTable($0, in: context) }
        // The totals take a look at every entry, so they are counted only if there is something to report.
        guard tables.contains(where: { hasGap($0, languages: languages) }) else { return }
        let byTable = tables.parallelMap { tallies($0, languages: languages) }
        for (column, language) in languages.enumerated() {
            let tallies = byTable.map { $0[column] }
            guard let first = tallies.lazy.compactMap(\.firstTable).first else { continue }
            let table = context.project.tables[first]
            let missing = tallies.reduce(0) { $0 + $1.missing }
            let needed = tallies.reduce(0) { $0 + $1.needed }
            let path =
                table.files.first { $0.language == language && context.ships(table, in: language) }?.path ?? table.path
            report.add(
                "\(language) lacks \(missing) of \(needed.counted("text")); `l10n check --languages \(language)` lists them",
                at: Location(path), tableIndex: first, language: language,
                severity: language.isVariant(of: table.sourceLanguage) ? .note : nil)
        }
    }

    private func hasGap(_ table: CheckedTable, languages: [Language]) -> Bool {
        let others = languages.filter { $0 != table.model.sourceLanguage }
        return table.model.unfinishedEntries(in: others).contains {
            table.progress(ofEntry: $0, in: others).contains(.missing)
        }
    }

    private func tallies(_ table: CheckedTable, languages: [Language]) -> [Tally] {
        var tallies = languages.map { _ in Tally() }
        for index in table.usage.indices {
            for (column, progress) in table.progress(ofEntry: index, in: languages).enumerated()
            where progress != .notNeeded {
                tallies[column].needed += 1
                guard progress == .missing, languages[column] != table.model.sourceLanguage else { continue }
                tallies[column].missing += 1
                tallies[column].firstTable = table.index
            }
        }
        return tallies
    }
}
