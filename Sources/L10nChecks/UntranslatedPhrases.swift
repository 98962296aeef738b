import L10nModel
import L10nText

/// Tells a text that nobody translated from one that is rightly the same, by what the table's translators do elsewhere.
struct UntranslatedPhrases {
    private static let sentenceLength: Int = 5
    /// How many entries are asked about one word.
    private static let sampleSize: Int = 12
    /// These mark code, a legal line or an example.
    private static let marks: [ByteString] = ["=", "://", "--", "©", "{", "\\", "_", "Lorem ipsum", "quick brown fox"]

    private let table: CheckedTable
    /// By word in lower case.
    private let entriesByWord: Once<[ByteString: [Entry]]>

    init(_ table: CheckedTable) {
        self.table = table
        entriesByWord = Once { [model = table.model] in
            var byWord: [ByteString: [Entry]] = [:]
            for entry in model.entries {
                for word in Self.words(in: model.sourceText(of: entry)?.plain?.text.lowercased ?? .empty).uniqued()
                where byWord[word]?.count ?? 0 < Self.sampleSize {
                    byWord[word, default: []].append(entry)
                }
            }
            return byWord
        }
    }

    /// Those of the copies of a source text that should be translated.
    func untranslated(_ text: ByteString, of entry: Entry, among copies: [Localization]) -> [Localization] {
        guard !Self.marks.contains(where: text.includes), table.context.prose.contains(text),
            !table.context.names.mayBeName(text)
        else { return [] }
        if case let scripts = text.scripts, scripts.count >= Self.sentenceLength {
            return copies.filter { Script.all(of: $0.language)?.contains(scripts[0]) == false }
        }
        let words = Self.words(in: text)
        let smallWords = words.count { $0.allSatisfy(\.isLowercase) }
        if words.count >= Self.sentenceLength, smallWords >= 3 {
            return copies
        }
        guard words.count > 1 else { return [] }
        let isTranslatedByOthers = entry.localizations.contains { !$0.isEmpty && $0.last?.text != text }
        guard smallWords > 0 || isTranslatedByOthers else { return [] }
        return copies.filter { translates(words.map(\.lowercased), into: $0.language) }
    }

    /// Whether the language has its own word for each of these that it meets elsewhere, and meets some.
    private func translates(_ words: [ByteString], into language: Language) -> Bool {
        var sampleCount = 0
        for word in words {
            let samples = (entriesByWord.value[word] ?? []).compactMap { entry -> ByteString? in
                guard let text = entry[language]?.plain?.text, !text.isEmpty else { return nil }
                return text == table.model.sourceText(of: entry)?.plain?.text ? nil : text.lowercased
            }
            let keptCount = samples.count { Self.words(in: $0).contains(word) }
            guard keptCount == 0 || !Share(1, in: 3).isReached(by: keptCount, of: samples.count) else { return false }
            sampleCount += samples.count
        }
        return sampleCount >= 2
    }

    /// The runs of Latin letters, without placeholders and single letters.
    private static func words(in text: ByteString) -> [ByteString] {
        let shape = Placeholder.shape(of: text)
        let runs = shape.split { !$0.isLetter && !(0xC3...0xC5).contains($0) && !(0x80..<0xC0).contains($0) }
        return runs.filter { $0.count(where: \.isLetter) > 1 }.map { shape.slice($0.startIndex..<$0.endIndex) }
    }
}
