import L10nSyntax
import L10nText

/// What a type means where it is written down.
extension Program {
    package func writtenType(_ node: SyntaxNode) -> SwiftType {
        remembering(.writtenType, of: node) { resolve(node) }
    }

    private func resolve(_ node: SyntaxNode) -> SwiftType {
        func part(_ role: SyntaxRole) -> SwiftType {
            node[role].map(writtenType) ?? .unknown
        }
        switch node.kind {
        case .typeName: return applyingGenericArguments(of: node, to: resolveName(node))
        case .optionalType: return node.has(.isImplicitlyUnwrapped) ? part(.type) : optional(part(.type))
        case .collectionType:
            return node[.key] == nil
                ? standard("Array", part(.value)) : standard("Dictionary", part(.key), part(.value))
        case .tupleType:
            let elements = node.items
            let types = elements.map(type(ofParameter:))
            return types.count == 1 ? types[0] : .tuple(types, labels: elements.map(\.label))
        case .functionType: return .function(node.parameterList.map(type(ofParameter:)), result: part(.type))
        case .compositionType: return .composition(node.items.map(writtenType))
        default: return .unknown
        }
    }

    /// As it is written, so for a variadic one that of each value.
    func type(ofParameter parameter: SyntaxNode) -> SwiftType {
        parameter[.type].map(writtenType) ?? .unknown
    }

    private func resolveName(_ node: SyntaxNode) -> SwiftType {
        let name = node.name
        guard let baseNode = node[.base] else { return type(named: name, at: node) }
        let base = writtenType(baseNode)
        if name == "Type" {
            return .metatype(base)
        }
        return memberType(named: name, of: base, at: node)
    }

    func type(named name: String, at use: SyntaxNode) -> SwiftType {
        if name == "Self" {
            return use.enclosingType.map(selfType) ?? .unknown
        }
        let found = meanings(of: name, at: use, accepting: \.declaresType)
        guard let meaning = found.first else { return .nominal(foreignType([name]), arguments: []) }
        if found.count > 1, meaning.declaration.has(.isConditional) {
            // `#if` chooses among aliases. The system's types are alike, but the app's have members of their own.
            let types = Set(found.map { type(declaredBy: $0.declaration, on: $0.receiver) })
            if types.count > 1, types.contains(where: { $0.nominal?.isOwn == true }) {
                return .unknown
            }
        }
        return constrained(type(declaredBy: meaning.declaration, on: meaning.receiver), at: use)
    }

    /// `Base.Name`. The base may be a module, which is a foreign name like any other to us.
    func memberType(named name: String, of base: SwiftType, at use: SyntaxNode?) -> SwiftType {
        switch base {
        case .parameter, .dependent, .protocolSelf: return .dependent(base, name: name)
        case .literal: return memberType(named: name, of: concrete(base), at: use)
        case .nominal(let owner, _):
            // A type's own come without its supertypes, whose names may be what is being looked up.
            var found = ownMembers(named: name, of: owner).filter(\.declaresType)
            if found.isEmpty {
                found = lineage(of: owner).flatMap { ownMembers(named: name, of: $0) }.filter(\.declaresType)
            }
            if let first = found.first {
                return type(declaredBy: first, on: base)
            }
            if owner.isForeign,
                owner.path.count == 1,
                let use,
                let global = global(named: name, inModule: owner.name, at: use)
            {
                return type(declaredBy: global, on: nil)
            }
            return use == nil ? .unknown : .nominal(foreignType(owner.path + [name]), arguments: [])
        default: return .unknown
        }
    }

    /// What `Module.Name` means.
    func global(named name: String, inModule module: String, at use: SyntaxNode) -> SyntaxNode? {
        let all = files.visible(files.globals(named: name, from: use), from: use)
        return all.first { files.file(of: $0)?.modules.contains(module) == true }
            ?? (files.isStandIn(module: module) ? all.first { files.file(of: $0)?.isStandIn == true } : nil)
    }

    /// The type that a type's declaration names, as a member of `receiver` if it is one.
    func type(declaredBy declaration: SyntaxNode, on receiver: SwiftType?) -> SwiftType {
        switch declaration.kind {
        case .genericParameter where declaration.parent?.kind != .protocolDeclaration:
            return substituting(.parameter(declaration), Substitution(receiver: receiver))
        case .genericParameter, .associatedType: return receiver.map { associatedType(declaration, of: $0) } ?? .unknown
        case .typeAlias:
            let aliased = declaration[.type].map(writtenType) ?? .unknown
            return substituting(aliased, Substitution(receiver: receiver))
        default: return .nominal(nominalType(declaredBy: declaration), arguments: [])
        }
    }

    /// For a type that does not name it: what Swift infers in the common cases.
    private func associatedType(_ declaration: SyntaxNode, of receiver: SwiftType) -> SwiftType {
        guard let owner = receiver.nominal else { return .dependent(receiver, name: declaration.name) }
        if declaration.name == "RawValue", let raw = owner.rawType {
            return raw
        }
        // `some Collection<Int>`
        let primary = owner.genericParameters.firstIndex { $0.name == declaration.name }
        if let primary {
            return receiver.arguments.dropFirst(primary).first ?? .unknown
        }
        // The result of the member that meets a requirement such as `func placeholder() -> Entry`.
        for requirement in (declaration.owner ?? declaration.parent)?[.body]?.children.flatMap(\.declarations) ?? [] {
            guard (requirement.binding ?? requirement)[.type]?.text == ByteString(declaration.name),
                let witness = ownMembers(named: requirement.name, of: owner).first,
                witness != requirement,
                let written = (witness.binding ?? witness)[.type],
                written.name != declaration.name
            else { continue }
            return substituting(writtenType(written), Substitution(receiver: receiver))
        }
        return .unknown
    }

    func applyingGenericArguments(of node: SyntaxNode, to type: SwiftType) -> SwiftType {
        let arguments = node.children(.genericArgument).map(writtenType)
        guard !arguments.isEmpty else { return type }
        if case .nominal(let nominal, let given) = type, given.isEmpty || nominal.name == node.name {
            return .nominal(nominal, arguments: arguments)
        }
        // A generic alias.
        let aliases = meanings(of: node.name, at: node, accepting: \.declaresType)
        guard let alias = aliases.first?.declaration else { return .unknown }
        let pairs = zip(alias.children(.genericParameter), arguments)
        return substituting(type, Substitution(parameters: Dictionary(pairs) { first, _ in first }))
    }

    /// Inside `extension Array where Element == Tag`, the parameter is that type.
    func constrained(_ type: SwiftType, at use: SyntaxNode) -> SwiftType {
        let name: String
        switch type {
        case .parameter(let declaration): name = declaration.name
        case .dependent(.protocolSelf, let member): name = member
        default: return type
        }
        guard !use.ancestors.contains(where: { $0.role == .requirement }) else { return type }
        for scope in use.ancestors where scope.kind == .typeExtension || scope.kind == .function {
            let requirement = scope.children(.requirement).first { $0.kind == .sameType && $0[.left]?.name == name }
            if let other = requirement?[.right] {
                return writtenType(other)
            }
        }
        return type
    }

    /// The type of `self` in a type or an extension.
    package func selfType(in body: SyntaxNode) -> SwiftType {
        guard let type = nominalType(of: body) else { return .unknown }
        guard type.kind != .protocolDeclaration else { return .protocolSelf(type) }
        guard body.kind == .typeExtension, !type.genericParameters.isEmpty else {
            return .nominal(type, arguments: type.genericParameters.map(SwiftType.parameter))
        }
        if let written = body[.type].map(writtenType), !written.arguments.isEmpty {
            return written
        }
        let inside = body[.body] ?? body
        return .nominal(type, arguments: type.genericParameters.map { constrained(.parameter($0), at: inside) })
    }

    /// The type that a declaration is directly a member of.
    package func ownerType(of declaration: SyntaxNode) -> NominalType? {
        declaration.owner.flatMap(nominalType(of:))
    }

    /// The type that a type's declaration or an extension gives members to.
    package func nominalType(of body: SyntaxNode) -> NominalType? {
        if body.kind == .typeExtension {
            return extendedType(of: body)
        }
        return nominalType(declaredBy: body)
    }

    func extendedType(of body: SyntaxNode) -> NominalType? {
        body[.type].map(writtenType)?.nominal
    }

    func nominalType(declaredBy declaration: SyntaxNode) -> NominalType {
        if let known = memory.nominalTypes[declaration] {
            return known
        }
        let outer = declaration.ancestors.filter(\.kind.hasMembers).reversed().flatMap { body in
            body.kind == .typeExtension ? extendedType(of: body)?.path ?? [body.name] : [body.name]
        }
        let twins =
            !declaration.has(.isConditional)
            ? [declaration]
            : declaration.parent?.items.filter {
                $0.kind.isTypeDeclaration && $0.name == declaration.name
            } ?? []
        let type = NominalType(
            path: outer + [declaration.name], declarations: twins,
            isStandIn: files.file(of: declaration)?.isStandIn == true)
        for twin in twins {
            memory.nominalTypes[twin] = type
        }
        return type
    }

    private func foreignType(_ path: [String]) -> NominalType {
        if let known = memory.foreignTypes[path] {
            return known
        }
        let type = NominalType(path: path, declarations: [], isStandIn: false)
        memory.foreignTypes[path] = type
        return type
    }

    /// A type of the stand-ins, whatever the app declares.
    func standard(_ name: String, _ arguments: SwiftType...) -> SwiftType {
        guard let declaration = files.standInType(named: name) else { return .unknown }
        return .nominal(nominalType(declaredBy: declaration), arguments: arguments)
    }

    func optional(_ type: SwiftType) -> SwiftType {
        standard("Optional", concrete(type))
    }

    /// A literal with nothing else to go by has its default type.
    package func concrete(_ type: SwiftType) -> SwiftType {
        switch type {
        case .literal(.integer): standard("Int")
        case .literal(.float): standard("Double")
        case .literal(.string): standard("String")
        case .literal(.none): standard("Optional", .unknown)
        default: type.mappingParts(concrete)
        }
    }
}
