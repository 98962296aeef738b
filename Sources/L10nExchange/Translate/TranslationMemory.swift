import L10nModel
import L10nText

/// What people have translated into one language of the project. Text that awaits review is no precedent.
package struct TranslationMemory: Sendable {
    package struct Example: Hashable, Sendable {
        package let source: ByteString
        package let translation: ByteString
    }

    /// All texts of a localization, with its language.
    private struct Wording: Hashable {
        let language: Language
        let texts: [VariantPath: ByteString]

        init(_ localization: Localization) {
            language = localization.language
            let numbered = localization.map { ($0.path, Placeholder.numbering($0.text)) }
            texts = Dictionary(numbered) { first, _ in first }
        }
    }

    private struct WordIndex: Sendable {
        var examples: [(example: Example, wordCount: Int)] = []
        var places: [String: [Int]] = [:]
    }

    private static let exampleLimit: Int = 3
    /// A word that more texts have says little about any of them, and would make the search slow.
    private static let commonWordCount: Int = 200

    /// The translation of each source text; nil where translations disagree.
    private let translations: [Wording: Localization?]
    private let index: Once<WordIndex>

    package init(_ project: Project, language: Language) {
        let tables = project.tables.filter { $0.sourceLanguage != language && !project.settings.excludes($0.path) }
        let pairs: [(source: Localization, target: Localization)] = tables.flatMap { table in
            table.entries.compactMap { entry in
                guard entry.shouldTranslate, let target = table.exported(entry[language]), target.hasText else {
                    return nil
                }
                let isFinished = target.allSatisfy { unit in
                    let isKey = unit.text == entry.key && entry.key.isIdentifier
                    return unit.state == .translated && !isKey
                }
                guard isFinished, let source = table.exportedSource(of: entry) else { return nil }
                return (source, target)
            }
        }
        translations = Dictionary(pairs.map { (Wording($0.source), $0.target) }) { first, next in
            first.map(Wording.init) == next.map(Wording.init) ? first : nil
        }
        index = Once {
            var index = WordIndex()
            let examples: [Example] = pairs.compactMap { source, target in
                guard let from = source.counterpart(of: .plain)?.text,
                    let to = target.counterpart(of: .plain)?.text,
                    from != to
                else { return nil }
                return Example(source: from, translation: to)
            }
            for example in examples.uniqued() {
                let words = Self.words(in: example.source)
                for word in words {
                    index.places[word, default: []].append(index.examples.count)
                }
                index.examples.append((example, words.count))
            }
            return index
        }
    }

    /// A text for each form, if the project has just one translation of the same source text.
    package func texts(for gap: Gap) -> [ByteString]? {
        guard case let known?? = translations[Wording(gap.source)] else { return nil }
        let texts = gap.forms.compactMap { known[$0.path]?.text }.filter { !$0.isEmpty }
        guard texts.count == gap.forms.count else { return nil }
        return texts
    }

    /// The translations whose source shares the most words with `text`.
    func examples(like text: ByteString) -> [Example] {
        let index = index.value
        let words = Self.words(in: text)
        var shared: [Int: Int] = [:]
        for places in words.compactMap({ index.places[$0] }) where places.count <= Self.commonWordCount {
            for place in places {
                shared[place, default: 0] += 1
            }
        }
        let scores: [(place: Int, likeness: Double)] = shared.map { place, count in
            let allWords = words.count + index.examples[place].wordCount - count
            return (place, Double(count) / Double(allWords))
        }
        let leastLikeness = 0.25
        let similar = scores.filter { $0.likeness >= leastLikeness }
        let ranked = similar.sorted { left, right in
            if left.likeness != right.likeness {
                return left.likeness > right.likeness
            }
            return left.place < right.place
        }
        return ranked.prefix(Self.exampleLimit).map { index.examples[$0.place].example }
    }

    private static func words(in text: ByteString) -> [String] {
        text.words.map { $0.lowercased() }.uniqued()
    }
}
