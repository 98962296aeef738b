import L10nText

/// Where the parts of one `key = value;` stand in a `.strings` file. It holds no text, and so costs nothing to copy.
struct StringsRow: Sendable {
    /// A bare word, or a string with its quotes.
    struct Word: Sendable {
        let span: Span32
        let isQuoted: Bool
        let hasEscapes: Bool

        /// The range without the quotes.
        var body: Range<Int> {
            guard isQuoted else { return span.range }
            return span.range.lowerBound + 1..<span.range.upperBound - 1
        }

        /// Nil if an escape is half of a surrogate pair.
        func value(in text: ByteString) -> ByteString? {
            guard hasEscapes else { return text.slice(body) }
            return StringsEscapes.decode(text.slice(body))
        }
    }

    let key: Word
    /// Nil for a dictionary, array or data, which parse but are not text.
    let value: Word?
    let position: Position
    /// The comment above it; a run of line comments is one.
    let comment: Span32?
    /// The comment after it on its line.
    var trailingComment: Span32?
    /// The comments and white space from the line of the entry before it up to its key.
    var lead: Span32 = Span32(0..<0)
    /// Where the next entry's lead starts.
    var lineEnd: Int32 = 0
    /// Nil for `key;`.
    let valueSpan: Span32?
    /// The offset past the semicolon.
    let end: Int32
    let hasLowercaseUnicodeEscape: Bool

    /// Where its comments can stand, besides the trailing one.
    var gaps: [Range<Int>] {
        let keyEnd = key.span.range.upperBound
        let value = valueSpan?.range ?? keyEnd..<keyEnd
        let trailerEnd = trailingComment?.range.upperBound ?? Int(end)
        return [lead.range, keyEnd..<value.lowerBound, value.upperBound..<Int(end), trailerEnd..<Int(lineEnd)]
    }

    func awaitsReview(in text: ByteString) -> Bool {
        let places = gaps + [trailingComment?.range ?? 0..<0]
        return places.contains { text.slice($0).includes(ReviewMark.words) }
    }
}

/// One `key = value;` of a `.strings` file.
package struct StringsEntry: Sendable {
    package let key: ByteString
    /// Nil for a dictionary, array or data, which parse but are not text.
    package let value: ByteString?
    /// The comment above it, or else the one after it. A mark for review is no part of any comment here.
    package let comment: ByteString?
    package let commentAbove: ByteString?
    /// What follows it on its line, if that is a comment, as written.
    package let trailer: ByteString
    package let awaitsReview: Bool
    private let row: StringsRow

    /// `hasMarks` tells whether the file has any mark for review. Most have none, which spares each entry a search.
    init(_ row: StringsRow, in text: ByteString, hasMarks: Bool) {
        func words(of comment: Span32?) -> ByteString? {
            guard let comment else { return nil }
            let words = text.wordsOfComment(in: comment.range)
            if hasMarks {
                return ReviewMark.removed(fromWords: words)
            }
            return words
        }
        self.row = row
        key = row.key.value(in: text) ?? .empty
        value = row.value?.value(in: text)
        commentAbove = words(of: row.comment)
        comment = commentAbove ?? words(of: row.trailingComment)
        let written = row.trailingComment.map { text.slice(Int(row.end)..<$0.range.upperBound) } ?? .empty
        trailer = hasMarks ? ReviewMark.removed(fromTrailer: written) : written
        awaitsReview = hasMarks && row.awaitsReview(in: text)
    }

    package var position: Position { row.position }

    var keyRange: Range<Int> { row.key.span.range }
    /// Nil for `key;`.
    var valueRange: Range<Int>? { row.valueSpan?.range }
    var commentRange: Range<Int>? { row.comment?.range }
    /// The offset of its comment, or else of its key.
    var start: Int { (commentRange ?? keyRange).lowerBound }
    /// The offset past the semicolon.
    var end: Int { Int(row.end) }
    var trailerRange: Range<Int> { end..<(row.trailingComment?.range.upperBound ?? end) }
    var gaps: [Range<Int>] { row.gaps }
}

extension ByteString {
    /// The words of a block comment, or of a run of line comments.
    func wordsOfComment(in range: Range<Int>) -> ByteString {
        guard self[range.lowerBound + 1] == .slash else {
            let words = slice(range.lowerBound + 2..<range.upperBound - 2).trimmed
            guard words.includes(byte: .carriageReturn) else { return words }
            return words.replacingAll("\r\n", with: "\n")
        }
        var lines: [ByteString] = []
        var start = range.lowerBound
        while start < range.upperBound {
            let end = lineCommentEnd(from: start)
            lines.append(slice(start + 2..<end).trimmed)
            start = slice(0..<range.upperBound).find(byte: .slash, from: end) ?? range.upperBound
        }
        if lines.count == 1 {
            return lines[0]
        }
        return ByteString([UInt8](lines.joined(separator: [.newline])))
    }

    func hasUnicodeLineBreak(at index: Int) -> Bool {
        self[index] == 0xE2 && self[index + 1] == 0x80 && self[index + 2] & 0xFE == 0xA8
    }

    func lineCommentEnd(from start: Int) -> Int {
        var end = start
        while end < count, !self[end].isLineBreak, !hasUnicodeLineBreak(at: end) {
            end += 1
        }
        return end
    }
}
