import L10nModel

struct MissingComment: Rule {
    let info: RuleInfo = RuleInfo(
        id: "missing-comment", severity: .warning, isOnByDefault: false,
        summary: "A key has no comment for translators.",
        explanation: """
            Without one they must guess whether "Open" is a verb. A comment in the table or in the code will do. Texts \
            that need no translation, and the tables that the system reads, are exempt. `l10n set KEY --comment TEXT` \
            adds one.
            """,
        reported: .catalog(#""Open": {}"#), accepted: .catalog(#""Open": {"comment": "A shop that is not closed"}"#))

    func check(_ table: CheckedTable, report: inout RuleReport) {
        guard table.model.role == .code else { return }
        for (index, entry) in table.model.entries.enumerated() where table.needsTranslation(index) {
            let comments = [entry.comment] + table.usage[index].calls.map(\.lookup.comment)
            guard comments.allSatisfy({ $0?.trimmed.isEmpty != false }) else { continue }
            report.add(entry, in: table, "has no comment for translators")
        }
    }
}
