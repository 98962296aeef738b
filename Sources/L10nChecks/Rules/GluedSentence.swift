import L10nModel
import L10nScreen
import L10nText

struct GluedSentence: Rule {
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
        let ends = project.entryIDs.filter { id in
            let entry = project[id]
            guard project.tables[id.table].role == .code, entry.shouldTranslate else { return false }
            let table = project.tables[id.table]
            let plain = entry.localizations.plainText(in: table.sourceLanguage)?.text
            guard let text = plain ?? table.sourceText(of: entry)?.last?.text else { return false }
            let start = text[0] == .space ? 1 : 0
            return text[start].isLowercase && !text[start + 1].isUppercase && context.prose.contains(text)
        }
        for glued in TextJoins.gluedSentences(endingIn: ends, in: context.usage) {
            report.add(
                glued.start, in: context, at: glued.location,
                "is joined with \(project[glued.end].key.quoted), so no translator can reorder them; make them one text"
            )
        }
    }
}
