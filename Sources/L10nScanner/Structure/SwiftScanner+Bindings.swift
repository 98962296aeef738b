import L10nModel

/// Works out what a name stands for: a constant, a variable or a parameter.
extension SwiftScanner {
    /// The `let` or `var` that a name refers to: the nearest one before it that is in scope, else a property.
    mutating func binding(of name: Int) -> Int? {
        guard tokens[name].kind == .name else { return nil }
        if bindings == nil { bindings = tokens.bindingsByName() }
        let candidates: [Int] = bindings?[tokens[name].hash] ?? []
        let memberStart: Int = context.member?.range.lowerBound ?? 0
        let local: Int? = candidates.last { $0 >= memberStart && $0 < name && tokens.blockEnd(around: $0) > name }
        if let local, local != context.member?.keyword { return local }
        if parameters.contains(where: { $0.name == tokens.name(name) }) { return nil }
        return candidates.first(where: isAtMemberLevel) ?? candidates.first { tokens[$0].parent < 0 }
    }

    /// The value of a `let` statement, unless a closure's parameter or a loop's variable may hide its name.
    mutating func localConstant(named name: Int) -> Range<Int>? {
        guard let keyword = binding(of: name), tokens[keyword].keyword == .let, !isShadowed(name, since: keyword) else {
            return nil
        }
        let before: Token = tokens[keyword - 1]
        guard before.kind != .comma, !before.keyword.expectsExpression, tokens[keyword + 1].hash == tokens[name].hash
        else { return nil }
        let end: Int = tokens.statementEnd(from: keyword)
        return tokens.first(.equals, in: keyword..<end).flatMap { end > name && keyword < name ? nil : $0 + 1..<end }
    }

    /// Whether a `for`, a closure or a nested function between `start` and `name` binds the same name.
    func isShadowed(_ name: Int, since start: Int) -> Bool {
        let first: Int = max(context.member?.range.lowerBound ?? 0, start < name ? start : 0, name - 2_000)
        return (min(first, name)..<name).contains { index in
            let binder: Range<Int> = tokens.boundNames(at: index)
            return index != context.member?.keyword && binder.contains { tokens[$0].hash == tokens[name].hash }
        }
    }

    /// Whether the name is that of a constant, variable or parameter.
    mutating func isVariable(_ name: Int) -> Bool {
        binding(of: name) != nil || parameterIndex(of: name..<name + 1) != nil || isShadowed(name, since: 0)
    }

    /// The index of the parameter that the expression merely names.
    mutating func parameterIndex(of range: Range<Int>) -> Int? {
        guard range.count == 1, let member = context.member, case let name = tokens.name(range.lowerBound),
            let index = parameters.firstIndex(where: { $0.name == name }), binding(of: range.lowerBound) == nil,
            !isShadowed(range.lowerBound, since: member.value.lowerBound)
        else { return nil }
        return index
    }

    /// The type that an unknown string comes from as it stands, or `Type.member` for a constant.
    mutating func origin(of range: Range<Int>) -> String? {
        guard let first = range.first, !tokens.transformsString(in: range) else { return nil }
        if tokens.isCapitalized(first), tokens.chainEnd(from: first) == range.upperBound {
            let ownName: String = context.scope.map { file.scopes[$0].name } ?? ""
            let names: [String] = stride(from: first, to: range.upperBound, by: 2).map {
                tokens[$0].keyword == .selfType ? ownName : tokens.name($0)
            }
            return names.last == "rawValue" ? names.dropLast(2).last : names.suffix(2).joined(separator: ".")
        }
        let root: Int = tokens[first].keyword == .selfValue && range.count > 2 ? first + 2 : first
        guard tokens[root].kind == .name, !tokens.isCapitalized(root) else { return nil }
        if let index = parameterIndex(of: root..<root + 1), root == first { return parameters[index].typeName }
        let ownType: String? =
            context.member?.preamble.isStatic == false ? context.scope.map { file.scopes[$0].name } : nil
        guard let keyword = binding(of: root) else { return isShadowed(root, since: 0) ? nil : ownType }
        if root + 1 < range.upperBound {
            return tokens[keyword + 2].kind == .colon ? tokens.typeName(at: keyword + 3) : nil
        }
        return isAtMemberLevel(keyword) && !tokens.transformsString(in: keyword..<tokens.statementEnd(from: keyword))
            ? ownType : nil
    }
}

extension TokenList {
    /// The `let` and `var` tokens of each name, those in patterns included.
    fileprivate func bindingsByName() -> [UInt32: [Int]] {
        var found: [UInt32: [Int]] = [:]
        for keyword in 0..<count where self[keyword].keyword == .let || self[keyword].keyword == .var {
            let isPattern: Bool = self[keyword + 1].kind != .name || isChain(at: keyword + 1)
            let end: Int = isPattern ? min(operandEnd(from: keyword + 1), keyword + 64) : keyword + 2
            for name in keyword + 1..<max(keyword + 1, end)
            where self[name].kind == .name && self[name - 1].kind != .dot {
                found[self[name].hash, default: []].append(keyword)
            }
        }
        return found
    }

    /// The index past the braces around a token.
    fileprivate func blockEnd(around index: Int) -> Int {
        var opener = Int(self[index].parent)
        while opener >= 0, self[opener].kind != .openBrace { opener = Int(self[opener].parent) }
        return opener < 0 ? count : after(opener)
    }

    /// The tokens that hold the names which an `in` or a `func` binds.
    fileprivate func boundNames(at index: Int) -> Range<Int> {
        if self[index].keyword == .func { return inside(index + 2) }
        guard self[index].keyword == .in else { return 0..<0 }
        var start: Int = index
        while start > max(0, index - 40), self[start - 1].keyword != .for, self[start - 1].kind != .openBrace {
            start -= 1
        }
        return start..<index
    }

    /// Whether a string is changed on its way, as in `rawValue.capitalized`.
    fileprivate func transformsString(in range: Range<Int>) -> Bool {
        range.contains { index in
            self[index].kind == .dot
                && (spells(index - 1, "rawValue") || KnownAPIs.stringTransforms.contains(name(index + 1)))
        }
    }
}
