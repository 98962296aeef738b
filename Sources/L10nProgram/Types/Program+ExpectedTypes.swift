import L10nSyntax

/// The type that the place of an expression asks for. In a pattern, that is the type of what it matches.
extension Program {
    package func expectedType(at expression: SyntaxNode) -> SwiftType {
        remembering(.expectedType, of: expression) { workOutExpectedType(at: outermost(sharingPlaceWith: expression)) }
    }

    /// Steps out of what hands a value on as it is. It is a loop, since `else if` and ternaries make long chains.
    private func outermost(sharingPlaceWith expression: SyntaxNode) -> SyntaxNode {
        var node = expression
        while let parent = node.parent {
            if parent.kind == .valueBinding || (parent.kind == .effect && !parent.has(.mayFail)) {
                node = parent
            } else if let tuple = parent.parent, tuple.kind == .tuple, tuple.core == node.core {
                node = tuple
            } else if let choice = choice(givingValueOf: node) {
                node = choice
            } else if parent.kind == .ternary, node.role == .right, node.kind == .ternary {
                node = parent
            } else {
                break
            }
        }
        return node
    }

    /// The `if` or `switch` of which the node is a whole branch.
    func choice(givingValueOf node: SyntaxNode) -> SyntaxNode? {
        guard let parent = node.parent else { return nil }
        if parent.kind == .ifExpression, node.role == .otherwise {
            return parent
        }
        guard parent.kind == .block, isImplicitResult(node), let owner = parent.parent else { return nil }
        return owner.kind == .ifExpression ? owner : owner.kind == .switchCase ? owner.parent?.parent : nil
    }

    /// Whether it is all that its block does, or all that a branch of an `#if` there does.
    func isImplicitResult(_ item: SyntaxNode) -> Bool {
        guard item.role == .item, let first = item.parent?[.item] else { return false }
        return (first == item && item.isLastChild) || (first.has(.isConditional) && item.has(.isConditional))
    }

    private func workOutExpectedType(at node: SyntaxNode) -> SwiftType {
        guard let parent = node.parent else { return .unknown }
        switch parent.kind {
        case .argument: return expectedType(ofArgument: parent)
        case .element: return expectedType(ofElement: node, in: parent.parent ?? parent)
        case .ternary where node.role != .condition: return expectedType(ofArm: node, in: parent)
        case .binary: return expectedType(ofOperand: node, in: parent)
        case .cast: return parent[.type].map(writtenType) ?? .unknown
        case .effect: return expectedType(at: parent).unwrapped
        case .optionalChain: return isPattern(parent) ? expectedType(at: parent).unwrapped : .unknown
        case .parameter: return parent[.type].map(writtenType) ?? .unknown
        case .returnStatement: return resultType(around: parent)
        case .block, .closure: return expectedType(ofItem: node, in: parent)
        case .enumCase: return ownerType(of: parent).flatMap(rawType) ?? .unknown
        case .switchCase where node.role == .pattern: return parent.parent?.parent?[.value].map(matchedType) ?? .unknown
        case .catchClause where node.role == .pattern: return standard("Error")
        case .binding, .optionalBinding, .caseMatch, .forLoop: return expectedType(of: node, inBinding: parent)
        default: return .unknown
        }
    }

    /// A body without a result drops the value of its one expression.
    private func expectedType(ofItem item: SyntaxNode, in body: SyntaxNode) -> SwiftType {
        guard isImplicitResult(item) || body.kind == .closure else { return .unknown }
        let result = resultType(ofBody: body)
        return result != .void && (isImplicitResult(item) || conforms(result, to: "_Built")) ? result : .unknown
    }

    package func rawType(of type: NominalType) -> SwiftType? {
        _ = supertypes(of: type)
        return type.rawType
    }

    private func matchedType(of value: SyntaxNode) -> SwiftType {
        concrete(type(of: value))
    }

    package func isPattern(_ node: SyntaxNode) -> Bool {
        for outer in sequence(first: node, next: \.parent) {
            if outer.role == .pattern {
                return true
            }
            if outer.role == .body || outer.kind == .closure {
                break
            }
        }
        return false
    }

    private func expectedType(of node: SyntaxNode, inBinding binding: SyntaxNode) -> SwiftType {
        let written = binding[.type].map(writtenType)
        guard node.role == .pattern else { return binding.kind == .forLoop ? .unknown : written ?? .unknown }
        if let written {
            return written
        }
        guard let value = binding[.value] else { return unwrappedNamesake(of: node, in: binding) }
        let given = matchedType(of: value)
        switch binding.kind {
        case .optionalBinding: return given.unwrapped
        case .forLoop: return elementType(of: given)
        default: return given
        }
    }

    /// `if let user`
    private func unwrappedNamesake(of pattern: SyntaxNode, in binding: SyntaxNode) -> SwiftType {
        guard binding.kind == .optionalBinding, let name = pattern[.value]?.name else { return .unknown }
        if name == "self" {
            return binding.enclosingType.map(selfType) ?? .unknown
        }
        let found = meanings(of: name, at: binding) {
            $0.kind == .name || $0.kind == .parameter || $0.kind == .accessor
        }
        return found.first.map(type(of:))?.unwrapped ?? .unknown
    }

    private func expectedType(ofArgument argument: SyntaxNode) -> SwiftType {
        guard let list = argument.parent else { return .unknown }
        if list.kind == .tuple {
            guard case .tuple(let elements, _) = expectedType(at: list).withoutOptionals else { return .unknown }
            return elements.dropFirst(argument.place).first ?? .unknown
        }
        guard let call = argument.role == .trailingClosure ? list : list.parent, call.kind != .string else {
            return .unknown
        }
        return parameterType(for: argument, in: call)
    }

    private func expectedType(ofElement value: SyntaxNode, in collection: SyntaxNode) -> SwiftType {
        var whole = expectedType(at: collection).withoutOptionals
        if whole.arguments.allSatisfy({ $0 == .unknown }), !conforms(whole, to: "OptionSet") {
            whole = type(of: collection)
        }
        if conforms(whole, to: "OptionSet") {
            return whole
        }
        let element = (value.role == .key ? whole.arguments.first : whole.arguments.last) ?? .unknown
        return element.isLiteral ? .unknown : element
    }

    private func expectedType(ofArm arm: SyntaxNode, in ternary: SyntaxNode) -> SwiftType {
        let outer = expectedType(at: ternary)
        guard outer == .unknown else { return outer }
        let own = type(of: ternary)
        return own.isLiteral ? .unknown : own
    }

    private func expectedType(ofOperand operand: SyntaxNode, in operation: SyntaxNode) -> SwiftType {
        guard let other = operation[operand.role == .left ? .right : .left] else { return .unknown }
        if ["=", "+=", "-="].contains(operation.name) {
            return operand.role == .right ? concrete(typeWithinChain(other)) : .unknown
        }
        guard operation.name == "??" || hasEqualSides(operation) else { return .unknown }
        let beside = type(of: other)
        if beside != .unknown, !beside.isLiteral, !beside.contains(where: { $0.isLiteral || $0 == .unknown }) {
            return operation.name == "??" ? beside.withoutOptionals : beside
        }
        // Strings that are joined stay strings, whatever takes the result.
        let handsOn = operation.name == "??" || (operation.name == "+" && operand.core.kind == .collection)
        return handsOn ? expectedType(at: operation) : .unknown
    }

    /// What the function, getter or closure around a `return` must give.
    private func resultType(around statement: SyntaxNode) -> SwiftType {
        statement.enclosingBody.map(resultType(ofBody:)) ?? .unknown
    }

    private func resultType(ofBody body: SyntaxNode) -> SwiftType {
        guard body.kind != .closure else { return expectedResult(ofClosure: body) }
        guard let owner = body.parent, owner.kind.hasResult else { return .unknown }
        guard owner.kind == .accessor else { return resultType(of: owner) }
        return owner.name == "get" ? declaredType(of: owner) : .void
    }

    private func expectedResult(ofClosure closure: SyntaxNode) -> SwiftType {
        if let written = closure[.type] {
            return writtenType(written)
        }
        // `let title: Title = { … }()`
        if closure.role == .callee, let call = closure.parent {
            return expectedType(at: call)
        }
        guard case .function(_, let result) = expectedType(at: closure).withoutOptionals else { return .unknown }
        return result
    }
}
