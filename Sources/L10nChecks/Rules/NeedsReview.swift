import L10nModel

struct NeedsReview: Rule {
    let info: RuleInfo = RuleInfo(
        id: RuleID.needsReview, severity: .warning, summary: "A text awaits review.",
        explanation: """
            Text in the state `needs_review` or `machine_translated` ships as it is, and so does a `.strings` or \
            `.stringsdict` entry with the comment `l10n:needs-review`. Send it to a reviewer with \
            `l10n export --untranslated`, or confirm it with `l10n approve`.
            """,
        reported: .catalog(
            #""Cart": {"localizations": {"es": {"stringUnit": {"state": "needs_review", "value": "Cesta"}}}}"#),
        accepted: .catalog(
            #""Cart": {"localizations": {"es": {"stringUnit": {"state": "translated", "value": "Cesta"}}}}"#))

    func check(_ table: CheckedTable, report: inout RuleReport) {
        for (index, entry) in table.entries(having: .awaitsReview) {
            for localization in entry.localizations.having(.awaitsReview) {
                guard let unit = localization.first(where: \.state.awaitsReview), table.needsTranslation(index) else {
                    continue
                }
                report.add(
                    entry, in: table, localization, unit,
                    unit.state == .needsReview ? "awaits review" : "is machine-translated and awaits review")
            }
        }
    }
}
