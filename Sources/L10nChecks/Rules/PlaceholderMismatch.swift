import L10nModel

struct PlaceholderMismatch: Rule {
    let info: RuleInfo = RuleInfo(
        id: RuleID.placeholderMismatch, severity: .error,
        summary: "A translation reads other arguments than its source text.",
        explanation: """
            A wrong type or an added argument can crash the app, and a lost one drops a name or a number. Arguments \
            are compared by position and type, in every variant. Reordering with numbers (`%2$@`) is fine, and so is \
            a `zero`, `one` or `two` form without its number. In a text that takes arguments, a percent sign must be `%%`.
            """,
        reported: .pair(en: "%lld in %@", es: "%@ con %lld"), accepted: .pair(en: "%lld in %@", es: "%2$@ con %1$lld"))

    func check(_ table: CheckedTable, report: inout RuleReport) {
        for (index, entry) in table.entries(having: .percentSign) {
            guard let source = table.model.sourceText(of: entry), source.hasText, !table.isLeftOver(index) else {
                continue
            }
            let comparison = PlaceholderComparison(source: source, key: entry.key)
            for localization in entry.localizations.suspects(where: { !comparison.repeatsSpecifiers($0) }) {
                guard let mismatch = comparison.mismatches(in: localization).first else { continue }
                report.add(entry, in: table, localization, mismatch.unit, mismatch.explanation)
            }
        }
    }
}
