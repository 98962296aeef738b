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
    var index: Int = 0
    var tokens: [Token] = []
    /// The offset of each line; line 1 is at index 0.
    var lineStarts: [Int32] = [0]
    var openStrings: [OpenString] = []
    /// The first fault. Lexing goes on after it, so that the rest of the file still gives evidence.
    private(set) var failure: SyntaxError?
    /// Comments that begin with `l10n:`, each with its line.
    private(set) var commands: [(text: ByteString, line: Int)] = []
    private(set) var parent: Int32 = -1
    private var depth: Int = 0
    private var isAtLineStart: Bool = true
    private let keywords: KeywordTable = .shared

    init(_ text: ByteString) {
        self.text = text
        tokens.reserveCapacity(text.count / 4)
        lineStarts.reserveCapacity(text.count / 24)
    }

    mutating func run() {
        if text[0] == 0xFF || text[0] == 0xFE || (text.count > 1 && (text[0] == 0 || text[1] == 0)) {
            return fail("the file is not UTF-8, which Swift requires; save it as UTF-8", at: 0)
        }
        if text.hasPrefix("\u{FEFF}") { index = 3 }
        if text.has("#!", at: index) { index = text.lineEnd(at: index) }
        while index < text.count { step() }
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
        let byte: UInt8 = text[index]
        if byte == .space {
            index &+= text.word(at: index).leadingSpaces
            return
        }
        if Self.isNameByte(byte) { return byte.isDigit ? lexNumber() : lexName(.name, from: index) }
        switch byte {
        case .newline, .carriageReturn:
            passLineBreak()
            isAtLineStart = true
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
        case .dot where text[index &+ 1] != .dot: emit(.dot, until: index &+ 1)
        case .slash where text[index &+ 1] == .slash: skipLineComment()
        case .slash where text[index &+ 1] == .star: skipBlockComment()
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
                kind: kind, keyword: keyword, marks: isAtLineStart ? .startsLine : [],
                start: Int32(truncatingIfNeeded: index),
                end: Int32(truncatingIfNeeded: end), line: Int32(truncatingIfNeeded: lineStarts.count),
                partner: Int32(truncatingIfNeeded: tokens.count), parent: parent, hash: hash))
        isAtLineStart = false
        index = end
    }

    mutating func open(_ kind: Token.Kind, length: Int) {
        emit(kind, until: index &+ length)
        parent = Int32(truncatingIfNeeded: tokens.count &- 1)
        depth &+= 1
        guard depth > Limits.swiftDepth else { return }
        fail("the code is nested more than \(Limits.swiftDepth) levels deep, which is the limit", at: index - length)
        index = text.count
    }

    /// Ends the innermost group or string at the last token.
    mutating func leaveParent() {
        guard parent >= 0 else { return }
        tokens[Int(parent)].partner = Int32(truncatingIfNeeded: tokens.count &- 1)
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
        tokens[tokens.count &- 1].partner = opener
        leaveParent()
        if kind == .openHole, let string = openStrings.popLast() { continueString(string) }
    }

    @inline(__always)
    mutating func passLineBreak() {
        index &+= text[index] == .carriageReturn && text[index &+ 1] == .newline ? 2 : 1
        lineStarts.append(Int32(truncatingIfNeeded: index))
    }

    mutating func fail(_ message: String, at offset: Int) {
        if failure == nil { failure = SyntaxError(message, at: text.position(at: offset)) }
    }

    @inline(__always)
    private mutating func lexName(_ kind: Token.Kind, from start: Int) {
        var end: Int = start
        var hash: UInt32 = NameHash.seed
        while true {
            let byte: UInt8 = text[end]
            guard Self.isNameByte(byte) else { break }
            // A no-break space separates names, as a space does.
            if byte == 0xC2, text[end &+ 1] == 0xA0 { break }
            hash = NameHash.mix(hash, byte)
            end &+= 1
        }
        guard end > index else { return index += 2 }
        var keyword: Keyword = keywords.keyword(hash: hash, length: end &- start, firstByte: text[start])
        if keyword != .none, keyword != .initializer,
            tokens.last?.kind == .dot || (text[end] == .colon && keyword != .selfType && keyword != .selfValue)
        {
            keyword = .none
        }
        emit(kind, until: end, keyword: keyword, hash: hash)
    }

    private mutating func lexEscapedName() {
        var end: Int = index + 1
        while end < text.count, text[end] != .backtick, !text[end].isLineBreak { end += 1 }
        guard text[end] == .backtick else { return index += 1 }
        emit(.name, until: end + 1, hash: text.slice(index + 1..<end).reduce(NameHash.seed, NameHash.mix))
    }

    private mutating func lexNumber() {
        var end: Int = index
        while Self.isNameByte(text[end]) || (text[end] == .dot && text[end &+ 1].isDigit) { end &+= 1 }
        emit(.number, until: end)
    }

    private mutating func lexPound() {
        var end: Int = index
        while text[end] == .pound { end += 1 }
        if text[end] == .quote { return beginString(pounds: end - index) }
        if text[end] == .slash { return lexExtendedRegex(pounds: end - index) }
        lexName(.pound, from: end)
    }

    private mutating func lexOperator() {
        let first: UInt8 = text[index]
        let touchesExpression: Bool =
            tokens.last.map { Int($0.end) == index || (Int($0.end) < index && text[index - 1] == .quote) } ?? false
        if touchesExpression, first == .question || (first == .exclamation && text[index + 1] != .equals),
            tokens.last?.isOpener == false
        {
            return emit(.postfix, until: index + 1)
        }
        if first == .slash, lexBareRegex() { return }
        var end: Int = index + 1
        while Self.isOperatorByte(text[end]) || (first == .dot && text[end] == .dot) {
            // A comment ends an operator, and so does a regex after `!`.
            if text[end] == .slash, text[end + 1] == .slash || text[end + 1] == .star || first == .exclamation { break }
            end += 1
        }
        if end - index == 7, isAtLineStart, let marker = SyntaxError.conflictMarker(in: text, at: index) {
            failure = failure ?? marker
        }
        let second: UInt8 = end - index == 2 ? text[index + 1] : end - index == 1 ? 0 : 1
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
        while end < text.count {
            let word: UInt64 = text.word(at: end)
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
            guard index < text.count else { return fail("this comment is never closed; add its '*/'", at: start) }
            let byte: UInt8 = text[index]
            if byte == .slash, text[index &+ 1] == .star {
                (level, index) = (level &+ 1, index &+ 2)
            } else if byte == .star, text[index &+ 1] == .slash {
                (level, index) = (level &- 1, index &+ 2)
            } else if byte.isLineBreak {
                passLineBreak()
                isAtLineStart = true
            } else {
                index &+= 1
            }
        } while level > 0
        noteCommand(in: start + 2..<index - 2)
    }

    private mutating func noteCommand(in range: Range<Int>) {
        var start: Int = range.lowerBound
        while text[start].isBlank { start &+= 1 }
        guard text.spells("l10n:", in: start..<start &+ 5), start + 5 <= range.upperBound else { return }
        commands.append((text.slice(start + 5..<range.upperBound), lineStarts.count))
    }
}
