import L10nSyntax

/// The type of an expression, from its parts alone. What has its type from its place, as `.title` has, is not known here.
extension Program {
    /// A literal stays one; `concrete` gives it its default type.
    package func type(of expression: SyntaxNode) -> SwiftType {
        // A long chain or sum is worked out from its start, so that it does not deepen the stack.
        var links: [SyntaxNode] = []
        var link = expression
        while let inner = link.chainBase ?? (link.kind == .binary ? link[.left] : nil),
            memory.types[Question(kind: .type, node: inner)] == nil
        {
            links.append(inner)
            link = inner
        }
        for link in links.dropFirst(3).reversed() where link.role != .callee {
            _ = typeWithinChain(link)
        }
        let type = typeWithinChain(expression)
        return expression.wholeChain == expression && hasOptionalLink(expression) && !type.isOptional
            && type != .unknown ? optional(type) : type
    }

    /// Inside `user?.name.count`, no link is optional yet.
    func typeWithinChain(_ node: SyntaxNode) -> SwiftType {
        remembering(.type, of: node) { workOutType(of: node) }
    }

    private func hasOptionalLink(_ chain: SyntaxNode) -> Bool {
        var link = chain
        // The `!` at the end of a chain unwraps its last link only.
        while let base = link.chainBase {
            if link.kind == .optionalChain {
                return true
            }
            link = base
        }
        return false
    }

    private func workOutType(of node: SyntaxNode) -> SwiftType {
        switch node.kind {
        case .string: .literal(.string)
        case .integer: .literal(.integer)
        case .float: .literal(.float)
        case .nilLiteral: .literal(.none)
        case .boolean, .typeCheck: standard("Bool")
        case .name: type(ofName: node)
        case .member: type(ofMember: node)
        case .call, .subscriptCall: resultType(ofCall: node)
        case .optionalChain, .forceUnwrap: unwrappedType(of: node)
        case .binary, .prefix, .postfix: type(ofOperation: node)
        case .ternary: commonType(of: [node[.left], node[.right]].compactMap { $0 })
        case .ifExpression, .switchExpression: branchValues(of: node).map(commonType) ?? .unknown
        case .effect, .cast: type(ofEffectOrCast: node)
        case .tuple: type(ofTuple: node)
        case .collection: type(ofCollection: node)
        case .closure: type(ofClosure: node)
        default: .unknown
        }
    }

    private func unwrappedType(of node: SyntaxNode) -> SwiftType {
        let wrapped = node[.value].map(typeWithinChain) ?? .unknown
        // `Int?.self`
        return wrapped.instanceType.map { .metatype(optional($0)) } ?? wrapped.unwrapped
    }

    private func type(ofEffectOrCast node: SyntaxNode) -> SwiftType {
        let plain = (node.kind == .cast ? node[.type].map(writtenType) : node[.value].map(type(of:))) ?? .unknown
        return node.has(.mayFail) && !plain.isOptional ? optional(plain) : plain
    }

    private func type(ofName node: SyntaxNode) -> SwiftType {
        let name = node.name
        if name == "self" || name == "super" {
            return type(ofSelf: node)
        }
        if name.hasPrefix("$"), let place = Int(name.dropFirst()) {
            return type(ofAnonymousParameter: place, at: node)
        }
        let found = meanings(of: name, at: node) { !$0.kind.isCallOnly }
        if found.isEmpty, name.hasPrefix("$") {
            return meanings(of: String(name.dropFirst()), at: node) { $0.kind == .name }.first.map(projectedType)
                ?? .unknown
        }
        if found.isEmpty || found[0].declaration.declaresType {
            // A name that we do not find may be a library's type, or a member that a library's class hands down.
            guard name.first?.isUppercase == true || !found.isEmpty else { return .unknown }
            return .metatype(applyingGenericArguments(of: node, to: type(named: name, at: node)))
        }
        let type = type(ofValueAmong: found)
        // `ForEach($items) { $item in` declares `item` too.
        return found[0].declaration.name == "$" + name ? type.arguments.first ?? .unknown : constrained(type, at: node)
    }

    /// Where a name is not called, a variable goes before a function. An override goes before what it overrides.
    private func type(ofValueAmong meanings: [Meaning]) -> SwiftType {
        let values = meanings.filter { $0.declaration.kind != .function }
        guard let first = values.first else { return agreedType(among: meanings.map(type(of:))) }
        let twins = values.filter { $0.declaration.owner == first.declaration.owner }
        return agreedType(among: twins.map(type(of:)))
    }

    private func type(ofSelf node: SyntaxNode) -> SwiftType {
        var isWeak = false
        var child = node
        while let scope = child.parent, scope.kind != .members {
            if scope.kind == .closure,
                scope[.capture]?.items.contains(where: { $0.name == "self" && $0.has(.mayFail) }) == true
            {
                isWeak = true
            }
            child = scope
        }
        guard let body = child.parent?.parent else { return .unknown }
        var own = selfType(in: body)
        if node.name == "super" {
            own = own.nominal.flatMap { supertypes(of: $0).first } ?? .unknown
        }
        if child.has(.isStatic) {
            return .metatype(own)
        }
        // Only a `self` that is captured weakly, and not bound again, has a `?` or a `!` after it.
        let isUnwrapped = node.parent?.kind == .optionalChain || node.parent?.kind == .forceUnwrap
        return isWeak && (isUnwrapped || node.parent?.kind == .optionalBinding) ? optional(own) : own
    }

    private func type(ofMember node: SyntaxNode) -> SwiftType {
        guard let base = node[.base] else { return .unknown }
        let type = memberValueType(named: node.name, of: typeWithinChain(base), at: node)
        return type.instanceType.map { .metatype(applyingGenericArguments(of: node, to: $0)) } ?? type
    }

    /// That of `receiver.name`, where that is not called.
    func memberValueType(named name: String, of receiver: SwiftType, at use: SyntaxNode) -> SwiftType {
        if name == "self" {
            return receiver
        }
        if case .tuple = receiver {
            return elementType(named: name, ofTuple: receiver)
        }
        let found = memberMeanings(named: name, of: receiver, at: use)
        if !found.isEmpty {
            return constrained(type(ofValueAmong: found), at: use)
        }
        if let owner = receiver.instanceType {
            return name.first?.isUppercase == true ? .metatype(memberType(named: name, of: owner, at: use)) : .unknown
        }
        return dynamicMemberType(named: name, of: receiver, at: use) ?? universalMemberType(named: name, of: receiver)
    }

    /// Static members for a type, and the others for a value.
    func memberMeanings(named name: String, of receiver: SwiftType, at use: SyntaxNode) -> [Meaning] {
        let owner = receiver.instanceType ?? concrete(receiver)
        let found = members(named: name, of: owner, from: use).filter { $0.isStatic == (receiver.instanceType != nil) }
        if found.isEmpty, let module = receiver.instanceType?.nominal, module.isForeign, module.path.count == 1 {
            return global(named: name, inModule: module.name, at: use).map { [Meaning(declaration: $0)] } ?? []
        }
        return found.map { Meaning(declaration: $0, receiver: owner) }
    }

    /// The lexer reads the end of `pair.0.1` as one number.
    private func elementType(named name: String, ofTuple tuple: SwiftType) -> SwiftType {
        name.split(separator: ".").reduce(tuple) { outer, step in
            guard case .tuple(let elements, let labels) = outer,
                let place = Int(step) ?? labels.firstIndex(of: String(step))
            else { return .unknown }
            return elements.dropFirst(place).first.map(concrete) ?? .unknown
        }
    }

    /// Through `subscript(dynamicMember: KeyPath<Root, Value>)`, as `$user.name` is.
    private func dynamicMemberType(named name: String, of receiver: SwiftType, at use: SyntaxNode) -> SwiftType? {
        let subscripts = members(named: "subscript", of: receiver, from: use)
        guard let lookup = subscripts.first(where: { $0.parameterList.first?.label == "dynamicMember" }) else {
            return nil
        }
        var substitution = Substitution(receiver: receiver, open: Array(lookup.children(.genericParameter)))
        let keyPath = type(ofParameter: lookup.parameterList[0]).arguments
        if keyPath.count == 2 {
            let root = substituting(keyPath[0], substitution)
            let found = memberMeanings(named: name, of: root, at: use)
            infer(keyPath[1], from: found.isEmpty ? .unknown : type(ofValueAmong: found), into: &substitution)
        }
        return substituting(resultType(of: lookup), substitution)
    }

    /// What the stand-ins say of a member, such as `count`, on any type whose declaration we lack.
    private func universalMemberType(named name: String, of receiver: SwiftType) -> SwiftType {
        guard mayHaveUnseenMembers(receiver), let any = standard("_AnyLibraryType").nominal else { return .unknown }
        guard let member = ownMembers(named: name, of: any).first(where: { $0.kind == .name }) else { return .unknown }
        let type = declaredType(of: member)
        // Where the receiver is not known, it may also be one of the app's types.
        let namesakes =
            receiver == .unknown ? files.declarations(named: name).filter { $0.kind == .name && $0.owner != nil } : []
        let own = namesakes.filter { files.file(of: $0)?.isStandIn == false }
        return own.allSatisfy { declaredType(of: $0).withoutOptionals == type } ? type : .unknown
    }

    /// Whether it, or something that it inherits from, is declared where we cannot see it in full.
    func mayHaveUnseenMembers(_ type: SwiftType) -> Bool {
        let all = lineage(of: type.instanceType ?? type)
        return all.isEmpty || all.contains { $0.isForeign || $0.isStandIn }
    }

    func commonType(of values: [SyntaxNode]) -> SwiftType {
        let types = values.filter { !$0.core.startsWithImplicitMember }.map(type(of:))
        // Beside a value whose type is known, one whose type is not has the same. A literal tells nothing.
        let known = types.filter { $0 != .unknown }
        guard let first = known.first, known.count == types.count || known.contains(where: { !$0.isLiteral }) else {
            return .unknown
        }
        let common = known.dropFirst().reduce(first, commonType)
        return common.isLiteral && types.count < values.count ? .unknown : common
    }

    /// What each branch of an `if` or a `switch` gives. Nil unless each is one expression or leaves.
    func branchValues(of node: SyntaxNode) -> [SyntaxNode]? {
        var values: [SyntaxNode] = []
        var pending = [node]
        while let next = pending.popLast() {
            switch next.kind {
            case .ifExpression: pending += [next[.otherwise], next[.body]].compactMap { $0 }
            case .switchExpression: pending += (next[.body]?.items ?? []).compactMap { $0[.body] }.reversed()
            case .block:
                guard let only = next[.item], only.isLastChild else { return nil }
                pending.append(only)
            case .throwStatement: break
            case .returnStatement: values += next[.value].map { [$0] } ?? []
            default: values.append(next)
            }
        }
        return values
    }

    private func type(ofTuple node: SyntaxNode) -> SwiftType {
        let elements = node.items
        let types = elements.map { $0[.value].map(type(of:)) ?? .unknown }
        return types.count == 1 ? types[0] : .tuple(types, labels: elements.map(\.label))
    }

    private func type(ofCollection node: SyntaxNode) -> SwiftType {
        let elements = node.items
        let value = commonType(of: elements.compactMap { $0[.value] })
        let isDictionary = elements.first.map { $0[.key] != nil || $0[.value] == nil } ?? false
        let key = commonType(of: elements.compactMap { $0[.key] })
        // `[String]()` and `[String: Int]()`
        if elements.count == 1, let element = value.instanceType, elements[0][.value]?.name != "self" {
            return .metatype(
                isDictionary
                    ? standard("Dictionary", key.instanceType ?? .unknown, element) : standard("Array", element))
        }
        return isDictionary ? standard("Dictionary", key, value) : standard("Array", value)
    }

    private func type(ofClosure closure: SyntaxNode) -> SwiftType {
        .function(closure.parameterList.map(type(ofParameter:)), result: resultType(ofClosure: closure))
    }

    /// What is written, or else what its one expression or its first `return` gives.
    func resultType(ofClosure closure: SyntaxNode) -> SwiftType {
        if let written = closure[.type] {
            return writtenType(written)
        }
        let statements = closure.items
        if statements.count == 1, statements[0].kind != .returnStatement, !statements[0].kind.isStatement {
            return type(of: statements[0])
        }
        return commonType(of: closure.returnedValues)
    }
}
