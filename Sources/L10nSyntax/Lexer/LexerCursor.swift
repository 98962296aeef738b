import L10nText

/// The lexer's place and output.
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

    mutating func emit(
        _ kind: Token.Kind, until end: Int, keyword: Keyword = .none, hash: UInt32 = 0, partner: Int32 = 0
    ) {
        let token = Token(
            kind: kind, keyword: keyword, marks: marks, start: Int32(truncatingIfNeeded: index),
            end: Int32(truncatingIfNeeded: end), line: line, partner: partner, hash: hash, parent: parent)
        tokens.append(token)
        marks = []
        index = end
    }

    mutating func open(_ kind: Token.Kind, length: Int) {
        emit(kind, until: index &+ length)
        parent = Int32(truncatingIfNeeded: tokens.count &- 1)
        depth &+= 1
    }

    /// Takes the closing bracket of the innermost group.
    mutating func close() {
        markUse()
        emit(.close, until: index &+ 1, partner: parent)
        leaveParent()
    }

    /// Ends the innermost group or string at the last token.
    mutating func leaveParent() {
        tokens.setPartner(of: Int(parent), to: tokens.count &- 1)
        parent = tokens[Int(parent)].parent
        depth &-= 1
    }

    /// Takes a name that is all ASCII letters, as most are, eight at a time; false for any other.
    /// It hashes as `ByteString.quickHash` does.
    @inline(__always)
    mutating func lexPlainName(startingWith first: UInt64, keywords: KeywordTable) -> Bool {
        var end = index
        var hash = QuickHash()
        var word = first
        var others = word.nonLetters
        while others == 0 {
            hash.mix(word)
            end &+= 8
            word = bytes.word(at: end)
            others = word.nonLetters
        }
        let lettersMask = (others ^ (others &- 1)) &>> 8
        hash.mix(word & lettersMask)
        end &+= others.firstMarkedByte
        let next = bytes[end]
        // Most names end at a byte below the digits, which spares the whole test.
        let endsName = next < 0x30 ? next != .dollar : !next.isNamePart
        guard endsName else { return false }
        if UInt8(truncatingIfNeeded: first).isUppercase {
            marks.insert(.capitalized)
        }
        emitName(.name, until: end, hash: hash, keywords: keywords)
        return true
    }

    /// Takes a dot, and marks the names around it.
    mutating func lexDot(before next: UInt8) {
        let precedesName =
            if next.isNamePart {
                !next.isDigit
            } else {
                next.isSpace || next == .backtick || next == .slash
            }
        var member: Token.Marks = [.member, .used]
        if !tokens.last.endsExpression {
            member.formUnion(.implicitMember)
        }
        if precedesName {
            tokens.mark(tokens.count &- 1, .startsChain)
        }
        emit(.dot, until: index &+ 1)
        if precedesName {
            marks = member
        }
    }

    /// Notes that the last token, if it is a name, is called, passed on or assigned to.
    func markUse(_ manner: Token.Marks = []) {
        let use: Token.Marks = tokens.last.marks.contains(.name) ? manner.union(.used) : []
        tokens.mark(tokens.count &- 1, use)
    }

    @inline(__always) mutating func emitName(
        _ kind: Token.Kind, until end: Int, hash: QuickHash, keywords: KeywordTable
    ) {
        var keyword = Keyword.none
        if kind == .name {
            keyword = keywords.keyword(for: hash)
            marks.insert(.name)
        }
        if keyword == .initializer {
            marks.insert(.initializer)
        } else if keyword != .none {
            // After a dot or before a colon, a keyword is a member or a label.
            let isLabel = bytes[end] == .colon && keyword != .selfType && keyword != .selfValue
            if marks.contains(.member) || isLabel {
                keyword = .none
            }
        }
        emit(kind, until: end, keyword: keyword, hash: hash.narrow)
    }
}

extension UInt64 {
    /// Marks each byte that is no ASCII letter, exactly.
    fileprivate var nonLetters: UInt64 {
        let ones: UInt64 = 0x0101_0101_0101_0101
        let low = self & (ones &* 0x7F)
        func within(_ value: UInt64, _ first: UInt64, _ last: UInt64) -> UInt64 {
            (value &+ ones &* (0x80 &- first)) & ~(value &+ ones &* (0x7F &- last))
        }
        let letters = within(low | (ones &* 0x20), 0x61, 0x7A)
        return (~letters | self) & (ones &* 0x80)
    }
}
