/// A closure, by its opening brace.
package struct Closure {
    let file: SwiftFile
    let brace: Int

    package var results: [Expression] {
        let body: Range<Int> = file.tokens.inside(brace)
        let first: Int? = file.tokens.first(in: body) { [.in, .for].contains(file.tokens[$0].keyword) }
        return file.expression(
            first.flatMap { file.tokens[$0].keyword == .in ? $0 + 1..<body.upperBound : nil } ?? body
        ).results
    }

    /// The call that it is passed to.
    package var taker: Access? {
        let list: TokenList = file.tokens
        let before: Int = list.groupStart(endingAt: brace - 1)
        let isArgument: Bool = [.colon, .comma].contains(list[brace - 1].kind) || before == Int(list[brace].parent)
        let paren: Int = isArgument ? Int(list[brace].parent) : before
        return file.name(at: list[paren].kind == .openParen ? paren - 1 : isArgument ? -1 : before).map(Access.init)
    }
}

extension Expression {
    /// The call whose trailing closure it stands in, with that closure's label if it is not the first.
    package var closureTaker: (callee: Name, label: String?)? {
        let list: TokenList = file.tokens
        var brace = Int(list[index].parent)
        guard list[brace].kind == .openBrace else { return nil }
        let label: String? = list[brace - 1].kind == .colon ? file.name(at: brace - 2)?.text : nil
        while list[brace - 1].kind == .colon, list[brace - 3].kind == .close {
            brace = list.groupStart(endingAt: brace - 3)
        }
        return Closure(file: file, brace: brace).taker.map { ($0.name, label) }
    }
    /// For a body: what it can return, with or without the word.
    package var results: [Expression] {
        var search = ResultSearch(file: file)
        search.read(tokens, depth: 0)
        return search.returned.isEmpty ? search.bare : search.returned
    }
}

extension Declaration {
    /// What a function or a computed property gives. Nil for a stored property, and for a protocol's requirement.
    package var results: [Expression]? {
        guard let body, parent?.kind != .protocolType else { return nil }
        guard kind == .property, let first = accessor(in: body.tokens, among: ["get", "set", "didSet", "willSet"])
        else { return body.results }
        guard let getter = accessor(in: first..<body.tokens.upperBound, among: ["get"]),
            let brace = file.tokens.first(.openBrace, in: getter..<body.tokens.upperBound)
        else { return nil }
        return file.expression(file.tokens.inside(brace)).results
    }

    /// The value after a stored property's `=`, without its observers. For `let a = 1, b = 2` it is all that follows.
    package var storedValue: Expression? {
        guard let equals = file.tokens.first(.equals, in: node.keyword..<node.end) else { return nil }
        let last: Int = file.tokens.groupStart(endingAt: node.end - 1)
        let hasObservers: Bool =
            file.tokens[last].kind == .openBrace
            && accessor(in: file.tokens.inside(last), among: ["didSet", "willSet"]) != nil
        return file.expression(equals + 1..<max(equals + 1, hasObservers ? last : node.end))
    }

    package var isConstant: Bool { file.tokens[node.keyword].keyword == .let }

    private func accessor(in range: Range<Int>, among words: [StaticString]) -> Int? {
        file.tokens.first(in: range) { index in
            words.contains { file.tokens.spells(index, $0) } && file.tokens[index - 1].kind != .dot
                && (file.tokens[index + 1].kind == .openBrace || file.tokens.spells(index + 1, "async")
                    || file.tokens.spells(index + 1, "throws")
                    || (file.tokens[index + 1].kind == .openParen && file.tokens[index + 4].kind == .openBrace))
        }
    }
}

/// Goes through the statements of a body and of its branches, but not into closures.
private struct ResultSearch {
    let file: SwiftFile
    var returned: [Expression] = []
    /// Statements that are no more than an expression.
    var bare: [Expression] = []

    private static let depthLimit: Int = 24

    mutating func read(_ range: Range<Int>, depth: Int) {
        let list: TokenList = file.tokens
        guard depth < Self.depthLimit else {
            return returned.append(file.expression(range.lowerBound - 1..<range.upperBound + 1))
        }
        var start: Int = range.lowerBound
        while start < range.upperBound {
            let keyword: Keyword = list[start].keyword
            var end: Int = min(
                range.upperBound,
                list.statementEnd(from: keyword == .return && list[start + 1].kind != .close ? start + 1 : start))
            if keyword == .case || (list.spells(start, "default") && list[start + 1].kind == .colon)
                || list.spells(start + 1, "unknown")
            {
                end = (list.first(.colon, in: start..<range.upperBound) ?? end) + 1
            } else if list.spells(start, "#if") || list.spells(start, "#elseif") {
                end = list.directiveEnd(from: start)
            } else if list[start].kind == .semicolon || list.spells(start, "#else") || list.spells(start, "#endif") {
                end = start + 1
            } else if keyword == .return {
                returned.append(file.expression(start + 1..<max(start + 1, end)))
            } else if opensBlocks(start) {
                for brace in sequence(first: start, next: list.after).prefix(while: { [end] in $0 < end })
                where list[brace].kind == .openBrace {
                    read(list.inside(brace), depth: depth + 1)
                }
            } else if keyword != .throw, !keyword.mayDeclare, !list.spells(start, "fallthrough") {
                bare.append(file.expression(start..<end))
            }
            start = max(start + 1, end)
        }
    }

    private func opensBlocks(_ start: Int) -> Bool {
        // A loop may have a label.
        let first: Int = file.tokens[start + 1].kind == .colon ? start + 2 : start
        return [.if, .guard, .switch, .for, .while].contains(file.tokens[first].keyword)
            || file.tokens.spells(first, "do") || file.tokens.spells(first, "repeat")
    }
}
