import L10nText

/// The terms that a team has agreed on.
package struct Glossary: Sendable {
    package struct Term: Sendable {
        package let text: String
        package let note: String?
        package let isTranslatable: Bool
        private let translations: [Language: [String]]
        fileprivate let words: [String]

        package init(_ text: String, note: String?, isTranslatable: Bool, translations: [Language: [String]]) {
            self.text = text
            self.note = note
            self.isTranslatable = isTranslatable
            self.translations = translations
            words = Glossary.words(in: ByteString(text))
        }

        /// A term may stand in several rows, such as one in each language's sheet.
        fileprivate func joined(with other: Term) -> Term {
            Term(
                text, note: note ?? other.note, isTranslatable: isTranslatable && other.isTranslatable,
                translations: translations.merging(other.translations) { ($0 + $1).uniqued() })
        }

        /// What a translation may use. A region without a column takes its language's, and the reverse.
        package func renderings(in language: Language) -> [String] {
            guard isTranslatable else { return [text] }
            let own = translations[language] ?? translations[language.inApplesSpelling]
            if let known = own ?? translations[Language(language.primary)] { return known }
            return translations.keys.filter { $0.isVariant(of: language) }.sorted().flatMap { translations[$0] ?? [] }
        }

        /// A word may be inflected or compounded, so only its stem is looked for.
        package func isKept(in translation: ByteString, language: Language) -> Bool {
            guard isTranslatable else {
                return translation.replacingAll("\u{A0}", with: " ").includes(ByteString(text))
            }
            let wanted = renderings(in: language)
            let folded = ByteString(KeyOrder.folded(translation.string))
            return wanted.isEmpty
                || wanted.contains { rendering in
                    KeyOrder.folded(rendering).split { !$0.isLetter && !$0.isNumber }.allSatisfy { word in
                        folded.includes(ByteString(String(word.prefix(max(3, word.count - min(3, word.count / 3))))))
                    }
                }
        }
    }

    /// What the source language may add to a term's last word.
    private static let endings: [String] = ["", "s", "es", "d", "ed", "ing"]

    /// By their first word, the longest first.
    private let terms: [String: [Term]]
    /// What its file holds that could not be used.
    package let notices: [Problem]

    package init(_ rows: [Term] = [], notices: [Problem] = []) {
        let joined = rows.filter { !$0.words.isEmpty }.grouped(by: \.text).map { _, own in
            own.dropFirst().reduce(own[0]) { $0.joined(with: $1) }
        }
        terms = Dictionary(grouping: joined.sorted { $0.words.count > $1.words.count }) { $0.words[0] }
        self.notices = notices
    }

    package var isEmpty: Bool { terms.isEmpty }

    /// Those that a source text has as whole words. A longer term hides the shorter ones in it.
    package func terms(in source: ByteString) -> [Term] {
        guard !isEmpty else { return [] }
        let words = Self.words(in: source)
        var found: [Term] = []
        var place = 0
        while place < words.count {
            let term = Self.stems(of: words[place]).flatMap { terms[$0] ?? [] }.first { term in
                let own = words[place...].prefix(term.words.count)
                return own.count == term.words.count && own.dropLast() == term.words.dropLast()
                    && Self.stems(of: own.last ?? "").contains(term.words.last ?? "")
                    && (term.isTranslatable || source.includes(ByteString(term.text)))
            }
            if let term, !found.contains(where: { $0.text == term.text }) { found.append(term) }
            place += term?.words.count ?? 1
        }
        return found
    }

    private static func stems(of word: String) -> [String] {
        endings.filter {
            word.hasSuffix($0) && ($0.isEmpty || word.count - $0.count >= 3) && ($0 != "d" || word.hasSuffix("ed"))
        }.map { String(word.dropLast($0.count)) }
            + (word.hasSuffix("ies") ? [word.dropLast(3) + "y"] : [])
    }

    fileprivate static func words(in text: ByteString) -> [String] { text.words.map { $0.lowercased() } }
}
