import L10nText

/// Every name that a file binds, with the tokens among which it can be seen.
struct BindingIndex {
    struct Binder {
        enum Kind {
            /// A property, or a variable at the top of the file.
            case member(keyword: Int)
            /// A `let` or `var` statement of its own.
            case local(keyword: Int)
            /// In a pattern, a condition or a list of several.
            case pattern(keyword: Int)
            /// Of the outline's node.
            case parameter(function: Int)
            /// A loop's variable or a closure's parameter.
            case element
        }

        let kind: Kind
        let name: Int
        let hash: UInt32
        let scope: Range<Int>
        /// The binder of the same name that is in scope where this one starts.
        var outer: Int?
    }

    /// A condition has no more tokens of its own than this before a `let`.
    private static let conditionLimit: Int = 200

    private let tokens: TokenList
    /// By hash, and then from the outside in.
    private var binders: [Binder] = []

    init(_ tokens: TokenList, outline: Outline) {
        self.tokens = tokens
        var members: Set<Int> = Set(minimumCapacity: outline.nodes.count)
        for (number, node) in outline.nodes.enumerated() {
            if node.kind == .property { members.insert(node.keyword) }
            guard let paren = node.parameters, let body = node.body else { continue }
            for colon in tokens.parameterColons(in: paren) {
                bind(colon - 1, as: .parameter(function: number), in: tokens.inside(body))
            }
        }
        var loopEnd = 0
        for index in 0..<tokens.count where tokens[index].keyword != .none {
            let isInBlock: Bool = tokens[Int(tokens[index].parent)].kind == .openBrace || tokens[index].parent < 0
            switch tokens[index].keyword {
            case .let, .var: readVariable(at: index, isMember: members.contains(index))
            case .for where isInBlock: loopEnd = readLoop(at: index)
            case .in where isInBlock && index != loopEnd: readClosure(parametersEndingAt: index)
            default: break
            }
        }
        link()
    }

    /// The innermost binder that `name` can see. After a dot, only a member is meant.
    func binder(of name: Int) -> Binder? {
        let hash: UInt32 = tokens[name].hash
        let last: Int =
            binders.indices.partitionPoint { (binders[$0].hash, binders[$0].scope.lowerBound) > (hash, name) } - 1
        var place: Int? = last < 0 || binders[last].hash != hash ? nil : last
        while let binder = place.map({ binders[$0] }) {
            if binder.scope.contains(name) {
                if case .member = binder.kind { return binder }
                if tokens[name - 1].kind != .dot { return binder }
            }
            place = binder.outer
        }
        return nil
    }

    private mutating func link() {
        binders.sort {
            ($0.hash, $0.scope.lowerBound, $1.scope.upperBound) < ($1.hash, $1.scope.lowerBound, $0.scope.upperBound)
        }
        for place in binders.indices.dropFirst() where binders[place - 1].hash == binders[place].hash {
            var outer: Int? = place - 1
            while let last = outer, binders[last].scope.upperBound <= binders[place].scope.lowerBound {
                outer = binders[last].outer
            }
            binders[place].outer = outer
        }
    }

    private mutating func bind(_ name: Int, as kind: Binder.Kind, in scope: Range<Int>) {
        guard tokens[name].kind == .name, tokens[name - 1].kind != .dot else { return }
        binders.append(Binder(kind: kind, name: name, hash: tokens[name].hash, scope: scope))
    }

    private mutating func readVariable(at keyword: Int, isMember: Bool) {
        let isSimple: Bool = tokens[keyword + 1].marks.contains(.declared) && tokens[keyword + 2].kind != .openParen
        var names: [Int] =
            isSimple
            ? [keyword + 1]
            : (keyword + 1..<max(keyword + 1, tokens.operandEnd(from: keyword + 1))).filter {
                tokens[$0 + 1].kind != .colon
            }
        var level: Int = keyword
        while tokens[Int(tokens[level].parent)].kind == .openParen { level = Int(tokens[level].parent) }
        guard let owner = isMember ? nil : conditionOwner(of: level) else {
            let end: Int = tokens.statementEnd(from: keyword)
            var start: Int = keyword
            while let comma = tokens.first(.comma, in: start..<max(start, end)) {
                start = comma + 1
                if start < end, tokens[start + 1].kind == .equals || tokens[start + 1].kind == .colon {
                    names.append(start)
                }
            }
            let isAlone: Bool = isSimple && names.count == 1
            let scope: Range<Int> = isMember ? block(around: keyword) : rest(ofBlockAround: keyword, from: end)
            for name in names {
                bind(
                    name,
                    as: isMember
                        ? .member(keyword: keyword) : isAlone ? .local(keyword: keyword) : .pattern(keyword: keyword),
                    in: scope)
            }
            return
        }
        let block: Range<Int> = block(around: level)
        let clauseEnd: Int =
            tokens.first(in: tokens.after(level)..<max(tokens.after(level), block.upperBound)) {
                [.comma, .colon, .openBrace].contains(tokens[$0].kind) || [.else, .where].contains(tokens[$0].keyword)
            } ?? block.upperBound
        let scope: Range<Int> =
            owner == .guard || owner == .case
            ? rest(ofBlockAround: level, from: clauseEnd) : throughNextBlock(from: clauseEnd, in: block)
        for name in names { bind(name, as: .pattern(keyword: keyword), in: scope) }
    }

    /// The `if`, `guard` or the like in whose condition the token stands; nil in a statement of its own.
    private func conditionOwner(of index: Int) -> Keyword? {
        var place: Int = index
        for _ in 0..<Self.conditionLimit {
            let keyword: Keyword = tokens[place].keyword
            if [.if, .guard, .while, .for, .catch].contains(keyword) { return keyword }
            if tokens.startsStatement(place), place == index || tokens[place - 1].kind != .colon || keyword == .case {
                return keyword == .case ? keyword : nil
            }
            place = tokens.groupStart(endingAt: place - 1)
        }
        return .guard
    }

    /// Returns the index of the loop's `in`.
    private mutating func readLoop(at keyword: Int) -> Int {
        let block: Range<Int> = block(around: keyword)
        let end: Int =
            tokens.first(in: keyword + 1..<max(keyword + 1, block.upperBound)) {
                [.in, .for].contains(tokens[$0].keyword)
            } ?? keyword
        let sequenceEnd: Int =
            tokens.first(in: end..<max(end, block.upperBound)) {
                tokens[$0].kind == .openBrace || tokens[$0].keyword == .where
            } ?? end
        for name in keyword..<end { bind(name, as: .element, in: throughNextBlock(from: sequenceEnd, in: block)) }
        return end
    }

    private mutating func readClosure(parametersEndingAt keyword: Int) {
        let closure: Range<Int> = block(around: keyword)
        for name in max(closure.lowerBound, keyword - Self.conditionLimit)..<keyword {
            // A capture without a value of its own stands for the same value.
            let isCapture: Bool =
                tokens[Int(tokens[name].parent)].kind == .openBracket && tokens[name + 1].kind != .equals
            if !isCapture { bind(name, as: .element, in: keyword..<max(keyword, closure.upperBound)) }
        }
    }

    private func block(around index: Int) -> Range<Int> {
        tokens[index].parent < 0 ? 0..<tokens.count : tokens.inside(Int(tokens[index].parent))
    }

    private func throughNextBlock(from start: Int, in block: Range<Int>) -> Range<Int> {
        start..<(tokens.first(.openBrace, in: start..<max(start, block.upperBound)).map(tokens.after)
            ?? max(start, block.upperBound))
    }

    /// In a `switch`, a block ends at the next label.
    private func rest(ofBlockAround index: Int, from start: Int) -> Range<Int> {
        let block: Range<Int> = block(around: index)
        let rest: Range<Int> = start..<max(start, block.upperBound)
        let first: Int =
            tokens[block.lowerBound].kind == .pound ? tokens.directiveEnd(from: block.lowerBound) : block.lowerBound
        guard tokens[first].keyword == .case else { return rest }
        let label: Int? = tokens.first(in: rest) {
            (tokens[$0].keyword == .case && tokens.startsStatement($0))
                || (tokens.spells($0, "default") && tokens[$0 + 1].kind == .colon && tokens[$0 - 1].kind != .dot)
        }
        return start..<(label ?? rest.upperBound)
    }
}

extension TokenList {
    /// The colon of each parameter. The commas of a generic type part no parameters, having no colon after them.
    func parameterColons(in paren: Int) -> [Int] {
        var colons: [Int] = []
        var rest: Range<Int> = inside(paren)
        while !rest.isEmpty {
            let end: Int = first(.comma, in: rest) ?? rest.upperBound
            if let stop = first(
                in: rest.lowerBound..<end, where: { self[$0].kind == .colon || self[$0].kind == .equals }),
                self[stop].kind == .colon, stop > rest.lowerBound
            {
                colons.append(stop)
            }
            rest = min(end + 1, rest.upperBound)..<rest.upperBound
        }
        return colons
    }
}
