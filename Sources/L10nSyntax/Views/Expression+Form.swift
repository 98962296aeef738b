import L10nText

/// A name where it is used, with what stands before its dot and what is passed to it.
package struct Access {
    package let name: Name
    package let receiver: Expression?

    package init(_ name: Name) { self.init(name, receiver: name.receiver) }

    package init(_ name: Name, receiver: Expression?) { (self.name, self.receiver) = (name, receiver) }

    /// Its trailing closure, or else a closure that is its last argument.
    package var closure: Closure? {
        let tokens: TokenList = name.file.tokens
        let next: Int = name.call == nil ? name.index + 1 : tokens.after(name.index + 1)
        if tokens[next].kind == .openBrace { return Closure(file: name.file, brace: next) }
        return name.call?.arguments.last.flatMap {
            tokens.isGroup(.openBrace, $0.value.tokens) ? Closure(file: name.file, brace: $0.value.index) : nil
        }
    }
}

extension Expression {
    /// The outermost step by which it gives its value.
    package enum Form {
        case literal(StringLiteral)
        /// A number or a truth value.
        case scalar
        /// Any one of these: the arms of a ternary, an `if` or a `switch`, or the operands of `??`. `nil` has none.
        case choice([Expression])
        case sum([Expression])
        /// The items of an array or a tuple, or the keys and values of a dictionary.
        case collection([Expression])
        /// A subscript with what it gives for a missing item, or a tuple's item by its number.
        case item(of: Expression, fallbacks: [Expression] = [])
        case access(Access)
        case other
    }

    package var form: Form {
        let list: TokenList = file.tokens
        guard !isEmpty, !isNil else { return .choice([]) }
        if [.try, .await].contains(list[index].keyword) {
            return .choice([file.expression(tokens.dropFirst(list[index + 1].kind == .postfix ? 2 : 1))])
        }
        if [.if, .switch].contains(list[index].keyword) { return .choice(results) }
        if list.first(.comma, in: tokens) != nil { return .other }
        if !list.isGroup(.openParen, tokens), case let options = alternatives, options != [self] {
            return .choice(options)
        }
        if let cast = list.first(in: tokens, where: { list[$0].keyword == .as }) {
            return .choice([file.expression(index..<cast)])
        }
        let hasOperator: Bool =
            list.first(in: tokens) { [.otherOperator, .equals, .backslash].contains(list[$0].kind) } != nil
        if hasOperator { return .other }
        if case let operands = summands, operands.count > 1 { return .sum(operands) }
        return stringLiteral.map(Form.literal) ?? formOfOperand
    }

    private var formOfOperand: Form {
        let list: TokenList = file.tokens
        let last: Int = max(index, list.groupStart(endingAt: tokens.upperBound - 1))
        let head: Expression = file.expression(index..<last)
        switch list[last].kind {
        case .postfix:
            return .choice([head])
        case .number:
            return head.isEmpty ? .scalar : .item(of: file.expression(head.tokens.dropLast()))
        case .name where list[last].keyword == .true || list[last].keyword == .false:
            return .scalar
        case .name where head.isEmpty || list[last - 1].kind == .dot:
            return .access(
                Access(
                    Name(file: file, index: last),
                    receiver: head.tokens.count > 1 ? file.expression(head.tokens.dropLast()) : nil))
        case .openParen where head.isEmpty:
            let items: [Expression] = file.arguments(in: last).map(\.value)
            return items.count == 1 ? .choice(items) : .collection(items)
        case .openParen where list.isGroup(.openBrace, head.tokens):
            return .choice(Closure(file: file, brace: index).results)
        case .openParen where list[last - 1].kind == .name, .openBrace where !head.isEmpty:
            if case .access(let access) = head.formOfOperand { return .access(access) }
            return .other
        case .openParen where list.isGroup(.openBracket, head.tokens):
            // `[String]()`
            return list.inside(last).isEmpty ? .collection([]) : .other
        case .openBracket where head.isEmpty:
            let items: [Expression] = file.expression(list.inside(last)).parts(between: .comma)
            return .collection(
                items.flatMap { list.first(.question, in: $0.tokens) == nil ? $0.parts(between: .colon) : [$0] })
        case .openBracket:
            return .item(
                of: head, fallbacks: file.arguments(in: last).dropFirst().filter { $0.labelName != nil }.map(\.value))
        default:
            return .other
        }
    }

    /// Those of `+`, `-`, `*`, `/` and `%`; nil if it has another operator.
    package var arithmeticOperands: [Expression]? {
        let parts: [Expression] = self.parts(between: .otherOperator)
        let isArithmetic: Bool = parts.dropLast().allSatisfy {
            ["-", "*", "/", "%"].contains(file.text.slice(file.tokens[$0.tokens.upperBound].range))
        }
        return isArithmetic && parts.count > 1 ? parts.flatMap(\.summands).filter { !$0.isEmpty } : nil
    }

    /// The `Type` of `value as? Type`.
    package var castType: Name? {
        guard let cast = file.tokens.first(in: tokens, where: { file.tokens[$0].keyword == .as }),
            alternatives == [self]
        else { return nil }
        return file.elementType(
            at: cast + (file.tokens[cast + 1].kind == .name || file.tokens[cast + 1].kind == .openBracket ? 1 : 2))
    }

    /// The member that `\.name` or `\Type.name` ends with.
    package var keyPathMember: Name? { file.tokens[index].kind == .backslash ? lastName : nil }

    /// The calls that are chained to it, and to each view around it, from the inside out. A closure that some modifier
    /// other than those in `through` takes, such as a sheet's, is not part of the view that has the modifier.
    package func modifiers(through transparent: Set<String>) -> [Call] {
        let list: TokenList = file.tokens
        var calls: [Call] = []
        var group = Int(list[index].parent)
        while group >= 0, group > (file.declaration(aroundToken: index)?.node.body ?? -1) {
            let before: Int = list.groupStart(endingAt: group - 1)
            let owner: Name? = file.name(at: list[before].kind == .openParen ? before - 1 : before)
            if let owner, owner.isMember, !owner.isCapitalized, !transparent.contains(owner.text) { break }
            let end: Int = list.statementEnd(from: group)
            for place in sequence(first: list.after(group), next: list.after).prefix(while: { $0 < end }) {
                if list[place].kind == .comma { break }
                if let name = file.name(at: place), name.isMember, let call = name.call { calls.append(call) }
            }
            group = Int(list[group].parent)
        }
        return calls
    }
}
