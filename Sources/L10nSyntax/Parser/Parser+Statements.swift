/// The items of a file, a type or a block, and the statements among them.
extension Parser {
    mutating func readItems(of group: Node, until isDone: (Parser) -> Bool = { _ in false }) {
        var openConditions = 0
        while !isAtEnd, !isDone(self) {
            if take(.semicolon) {
                continue
            }
            if let directive = skipDirective() {
                openConditions += directive.step
                continue
            }
            let start = index
            let parsed = parseItem(inType: self[group].kind == .members)
            guard let item = index > start ? parsed : skipUnknown() else { continue }
            if openConditions > 0 {
                self[item].traits.insert(.isConditional)
            }
            attach(item, to: group, as: .item)
        }
    }

    private mutating func parseItem(inType: Bool) -> Node? {
        if isAtDeclaration(inType: inType) {
            return parseDeclaration()
        }
        if isAt(.name), next.kind == .colon {
            // The label of a loop.
            advance()
            advance()
        }
        switch current.keyword {
        case .if: return parseIf()
        case .switch: return parseSwitch()
        case .guard: return parseGuard()
        case .while: return parseWhile()
        case .for: return parseFor()
        case .return: return parseJump(.returnStatement)
        case .throw: return parseJump(.throwStatement)
        case .yield where isAtJumpWithValue: return parseJump(.jump)
        default: return parseStatementWithoutKeyword() ?? parseExpression()
        }
    }

    /// Those whose first word the lexer takes for a name.
    private mutating func parseStatementWithoutKeyword() -> Node? {
        guard isAt(.name), !current.marks.contains(.capitalized) else { return nil }
        if isAt(word: "do") {
            return parseDo()
        }
        if isAt(word: "repeat"), next.kind == .openBrace {
            return parseRepeat()
        }
        if isAt(word: "defer") {
            let statement = begin(.deferStatement)
            advance()
            return finishWithBody(statement)
        }
        if isAt(word: "discard"), isAtJumpWithValue {
            return parseJump(.jump)
        }
        guard isAt(anyOf: ["break", "continue", "fallthrough"]) else { return nil }
        let jump = leaf(.jump)
        if continuesLine, current.keyword == .none, !isAt(word: "default") {
            take(.name)
        }
        return finish(jump)
    }

    private var isAtJumpWithValue: Bool {
        guard !next.startsLine else { return false }
        return [.name, .number, .string].contains(next.kind) || tokens.spells(index + 1, "&")
    }

    private mutating func parseJump(_ kind: SyntaxKind) -> Node {
        let statement = begin(kind)
        takeName(of: statement)
        let startsStatement = !continuesLine && (isAtSwitchCase || isAt(anyOf: ["do", "defer", "repeat"]))
        if !startsStatement, continuesLine || !isAtDeclaration(inType: false) {
            attach(parseExpression(), to: statement, as: .value)
        }
        return finish(statement)
    }

    private mutating func finishWithBody(_ statement: Node) -> Node {
        attach(group(.block, ifAt: .openBrace), to: statement, as: .body)
        return finish(statement)
    }

    /// A chain of `else if` is read in a loop, since it may be long.
    mutating func parseIf() -> Node {
        var chain: [Node] = []
        repeat {
            let statement = begin(.ifExpression)
            advance()
            readConditions(of: statement, .beforeBody)
            attach(group(.block, ifAt: .openBrace), to: statement, as: .body)
            if let outer = chain.last {
                attach(statement, to: outer, as: .otherwise)
            }
            chain.append(statement)
            guard take(keyword: .else) else { break }
            attach(group(.block, ifAt: .openBrace), to: statement, as: .otherwise)
        } while isAt(keyword: .if) && tokens[index - 1].keyword == .else
        for statement in chain {
            finish(statement)
        }
        return chain[0]
    }

    private mutating func parseGuard() -> Node {
        let statement = begin(.guardStatement)
        advance()
        readConditions(of: statement, [])
        take(keyword: .else)
        return finishWithBody(statement)
    }

    private mutating func parseWhile() -> Node {
        let loop = begin(.whileLoop)
        advance()
        readConditions(of: loop, .beforeBody)
        return finishWithBody(loop)
    }

    private mutating func parseRepeat() -> Node {
        let loop = begin(.repeatLoop)
        advance()
        attach(group(.block), to: loop, as: .body)
        if take(keyword: .while) {
            attach(parseExpression(), to: loop, as: .condition)
        }
        return finish(loop)
    }

    private mutating func parseFor() -> Node {
        let loop = begin(.forLoop)
        advance()
        take(keyword: .try)
        take(keyword: .await)
        let matches = take(keyword: .case)
        attach(matches ? parseExpression(.pattern) : parseBindingPattern(), to: loop, as: .pattern)
        if take(.colon) {
            attach(parseType(), to: loop, as: .type)
        }
        take(keyword: .in)
        attach(parseExpression(.beforeBody), to: loop, as: .value)
        if take(keyword: .where) {
            attach(parseExpression(.beforeBody), to: loop, as: .condition)
        }
        return finishWithBody(loop)
    }

    /// A name or a tuple, all of whose names are new. It is wrapped as if `let` stood before it.
    mutating func parseBindingPattern() -> Node? {
        if isAt(keyword: .let) || isAt(keyword: .var) {
            advance()
        }
        guard isAt(.name) || isAt(.openParen) else { return nil }
        let names = isAt(.name) ? leaf(.name) : group(.tuple)
        return wrap(names, in: .valueBinding, as: .value)
    }

    private mutating func readConditions(of statement: Node, _ surroundings: Surroundings) {
        repeat {
            // A comma may trail.
            if isAt(.openBrace), next.kind != .openParen || next.startsLine {
                return
            }
            attach(parseCondition(surroundings), to: statement, as: .condition)
        } while take(.comma)
    }

    private mutating func parseCondition(_ surroundings: Surroundings) -> Node? {
        let matches = isAt(keyword: .case)
        guard matches || isAt(keyword: .let) || isAt(keyword: .var) else { return parseExpression(surroundings) }
        let condition = begin(matches ? .caseMatch : .optionalBinding)
        advance()
        attach(matches ? parseExpression([.pattern, .beforeBody]) : parseBindingPattern(), to: condition, as: .pattern)
        if take(.colon) {
            attach(parseType(), to: condition, as: .type)
        }
        if take(operatorStart: "=") {
            attach(parseExpression(surroundings), to: condition, as: .value)
        }
        return finish(condition)
    }

    private mutating func parseDo() -> Node {
        let statement = begin(.doStatement)
        advance()
        skipEffects()
        attach(group(.block, ifAt: .openBrace), to: statement, as: .body)
        while isAt(keyword: .catch) {
            let clause = begin(.catchClause)
            advance()
            if !isAt(.openBrace) {
                readPatterns(of: clause, .beforeBody)
            }
            attach(finishWithBody(clause), to: statement, as: .otherwise)
        }
        return finish(statement)
    }

    private mutating func readPatterns(of clause: Node, _ surroundings: Surroundings) {
        repeat {
            attach(parseExpression(surroundings.union(.pattern)), to: clause, as: .pattern)
            if take(keyword: .where) {
                attach(parseExpression(surroundings), to: clause, as: .condition)
            }
        } while take(.comma)
    }

    mutating func parseSwitch() -> Node {
        let statement = begin(.switchExpression)
        advance()
        attach(parseExpression(.beforeBody), to: statement, as: .value)
        attach(group(.switchCases, ifAt: .openBrace), to: statement, as: .body)
        return finish(statement)
    }

    private var isAtSwitchCase: Bool {
        let first = firstAfterAttributes(from: index)
        return token(at: first).keyword == .case || (isWord("default", at: first) && tokens[first + 1].kind == .colon)
    }

    mutating func readSwitchCases(of cases: Node) {
        while !isAtEnd {
            if skipDirective() != nil {
                continue
            }
            attach(isAtSwitchCase ? parseSwitchCase() : skipUnknown(), to: cases, as: .item)
        }
    }

    private mutating func parseSwitchCase() -> Node {
        let clause = begin(.switchCase)
        readAttributes(of: clause)
        let matches = isAt(keyword: .case)
        advance()
        if matches {
            readPatterns(of: clause, [])
        }
        take(.colon)
        let body = begin(.block)
        readItems(of: body, until: \.isAtSwitchCase)
        attach(finish(body), to: clause, as: .body)
        return finish(clause)
    }
}
