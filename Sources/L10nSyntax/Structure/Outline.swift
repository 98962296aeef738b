import L10nText

/// The declarations and `#if` clauses of a file, in source order. Local variables are left to `BindingIndex`.
struct Outline {
    /// Its fields are token indices, so that it holds no reference.
    struct Node {
        let kind: Declaration.Kind
        /// Its first attribute or modifier.
        var start: Int
        let keyword: Int
        var end: Int
        /// An index among the nodes.
        let parent: Int?
        var modifiers: Declaration.Modifiers = []
        /// The opening brace.
        var body: Int?
        /// The opening parenthesis.
        var parameters: Int?
    }

    /// A branch of an `#if`.
    struct Clause {
        /// The `#if`, `#elseif` or `#else`, with its condition.
        let directive: Range<Int>
        /// The directive that ends it.
        var end: Int
        /// Indices among the clauses: the branch before it in its block, and the one around that block.
        let previous: Int?
        let parent: Int?
    }

    private(set) var nodes: [Node] = []
    private(set) var clauses: [Clause] = []
    /// A directive that lacks its `#if` or its `#endif`.
    private(set) var strayDirective: Int?
    private var openNode: Int?
    private var openClause: Int?

    /// Also marks the names that are declared, and the tokens that follow a directive.
    init(_ tokens: TokenList) {
        let buffer = tokens.buffer
        var rest = 0..<buffer.count
        while let index = buffer.first(in: rest, where: { $0.keyword.mayDeclare || $0.kind == .pound }) {
            if buffer[index].kind == .pound {
                readPound(at: index, in: tokens)
            } else {
                readDeclaration(at: index, in: tokens)
            }
            rest = index + 1..<rest.upperBound
        }
        strayDirective = strayDirective ?? openClause.map { clauses[$0].directive.lowerBound }
    }

    func node(around token: Int) -> Int? {
        let last = nodes.indices.partitionPoint { nodes[$0].keyword > token } - 1
        var node = last < 0 ? nil : last
        while let inner = node, nodes[inner].end <= token {
            node = nodes[inner].parent
        }
        return node
    }

    func clause(around token: Int) -> Int? {
        let last = clauses.indices.partitionPoint { clauses[$0].directive.lowerBound >= token } - 1
        var clause = last < 0 ? nil : last
        while let inner = clause, clauses[inner].end < token {
            clause = clauses[inner].parent
        }
        return clause
    }

    private mutating func readPound(at index: Int, in tokens: TokenList) {
        let opens = tokens.spells(index, "#if")
        let hasCondition = opens || tokens.spells(index, "#elseif")
        let closes = tokens.spells(index, "#endif")
        guard hasCondition || closes || tokens.spells(index, "#else") else {
            leaveNodes(before: index)
            if isAtMemberLevel(index, in: tokens), tokens.startsStatement(preamble(before: index, in: tokens).start) {
                add(.macro, at: index, in: tokens)
            }
            return
        }
        let directive = index..<(hasCondition ? tokens.directiveEnd(from: index) : index + 1)
        if hasCondition {
            tokens.buffer.mark(directive.upperBound, .followsDirective)
        }
        if hasCondition, tokens[directive.upperBound].kind == .dot {
            tokens.buffer.mark(directive.upperBound + 1, .implicitMember)
        }
        var previous: Int?
        if !opens {
            guard let ended = openClause else { return strayDirective = strayDirective ?? index }
            (clauses[ended].end, previous, openClause) = (index, ended, clauses[ended].parent)
        }
        guard !closes else { return }
        clauses.append(Clause(directive: directive, end: tokens.count, previous: previous, parent: openClause))
        openClause = clauses.count - 1
    }

    private mutating func readDeclaration(at index: Int, in tokens: TokenList) {
        let next = tokens[index + 1]
        let keyword = tokens[index].keyword
        if keyword == .let || keyword == .var, next.kind == .name, !tokens.isChain(at: index + 1) {
            tokens.buffer.mark(index + 1, .declared)
        }
        leaveNodes(before: index)
        // A keyword that goes on with an open declaration's own statement starts no other.
        if let open = openNode, tokens[nodes[open].keyword].parent == tokens[index].parent {
            return
        }
        switch keyword {
        case .enum, .struct, .class, .actor, .protocol, .extension:
            guard next.kind == .name, next.keyword == .none, !(keyword == .actor && next.startsLine) else { return }
            readType(at: index, in: tokens)
        case .func, .subscript, .initializer:
            if tokens[index - 1].kind != .dot {
                readFunction(at: index, in: tokens)
            }
        case .let, .var:
            guard next.kind == .name,
                isAtMemberLevel(index, in: tokens),
                tokens.startsStatement(preamble(before: index, in: tokens).start)
            else { return }
            let node = add(.property, at: index, in: tokens)
            let first = tokens.first(in: index..<nodes[node].end) {
                tokens[$0].kind == .equals || tokens[$0].kind == .openBrace
            }
            nodes[node].body = first.flatMap { tokens[$0].kind == .openBrace ? $0 : nil }
        case .case:
            guard isAtMemberLevel(index, in: tokens), openNode.map({ nodes[$0].kind }) == .enumeration else { return }
            let node = add(.cases, at: index, in: tokens)
            for item in tokens.split(index + 1..<max(index + 1, nodes[node].end), at: .comma) {
                tokens.buffer.mark(item.lowerBound, .declared)
            }
        case .typealias where next.kind == .name, .import where next.kind == .name:
            let node = add(keyword == .import ? .import : .alias, at: index, in: tokens)
            let isPath = keyword == .import || tokens[index + 2].kind == .equals
            let end = keyword == .import ? nodes[node].end : isPath ? tokens.chainEnd(from: index + 3) : index + 2
            for name in index + 1..<max(index + 1, min(end, nodes[node].end)) {
                tokens.buffer.mark(name, .declared)
            }
        default: break
        }
    }

    private mutating func readType(at index: Int, in tokens: TokenList) {
        let kind: Declaration.Kind =
            switch tokens[index].keyword {
            case .enum: .enumeration
            case .struct: .structure
            case .protocol: .protocolType
            case .extension: .typeExtension
            default: .referenceType
            }
        let stop = tokens.first(in: index + 1..<tokens.count) {
            [.openBrace, .close, .semicolon].contains(tokens[$0].kind) || tokens[$0].keyword.expectsName
        }
        guard let brace = stop,
            tokens[brace].kind == .openBrace,
            tokens[index].keyword != .actor || tokens.statementEnd(from: index) > brace
        else { return }
        let node = add(kind, at: index, in: tokens, end: tokens.after(brace))
        nodes[node].body = brace
        for name in index + 1..<tokens.chainEnd(from: index + 1) {
            tokens.buffer.mark(name, .declared)
        }
    }

    private mutating func readFunction(at index: Int, in tokens: TokenList) {
        let end = tokens.statementEnd(from: index)
        guard let paren = tokens.first(.openParen, in: index..<end) else { return }
        let keyword = tokens[index].keyword
        let node = add(
            keyword == .func ? .function : keyword == .subscript ? .subscript : .initializer, at: index, in: tokens,
            end: end)
        nodes[node].parameters = paren
        nodes[node].body = tokens.first(.openBrace, in: paren..<end)
        for name in index..<paren {
            tokens.buffer.mark(name, .declared)
        }
    }

    @discardableResult
    private mutating func add(
        _ kind: Declaration.Kind, at keyword: Int, in tokens: TokenList, end: Int? = nil
    ) -> Int {
        let (start, modifiers) = preamble(before: keyword, in: tokens)
        let limit = openNode.map { nodes[$0].end } ?? tokens.count
        nodes.append(
            Node(
                kind: kind, start: start, keyword: keyword, end: min(limit, end ?? tokens.statementEnd(from: keyword)),
                parent: openNode,
                modifiers: modifiers))
        tokens.buffer.mark(keyword, .declared)
        openNode = nodes.count - 1
        return nodes.count - 1
    }

    private mutating func leaveNodes(before index: Int) {
        while let open = openNode, nodes[open].end <= index {
            openNode = nodes[open].parent
        }
    }

    private func isAtMemberLevel(_ index: Int, in tokens: TokenList) -> Bool {
        guard let open = openNode else { return tokens[index].parent < 0 }
        return nodes[open].kind.isType && nodes[open].body == Int(tokens[index].parent)
    }

    /// The attributes and modifiers before a keyword.
    private func preamble(before keyword: Int, in tokens: TokenList) -> (
        start: Int, modifiers: Declaration.Modifiers
    ) {
        var start = keyword
        var modifiers: Declaration.Modifiers = []
        while true {
            let group = tokens.groupStart(endingAt: start - 1)
            let hasArguments = tokens[group].kind == .openParen
            let last = hasArguments ? group - 1 : start - 1
            var name = tokens.genericStart(endingAt: last).map { $0 - 1 } ?? last
            while tokens[name].kind == .name, tokens[name - 1].kind == .dot, tokens[name].marks.contains(.capitalized) {
                name -= 2
            }
            if tokens[name].kind == .name, tokens[name - 1].kind == .at {
                start = name - 1
            } else if isModifier(last, in: tokens) {
                // `private(set)` leaves it readable.
                if !hasArguments {
                    modifiers.formUnion(Declaration.Modifiers(tokens[last].keyword))
                }
                start = last
            } else {
                return (start, modifiers)
            }
        }
    }

    /// Words such as `open` may also be the last name of the statement before, as in `case open`.
    private func isModifier(_ index: Int, in tokens: TokenList) -> Bool {
        let keyword = tokens[index].keyword
        let before = tokens[index - 1]
        guard keyword.isModifier || keyword == .class else { return false }
        return !keyword.canBeName || tokens.startsStatement(index)
            || (before.endsExpression && before.keyword != .import && before.keyword != .case)
    }
}
