import L10nSyntax
import L10nText

/// The one cache of syntax, and the index that says which files to open for a name.
final class ProgramFiles {
    /// The lists of `ProgramSource.Names`.
    enum Listing: UInt64 {
        case declared, global, extended, conforming, inherited

        func key(_ hash: UInt32) -> UInt64 {
            rawValue << 32 | UInt64(hash)
        }
    }

    private struct ListedName: QuickHashable {
        let hashWord: UInt64
    }

    private struct TreeID: QuickHashable {
        let hashWord: UInt64

        init(_ tree: SyntaxTree) {
            hashWord = UInt64(UInt(bitPattern: ObjectIdentifier(tree)))
        }
    }

    /// An index over all files costs as much time as this many searches without one, and megabytes.
    private static let unindexedLimit: Int = 30

    private let sources: [ProgramSource]
    private var knownSources: [ListedName: [Int]] = [:]
    private var sourcesByName: HashIndex<Int32>
    private lazy var sourcesByMember: HashIndex<Int32> = indexMembers()
    private(set) lazy var declaredNames: HashFilter = filterDeclaredNames()
    private var memberQuestions: Int = 0
    /// By number. The inner nil stands for a file that cannot be read.
    private var openSources: [ProgramFile??]
    private var places: [TreeID: (file: ProgramFile, number: Int?)] = [:]
    private let standIns: [ProgramFile]
    private lazy var standInDeclarations: DeclarationIndex = DeclarationIndex(standIns.flatMap(\.declarations.all))
    private var standInTypes: [HashedName: SyntaxNode?] = [:]
    /// Those of the sources and of the stand-ins.
    private lazy var knownModules: Set<String> = Set(sources.flatMap(\.modules) + standIns.flatMap(\.modules))
    private var globalsByName: [HashedName: [SyntaxNode]] = [:]
    private var standInMembers: [HashedName: Bool] = [:]
    private var mentionQuestions: Int = 0
    private lazy var nameFilters: HashFilterBank = HashFilterBank(sources.map(\.names.mentioned))

    init(_ sources: [ProgramSource], standIns: [StandIn]) {
        self.sources = sources
        self.standIns = standIns.map(\.file)
        openSources = Array(repeating: nil, count: sources.count)
        let count = sources.indices.reduce(0) { $0 + sources[$1].names.count }
        sourcesByName = HashIndex(capacity: count)
        for (number, source) in sources.enumerated() where !source.isTest {
            list(source.names.declared, as: .declared, in: number)
            list(source.names.global, as: .global, in: number)
            list(source.names.extended, as: .extended, in: number)
            list(source.names.conforming, as: .conforming, in: number)
            list(source.names.inherited, as: .inherited, in: number)
        }
        for file in self.standIns {
            places[TreeID(file.tree)] = (file, nil)
        }
    }

    private func list(_ names: [UInt32], as listing: Listing, in source: Int) {
        for name in names {
            sourcesByName.add(Int32(source), under: listing.key(name))
        }
    }

    private func indexMembers() -> HashIndex<Int32> {
        var index = HashIndex<Int32>(capacity: sources.indices.reduce(0) { $0 + sources[$1].names.members.count })
        for number in sources.indices {
            for name in sources[number].names.members {
                index.add(Int32(number), under: UInt64(name))
            }
        }
        return index
    }

    private func sources(withMember hash: UInt32) -> [Int] {
        memberQuestions += 1
        guard memberQuestions > Self.unindexedLimit else {
            return sources.indices.filter { sources[$0].names.members.contains(hash) }
        }
        return sourcesByMember.values(under: UInt64(hash)).map(Int.init)
    }

    func source(_ number: Int) -> ProgramFile? {
        if let known = openSources[number] {
            return known
        }
        open([number])
        return openSources[number] ?? nil
    }

    /// Opens the files that are closed, side by side. `work` has each on the thread that opened it.
    func open(_ numbers: [Int], then work: @Sendable (ProgramFile) -> Void = { _ in }) {
        let closed = numbers.filter { openSources[$0] == nil }
        guard !closed.isEmpty else { return }
        let opened = closed.parallelMap { [sources] number -> ProgramFile? in
            guard let text = sources[number].read() else { return nil }
            let file = ProgramFile(text, modules: sources[number].modules, isStandIn: false)
            work(file)
            return file
        }
        for (number, file) in zip(closed, opened) {
            openSources[number] = .some(file)
            guard let file else { continue }
            places[TreeID(file.tree)] = (file, number)
        }
    }

    /// Opens them with their declarations.
    func prepare(_ numbers: [Int]) {
        open(numbers) { _ = $0.declarations }
    }

    private func filterDeclaredNames() -> HashFilter {
        let lists = sources.map(\.names.members) + sources.map(\.names.declared)
        return HashFilter(capacity: lists.reduce(0) { $0 + $1.count }, of: lists.joined())
    }

    /// A project's other files keep their places among the sources, and cannot be read as Swift.
    func isSwift(_ number: Int) -> Bool {
        sources[number].isSwift
    }

    func mayShareModule(_ number: Int, _ other: Int) -> Bool {
        let own = sources[number].modules
        let others = sources[other].modules
        return own.isEmpty || others.isEmpty || own.contains(where: others.contains)
    }

    func mayShareModule(_ node: SyntaxNode, _ other: SyntaxNode) -> Bool {
        guard let own = number(of: node), let others = number(of: other) else { return true }
        return mayShareModule(own, others)
    }

    func isTest(_ number: Int) -> Bool {
        sources[number].isTest
    }

    /// The sources whose filter lets the name pass, in order.
    func sources(thatMayMention hash: UInt32) -> [Int] {
        mentionQuestions += 1
        guard mentionQuestions > Self.unindexedLimit else {
            return sources.indices.filter { source($0, mayMention: hash) }
        }
        return nameFilters.filters(thatMayContain: hash)
    }

    func source(_ number: Int, mayMention hash: UInt32) -> Bool {
        sources[number].names.mentioned.mayContain(hash)
    }

    func file(of node: SyntaxNode) -> ProgramFile? {
        places[TreeID(node.tree)]?.file
    }

    /// Nil in a stand-in.
    func number(of node: SyntaxNode) -> Int? {
        places[TreeID(node.tree)]?.number
    }

    /// The sources that may have the name in that list, in order.
    func sources(declaring name: String, as listing: Listing = .declared) -> [Int] {
        let key = ListedName(hashWord: listing.key(name.quickHash.narrow))
        if let known = knownSources[key] {
            return known
        }
        var numbers = sourcesByName.values(under: key.hashWord).map(Int.init)
        if listing == .declared {
            numbers = (numbers + sources(withMember: name.quickHash.narrow)).ordered()
        }
        numbers = numbers.withoutRepeats
        knownSources[key] = numbers
        return numbers
    }

    /// The extensions of types of that name which may declare the member.
    func extensions(ofTypeNamed type: String, declaring member: String) -> [SyntaxNode] {
        var numbers = sources(declaring: type, as: .extended)
        if !numbers.isEmpty {
            let declaring = sources(declaring: member)
            numbers.removeAll { number in declaring.suffix(fromFirst: { $0 >= number }).first != number }
        }
        guard !numbers.isEmpty || !standInDeclarations.declarations(named: member).isEmpty else { return [] }
        return declarations(named: type, in: numbers).filter { $0.kind == .typeExtension }
    }

    /// All of that name outside functions, in the given sources and in the stand-ins.
    func declarations(named name: String, in numbers: [Int]) -> [SyntaxNode] {
        prepare(numbers)
        let own = numbers.flatMap { source($0)?.declarations.declarations(named: name) ?? [] }
        return own + standInDeclarations.declarations(named: name)
    }

    func declarations(named name: String) -> [SyntaxNode] {
        declarations(named: name, in: sources(declaring: name))
    }

    /// The types, functions and variables of that name at the top of a file, as far as code at `use` can see them.
    func globals(named name: String, from use: SyntaxNode) -> [SyntaxNode] {
        func isGlobal(_ declaration: SyntaxNode) -> Bool {
            declaration.kind != .typeExtension && declaration.isGlobal
        }
        let key = HashedName(name)
        if globalsByName[key] == nil {
            globalsByName[key] = declarations(named: name, in: sources(declaring: name, as: .global)).filter(isGlobal)
        }
        let shared = globalsByName[key] ?? []
        let own = file(of: use)?.declarations.declarations(named: name) ?? []
        return own.isEmpty ? shared : own.filter { isGlobal($0) && !shared.contains($0) } + shared
    }

    func standInType(named name: String) -> SyntaxNode? {
        if let known = standInTypes[HashedName(name)] {
            return known
        }
        let found = declarations(named: name, in: []).first { $0.kind.isTypeDeclaration && $0.isGlobal }
        standInTypes[HashedName(name)] = .some(found)
        return found
    }

    /// Whether some library's type has a member of that name, which a value of unknown type may therefore mean.
    func isStandInMember(_ name: String) -> Bool {
        if let known = standInMembers[HashedName(name)] {
            return known
        }
        let isMember = declarations(named: name, in: []).contains { $0.owner != nil && !$0.isStatic }
        standInMembers[HashedName(name)] = isMember
        return isMember
    }

    func isStandIn(module: String) -> Bool {
        standIns.contains { $0.modules[0] == module }
    }

    /// Those that code at `use` can see, and that no nearer one hides.
    func nearest(_ declarations: [SyntaxNode], from use: SyntaxNode) -> [SyntaxNode] {
        guard let home = file(of: use) else { return declarations }
        let visible = visible(declarations, from: use)
        guard visible.count > 1 else { return visible }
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
    func importsLibrary(at use: SyntaxNode) -> Bool {
        file(of: use)?.imports.isSubset(of: knownModules) == false
    }

    func visible(_ declarations: [SyntaxNode], from use: SyntaxNode) -> [SyntaxNode] {
        guard declarations.contains(where: { $0.tree !== use.tree }) else { return declarations }
        let isInStandIn = file(of: use)?.isStandIn == true
        return declarations.filter { declaration in
            if declaration.tree === use.tree {
                return true
            }
            return isInStandIn ? file(of: declaration)?.isStandIn == true : !declaration.isPrivate
        }
    }
}
