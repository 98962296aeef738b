import L10nModel
import L10nScreen
import L10nText

struct GluedSentence: Rule {
    let asksProgram: Bool = true
    let info: RuleInfo = RuleInfo(
        id: "glued-sentence", severity: .warning, harm: .text, summary: "Code joins two texts into one sentence.",
        explanation: """
            No translator can change the order of the pieces, or make them agree. Use one text with a placeholder, and \
            Markdown for a part that is bold or a link. A text that goes on in lower case after one with no final mark is \
            taken for a piece.
            """,
        reported: .catalog(
            #""Scan the": {}"#, #""label": {}"#,
            with: ["Scan.swift": #"let hint = String(localized: "Scan the") + " " + String(localized: "label")"#]),
        accepted: .catalog(
            #""Scan the label": {}"#, with: ["Scan.swift": #"let hint = String(localized: "Scan the label")"#]))

    func check(_ context: CheckContext, report: inout RuleReport) {
        let project = context.project
        let ends = project.tables.indices.filter { project.tables[$0].role == .code }.flatMap {
            self.ends(inTable: $0, of: context)
        }
        for glued in TextJoins.gluedSentences(endingIn: ends, in: context.usage) {
            report.add(
                glued.start, in: context, at: glued.location,
                "is joined with \(project[glued.end].key.quoted), so no translator can reorder them; make them one text"
            )
        }
    }

    /// The texts that go on in lower case.
    private func ends(inTable number: Int, of context: CheckContext) -> [EntryID] {
        let table = context.project.tables[number]
        func goesOn(_ text: ByteString) -> Bool {
            let start = text[0] == .space ? 1 : 0
            return text[start].isLowercase && !text[start + 1].isUppercase
        }
        return table.suspects(bySourceText: goesOn).filter { index in
            let entry = table.entries[index]
            guard entry.shouldTranslate, let text = table.sourceText(of: entry)?.last?.text else { return false }
            return goesOn(text) && context.prose.contains(text)
        }.map { EntryID(table: number, entry: $0) }
    }
}
