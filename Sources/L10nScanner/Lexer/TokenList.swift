import L10nModel
import L10nText

/// The tokens of a file, and ways to move among them. An index outside the list gives an empty token.
struct TokenList {
    /// One argument of a call, or one parameter of a declaration.
    struct Argument {
        /// The label's token.
        let label: Int?
        let value: Range<Int>
    }

    let text: ByteString
    let source: ByteView
    private let tokens: TokenBuffer
    private let lineStarts: [Int32]

    init(text: ByteString, bytes: ByteView, tokens: TokenBuffer, lineStarts: [Int32]) {
        self.text = text
        source = bytes
        self.tokens = tokens
        self.lineStarts = lineStarts
    }

    var count: Int { tokens.count }

    @inline(__always)
    subscript(index: Int) -> Token { tokens[index] }

    mutating func mark(_ index: Int, _ marks: Token.Marks) { tokens[index].marks.formUnion(marks) }

    /// The token after `index`, past the group or string that it opens.
    @inline(__always)
    func after(_ index: Int) -> Int { max(index, Int(self[index].partner)) &+ 1 }

    /// The next string, `#` word or name, from `start` on. Without `includingLocals` it passes over names that
    /// can only be variables or labels.
    @inline(__always)
    func nextOfInterest(from start: Int, before end: Int, includingLocals: Bool) -> Int {
        let buffer: TokenBuffer = tokens
        let limit: Int = min(end, buffer.count)
        var index: Int = max(0, start)
        while index < limit {
            let token: Token = buffer[index]
            if token.kind == .name {
                if includingLocals || token.keyword.mayDeclare || token.marks.contains(.capitalized)
                    || buffer[index &+ 1].kind.followsUse || buffer[index &- 1].kind == .dot
                {
                    break
                }
            } else if token.kind == .string || token.kind == .pound {
                break
            }
            index &+= 1
        }
        return index
    }

    /// The first token of the group or string that ends at `index`.
    func groupStart(endingAt index: Int) -> Int {
        guard self[index].kind == .close else { return index }
        let opener = Int(self[index].partner)
        return self[opener].kind == .openHole ? Int(self[opener].parent) : opener
    }

    func position(_ index: Int) -> Position {
        let token: Token = self[index]
        guard token.line > 0 else { return .start }
        return Position(line: Int(token.line), column: Int(token.start - lineStarts[Int(token.line) - 1]) + 1)
    }

    func bytes(_ range: Range<Int>) -> Range<Int> {
        let start = Int(self[range.lowerBound].start)
        let end: Int32 = max(self[range.upperBound - 1].end, self[groupStart(endingAt: range.upperBound - 1)].end)
        return start..<max(start, Int(end))
    }

    /// A name without its backticks.
    @inline(__always)
    func nameRange(_ index: Int) -> Range<Int> {
        let range: Range<Int> = self[index].range
        return source[range.lowerBound] == .backtick && range.count > 1
            ? range.lowerBound + 1..<range.upperBound - 1 : range
    }

    func name(_ index: Int) -> String { text.slice(nameRange(index)).string }

    @inline(__always)
    func spells(_ index: Int, _ word: StaticString) -> Bool { text.spells(word, in: nameRange(index)) }

    @inline(__always)
    func isCapitalized(_ index: Int) -> Bool { self[index].marks.contains(.capitalized) }

    func isPlainString(_ range: Range<Int>) -> Bool { range.count == 1 && self[range.lowerBound].kind == .string }

    /// Whether the range is one string literal, with or without interpolations.
    func isString(_ range: Range<Int>) -> Bool {
        self[range.lowerBound].kind == .string && after(range.lowerBound) == range.upperBound
    }

    /// Whether the dot at `index` starts an expression, as in `.title`.
    @inline(__always)
    func isImplicitDot(_ index: Int) -> Bool {
        self[index].kind == .dot && (!self[index &- 1].endsExpression || self[index].marks.contains(.followsDirective))
    }

    func isCall(_ name: Int) -> Bool {
        self[name + 1].kind == .openParen && !self[name + 1].marks.contains(.startsLine)
    }

    func isChain(at index: Int) -> Bool { self[index &+ 1].kind == .dot && self[index &+ 2].kind == .name }

    /// The index past `A.B.c`, which starts at `index`.
    func chainEnd(from index: Int) -> Int {
        var end: Int = index + 1
        while self[end].kind == .dot, self[end + 1].kind == .name { end += 2 }
        return end
    }

    /// The parts of `range` between its own tokens of a kind, groups being opaque.
    func split(_ range: Range<Int>, at separator: Token.Kind) -> [Range<Int>] {
        var parts: [Range<Int>] = []
        parts.reserveCapacity(4)
        var start: Int = range.lowerBound
        var index: Int = start
        while index < range.upperBound {
            if self[index].kind == separator {
                parts.append(start..<index)
                start = index + 1
            }
            index = after(index)
        }
        if start < range.upperBound { parts.append(start..<range.upperBound) }
        return parts
    }

    func first(_ kind: Token.Kind, in range: Range<Int>) -> Int? {
        var index: Int = range.lowerBound
        while index < range.upperBound, self[index].kind != kind { index = after(index) }
        return index < range.upperBound ? index : nil
    }

    func inside(_ opener: Int) -> Range<Int> { opener + 1..<max(opener + 1, Int(self[opener].partner)) }

    func arguments(_ opener: Int) -> [Argument] {
        split(inside(opener), at: .comma).map { part in
            let isLabelled: Bool =
                part.count > 2 && self[part.lowerBound].kind == .name && self[part.lowerBound + 1].kind == .colon
            return Argument(
                label: isLabelled ? part.lowerBound : nil,
                value: isLabelled ? part.lowerBound + 2..<part.upperBound : part)
        }
    }

    /// Empty for an argument without one.
    func label(of argument: Argument) -> String { argument.label.map(name) ?? "" }

    /// The index past the statement that goes on at `start`.
    func statementEnd(from start: Int) -> Int {
        var index: Int = after(start)
        while index < count, self[index].kind != .close, self[index].kind != .semicolon {
            if self[index].marks.contains(.startsLine), !continuesLine(index) { break }
            index = after(index)
        }
        return min(index, count)
    }

    private func continuesLine(_ index: Int) -> Bool {
        switch self[index].kind {
        case .dot, .plus, .question, .coalesce, .colon, .equals, .arrow, .openBrace, .comma: return true
        case .otherOperator: return source[Int(self[index].end)].isSpace
        default: break
        }
        switch self[index - 1].kind {
        case .dot, .plus, .question, .coalesce, .colon, .equals, .arrow, .comma: return true
        // The `>` that closes a generic type touches it; a binary operator does not.
        case .otherOperator: return source[Int(self[index - 1].start) - 1].isSpace
        default: return self[index].keyword == .else || self[index].keyword == .where
        }
    }

    /// The index past the operand that starts at `start`, with its members, calls and subscripts.
    func operandEnd(from start: Int) -> Int {
        var index: Int = self[start].kind == .dot ? start : after(start)
        while true {
            let token: Token = self[index]
            if token.kind == .dot || token.kind == .postfix {
                index += token.kind == .dot ? 2 : 1
            } else if token.kind == .openParen || token.kind == .openBracket, !token.marks.contains(.startsLine) {
                index = after(index)
            } else {
                return min(index, count)
            }
        }
    }

    /// The first token of the operand that ends before `end`.
    func operandStart(before end: Int) -> Int {
        var start: Int = groupStart(endingAt: end - 1)
        // No real chain is this long; the bound keeps a generated one from taking quadratic time.
        for _ in 0..<64 {
            let token: Token = self[start]
            if self[start - 1].kind == .dot {
                guard !isImplicitDot(start - 1) else { return start - 1 }
                start = groupStart(endingAt: start - 2)
            } else if token.kind == .postfix
                || ((token.kind == .openParen || token.kind == .openBracket) && self[start - 1].endsExpression
                    && !token.marks.contains(.startsLine))
            {
                start = groupStart(endingAt: start - 1)
            } else {
                break
            }
        }
        return max(0, start)
    }
}
