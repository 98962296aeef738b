import L10nModel

/// One string that an expression can give.
struct StringValue {
    /// With a hole for each unknown part.
    var text: ByteString = .empty
    /// The tokens of each unknown part.
    var unknowns: [Range<Int>] = []
    /// The literals that it is made of.
    var literals: [Int] = []
    /// Whether it was found by following a constant.
    var isIndirect: Bool = false
}

/// Works out what strings an expression can give, as far as the tokens tell.
extension SwiftScanner {
    private static var maximumDepth: Int { 8 }

    /// The arms of a ternary, without parentheses; or else the expression itself.
    func branches(of range: Range<Int>, depth: Int = 0) -> [Range<Int>] {
        guard depth < Self.maximumDepth, range.count > 2 else { return [range] }
        if tokens[range.lowerBound].kind == .openParen, tokens.after(range.lowerBound) == range.upperBound {
            return branches(of: tokens.inside(range.lowerBound), depth: depth + 1)
        }
        guard let question = tokens.first(.question, in: range) else { return [range] }
        var open: Int = 0
        var index: Int = question
        while index < range.upperBound {
            open += tokens[index].kind == .question ? 1 : tokens[index].kind == .colon ? -1 : 0
            if open == 0 {
                return branches(of: question + 1..<index, depth: depth + 1)
                    + branches(of: index + 1..<range.upperBound, depth: depth + 1)
            }
            index = tokens.after(index)
        }
        return [range]
    }

    mutating func stringValues(of range: Range<Int>, depth: Int = 0) -> [StringValue] {
        var values: [StringValue] = []
        for option in branches(of: range).flatMap({ tokens.split($0, at: .coalesce) }) {
            if option.count == 1, depth < 2, let constant = localConstant(named: option.lowerBound) {
                for var value in stringValues(of: constant, depth: depth + 1) {
                    value.isIndirect = true
                    values.append(value)
                }
            } else {
                values.append(concatenation(option))
            }
        }
        return values
    }

    func concatenation(_ range: Range<Int>) -> StringValue {
        var value: StringValue = StringValue()
        var bytes: [UInt8] = []
        for operand in tokens.split(range, at: .plus) {
            if tokens.isString(operand) {
                tokens.appendValue(of: operand.lowerBound, to: &bytes)
                value.literals.append(operand.lowerBound)
                value.unknowns += tokens.holes(of: operand.lowerBound).map(tokens.inside)
            } else {
                bytes.append(.hole)
                value.unknowns.append(operand)
            }
        }
        value.text = ByteString(bytes)
        return value
    }

    /// The `let` or `var` that a name refers to: the nearest one before it that is in scope, else a property.
    private mutating func binding(of name: Int) -> Int? {
        guard tokens[name].kind == .name else { return nil }
        if bindings == nil {
            let keywords: [Int] = (0..<tokens.count).filter { tokens[$0].keyword == .let || tokens[$0].keyword == .var }
            bindings = Dictionary(grouping: keywords) { [tokens] in tokens[$0 + 1].hash }
        }
        let candidates: [Int] = bindings?[tokens[name].hash] ?? []
        let memberStart: Int = context.member?.range.lowerBound ?? 0
        let local: Int? = candidates.last { keyword in
            keyword >= memberStart && keyword < name
                && (tokens[keyword].parent < 0 || tokens.after(Int(tokens[keyword].parent)) > name)
        }
        if let local, local != context.member?.keyword { return local }
        if parameters.contains(where: { $0.name == tokens.name(name) }) { return nil }
        return candidates.first(where: isAtMemberLevel) ?? candidates.first { tokens[$0].parent < 0 }
    }

    /// The value of a `let` statement, unless a closure's parameter or a loop's variable may hide its name.
    private mutating func localConstant(named name: Int) -> Range<Int>? {
        guard let keyword = binding(of: name), tokens[keyword].keyword == .let, !isShadowed(name, since: keyword) else {
            return nil
        }
        let before: Token = tokens[keyword - 1]
        guard before.kind != .comma, !before.keyword.expectsExpression else { return nil }
        let end: Int = tokens.statementEnd(from: keyword)
        return tokens.first(.equals, in: keyword..<end).flatMap { end > name && keyword < name ? nil : $0 + 1..<end }
    }

    /// Whether a `for` or a closure between `start` and `name` binds the same name.
    func isShadowed(_ name: Int, since start: Int) -> Bool {
        let first: Int = max(context.member?.range.lowerBound ?? 0, start < name ? start : 0, name - 2_000)
        return (min(first, name)..<name).contains { index in
            tokens[index].keyword == .in
                && (1...6).contains {
                    tokens[index - $0].hash == tokens[name].hash && tokens[index - $0].line == tokens[index].line
                }
        }
    }

    /// Whether the name is that of a constant, variable or parameter.
    mutating func isVariable(_ name: Int) -> Bool {
        binding(of: name) != nil || parameterIndex(of: name..<name + 1) != nil || isShadowed(name, since: 0)
    }

    /// The index of the parameter that the expression merely names.
    mutating func parameterIndex(of range: Range<Int>) -> Int? {
        guard range.count == 1, let member = context.member, binding(of: range.lowerBound) == nil,
            !isShadowed(range.lowerBound, since: member.value.lowerBound)
        else { return nil }
        let name: String = tokens.name(range.lowerBound)
        return parameters.firstIndex { $0.name == name }
    }

    /// The type that an unknown string comes from, or `Type.member` for a constant.
    mutating func origin(of range: Range<Int>) -> String? {
        guard let first = range.first else { return nil }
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
        guard let keyword = binding(of: root) else { return ownType }
        if root + 1 < range.upperBound {
            return tokens[keyword + 2].kind == .colon ? tokens.typeName(at: keyword + 3) : nil
        }
        return isAtMemberLevel(keyword) ? ownType : nil
    }

    /// The literal as a format string, if the type of each interpolation is known.
    func formatString(of string: Int) -> ByteString? {
        let holes: [Int] = tokens.holes(of: string)
        let value: ByteString = tokens.stringValue(string)
        guard !holes.isEmpty else { return value }
        let specifiers: [ByteString] = holes.compactMap(specifier)
        let pieces: [ByteString] = value.replacingAll("%", with: "%%").components(separatedBy: .hole)
        guard specifiers.count == holes.count, pieces.count == holes.count + 1 else { return nil }
        return ByteString(zip(pieces, specifiers + [.empty]).flatMap { $0 + $1 })
    }

    private func specifier(ofHole hole: Int) -> ByteString? {
        let arguments: [TokenList.Argument] = tokens.arguments(hole)
        guard let value = arguments.first?.value else { return nil }
        if let option = arguments.dropFirst().first {
            let label: String = tokens.label(of: option)
            return label == "specifier"
                ? tokens.constantString(option.value) : ["format", "formatter", "style"].contains(label) ? "%@" : nil
        }
        if tokens.isString(value) { return "%@" }
        let name: String = tokens.name(value.lowerBound)
        let isConversion: Bool =
            tokens.isCall(value.lowerBound) && tokens.after(value.lowerBound + 1) == value.upperBound
        let type: String? =
            isConversion ? name : value.count == 1 ? parameters.first { $0.name == name }?.typeName : nil
        return type.flatMap { KnownAPIs.specifiersByType[$0] }
    }
}
