import L10nText

/// A run of tokens that gives a value. Each accessor answers nil where the whole of it has another form.
package struct Expression: Hashable {
    package let file: SwiftFile
    let tokens: Range<Int>

    /// Ternaries and parentheses are opened this many levels deep.
    private static let branchDepth: Int = 8

    package static func == (left: Expression, right: Expression) -> Bool {
        left.file === right.file && left.tokens == right.tokens
    }

    package func hash(into hasher: inout Hasher) {
        hasher.combine(Int(bitPattern: ObjectIdentifier(file)) ^ index ^ tokens.count &<< 32)
    }

    /// The place of its first token among the file's.
    package var index: Int { tokens.lowerBound }
    package var isEmpty: Bool { tokens.isEmpty }
    package var range: Range<Int> { file.tokens.bytes(tokens) }
    package var position: Position { file.tokens.position(index) }
    /// As it is written.
    package var text: ByteString { file.text.slice(range) }

    package var isNil: Bool { tokens.count == 1 && file.tokens[index].keyword == .nil }

    package var stringLiteral: StringLiteral? {
        file.tokens.isGroup(.string, tokens) ? StringLiteral(file: file, index: index) : nil
    }

    /// The value of a literal, or of literals joined by `+`, that has no interpolation.
    package var constantString: ByteString? { file.tokens.constantString(tokens) }

    package var name: Name? { tokens.count == 1 ? file.name(at: index) : nil }

    /// `A.b.c` or `.b.c`.
    package var chain: Chain? { firstName.flatMap { $0.chain.tokens.upperBound == tokens.upperBound ? $0.chain : nil } }

    /// The call that it ends with, if it is one operand.
    package var call: Call? {
        guard isOperand, case let paren = file.tokens.groupStart(endingAt: tokens.upperBound - 1), paren > index else {
            return nil
        }
        return file.name(at: paren - 1)?.call
    }

    /// The name that it starts with, perhaps after a dot.
    package var firstName: Name? { isEmpty ? nil : file.name(at: file.tokens[index].kind == .dot ? index + 1 : index) }

    /// The name that it ends with.
    package var lastName: Name? { isEmpty ? nil : file.name(at: tokens.upperBound - 1) }

    /// Whether it has no operator: only members, calls and subscripts.
    package var isOperand: Bool { !isEmpty && file.tokens.operandEnd(from: index) == tokens.upperBound }

    /// Those of an array literal.
    package var elements: [Expression]? {
        file.tokens.isGroup(.openBracket, tokens)
            ? file.expression(file.tokens.inside(index)).parts(between: .comma) : nil
    }

    /// The operands of `+`; or else the expression itself.
    package var summands: [Expression] { parts(between: .plus) }

    /// The arms of a ternary, without parentheses; or else the expression itself.
    package var branches: [Expression] { branches(depth: Self.branchDepth) }

    /// Its branches, and the operands of `??` in each.
    package var alternatives: [Expression] { branches.flatMap { $0.parts(between: .coalesce) } }

    /// At any depth.
    package var names: [Name] { tokens.compactMap(file.name) }

    /// Its names, except where they are declared.
    package var usedNames: [Name] { names.filter { !file.tokens[$0.index].marks.contains(.declared) } }

    /// At any depth.
    package var stringLiterals: [StringLiteral] {
        tokens.filter { file.tokens[$0].kind == .string }.map { StringLiteral(file: file, index: $0) }
    }

    package var containsStringLiteral: Bool { tokens.contains { file.tokens[$0].kind == .string } }

    /// Whether it holds a closure or an assignment, and so may do more than give a value.
    package var containsStatements: Bool {
        tokens.contains { file.tokens[$0].kind == .openBrace || file.tokens[$0].kind == .equals }
    }

    /// Whether it has tokens outside the sorted `ranges`, other than semicolons and `#if` directives.
    package func hasCode(outside ranges: [Range<Int>]) -> Bool {
        var token = index
        while token < tokens.upperBound {
            let offset = Int(file.tokens[token].start)
            let next = ranges.indices.partitionPoint { ranges[$0].upperBound > offset }
            if next < ranges.count, ranges[next].contains(offset) {
                token = file.tokens.index(atOffset: ranges[next].upperBound)
            } else if file.tokens.spells(token, "#if") || file.tokens.spells(token, "#elseif") {
                token = file.tokens.directiveEnd(from: token)
            } else if file.tokens[token].kind == .semicolon || file.tokens.spells(token, "#else")
                || file.tokens.spells(token, "#endif")
            {
                token += 1
            } else {
                return true
            }
        }
        return false
    }

    /// Whether nothing on either side binds to a part of it, so that another value can take its place.
    package var isComplete: Bool {
        let before = file.tokens[index - 1]
        let next = file.tokens[tokens.upperBound]
        let starts =
            before.isOpener || before.keyword.expectsExpression
            || [.comma, .colon, .equals, .question, .coalesce].contains(before.kind)
        return starts
            && ([.none, .close, .comma, .colon, .semicolon, .coalesce].contains(next.kind)
                || file.tokens.startsStatement(tokens.upperBound))
    }

    /// The argument that it is the whole value of.
    package var enclosingArgument: Argument? {
        let label = file.tokens[index - 1].kind == .colon ? file.name(at: index - 2) : nil
        return isListItem(startingAt: label?.index ?? index, in: .openParen)
            ? Argument(labelName: label, value: self) : nil
    }

    /// The array literal that it is an element of.
    package var enclosingArray: Expression? {
        guard isListItem(startingAt: index, in: .openBracket) else { return nil }
        let bracket = Int(file.tokens[index].parent)
        return file.expression(bracket..<file.tokens.after(bracket))
    }

    /// The whole of the sum that it is an operand of; or else the expression itself.
    package var enclosingSum: Expression {
        var start = index
        var end = tokens.upperBound
        while file.tokens[start - 1].kind == .plus, start > 1 {
            start = file.tokens.operandStart(before: start - 1)
        }
        while file.tokens[end].kind == .plus {
            end = max(end + 1, file.tokens.operandEnd(from: end + 1))
        }
        return file.expression(start..<end)
    }

    /// The label, the variable or the function that stands right before it and takes it.
    package var destination: Name? {
        [.colon, .equals, .openParen].contains(file.tokens[index - 1].kind) ? file.name(at: index - 2) : nil
    }

    /// Its `destination`, or that of the ternary, the array or the `map` that it stands in.
    package var finalDestination: Name? {
        let parent = Int(file.tokens[index].parent)
        let isArm =
            isFallback || file.tokens[index - 1].kind == .question
            || (file.tokens[index - 1].kind == .colon && file.tokens[index - 3].kind == .question)
            || (file.tokens[index - 1].kind == .colon && file.name(at: index - 2) == nil)
        if file.tokens[parent].kind == .openBracket {
            return file.expression(parent..<file.tokens.after(parent)).finalDestination
        }
        if file.tokens[parent].kind == .openBrace, let mapping = file.name(at: parent - 1), mapping.spells("map") {
            return mapping.expression.destination
        }
        guard isArm else { return destination }
        guard file.tokens[parent].kind == .openParen else {
            return file.tokens.first(.equals, in: file.tokens.statementStart(around: index)..<index).flatMap {
                file.name(at: $0 - 1)
            }
        }
        return file.arguments(in: parent).first { $0.value.tokens.contains(index) }?.value.destination
    }

    /// The `Type` of `name: Type = value`.
    package var initializedType: Name? {
        guard file.tokens[index - 1].kind == .equals else { return nil }
        return file.name(at: file.tokens[index - 2].kind == .postfix ? index - 3 : index - 2)
    }

    /// Whether it stands where a body gives its result: first, after `return`, or in an arm of a `switch` or a ternary.
    package var mayBeResult: Bool {
        let before = file.tokens[index - 1]
        return file.tokens[Int(file.tokens[index].parent)].kind == .openBrace
            && (before.keyword == .return || before.kind == .openBrace || before.kind == .colon
                || before.kind == .question)
    }

    /// Whether it stands directly in an array or a dictionary literal.
    package var isInCollection: Bool { file.tokens[Int(file.tokens[index].parent)].kind == .openBracket }

    /// The innermost one around it.
    package var declaration: Declaration? { file.declaration(aroundToken: index) }

    /// Whether it follows `??`.
    package var isFallback: Bool { file.tokens[index - 1].kind == .coalesce }

    /// The calls in whose parentheses it stands, from the inside out, as far as the next braces.
    package var enclosingCalls: [Call] {
        sequence(first: Int(file.tokens[index].parent)) { Int(file.tokens[$0].parent) }
            .prefix { $0 >= 0 && file.tokens[$0].kind != .openBrace }.compactMap { file.name(at: $0 - 1)?.call }
    }

    private func isListItem(startingAt start: Int, in opener: Token.Kind) -> Bool {
        let parent = Int(file.tokens[start].parent)
        let next = file.tokens[tokens.upperBound].kind
        return file.tokens[parent].kind == opener && (start - 1 == parent || file.tokens[start - 1].kind == .comma)
            && (next == .comma || next == .close)
    }

    func parts(between separator: Token.Kind) -> [Expression] {
        file.tokens.split(tokens, at: separator).map { file.expression($0) }
    }

    private func branches(depth: Int) -> [Expression] {
        guard depth > 0, tokens.count > 2 else { return [self] }
        if file.tokens.isGroup(.openParen, tokens) {
            return file.expression(file.tokens.inside(index)).branches(depth: depth - 1)
        }
        guard let question = file.tokens.first(.question, in: tokens) else { return [self] }
        var open = 0
        let colon = file.tokens.first(in: question..<tokens.upperBound) {
            open += file.tokens[$0].kind == .question ? 1 : file.tokens[$0].kind == .colon ? -1 : 0
            return open == 0
        }
        guard let colon else { return [self] }
        return [question + 1..<colon, colon + 1..<tokens.upperBound].flatMap {
            file.expression($0).branches(depth: depth - 1)
        }
    }
}
