import L10nModel
import L10nText

/// A machine's texts for one entry and language. It can only ever become that entry's translation.
package struct Proposal: Sendable {
    package let gap: Gap
    /// The machine's texts, and those of the gap that need no translation.
    package let units: [TextUnit]

    package init(_ gap: Gap, units: [TextUnit]) {
        self.gap = gap
        // One text for every number has no use for the frame around the plural forms.
        let isFlat = !gap.source.variants.isEmpty && units.contains { $0.path.isPlain && !$0.text.includes("#@") }
        let copies = gap.copies.filter { copy in
            !isFlat && !units.contains { $0.path == copy.path }
        }
        self.units = units + copies.map { TextUnit($0.source, path: $0.path) }
    }

    /// `texts` has one for each form.
    package init(_ gap: Gap, texts: [ByteString]) {
        let units = zip(gap.forms, texts).map { form, text in TextUnit(text, path: form.path) }
        self.init(gap, units: units)
    }
}

/// The ways in which a service fails that a translator does not.
extension Gap.Form {
    /// Shorter texts, such as names, often rightly stay as they are.
    private static let leastWordsToChange: Int = 4

    /// The answer with the source's white space at its ends. Services change that, but the app joins texts by it.
    package func fitted(_ answer: ByteString) -> ByteString {
        let start = source.firstIndex { !$0.isSpace } ?? 0
        let leading = source.slice(0..<start)
        let trailing = source.slice(from: start + source.trimmed.count)
        return leading + answer.trimmed + trailing
    }

    /// What is wrong with an answer, worded to follow "it".
    package func fault(ofAnswer answer: ByteString, in gap: Gap) -> String? {
        if answer.trimmed.isEmpty {
            return "is missing from the answer"
        }
        if answer == source,
            source.wordCount >= Self.leastWordsToChange,
            gap.language.primary != gap.source.language.primary
        {
            return "is the source text, not translated"
        }
        let growth = 3
        let allowance = 40
        if answer.string.count > source.count * growth + allowance {
            return "is far longer than its source text"
        }
        if answer.includes(byte: .newline), !source.includes(byte: .newline) {
            return "has a line break that its source text lacks"
        }
        return nil
    }
}
