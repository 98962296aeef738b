import L10nModel

/// The lexer's place and output, and the commonest tokens. It holds no references, so that a local copy
/// can live in registers.
struct LexerCursor {
    let bytes: ByteView
    var tokens: TokenBuffer
    var index: Int = 0
    var line: Int32 = 1
    /// The innermost open group or string.
    var parent: Int32 = -1
    var depth: Int = 0
    /// The marks of the next token.
    var marks: Token.Marks = .startsLine

    @inline(__always)
    mutating func emit(_ kind: Token.Kind, until end: Int, keyword: Keyword = .none, hash: UInt32 = 0) {
        tokens.append(
            Token(
                kind: kind, keyword: keyword, marks: marks, start: Int32(truncatingIfNeeded: index),
                end: Int32(truncatingIfNeeded: end),
                line: line, partner: Int32(truncatingIfNeeded: tokens.count), parent: parent, hash: hash))
        marks = []
        index = end
    }

    @inline(__always)
    mutating func open(_ kind: Token.Kind, length: Int) {
        emit(kind, until: index &+ length)
        parent = Int32(truncatingIfNeeded: tokens.count &- 1)
        depth &+= 1
    }

    /// Takes the closing bracket of the innermost group.
    @inline(__always)
    mutating func close() {
        emit(.close, until: index &+ 1)
        tokens.setPartner(of: tokens.count &- 1, to: Int(parent))
        leaveParent()
    }

    /// Ends the innermost group or string at the last token.
    @inline(__always)
    mutating func leaveParent() {
        tokens.setPartner(of: Int(parent), to: tokens.count &- 1)
        parent = tokens[Int(parent)].parent
        depth &-= 1
    }

    /// Reads eight bytes at a time, and hashes them as `ByteString.quickHash` does.
    @inline(__always)
    mutating func lexName(_ kind: Token.Kind, from start: Int, keywords: KeywordTable) {
        var end: Int = start
        var hash: QuickHash = QuickHash()
        var length: Int
        repeat {
            let word: UInt64 = bytes.word(at: end)
            length = word.bytesOutsideNames.firstMarkedByte
            if word.nonASCIIBytes != 0 { length = Self.lengthBeforeNoBreakSpace(in: bytes, at: end, limit: length) }
            hash.mix(word.prefix(bytes: length))
            end &+= length
        } while length == 8
        guard end > index else { return index &+= 2 }
        let first: UInt8 = bytes[start]
        var keyword: Keyword = keywords.keyword(hash: hash.narrow, length: end &- start, firstByte: first)
        // After a dot or before a colon, a keyword is a member or a label.
        if keyword != .none, keyword != .initializer,
            tokens.last.kind == .dot || (bytes[end] == .colon && keyword != .selfType && keyword != .selfValue)
        {
            keyword = .none
        }
        if first.isUppercase, kind == .name { marks.insert(.capitalized) }
        emit(kind, until: end, keyword: keyword, hash: hash.narrow)
    }

    /// A no-break space separates names, as a space does.
    @inline(never)
    private static func lengthBeforeNoBreakSpace(in bytes: ByteView, at start: Int, limit: Int) -> Int {
        (0..<limit).first { bytes[start + $0] == 0xC2 && bytes[start + $0 + 1] == 0xA0 } ?? limit
    }
}

extension UInt64 {
    /// Marks each byte that cannot be part of a name, exactly.
    @inline(__always)
    fileprivate var bytesOutsideNames: UInt64 {
        let ones: UInt64 = 0x0101_0101_0101_0101
        let low: UInt64 = self & (ones &* 0x7F)
        func within(_ value: UInt64, _ first: UInt64, _ last: UInt64) -> UInt64 {
            (value &+ ones &* (0x80 &- first)) & ~(value &+ ones &* (0x7F &- last))
        }
        let inside: UInt64 =
            within(low | (ones &* 0x20), 0x61, 0x7A) | within(low, 0x30, 0x39) | within(low, 0x5F, 0x5F)
            | within(low, 0x24, 0x24) | self
        return ~inside & (ones &* 0x80)
    }
}
