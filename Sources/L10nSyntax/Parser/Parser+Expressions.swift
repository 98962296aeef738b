import L10nText

/// Literals and names, and the members, calls and closures that follow them.
extension Parser {
    mutating func parsePostfixChain(_ surroundings: Surroundings) -> Node? {
        guard var value = parsePrimary() else { return nil }
        // The members in the branches of an `#if` are read as one chain.
        var openConditions = 0
        while true {
            if let directive = directive(at: index) {
                let continuesChain =
                    openConditions > 0 || (directive == .opening && token(at: firstAfterDirectives).kind == .dot)
                guard continuesChain else { return value }
                openConditions += directive.step
                skipDirective()
            } else if let outer = parseSuffix(of: value, surroundings) {
                value = outer
            } else {
                return value
            }
        }
    }

    private mutating func parsePrimary() -> Node? {
        switch current.kind {
        case .string: string()
        case .number: parseNumber()
        case .regex: leaf(.regex)
        case .openParen: group(.tuple)
        case .openBracket: group(.collection)
        case .openBrace: group(.closure)
        case .dot: parseMember(begin(.member))
        case .at: parseType()
        case .pound where directive(at: index) == nil: parseName(.macro)
        case .name: parseWord()
        default: nil
        }
    }

    private mutating func parseWord() -> Node? {
        switch current.keyword {
        case .if: return parseIf()
        case .switch: return parseSwitch()
        case .true, .false: return leaf(.boolean)
        case .nil: return leaf(.nilLiteral)
        case .yield: return parseName(.name)
        case .none:
            // The lexer takes a keyword before a colon for a label, but here it ends an arm or a case.
            guard next.kind == .colon else { return parseName(.name) }
            if isAt(word: "nil") {
                return leaf(.nilLiteral)
            }
            return isAt(anyOf: ["true", "false"]) ? leaf(.boolean) : parseName(.name)
        case let keyword:
            let isValue = keyword.canBeName || [.selfValue, .selfType, .initializer].contains(keyword)
            return isValue || keyword.isContextualModifier ? parseName(.name) : nil
        }
    }

    private mutating func parseNumber() -> Node {
        let text = tokens.text.slice(current.range)
        let isHexadecimal = text.hasPrefix("0x")
        let exponents = Array((isHexadecimal ? "pP" : "eE").utf8)
        let number = leaf(text.contains { $0 == .dot || exponents.contains($0) } ? .float : .integer)
        // The lexer ends a number at the sign of its exponent.
        if text.last.map(exponents.contains) == true, touchesPrevious, next.kind == .number {
            advance()
            advance()
        }
        return finish(number)
    }

    private mutating func parseName(_ kind: SyntaxKind) -> Node {
        let node = begin(kind)
        takeName(of: node)
        readGenericArgumentsIfAny(of: node)
        return finish(node)
    }

    private mutating func parseMember(_ member: Node) -> Node {
        advance()
        if isAt(.name) || isAt(.number) {
            takeName(of: member)
            readGenericArgumentsIfAny(of: member)
        }
        return finish(member)
    }

    /// Swift tells `a<b, c>(d)` from two comparisons by what follows the closing bracket.
    private mutating func readGenericArgumentsIfAny(of owner: Node) {
        guard isAt(.otherOperator), touchesPrevious, isAt(operator: "<") else { return }
        let areGenericArguments = canParse { parser in
            let scratch = parser.begin(.unknown)
            return parser.readGenericArguments(of: scratch) && parser.mayFollowGenericArguments
        }
        if areGenericArguments {
            readGenericArguments(of: owner)
        }
    }

    private var mayFollowGenericArguments: Bool {
        guard continuesLine else { return true }
        switch current.kind {
        case .openParen, .openBrace, .dot, .comma, .colon, .semicolon, .postfix: return true
        default: return ["?", "!", "==", "!=", "&"].contains(operatorText)
        }
    }

    private mutating func parseSuffix(of value: Node, _ surroundings: Surroundings) -> Node? {
        switch current.kind {
        case .dot: return parseMember(wrap(value, in: .member, as: .base))
        case .openParen where continuesLine:
            return isAtArgumentLabels ? skipArgumentLabels(of: value) : parseCall(.call, of: value, surroundings)
        case .openBracket where continuesLine: return parseCall(.subscriptCall, of: value, surroundings)
        case .openBrace where takesTrailingClosure(value, surroundings):
            return parseCall(.call, of: value, surroundings)
        case .postfix: return parsePostfix(isAt(operator: "?") ? .optionalChain : .forceUnwrap, of: value)
        case .otherOperator where isInsideOperator:
            return isAt(operator: "?") ? parsePostfix(.optionalChain, of: value) : nil
        case .plus, .otherOperator: return isBoundOnLeft && !isBoundOnRight ? parsePostfix(.postfix, of: value) : nil
        default: return nil
        }
    }

    private mutating func parsePostfix(_ kind: SyntaxKind, of value: Node) -> Node {
        let node = wrap(value, in: kind, as: .value)
        takeName(of: node)
        return finish(node)
    }

    /// The `(_:with:)` of a function's full name.
    private var isAtArgumentLabels: Bool {
        let inside = tokens.inside(index)
        guard !inside.isEmpty, inside.count.isMultiple(of: 2) else { return false }
        return inside.allSatisfy { tokens[$0].kind == (($0 - inside.lowerBound).isMultiple(of: 2) ? .name : .colon) }
    }

    private mutating func skipArgumentLabels(of name: Node) -> Node {
        advance()
        return finish(name)
    }

    private mutating func parseCall(_ kind: SyntaxKind, of callee: Node, _ surroundings: Surroundings) -> Node {
        let call = wrap(callee, in: kind, as: .callee)
        if !isAt(.openBrace) {
            attach(group(.arguments), to: call, as: .arguments)
        }
        guard isAt(.openBrace), takesTrailingClosure(call, surroundings) else { return finish(call) }
        repeat {
            let argument = begin(.argument)
            takeLabel(of: argument)
            attach(group(.closure), to: argument, as: .value)
            attach(finish(argument), to: call, as: .trailingClosure)
        } while isAtLabelledClosure
        return finish(call)
    }

    private var isAtLabelledClosure: Bool {
        isAt(.name) && next.kind == .colon && token(at: index + 2).kind == .openBrace && !isAt(word: "default")
    }

    private func takesTrailingClosure(_ callee: Node, _ surroundings: Surroundings) -> Bool {
        let literals: [SyntaxKind] = [.string, .integer, .float, .boolean, .nilLiteral, .regex]
        let isStatement = self[callee].kind == .ifExpression || self[callee].kind == .switchExpression
        guard !literals.contains(self[callee].kind), !isStatement, !isAtObservers else { return false }
        guard surroundings.contains(.beforeBody) else { return true }
        // It is a closure after all if the condition goes on behind it.
        switch next.kind {
        case .openBrace, .comma: return tokens[index + 1].keyword != .case
        case .name: return next.keyword == .where || (!next.startsLine && [.as, .is].contains(next.keyword))
        case .none, .semicolon, .pound, .at: return false
        default: return !next.startsLine
        }
    }

    /// `{ didSet` after the initial value of a property.
    private var isAtObservers: Bool {
        let first = firstAfterAttributes(from: index + 1)
        return isWord("didSet", at: first) || isWord("willSet", at: first)
    }

    func firstAfterAttributes(from start: Int) -> Int {
        var place = start
        while token(at: place).kind == .at {
            place += 2
            if token(at: place).kind == .openParen {
                place = tokens.after(place)
            }
        }
        return place
    }

    private mutating func takeLabel(of argument: Node) {
        guard isAt(.name), next.kind == .colon else { return }
        self[argument].label = Int32(index)
        advance()
        advance()
    }

    mutating func parseArgument() -> Node? {
        let argument = begin(.argument)
        takeLabel(of: argument)
        attach(parseExpression(), to: argument, as: .value)
        return finish(argument)
    }

    /// One of an array or a dictionary. That of `[:]` has neither key nor value.
    mutating func parseElement() -> Node? {
        let element = begin(.element)
        let first = parseExpression()
        if take(.colon) {
            attach(first, to: element, as: .key)
            attach(parseExpression(), to: element, as: .value)
        } else {
            attach(first, to: element, as: .value)
        }
        return finish(element)
    }

    /// All up to `in`, if the closure has that.
    mutating func readClosureSignature(of closure: Node) {
        let hasSignature = canParse { parser in
            let scratch = parser.begin(.unknown)
            return parser.readSignature(ofClosure: scratch)
        }
        if hasSignature {
            readSignature(ofClosure: closure)
        }
    }

    @discardableResult
    private mutating func readSignature(ofClosure closure: Node) -> Bool {
        readAttributes(of: closure)
        attach(group(.parameters, ifAt: .openBracket), to: closure, as: .capture)
        if isAt(.openParen) {
            attach(group(.parameters), to: closure, as: .parameters)
        } else if isAt(.name), !isAt(keyword: .in), !isAtArrowAfterEffects, !isAt(anyOf: ["async", "throws"]) {
            repeat {
                guard isAt(.name) else { return false }
                attach(leaf(.parameter), to: closure, as: .parameter)
            } while take(.comma)
        }
        skipEffects()
        if take(.arrow) {
            attach(parseType(), to: closure, as: .type)
        }
        return take(keyword: .in)
    }
}

extension Keyword {
    /// Words such as `final`, which are modifiers only before a declaration.
    fileprivate var isContextualModifier: Bool {
        isModifier && ![.static, .private, .fileprivate, .public].contains(self)
    }
}
