import L10nText

/// Splits Swift source into tokens, every `#if` branch included. It keeps no call stack, so nesting is safe.
struct SwiftLexer {
    /// A string whose interpolation is being read.
    struct OpenString {
        let token: Int
        let pounds: Int
        let isMultiline: Bool

        var quoteCount: Int { isMultiline ? 3 : 1 }
    }

    let text: ByteString
    var cursor: LexerCursor
    /// The offset of each line; line 1 is at index 0.
    var lineStarts: [Int32] = [0]
    var openStrings: [OpenString] = []
    /// The first fault. Lexing goes on after it, so that the rest of the file still gives evidence.
    private(set) var failure: SyntaxError?
    private(set) var comments: [Range<Int>] = []
    private let keywords: KeywordTable = .shared
    private let depthLimit: Int = Limits.swiftDepth

    private init(_ text: ByteString, bytes: ByteView) {
        self.text = text
        cursor = LexerCursor(bytes: bytes, tokens: TokenBuffer(capacity: text.count / 4))
        lineStarts.reserveCapacity(text.count / 32)
        comments.reserveCapacity(text.count / 256)
    }

    var bytes: ByteView { cursor.bytes }

    var tokens: TokenBuffer { cursor.tokens }

    var index: Int {
        get { cursor.index }
        set { cursor.index = newValue }
    }

    static func lex(_ text: ByteString) -> (tokens: TokenList, comments: [Range<Int>], failure: SyntaxError?) {
        ByteView.borrow(text) { bytes in
            var lexer = SwiftLexer(text, bytes: bytes)
            lexer.run()
            let tokens = TokenList(text: text, buffer: lexer.tokens, lineStarts: lexer.lineStarts)
            return (tokens, lexer.comments, lexer.failure)
        }
    }

    private mutating func run() {
        let hasUTF16Mark = bytes[0] == 0xFF || bytes[0] == 0xFE
        let hasWideCharacters = text.count > 1 && (bytes[0] == 0 || bytes[1] == 0)
        if hasUTF16Mark || hasWideCharacters {
            return fail("the file is not UTF-8, which Swift requires; save it as UTF-8", at: 0)
        }
        if text.hasPrefix("\u{FEFF}") {
            index = 3
        }
        if text.has("#!", at: index) {
            index = text.lineEnd(at: index)
        }
        lexTokens()
        if cursor.parent >= 0 {
            fail("this bracket is never closed; is the file cut short?", at: Int(tokens[Int(cursor.parent)].start))
        }
        while cursor.parent >= 0 {
            let parent = Int(cursor.parent)
            if tokens[parent].kind == .string {
                tokens[parent].end = Int32(text.count)
            }
            cursor.leaveParent()
        }
    }

    private mutating func lexTokens() {
        while index < bytes.count {
            var word = bytes.word(at: index)
            // Most gaps are one space or none.
            if UInt8(truncatingIfNeeded: word) == .space {
                index &+= 1
                word = bytes.word(at: index)
            }
            let byte = UInt8(truncatingIfNeeded: word)
            if byte.isLetter {
                if !cursor.lexPlainName(startingWith: word, keywords: keywords) {
                    lexName(.name, from: index)
                }
                continue
            }
            let next = UInt8(truncatingIfNeeded: word &>> 8)
            switch byte {
            case .space: index &+= word.leadingSpaces
            case .newline, .carriageReturn:
                passLineBreak()
                cursor.marks.insert(.startsLine)
                index &+= bytes.word(at: index).leadingSpaces
            case .openParen:
                cursor.markUse(.calledOrAssigned)
                open(.openParen, length: 1)
            case .openBrace: open(.openBrace, length: 1)
            case .openBracket: open(.openBracket, length: 1)
            case .closeParen: close(.openParen)
            case .closeBrace: close(.openBrace)
            case .closeBracket: close(.openBracket)
            case .comma:
                cursor.markUse()
                emit(.comma, until: index &+ 1)
            case .colon: emit(.colon, until: index &+ 1)
            case .dot:
                if next == .dot {
                    lexOperator()
                } else {
                    cursor.lexDot(before: next)
                }
            case .equals:
                if next == .space {
                    emitEquals()
                } else {
                    lexOperator()
                }
            case .semicolon: emit(.semicolon, until: index &+ 1)
            case .at: emit(.at, until: index &+ 1)
            case .backslash: emit(.backslash, until: index &+ 1)
            case .quote: beginString(pounds: 0)
            case .pound: lexPound()
            case .backtick: lexEscapedName()
            case .slash:
                if next == .slash {
                    skipLineComment()
                } else if next == .star {
                    skipBlockComment()
                } else {
                    lexOperator()
                }
            default:
                if byte.isDigit {
                    lexNumber()
                } else if Self.isOperatorByte(byte) {
                    lexOperator()
                } else if byte.isNamePart {
                    lexName(.name, from: index)
                } else {
                    index &+= 1
                }
            }
        }
    }

    mutating func open(_ kind: Token.Kind, length: Int) {
        cursor.open(kind, length: length)
        if cursor.depth > depthLimit {
            giveUpNesting()
        }
    }

    private mutating func giveUpNesting() {
        fail(
            "the code is nested more than \(Limits.swiftDepth) levels deep, which is the limit",
            at: Int(tokens.last.start))
        index = bytes.count
    }

    private mutating func close(_ opener: Token.Kind) {
        if tokens[Int(cursor.parent)].kind == opener {
            cursor.close()
        } else {
            closeHoleOrNothing()
        }
    }

    private mutating func closeHoleOrNothing() {
        let byte = bytes[index]
        guard byte == .closeParen, tokens[Int(cursor.parent)].kind == .openHole else {
            fail("this '\(Unicode.Scalar(byte))' closes nothing; mend the code, or exclude the file", at: index)
            return index += 1
        }
        cursor.close()
        if let string = openStrings.popLast() {
            continueString(string)
        }
    }

    @inline(__always)
    private static func isOperatorByte(_ byte: UInt8) -> Bool {
        switch byte {
        case .slash, .equals, .minus, .plus, .exclamation, .star, .percent, .lessThan, .greaterThan, .question: true
        case UInt8(ascii: "&"), UInt8(ascii: "|"), UInt8(ascii: "^"), UInt8(ascii: "~"): true
        default: false
        }
    }

    mutating func emit(_ kind: Token.Kind, until end: Int) {
        cursor.emit(kind, until: end)
    }

    private mutating func emitEquals() {
        cursor.markUse(.calledOrAssigned)
        emit(.equals, until: index &+ 1)
    }

    @inline(__always) mutating func passLineBreak() {
        let isCRLF = bytes[index] == .carriageReturn && bytes[index &+ 1] == .newline
        index &+= isCRLF ? 2 : 1
        cursor.line &+= 1
        lineStarts.append(Int32(truncatingIfNeeded: index))
    }

    mutating func fail(_ message: @autoclosure () -> String, at offset: Int) {
        if failure == nil {
            failure = SyntaxError(message(), at: text.position(at: offset))
        }
    }

    /// A no-break space separates names, as a space does.
    private mutating func lexName(_ kind: Token.Kind, from start: Int) {
        var end = start
        while bytes[end].isNamePart, bytes[end] != 0xC2 || bytes[end &+ 1] != 0xA0 {
            end &+= 1
        }
        guard end > index else { return index &+= 2 }
        if bytes[start].isUppercase, kind == .name {
            cursor.marks.insert(.capitalized)
        }
        cursor.emitName(kind, until: end, hash: text.quickHash(of: start..<end), keywords: keywords)
    }

    private mutating func lexEscapedName() {
        var end = index + 1
        while end < bytes.count, bytes[end] != .backtick, !bytes[end].isLineBreak {
            end += 1
        }
        guard bytes[end] == .backtick else { return index += 1 }
        if bytes[index + 1].isUppercase {
            cursor.marks.insert(.capitalized)
        }
        cursor.marks.insert(.name)
        cursor.emit(.name, until: end + 1, hash: text.quickHash(of: index + 1..<end).narrow)
    }

    private mutating func lexNumber() {
        var end = index
        while bytes[end].isNamePart || (bytes[end] == .dot && bytes[end &+ 1].isDigit) {
            end &+= 1
        }
        emit(.number, until: end)
    }

    private mutating func lexPound() {
        var end = index
        while bytes[end] == .pound {
            end += 1
        }
        if bytes[end] == .quote {
            return beginString(pounds: end - index)
        }
        if bytes[end] == .slash {
            return lexExtendedRegex(pounds: end - index)
        }
        lexName(.pound, from: end)
    }

    private mutating func lexOperator() {
        let first = bytes[index]
        let mayBePostfix = first == .question || (first == .exclamation && bytes[index &+ 1] != .equals)
        if mayBePostfix, tokens.count > 0 {
            let touchesLastToken = Int(tokens.last.end) == index || bytes[index - 1] == .quote
            if touchesLastToken, !tokens.last.isOpener {
                return emit(.postfix, until: index &+ 1)
            }
        }
        if first == .slash, lexBareRegex() {
            return
        }
        var end = index &+ 1
        while Self.isOperatorByte(bytes[end]) || (first == .dot && bytes[end] == .dot) {
            // A comment ends an operator, and so does a regex after `!`.
            if bytes[end] == .slash, bytes[end + 1] == .slash || bytes[end + 1] == .star || first == .exclamation {
                break
            }
            end &+= 1
        }
        if end &- index == 7,
            cursor.marks.contains(.startsLine),
            let marker = SyntaxError.conflictMarker(in: text, at: index)
        {
            failure = failure ?? marker
        }
        let length = end &- index
        guard length <= 2 else { return emit(.otherOperator, until: end) }
        let second = length == 2 ? bytes[index &+ 1] : 0
        switch (first, second) {
        case (.equals, 0): emitEquals()
        case (.plus, 0): emit(.plus, until: end)
        case (.question, 0): emit(.question, until: end)
        case (.question, .question): emit(.coalesce, until: end)
        case (.minus, .greaterThan): emit(.arrow, until: end)
        default: emit(.otherOperator, until: end)
        }
    }

    private mutating func skipLineComment() {
        var end = index
        while end < bytes.count {
            let word = bytes.word(at: end)
            let breaks = word.bytes(equalTo: .newline) | word.bytes(equalTo: .carriageReturn)
            end &+= breaks.firstMarkedByte
            if breaks != 0 {
                break
            }
        }
        comments.append(index..<min(end, text.count))
        index = end
    }

    private mutating func skipBlockComment() {
        let start = index
        var level = 0
        repeat {
            guard index < bytes.count else { return fail("this comment is never closed; add its '*/'", at: start) }
            let byte = bytes[index]
            if byte == .slash, bytes[index &+ 1] == .star {
                level &+= 1
                index &+= 2
            } else if byte == .star, bytes[index &+ 1] == .slash {
                level &-= 1
                index &+= 2
            } else if byte.isLineBreak {
                passLineBreak()
                cursor.marks.insert(.startsLine)
            } else {
                let word = bytes.word(at: index &+ 1)
                let stops = word.bytes(equalTo: .slash) | word.bytes(equalTo: .star) | word.bytes(below: 0x0E)
                index &+= 1 &+ stops.firstMarkedByte
            }
        } while level > 0
        comments.append(start..<index)
    }

}
