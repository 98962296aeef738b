import L10nModel
import L10nProgram
import L10nScanner
import L10nSyntax
import L10nText
import L10nUsage

/// Leads from a project's facts back to the tokens that an edit splices. The files are those of its program.
final class OpenSources {
    /// A definition or an extension of a type, with the index of its file.
    typealias TypeBody = (file: Int, type: Declaration)

    let project: Project
    let limits: BuildLimits
    let habits: LookupHabits
    private let usage: Usage?
    /// The only one whose types count, where several modules have a key type of one name.
    private let bundle: BundleID?
    private lazy var code: Guarded<ProjectCode> = usage?.code ?? Guarded(ProjectCode(project))
    private var modules: [BundleID: OpenSources] = [:]
    private var writers: [ObjectIdentifier: AccessorWriter] = [:]
    private var files: [Int: SwiftFile] = [:]
    private var knownMemberNames: [[String]: Set<String>] = [:]
    private var knownPrivates: [Int: [Declaration]] = [:]
    private var knownBodies: [[String]: [TypeBody]] = [:]
    private var knownDefinitions: [[String]: [TypeBody]] = [:]
    private var knownBareNames: [[String]: [UInt32: [(file: Int, name: Name)]]] = [:]
    private var indentUnits: [Int: ByteString?] = [:]
    private lazy var scopes: [[String]: [(file: Int, scope: TypeScope)]] = Dictionary(
        grouping: visibleFiles.flatMap { number in project.sources[number].scopes.map { (number, $0) } },
        by: \.scope.path)
    private lazy var memberCounts: [[String]: Int] = Dictionary(
        scopes.flatMap { path, bodies in bodies.flatMap(\.scope.memberNames).map { (path + [$0], 1) } },
        uniquingKeysWith: +)
    private lazy var globalNames: Set<UInt32> = Set(project.sources.flatMap { $0.globalNames })
    /// The types and aliases directly in each type.
    private lazy var innerNames: [[String]: [String]] = visibleFiles.reduce(into: [:]) { names, number in
        let file = project.sources[number]
        for scope in file.scopes {
            names[Array(scope.path.dropLast()), default: []].append(scope.name)
        }
        for alias in file.aliases {
            names[alias.scope.map { file.scopes[$0].path } ?? [], default: []].append(alias.name)
        }
    }

    private(set) lazy var accessors: [AccessorSet] = usage.map { AccessorSet.all(in: project, usage: $0) } ?? []
    private(set) lazy var ownLookups: OwnLookups = OwnLookups(usage: usage, sources: self)
    private(set) lazy var generatorConfig: String? = project.paths.first(where: \.isSwiftGenConfig)
    private(set) lazy var aliasedNames: Set<String> = Set(project.sources.flatMap { $0.aliases.flatMap(\.target) })
    private(set) lazy var fileNumbers: [String: Int] = Dictionary(
        project.sources.indices.map { (project.sources[$0].path, $0) }
    ) { first, _ in first }

    private var visibleFiles: [Int] {
        project.sources.indices.filter { bundle == nil || project.sources[$0].bundle == bundle }
    }

    init(_ project: Project, usage: Usage?, bundle: BundleID? = nil) {
        self.project = project
        self.usage = usage
        self.bundle = bundle
        limits = BuildLimits(project)
        habits = LookupHabits(project, usage: usage)
    }

    /// The same files, with the types of one bundle alone.
    func within(_ bundle: BundleID?) -> OpenSources {
        guard let bundle, bundle != self.bundle else { return self }
        let module = modules[bundle] ?? OpenSources(project, usage: usage, bundle: bundle)
        modules[bundle] = module
        return module
    }

    func writer(for set: AccessorSet) -> AccessorWriter {
        let writer = writers[ObjectIdentifier(set)] ?? AccessorWriter(set, sources: self)
        writers[ObjectIdentifier(set)] = writer
        return writer
    }

    /// Those among which a generated member belongs once its key is in that table: the table's own, or else its old ones.
    func accessors(after declaration: KeyDeclaration, movingTo table: Purpose.TableName) -> AccessorSet? {
        let own = accessors.holding(declaration)
        let others = accessors.filter { Purpose.TableName(project.tables[$0.table]) == table && $0.mirrorsTable }
        return others.contains { $0 === own } ? own : others.first ?? own
    }

    /// As an interpolation would take the value; nil if it cannot be told.
    func typeName(of value: Expression, inFile number: Int) -> String? {
        code.update { $0.typeName(in: value.range, ofFile: number) }
    }

    subscript(number: Int) -> SwiftFile {
        let file = files[number] ?? code.update { $0.program.syntax(ofSource: number)?.file } ?? SwiftFile(.empty)
        files[number] = file
        return file
    }

    /// Whether the name is a parameter or a local variable there.
    func isLocal(_ name: Name, inFile number: Int) -> Bool {
        code.update { $0.program.isLocal(name, inSource: number) }
    }

    /// Whether Swift looks for the name in the types around it, and then in the module.
    func isFree(_ name: Name, inFile number: Int) -> Bool {
        name.mayBeFree && !isLocal(name, inFile: number)
    }

    /// The call of the app's own function that a lookup was read from.
    func wrapperCall(of call: LookupCall) -> Expression? {
        guard call.lookup.calledWrapper != nil,
            let callee = self[call.file].identifier(atOffset: call.lookup.callee.offset),
            case let whole = callee.call?.expression ?? callee.expression,
            whole.range.contains(call.lookup.literalRange?.lowerBound ?? -1)
        else { return nil }
        return whole
    }

    /// Whether any file of the module would find the same things under its names.
    func meansTheSameAnywhere(_ code: Expression, inFile number: Int) -> Bool {
        let hidden = Set(privateDeclarations(inFile: number).compactMap { $0.name?.text })
        return code.usedNames.allSatisfy { name in
            guard !hidden.contains(name.text), !name.isSelf, !name.isSelfType else { return false }
            return !name.mayBeFree || isGlobal(name, inFile: number)
        }
    }

    private func isGlobal(_ name: Name, inFile number: Int) -> Bool {
        guard !isLocal(name, inFile: number) else { return false }
        let path = name.declaration?.typePath ?? []
        let isInner = path.indices.contains { depth in
            bodies(ofType: Array(path[...depth])).contains { $0.type.children.contains { $0.name?.hash == name.hash } }
        }
        return !isInner && (name.isCapitalized || globalNames.contains(name.hash))
    }

    /// The member, or the `case` statement that holds the case.
    func statement(of declaration: KeyDeclaration) -> Declaration {
        self[declaration.file].declaration(project.member(of: declaration).ordinal)
    }

    /// Every definition and extension of a type, in the project's order.
    func bodies(ofType path: [String]) -> [TypeBody] {
        if let known = knownBodies[path] {
            return known
        }
        let found: [TypeBody] = scopes[path, default: []].map { ($0.file, self[$0.file].declaration($0.scope.ordinal)) }
        knownBodies[path] = found
        return found
    }

    /// The bodies of a type that are no extensions.
    func definitions(ofType path: [String]) -> [TypeBody] {
        if let known = knownDefinitions[path] {
            return known
        }
        let found = bodies(ofType: path).filter { $0.type.kind != .typeExtension }
        knownDefinitions[path] = found
        return found
    }

    /// The first place in a type, at any depth, where Swift looks for a name in the types around it.
    func freeUse(of name: String, inType path: [String]) -> Location? {
        let use = bareNames(inFilesOf: path)[Name.hash(of: name)]?.first {
            isFree($0.name, inFile: $0.file) && $0.name.declaration?.typePath.starts(with: path) == true
        }
        return use.map { location($0.name.position, inFile: $0.file) }
    }

    /// The names that follow no dot, by their hash, in the files that hold a part of the type.
    private func bareNames(inFilesOf path: [String]) -> [UInt32: [(file: Int, name: Name)]] {
        if let known = knownBareNames[path] {
            return known
        }
        var names: [UInt32: [(file: Int, name: Name)]] = [:]
        for number in visibleFiles {
            guard project.sources[number].scopes.contains(where: { $0.path.starts(with: path) }) else { continue }
            for name in self[number].usedNames where !name.isMember {
                names[name.hash, default: []].append((number, name))
            }
        }
        knownBareNames[path] = names
        return names
    }

    /// How much deeper than its type the file's first member stands.
    func indentUnit(ofFile number: Int) -> ByteString? {
        if let known = indentUnits[number] {
            return known
        }
        let unit = Self.indentUnit(of: self[number])
        indentUnits[number] = .some(unit)
        return unit
    }

    private static func indentUnit(of file: SwiftFile) -> ByteString? {
        let text = file.text
        for member in file.declarations {
            guard let type = member.parent, text.startsLine(at: member.range.lowerBound) else { continue }
            let margin = text.indentation(at: type.range.lowerBound)
            let unit = text.indentation(at: member.range.lowerBound).slice(from: margin.count)
            if !unit.isEmpty {
                return unit
            }
        }
        return nil
    }

    /// The names of the static members, cases, types and aliases directly in a type.
    func memberNames(ofType path: [String]) -> Set<String> {
        if let known = knownMemberNames[path] {
            return known
        }
        let members = scopes[path, default: []].flatMap(\.scope.memberNames)
        let names = Set(members + innerNames[path, default: []])
        knownMemberNames[path] = names
        return names
    }

    /// How many static members and cases have that name, as overloads do.
    func memberCount(of symbol: [String]) -> Int {
        memberCounts[symbol] ?? 0
    }

    func privateDeclarations(inFile number: Int) -> [Declaration] {
        let found = knownPrivates[number] ?? self[number].declarations.filter { $0.access == .private }
        knownPrivates[number] = found
        return found
    }

    /// The call of one of Apple's APIs that a lookup was read from.
    func site(of call: LookupCall) -> LookupSite? {
        guard let callee = self[call.file].identifier(atOffset: call.lookup.callee.offset),
            let range = call.lookup.literalRange
        else { return nil }
        guard let context = code.update({ $0.context(at: callee, inFile: call.file) }) else { return nil }
        return LookupSite.all(at: callee, in: context).first {
            $0.key?.range.contains(range.lowerBound) == true
        }
    }

    func location(_ position: Position, inFile number: Int) -> Location {
        project.sources[number].location(position)
    }

    func location(of body: TypeBody) -> Location {
        location(body.type.whole.position, inFile: body.file)
    }
}

extension Declaration {
    /// The conditions of the `#if` clauses around the declaration; empty where every build sees it.
    var conditions: [ByteString] { clause?.conditions ?? [] }
}

extension Name {
    /// Whether it is a value or a type that follows no dot.
    var mayBeFree: Bool { !isMember && (isValue || isSelfType) }
}

extension Program {
    func isLocal(_ name: Name, inSource number: Int) -> Bool {
        guard let node = syntax(ofSource: number)?.node(startingAt: name.range.lowerBound) else { return false }
        return node.kind == .parameter || isLocal(node)
    }
}
