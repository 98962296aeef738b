import L10nSyntax

/// What the app derives from a type.
struct TypeFamily {
    /// Those that inherit from it or conform to it, at any remove.
    var subtypes: [NominalType] = []
    /// The names of the type, of its subtypes and of the aliases of any of them.
    var names: [String]
}

extension Program {
    /// Those that inherit from it or conform to it in the app's sources, at any remove.
    package func subtypes(of type: NominalType) -> [NominalType] {
        family(of: type).subtypes
    }

    func family(of type: NominalType) -> TypeFamily {
        if let known = type.family {
            return known
        }
        var family = TypeFamily(names: [type.name])
        var seenNames: Set<String> = [type.name]
        var seenTypes: Set<NominalType> = [type]
        var next = 0
        while next < family.names.count {
            for heir in declarations(derivedFrom: family.names[next]) {
                if heir.kind != .typeAlias {
                    guard let subtype = nominalType(of: heir), lineage(of: subtype).contains(type) else { continue }
                    if seenTypes.insert(subtype).inserted {
                        family.subtypes.append(subtype)
                    }
                }
                if seenNames.insert(heir.name).inserted {
                    family.names.append(heir.name)
                }
            }
            next += 1
        }
        type.family = family
        return family
    }

    /// The types and extensions that list the name after their colon, and the aliases that stand for it.
    private func declarations(derivedFrom name: String) -> [SyntaxNode] {
        let sources = files.sources(declaring: name, as: .inherited)
        return nodes(named: name, inSources: sources).compactMap { written in
            guard written.kind == .typeName else { return nil }
            let whole = written.parent.flatMap { $0.kind == .compositionType ? $0 : nil } ?? written
            guard let heir = whole.parent?.role == .requirement ? whole.parent?.parent : whole.parent else {
                return nil
            }
            let isDerived = heir.kind == .typeAlias || (heir.kind.hasMembers && heir.inheritedTypes.contains(whole))
            return isDerived ? heir : nil
        }
    }

    /// The declaration and the extensions of a type.
    package func bodies(of type: NominalType) -> [SyntaxNode] {
        let extensions = files.declarations(named: type.name, in: files.sources(declaring: type.name, as: .extended))
            .filter { body in
                body.kind == .typeExtension && extendedType(of: body) === type
            }
        return (type.declarations + extensions).filter(isOwn)
    }
}
