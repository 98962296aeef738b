/// Where statements, operands and directives begin and end.
extension TokenList {
    /// No real chain is this long; the bound keeps a generated one from taking quadratic time.
    private static let chainLimit: Int = 64
    private static let statementLimit: Int = 200

    /// The index past the statement that goes on at `start`.
    func statementEnd(from start: Int) -> Int {
        var index = after(start)
        while index < count, self[index].kind != .close, self[index].kind != .semicolon {
            if !self[index].startsLine || continuesLine(index) {
                index = after(index)
            } else if let end = memberConditionEnd(at: index) {
                index = end
            } else {
                break
            }
        }
        return min(index, count)
    }

    func startsStatement(_ index: Int) -> Bool {
        let before = self[index - 1].kind
        return before == .none || before == .openBrace || before == .semicolon
            || self[index].marks.contains(.followsDirective) || (self[index].startsLine && !continuesLine(index))
            || (before == .colon && self[Int(self[index].parent)].kind == .openBrace)
            || (self[index - 1].keyword == .in && self[Int(self[index].parent)].kind == .openBrace)
    }

    /// The first token of the statement that `index` stands directly in. An `else if` starts one of its own.
    func statementStart(around index: Int) -> Int {
        var start = index
        for _ in 0..<Self.statementLimit {
            let isType = self[start - 1].kind == .colon && isAnnotation(colon: start - 1)
            if (startsStatement(start) && !isType) || self[start - 1].isOpener || self[start].keyword == .if {
                break
            }
            start = groupStart(endingAt: start - 1)
        }
        return start
    }

    /// Whether the brace is that of an `if`, a loop or the like, and not a closure's.
    func opensStatementBlock(_ brace: Int) -> Bool {
        let start = statementStart(around: brace)
        return [.if, .guard, .switch, .for, .while].contains(self[start].keyword) || spells(start, "do")
            || spells(start, "repeat")
            || [.else, .catch].contains(self[brace - 1].keyword)
    }

    /// The colon of `let name: Type`, which no statement follows.
    private func isAnnotation(colon: Int) -> Bool {
        [.let, .var].contains(self[colon - 2].keyword) && self[colon - 3].keyword != .case
    }

    private func continuesLine(_ index: Int) -> Bool {
        let token = self[index]
        let before = self[index - 1]
        switch token.kind {
        case .dot, .plus, .question, .coalesce, .colon, .equals, .arrow, .openBrace, .comma: return true
        case .otherOperator where text[Int(token.end)].isSpace: return true
        case .pound where before.kind == .colon: return false
        default: break
        }
        switch before.kind {
        case .dot, .plus, .question, .coalesce, .colon, .equals, .arrow, .comma: return true
        // The `>` that closes a generic type touches it; a binary operator does not.
        case .otherOperator: return text[Int(before.start) - 1].isSpace
        default:
            return before.keyword.expectsName || token.keyword.continuesStatement
                || (before.kind == .close && startsEffect(index))
        }
    }

    /// The `async` or `throws` of a signature.
    private func startsEffect(_ index: Int) -> Bool {
        spells(index, "throws") || spells(index, "rethrows")
            || (spells(index, "async") && self[index + 1].keyword != .let)
    }

    /// The index past an `#if` block that adds members to the expression before it.
    private func memberConditionEnd(at start: Int) -> Int? {
        guard self[start].kind == .pound, spells(start, "#if"), self[directiveEnd(from: start)].kind == .dot else {
            return nil
        }
        var depth = 0
        return first(in: start..<count) { index in
            if self[index].kind == .pound {
                depth += spells(index, "#if") ? 1 : spells(index, "#endif") ? -1 : 0
            }
            return depth == 0 || self[index].kind == .close
        }.map { self[$0].kind == .close ? $0 : $0 + 1 }
    }

    /// The index past the condition of an `#if` or `#elseif`.
    func directiveEnd(from start: Int) -> Int {
        first(in: start + 1..<max(start + 1, count)) { index in
            let isJoined = [index, index - 1].contains { spells($0, "&&") || spells($0, "||") }
            return self[index].kind == .pound || self[index].kind == .close || (self[index].startsLine && !isJoined)
        } ?? count
    }

    /// The index past the operand that starts at `start`, with its members, calls and subscripts.
    func operandEnd(from start: Int) -> Int {
        var index = self[start].kind == .dot ? start : after(start)
        while true {
            let token = self[index]
            if token.kind == .dot || token.kind == .postfix {
                index += token.kind == .dot ? 2 : 1
            } else if token.kind == .openParen || token.kind == .openBracket, !token.startsLine {
                index = after(index)
            } else {
                return min(index, count)
            }
        }
    }

    /// The first token of the operand that ends before `end`.
    func operandStart(before end: Int) -> Int {
        var start = groupStart(endingAt: end - 1)
        for _ in 0..<Self.chainLimit {
            let token = self[start]
            let isApplied =
                (token.kind == .openParen || token.kind == .openBracket) && self[start - 1].endsExpression
                && !token.startsLine
            let isTrailingClosure =
                token.kind == .openBrace && self[after(start)].kind == .dot && self[start - 1].endsExpression
                && !opensStatementBlock(start)
            if self[start - 1].kind == .dot {
                guard !isImplicitDot(start - 1) else { return start - 1 }
                start = groupStart(endingAt: start - 2)
            } else if token.kind == .postfix || isApplied || isTrailingClosure {
                start = groupStart(endingAt: start - 1)
            } else {
                break
            }
        }
        return max(0, start)
    }

    /// The `<` that the `>` at `index` closes, if that ends a short list of generic arguments.
    func genericStart(endingAt index: Int) -> Int? {
        guard self[index].kind == .otherOperator,
            text[Int(self[index].end) - 1] == .greaterThan,
            !text[Int(self[index].start) - 1].isSpace
        else { return nil }
        var depth = 0
        for place in (max(0, index - Self.chainLimit)...index).reversed() where self[place].kind == .otherOperator {
            for offset in self[place].range {
                depth += text[offset] == .greaterThan ? 1 : text[offset] == .lessThan ? -1 : 0
            }
            if depth == 0 {
                return self[place - 1].marks.contains(.capitalized) ? place : nil
            }
        }
        return nil
    }

    /// The colon of each parameter. The commas of a generic type part no parameters, having no colon after them.
    func parameterColons(in paren: Int) -> [Int] {
        var colons: [Int] = []
        var rest = inside(paren)
        while !rest.isEmpty {
            let end = first(.comma, in: rest) ?? rest.upperBound
            if let stop = first(
                in: rest.lowerBound..<end, where: { self[$0].kind == .colon || self[$0].kind == .equals }),
                self[stop].kind == .colon,
                stop > rest.lowerBound
            {
                colons.append(stop)
            }
            rest = min(end + 1, rest.upperBound)..<rest.upperBound
        }
        return colons
    }
}
