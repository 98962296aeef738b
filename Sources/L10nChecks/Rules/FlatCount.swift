import L10nModel
import L10nScreen
import L10nText

struct FlatCount: Rule {
    let asksProgram: Bool = true
    let info: RuleInfo = RuleInfo(
        id: "flat-count", severity: .note, harm: .text, summary: "A text with a count has no plural forms.",
        explanation: """
            A count stands before an English plural, so the app shows "1 parcels", and other languages have one text for \
            every number. It is a guess, since the count may always be large. It is a warning where code fills in a \
            collection's `count` with no test for 1, or adds the `s` itself, in every language. Vary the entry by plural.
            """,
        reported: .catalog(#""%lld parcels": {}"#), accepted: .catalog(#""Parcels: %lld": {}"#))

    /// After these, a plural is not what the number counts.
    private static let linkingWords: Set<ByteString> = [
        "of", "in", "to", "for", "and", "or", "on", "at", "from", "with", "by", "per", "is", "has", "was", "does",
    ]

    func check(_ table: CheckedTable, report: inout RuleReport) {
        guard table.model.sourceLanguage.primary == "en" else { return }
        var withEndings: [EntryID] = []
        var flat: [(id: EntryID, hasOneValue: Bool)] = []
        for (index, entry) in table.entries(having: .percentSign) where !entry.localizations.traits.contains(.variants)
        {
            guard let text = table.model.sourceText(of: entry)?.plain?.text, text.includes(byte: .percent) else {
                continue
            }
            let placeholders = Placeholder.all(in: text)
            if placeholders.contains(where: { $0.kind == .value(.object) && text[$0.range.lowerBound - 1].isLetter }) {
                withEndings.append(table.id(ofEntry: index))
            }
            guard placeholders.contains(where: { countsThings($0, in: text) }), table.needsTranslation(index) else {
                continue
            }
            flat.append((table.id(ofEntry: index), placeholders.count == 1))
        }
        // Of several numbers, nobody knows which one the collection gives.
        let single = flat.filter(\.hasOneValue).map(\.id)
        let reachingOne = Set(EnglishHabits.unguardedCounts(in: single, usage: table.context.usage).map(\.entry))
        for (id, _) in flat {
            report.add(
                table.model.entries[id.entry], in: table, severity: reachingOne.contains(id) ? .warning : nil,
                "has a count, but one text for every number; vary it by plural")
        }
        for (id, location) in EnglishHabits.pluralEndings(in: withEndings, usage: table.context.usage) {
            report.add(
                table.model.entries[id.entry], in: table, at: location, severity: .warning,
                "gets an English plural ending here, in every language; vary it by plural")
        }
    }

    private func countsThings(_ count: Placeholder, in text: ByteString) -> Bool {
        let end = count.range.upperBound
        guard count.kind == .value(.int32) || count.kind == .value(.int64), text[end] == .space else { return false }
        let phrase = text.slice(from: end + 1).prefix { $0.isLetter || $0 == .space }
        let words = ByteString(Array(phrase)).components(separatedBy: .space).prefix(2)
        return words.prefix { !Self.linkingWords.contains($0) }.contains { word in
            word.count > 3 && word.hasSuffix("s") && !["ss", "us", "is", "ps"].contains(where: word.hasSuffix)
        }
    }
}
