import L10nModel
import L10nText

/// Tells a text that nobody translated from one that is rightly the same, by what the table's translators do elsewhere.
struct UntranslatedPhrases {
    private struct Question: QuickHashable {
        let word: ByteString
        let language: Language
        let isAlone: Bool

        var hashWord: UInt64 { word.hashWord ^ language.hashWord }
    }

    private struct Sample {
        let entry: Int
        let source: ByteString
    }

    private static let sentenceLength: Int = 5
    /// How many entries are asked about one word.
    private static let sampleSize: Int = 12
    /// These mark code, a handle, a legal line or an example.
    private static let marks: [ByteString] = [
        "=", "://", " --", "(@", " @", "©", "{", "\\", "_", " $", "Lorem ipsum", "quick brown fox",
    ]

    /// No name starts with one of these, as one may with "Open" or "Share".
    private static let commands: Set<ByteString> = [
        "Add", "Change", "Choose", "Create", "Delete", "Disable", "Edit", "Enable", "Hide", "Manage", "Remove",
        "Rename",
        "Save", "Select", "Send", "Show",
    ]

    private let table: CheckedTable
    /// By word in lower case.
    private lazy var entriesByWord: [ByteString: [Sample]] = Self.samplesByWord(in: table.model)
    /// A language that is filled with copies asks about the same words in each of them.
    private var knownCounts: [Question: Int?] = [:]

    init(_ table: CheckedTable) {
        self.table = table
    }

    private static func samplesByWord(in table: Table) -> [ByteString: [Sample]] {
        var byWord: [ByteString: [Sample]] = [:]
        for (index, entry) in table.entries.enumerated() {
            guard let source = table.sourceText(of: entry)?.plain?.text else { continue }
            for word in words(in: source.lowercased) {
                guard byWord[word]?.count ?? 0 < sampleSize, byWord[word]?.last?.entry != index else { continue }
                byWord[word, default: []].append(Sample(entry: index, source: source))
            }
        }
        return byWord
    }

    /// Those of the copies of a source text that should be translated.
    mutating func untranslated(_ text: ByteString, among copies: [Localization]) -> [Localization] {
        guard !Self.marks.contains(where: text.includes), table.context.prose.contains(text),
            !table.context.names.mayBeName(text)
        else { return [] }
        let ownScripts = Script.all(of: table.model.sourceLanguage) ?? []
        if text.scripts.count(where: ownScripts.contains) >= Self.sentenceLength {
            return copies.filter { Script.all(of: $0.language)?.contains(where: ownScripts.contains) == false }
        }
        let words = Self.words(in: text)
        let smallWords = words.filter { $0.allSatisfy(\.isLowercase) }
        if words.count >= Self.sentenceLength, smallWords.count >= 3 {
            return copies
        }
        guard words.count > 1 || (smallWords.count == 1 && text.includes(byte: .percent)) else { return [] }
        // Any other word with a capital may be a name.
        let plainWords = smallWords + (smallWords.isEmpty ? [] : words.prefix(1))
        let telling = Self.commands.contains(words[0]) ? [words[0]] : words
        let asked = telling.map { (word: $0.lowercased, isPlain: plainWords.contains($0)) }
        return copies.filter { texts in
            var total = 0
            for (word, isPlain) in asked {
                let question = Question(word: word, language: texts.language, isAlone: words.count == 1)
                guard let count = count(for: question), count > 0 || isPlain else { return false }
                total += count
            }
            return total >= 2
        }
    }

    private mutating func count(for question: Question) -> Int? {
        if let known = knownCounts[question] {
            return known
        }
        let count = translationCount(of: question.word, into: question.language, isAlone: question.isAlone)
        knownCounts.updateValue(count, forKey: question)
        return count
    }

    /// In how many other texts the language has its own word for this one. Nil if it often keeps the word, or ever
    /// keeps one that stands alone.
    private mutating func translationCount(of word: ByteString, into language: Language, isAlone: Bool) -> Int? {
        let samples = (entriesByWord[word] ?? []).compactMap { sample -> ByteString? in
            guard let text = table.model.entries[sample.entry].localizations.text(in: language) else { return nil }
            return text.isEmpty || text == sample.source ? nil : text
        }
        let keptCount = samples.count { sample in
            let text = word.isASCII ? sample.lowercasedInASCII : sample.lowercased
            return text.includes(word) && Self.words(in: text).contains(word)
        }
        let isKept = isAlone || Share(1, in: 3).isReached(by: keptCount, of: samples.count)
        return keptCount > 0 && isKept ? nil : samples.count - keptCount
    }

    /// The runs of Latin letters, without placeholders and single letters.
    private static func words(in text: ByteString) -> [ByteString] {
        let runs = Placeholder.shape(of: text).runs {
            $0.isLetter || (0xC3...0xC5).contains($0) || (0x80..<0xC0).contains($0)
        }
        return runs.filter { $0.count(where: \.isLetter) > 1 }
    }
}
