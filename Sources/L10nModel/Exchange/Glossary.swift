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

        /// Merges the rows of one term, such as one in each language's sheet.
        fileprivate func joined(with other: Term) -> Term {
            Term(
                text,
                note: note ?? other.note,
                isTranslatable: isTranslatable && other.isTranslatable,
                translations: translations.merging(other.translations) { ($0 + $1).uniqued() })
        }

        /// What a translation may use. A region without a column takes its language's, and the reverse.
        package func renderings(in language: Language) -> [String] {
            guard isTranslatable else { return [text] }
            let own = translations[language] ?? translations[language.inApplesSpelling]
            if let known = own ?? translations[Language(language.primary)] {
                return known
            }
            let regions = translations.keys.filter { $0.isVariant(of: language) }
            return regions.ordered().flatMap { translations[$0] ?? [] }
        }

        /// Whether a translation uses the term. A word may be inflected or compounded, so only its stem is looked for.
        package func isKept(in translation: ByteString, language: Language) -> Bool {
            guard isTranslatable else {
                return translation.replacingAll("\u{A0}", with: " ").includes(ByteString(text))
            }
            let wanted = renderings(in: language)
            if wanted.isEmpty {
                return true
            }
            let folded = ByteString(KeyOrder.folded(translation.string))
            return wanted.contains { rendering in
                let words = KeyOrder.folded(rendering).split { !$0.isLetter && !$0.isNumber }
                return words.allSatisfy { folded.includes(Self.stem(of: $0)) }
            }
        }

        private static func stem(of word: Substring) -> ByteString {
            let endingLength = min(3, word.count / 3)
            let stem = word.prefix(max(3, word.count - endingLength))
            return ByteString(String(stem))
        }

        /// Whether the words start with the term, whose last word may have an ending.
        fileprivate func starts(_ text: ArraySlice<String>) -> Bool {
            let own = text.prefix(words.count)
            guard own.count == words.count, own.dropLast() == words.dropLast() else { return false }
            return Glossary.stems(of: own.last ?? "").contains(words.last ?? "")
        }
    }

    /// What the source language may add to a term's last word.
    private static let endings: [String] = ["", "s", "es", "d", "ed", "ing"]

    /// The terms by their first word, the longest first.
    private let terms: [String: [Term]]
    /// What its file holds that could not be used.
    package let notices: [Problem]

    package init(_ rows: [Term] = [], notices: [Problem] = []) {
        let rowsByText = rows.filter { !$0.words.isEmpty }.grouped(by: \.text)
        let joined = rowsByText.map { _, own in
            own.dropFirst().reduce(own[0]) { $0.joined(with: $1) }
        }
        let longestFirst = joined.ordered { $0.words.count > $1.words.count }
        terms = Dictionary(grouping: longestFirst) { $0.words[0] }
        self.notices = notices
    }

    package var isEmpty: Bool { terms.isEmpty }

    /// The terms that a source text has as whole words. A longer term hides the shorter ones in it.
    package func terms(in source: ByteString) -> [Term] {
        guard !isEmpty else { return [] }
        let words = Self.words(in: source)
        var found: [Term] = []
        var place = 0
        while place < words.count {
            let candidates = Self.stems(of: words[place]).flatMap { terms[$0] ?? [] }
            let term = candidates.first { term in
                guard term.starts(words[place...]) else { return false }
                return term.isTranslatable || source.includes(ByteString(term.text))
            }
            if let term, !found.contains(where: { $0.text == term.text }) {
                found.append(term)
            }
            place += term?.words.count ?? 1
        }
        return found
    }

    private static func stems(of word: String) -> [String] {
        var stems: [String] = []
        for ending in endings where word.hasSuffix(ending) {
            guard ending.isEmpty || word.count - ending.count >= 3 else { continue }
            if ending == "d", !word.hasSuffix("ed") {
                continue
            }
            stems.append(String(word.dropLast(ending.count)))
        }
        if word.hasSuffix("ies") {
            stems.append(word.dropLast(3) + "y")
        }
        return stems
    }

    fileprivate static func words(in text: ByteString) -> [String] {
        text.words.map { $0.lowercased() }
    }
}
