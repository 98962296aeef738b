import L10nModel
import L10nUsage

struct HardcodedText: Rule {
    let info: RuleInfo = RuleInfo(
        id: "hardcoded-text", severity: .warning, summary: "Words on screen come from no table.",
        explanation: """
            Covers SwiftUI views and modifiers, UIKit and AppKit controls, and accessibility text. Previews, tests, \
            `Text(verbatim:)`, views that are always redacted or hidden, numbers with units, addresses and the app's \
            own name are exempt. In a project whose keys are sentences, a plain \
            SwiftUI literal that its table lacks is an `undefined-key` instead. `l10n add KEY --from FILE:LINE` turns \
            the literal into a key.
            """,
        reported: .pair(en: "Cart", es: "Cesta", with: ["Cart.swift": #"let title = Text("Your cart")"#]),
        accepted: .pair(en: "Cart", es: "Cesta", with: ["Cart.swift": #"let brand = Text(verbatim: "Acme")"#]))

    func check(_ context: CheckContext, report: inout RuleReport) {
        // With a table unread, nobody knows which texts it holds.
        guard context.project.brokenTables.isEmpty else { return }
        let perLine: [String: Int] = Dictionary(
            context.usage.hardcodedTexts.map { ($0.location.pathAndLine, 1) }, uniquingKeysWith: +)
        for (text, location) in context.usage.hardcodedTexts {
            let path: String =
                location.path.utf8.allSatisfy { $0.isAlphanumeric || "/._+-".utf8.contains($0) }
                ? location.path : "\"\(location.path)\""
            let column: String = perLine[location.pathAndLine] == 1 ? "" : ":\(location.column)"
            report.add(
                "\(text.quoted) is hard-coded; localize it with `l10n add KEY --from \(path):\(location.line)\(column)`",
                at: location, key: text)
        }
    }
}
