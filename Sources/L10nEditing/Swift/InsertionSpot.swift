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
    private let style: SwiftFile?
    private let access: Declaration.Modifiers

    /// Names that need no import beyond Foundation.
    private static let basicNames: Set<String> = [
        "String", "LocalizedStringResource", "NSLocalizedString", "Bundle", "Int", "Int32", "Int64", "Double",
    ]

    /// `moved` is the declaration that is to stand there, unless it is a new one.
    init(_ place: Convention.Place, moving moved: KeyDeclaration?, sources: OpenSources) throws {
        let namespace = Array(place.symbol.dropLast())
        let bodies: [[(file: Int, type: Declaration)]] = (1...namespace.count).map {
            sources.bodies(ofType: Array(namespace.prefix($0)))
        }
        let depth: Int = (bodies.lastIndex { !$0.isEmpty } ?? 0) + 1
        let definitions: [[(file: Int, type: Declaration)]] = bodies.map {
            $0.filter { $0.type.kind != .typeExtension }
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
        indent = style?.indentUnit ?? "    "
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
        let neighbours: Set<String> = unshared.reduce(into: unshared.isEmpty ? [] : ["Self"]) {
            $0.formUnion(sources.memberNames(ofType: $1))
        }
        let hidden = Set(
            sources[origin.file].declarations.filter {
                $0.access == .private && (origin.file != file || $0.parent?.typePath.count ?? 0 > shared)
            }.compactMap { $0.name?.text })
        return code.usedNames.lazy.compactMap { name in
            let place: Location = sources.location(name.position, inFile: origin.file)
            if name.isFree, neighbours.contains(name.text) {
                return Problem("it uses '\(name.text)' by its short name; spell that name in full", at: place)
            }
            return (name.isFree || name.isMember) && hidden.contains(name.text)
                ? Problem("it uses '\(name.text)', which is private", at: place) : nil
        }.first
    }

    /// Why a declaration cannot come here from its own namespace; nil if it can.
    func obstacle(toMoving moved: KeyDeclaration) -> Problem? {
        let member: Declaration = sources.statement(of: moved)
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
        var clash: (name: String, location: Location?)? = block?.freeNames.first {
            symbol.dropFirst(depth).contains($0.text)
        }.map { ($0.text, nil) }
        for (number, source) in sources.project.sources.enumerated()
        where clash == nil && source.scopes.contains(where: { $0.path.starts(with: outer) }) {
            clash = sources[number].names(hashedAs: [Name.hash(of: name)]).first {
                $0.isFree && $0.declaration?.typePath.starts(with: outer) == true
            }
            .map { (name, source.location($0.position)) }
        }
        guard let clash else { return }
        throw L10nError.refusal(
            "\(SwiftSpelling.path(symbol)) would hide the '\(clash.name)' that code in \(SwiftSpelling.path(outer)) uses; choose another key",
            at: clash.location)
    }

    func newFileText(with block: CodeBlock, from origin: SwiftFile?) -> ByteString {
        let lineEnding: ByteString = style?.text.lineEnding ?? "\n"
        let modules: [String] = (["Foundation"] + imports(for: block, from: origin)).uniqued()
        return ByteString(modules.map { "import \($0)\(lineEnding)" }.joined()) + lineEnding
            + nested(block).text(lineEnding: lineEnding)
    }

    /// `origin` is the file whose imports the block was written for.
    func splices(adding block: CodeBlock, from origin: SwiftFile?) -> [Splice] {
        guard let file = style else { return [] }
        let (text, lineEnding): (ByteString, ByteString) = (file.text, file.text.lineEnding)
        let missing: [String] = imports(for: block, from: origin).filter { !file.importedModules.contains($0) }
        let first: Int =
            file.declarations.first { $0.clause == nil }.map { text.lineStart(at: Removal.extent(of: $0).lowerBound) }
            ?? 0
        let imports: [Splice] = missing.map { Splice(at: first, "import \($0)\(lineEnding)") }
        guard let host, let end = host.bodyRange?.upperBound else {
            return imports + [Splice(at: text.count, lineEnding + nested(block).text(lineEnding: lineEnding))]
        }
        let margin: ByteString = text.indentation(at: host.range.lowerBound)
        let lines: ByteString = nested(block).indented(by: margin + indent).text(lineEnding: lineEnding)
        guard text.startsLine(at: end) else { return imports + [Splice(at: end, lineEnding + lines + margin)] }
        let members: [Declaration] = host.children
        let isSpaced: Bool =
            !nested(block).isOneLine
            || members.last.map { Self.standsApart($0, after: members.dropLast().last) } == true
        let hasGap: Bool = members.isEmpty || text.slice(0..<text.lineStart(at: end)).hasSuffix(lineEnding + lineEnding)
        return imports + [Splice(at: text.lineStart(at: end), (isSpaced && !hasGap ? lineEnding : .empty) + lines)]
    }

    private func nested(_ block: CodeBlock) -> CodeBlock {
        let inner: CodeBlock = symbol.dropLast().dropFirst(definedDepth).reversed().reduce(block) {
            $0.wrapped(in: "\(Self.spelling(of: access))enum \($1)", indent: indent)
        }
        return host == nil
            ? inner.wrapped(in: "extension \(SwiftSpelling.path(Array(symbol.prefix(definedDepth))))", indent: indent)
            : inner
    }

    private func imports(for block: CodeBlock, from origin: SwiftFile?) -> [String] {
        block.freeNames.allSatisfy { Self.basicNames.contains($0.text) || $0.text == symbol[0] }
            ? [] : origin?.importedModules ?? []
    }

    /// Whether a member has several lines, or a blank one above it.
    private static func standsApart(_ member: Declaration, after previous: Declaration?) -> Bool {
        let file: SwiftFile = member.file
        guard file.line(at: member.range.lowerBound) == file.line(at: member.range.upperBound - 1) else {
            return member.body != nil
        }
        let top: Int = (file.comments(above: member.range.lowerBound).last?.range ?? member.range).lowerBound
        return previous.map { $0.body == nil && file.line(at: top) > file.line(at: $0.range.upperBound - 1) + 1 }
            == true
    }

    private static func spelling(of access: Declaration.Modifiers) -> String {
        access == .public ? "public " : access == .package ? "package " : ""
    }
}

extension Declaration {
    /// Whether code in another file cannot see it.
    var isHidden: Bool { ([self] + ancestors).contains { $0.access == .private } }
}

extension SwiftFile {
    /// Those that every build imports.
    fileprivate var importedModules: [String] {
        declarations.filter { $0.kind == .import && $0.clause == nil }.compactMap { $0.name?.text }
    }

    /// How much deeper than its type the first member stands.
    fileprivate var indentUnit: ByteString? {
        declarations.lazy.compactMap { [text] member in
            guard let type = member.parent, text.startsLine(at: member.range.lowerBound) else { return nil }
            let unit: ByteString = text.indentation(at: member.range.lowerBound).slice(
                from: text.indentation(at: type.range.lowerBound).count)
            return unit.isEmpty ? nil : unit
        }.first
    }
}
