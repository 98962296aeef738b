import L10nSyntax

/// One step on from an expression.
extension ValueFlow {
    func destinations(ofExpression node: SyntaxNode, _ path: [Value.Part]) -> [ValueDestination] {
        guard let outer = node.parent else { return [] }
        if let choice = program.choice(givingValueOf: node) {
            return [.copy(.expression(choice, path))]
        }
        switch outer.kind {
        case .effect, .cast, .optionalChain, .forceUnwrap: return [.copy(.expression(outer, path))]
        case .ternary where node.role != .condition: return [.copy(.expression(outer, path))]
        case .binary: return destinations(ofOperand: node, in: outer, path)
        case .element where node.role == .value:
            return outer.parent.map { [.copy(.expression($0, [.element] + path))] } ?? []
        case .argument: return destinations(ofArgument: outer, path)
        case .member: return destinations(ofBaseOf: outer, path)
        case .subscriptCall:
            guard let rest = path.afterElement else { return [.taken] }
            return [.copy(.expression(outer, rest))]
        case .binding, .optionalBinding: return variables(in: outer[.pattern], path) ?? [.unknown(node)]
        case .forLoop where node.role == .value:
            guard let rest = path.afterElement, !program.type(of: node).isDictionary else { return [.unknown(node)] }
            return variables(in: outer[.pattern], rest) ?? [.unknown(node)]
        case .parameter: return [.copy(.declaration(outer, path))]
        case .enumCase: return rawValueReads(of: outer).map { .copy(.expression($0, path)) } + [.unknown(node)]
        case .returnStatement: return destinations(ofResultOf: outer.enclosingBody, at: node, path)
        case .block, .closure:
            guard program.isImplicitResult(node) else { return [.unknown(node)] }
            return destinations(ofResultOf: outer, at: node, path)
        default: return [.unknown(node)]
        }
    }

    private func destinations(ofOperand operand: SyntaxNode, in operation: SyntaxNode, _ path: [Value.Part])
        -> [ValueDestination]
    {
        let other = operation[operand.role == .left ? .right : .left]
        switch operation.name {
        case "??": return [.copy(.expression(operation, path))]
        case "+" where !path.isEmpty: return [.copy(.expression(operation, path))]
        case "=" where operand.role == .left: return []
        case "=": return other.flatMap { variables(assignedBy: $0, path) } ?? [.taken]
        case "==" where other?.kind == .nilLiteral, "!=" where other?.kind == .nilLiteral: return []
        default: return [.taken]
        }
    }

    /// Nil unless it is one variable of the app's.
    private func variables(assignedBy target: SyntaxNode, _ path: [Value.Part]) -> [ValueDestination]? {
        if target.kind == .optionalChain || target.kind == .forceUnwrap, let inner = target[.value] {
            return variables(assignedBy: inner, path)
        }
        guard target.kind == .name || target.kind == .member else { return nil }
        let referents = program.referents(of: target)
        let variables = referents.declarations.filter { $0.kind == .name || $0.kind == .parameter }
        guard let first = variables.first, !referents.isGuess || (variables.count == 1 && !referents.mayBeUnseen) else {
            return nil
        }
        return [.copy(.declaration(first, path))]
    }

    /// The names in a pattern that get the value. Nil if the pattern is more than names and tuples.
    private func variables(in pattern: SyntaxNode?, _ path: [Value.Part]) -> [ValueDestination]? {
        guard let pattern else { return nil }
        switch pattern.kind {
        case .valueBinding: return variables(in: pattern[.value], path)
        case .name: return pattern.name == "_" ? [] : [.copy(.declaration(pattern, path))]
        case .tuple:
            guard case .field(_, let place?) = path.first else { return nil }
            return variables(in: pattern.items.dropFirst(place).first?[.value], Array(path.dropFirst()))
        default: return nil
        }
    }

    private func destinations(ofResultOf body: SyntaxNode?, at node: SyntaxNode, _ path: [Value.Part])
        -> [ValueDestination]
    {
        guard let body, let owner = body.parent else { return [.unknown(node)] }
        if body.kind == .closure {
            return body.call.map { [.copy(.expression($0, path))] } ?? [.unknown(node)]
        }
        let holder = owner.kind == .accessor && owner.name == "get" ? owner.parent?.parent : owner
        guard let holder else { return [.unknown(node)] }
        if holder.kind == .function {
            return [.copy(.declaration(holder, path))]
        }
        guard holder.kind == .binding else { return [.unknown(node)] }
        return variables(in: holder[.pattern], path) ?? [.unknown(node)]
    }

    private func destinations(ofBaseOf member: SyntaxNode, _ path: [Value.Part]) -> [ValueDestination] {
        guard let part = path.first else { return [.taken] }
        let result = member.call ?? member
        let name = member.name
        guard let rest = path.afterElement else {
            guard case .field = part, member.call == nil else { return [.taken] }
            let field = Value.Part(fieldNamed: name, of: program.receiverType(of: member))
            return part.mayEqual(field) ? [.copy(.expression(member, Array(path.dropFirst())))] : []
        }
        if name == "map" || name == "forEach", let closure = result.closureArgument {
            return parameters(of: closure, rest)
        }
        // A closure that sorts or picks may compare the elements.
        guard result.argumentList.isEmpty else { return [.taken] }
        if LibraryConventions.elementMembers.contains(name) {
            return [.copy(.expression(result, rest))]
        }
        if LibraryConventions.selectingMembers.contains(name) {
            return [.copy(.expression(result, path))]
        }
        return [.taken]
    }

    private func parameters(of closure: SyntaxNode, _ path: [Value.Part]) -> [ValueDestination] {
        let parameters = closure.parameterList
        if parameters.count > 1, case .field(_, let place?) = path.first, place < parameters.count {
            return [.copy(.declaration(parameters[place], Array(path.dropFirst())))]
        }
        guard parameters.count <= 1, !program.usesSecondParameter(closure) else { return [.unknown(closure)] }
        if let only = parameters.first {
            return [.copy(.declaration(only, path))]
        }
        let reads = closure.nodes(named: "$0").filter { $0.ancestors.first { $0.kind == .closure } == closure }
        return reads.map { .copy(.expression($0, path)) }
    }

    private func destinations(ofArgument argument: SyntaxNode, _ path: [Value.Part]) -> [ValueDestination] {
        if let tuple = argument.parent, tuple.kind == .tuple {
            guard tuple.core == tuple else { return [.copy(.expression(tuple, path))] }
            return [.copy(.expression(tuple, [.field(label: argument.label, place: argument.place)] + path))]
        }
        guard let call = argument.takingCall,
            call.kind == .call,
            let callee = call[.callee],
            callee.kind == .name || callee.kind == .member
        else { return [.taken] }
        let own = holders(of: argument, in: call, callee: callee).map { holder in
            holder.kind == .name || holder.kind == .parameter
                ? ValueDestination.copy(.declaration(holder, path)) : .unknown(holder)
        }
        guard own.isEmpty else { return own }
        if isIteratingView(callee),
            argument.place == 0,
            let rest = path.afterElement,
            let closure = call.closureArgument
        {
            let identity = call.argument("id").flatMap { identifies($0, rest) ? ValueDestination.unknown($0) : nil }
            return parameters(of: closure, rest) + (identity.map { [$0] } ?? [])
        }
        guard callee.name == "append", let list = callee[.base] else { return [.taken] }
        return variables(assignedBy: list, argument.label.isEmpty ? [.element] + path : path) ?? [.taken]
    }

    /// Whether `id:` picks the field of a tuple that the value is. With `\.self` a text only stands for itself.
    private func identifies(_ keyPath: SyntaxNode, _ path: [Value.Part]) -> Bool {
        guard let part = path.first, let name = keyPath[.value]?.name, name != "self" else { return false }
        return part.mayEqual(Value.Part(fieldNamed: name, of: .unknown))
    }

    /// The app's parameters, properties and patterns that take an argument.
    private func holders(of argument: SyntaxNode, in call: SyntaxNode, callee: SyntaxNode) -> [SyntaxNode] {
        let holders = program.referents(of: callee).declarations.flatMap { function -> [SyntaxNode] in
            if function.kind == .enumCase {
                return variables(takingPayloadAt: argument.place, of: function)
            }
            guard function[.body] != nil,
                let values = program.arguments(of: call, for: function),
                let place = values.firstIndex(where: { $0.contains { $0.parent == argument } })
            else { return [] }
            return [function.parameterList[place]].filter { !$0.has(.isVariadic) }
        }
        guard holders.isEmpty, let type = program.typeMade(by: callee)?.withoutOptionals.nominal else { return holders }
        return program.memberwiseProperty(labelled: argument.label, of: type).map { [$0] } ?? []
    }

    /// The variables of the patterns that take a case's value out again, and what else needs that value: a literal in
    /// a pattern, or the case itself if it is stored.
    private func variables(takingPayloadAt place: Int, of enumCase: SyntaxNode) -> [SyntaxNode] {
        // What an error carries is mostly for the log.
        guard let owner = enumCase.owner, !program.conforms(program.selfType(in: owner), to: "Error") else { return [] }
        let isUnique = hasNoNamesake(enumCase)
        let patterns = (uses(of: enumCase, where: program.isPattern) ?? []).filter { $0.isCertain || isUnique }
        let takers = patterns.compactMap { use -> SyntaxNode? in
            guard let value = use.node.call?.argumentList.dropFirst(place).first?[.value] else { return nil }
            let name = value.kind == .valueBinding ? value[.value] : value
            return name?.isBoundHere == true || value.kind == .string ? name : nil
        }
        return isEncoded(program.selfType(in: owner)) ? takers + [enumCase] : takers
    }
}
