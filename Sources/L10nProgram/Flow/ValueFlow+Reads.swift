import L10nSyntax
import L10nText

/// One step on from a variable or a function's result, to the places that get it.
extension ValueFlow {
    /// Nil if there are too many to find.
    func reads(of declaration: SyntaxNode) -> [SyntaxNode]? {
        if let known = knownReads[declaration] {
            return known
        }
        let reads = readingUses(of: declaration)?.compactMap { use -> SyntaxNode? in
            guard declaration.kind == .function else { return use }
            return use.call
        }
        knownReads[declaration] = .some(reads)
        return reads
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
        let marks = declaration.isStatic ? typeNames : typeNames + kin.flatMap(holderNames)
        let named: [SyntaxNode]?
        if declaration.isHidden(kin: kin) {
            named = declaration.tree.nodes(named: name)
        } else if isUnique {
            named = program.nodes(named: name, in: .shippingCode)
        } else {
            named = nodes(named: name, inFilesMentioning: marks)
        }
        return named?.filter { use in
            guard use.isReference, use.keyPath == nil else { return false }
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
        if isUnique {
            return true
        }
        let isUnknown = program.receiverType(of: use).withoutOptionals == .unknown
        return isUnknown && !use.name.hasSuffix("Description") && typeNames.contains(where: use.tree.mentions)
    }

    private func nodes(named name: String, inFilesMentioning marks: [String]) -> [SyntaxNode]? {
        let hashes = marks.map(\.quickHash.narrow)
        let sources = program.sources(thatMayMention: name).filter { source in
            hashes.contains { program.files.source(source, mayMention: $0) }
        }
        var last: (tree: SyntaxTree, hasMark: Bool)?
        return program.nodes(named: name, among: sources, in: .shippingCode) { node in
            if last?.tree !== node.tree {
                last = (node.tree, marks.contains(where: node.tree.mentions))
            }
            return last?.hasMark == true
        }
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
    /// A private type's member can leave its file only through what the type inherits or conforms to.
    fileprivate func isHidden(kin: [NominalType]) -> Bool {
        if isPrivate {
            return true
        }
        return kin.count == 1 && ancestors.contains { $0.kind.isTypeDeclaration && $0.isPrivate }
    }
}
