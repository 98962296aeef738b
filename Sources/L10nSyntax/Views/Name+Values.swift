/// How a name comes by its value.
extension Name {
    /// Where a name that is bound inside a body gets its first value.
    package enum Source {
        /// Nil for a variable that is only declared.
        case value(Expression?)
        /// A loop's sequence, or a tuple that is taken apart.
        case item(of: Expression)
        case closureParameter(Closure)
        /// A value that an enum's case carries.
        case payload(of: Name, place: Int)
        case unknown
    }

    /// The place where a local variable, a loop's variable or a closure's parameter is bound. Nil for any other name.
    package var binder: Name? {
        guard !isMember, let binder = file.bindings.binder(of: index) else { return nil }
        switch binder.kind {
        case .member, .parameter: return nil
        case .local, .pattern, .element: return Name(file: file, index: binder.name)
        }
    }

    /// For a `binder`: whether some builds that have `use` lack it, and there mean another variable of its name.
    package func isMissingInSomeBuilds(at use: Name) -> Bool {
        guard let clause = file.outline.clause(around: index).map({ file.outline.clauses[$0] }) else { return false }
        return use.index >= clause.end && (binder != nil || parameter != nil)
    }

    /// For `$0` and its kin.
    package var enclosingClosure: Closure? {
        guard bytes[0] == .dollar, bytes[1].isDigit else { return nil }
        let braces: [Int] = sequence(first: index) { $0 < 0 ? nil : Int(file.tokens[$0].parent) }.filter {
            file.tokens[$0].kind == .openBrace
        }
        return braces.first { !file.tokens.opensStatementBlock($0) }.map { Closure(file: file, brace: $0) }
    }

    /// For a `binder`.
    package var source: Source {
        let list: TokenList = file.tokens
        let parent = Int(list[index].parent)
        let isInParentheses: Bool = list[parent].kind == .openParen
        if isInParentheses, let callee = file.name(at: parent - 1), callee.isMember {
            return .payload(of: callee, place: list.split(parent + 1..<index + 1, at: .comma).count - 1)
        }
        let level: Int = isInParentheses ? parent : index
        let rest: Range<Int> =
            level..<(list[level].parent < 0 ? list.count : list.inside(Int(list[level].parent)).upperBound)
        let start: Int = list.statementStart(around: level)
        let isVariable: Bool = (start..<level).contains { [.let, .var].contains(list[$0].keyword) }
        if list[start].keyword == .for || !isVariable {
            guard let word = list.first(in: rest, where: { list[$0].keyword == .in }) else { return .unknown }
            guard list[start].keyword == .for else {
                return .closureParameter(Closure(file: file, brace: Int(list[word].parent)))
            }
            return .item(of: clause(from: word + 1, in: rest))
        }
        let isCondition: Bool = [.if, .guard, .while].contains(list[start].keyword)
        let end: Int = isCondition ? clause(from: level, in: rest).tokens.upperBound : list.statementEnd(from: level)
        let own: Range<Int> = list.split(level..<end, at: .comma).first ?? level..<end
        guard list[start].keyword != .case, list[start].keyword != .catch else { return .unknown }
        guard let equals = list.first(.equals, in: own) else {
            // `if let title {` unwraps the name that it hides.
            if isCondition { return .value(file.expression(index..<index + 1)) }
            return list.first(.openBrace, in: own) == nil && own.upperBound == end ? .value(nil) : .unknown
        }
        let value: Expression = file.expression(equals + 1..<own.upperBound)
        return isInParentheses ? .item(of: value) : .value(value)
    }

    /// For a `binder`: every use of its variable.
    package var uses: [Name] {
        let scope: Expression = declaration?.whole ?? file.expression(0..<file.tokenCount)
        guard file.tokens[index - 1].keyword != .let || file.tokens[index + 1].kind != .equals else { return [] }
        return (index + 1..<max(index + 1, scope.tokens.upperBound)).filter { file.tokens[$0].hash == hash }.compactMap(
            file.name
        ).filter {
            $0.binder?.index == index
        }
    }

    /// The key path that it is a part of.
    package var keyPath: Expression? {
        let start: Int = startsKeyPath ? index - 1 : file.tokens.operandStart(before: index + 1)
        return file.tokens[start - 1].kind == .backslash ? file.expression(start - 1..<index + 1) : nil
    }

    /// For a variable or a parameter where it is declared: the type that is written after it.
    package var writtenType: Name? { file.tokens[index + 1].kind == .colon ? file.elementType(at: index + 2) : nil }

    /// For the label of a tuple's item: the item.
    package var tupleItem: Expression? {
        let paren = Int(file.tokens[index].parent)
        guard file.tokens[index + 1].kind == .colon, file.tokens[paren].kind == .openParen,
            !file.tokens[paren - 1].endsExpression,
            file.tokens[paren - 1].kind != .otherOperator
        else { return nil }
        return file.arguments(in: paren).first { $0.labelName?.index == index }?.value
    }

    /// Up to the end of one condition.
    private func clause(from start: Int, in rest: Range<Int>) -> Expression {
        let end: Int? = file.tokens.first(in: start..<max(start, rest.upperBound)) { place in
            let token: Token = file.tokens[place]
            let isClosure: Bool =
                token.kind == .openBrace && [.dot, .postfix].contains(file.tokens[file.tokens.after(place)].kind)
            return token.kind == .comma || (token.kind == .openBrace && !isClosure)
                || [.else, .where].contains(token.keyword)
        }
        return file.expression(start..<(end ?? max(start, rest.upperBound)))
    }

    /// Whether it stands in the pattern of a `case`, and so takes a value apart.
    package var isInPattern: Bool {
        let list: TokenList = file.tokens
        var level: Int = index
        while list[Int(list[level].parent)].kind == .openParen { level = Int(list[level].parent) }
        let own: Range<Int> = list.statementStart(around: level)..<level
        let last: Int? = own.last {
            list[$0].parent == list[level].parent
                && (list[$0].kind == .equals || [.case, .catch, .where, .in].contains(list[$0].keyword))
        }
        return last.map { [.case, .catch].contains(list[$0].keyword) } ?? false
    }

    /// What a file's filter of names holds for an implicit `.init` with this label, which is empty for none.
    package static func initializer(label: String) -> String { "init(" + label }

    /// For a `binder`: a place that is no use of any name, as the name itself is in `if let title`.
    package var declaringPlace: Expression { file.expression(index..<index) }

    /// Whether a declaration around it lists it between `<` and `>`.
    package var isGenericParameter: Bool {
        (declaration.map { [$0] + $0.ancestors } ?? []).contains { owner in
            guard let name = owner.name, file.tokens.spells(name.index + 1, "<") else { return false }
            let end: Int = owner.node.parameters ?? owner.node.body ?? name.index
            return (name.index + 2..<max(name.index + 2, end)).contains {
                file.tokens[$0].hash == hash && ($0 == name.index + 2 || file.tokens[$0 - 1].kind == .comma)
            }
        }
    }
}

extension Declaration {
    /// The type of a property or of a function's result, or of its elements.
    package var elementType: Name? { typeStart.flatMap(file.elementType) }
}

extension SwiftFile {
    private static let wrappingTypes: Set<String> = ["Array", "Set", "Optional", "Binding", "ArraySlice"]

    /// `Item` for `Item?`, `[Item]`, `any Item` and `Set<Item>`. Nil for a dictionary, a tuple or a function.
    func elementType(at index: Int) -> Name? {
        var start: Int = index
        while true {
            if tokens[start].kind == .openBracket {
                guard tokens.first(.colon, in: tokens.inside(start)) == nil else { return nil }
                start += 1
            } else if tokens[start].kind == .name, tokens[start + 1].kind == .name,
                !tokens[start].marks.contains(.capitalized)
            {
                start += 1
            } else if let type = tokens.typeName(at: start).flatMap(name) {
                guard tokens.spells(type.index + 1, "<"), Self.wrappingTypes.contains(type.text) else { return type }
                start = type.index + 2
            } else {
                return nil
            }
        }
    }
}
