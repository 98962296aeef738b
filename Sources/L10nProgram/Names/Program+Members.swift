import L10nSyntax
import L10nText

/// The members of a type: its own, those of its extensions, and those that it inherits.
extension Program {
    /// The most specific come first.
    func members(named name: String, of type: SwiftType, from use: SyntaxNode) -> [SyntaxNode] {
        let found = lineage(of: type).flatMap { ownMembers(named: name, of: $0) }
        return found.isEmpty ? [] : files.visible(found, from: use)
    }

    /// Those in the type's declaration and in its extensions, with its generic parameters.
    func ownMembers(named name: String, of type: NominalType) -> [SyntaxNode] {
        let key = HashedName(name)
        if let known = type.membersByName[key] {
            return known
        }
        var found: [SyntaxNode] = []
        for declaration in type.declarations {
            found += declaration.children(.genericParameter).filter { $0.isNamed(name) }
            found += members(named: name, inBody: declaration)
        }
        for body in files.extensions(ofTypeNamed: type.name, declaring: name) {
            let members = members(named: name, inBody: body)
            guard !members.isEmpty, extendedType(of: body) === type else { continue }
            found += members
        }
        type.membersByName[key] = found
        return found
    }

    /// False for the declaration of a type that lacks the name, inherits nothing and is never extended. That spares
    /// working out the type of each namespace around a name.
    func mayHaveMember(named name: String, in body: SyntaxNode) -> Bool {
        let isPlain = (body.kind == .enumeration || body.kind == .structure) && !body.has(.isConditional)
        guard isPlain, !Filters.passEverything, isOwn(body), body[.inherited] == nil, body[.genericParameter] == nil
        else { return true }
        return !files.sources(declaring: body.name, as: .extended).isEmpty
            || !members(named: name, inBody: body).isEmpty
    }

    private func members(named name: String, inBody body: SyntaxNode) -> [SyntaxNode] {
        // Most names are nowhere in the file, whose index lacks only the types inside functions.
        if files.file(of: body)?.declarations.mayDeclare(name) == false, !body.ancestors.contains(where: \.isCode) {
            return []
        }
        let index = memory.scopes[body] ?? DeclarationIndex(body[.body]?.children(.item).flatMap(\.declarations) ?? [])
        memory.scopes[body] = index
        return index.declarations(named: name)
    }

    /// The named types whose members a value has, each before its supertypes.
    package func lineage(of type: SwiftType) -> [NominalType] {
        switch type {
        case .nominal(let nominal, _), .protocolSelf(let nominal): lineage(of: nominal)
        case .composition(let parts): parts.flatMap(lineage).uniqued()
        case .parameter(let declaration): constraints(of: declaration).flatMap(lineage).uniqued()
        case .dependent(let base, let name):
            lineage(of: base).flatMap { ownMembers(named: name, of: $0) }.flatMap(constraints).flatMap(lineage)
                .uniqued()
        case .literal: lineage(of: concrete(type))
        default: []
        }
    }

    package func lineage(of type: NominalType) -> [NominalType] {
        if let known = type.lineage {
            return known
        }
        var found = [type]
        var seen: Set<NominalType> = [type]
        var isWhole = true
        var next = 0
        while next < found.count {
            let direct = supertypes(of: found[next])
            isWhole = isWhole && found[next].supertypes != nil
            found += direct.flatMap(\.nominalParts).filter { seen.insert($0).inserted }
            next += 1
        }
        if isWhole {
            type.lineage = found
        }
        return found
    }

    /// What its declaration and its extensions list after their colons.
    func supertypes(of type: NominalType) -> [SwiftType] {
        if let known = type.supertypes {
            return known
        }
        let extensions = files.declarations(named: type.name, in: files.sources(declaring: type.name, as: .conforming))
            .filter {
                $0.kind == .typeExtension && $0[.inherited] != nil && extendedType(of: $0) === type
            }
        guard let first = type.declarations.first ?? extensions.first else {
            type.supertypes = []
            return []
        }
        let result = ask(Question(kind: .supertypes, node: first)) {
            (type.declarations + extensions).flatMap(\.inheritedTypes).map(writtenType)
        }
        var types = result?.answer ?? []
        // An enum lists the type of its raw values there, whose members it does not have.
        if type.kind == .enumeration, let raw = types.first, raw.nominal?.kind == .structure {
            type.rawType = raw
            types[0] = standard("RawRepresentable")
        }
        if result?.isWhole == true {
            type.supertypes = types
        }
        return types
    }

    /// The protocols and classes that a generic parameter or an associated type is declared with.
    private func constraints(of parameter: SyntaxNode) -> [SwiftType] {
        let requirements = (parameter.parent.map { Array($0.children(.requirement)) } ?? []).filter {
            $0.kind == .conformance && $0[.left]?.name == parameter.name && $0[.left]?[.base] == nil
        }
        let written = Array(parameter.children(.inherited)) + requirements.compactMap { $0[.right] }
        // A constraint that is itself a parameter could lead in a circle.
        return written.map(writtenType).filter { !$0.nominalParts.isEmpty }
    }

    /// Whether a value of the type is surely one of the stand-in of that name.
    package func conforms(_ type: SwiftType, to name: String) -> Bool {
        lineage(of: type).contains { $0.name == name && $0.isStandIn }
    }
}

extension SyntaxNode {
    /// Whether it is neither a file, nor a type or its body.
    fileprivate var isCode: Bool { kind != .sourceFile && kind != .members && !kind.hasMembers }
}
