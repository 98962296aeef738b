import L10nModel
import L10nText

/// A machine's texts for one entry and language. It can only ever become that entry's translation.
package struct Proposal: Sendable {
    package let gap: Gap
    /// With the gap's texts that need no translation.
    package let units: [TextUnit]

    package init(_ gap: Gap, units: [TextUnit]) {
        self.gap = gap
        // One text for every number has no use for the frame around the plural forms.
        let isFlat = units.contains { $0.path.isPlain && !gap.source.variants.isEmpty && !$0.text.includes("#@") }
        self.units =
            units
            + gap.copies.filter { copy in !isFlat && !units.contains { $0.path == copy.path } }.map {
                TextUnit($0.source, path: $0.path)
            }
    }

    /// `texts` has one for each form.
    package init(_ gap: Gap, texts: [ByteString]) {
        self.init(gap, units: zip(gap.forms, texts).map { TextUnit($1, path: $0.path) })
    }
}

/// The ways in which a service fails that a translator does not.
extension Gap.Form {
    /// Shorter texts, such as names, often rightly stay as they are.
    private static let leastWordsToChange: Int = 4

    /// Services drop and add white space at the ends, where the app joins texts by it.
    package func fitted(_ answer: ByteString) -> ByteString {
        let start = source.firstIndex { !$0.isSpace } ?? 0
        return source.slice(0..<start) + answer.trimmed + source.slice(from: start + source.trimmed.count)
    }

    /// Follows "it".
    package func fault(ofAnswer answer: ByteString, in gap: Gap) -> String? {
        if answer.trimmed.isEmpty { return "is missing from the answer" }
        if answer == source, source.wordCount >= Self.leastWordsToChange,
            gap.language.primary != gap.source.language.primary
        {
            return "is the source text, not translated"
        }
        let growth = 3
        let allowance = 40
        if answer.string.count > source.count * growth + allowance { return "is far longer than its source text" }
        return answer.includes(byte: .newline) && !source.includes(byte: .newline)
            ? "has a line break that its source text lacks" : nil
    }
}
