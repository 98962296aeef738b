import L10nModel
import L10nSyntax
import L10nText
import L10nUsage

/// Where a declaration goes so that every build and every use can see it, with the namespaces that it lacks.
struct InsertionSpot {
    /// Nil for a new file.
    let file: Int?
    let path: String
    /// The type that takes it at its end; nil for a new extension at the end of the file.
    let host: Declaration?
    let indent: ByteString
    private let sources: OpenSources
    private let symbol: [String]
    /// How many of the symbol's names exist already.
    private let definedDepth: Int
    /// The file whose layout and imports a new one follows.
    let style: SwiftFile?
    private let access: Declaration.Modifiers

    /// `moved` is the declaration that is to stand there, unless it is a new one.
    init(_ place: Convention.Place, moving moved: KeyDeclaration?, sources: OpenSources) throws {
        let namespace = Array(place.symbol.dropLast())
        let bodies: [[(file: Int, type: Declaration)]] = (1...namespace.count).map {
            sources.bodies(ofType: Array(namespace.prefix($0)))
        }
        let depth: Int = (bodies.lastIndex { !$0.isEmpty } ?? 0) + 1
        let definitions: [[(file: Int, type: Declaration)]] = (1...namespace.count).map {
            sources.definitions(ofType: Array(namespace.prefix($0)))
        }
        let definition: (file: Int, type: Declaration)? = definitions[depth - 1].first
        // A whole feature may be under a condition, and then its new keys are too.
        let conditions: [ByteString] =
            moved.map { sources.statement(of: $0).conditions } ?? definitions.prefix(2).last?.first?.type.conditions
            ?? []
        guard definitions[depth - 1].allSatisfy({ $0.type.conditions == conditions || $0.type.conditions.isEmpty }),
            !definitions[depth - 1].contains(where: \.type.isHidden)
        else {
            throw L10nError.refusal(
                "\(SwiftSpelling.path(Array(namespace.prefix(depth)))) is private or inside an #if, so \(SwiftSpelling.path(place.symbol)) cannot go there; choose another key",
                at: definition.map { sources.location($0.type.whole.position, inFile: $0.file) })
        }
        let hosts: [(file: Int, type: Declaration)] = bodies[depth - 1].filter {
            ($0.file == place.file || !conditions.isEmpty) && $0.type.conditions == conditions && !$0.type.isHidden
                && !$0.type.isConstrained
        }
        guard conditions.isEmpty || !hosts.isEmpty else {
            throw L10nError.refusal(
                "\(moved?.name ?? SwiftSpelling.path(place.symbol)) is inside an #if, so it cannot go to another namespace; move it by hand",
                at: moved?.location)
        }
        (self.sources, symbol, definedDepth, host) = (sources, place.symbol, depth, hosts.last?.type)
        file = hosts.last?.file ?? place.file
        path = file.map { sources.project.sources[$0].path } ?? place.newFilePath
        style = (file ?? (moved ?? place.neighbour)?.file).map { sources[$0] }
        indent = (file ?? (moved ?? place.neighbour)?.file).flatMap(sources.indentUnit) ?? "    "
        access = (moved ?? place.neighbour).map { sources.statement(of: $0).access } ?? []
    }

    /// What a member must be marked with here to be as visible as its model; perhaps nothing.
    var accessModifier: String {
        host?.kind == .typeExtension && host?.access == access && definedDepth == symbol.count - 1
            ? "" : Self.spelling(of: access)
    }

    /// Why code from `origin` would not mean here what it means there; nil if it would.
    func obstacle(toCopying code: Expression, from origin: KeyDeclaration) -> Problem? {
        let shared: Int = zip(origin.symbol.dropLast(), symbol.dropLast()).prefix { $0 == $1 }.count
        let unshared: [[String]] = [origin.symbol, symbol].flatMap { path in
            (shared + 1..<max(shared + 1, path.count)).map { Array(path.prefix($0)) }
        }
        let neighbours: [Set<String>] = unshared.map(sources.memberNames) + (unshared.isEmpty ? [] : [["Self"]])
        let hidden = Set(
            sources.privateDeclarations(inFile: origin.file).filter {
                origin.file != file || $0.parent?.typePath.count ?? 0 > shared
            }.compactMap { $0.name?.text })
        return code.usedNames.lazy.compactMap { name in
            let place: Location = sources.location(name.position, inFile: origin.file)
            if name.isFree, neighbours.contains(where: { $0.contains(name.text) }) {
                return Problem("it uses '\(name.text)' by its short name; spell that name in full", at: place)
            }
            return (name.isFree || name.isMember) && hidden.contains(name.text)
                ? Problem("it uses '\(name.text)', which is private", at: place) : nil
        }.first
    }

    /// Why a declaration, or a type around it, cannot come here from where it is; nil if it can.
    func obstacle(toMoving member: Declaration, of moved: KeyDeclaration) -> Problem? {
        func attributes(_ types: [Declaration]) -> Set<ByteString> {
            Set(types.filter { !$0.attributes.isEmpty }.map(\.attributeText))
        }
        if member.isHidden { return Problem("it is private; move it by hand", at: moved.location) }
        if let lost = attributes(member.ancestors).subtracting(attributes(host.map { [$0] + $0.ancestors } ?? [])).min()
        {
            return Problem("it would leave \(lost) behind; move it by hand", at: moved.location)
        }
        return obstacle(toCopying: member.whole, from: moved)
    }

    func requireNothingHidden(by block: CodeBlock) throws {
        try Self.requireUnused(symbol, depth: definedDepth, besides: block, sources: sources)
    }

    /// Refuses the names of `symbol` from `depth` on if code around them, or the new code itself, uses one for something further out.
    static func requireUnused(_ symbol: [String], depth: Int, besides block: CodeBlock?, sources: OpenSources) throws {
        let outer = Array(symbol.prefix(depth))
        let name: String = symbol[depth]
        let clash: (name: String, location: Location?)? =
            block?.freeNames.first { symbol.dropFirst(depth).contains($0.text) }.map { ($0.text, nil) }
            ?? sources.freeUse(of: name, inType: outer).map { (name, $0) }
        guard let clash else { return }
        throw L10nError.refusal(
            "\(SwiftSpelling.path(symbol)) would hide the '\(clash.name)' that code in \(SwiftSpelling.path(outer)) uses; choose another key",
            at: clash.location)
    }

    /// The innermost one that exists already.
    var namespace: [String] { Array(symbol.prefix(definedDepth)) }

    /// Those that it lacks, from the outside in.
    var newNamespaces: ArraySlice<String> { symbol.dropLast().dropFirst(definedDepth) }

    var namespaceModifier: String { Self.spelling(of: access) }

    private static func spelling(of access: Declaration.Modifiers) -> String {
        access == .public ? "public " : access == .package ? "package " : ""
    }
}

extension Declaration {
    /// Whether code in another file cannot see it.
    var isHidden: Bool { ([self] + ancestors).contains { $0.access == .private } }
}
