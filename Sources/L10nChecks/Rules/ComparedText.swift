import L10nModel
import L10nScreen
import L10nText

struct ComparedText: Rule {
    let asksProgram: Bool = true
    let info: RuleInfo = RuleInfo(
        id: "compared-text", severity: .warning, harm: .text,
        summary: "Code compares a localized text with its source text.",
        explanation: """
            The two are equal only in the source language, so the app behaves differently in every other. Compare a \
            value that is not shown, such as an enum case.
            """,
        reported: .pair("Cart", en: "Cart", es: "Cesta", with: ["Tab.swift": Self.code(test: #"title == "Cart""#)]),
        accepted: .pair("Cart", en: "Cart", es: "Cesta", with: ["Tab.swift": Self.code(test: "tab == .cart")]))

    private static func code(test: String) -> String {
        "let title = String(localized: \"Cart\")\nlet isCart = \(test)"
    }

    func check(_ context: CheckContext, report: inout RuleReport) {
        let tables = context.project.tables.filter { $0.role == .code && $0.languages.count > 1 }
        let files = context.ownSwiftFiles.filter { !context.project.sources[$0].comparedLiterals.isEmpty }
        guard !files.isEmpty else { return }
        let texts = tables.flatMap { table in
            table.entries.map { $0.localizations.plainText(in: table.sourceLanguage)?.text ?? $0.key }
        }
        let found = EnglishHabits.comparisons(in: files, usage: context.usage, sourceTexts: Set(texts))
        for (id, location) in found where context.project[id].shouldTranslate {
            report.add(
                id, in: context, at: location,
                "is localized, so it equals this literal only in \(context.project.tables[id.table].sourceLanguage); compare a value that is not shown"
            )
        }
    }
}
