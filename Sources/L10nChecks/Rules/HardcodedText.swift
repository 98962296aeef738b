import L10nModel
import L10nScreen
import L10nText
import L10nUsage

struct HardcodedText: Rule {
    let asksProgram: Bool = true
    let info: RuleInfo = RuleInfo(
        id: RuleID.hardcodedText, severity: .warning, harm: .text, summary: "Words reach the screen with no lookup.",
        explanation: """
            They stay in the source language, even if a table has them. The rule covers SwiftUI, UIKit and AppKit, in Swift \
            and Objective-C. It follows a literal through the app's own views, properties and functions, an enum's raw \
            value and a resource's `key`. It is a note if the string has another job too, describes an error, may be a \
            name, goes to a library's view, is on a developers' screen, or is replaced by other code. Previews, tests, \
            sample data, `Text(verbatim:)`, hidden views, numbers with units, addresses and the app's own name are exempt. \
            In a project whose keys are sentences, a plain SwiftUI literal that its table lacks is an `undefined-key` \
            instead. `l10n extract` localizes the literals in Swift, and `l10n add KEY --from FILE:LINE` one.
            """,

        reported: .pair(en: "Cart", es: "Cesta", with: ["Cart.swift": #"let title = Text("Your cart")"#]),
        accepted: .pair(en: "Cart", es: "Cesta", with: ["Cart.swift": #"let brand = Text(verbatim: "Acme")"#]))

    private struct Text {
        let words: ByteString
        let location: Location
        let isGuess: Bool
        /// Where the literal stands, if it is the line that shows it that must change.
        var origin: Location?
    }

    func check(_ context: CheckContext, report: inout RuleReport) {
        // With a table unread, nobody knows which texts it holds.
        guard context.project.brokenTables.isEmpty else { return }
        let finder = ShownLiterals(context.project, usage: context.usage, names: context.names)
        let files = context.ownSwiftFiles
        let indirect = finder.indirect(in: files).filter { !$0.mayBeName }
        // `key-as-text` has the identifiers that stand right in a view.
        let keys = files.flatMap(finder.keysShownAsTheyAre).filter { !$0.text.isIdentifier && !$0.mayBeName }
        var texts = context.usage.hardcodedTexts.map {
            Text(words: $0, location: $1, isGuess: context.names.mayBeName($0))
        }
        texts += (keys + indirect).filter { $0.unfitDisplay == nil }.map {
            Text(words: $0.text, location: $0.location, isGuess: $0.isGuess)
        }
        // One line may show all the cases of an enum.
        texts += indirect.grouped(by: \.unfitDisplay).compactMap { display, literals in
            let first = literals.first { !$0.isGuess } ?? literals[0]
            return display.map { Text(words: first.text, location: $0, isGuess: first.isGuess, origin: first.location) }
        }
        let resourceKeys = ResourceKeys.shown(in: files, usage: context.usage)
        let perLine = Dictionary(texts.map { ($0.location.pathAndLine, 1) }, uniquingKeysWith: +)
        let unseen = UnseenTexts.all(
            among: texts.filter { !$0.isGuess }.map(\.location) + resourceKeys, in: context.usage)
        for text in texts {
            let isAlone = perLine[text.location.pathAndLine] == 1
            report.add(
                "\(text.words.quoted) \(fault(of: text, isAloneOnItsLine: isAlone, usage: context.usage))",
                at: text.location, key: text.words,
                severity: text.isGuess || unseen.contains(text.location) ? .note : nil)
        }
        for location in resourceKeys {
            report.add(
                "this shows a resource's key, which is never translated; use String(localized:) in place of .key",
                at: location, severity: unseen.contains(location) ? .note : nil)
        }
    }

    private func fault(of text: Text, isAloneOnItsLine: Bool, usage: Usage) -> String {
        let location = text.location
        if let origin = text.origin {
            return "of \(origin.pathAndLine) is shown here without a lookup; show a localized text for it"
        }
        guard location.path.isSwiftPath else {
            return "is hard-coded; wrap it in NSLocalizedString, and run `l10n sync`"
        }
        guard !usage.hasEntry(for: text.words) else {
            return "is in a table, but a plain String is never looked up; look it up, as `l10n extract` would"
        }
        let isPlainPath = location.path.utf8.allSatisfy { $0.isAlphanumeric || "/._+-".utf8.contains($0) }
        let path = isPlainPath ? location.path : "\"\(location.path)\""
        let column = isAloneOnItsLine ? "" : ":\(location.column)"
        return "is hard-coded; localize it with `l10n add KEY --from \(path):\(location.line)\(column)`"
    }
}
