import L10nModel
import L10nSyntax
import L10nText
import L10nUsage

/// Where a declaration goes so that every build and every use can see it, with the namespaces that it lacks.
struct InsertionSpot {
    /// The index of the file that takes the declaration; nil for a new file.
    let file: Int?
    let path: String
    /// The type that takes it at its end; nil for a new extension at the end of the file.
    let host: Declaration?
    let indent: ByteString
    let sources: OpenSources
    private let symbol: [String]
    /// How many of the symbol's names exist already.
    private let definedDepth: Int
    /// The file whose layout and imports a new one follows.
    let style: SwiftFile?
    private let access: Declaration.Modifiers

    /// `moved` is the declaration that is to stand there, unless it is a new one.
    init(_ place: Convention.Place, moving moved: KeyDeclaration?, sources all: OpenSources) throws {
        let sources = all.within(place.bundle)
        let namespace = Array(place.symbol.dropLast())
        let depth = (1...namespace.count).last { !sources.bodies(ofType: Array(namespace.prefix($0))).isEmpty } ?? 1
        let existing = Array(namespace.prefix(depth))
        let conditions = Self.conditions(for: moved, in: namespace, sources: sources)
        let definitions = sources.definitions(ofType: existing)
        let isVisible = definitions.allSatisfy { _, type in
            !type.isHidden && (type.conditions.isEmpty || type.conditions == conditions)
        }
        guard isVisible else {
            throw L10nError.refusal(
                "\(SwiftSpelling.path(existing)) is private or inside an #if, "
                    + "so \(SwiftSpelling.path(place.symbol)) cannot go there; choose another key",
                at: definitions.first.map(sources.location(of:)))
        }
        let host = sources.bodies(ofType: existing).last { file, type in
            guard file == place.file || !conditions.isEmpty else { return false }
            return type.conditions == conditions && !type.isHidden && !type.isConstrained
        }
        guard conditions.isEmpty || host != nil else {
            let name = moved?.name ?? SwiftSpelling.path(place.symbol)
            throw L10nError.refusal(
                "\(name) is inside an #if, so it cannot go to another namespace; move it by hand", at: moved?.location)
        }

        self.sources = sources
        self.host = host?.type
        symbol = place.symbol
        definedDepth = depth
        file = host?.file ?? place.file
        path = file.map { sources.project.sources[$0].path } ?? place.newFilePath
        let model = moved ?? place.neighbour
        let styleFile = file ?? model?.file
        style = styleFile.map { sources[$0] }
        indent = styleFile.flatMap(sources.indentUnit) ?? "    "
        access = place.isPublic ? .public : model.map { sources.statement(of: $0).access } ?? []
    }

    /// The `#if` conditions under which the declaration must stand.
    private static func conditions(for moved: KeyDeclaration?, in namespace: [String], sources: OpenSources)
        -> [ByteString]
    {
        if let moved {
            return sources.statement(of: moved).conditions
        }
        // A whole feature may be under a condition, and then its new keys are too.
        let feature = Array(namespace.prefix(2))
        return sources.definitions(ofType: feature).first?.type.conditions ?? []
    }

    /// What a member must be marked with here to be as visible as its model; perhaps nothing.
    var accessModifier: String {
        let inheritsAccess = host?.kind == .typeExtension && host?.access == access && newNamespaces.isEmpty
        if inheritsAccess {
            return ""
        }
        return namespaceModifier
    }

    /// Why code from `origin` would not mean here what it means there; nil if it would.
    func obstacle(toCopying code: Expression, from origin: KeyDeclaration) -> Problem? {
        let sharedDepth = zip(origin.symbol.dropLast(), symbol.dropLast()).prefix { $0 == $1 }.count
        // The members of each type that is around only one of the two places.
        var unsharedNames: [Set<String>] = []
        for path in [origin.symbol, symbol] {
            for depth in stride(from: sharedDepth + 1, to: path.count, by: 1) {
                unsharedNames.append(sources.memberNames(ofType: Array(path.prefix(depth))))
            }
        }
        if !unsharedNames.isEmpty {
            unsharedNames.append(["Self"])
        }
        let outOfSight = sources.privateDeclarations(inFile: origin.file).filter {
            origin.file != file || ($0.parent?.typePath.count ?? 0) > sharedDepth
        }
        let privateNames = Set(outOfSight.compactMap { $0.name?.text })

        for name in code.usedNames {
            let place = sources.location(name.position, inFile: origin.file)
            let isFree = sources.isFree(name, inFile: origin.file)
            if isFree, unsharedNames.contains(where: { $0.contains(name.text) }) {
                return Problem("it uses '\(name.text)' by its short name; spell that name in full", at: place)
            }
            if isFree || name.isMember, privateNames.contains(name.text) {
                return Problem("it uses '\(name.text)', which is private", at: place)
            }
        }
        return nil
    }

    /// Why a declaration, or a type around it, cannot come here from where it is; nil if it can.
    func obstacle(toMoving member: Declaration, of moved: KeyDeclaration) -> Problem? {
        func attributes(_ types: [Declaration]) -> Set<ByteString> {
            Set(types.filter { !$0.attributes.isEmpty }.map(\.attributeText))
        }
        if member.isHidden {
            return Problem("it is private; move it by hand", at: moved.location)
        }
        let newAncestors = host.map { [$0] + $0.ancestors } ?? []
        if let lost = attributes(member.ancestors).subtracting(attributes(newAncestors)).min() {
            return Problem("it would leave \(lost) behind; move it by hand", at: moved.location)
        }
        return obstacle(toCopying: member.whole, from: moved)
    }

    func requireNothingHidden(by block: CodeBlock) throws {
        try Self.requireUnused(symbol, depth: definedDepth, besides: block, sources: sources)
    }

    /// Refuses the names of `symbol` from `depth` on if code around them, or the new code itself, uses one for
    /// something further out.
    static func requireUnused(_ symbol: [String], depth: Int, besides block: CodeBlock?, sources: OpenSources) throws {
        let outer = Array(symbol.prefix(depth))
        func refusal(hiding name: String, at location: Location?) -> L10nError {
            .refusal(
                "\(SwiftSpelling.path(symbol)) would hide the '\(name)' that code in \(SwiftSpelling.path(outer)) uses; "
                    + "choose another key", at: location)
        }
        if let name = block?.freeNames.first(where: { symbol.dropFirst(depth).contains($0.text) }) {
            throw refusal(hiding: name.text, at: nil)
        }
        if let use = sources.freeUse(of: symbol[depth], inType: outer) {
            throw refusal(hiding: symbol[depth], at: use)
        }
    }

    /// The innermost namespace that exists already.
    var namespace: [String] { Array(symbol.prefix(definedDepth)) }

    /// The namespaces that must be made, from the outside in.
    var newNamespaces: ArraySlice<String> { symbol.dropLast().dropFirst(definedDepth) }

    var namespaceModifier: String {
        switch access {
        case .public: "public "
        case .package: "package "
        default: ""
        }
    }
}

extension Declaration {
    /// Whether code in another file cannot see it.
    var isHidden: Bool { ([self] + ancestors).contains { $0.access == .private } }
}
