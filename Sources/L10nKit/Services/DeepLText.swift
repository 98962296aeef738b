import L10nExchange
import L10nModel
import L10nText

/// One text as XML for DeepL, which takes no instructions and knows no plural forms. What must stay is in a tag, and a
/// plural form is asked for with a number that needs it.
struct DeepLText {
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
        let text: ByteString = Placeholder.numbering(form.source)
        let placeholders: [Placeholder] = Placeholder.all(in: text).filter { !$0.looksLikeProse }
        let counter: Placeholder? = placeholders.first { $0.kind == .value(.int64) || $0.kind == .value(.int32) }
        let numbers: [String] =
            form.path.pluralCategory.map { PluralRules.samples(of: $0, in: question.gap.language) } ?? []
        // Only 1 fits the source's singular, and any other number its plural.
        let number: ByteString? = numbers.map { ByteString($0) }.first {
            ($0 != "1" || form.path.pluralCategory == "one")
                && Self.places(of: $0, in: Placeholder.shape(of: text)).isEmpty
        }
        sample = counter.flatMap { placeholder in number.map { ($0, text.slice(placeholder.range)) } }
        var parts: [(range: Range<Int>, markup: ByteString)] = placeholders.map {
            ($0.range, ($0.range == counter?.range ? number : nil) ?? Self.kept(text.slice($0.range)))
        }
        parts += Self.marks(in: text).map { ($0, Self.kept(text.slice($0))) } + Self.terms(of: question, in: text)
        var (result, end): ([UInt8], Int) = ([], 0)
        for (range, markup) in parts.sorted(by: {
            ($0.range.lowerBound, $1.range.count) < ($1.range.lowerBound, $0.range.count)
        }) where range.lowerBound >= end {
            result += Self.escaped(text.slice(end..<range.lowerBound)) + markup
            end = range.upperBound
        }
        let tagged: ByteString = ByteString(result) + Self.escaped(text.slice(from: end))
        markup = usesTags ? tagged : Self.untagged(tagged)
    }

    func restored(from answer: ByteString) -> ByteString {
        let text: ByteString = usesTags ? Self.untagged(answer) : answer
        guard let sample else { return text }
        // Many languages write a fraction with a comma.
        let spellings: [ByteString] = [sample.number, sample.number.replacingAll(".", with: ",")]
        let taken: [Range<Int>] = Placeholder.all(in: text).map(\.range)
        let place: Range<Int>? = spellings.flatMap { Self.places(of: $0, in: text) }.first { found in
            !taken.contains { $0.overlaps(found) }
        }
        return place.map { text.applying([Splice($0, sample.placeholder)]) } ?? text
    }

    private static func untagged(_ markup: ByteString) -> ByteString {
        let bare: [(plain: ByteString, escaped: ByteString)] = [
            ("", "<\(keepTag)>"), ("", "</\(keepTag)>"), ("\"", "&quot;"), ("'", "&apos;"),
        ]
        return (bare + entities.reversed()).reduce(markup) { $0.replacingAll($1.escaped, with: $1.plain) }
    }

    /// `${name}`, `%%`, and a link's target.
    private static func marks(in text: ByteString) -> [Range<Int>] {
        let brackets: [(open: ByteString, close: ByteString)] = [("${", "}"), ("](", ")"), ("%%", "")]
        return brackets.flatMap { open, close in
            starts(of: open, in: text).compactMap { start in
                (close.isEmpty ? start + open.count : text.find(close, from: start)).map { start..<$0 + close.count }
            }
        }
    }

    /// A term that can be translated is forced only on the second try, since DeepL cannot inflect it then.
    private static func terms(of question: Question, in text: ByteString) -> [(range: Range<Int>, markup: ByteString)] {
        question.terms.filter { !$0.isTranslatable || question.earlierFault != nil }.flatMap {
            term -> [(Range<Int>, ByteString)] in
            guard let rendering = term.renderings(in: question.gap.language).first else { return [] }
            let fold: (ByteString) -> ByteString = { term.isTranslatable ? ByteString($0.map(\.lowercased)) : $0 }
            return starts(of: fold(ByteString(term.text)), in: fold(text)).filter { !text[$0 - 1].isAlphanumeric }.map {
                start in
                var end: Int = start + term.text.utf8.count
                while term.isTranslatable, text[end].isLetter { end += 1 }
                return (start..<end, kept(ByteString(rendering)))
            }
        }
    }

    private static func starts(of needle: ByteString, in text: ByteString) -> [Int] {
        Array(
            sequence(first: text.find(needle)) { $0.map { text.find(needle, from: $0 + needle.count) } }.compactMap {
                $0
            })
    }

    private static func places(of number: ByteString, in text: ByteString) -> [Range<Int>] {
        starts(of: number, in: text).map { $0..<$0 + number.count }.filter {
            !text[$0.lowerBound - 1].isDigit && !text[$0.upperBound].isDigit
        }
    }

    private static func kept(_ text: ByteString) -> ByteString { "<\(keepTag)>\(escaped(text))</\(keepTag)>" }

    private static func escaped(_ text: ByteString) -> ByteString {
        entities.reduce(text) { $0.replacingAll($1.plain, with: $1.escaped) }
    }
}
