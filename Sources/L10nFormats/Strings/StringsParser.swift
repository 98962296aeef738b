import L10nModel
import L10nText

/// One `key = value;` of a `.strings` file.
package struct StringsEntry: Sendable {
    package let key: ByteString
    /// Nil for a dictionary, array or data, which parse but are not text.
    package let value: ByteString?
    /// The comment above it, or else the one after it.
    package var comment: ByteString?
    /// What follows it on its line, if that is a comment, as written.
    package var trailer: ByteString = .empty
    package let position: Position
    let keyRange: Range<Int>
    /// Nil for `key;`.
    let valueRange: Range<Int>?
    /// Past the semicolon.
    let end: Int
    var commentRange: Range<Int>?
    var hasLowercaseUnicodeEscape: Bool = false

    package var commentAbove: ByteString? { commentRange == nil ? nil : comment }

    var trailerRange: Range<Int> { end..<end + trailer.count }
}

/// Reads the text form of `.strings` as Apple's parser does, but reports what that parser drops in silence.
struct StringsParser {
    private let text: ByteString
    private let commentEnd: ByteString = "*/"
    private var index: Int = 0
    private var lines: LineCounter
    /// The comment that stands right above `index`.
    private var comment: (range: Range<Int>, text: ByteString)?
    /// The comment on the rest of the line that the last entry ended on.
    private var trailingComment: (end: Int, text: ByteString)?
    private var sawLowercaseUnicodeEscape: Bool = false

    init(_ text: ByteString) {
        self.text = text
        lines = LineCounter(text)
    }

    /// The entries, and the offset at which a new one can go.
    mutating func parse() throws -> (entries: [StringsEntry], end: Int) {
        var entries: [StringsEntry] = []
        let end: Int = try parse { entries.append($0) }
        return (entries, end)
    }

    /// The same, an entry at a time.
    mutating func parse(_ take: (StringsEntry) throws -> Void) throws -> Int {
        if let offset = text.firstInvalidUTF8 { throw SyntaxError.invalidUTF8(in: text, at: offset) }
        if let offset = text.find(byte: 0) {
            throw SyntaxError(
                "the file holds a NUL byte; if it is UTF-16, save it with a byte order mark, or as UTF-8",
                at: text.position(at: offset))
        }
        skipTrivia()
        let isWrapped: Bool = text[index] == .openBrace
        if isWrapped {
            index += 1
            skipTrivia()
        }
        while startsString {
            var entry: StringsEntry = try readEntry()
            skipTrivia()
            if let trailingComment, text.lineEnd(at: entry.end) >= trailingComment.end {
                entry.comment = entry.comment ?? trailingComment.text
                entry.trailer = text.slice(entry.end..<trailingComment.end)
            }
            try take(entry)
        }
        let end: Int = index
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

    private static func isBare(_ byte: UInt8) -> Bool { byte.isAlphanumeric || "_$/:.-".utf8.contains(byte) }

    private mutating func requireNothingLost() throws {
        let stop: Int = index
        let marker: SyntaxError? = SyntaxError.conflictMarker(in: text, at: stop)
        let cause: String =
            isAtOpenComment
            ? "this comment, which is never closed" : "the stray \(SyntaxError.describeCharacter(in: text, at: stop))"
        let failure: SyntaxError = unexpected("a key")
        let lost: Int = text.slice(from: stop + 1).components(separatedBy: .semicolon).dropLast().count {
            $0.includes(byte: .equals)
        }
        guard lost > 0 || marker != nil else {
            // A doubled semicolon at the very end loses nothing.
            while index < text.count, ";,})".utf8.contains(text[index]) {
                index += 1
                skipTrivia()
            }
            if index >= text.count { return }
            throw failure
        }
        let loss: String =
            "Apple's parser stops without an error at \(marker == nil ? cause : "this Git conflict marker"), so the app loses the \(lost.counted("entry", "entries")) after it"
        throw SyntaxError(
            loss + (marker == nil ? "; mend the file here" : "; finish the merge"), at: text.position(at: stop))
    }

    private mutating func readEntry() throws -> StringsEntry {
        let above: (range: Range<Int>, text: ByteString)? = comment
        let start: Int = index
        sawLowercaseUnicodeEscape = false
        let key: ByteString = try readString()
        let keyRange: Range<Int> = start..<index
        var value: ByteString? = key
        var valueRange: Range<Int>?
        var valueEnd: Int = index
        skipTrivia()
        if text[index] != .semicolon {
            guard text[index] == .equals else { throw unexpected("'=' after the key \(key.quoted)") }
            index += 1
            skipTrivia()
            let valueStart: Int = index
            value = try readValue(depth: 0)
            (valueRange, valueEnd) = (valueStart..<index, index)
            skipTrivia()
        }
        guard text[index] == .semicolon else {
            throw SyntaxError(
                "expected ';' after the value of \(key.quoted); add it, or write a quote inside the text as \\\"",
                at: text.position(at: valueEnd))
        }
        index += 1
        return StringsEntry(
            key: key, value: value, comment: above?.text, position: lines.position(at: start), keyRange: keyRange,
            valueRange: valueRange, end: index, commentRange: above?.range,
            hasLowercaseUnicodeEscape: sawLowercaseUnicodeEscape)
    }

    private mutating func readValue(depth: Int) throws -> ByteString? {
        if startsString { return try readString() }
        guard depth < Limits.documentDepth else {
            throw SyntaxError(
                "the value is nested more than \(Limits.documentDepth) levels deep, which is the limit",
                at: text.position(at: index))
        }
        if text[index] == .lessThan, let close = text.find(byte: .greaterThan, from: index),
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
            if text[index] == closer { break }
            if "=;,".utf8.contains(text[index]) { index += 1 } else { _ = try readValue(depth: depth + 1) }
        }
        index += 1
        return nil
    }

    private mutating func readString() throws -> ByteString {
        let start: Int = index
        let quote: UInt8 = text[start]
        guard quote == .quote || quote == .apostrophe else {
            while Self.isBare(text[index]) { index += 1 }
            return text.slice(start..<index)
        }
        var hasEscapes = false
        index += 1
        while index < text.count, text[index] != quote {
            let word: UInt64 = text.word(at: index)
            let stops: UInt64 = word.bytes(equalTo: quote) | word.bytes(equalTo: .backslash)
            guard stops & 0x80 != 0 else {
                index += stops == 0 ? 8 : stops.firstMarkedByte
                continue
            }
            if text[index] == .backslash {
                hasEscapes = true
                index += 1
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
        let body: ByteString = text.slice(start + 1..<index - 1)
        guard let decoded = hasEscapes ? StringsEscapes.decode(body) : body else {
            throw SyntaxError(
                "a \\U escape in this string is half of a surrogate pair; write both halves, or the character itself",
                at: text.position(at: start))
        }
        return decoded
    }

    private mutating func skipTrivia() {
        (comment, trailingComment) = (nil, nil)
        var lineBreaks = 0
        var isAfterLineComment = false
        while index < text.count {
            let start: Int = index
            if text[index].isSpace {
                if text[index] == .newline { lineBreaks += 1 }
                if lineBreaks > 1 { comment = nil }
                index += 1
                continue
            }
            if isAtUnicodeLineBreak {
                index += 3
                continue
            }
            guard text[index] == .slash else { return }
            let isLineComment: Bool = text[index + 1] == .slash
            if isLineComment {
                while index < text.count, !text[index].isLineBreak, !isAtUnicodeLineBreak { index += 1 }
            } else if isAtOpenComment, let close = text.find(commentEnd, from: index + 2) {
                index = close + 2
            } else {
                return
            }
            let words: ByteString = text.slice(start + 2..<index - (isLineComment ? 0 : 2)).trimmed
            if !text.startsLine(at: start), trailingComment == nil { trailingComment = (index, words) }
            if words.first == .quote, words.last == .semicolon {
                // An entry that was commented out describes nothing.
                comment = nil
            } else if isLineComment, isAfterLineComment, let earlier = comment {
                comment = (earlier.range.lowerBound..<index, "\(earlier.text)\n\(words)")
            } else {
                comment =
                    text.startsLine(at: start)
                    ? (
                        start..<index,
                        words.includes(byte: .carriageReturn) ? words.replacingAll("\r\n", with: "\n") : words
                    ) : nil
            }
            (lineBreaks, isAfterLineComment) = (0, isLineComment)
        }
    }

    private var isAtUnicodeLineBreak: Bool {
        text[index] == 0xE2 && text[index + 1] == 0x80 && text[index + 2] & 0xFE == 0xA8
    }

    private func unexpected(_ expectation: String) -> SyntaxError {
        SyntaxError.conflictMarker(in: text, at: index)
            ?? SyntaxError(
                "expected \(expectation) but found \(SyntaxError.describeCharacter(in: text, at: index)); mend the file here",
                at: text.position(at: index))
    }
}
