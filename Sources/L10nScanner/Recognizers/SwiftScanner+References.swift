import L10nModel
import L10nText

/// Names that may refer to a key's declaration or to its generated symbol.
extension SwiftScanner {
    @inline(__always)
    mutating func recognizeMember(at index: Int) {
        let token: Token = tokens[index]
        guard !token.marks.contains(.joined), token.keyword != .initializer else { return }
        if tokens.isImplicitDot(index &- 1) {
            recognizeImplicitMember(at: index)
        } else if token.marks.contains(.capitalized), tokens.isChain(at: index) {
            addReference(index..<tokens.chainEnd(from: index))
        } else if isNewHint(token.hash) {
            addMemberName(at: index)
        }
    }

    @inline(never)
    private mutating func recognizeImplicitMember(at index: Int) {
        let isHint: Bool =
            !tokens.isChain(at: index) && !context.seesStaticMembers
            && !tokens[index &- 1].marks.contains(.lookupArgument)
        guard !isHint || isNewHint(~tokens[index].hash) else { return }
        addReference(index..<tokens.chainEnd(from: index), traits: .implicit)
    }

    @inline(never)
    mutating func recognizeType(at index: Int) {
        if tokens.isChain(at: index) || isConstruction(endingAt: index) {
            addReference(index..<tokens.chainEnd(from: index))
        } else if tokens[index &- 1].kind == .otherOperator, isGenericArgument(index) {
            addReference(index..<index + 1, suffix: ".self")
        }
    }

    /// A name that may be a static member of a type around it.
    @inline(never)
    mutating func recognizeBareName(at index: Int) {
        let token: Token = tokens[index]
        if token.keyword == .selfValue, tokens.isChain(at: index) { return addReference(index + 2..<index + 3) }
        let follows: Token.Kind = tokens[index - 1].kind
        let isLabel: Bool =
            tokens[index + 1].kind == .colon && (follows == .openParen || follows == .comma || follows == .name)
            && tokens[Int(token.parent)].kind == .openParen
        let isInSignature: Bool =
            context.member?.parameters.map { index < tokens.after($0) && follows != .equals } ?? false
        if token.keyword.canBeName, !isLabel, !isInSignature, !isModifierUse(index),
            follows == .equals && index < context.member?.value.lowerBound ?? 0 || !isParameter(index)
        {
            addReference(index..<index + 1)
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

    /// `Picker<Key>`, whose code may walk over every case. Swift's own containers do not.
    @inline(__always)
    private func isGenericArgument(_ name: Int) -> Bool {
        tokens.spells(name - 1, "<") && tokens.isCapitalized(name - 2)
            && !KnownAPIs.containers.contains(tokens.name(name - 2))
    }

    /// `Key(rawValue: text)` or `Key.init`, where the text is too little known to stand as evidence by itself.
    @inline(__always)
    private func isConstruction(endingAt name: Int) -> Bool {
        tokens.isCall(name) ? takesUnknownString(name) : tokens[name].keyword == .initializer
    }

    private func takesUnknownString(_ name: Int) -> Bool {
        var value: Range<Int> = tokens.inside(name + 1)
        if tokens.spells(name + 2, "rawValue") || tokens.spells(name + 2, "stringLiteral") {
            value = value.dropFirst(2)
        } else {
            let end = Int(tokens[name].end)
            guard tokens.text.spells("Key", in: end - 3..<end), !value.isEmpty, tokens[name + 3].kind != .colon else {
                return false
            }
        }
        // A literal's own initializer hands on a string that the literal has shown already.
        if let paren = context.member?.parameters, tokens.spells(paren + 1, "stringLiteral") { return false }
        return branches(of: value).contains { option in
            let text: ByteString = concatenation(option).text
            return text.includes(byte: .hole) && text.letterCount(upTo: 3) < 3
        }
    }

    /// `.init(rawValue: text)`, where a declaration gives the type.
    mutating func recognizeImplicitConstruction(at callee: Int) {
        let annotation: Int = tokens[callee - 3].kind == .postfix ? callee - 4 : callee - 3
        let type: Int? =
            tokens[callee - 2].kind == .equals ? annotation : context.member?.type.flatMap(tokens.typeToken)
        guard let type, tokens.isCapitalized(type), isConstruction(endingAt: callee) else { return }
        addReference(type..<type + 1, traits: .constructs, at: callee)
    }

    private mutating func addReference(
        _ chain: Range<Int>, traits given: Reference.Traits = [], suffix: String = "", at place: Int? = nil
    ) {
        let first: Int = given.contains(.implicit) ? chain.lowerBound - 1 : chain.lowerBound
        var traits: Reference.Traits = given
        if context.isInPreview { traits.insert(.inPreview) }
        if tokens[first].marks.contains(.lookupArgument) { traits.insert(.lookupArgument) }
        if !given.contains(.implicit), isConstruction(endingAt: chain.upperBound - 1) { traits.insert(.constructs) }
        let text: Span32 = pooled { tokens, pool in
            for index in chain { pool.append(tokens.text, tokens.nameRange(index)) }
            if !suffix.isEmpty { pool += suffix.utf8 }
        }
        for index in chain { tokens.mark(index, .joined) }
        let list: Int? = given.contains(.implicit) ? listMember(holding: first..<chain.upperBound) : nil
        file.references.append(
            Reference(
                text: text, source: Span32(tokens.bytes(first..<chain.upperBound)),
                position: tokens.position(place ?? first),
                scope: context.scope.map { Int32($0) }, list: list.map { Int32($0) }, traits: traits))
    }

    /// The static member whose whole value is an array with this element.
    private mutating func listMember(holding element: Range<Int>) -> Int? {
        let bracket = Int(tokens[element.lowerBound].parent)
        guard tokens[bracket].kind == .openBracket, context.seesStaticMembers,
            context.member?.value == bracket..<tokens.after(bracket),
            element.lowerBound - 1 == bracket || tokens[element.lowerBound - 1].kind == .comma,
            tokens[element.upperBound].kind == .comma || tokens[element.upperBound].kind == .close
        else { return nil }
        return staticMemberIndex()
    }

    @inline(never)
    private mutating func addMemberName(at index: Int) {
        let folded: UInt64 = tokens.text.slice(tokens.nameRange(index)).foldedHash
        file.memberNames.append(
            MemberName(foldedHash: folded, position: tokens.position(index), isInPreview: context.isInPreview))
    }
}
