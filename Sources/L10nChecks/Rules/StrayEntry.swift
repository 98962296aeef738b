import L10nModel

struct StrayEntry: Rule {
    let info: RuleInfo = RuleInfo(
        id: "stray-entry", severity: .warning, summary: "A catalog entry lies outside `strings`.",
        explanation: """
            A misplaced brace, often from a merge, leaves valid JSON in which Xcode never loads the entry, so its \
            translations do not ship. Move it back into `strings`.
            """,
        reported: [
            "Localizable.xcstrings":
                #"{"sourceLanguage": "en", "version": "1.0", "strings": {},\#n  "Cart": {"extractionState": "manual"}}"#
        ],
        accepted: .catalog(#""Cart": {"extractionState": "manual"}"#))

    func check(_ table: CheckedTable, report: inout RuleReport) {
        for defect in table.model.defects where defect.kind == .stray {
            report.add(
                "\(defect.key.quoted) is not directly inside \"strings\", so Xcode never loads it; move it there",
                at: defect.location,
                key: defect.key, table: table.model.name, tableIndex: table.index)
        }
    }
}
