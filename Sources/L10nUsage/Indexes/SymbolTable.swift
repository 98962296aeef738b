import L10nModel
import L10nText

/// Resolves chains of names to declarations, as far as Swift's rules can be followed without types.
struct SymbolTable: Sendable {
    struct Match: Sendable {
        enum Kind: Sendable {
            case certain
            /// The names fit, but could belong to something else.
            case possible
            /// A use of the type that holds the declarations.
            case wholeType
        }

        let declarations: [Int]
        var kind: Kind
        var length: Int

        var doubted: Match {
            Match(declarations: declarations, kind: kind == .certain ? .possible : kind, length: length)
        }
    }

    /// A type or a member in the tree of symbols. The root is node 0.
    private struct Node {
        var name: Name = 0
        /// The declarations that it is, or that lie below it.
        var declarations: [Int] = []
        var isMember: Bool = false
        /// Apple's types are extended with keys, but naming one says nothing about them.
        var isAppleType: Bool = false
    }

    /// Names are kept as hashes.
    typealias Name = UInt64

    private var nodes: [Node] = [Node()]
    /// By the hash of a parent node and a name.
    private var children: HashIndex<Int>
    /// By the hash of the last two names of a symbol.
    private var byEnding: HashIndex<Int>
    /// Members that a bare `.name` can mean.
    private var byImplicitName: [Name: [Int]] = [:]
    /// The types that have a member of each name, if some reference does not say which it means.
    private var ownersByName: [Name: [Int]] = [:]
    private var aliases: AliasTable = AliasTable()
    /// Every name that could lead to a declaration; a chain with none of them needs no closer look.
    private var knownNames: HashFilter
    private var isValueOfItsType: [Bool] = []

    private let selfType: Name = Self.name("Self")
    private let initializer: Name = Self.name("init")
    private let allCases: Name = Self.name("allCases")
    private let wholeTypeMembers: [Name] = ["self", "Type", "allCases"].map(Self.name)
    private let appleTypes: [Name] = KeyTypes.extensibleTypes.ordered().map(Self.name)
    private static var chainLimit: Int { 12 }
    /// Past so many aliases of aliases, a name may mean any declaration that ends as it does.
    private static var aliasLimit: Int { 8 }

    init(declarations: [KeyDeclaration], sources: [SourceFile]) {
        knownNames = HashFilter(capacity: declarations.count * 2 + 256)
        children = HashIndex(capacity: declarations.count * 2)
        byEnding = HashIndex(capacity: declarations.count)
        nodes.reserveCapacity(declarations.count * 3 / 2)
        for file in sources where !declarations.isEmpty && file.hasComputedTypes {
            for reference in file.references where reference.traits.contains(.anyOwner) {
                ownersByName[file.text(reference.text).components(separatedBy: .dot)[0].quickHash.wide] = []
            }
        }
        for number in declarations.indices {
            let names = declarations[number].symbol.map(Self.name)
            let isValue = sources[declarations[number].file].members[declarations[number].member].isOfOwnType
            var node = 0
            for name in names {
                node = child(of: node, name) ?? addChild(of: node, name)
                nodes[node].declarations.append(number)
            }
            nodes[node].isMember = true
            isValueOfItsType.append(isValue)
            guard names.count >= 2, let last = names.last else { continue }
            byEnding.add(number, under: Self.pair(names[names.count - 2], last))
            if isValue {
                byImplicitName[last, default: []].append(number)
            }
        }
        for name in [selfType, allCases] {
            knownNames.insert(Self.short(name))
        }
        guard sources.contains(where: { !$0.aliases.isEmpty }) else { return }
        aliases = AliasTable(sources: sources, symbols: Set(declarations.flatMap { $0.symbol.map(Self.name) }))
        for name in aliases.names {
            knownNames.insert(Self.short(name))
        }
    }

    func declarations(under type: [String]) -> [Int] {
        node(at: type.map(Self.name)).map { nodes[$0].declarations } ?? []
    }

    func matches(for reference: Reference, in file: SourceFile) -> [Match] {
        guard nodes.count > 1, let chain = names(in: file.pool, reference.text.range) else { return [] }
        let constructs = reference.traits.contains(.constructs)
        if reference.traits.contains(.anyOwner) {
            return (ownersByName[chain[0]] ?? []).compactMap { walk(from: $0, chain[...], constructs: false)?.doubted }
        }
        if reference.traits.contains(.implicit) {
            // The dot of `View<Int>.Keys.title` looks like the start of an expression.
            let site = AliasTable.Site(scope: [], inherited: [], path: file.path)
            return implicitMatches(chain)
                + (chain.count < 2 ? [] : aliasMatches([0] + chain, constructs: constructs, at: site, depth: 0) ?? [])
                .map(\.doubted)
        }
        let isOwnType = chain.first == selfType
        let names = chain.dropFirst(isOwnType ? 1 : 0)
        let scope = reference.scope.map { resolvingAlias(file.scopes[Int($0)].path.map(Self.name)) } ?? []
        for depth in (isOwnType ? scope.count...scope.count : 0...scope.count).reversed() {
            guard let start = node(at: scope.prefix(depth)),
                var match = walk(from: start, names, constructs: constructs)
            else { continue }
            match.length += chain.count - names.count
            return [match]
        }
        let inherited = reference.scope.map { file.scopes[Int($0)].inherited.map(Self.name) } ?? []
        let site = AliasTable.Site(scope: scope, inherited: inherited, path: file.path)
        if let aliased = aliasMatches(chain, constructs: constructs, at: site, depth: 0) {
            return aliased
        }
        // A module's name may come first.
        if chain.count > 2, var match = walk(from: 0, chain.dropFirst(), constructs: constructs) {
            match.length += 1
            return [match]
        }
        return chain.indices.dropFirst().compactMap { end in
            let found = byEnding.values(under: Self.pair(chain[end - 1], chain[end]))
            return found.isEmpty ? nil : Match(declarations: found, kind: .possible, length: end + 1)
        }
    }

    static func name(_ text: String) -> Name {
        text.quickHash.wide
    }

    static func short(_ name: Name) -> UInt32 {
        UInt32(truncatingIfNeeded: name)
    }

    private static func pair(_ first: UInt64, _ second: UInt64) -> UInt64 {
        first &* 0x9E37_79B9_7F4A_7C15 &+ second
    }

    private func child(of node: Int, _ name: Name) -> Int? {
        children.lastValue(under: Self.pair(UInt64(node), name))
    }

    private mutating func addChild(of parent: Int, _ name: Name) -> Int {
        if parent != 0, !ownersByName.isEmpty {
            ownersByName[name]?.append(parent)
        }
        children.add(nodes.count, under: Self.pair(UInt64(parent), name))
        knownNames.insert(Self.short(name))
        nodes.append(Node(name: name, isAppleType: parent == 0 && appleTypes.contains(name)))
        return nodes.count - 1
    }

    private func node(at path: some Sequence<Name>) -> Int? {
        path.reduce(0) { node, name in node.flatMap { child(of: $0, name) } }
    }

    /// Nil, without an allocation, for a chain in which no name means anything here.
    private func names(in pool: ByteString, _ range: Range<Int>) -> [Name]? {
        func forEachName(_ body: (Name) -> Void) {
            var start = range.lowerBound
            while start < range.upperBound {
                var end = start
                while end < range.upperBound, pool[end] != .dot {
                    end &+= 1
                }
                body(pool.quickHash(of: start..<end).wide)
                start = end &+ 1
            }
        }
        var count = 0
        var isKnown = false
        forEachName {
            count = count + 1
            isKnown = isKnown || knownNames.mayContain(Self.short($0))
        }
        guard isKnown else { return nil }
        var names: [Name] = []
        names.reserveCapacity(count)
        forEachName {
            if names.count < Self.chainLimit {
                names.append($0)
            }
        }
        return names
    }

    /// The real path of `extension Alias`.
    private func resolvingAlias(_ scope: [Name]) -> [Name] {
        guard let first = scope.first,
            child(of: 0, first) == nil,
            let target = aliases.all(named: first).lazy.flatMap(\.targets).first(where: { node(at: $0) != nil })
        else { return scope }
        return target + scope.dropFirst()
    }

    private func implicitMatches(_ names: [Name]) -> [Match] {
        if let own = names.first.flatMap({ byImplicitName[$0] }) {
            return [Match(declarations: own, kind: .possible, length: 1)]
        }
        return appleTypes.compactMap { type in
            child(of: 0, type).flatMap { walk(from: $0, names[...], constructs: false)?.doubted }
        }
    }

    private func walk(from start: Int, _ names: ArraySlice<Name>, constructs: Bool) -> Match? {
        var node = start
        for (length, name) in names.enumerated() {
            if node != 0,
                !nodes[node].isAppleType,
                wholeTypeMembers.contains(name) || (name == initializer && constructs)
            {
                return Match(declarations: nodes[node].declarations, kind: .wholeType, length: length)
            }
            guard let next = child(of: node, name) else { return nil }
            if nodes[next].isMember {
                return Match(declarations: nodes[next].declarations, kind: .certain, length: length + 1)
            }
            node = next
        }
        // The chain ends at a type. Naming a type of values is no use of them, unless one is made from a string.
        guard node != 0, !nodes[node].isAppleType else { return nil }
        return Match(
            declarations: nodes[node].declarations.filter { constructs || !isValueOfItsType[$0] }, kind: .wholeType,
            length: names.count)
    }

    /// Nil if no alias in the chain leads to a declaration.
    private func aliasMatches(_ names: [Name], constructs: Bool, at site: AliasTable.Site, depth: Int) -> [Match]? {
        for place in names.indices.reversed() where !aliases.all(named: names[place]).isEmpty {
            guard depth < Self.aliasLimit else { return matches(endingLike: names) }
            let qualifier = place == 0 || names[place - 1] == selfType ? nil : names[place - 1]
            let (meanings, isSure) = aliases.meanings(
                of: names[place], after: qualifier, at: site)
            let byMeaning = meanings.map { meaning in
                meaning.targets.flatMap {
                    matches(of: names, replacing: place, with: $0, from: meaning, constructs: constructs, depth: depth)
                }
            }
            var seen: Set<[Int]> = []
            let found = byMeaning.joined().filter { seen.insert($0.declarations).inserted }
            guard !found.isEmpty else { continue }
            return isSure && found.count == 1 && !byMeaning.contains(where: \.isEmpty) ? found : found.map(\.doubted)
        }
        return nil
    }

    private func matches(endingLike names: [Name]) -> [Match] {
        let members = nodes.indices.filter { nodes[$0].isMember && names.contains(nodes[$0].name) }
        return [Match(declarations: members.flatMap { nodes[$0].declarations }, kind: .possible, length: names.count)]
    }

    private func matches(
        of names: [Name], replacing place: Int, with target: [Name], from meaning: AliasTable.Meaning, constructs: Bool,
        depth: Int
    ) -> [Match] {
        let chain = target + names[(place + 1)...]
        // The target may start with a module's name.
        let skipped = target.count > 1 && child(of: 0, target[0]) == nil ? 1 : 0
        var matches: [Match] = []
        if let match = walk(from: 0, chain.dropFirst(skipped), constructs: constructs) {
            matches = [Match(declarations: match.declarations, kind: match.kind, length: match.length + skipped)]
        } else if target.last != names[place], target.count == meaning.targets.first?.count {
            let site = AliasTable.Site(scope: meaning.scope, inherited: [], path: meaning.path)
            matches = aliasMatches(chain, constructs: constructs, at: site, depth: depth + 1) ?? []
        }
        for index in matches.indices {
            matches[index].length += place + 1 - target.count
        }
        return matches
    }
}
