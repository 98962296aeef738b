import L10nModel
import L10nText

/// Reads the text form of `.strings` as Apple's parser does, but reports what that parser drops in silence.
struct StringsParser {
    private let text: ByteString
    private let commentEnd: ByteString = "*/"
    private var index: Int = 0
    private var lines: LineCounter
    /// The comment that stands right above `index`.
    private var comment: Range<Int>?
    /// The comment on the rest of the line that the last entry ended on.
    private var trailingComment: Range<Int>?
    private var sawLowercaseUnicodeEscape: Bool = false

    init(_ text: ByteString) {
        self.text = text
        lines = LineCounter(text)
    }

    /// The entries, and the offset at which a new one can go.
    mutating func parse() throws -> (entries: [StringsEntry], end: Int) {
        var entries: [StringsEntry] = []
        let hasMarks = text.includes(ReviewMark.words)
        let end = try parse { [text] row in
            entries.append(StringsEntry(row, in: text, hasMarks: hasMarks))
        }
        return (entries, end)
    }

    /// Hands over one entry at a time, and returns the offset at which a new one can go.
    mutating func parse(_ take: (StringsRow) throws -> Void) throws -> Int {
        if let offset = text.firstInvalidUTF8 {
            throw SyntaxError.invalidUTF8(in: text, at: offset)
        }
        if let offset = text.find(byte: 0) {
            throw SyntaxError(
                "the file holds a NUL byte; if it is UTF-16, save it with a byte order mark, or as UTF-8",
                at: text.position(at: offset))
        }
        // Tools that convert a file often keep its old byte order mark as text. Xcode drops that when it copies the file.
        while text.has("\u{FEFF}", at: index) {
            index += 3
        }
        var leadStart = index
        skipTrivia()
        let isWrapped = text[index] == .openBrace
        if isWrapped {
            index += 1
            skipTrivia()
        }
        while startsString {
            var row = try readRow()
            skipTrivia()
            if let trailingComment, text.lineEnd(at: Int(row.end)) >= trailingComment.upperBound {
                row.trailingComment = Span32(trailingComment)
            }
            row.lead = Span32(leadStart..<row.key.span.range.lowerBound)
            // The search ends at the next entry, since a whole file may be one line.
            leadStart = text.slice(0..<index).lineEnd(at: Int(row.end))
            if leadStart == index, startsString {
                leadStart = row.trailingComment?.range.upperBound ?? Int(row.end)
            }
            row.lineEnd = Int32(leadStart)
            try take(row)
        }
        let end = index
        if isWrapped {
            guard text[index] == .closeBrace else { throw unexpected("a key or '}'") }
            index += 1
            skipTrivia()
            guard index >= text.count else { throw unexpected("the end of the file") }
        } else if index < text.count {
            try requireNothingLost()
        }
        return end
    }

    private var isAtOpenComment: Bool { text[index] == .slash && text[index + 1] == .star }

    private var startsString: Bool {
        text[index] == .quote || text[index] == .apostrophe || (Self.isBare(text[index]) && !isAtOpenComment)
    }

    private static func isBare(_ byte: UInt8) -> Bool {
        byte.isAlphanumeric || "_$/:.-".utf8.contains(byte)
    }

    private mutating func requireNothingLost() throws {
        let stop = index
        let isAtMarker = SyntaxError.conflictMarker(in: text, at: stop) != nil
        let cause =
            if isAtMarker {
                "this Git conflict marker"
            } else if isAtOpenComment {
                "this comment, which is never closed"
            } else {
                "the stray \(SyntaxError.describeCharacter(in: text, at: stop))"
            }
        let failure = unexpected("a key")
        let statements = text.slice(from: stop + 1).components(separatedBy: .semicolon).dropLast()
        let lost = statements.count { $0.includes(byte: .equals) }
        guard lost > 0 || isAtMarker else {
            // A doubled semicolon at the very end loses nothing.
            while index < text.count, ";,})".utf8.contains(text[index]) {
                index += 1
                skipTrivia()
            }
            if index >= text.count {
                return
            }
            throw failure
        }
        let loss = "the app loses the \(lost.counted("entry", "entries")) after it"
        let advice = isAtMarker ? "finish the merge" : "mend the file here"
        throw SyntaxError(
            "Apple's parser stops without an error at \(cause), so \(loss); \(advice)", at: text.position(at: stop))
    }

    private mutating func readRow() throws -> StringsRow {
        let above = comment
        let start = index
        sawLowercaseUnicodeEscape = false
        let key = try readString()
        var quotedKey: String { (key.value(in: text) ?? .empty).quoted }
        var value: StringsRow.Word? = key
        var valueRange: Range<Int>?
        var valueEnd = index
        skipTrivia()
        if text[index] != .semicolon {
            guard text[index] == .equals else { throw unexpected("'=' after the key \(quotedKey)") }
            index += 1
            skipTrivia()
            let valueStart = index
            value = try readValue(depth: 0)
            valueRange = valueStart..<index
            valueEnd = index
            skipTrivia()
        }
        guard text[index] == .semicolon else {
            throw SyntaxError(
                "expected ';' after the value of \(quotedKey); add it, or write a quote inside the text as \\\"",
                at: text.position(at: valueEnd))
        }
        index += 1
        return StringsRow(
            key: key, value: value, position: lines.position(at: start), comment: above.map(Span32.init),
            valueSpan: valueRange.map(Span32.init), end: Int32(index),
            hasLowercaseUnicodeEscape: sawLowercaseUnicodeEscape)
    }

    private mutating func readValue(depth: Int) throws -> StringsRow.Word? {
        if startsString {
            return try readString()
        }
        guard depth < Limits.documentDepth else {
            throw SyntaxError(
                "the value is nested more than \(Limits.documentDepth) levels deep, which is the limit",
                at: text.position(at: index))
        }
        if text[index] == .lessThan,
            let close = text.find(byte: .greaterThan, from: index),
            text.slice(index + 1..<close).allSatisfy({ $0.hexValue != nil || $0.isSpace })
        {
            index = close + 1
            return nil
        }
        guard text[index] == .openBrace || text[index] == .openParen else {
            throw unexpected("a value in straight quotes")
        }
        let closer: UInt8 = text[index] == .openBrace ? .closeBrace : .closeParen
        index += 1
        while true {
            skipTrivia()
            if text[index] == closer {
                break
            }
            if "=;,".utf8.contains(text[index]) {
                index += 1
            } else {
                _ = try readValue(depth: depth + 1)
            }
        }
        index += 1
        return nil
    }

    private mutating func readString() throws -> StringsRow.Word {
        let start = index
        let quote = text[start]
        guard quote == .quote || quote == .apostrophe else {
            while Self.isBare(text[index]) {
                index += 1
            }
            return StringsRow.Word(span: Span32(start..<index), isQuoted: false, hasEscapes: false)
        }
        var hasEscapes = false
        var hasUnicodeEscapes = false
        index += 1
        while index < text.count, text[index] != quote {
            let word = text.word(at: index)
            let stops = word.bytes(equalTo: quote) | word.bytes(equalTo: .backslash)
            guard stops & 0x80 != 0 else {
                // That is eight if the word has no stop.
                index += stops.firstMarkedByte
                continue
            }
            if text[index] == .backslash {
                hasEscapes = true
                index += 1
                if text[index] == UInt8(ascii: "U") {
                    hasUnicodeEscapes = true
                }
                if text[index] == UInt8(ascii: "u"), (1...4).allSatisfy({ text[index + $0].hexValue != nil }) {
                    sawLowercaseUnicodeEscape = true
                }
            }
            index += 1
        }
        guard index < text.count else {
            throw SyntaxError("this string has no closing quote; add it", at: text.position(at: start))
        }
        index += 1
        let word = StringsRow.Word(span: Span32(start..<index), isQuoted: true, hasEscapes: hasEscapes)
        guard !hasUnicodeEscapes || word.value(in: text) != nil else {
            throw SyntaxError(
                "a \\U escape in this string is half of a surrogate pair; write both halves, or the character itself",
                at: text.position(at: start))
        }
        return word
    }

    private mutating func skipTrivia() {
        comment = nil
        trailingComment = nil
        var lineBreaks = 0
        var isAfterLineComment = false
        while index < text.count {
            let start = index
            if text[index].isSpace {
                if text[index] == .newline {
                    lineBreaks += 1
                }
                if lineBreaks > 1 {
                    comment = nil
                }
                index += 1
                continue
            }
            if text.hasUnicodeLineBreak(at: index) {
                index += 3
                continue
            }
            guard text[index] == .slash else { return }
            let isLineComment = text[index + 1] == .slash
            if isLineComment {
                index = text.lineCommentEnd(from: index)
            } else if isAtOpenComment, let close = text.find(commentEnd, from: index + 2) {
                index = close + 2
            } else {
                return
            }
            let startsLine = text.startsLine(at: start)
            if !startsLine, trailingComment == nil {
                trailingComment = start..<index
            }
            let wordsEnd = isLineComment ? index : index - 2
            if holdsEntry(start + 2..<wordsEnd) {
                // An entry that was commented out describes nothing.
                comment = nil
            } else if isLineComment, isAfterLineComment, let earlier = comment {
                comment = earlier.lowerBound..<index
            } else if comment == nil || text.wordsOfComment(in: start..<index) != ReviewMark.words {
                // A mark for review may stand between a comment and its entry.
                comment = startsLine ? start..<index : nil
            }
            lineBreaks = 0
            isAfterLineComment = isLineComment
        }
    }

    private func holdsEntry(_ words: Range<Int>) -> Bool {
        guard let first = words.first(where: { !text[$0].isSpace }), text[first] == .quote else { return false }
        guard let last = words.last(where: { !text[$0].isSpace }) else { return false }
        return text[last] == .semicolon
    }

    private func unexpected(_ expectation: String) -> SyntaxError {
        if let marker = SyntaxError.conflictMarker(in: text, at: index) {
            return marker
        }
        let found = SyntaxError.describeCharacter(in: text, at: index)
        return SyntaxError(
            "expected \(expectation) but found \(found); mend the file here", at: text.position(at: index))
    }
}
