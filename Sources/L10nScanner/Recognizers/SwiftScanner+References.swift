import L10nModel

/// Names that may refer to a key's declaration or to its generated symbol.
extension SwiftScanner {
    @inline(__always)
    mutating func recognizeReference(at index: Int, isMember: Bool) {
        let token: Token = tokens[index]
        let isChain: Bool = tokens[index &+ 1].kind == .dot && tokens[index &+ 2].kind == .name
        if isMember {
            guard !token.marks.contains(.joined), token.keyword != .initializer else { return }
            if tokens.isImplicitDot(index &- 1) {
                return addReference(index..<tokens.chainEnd(from: index), traits: .implicit)
            }
            if isChain, tokens.isCapitalized(index) { return addReference(index..<tokens.chainEnd(from: index)) }
            addMemberName(at: index)
        } else if tokens.isCapitalized(index) {
            if isChain || isConstruction(endingAt: index) { addReference(index..<tokens.chainEnd(from: index)) }
        } else if context.isNestedType || context.member?.preamble.isStatic == true {
            // Only here can a static member be named without its type.
            if token.keyword == .selfValue, isChain { return addReference(index + 2..<index + 3) }
            let follows: Token.Kind = tokens[index - 1].kind
            let isLabel: Bool =
                tokens[index + 1].kind == .colon && (follows == .openParen || follows == .comma || follows == .name)
                && tokens[Int(token.parent)].kind == .openParen
            let isInSignature: Bool =
                context.member?.parameters.map { index < tokens.after($0) && tokens[index - 1].kind != .equals }
                ?? false
            if token.keyword.canBeName, !isLabel, !isInSignature, !isModifierUse(index), !isParameter(index) {
                addReference(index..<index + 1)
            }
        }
    }

    /// The `open` of `open func`, as opposed to a key named `open`.
    private func isModifierUse(_ index: Int) -> Bool {
        let next: Token = tokens[index + 1]
        return next.kind == .name && !next.keyword.expectsExpression && !next.marks.contains(.startsLine)
    }

    private func isParameter(_ index: Int) -> Bool {
        guard let paren = context.member?.parameters else { return false }
        return tokens.inside(paren).prefix(200).contains {
            tokens[$0].hash == tokens[index].hash && tokens[$0 + 1].kind == .colon && Int(tokens[$0].parent) == paren
        }
    }

    /// `Key(rawValue: text)`, where the text holds no literal that could stand as evidence by itself.
    private func isConstruction(endingAt name: Int) -> Bool {
        guard tokens.isCall(name), tokens.spells(name + 2, "rawValue") || tokens.spells(name + 2, "stringLiteral")
        else { return false }
        let value: Range<Int> = tokens.inside(name + 1).dropFirst(2)
        return tokens.first(.string, in: value) == nil
            || (tokens[value.lowerBound + 1].kind == .openHole && concatenation(value).text.letterCount(upTo: 3) < 3)
    }

    private mutating func addReference(_ chain: Range<Int>, traits given: Reference.Traits = []) {
        let first: Int = given.contains(.implicit) ? chain.lowerBound - 1 : chain.lowerBound
        var traits: Reference.Traits = given
        if context.isInPreview { traits.insert(.inPreview) }
        if tokens[first].marks.contains(.lookupArgument) { traits.insert(.lookupArgument) }
        if isConstruction(endingAt: chain.upperBound - 1) { traits.insert(.constructs) }
        let text: Span32 = pooled { tokens, pool in
            for index in chain { pool.append(tokens.text, tokens.nameRange(index)) }
        }
        for index in chain { tokens.mark(index, .joined) }
        let list: Int? = given.contains(.implicit) ? listMember(holding: first..<chain.upperBound) : nil
        file.references.append(
            Reference(
                text: text, source: Span32(tokens.bytes(first..<chain.upperBound)), position: tokens.position(first),
                scope: context.scope.map { Int32($0) }, list: list.map { Int32($0) }, traits: traits))
    }

    /// The static member whose whole value is an array with this element.
    private mutating func listMember(holding element: Range<Int>) -> Int? {
        let bracket: Int = Int(tokens[element.lowerBound].parent)
        guard tokens[bracket].kind == .openBracket, context.member?.value == bracket..<tokens.after(bracket),
            element.lowerBound - 1 == bracket || tokens[element.lowerBound - 1].kind == .comma,
            tokens[element.upperBound].kind == .comma || tokens[element.upperBound].kind == .close
        else { return nil }
        return staticMemberIndex()
    }

    @inline(__always)
    private mutating func addMemberName(at index: Int) {
        let hash: UInt32 = tokens[index].hash &+ (context.isInPreview ? 1 : 0)
        let slot: Int = Int(hash >> 8) & (recentNames.count - 1)
        guard recentNames[slot] != hash else { return }
        recentNames[slot] = hash
        let folded: UInt64 = tokens.text.slice(tokens.nameRange(index)).foldedHash
        file.memberNames.append(
            MemberName(foldedHash: folded, position: tokens.position(index), isInPreview: context.isInPreview))
    }
}
