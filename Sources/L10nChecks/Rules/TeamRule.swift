import L10nModel
import L10nText

/// One item of the setting `textRules`.
struct TeamRule: Rule {
    private struct Place {
        let table: CheckedTable
        let entry: Entry
        let texts: Localization
        let unit: TextUnit
    }

    let info: RuleInfo
    private let rule: Settings.TextRule

    init(_ rule: Settings.TextRule) {
        self.rule = rule
        info = RuleInfo(
            id: rule.id, severity: rule.severity, summary: "A text breaks the team's rule \(rule.id).",
            explanation: rule.message, reported: [:], accepted: [:])
    }

    func check(_ context: CheckContext, report: inout RuleReport) {
        let places = context.selectedTables.flatMap { self.places(in: CheckedTable($0, in: context)) }
        switch RegexSearch.run(rule.regex, on: places.map(\.unit.text)) {
        case .matches(let numbers):
            for place in numbers.map({ places[$0] }) {
                report.add(place.entry, in: place.table, place.texts, place.unit, "breaks a rule: \(rule.message)")
            }
        case .gaveUp(let number):
            let place = places[number]
            report.add(
                "the regex '\(rule.regex)' takes too long on a text such as this, so the rule did not run; "
                    + "take out any repetition inside a repetition",
                at: place.table.model.location(of: place.unit, in: place.texts), tableIndex: place.table.index,
                severity: .error)
        }
    }

    private func places(in table: CheckedTable) -> [Place] {
        let keys = GlobSet(rule.keys)
        let entries = table.model.entries.filter { rule.keys.isEmpty || keys.contains($0.key) }
        return entries.flatMap { entry in
            table.allTexts(of: entry).filter { covers($0.language) }.flatMap { texts in
                texts.filter { !$0.text.isEmpty }.map { Place(table: table, entry: entry, texts: texts, unit: $0) }
            }
        }
    }

    private func covers(_ language: Language) -> Bool {
        rule.languages.isEmpty || rule.languages.contains { language == $0 || language.isVariant(of: $0) }
    }
}
