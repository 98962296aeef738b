import L10nModel
import L10nScreen
import L10nText

struct CapitalsWithoutLocale: Rule {
    let asksProgram: Bool = true
    let info: RuleInfo = RuleInfo(
        id: "capitals-without-locale", severity: .warning, harm: .text,
        summary: "`uppercased()` misspells a Turkish text.",
        explanation: """
            It turns i into I, where Turkish and Azerbaijani need İ. Use `localizedUppercase`, or `.textCase(.uppercase)` \
            in SwiftUI. Only a text that has such a translation and goes on screen is reported.
            """,
        reported: Self.example(call: "uppercased()"), accepted: Self.example(call: "localizedUppercase"))

    private static func example(call: String) -> RuleInfo.Example {
        .pair(
            "List", en: "List", es: "Lista",
            with: [
                "tr.lproj/Localizable.strings": #""List" = "Liste";"#,
                "Row.swift": #"let title = Text(String(localized: "List").\#(call))"#,
            ])
    }

    func check(_ context: CheckContext, report: inout RuleReport) {
        let languages = context.presentLanguages.filter { $0.primary == "tr" || $0.primary == "az" }
        guard !languages.isEmpty else { return }
        var reported: Set<Location> = []
        for (id, location) in EnglishHabits.capitals(in: context.ownSwiftFiles, usage: context.usage) {
            let source = context.project.tables[id.table].sourceText(of: context.project[id])?.last?.text
            let misspelt = languages.first { language in
                // A name that is left as it is has the English I.
                let units = context.project[id][language]?.filter { $0.text != source } ?? []
                return units.contains { Placeholder.shape(of: $0.text).includes("i") }
            }
            guard let misspelt, reported.insert(location).inserted else { continue }
            report.add(
                id, in: context, at: location, "gets I for İ from uppercased() in \(misspelt); use localizedUppercase")
        }
    }
}
