import L10nModel
import L10nText

extension StringsDocument {
    /// The file as it was read, in UTF-8 and in the order of its keys. Each entry takes the comments above it along,
    /// and repeats of a key keep their order.
    package func sortedBytes() -> [UInt8] {
        guard let first = entries.first else { return text.bytes }
        let lineEnding = text.lineEnding
        // A mark for review may stand above its entry's comment.
        let headerEnd = text.slice(0..<first.start).includes(ReviewMark.words) ? 0 : first.start
        var start = headerEnd
        var blocks: [(key: ByteString, text: ByteString)] = []
        for (index, entry) in entries.enumerated() {
            let next = index + 1 < entries.count ? entries[index + 1].start : end
            let blockEnd = max(
                entry.trailerRange.upperBound, endOfComments(after: entry.trailerRange.upperBound, before: next))
            blocks.append((entry.key, text.slice(start..<blockEnd).trimmed))
            start = blockEnd
        }
        let sorted = blocks.ordered { Self.order($0.key) < Self.order($1.key) }.map(\.text)
        let separator = hasBlankLinesBetweenEntries ? lineEnding + lineEnding : lineEnding
        let parts = [text.slice(0..<headerEnd).trimmed, sorted.joined(by: separator), text.slice(from: start).trimmed]
        return (parts.filter { !$0.isEmpty }.joined(by: lineEnding + lineEnding) + lineEnding).bytes
    }

    /// The end of the line, if only whole comments are left on it.
    private func endOfComments(after offset: Int, before next: Int) -> Int {
        let lineEnd = text.lineEnd(at: offset)
        let rest = text.slice(offset..<lineEnd).trimmed
        return lineEnd <= next && (rest.hasPrefix("//") || rest.hasSuffix("*/")) ? lineEnd : offset
    }
}
