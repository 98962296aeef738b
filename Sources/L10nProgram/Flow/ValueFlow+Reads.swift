import L10nSyntax
import L10nText

/// One step on from a variable or a function's result, to the places that get it.
extension ValueFlow {
    /// Nil if there are too many to find.
    func reads(of declaration: SyntaxNode) -> [SyntaxNode]? {
        if let known = knownReads[declaration] {
            return known
        }
        var reads = readingUses(of: declaration)?.compactMap { use -> SyntaxNode? in
            guard declaration.kind == .function else { return use }
            return use.call ?? (isHandedOn(declaration, at: use) ? use : nil)
        }
        if declaration.kind == .name, !declaration.attributeNames.isEmpty {
            let bindings = declaration.tree.nodes(named: "$" + declaration.name)
            reads? += bindings.filter { program.refers($0, to: declaration) != .no }
        }
        knownReads[declaration] = .some(reads)
        return reads
    }

    /// The places that may read the raw value of a case.
    func rawValueReads(of enumCase: SyntaxNode) -> [SyntaxNode] {
        guard let owner = enumCase.owner, let type = program.ownerType(of: enumCase) else { return [] }
        if knownReads[owner] == nil {
            let named = nodes(named: "rawValue", inFilesMentioning: [type.name] + holderNames(of: type)) ?? []
            knownReads[owner] = named.filter { use in
                guard use.isReference, !surroundings.isLeftOut(use) else { return false }
                let receiver =
                    use.kind == .member ? program.receiverType(of: use) : use.enclosingType.map(program.selfType)
                return receiver?.withoutOptionals.nominal === type
            }
        }
        let reads = knownReads[owner].flatMap { $0 } ?? []
        // `Tab.home.rawValue` is that case's alone.
        return reads.filter { read in
            guard let base = read[.base], base.kind == .member, base.chainRoot.name == type.name else {
                return read.isReached(byCase: enumCase.name)
            }
            return base.name == enumCase.name
        }
    }

    /// Where a variable's value goes although no line names the variable.
    func unwrittenReads(of variable: SyntaxNode, _ path: [Value.Part]) -> [ValueDestination] {
        guard variable.kind == .name else { return [] }
        let accessors = variable.binding?[.body].flatMap { $0.kind == .accessors ? $0.items : nil } ?? []
        let given = accessors.flatMap { accessor -> [SyntaxNode] in
            let name = accessor.parameterList.first?.name ?? (accessor.name == "didSet" ? "oldValue" : "newValue")
            return accessor[.body]?.nodes(named: name).filter { $0.kind == .name } ?? []
        }
        let copies = given.map { ValueDestination.copy(.expression($0, path)) }
        return isReadBySystem(variable) ? copies + [.unknown(variable)] : copies
    }

    /// Whether a property is stored somewhere, or tells values apart.
    private func isReadBySystem(_ property: SyntaxNode) -> Bool {
        guard property.hasOnlyPlainAttributes else { return true }
        guard let owner = property.owner, !property.isStatic else { return false }
        let type = program.selfType(in: owner)
        if property.name == "id" && program.conforms(type, to: "Identifiable") || property.name == "rawValue" {
            return true
        }
        return property.getter == nil && (isEncoded(type) || owner.hasAttribute("Model"))
    }

    func isEncoded(_ type: SwiftType) -> Bool {
        program.conforms(type, to: "Codable") || program.conforms(type, to: "Encodable")
    }

    private func readingUses(of declaration: SyntaxNode) -> [SyntaxNode]? {
        guard let owner = program.ownerType(of: declaration) else {
            return uses(of: declaration)?.filter(\.isCertain).map(\.node)
        }
        let name = declaration.name
        let isUnique = hasNoNamesake(declaration)
        let kin = program.lineage(of: owner).filter { $0.isOwn || $0 === owner }
        let typeNames = kin.map(\.name)
        // Where the name is common, only a file that names the type, or a property that holds one, is searched.
        let marks = declaration.isStatic ? kin.compactMap(\.path.first) : typeNames + kin.flatMap(holderNames)
        let named: [SyntaxNode]?
        if declaration.isHidden(kin: kin) {
            named = declaration.tree.nodes(named: name)
        } else if isUnique {
            named = program.nodes(named: name, in: .shippingCode)
        } else {
            named = nodes(named: name, inFilesMentioning: marks)
        }
        let isStatic = declaration.isStatic
        return named?.filter { use in
            guard use.isReference, !use.isAssigned, use.isSpelled(forStatic: isStatic) else {
                return false
            }
            switch program.refers(use, to: declaration) {
            case .no: return false
            case .yes: return !surroundings.isLeftOut(use)
            case .cannotTell: return isLikely(use, isUnique: isUnique, typeNames: typeNames)
            }
        }
    }

    private func isLikely(_ use: SyntaxNode, isUnique: Bool, typeNames: [String]) -> Bool {
        guard !surroundings.isLeftOut(use) else { return false }
        // It is read through a protocol or a superclass.
        if let found = program.resolution(of: use).found.first {
            return program.isOwn(found)
        }
        guard use.kind == .member else { return false }
        if isUnique, !program.files.importsLibrary(at: use) {
            return true
        }
        let isUnknown = program.receiverType(of: use).withoutOptionals == .unknown
        return isUnknown && !use.name.hasSuffix("Description") && mentions(anyOf: typeNames, in: use.tree)
    }

    private func nodes(named name: String, inFilesMentioning marks: [String]) -> [SyntaxNode]? {
        let hashes = marks.map(\.quickHash.narrow)
        let sources = program.sources(thatMayMention: name).filter { source in
            hashes.contains { program.files.source(source, mayMention: $0) }
        }
        return program.nodes(named: name, among: sources, in: .shippingCode) { mentions(anyOf: marks, in: $0.tree) }
    }

    /// The uses in one file come in a row, and each asks the same.
    private func mentions(anyOf names: [String], in tree: SyntaxTree) -> Bool {
        if lastMention?.tree !== tree || lastMention?.names != names {
            lastMention = (tree, names, names.contains(where: tree.mentions))
        }
        return lastMention?.isFound == true
    }

    /// Whether no other declaration, the app's or a library's, has its name.
    func hasNoNamesake(_ declaration: SyntaxNode) -> Bool {
        let name = declaration.name
        guard !program.files.isStandInMember(name), program.files.sources(declaring: name).count == 1 else {
            return false
        }
        return program.files.declarations(named: name).count(where: program.isOwn) == 1
    }

    /// The properties beside a type through which a file may get at it, as `model.alert` does.
    private func holderNames(of type: NominalType) -> [String] {
        if let known = knownHolders[type] {
            return known
        }
        let homes = program.bodies(of: type).compactMap(program.source(of:)).uniqued()
        let written = program.nodes(named: type.name, inSources: homes).filter { $0.kind == .typeName }
        let partsOfType: [SyntaxRole] = [.type, .value, .genericArgument]
        let bindings = written.compactMap { type in type.ancestors.first { !partsOfType.contains($0.role) } }
        let properties = bindings.filter { $0.kind == .binding }.flatMap { $0[.pattern]?.boundNames ?? [] }
        let names = properties.filter { !$0.isLocal }.map(\.name).uniqued()
        knownHolders[type] = names
        return names
    }
}

extension SyntaxNode {
    /// False for a member in a branch of a `switch` over `self` that the case never takes.
    fileprivate func isReached(byCase name: String) -> Bool {
        guard self[.base]?.text ?? "self" == "self" else { return true }
        let branch = ancestors.first { $0.kind == .switchCase && $0.parent?.parent?[.value]?.text == "self" }
        guard let branch, let branches = branch.parent?.items, !branches.contains(where: \.fallsThrough) else {
            return true
        }
        let taken = branches.first { other in
            other[.condition] == nil && other.children(.pattern).contains { $0.kind == .member && $0.name == name }
        }
        return taken == nil || taken == branch
    }

    var fallsThrough: Bool { text.includes("fallthrough") }

    /// A static member follows a type's name or a lone dot, and any other follows a value.
    fileprivate func isSpelled(forStatic isStatic: Bool) -> Bool {
        guard kind == .member else { return true }
        guard keyPath == nil else { return !isStatic }
        guard let base = self[.base] else { return isStatic }
        let mayBeType = base.name.first?.isUppercase == true || base.name == "self" || base.calleeName == "type"
        return mayBeType || !isStatic
    }

    /// A private type's member can leave its file only through what the type inherits or conforms to.
    fileprivate func isHidden(kin: [NominalType]) -> Bool {
        if isPrivate {
            return true
        }
        return kin.count == 1 && ancestors.contains { $0.kind.isTypeDeclaration && $0.isPrivate }
    }
}
