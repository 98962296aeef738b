import L10nSyntax
import L10nText

/// The one cache of syntax, and the index that says which files to open for a name.
final class ProgramFiles {
    private let sources: [ProgramSource]
    private var sourcesByName: HashIndex<Int32>
    private var openSources: [Int: ProgramFile?] = [:]
    private var filesByTree: [ObjectIdentifier: ProgramFile] = [:]
    private var numbersByTree: [ObjectIdentifier: Int] = [:]
    private let standIns: [ProgramFile]
    private var standInTypes: [String: SyntaxNode?] = [:]
    /// Those of the sources and of the stand-ins.
    private lazy var knownModules: Set<String> = Set(sources.flatMap(\.modules) + standIns.flatMap(\.modules))
    private var globalsByName: [String: [SyntaxNode]] = [:]

    init(_ sources: [ProgramSource], standIns: [StandIn]) {
        self.sources = sources
        self.standIns = standIns.map(\.file)
        sourcesByName = HashIndex(capacity: sources.reduce(0) { $0 + $1.declaredNames.count + $1.globalNames.count })
        for (number, source) in sources.enumerated() {
            for name in source.declaredNames { sourcesByName.add(Int32(number), under: UInt64(name)) }
            for name in source.globalNames { sourcesByName.add(Int32(number), under: Self.globalKey(name)) }
        }
        for file in self.standIns { filesByTree[ObjectIdentifier(file.tree)] = file }
    }

    func source(_ number: Int) -> ProgramFile? {
        if openSources[number] == nil { prepare([number]) }
        return openSources[number] ?? nil
    }

    func prepare(_ numbers: [Int]) {
        let closed = numbers.filter { openSources[$0] == nil }
        let opened = closed.parallelMap { [sources] number in
            sources[number].read().map { ProgramFile($0, modules: sources[number].modules, isStandIn: false) }
        }
        for (number, file) in zip(closed, opened) {
            openSources[number] = .some(file)
            guard let file else { continue }
            filesByTree[ObjectIdentifier(file.tree)] = file
            numbersByTree[ObjectIdentifier(file.tree)] = number
        }
    }

    func file(of node: SyntaxNode) -> ProgramFile? { filesByTree[ObjectIdentifier(node.tree)] }

    /// Nil in a stand-in.
    func number(of node: SyntaxNode) -> Int? { numbersByTree[ObjectIdentifier(node.tree)] }

    /// The sources that may declare or extend something of this name, in order.
    func sources(declaring name: String) -> [Int] {
        sourcesByName.values(under: UInt64(name.quickHash.narrow)).map(Int.init).withoutRepeats
    }

    /// All of that name outside functions, in the given sources and in the stand-ins.
    func declarations(named name: String, in numbers: [Int]) -> [SyntaxNode] {
        let hash = name.quickHash.narrow
        prepare(numbers)
        let own = numbers.flatMap { source($0)?.declarations[hash] ?? [] }
        return (own + standIns.flatMap { $0.declarations[hash] ?? [] }).filter { $0.name == name }
    }

    func declarations(named name: String) -> [SyntaxNode] { declarations(named: name, in: sources(declaring: name)) }

    /// The types, functions and variables of that name at the top of any file.
    func globals(named name: String) -> [SyntaxNode] {
        if let known = globalsByName[name] { return known }
        let numbers = sourcesByName.values(under: Self.globalKey(name.quickHash.narrow)).map(Int.init).withoutRepeats
        let found = declarations(named: name, in: numbers).filter { $0.isGlobal && $0.kind != .typeExtension }
        globalsByName[name] = found
        return found
    }

    func standInType(named name: String) -> SyntaxNode? {
        if let known = standInTypes[name] { return known }
        let found = declarations(named: name, in: []).first { $0.kind.isTypeDeclaration && $0.isGlobal }
        standInTypes[name] = .some(found)
        return found
    }

    func isStandIn(module: String) -> Bool { standIns.contains { $0.modules[0] == module } }

    private static func globalKey(_ hash: UInt32) -> UInt64 { UInt64(hash) | 1 << 32 }

    /// Those that code at `use` can see, and that no nearer one hides.
    func nearest(_ declarations: [SyntaxNode], from use: SyntaxNode) -> [SyntaxNode] {
        guard let home = file(of: use) else { return declarations }
        let visible = visible(declarations, from: use)
        let distances = visible.map { file(of: $0).map(home.distance) ?? .max }
        let least = distances.min()
        return zip(visible, distances).filter { $1 == least }.map(\.0)
    }

    /// Whether a stand-in's declaration is surely imported at `use`. True for any of the app's.
    func isImported(_ declaration: SyntaxNode, at use: SyntaxNode) -> Bool {
        guard let standIn = file(of: declaration), standIn.isStandIn, let home = file(of: use) else { return true }
        return home.imports(standIn)
    }

    /// Whether a name at `use` may be a library's. If not, one that is not imported has come along with one that is.
    func importsLibrary(at use: SyntaxNode) -> Bool { file(of: use)?.imports.isSubset(of: knownModules) == false }

    func visible(_ declarations: [SyntaxNode], from use: SyntaxNode) -> [SyntaxNode] {
        let isInStandIn = file(of: use)?.isStandIn == true
        return declarations.filter { declaration in
            if declaration.tree === use.tree { return true }
            return isInStandIn ? file(of: declaration)?.isStandIn == true : !declaration.isPrivate
        }
    }
}
