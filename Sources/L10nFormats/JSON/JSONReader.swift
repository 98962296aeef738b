import L10nModel
import L10nText

/// Reads JSON from bytes, one value at a time, without making a `String`. Trailing commas are allowed,
/// as Xcode allows them.
package struct JSONReader {
    /// A string between its quotes, not yet decoded.
    struct RawString {
        let range: Range<Int>
        let hasEscapes: Bool
    }

    /// A part of the text that was read once, and may come again.
    struct Stretch {
        fileprivate let range: Range<Int>
        fileprivate let lineBreaks: Int
        /// Where its last line starts, counted from its end.
        fileprivate let lastLineLength: Int
    }

    /// A place to return to.
    struct Mark {
        fileprivate let index: Int
        let line: Int
        fileprivate let lineStart: Int
        fileprivate let isAtFirstItem: Bool

        var column: Int { index - lineStart + 1 }
    }

    let text: ByteString
    private(set) var index: Int = 0
    private var line: Int = 1
    private var lineStart: Int = 0
    private var depth: Int = 0
    /// Set right after an opening bracket, where no comma is due.
    private var isAtFirstItem: Bool = false
    private let allowsComments: Bool
    /// Where the last member name began.
    private(set) var namePosition: Position = .start

    init(_ text: ByteString, allowsComments: Bool = false) {
        self.text = text
        self.allowsComments = allowsComments
    }

    /// Parses a whole document.
    package static func value(of text: ByteString, allowsComments: Bool = false) throws -> JSONValue {
        var reader = JSONReader(text, allowsComments: allowsComments)
        let value = try reader.readValue()
        try reader.finish()
        return value
    }

    var position: Position { Position(line: line, column: index &- lineStart &+ 1) }

    /// The next byte that is not white space.
    @inline(__always)
    mutating func peek() -> UInt8 {
        while true {
            let byte = text[index]
            if byte > .slash {
                return byte
            }
            if byte == .space {
                let isIndentation = text[index &+ 1] == .space
                index &+= isIndentation ? text.word(at: index).leadingSpaces : 1
            } else if byte == .newline {
                index &+= 1
                line &+= 1
                lineStart = index
            } else if byte == .tab || byte == .carriageReturn {
                index &+= 1
            } else if byte != .slash || !allowsComments || !skipComment() {
                return byte
            }
        }
    }

    var mark: Mark {
        get { Mark(index: index, line: line, lineStart: lineStart, isAtFirstItem: isAtFirstItem) }
        set {
            index = newValue.index
            line = newValue.line
            lineStart = newValue.lineStart
            isAtFirstItem = newValue.isAtFirstItem
        }
    }

    static func stretch(from start: Mark, to end: Mark) -> Stretch {
        Stretch(
            range: start.index..<end.index, lineBreaks: end.line - start.line, lastLineLength: end.index - end.lineStart
        )
    }

    /// Moves past `stretch` if it comes next.
    @inline(__always)
    mutating func skip(_ stretch: Stretch) -> Bool {
        guard ByteView.borrow(text, { $0.has(stretch.range, of: $0, at: index) }) else { return false }
        index &+= stretch.range.count
        line &+= stretch.lineBreaks
        if stretch.lineBreaks > 0 {
            lineStart = index &- stretch.lastLineLength
        }
        isAtFirstItem = false
        return true
    }

    mutating func open(_ bracket: UInt8) throws {
        guard peek() == bracket else { throw unexpected(bracket == .openBrace ? "an object" : "an array") }
        guard depth < Limits.documentDepth else {
            throw SyntaxError(
                "the JSON is nested more than \(Limits.documentDepth) levels deep, which is the limit", at: position)
        }
        depth &+= 1
        index &+= 1
        isAtFirstItem = true
    }

    /// Moves to the next item, or past `closer` if there is none.
    @inline(__always)
    mutating func hasItem(before closer: UInt8) throws -> Bool {
        var byte = peek()
        if !isAtFirstItem, byte != closer {
            guard byte == .comma else { throw unexpected("',' or '\(Unicode.Scalar(closer))'") }
            index &+= 1
            byte = peek()
        }
        isAtFirstItem = false
        guard byte == closer else { return true }
        index &+= 1
        depth &-= 1
        return false
    }

    /// Reads a member's name and colon; nil at the end of the object.
    mutating func nextName() throws -> RawString? {
        guard try hasItem(before: .closeBrace) else { return nil }
        namePosition = position
        let name = try readRawString(expecting: "a name in double quotes")
        guard peek() == .colon else { throw unexpected("':' after the name") }
        index &+= 1
        return name
    }

    func spells(_ raw: RawString, _ word: StaticString) -> Bool {
        guard raw.hasEscapes else { return text.spells(word, in: raw.range) }
        let decoded = decode(raw)
        return decoded.spells(word, in: 0..<decoded.count)
    }

    mutating func readString() throws -> ByteString {
        decode(try readRawString())
    }

    mutating func readRawString(expecting expectation: StaticString = "a string") throws -> RawString {
        guard peek() == .quote else { throw unexpected("\(expectation)") }
        let start = index &+ 1
        let end = plainTextEnd(from: start)
        guard text[end] == .quote else { return try readEscapedString(from: start, plainUntil: end) }
        index = end &+ 1
        return RawString(range: start..<end, hasEscapes: false)
    }

    private mutating func readEscapedString(from start: Int, plainUntil firstStop: Int) throws -> RawString {
        var end = firstStop
        while true {
            end = plainTextEnd(from: end)
            let byte = text[end]
            if byte == .quote {
                break
            }
            if byte == .backslash {
                end &+= try escape(at: end).length
            } else if byte >= 0x80 {
                throw SyntaxError.invalidUTF8(in: text, at: end)
            } else if byte.isLineBreak || end >= text.count {
                throw SyntaxError(
                    "this string has no closing quote on its line; add it, or write a line break as \\n", at: position)
            } else {
                throw SyntaxError(
                    "this string holds a raw control character; write it as an escape, such as \\t", at: position)
            }
        }
        index = end &+ 1
        return RawString(range: start..<end, hasEscapes: true)
    }

    /// The next quote, backslash, control character or byte that is not UTF-8.
    @inline(__always)
    private func plainTextEnd(from start: Int) -> Int {
        ByteView.borrow(text) { Self.plainTextEnd(in: $0, from: start) }
    }

    @inline(__always)
    private static func plainTextEnd(in bytes: ByteView, from start: Int) -> Int {
        var end = start
        while true {
            let word = bytes.word(at: end)
            let special =
                word.bytes(equalTo: .quote) | word.bytes(equalTo: .backslash) | word.bytes(below: .space)
                | word.nonASCIIBytes
            guard special != 0 else {
                end &+= 8
                continue
            }
            end &+= special.firstMarkedByte
            guard bytes[end] >= 0x80 else { return end }
            while bytes[end] >= 0x80 {
                let length = bytes.word(at: end).sequenceLength
                guard length > 0 else { return end }
                end &+= length
            }
        }
    }

    func decode(_ raw: RawString) -> ByteString {
        guard raw.hasEscapes else { return text.slice(raw.range) }
        var decoded: [UInt8] = []
        decoded.reserveCapacity(raw.range.count)
        var offset = raw.range.lowerBound
        while offset < raw.range.upperBound {
            if text[offset] == .backslash, let escape = try? escape(at: offset) {
                decoded.append(scalar: escape.scalar)
                offset += escape.length
            } else {
                decoded.append(text[offset])
                offset += 1
            }
        }
        return ByteString(decoded)
    }

    mutating func readValue() throws -> JSONValue {
        switch peek() {
        case .openBrace:
            var members: [JSONValue.Member] = []
            try open(.openBrace)
            while let name = try nextName() {
                members.append(JSONValue.Member(decode(name), try readValue()))
            }
            return .object(members)
        case .openBracket:
            var elements: [JSONValue] = []
            try open(.openBracket)
            while try hasItem(before: .closeBracket) {
                elements.append(try readValue())
            }
            return .array(elements)
        case .quote: return .string(try readString())
        default: return .token(try readToken())
        }
    }

    mutating func skipValue() throws {
        switch peek() {
        case .openBrace:
            try open(.openBrace)
            while try nextName() != nil {
                try skipValue()
            }
        case .openBracket:
            try open(.openBracket)
            while try hasItem(before: .closeBracket) {
                try skipValue()
            }
        case .quote: _ = try readRawString()
        default: _ = try readToken()
        }
    }

    /// Passes a value that was validated before, by its brackets alone. It does not keep count of lines.
    mutating func skipValidValue() throws {
        guard peek() | 0x20 == .openBrace else { return try skipValue() }
        index = ByteView.borrow(text) { [index] in Self.end(ofContainerAt: index, in: $0) }
    }

    private static func end(ofContainerAt start: Int, in bytes: ByteView) -> Int {
        var index = start
        var level = 0
        var isInString = false
        repeat {
            let word = bytes.word(at: index)
            var marks = word.bytes(equalTo: .quote)
            if isInString {
                marks |= word.bytes(equalTo: .backslash)
            } else {
                // Square brackets differ from braces by one bit.
                let folded = word | 0x2020_2020_2020_2020
                marks |= folded.bytes(equalTo: .openBrace) | folded.bytes(equalTo: .closeBrace)
            }
            guard marks != 0 else {
                index &+= 8
                continue
            }
            index &+= marks.firstMarkedByte &+ 1
            switch bytes[index &- 1] {
            case .quote: isInString.toggle()
            case .backslash: index &+= 1
            case .openBrace, .openBracket: level &+= 1
            default: level &-= 1
            }
        } while level > 0 && index < bytes.count
        return min(index, bytes.count)
    }

    mutating func readBool() throws -> Bool {
        guard peek().isLetter else { throw unexpected("true or false") }
        return try readToken() == "true"
    }

    /// Skips a `null`, which Xcode reads as an absent field.
    mutating func skipNull() -> Bool {
        guard peek() == UInt8(ascii: "n"), text.spells("null", in: index..<index + 4) else { return false }
        index += 4
        return true
    }

    mutating func finish() throws {
        _ = peek()
        guard index >= text.count else { throw unexpected("the end of the file") }
    }

    private mutating func readToken() throws -> ByteString {
        var end = index
        while text[end].isAlphanumeric || text[end] == .minus || text[end] == .plus || text[end] == .dot {
            end += 1
        }
        let token = text.slice(index..<end)
        guard token == "true" || token == "false" || token == "null" || Self.isNumber(token) else {
            throw unexpected("a value")
        }
        index = end
        return token
    }

    private static func isNumber(_ token: ByteString) -> Bool {
        let first = token[0] == .minus ? 1 : 0
        guard token[first].isDigit, token[token.count - 1].isDigit else { return false }
        // `Double` would accept `01` and `0x1`.
        let second = token[first + 1]
        if token[first] == UInt8(ascii: "0"), second.isAlphanumeric, second.lowercased != UInt8(ascii: "e") {
            return false
        }
        return Double(token.string) != nil
    }

    private func escape(at offset: Int) throws -> (scalar: UInt32, length: Int) {
        func unit(at start: Int) -> UInt32? {
            guard text[start] == .backslash, text[start + 1] == UInt8(ascii: "u") else { return nil }
            let digits = (2..<6).compactMap { text[start + $0].hexValue }
            guard digits.count == 4 else { return nil }
            return digits.reduce(0) { $0 << 4 | $1 }
        }
        switch Unicode.Scalar(text[offset + 1]) {
        case "\"", "\\", "/": return (UInt32(text[offset + 1]), 2)
        case "n": return (0x0A, 2)
        case "r": return (0x0D, 2)
        case "t": return (0x09, 2)
        case "b": return (0x08, 2)
        case "f": return (0x0C, 2)
        default:
            if let first = unit(at: offset) {
                if Unicode.Scalar(first) != nil {
                    return (first, 6)
                }
                if let second = unit(at: offset + 6), let pair = Unicode.Scalar(utf16: [UInt16(first), UInt16(second)])
                {
                    return (pair.value, 12)
                }
            }
            throw SyntaxError(
                "this is not a valid JSON escape; write a backslash itself as \\\\", at: text.position(at: offset))
        }
    }

    private mutating func skipComment() -> Bool {
        let end: Int
        if text[index + 1] == .slash {
            end = text.lineEnd(at: index)
        } else if text[index + 1] == .star, let close = text.find("*/", from: index + 2) {
            end = close + 2
        } else {
            return false
        }
        for offset in index..<end where text[offset] == .newline {
            line += 1
            lineStart = offset + 1
        }
        index = end
        return true
    }

    private func unexpected(_ expectation: String) -> SyntaxError {
        if let marker = SyntaxError.conflictMarker(in: text, at: index) {
            return marker
        }
        let found = SyntaxError.describeCharacter(in: text, at: index)
        let advice =
            if index >= text.count {
                "the file is cut short, so restore it"
            } else if text[index] == .slash {
                "this file cannot hold comments"
            } else {
                "mend the JSON here"
            }
        return SyntaxError("expected \(expectation) but found \(found); \(advice)", at: position)
    }
}
