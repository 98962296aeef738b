import L10nText

extension Expression {
    /// The one step by which its value goes on.
    package enum Consumer {
        /// A ternary, parentheses or the like, that may give it as it is.
        case whole(Expression)
        /// A sum or a literal that it is put into.
        case longerText(Expression)
        /// An array, or a dictionary that it is a value of.
        case collection(Expression)
        /// A subscript of it.
        case item(Expression)
        case member(Name)
        case argument(Argument)
        /// A variable that is declared with it or assigned it, or a parameter whose default value it is.
        case variable(Name)
        case loop(variable: Name)
        case result(of: Declaration)
        /// It is written to, or only tested for nil.
        case nothing
        case other
    }

    package var consumer: Consumer {
        let (list, end): (TokenList, Int) = (file.tokens, tokens.upperBound)
        if let name, name.isUnwrapping { return .variable(name) }
        switch list[end].kind {
        case .dot: return file.name(at: end + 1).map(Consumer.member) ?? .other
        case .postfix: return .whole(file.expression(index..<end + 1))
        case .openBracket where !list[end].startsLine: return .item(file.expression(index..<list.after(end)))
        case .equals: return .nothing
        default: break
        }
        if comparand?.isNil == true { return .nothing }
        let parent = Int(list[index].parent)
        let isInList: Bool = parent >= 0 && list[parent].kind != .openBrace
        let own: Expression = isInList ? listItem(in: parent) : statementValue
        guard own != self else { return isInList ? consumer(inList: parent) : consumerOfStatement }
        if own.alternatives.contains(self)
            || ([.try, .await].contains(list[own.index].keyword) && own.tokens.upperBound == end)
        {
            return .whole(own)
        }
        return own.alternatives.first { $0.summands.contains(self) }.map(Consumer.longerText) ?? .other
    }

    /// Without a label, a dictionary's key, or a parameter's name and type.
    private func listItem(in opener: Int) -> Expression {
        let list: TokenList = file.tokens
        var (start, end): (Int, Int) = (index, tokens.upperBound)
        while start - 1 > opener, list[start - 1].kind != .comma, list[start - 1].kind != .equals {
            start = list.groupStart(endingAt: start - 1)
        }
        while end < list.inside(opener).upperBound, list[end].kind != .comma { end = list.after(end) }
        let mark: Int? = list.first(in: start..<max(start, index)) { [.colon, .question].contains(list[$0].kind) }
        return file.expression(mark.flatMap { list[$0].kind == .colon ? $0 + 1 : nil }.map { $0..<end } ?? start..<end)
    }

    private func consumer(inList opener: Int) -> Consumer {
        let list: TokenList = file.tokens
        if list[index - 1].kind == .equals {
            let parameter: Parameter? = declaration?.parameters.first { $0.defaultValue == self }
            return parameter.map { .variable($0.name) } ?? .other
        }
        let (group, owner): (Expression, Int) = (file.expression(opener..<list.after(opener)), Int(list[opener].parent))
        if list[owner].kind == .string { return .longerText(file.expression(owner..<list.after(owner))) }
        let isApplied: Bool = list[opener - 1].endsExpression && !list[opener].startsLine
        if list[opener].kind == .openBracket { return isApplied ? .other : .collection(group) }
        if isApplied || list.genericStart(endingAt: opener - 1) != nil {
            return enclosingArgument.map(Consumer.argument) ?? .other
        }
        return tokens == list.inside(opener) ? .whole(group) : .other
    }

    /// What follows the last `=`, `return` or `in` of its statement, as far as the end of a condition.
    private var statementValue: Expression {
        let list: TokenList = file.tokens
        var start: Int = list.statementStart(around: index)
        // The colon of a ternary starts no statement.
        while list[start - 1].kind == .colon, case let earlier = list.statementStart(around: start - 1),
            earlier < start,
            list[earlier].keyword != .case, !list.spells(earlier, "default")
        {
            start = earlier
        }
        let level: Int32 = list[index].parent
        let mark: Int? = (start..<index).last {
            list[$0].parent == level && (list[$0].kind == .equals || [.return, .in].contains(list[$0].keyword))
        }
        let rest: Range<Int> = tokens.upperBound..<max(tokens.upperBound, list.statementEnd(from: index))
        let end: Int? = list.first(in: rest) {
            [.comma, .openBrace].contains(list[$0].kind) || [.else, .where].contains(list[$0].keyword)
        }
        return file.expression((mark.map { $0 + 1 } ?? start)..<(end ?? rest.upperBound))
    }

    /// A closure that is called at once, or an `if` or a `switch` that is assigned.
    private var blockThatGivesIt: Expression? {
        let list: TokenList = file.tokens
        return sequence(first: Int(list[index].parent)) { Int(list[$0].parent) }.prefix { list[$0].kind == .openBrace }
            .prefix(4).lazy.compactMap { brace -> Expression? in
                let next: Int = list.after(brace)
                guard list.opensStatementBlock(brace) || list[next].kind != .openParen else {
                    return file.expression(brace..<list.after(next))
                }
                let start: Int = list.statementStart(around: brace)
                let first: Int? = (start..<brace).first {
                    [.if, .switch].contains(list[$0].keyword) && list[$0 - 1].kind == .equals
                }
                return first.map { file.expression($0..<list.statementEnd(from: $0)) }
            }.first { if case .choice(let options) = $0.form { options.contains(self) } else { false } }
    }

    private var consumerOfStatement: Consumer {
        let list: TokenList = file.tokens
        guard list[index - 1].kind == .equals || (list[index - 1].keyword == .in && list[index - 3].keyword == .for)
        else {
            if let member = declaration, member.results?.contains(self) == true { return .result(of: member) }
            return blockThatGivesIt.map(Consumer.whole) ?? .other
        }
        if list[index - 1].keyword == .in { return file.name(at: index - 2).map(Consumer.loop) ?? .other }
        let start: Int = list.statementStart(around: index - 1)
        let keyword: Int? = (start..<index).last {
            list[$0].parent == list[index].parent
                && ([.let, .var].contains(list[$0].keyword) || list[$0].kind == .comma)
        }
        return file.name(at: keyword.map { $0 + 1 } ?? index - 2).map(Consumer.variable) ?? .other
    }
}
