import L10nSyntax

/// Where the values of one of the app's types start.
extension ValueFlow {
    /// Each value is made by naming its type, or passes through a declaration that names it. Generic code needs one of
    /// the two to learn the type.
    package func everyValue(of type: NominalType) -> [ValueSource] {
        guard let body = program.bodies(of: type).first else { return [] }
        guard let named = program.nodes(named: type.name, in: .shippingCode) else { return [.unknown(body)] }
        let selves = program.bodies(of: type).flatMap { $0.nodes(named: "Self") }
        return (named + selves).filter { !surroundings.isLeftOut($0) }.flatMap(values(madeAt:))
    }

    private func values(madeAt name: SyntaxNode) -> [ValueSource] {
        if name.declaresType || name.parent?.kind == .typeExtension {
            return []
        }
        if name.kind == .typeName {
            return values(declaredWith: name, [])
        }
        if let call = name.call {
            return [.made(.expression(call))]
        }
        guard let member = name.parent, member.kind == .member else { return [.unknown(name)] }
        if member.name == "self" {
            return [member.parent?.takingCall.map { .made(.expression($0)) } ?? .unknown(member)]
        }
        return member.name == "init" ? [member.call.map { .made(.expression($0)) } ?? .unknown(member)] : []
    }

    private func values(declaredWith type: SyntaxNode, _ path: [Value.Part]) -> [ValueSource] {
        guard let outer = type.parent else { return [.unknown(type)] }
        switch outer.kind {
        case .optionalType: return values(declaredWith: outer, path)
        case .collectionType where type.role == .value: return values(declaredWith: outer, [.element] + path)
        case .parameter, .function: return [.copy(.declaration(outer, path))]
        case .binding: return outer[.pattern]?.boundNames.map { .copy(.declaration($0, path)) } ?? []
        case .typeCheck: return []
        case .cast where outer.isCheckedCast: return []
        default: return [.unknown(type)]
        }
    }
}

extension SyntaxNode {
    /// `as?` or `as!`, which finds a value's type and does not choose it.
    package var isCheckedCast: Bool {
        guard kind == .cast, let value = self[.value] else { return false }
        return has(.mayFail) || text.slice(from: value.text.count).trimmed.hasPrefix("as!")
    }
}
