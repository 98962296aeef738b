import L10nModel
import L10nScreen
import L10nText
import L10nUsage

struct HardcodedText: Rule {
    let info: RuleInfo = RuleInfo(
        id: RuleID.hardcodedText, severity: .warning, harm: .text, summary: "Words on screen come from no table.",
        explanation: """
            Covers SwiftUI views and modifiers, UIKit and AppKit controls in Swift and Objective-C, and accessibility text; also where a literal \
            gets there through the app's own views, properties and functions, which is a note if the string has \
            another job too or describes an error. Previews, tests, sample data, \
            `Text(verbatim:)`, views that are always redacted or hidden, numbers with units, addresses and the app's \
            own name are exempt. What may be a product's name, is on a developers' screen, or is replaced by other code is a \
            note. In a project whose keys are sentences, a plain SwiftUI literal that its table lacks is \
            an `undefined-key` instead. `l10n extract` localizes all those in Swift, and `l10n add KEY --from FILE:LINE` one.
            """,

        reported: .pair(en: "Cart", es: "Cesta", with: ["Cart.swift": #"let title = Text("Your cart")"#]),
        accepted: .pair(en: "Cart", es: "Cesta", with: ["Cart.swift": #"let brand = Text(verbatim: "Acme")"#]))

    func check(_ context: CheckContext, report: inout RuleReport) {
        // With a table unread, nobody knows which texts it holds.
        guard context.project.brokenTables.isEmpty else { return }
        let project = context.project
        let files = project.sources.indices.filter { project.isSelected(project.sources[$0].path) }
        let indirect = ShownLiterals(project, usage: context.usage).indirect(in: files)
        let texts: [(text: ByteString, location: Location, isGuess: Bool)] =
            context.usage.hardcodedTexts.map { ($0, $1, context.names.mayBeName($0)) }
            + indirect.filter { !$0.mayBeName }.map { ($0.text, $0.location, $0.isGuess) }
        let perLine: [String: Int] = Dictionary(texts.map { ($0.location.pathAndLine, 1) }, uniquingKeysWith: +)
        let unseen = UnseenTexts.all(among: texts.filter { !$0.isGuess }.map(\.location), in: context.usage)
        for (text, location, isGuess) in texts {
            let path: String =
                location.path.utf8.allSatisfy { $0.isAlphanumeric || "/._+-".utf8.contains($0) }
                ? location.path : "\"\(location.path)\""
            let column: String = perLine[location.pathAndLine] == 1 ? "" : ":\(location.column)"
            let advice =
                location.path.isSwiftPath
                ? "localize it with `l10n add KEY --from \(path):\(location.line)\(column)`"
                : "wrap it in NSLocalizedString, and run `l10n sync`"
            report.add(
                "\(text.quoted) is hard-coded; \(advice)", at: location, key: text,
                severity: isGuess || unseen.contains(location) ? .note : nil)
        }
    }
}
