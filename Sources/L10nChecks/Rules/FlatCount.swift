import L10nModel
import L10nText

struct FlatCount: Rule {
    let info: RuleInfo = RuleInfo(
        id: "flat-count", severity: .note, summary: "A text with a count has no plural forms.",
        explanation: """
            A count stands before an English plural, and a language with three forms or more has one text for every \
            number. It is a guess, since the count may always be large. Vary the entry by plural.
            """,
        reported: .catalog(Self.example("%lld parcels")), accepted: .catalog(Self.example("Parcels: %lld")))

    private static func example(_ key: String) -> String {
        #""\#(key)": {"localizations": {"ru": {"stringUnit": {"state": "translated", "value": "%lld посылок"}}}}"#
    }

    func check(_ table: CheckedTable, report: inout RuleReport) {
        let rich = table.model.languages.filter { PluralRules.categories(for: $0).count > 2 }
        guard !rich.isEmpty, table.model.sourceLanguage.primary == "en" else { return }
        for (index, entry) in table.entries(having: .percentSign) where !entry.localizations.traits.contains(.variants)
        {
            guard let text = table.model.sourceText(of: entry)?.plain?.text,
                countsThings(text),
                table.needsTranslation(index),
                let language = rich.first(where: entry.isFinished)
            else { continue }
            report.add(
                entry, in: table,
                "has a count, but one text for every number, although \(language) has more forms; vary it by plural")
        }
    }

    private func countsThings(_ text: ByteString) -> Bool {
        Placeholder.all(in: text).contains { count in
            let end = count.range.upperBound
            guard count.kind == .value(.int32) || count.kind == .value(.int64), text[end] == .space else {
                return false
            }
            let letters = text.slice(from: end + 1).prefix(while: \.isLetter)
            let word = String(decoding: letters, as: UTF8.self)
            guard word.count > 3, word.hasSuffix("s"), word != "does" else { return false }
            return !["ss", "us", "is", "ps"].contains(where: word.hasSuffix)
        }
    }
}
