import L10nModel

/// Splits Swift source into tokens, every `#if` branch included. It keeps no call stack, so nesting is safe.
struct SwiftLexer {
    /// A string whose interpolation is being read.
    struct OpenString {
        let token: Int
        let pounds: Int
        let isMultiline: Bool
    }

    let text: ByteString
    /// The same bytes, for the loops that run for every token.
    let bytes: ByteView
    var index: Int = 0
    var tokens: TokenBuffer
    /// The offset of each line; line 1 is at index 0.
    var lineStarts: [Int32] = [0]
    var openStrings: [OpenString] = []
    /// The first fault. Lexing goes on after it, so that the rest of the file still gives evidence.
    private(set) var failure: SyntaxError?
    /// Comments that begin with `l10n:`, each with its line.
    private(set) var commands: [(text: ByteString, line: Int)] = []
    private(set) var parent: Int32 = -1
    private var depth: Int = 0
    private let depthLimit: Int = Limits.swiftDepth
    /// The marks of the next token.
    private var pendingMarks: Token.Marks = .startsLine
    private let keywords: KeywordTable = .shared

    private init(_ text: ByteString, bytes: ByteView) {
        self.text = text
        self.bytes = bytes
        tokens = TokenBuffer(capacity: text.count / 4)
        lineStarts.reserveCapacity(text.count / 24)
    }

    /// Lends the tokens of `text` to `body`, with the first fault and the `l10n:` comments.
    static func tokenize<Result>(
        _ text: ByteString,
        _ body: (TokenList, _ failure: SyntaxError?, _ commands: [(text: ByteString, line: Int)]) -> Result
    ) -> Result {
        ByteView.borrow(text) { bytes in
            var lexer: SwiftLexer = SwiftLexer(text, bytes: bytes)
            lexer.run()
            defer { lexer.tokens.deallocate() }
            return body(
                TokenList(text: text, bytes: bytes, tokens: lexer.tokens, lineStarts: lexer.lineStarts), lexer.failure,
                lexer.commands)
        }
    }

    private mutating func run() {
        if bytes[0] == 0xFF || bytes[0] == 0xFE || (text.count > 1 && (bytes[0] == 0 || bytes[1] == 0)) {
            return fail("the file is not UTF-8, which Swift requires; save it as UTF-8", at: 0)
        }
        if text.hasPrefix("\u{FEFF}") { index = 3 }
        if text.has("#!", at: index) { index = text.lineEnd(at: index) }
        while index < bytes.count { step() }
        guard parent >= 0 else { return }
        fail("this bracket is never closed; is the file cut short?", at: Int(tokens[Int(parent)].start))
        while parent >= 0 {
            tokens[Int(parent)].partner = Int32(tokens.count - 1)
            tokens[Int(parent)].end = tokens[Int(parent)].kind == .string ? Int32(text.count) : tokens[Int(parent)].end
            parent = tokens[Int(parent)].parent
        }
    }

    @inline(__always)
    private mutating func step() {
        let byte: UInt8 = bytes[index]
        if byte == .space {
            index &+= bytes.word(at: index).leadingSpaces
            return
        }
        if Self.isNameByte(byte) { return byte.isDigit ? lexNumber() : lexName(.name, from: index) }
        switch byte {
        case .newline, .carriageReturn:
            passLineBreak()
            pendingMarks = .startsLine
        case .openParen: open(.openParen, length: 1)
        case .openBracket: open(.openBracket, length: 1)
        case .openBrace: open(.openBrace, length: 1)
        case .closeParen, .closeBracket, .closeBrace: close(byte)
        case .comma: emit(.comma, until: index &+ 1)
        case .colon: emit(.colon, until: index &+ 1)
        case .semicolon: emit(.semicolon, until: index &+ 1)
        case .at: emit(.at, until: index &+ 1)
        case .backslash: emit(.backslash, until: index &+ 1)
        case .quote: beginString(pounds: 0)
        case .pound: lexPound()
        case .backtick: lexEscapedName()
        case .dot where bytes[index &+ 1] != .dot: emit(.dot, until: index &+ 1)
        case .slash where bytes[index &+ 1] == .slash: skipLineComment()
        case .slash where bytes[index &+ 1] == .star: skipBlockComment()
        default:
            if byte == .dot || Self.isOperatorByte(byte) { lexOperator() } else { index &+= 1 }
        }
    }

    @inline(__always)
    static func isNameByte(_ byte: UInt8) -> Bool {
        byte.isAlphanumeric || byte == .underscore || byte == .dollar || byte >= 0x80
    }

    private static func isOperatorByte(_ byte: UInt8) -> Bool {
        switch Unicode.Scalar(byte) {
        case "/", "=", "-", "+", "!", "*", "%", "<", ">", "&", "|", "^", "~", "?": true
        default: false
        }
    }

    @inline(__always)
    mutating func emit(_ kind: Token.Kind, until end: Int, keyword: Keyword = .none, hash: UInt32 = 0) {
        tokens.append(
            Token(
                kind: kind, keyword: keyword, marks: pendingMarks,
                start: Int32(truncatingIfNeeded: index),
                end: Int32(truncatingIfNeeded: end), line: Int32(truncatingIfNeeded: lineStarts.count),
                partner: Int32(truncatingIfNeeded: tokens.count), parent: parent, hash: hash))
        pendingMarks = []
        index = end
    }

    @inline(__always)
    mutating func open(_ kind: Token.Kind, length: Int) {
        emit(kind, until: index &+ length)
        parent = Int32(truncatingIfNeeded: tokens.count &- 1)
        depth &+= 1
        if depth > depthLimit { refuseDepth(at: index - length) }
    }

    @inline(never)
    private mutating func refuseDepth(at offset: Int) {
        fail("the code is nested more than \(Limits.swiftDepth) levels deep, which is the limit", at: offset)
        index = text.count
    }

    /// Ends the innermost group or string at the last token.
    mutating func leaveParent() {
        guard parent >= 0 else { return }
        tokens.setPartner(of: Int(parent), to: tokens.count &- 1)
        parent = tokens[Int(parent)].parent
        depth &-= 1
    }

    private mutating func close(_ byte: UInt8) {
        let opener: Int32 = parent
        let kind: Token.Kind = opener >= 0 ? tokens[Int(opener)].kind : .none
        let expected: UInt8 = kind == .openBrace ? .closeBrace : kind == .openBracket ? .closeBracket : .closeParen
        guard opener >= 0, byte == expected else {
            fail("this '\(Unicode.Scalar(byte))' closes nothing; mend the code, or exclude the file", at: index)
            index += 1
            return
        }
        emit(.close, until: index &+ 1)
        tokens.setPartner(of: tokens.count &- 1, to: Int(opener))
        leaveParent()
        if kind == .openHole, let string = openStrings.popLast() { continueString(string) }
    }

    @inline(__always)
    mutating func passLineBreak() {
        index &+= bytes[index] == .carriageReturn && bytes[index &+ 1] == .newline ? 2 : 1
        lineStarts.append(Int32(truncatingIfNeeded: index))
    }

    mutating func fail(_ message: String, at offset: Int) {
        if failure == nil { failure = SyntaxError(message, at: text.position(at: offset)) }
    }

    /// Reads eight bytes at a time, and hashes them as `ByteString.quickHash` does.
    @inline(__always)
    private mutating func lexName(_ kind: Token.Kind, from start: Int) {
        var end: Int = start
        var hash: QuickHash = QuickHash()
        var length: Int
        repeat {
            let word: UInt64 = bytes.word(at: end)
            length = word.bytesOutsideNames.firstMarkedByte
            if word.prefix(bytes: length).nonASCIIBytes != 0 {
                length = lengthBeforeNoBreakSpace(at: end, limit: length)
            }
            hash.mix(word.prefix(bytes: length))
            end &+= length
        } while length == 8
        guard end > index else { return index += 2 }
        let first: UInt8 = bytes[start]
        var keyword: Keyword = keywords.keyword(hash: hash.narrow, length: end &- start, firstByte: first)
        // After a dot or before a colon, a keyword is a member or a label.
        if keyword != .none, keyword != .initializer,
            tokens.last.kind == .dot || (bytes[end] == .colon && keyword != .selfType && keyword != .selfValue)
        {
            keyword = .none
        }
        if first.isUppercase, kind == .name { pendingMarks.insert(.capitalized) }
        emit(kind, until: end, keyword: keyword, hash: hash.narrow)
    }

    /// A no-break space separates names, as a space does.
    @inline(never)
    private func lengthBeforeNoBreakSpace(at start: Int, limit: Int) -> Int {
        (0..<limit).first { bytes[start + $0] == 0xC2 && bytes[start + $0 + 1] == 0xA0 } ?? limit
    }

    private mutating func lexEscapedName() {
        var end: Int = index + 1
        while end < bytes.count, bytes[end] != .backtick, !bytes[end].isLineBreak { end += 1 }
        guard bytes[end] == .backtick else { return index += 1 }
        if bytes[index + 1].isUppercase { pendingMarks.insert(.capitalized) }
        emit(.name, until: end + 1, hash: text.slice(index + 1..<end).quickHash.narrow)
    }

    private mutating func lexNumber() {
        var end: Int = index
        while Self.isNameByte(bytes[end]) || (bytes[end] == .dot && bytes[end &+ 1].isDigit) { end &+= 1 }
        emit(.number, until: end)
    }

    private mutating func lexPound() {
        var end: Int = index
        while bytes[end] == .pound { end += 1 }
        if bytes[end] == .quote { return beginString(pounds: end - index) }
        if bytes[end] == .slash { return lexExtendedRegex(pounds: end - index) }
        lexName(.pound, from: end)
    }

    private mutating func lexOperator() {
        let first: UInt8 = bytes[index]
        if first == .question || (first == .exclamation && bytes[index + 1] != .equals), tokens.count > 0,
            Int(tokens.last.end) == index || bytes[index - 1] == .quote, !tokens.last.isOpener
        {
            return emit(.postfix, until: index + 1)
        }
        if first == .slash, lexBareRegex() { return }
        var end: Int = index + 1
        while Self.isOperatorByte(bytes[end]) || (first == .dot && bytes[end] == .dot) {
            // A comment ends an operator, and so does a regex after `!`.
            if bytes[end] == .slash, bytes[end + 1] == .slash || bytes[end + 1] == .star || first == .exclamation {
                break
            }
            end += 1
        }
        if end - index == 7, pendingMarks.contains(.startsLine),
            let marker = SyntaxError.conflictMarker(in: text, at: index)
        {
            failure = failure ?? marker
        }
        let second: UInt8 = end - index == 2 ? bytes[index + 1] : end - index == 1 ? 0 : 1
        switch (first, second) {
        case (.equals, 0): emit(.equals, until: end)
        case (.plus, 0): emit(.plus, until: end)
        case (.question, 0): emit(.question, until: end)
        case (.question, .question): emit(.coalesce, until: end)
        case (.minus, .greaterThan): emit(.arrow, until: end)
        default: emit(.otherOperator, until: end)
        }
    }

    private mutating func skipLineComment() {
        var end: Int = index
        while end < bytes.count {
            let word: UInt64 = bytes.word(at: end)
            let breaks: UInt64 = word.bytes(equalTo: .newline) | word.bytes(equalTo: .carriageReturn)
            end &+= breaks.firstMarkedByte
            if breaks != 0 { break }
        }
        noteCommand(in: index + 2..<min(end, text.count))
        index = end
    }

    private mutating func skipBlockComment() {
        let start: Int = index
        var level: Int = 0
        repeat {
            guard index < bytes.count else { return fail("this comment is never closed; add its '*/'", at: start) }
            let byte: UInt8 = bytes[index]
            if byte == .slash, bytes[index &+ 1] == .star {
                (level, index) = (level &+ 1, index &+ 2)
            } else if byte == .star, bytes[index &+ 1] == .slash {
                (level, index) = (level &- 1, index &+ 2)
            } else if byte.isLineBreak {
                passLineBreak()
                pendingMarks = .startsLine
            } else {
                index &+= 1
            }
        } while level > 0
        noteCommand(in: start + 2..<index - 2)
    }

    private mutating func noteCommand(in range: Range<Int>) {
        var start: Int = range.lowerBound
        while bytes[start].isBlank { start &+= 1 }
        guard text.spells("l10n:", in: start..<start &+ 5), start + 5 <= range.upperBound else { return }
        commands.append((text.slice(start + 5..<range.upperBound), lineStarts.count))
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
