import L10nText

/// An identifier or a keyword, and how it is used where it stands.
@usableFromInline
package struct Name {
    /// Its place among the file's tokens.
    @usableFromInline package let index: Int
    @usableFromInline package let file: SwiftFile

    @inlinable
    init(file: SwiftFile, index: Int) {
        self.file = file
        self.index = index
    }

    private var marks: Token.Marks { file.tokens[index].marks }

    // `Site` explains these.
    package var hash: UInt32 { file.tokens[index].hash }
    package var isCapitalized: Bool { marks.contains(.capitalized) }
    package var isMember: Bool { marks.contains(.member) }
    package var isImplicitMember: Bool { marks.contains(.implicitMember) }
    package var isDeclared: Bool { marks.contains(.declared) }
    package var isUsed: Bool { marks.contains(.used) }
    package var startsChain: Bool { file.tokens.isChain(at: index) }
    package var isInitializer: Bool { file.tokens[index].keyword == .initializer }

    /// For `init`: whether it follows a lone dot or a value, as in `kind.init`, and so no name of a type.
    package var namesNoType: Bool {
        guard isMember, !isImplicitMember else { return isImplicitMember }
        guard let qualifier else { return true }
        return !qualifier.isCapitalized && !qualifier.isSelf && !qualifier.spells("super")
    }

    package static func hash(of text: String) -> UInt32 {
        text.quickHash.narrow
    }

    /// Without backticks.
    package var bytes: ByteString { file.text.slice(file.tokens.nameRange(index)) }
    package var text: String { file.tokens.text.string(file.tokens.nameRange(index)) }
    package var range: Range<Int> { file.tokens[index].range }
    package var position: Position { file.tokens.position(index) }

    package func spells(_ word: StaticString) -> Bool {
        file.tokens.spells(index, word)
    }

    package func hasSuffix(_ word: StaticString) -> Bool {
        let range = file.tokens.nameRange(index)
        return file.tokens.text.spells(word, in: range.suffix(word.utf8CodeUnitCount))
    }

    package var isSelf: Bool { file.tokens[index].keyword == .selfValue }
    package var isSelfType: Bool { file.tokens[index].keyword == .selfType }

    /// Whether it stands for a value here, being no keyword, modifier, argument label or parameter's name.
    package var isValue: Bool {
        let token = file.tokens[index]
        let before = file.tokens[index - 1].kind
        let next = file.tokens[index + 1]
        let isLabel =
            next.kind == .colon && (before == .openParen || before == .comma || before == .name)
            && file.tokens[Int(token.parent)].kind == .openParen
        let precedesName = next.kind == .name && !next.keyword.expectsExpression && !next.startsLine
        return token.keyword.canBeName && !isLabel && !precedesName
    }

    /// The name before its dot: `b` for the `c` of `a.b?.c`.
    package var qualifier: Name? {
        guard isMember, !isImplicitMember else { return nil }
        return file.name(at: file.tokens[index - 2].kind == .postfix ? index - 3 : index - 2)
    }

    /// All that stands before its dot.
    package var receiver: Expression? {
        isMember && !isImplicitMember ? file.expression(file.tokens.operandStart(before: index - 1)..<index - 1) : nil
    }

    /// The name with its receiver.
    package var expression: Expression { file.expression(file.tokens.operandStart(before: index + 1)..<index + 1) }

    package var call: Call? {
        file.tokens[index + 1].kind == .openParen && !file.tokens[index + 1].startsLine
            ? Call(callee: self, paren: index + 1) : nil
    }

    /// What `name = …` assigns.
    package var assignedValue: Expression? {
        guard file.tokens[index + 1].kind == .equals else { return nil }
        return file.expression(index + 2..<max(index + 2, file.tokens.statementEnd(from: index)))
    }

    /// This name and the members after it.
    package var chain: Chain { Chain(file: file, tokens: index..<file.tokens.chainEnd(from: index)) }

    /// The `name` of `\.name`.
    package var startsKeyPath: Bool { isMember && file.tokens[index - 2].kind == .backslash }

    /// Whether it is a member of a type that no plain name gives: `type(of: page).title` or `Page<Int>.title`.
    package var isOnComputedType: Bool {
        guard isMember else { return false }
        guard file.tokens[index - 2].kind == .close else { return file.tokens.genericStart(endingAt: index - 2) != nil }
        return file.tokens.spells(file.tokens.groupStart(endingAt: index - 2) - 1, "type")
    }

    /// The `Picker` of `Picker<Name>`.
    package var genericType: Name? {
        guard file.tokens[index - 1].kind == .otherOperator, file.tokens.spells(index - 1, "<") else { return nil }
        return file.name(at: index - 2).flatMap { $0.isCapitalized ? $0 : nil }
    }

    /// The innermost one around it.
    package var declaration: Declaration? { file.declaration(aroundToken: index) }

    /// The name of the innermost type around it.
    package var enclosingType: Name? { declaration.flatMap { ([$0] + $0.ancestors).first(where: \.kind.isType) }?.name }
}

/// Names with dots between them: `L10nKey.Cart.title`, `.title` or `title`.
package struct Chain {
    let file: SwiftFile
    let tokens: Range<Int>

    package var names: [Name] { stride(from: tokens.lowerBound, to: tokens.upperBound, by: 2).compactMap(file.name) }

    package var first: Name { Name(file: file, index: tokens.lowerBound) }
    package var last: Name { Name(file: file, index: tokens.upperBound - 1) }

    /// With the dot that an implicit member starts with.
    package var expression: Expression {
        file.expression(
            tokens.lowerBound - (file.tokens.isImplicitDot(tokens.lowerBound - 1) ? 1 : 0)..<tokens.upperBound)
    }

    /// Only its first name.
    package var head: Chain { Chain(file: file, tokens: tokens.lowerBound..<tokens.lowerBound + 1) }

    /// Without its first name, of several.
    package var tail: Chain {
        Chain(file: file, tokens: min(tokens.lowerBound + 2, tokens.upperBound - 1)..<tokens.upperBound)
    }

    /// Appends the names and dots, without what stands between them.
    package func appendText(to output: inout [UInt8]) {
        let list = file.tokens
        let whole = Int(list[tokens.lowerBound].start)..<Int(list[tokens.upperBound - 1].end)
        // Nearly every chain is written with nothing between its names.
        guard tokens.reduce(0, { $0 + list.nameRange($1).count }) != whole.count else {
            return output.append(list.text, whole)
        }
        for index in tokens {
            output.append(list.text, list.nameRange(index))
        }
    }
}
