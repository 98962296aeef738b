import L10nModel
import L10nScreen
import L10nText

struct RejectedIntent: Rule {
    let asksProgram: Bool = true
    let info: RuleInfo = RuleInfo(
        id: "rejected-intent", severity: .warning, summary: "App Store Connect objects to an intent's description.",
        explanation: """
            It answers an upload with ITMS-90626 if a description has the word "Apple" in any language, or if an intent \
            of an intent definition has no description.
            """,
        reported: Self.example(spanish: "Paga con Apple Pay."), accepted: Self.example(spanish: "Paga el pedido."))

    private static func example(spanish: String) -> RuleInfo.Example {
        .pair(
            "Pays the order.", en: "Pays the order.", es: spanish,
            with: ["Pay.swift": "import AppIntents\nlet description = IntentDescription(\"Pays the order.\")"])
    }

    func check(_ table: CheckedTable, report: inout RuleReport) {
        for index in table.usage.indices
        where IntentDescriptions.mayInclude(table.usage[index].calls, in: table.context.project) {
            let entry = table.model.entries[index]
            guard entry.key.includes("pple") || !entry.localizations.suspects(where: Self.namesApple).isEmpty,
                IntentDescriptions.include(table.liveCalls(ofEntry: index), in: table.context.usage)
            else { continue }
            reportApple(in: entry, of: table, report: &report)
        }
    }

    func check(_ context: CheckContext, report: inout RuleReport) {
        for shown in SystemGaps(context.project).all where shown.text.isDescription {
            let text = shown.text.texts[0]
            if text.trimmed.isEmpty || Self.namesApple(text) {
                let fault =
                    text.trimmed.isEmpty
                    ? "has no description; write one" : "has \"Apple\" in its description; reword it"
                report.add(
                    "App Store Connect objects to this intent, which \(fault)", at: shown.location, key: shown.text.key,
                    table: shown.text.table)
                continue
            }
            for table in shown.tables.map({ CheckedTable($0, in: context) }) {
                guard let entry = table.model[shown.text.key] else { continue }
                reportApple(in: entry, of: table, report: &report)
            }
        }
    }

    private func reportApple(in entry: Entry, of table: CheckedTable, report: inout RuleReport) {
        for texts in table.allTexts(of: entry) {
            guard let unit = texts.first(where: { Self.namesApple($0.text) }) else { continue }
            report.add(
                entry, in: table, texts, unit,
                "describes an intent and has the word \"Apple\", which App Store Connect refuses; reword it")
        }
    }

    private static func namesApple(_ text: ByteString) -> Bool {
        guard let start = text.find("pple") else { return false }
        return text[start - 1].lowercased == UInt8(ascii: "a") && !text[start - 2].isLetter && !text[start + 4].isLetter
    }
}
