import L10nText

/// Expressions with operators. They are folded on a stack of our own, so a long sum does not deepen the call stack.
extension Parser {
    /// Where an expression stands, which decides where it ends.
    struct Surroundings: OptionSet {
        let rawValue: UInt8

        /// A brace after it opens the body of a statement, and no trailing closure.
        static var beforeBody: Surroundings { Surroundings(rawValue: 1) }
        /// An `=` after it gives the value to match.
        static var pattern: Surroundings { Surroundings(rawValue: 2) }
    }

    /// An operator that waits for its right side.
    private struct OpenOperator {
        let left: Node
        let token: Int
        let precedence: Precedence
        /// The first arm of a ternary.
        var middle: Node?
    }

    mutating func parseExpression(_ surroundings: Surroundings = []) -> Node? {
        nested { $0.parseSequence(surroundings) }
    }

    private mutating func parseSequence(_ surroundings: Surroundings) -> Node? {
        guard var operand = parseOperand(surroundings) else { return nil }
        var open: [OpenOperator] = []
        while let precedence = precedenceOfInfixOperator(surroundings) {
            while let last = open.last, last.precedence.binds(before: precedence) {
                operand = apply(open.removeLast(), to: operand)
            }
            if precedence == .casting {
                operand = parseCast(of: operand)
                continue
            }
            if precedence == .arrow {
                skipEffects()
            }
            var waiting = OpenOperator(left: operand, token: index, precedence: precedence)
            advance()
            if precedence == .ternary {
                waiting.middle = parseExpression()
                take(.colon)
            }
            open.append(waiting)
            operand = parseOperand(surroundings) ?? missingOperand()
        }
        while let last = open.popLast() {
            operand = apply(last, to: operand)
        }
        return operand
    }

    private mutating func missingOperand() -> Node {
        let node = begin(.unknown)
        return finish(node)
    }

    private mutating func apply(_ open: OpenOperator, to right: Node) -> Node {
        let isTernary = open.precedence == .ternary
        let node = wrap(open.left, in: isTernary ? .ternary : .binary, as: isTernary ? .condition : .left)
        self[node].name = Int32(open.token)
        attach(open.middle, to: node, as: .left)
        attach(right, to: node, as: .right)
        self[node].end = self[right].end
        return node
    }

    private mutating func precedenceOfInfixOperator(_ surroundings: Surroundings) -> Precedence? {
        switch current.kind {
        case .question: return .ternary
        case .equals: return surroundings.contains(.pattern) ? nil : .assignment
        case .arrow: return .arrow
        case .plus, .coalesce, .otherOperator:
            let isInfix = isBoundOnLeft == isBoundOnRight && !isInsideOperator
            return isInfix ? Precedence(ofOperator: operatorText) : nil
        case .name:
            if isAt(keyword: .as) || isAt(keyword: .is) {
                return .casting
            }
            return continuesLine && isAt(anyOf: ["async", "throws"]) && isAtArrowAfterEffects ? .arrow : nil
        default: return nil
        }
    }

    private mutating func parseCast(of value: Node) -> Node {
        let cast = wrap(value, in: isAt(keyword: .is) ? .typeCheck : .cast, as: .value)
        advance()
        if isAt(.postfix) {
            if isAt(operator: "?") {
                self[cast].traits.insert(.mayFail)
            }
            advance()
        }
        attach(parseType(), to: cast, as: .type)
        return finish(cast)
    }

    /// Spaces tell an infix operator from a prefix or a postfix one.
    var isBoundOnLeft: Bool {
        let start = Int(current.start)
        let byte = tokens.text[start - 1]
        let endsComment = byte == .slash && tokens.text[start - 2] == .star
        return start > 0 && !byte.isSpace && !endsComment && !"([{,;:".utf8.contains(byte)
    }

    var isBoundOnRight: Bool {
        let end = Int(current.end)
        let byte = tokens.text[end]
        if byte == .dot {
            return !isBoundOnLeft
        }
        let startsComment = byte == .slash && [.slash, .star].contains(tokens.text[end + 1])
        return end < tokens.text.count && !byte.isSpace && !startsComment && !")]},;:".utf8.contains(byte)
    }

    /// A value with its prefixes and suffixes.
    private mutating func parseOperand(_ surroundings: Surroundings) -> Node? {
        switch current.kind {
        case .plus, .coalesce, .otherOperator, .postfix:
            guard isBoundOnRight else { return leaf(.operatorName) }
            return parsePrefixed(.prefix) { $0.parseOperand(surroundings) }
        case .backslash: return parsePrefixed(.keyPath) { $0.parsePostfixChain(surroundings) }
        case .name where isAt(keyword: .let) || isAt(keyword: .var):
            return parsePrefixed(.valueBinding) { $0.parseSequence(surroundings) }
        case .name where isAt(keyword: .try) || isAt(keyword: .await):
            return parsePrefixed(.effect) { $0.parseSequence(surroundings) }
        case .name where isAtContextualPrefix: return parsePrefixed(.effect) { $0.parseOperand(surroundings) }
        case .name where isAt(keyword: .is):
            let check = begin(.typeCheck)
            advance()
            attach(parseType(), to: check, as: .type)
            return finish(check)
        default: return parsePostfixChain(surroundings)
        }
    }

    /// A word such as `consume`, which is a name unless another name follows on its line.
    private var isAtContextualPrefix: Bool {
        guard next.kind == .name, !next.startsLine, !next.keyword.expectsExpression || next.keyword == .try else {
            return false
        }
        return isAt(anyOf: ["consume", "copy", "each", "repeat", "unsafe", "any", "some"])
    }

    private mutating func parsePrefixed(_ kind: SyntaxKind, value: (inout Parser) -> Node?) -> Node {
        let node = begin(kind)
        let isTry = isAt(keyword: .try)
        takeName(of: node)
        if isTry, isAt(.postfix) {
            if isAt(operator: "?") {
                self[node].traits.insert(.mayFail)
            }
            advance()
        }
        attach(nested(value), to: node, as: .value)
        return finish(node)
    }
}
