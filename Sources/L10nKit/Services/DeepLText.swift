import L10nExchange
import L10nModel
import L10nText

/// One text as XML for DeepL, which takes no instructions and knows no plural forms. What must stay is in a tag, and a
/// plural form is asked for with a number that needs it.
struct DeepLText {
    /// A part of the text that is sent as other markup.
    private struct Part {
        let range: Range<Int>
        let markup: ByteString
    }

    static let keepTag: ByteString = "x"
    private static let entities: [(plain: ByteString, escaped: ByteString)] = [
        ("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"),
    ]

    let markup: ByteString
    private let usesTags: Bool
    /// The number that was sent, and the placeholder that it stands for.
    private let sample: (number: ByteString, placeholder: ByteString)?

    /// Without tags, the review of the answer is all that guards the placeholders.
    init(_ form: Gap.Form, of question: Question, usesTags: Bool) {
        self.usesTags = usesTags
        // With positions, DeepL may reorder them.
        let text = Placeholder.numbering(form.source)
        let placeholders = Placeholder.all(in: text).filter { !$0.looksLikeProse }
        let counter = placeholders.first { $0.kind == .value(.int64) || $0.kind == .value(.int32) }
        let number = Self.sampleNumber(for: form, in: question.gap.language, text: text)
        if let counter, let number {
            sample = (number, text.slice(counter.range))
        } else {
            sample = nil
        }

        var parts = placeholders.map { placeholder in
            if let number, placeholder.range == counter?.range {
                return Part(range: placeholder.range, markup: number)
            }
            return Part(range: placeholder.range, markup: Self.kept(text.slice(placeholder.range)))
        }
        parts += Self.marks(in: text).map { Part(range: $0, markup: Self.kept(text.slice($0))) }
        parts += Self.terms(of: question, in: text)
        let tagged = Self.markup(of: text, with: parts)
        markup = usesTags ? tagged : Self.untagged(tagged)
    }

    /// A number that needs the plural form, and that the text does not hold already.
    private static func sampleNumber(for form: Gap.Form, in language: Language, text: ByteString) -> ByteString? {
        guard let category = form.path.pluralCategory else { return nil }
        let words = Placeholder.shape(of: text)
        return PluralRules.samples(of: category, in: language).map { ByteString($0) }.first { number in
            // Only 1 fits the source's singular, and any other number its plural.
            if number == "1", category != "one" {
                return false
            }
            return places(of: number, in: words).isEmpty
        }
    }

    /// Of parts that overlap, the first is kept, and of those that start together the longest.
    private static func markup(of text: ByteString, with parts: [Part]) -> ByteString {
        let ordered = parts.sorted { left, right in
            if left.range.lowerBound == right.range.lowerBound {
                return left.range.count > right.range.count
            }
            return left.range.lowerBound < right.range.lowerBound
        }
        var result: [UInt8] = []
        var end = 0
        for part in ordered where part.range.lowerBound >= end {
            result += escaped(text.slice(end..<part.range.lowerBound)) + part.markup
            end = part.range.upperBound
        }
        return ByteString(result) + escaped(text.slice(from: end))
    }

    func restored(from answer: ByteString) -> ByteString {
        let text = usesTags ? Self.untagged(answer) : answer
        guard let sample else { return text }
        // Many languages write a fraction with a comma.
        let spellings = [sample.number, sample.number.replacingAll(".", with: ",")]
        let placeholders = Placeholder.all(in: text).map(\.range)
        let places = spellings.flatMap { Self.places(of: $0, in: text) }
        guard let place = places.first(where: { !placeholders.contains(where: $0.overlaps) }) else { return text }
        return text.applying([Splice(place, sample.placeholder)])
    }

    private static func untagged(_ markup: ByteString) -> ByteString {
        let bare: [(plain: ByteString, escaped: ByteString)] = [
            ("", "<\(keepTag)>"), ("", "</\(keepTag)>"), ("\"", "&quot;"), ("'", "&apos;"),
        ]
        return (bare + entities.reversed()).reduce(markup) { $0.replacingAll($1.escaped, with: $1.plain) }
    }

    /// The ranges of `${name}`, a link's target, and `%%`.
    private static func marks(in text: ByteString) -> [Range<Int>] {
        var ranges: [Range<Int>] = []
        let brackets: [(open: ByteString, close: ByteString)] = [("${", "}"), ("](", ")")]
        for (open, close) in brackets {
            for start in starts(of: open, in: text) {
                if let end = text.find(close, from: start) {
                    ranges.append(start..<end + close.count)
                }
            }
        }
        return ranges + starts(of: "%%", in: text).map { $0..<$0 + 2 }
    }

    /// A term that can be translated is forced only on the second try, since DeepL cannot inflect it then.
    private static func terms(of question: Question, in text: ByteString) -> [Part] {
        var parts: [Part] = []
        for term in question.terms where !term.isTranslatable || question.earlierFault != nil {
            guard let rendering = term.renderings(in: question.gap.language).first else { continue }
            var needle = ByteString(term.text)
            var haystack = text
            if term.isTranslatable {
                needle = ByteString(needle.map(\.lowercased))
                haystack = ByteString(text.map(\.lowercased))
            }
            for start in starts(of: needle, in: haystack) where !text[start - 1].isAlphanumeric {
                var end = start + needle.count
                while term.isTranslatable, text[end].isLetter {
                    end += 1
                }
                parts.append(Part(range: start..<end, markup: kept(ByteString(rendering))))
            }
        }
        return parts
    }

    private static func starts(of needle: ByteString, in text: ByteString) -> [Int] {
        var starts: [Int] = []
        var offset = 0
        while let start = text.find(needle, from: offset) {
            starts.append(start)
            offset = start + needle.count
        }
        return starts
    }

    private static func places(of number: ByteString, in text: ByteString) -> [Range<Int>] {
        starts(of: number, in: text).map { $0..<$0 + number.count }.filter {
            !text[$0.lowerBound - 1].isDigit && !text[$0.upperBound].isDigit
        }
    }

    private static func kept(_ text: ByteString) -> ByteString {
        "<\(keepTag)>\(escaped(text))</\(keepTag)>"
    }

    private static func escaped(_ text: ByteString) -> ByteString {
        entities.reduce(text) { $0.replacingAll($1.plain, with: $1.escaped) }
    }
}
