import L10nModel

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
        let kind: Kind
        let length: Int
    }

    private var byPath: [[String]: [Int]] = [:]
    /// By the last two names of the path.
    private var byEnding: [[String]: [Int]] = [:]
    /// Members that a bare `.name` can mean.
    private var byImplicitName: [String: [Int]] = [:]
    /// All declarations below each type.
    private var byType: [[String]: [Int]] = [:]
    private var aliasesByName: [String: [[String]]] = [:]
    /// Every name that occurs in a symbol or an alias; a chain with none of them needs no closer look.
    private var knownNames: Set<ByteString> = []
    private let isValueOfItsType: [Bool]

    private static var chainLimit: Int { 12 }

    init(declarations: [Declaration], sources: [SourceFile]) {
        isValueOfItsType = declarations.map { sources[$0.file].members[$0.member].isOfOwnType }
        var names: Set<String> = []
        for (number, declaration) in declarations.enumerated() {
            let symbol: [String] = declaration.symbol
            byPath[symbol, default: []].append(number)
            byEnding[Array(symbol.suffix(2)), default: []].append(number)
            for length in 1..<symbol.count { byType[Array(symbol.prefix(length)), default: []].append(number) }
            if isValueOfItsType[number], let name = symbol.last { byImplicitName[name, default: []].append(number) }
            names.formUnion(symbol)
        }
        var aliases: [(alias: TypeAlias, file: SourceFile)] = sources.flatMap { file in file.aliases.map { ($0, file) }
        }
        // An alias of an alias becomes known in a later round.
        for _ in 0..<4 {
            aliases.removeAll { alias, file in
                guard alias.target.contains(where: names.contains) else { return false }
                names.insert(alias.name)
                aliasesByName[alias.name, default: []] += Self.targets(of: alias, in: file)
                return true
            }
        }
        aliasesByName = aliasesByName.mapValues { $0.uniqued() }
        knownNames = Set(names.map { ByteString($0) })
    }

    func declarations(under type: [String]) -> [Int] { byType[type] ?? [] }

    func matches(for reference: Reference, in file: SourceFile) -> [Match] {
        guard !byPath.isEmpty else { return [] }
        let text: ByteString = file.text(reference.text)
        guard text.includes(byte: .dot) || knownNames.contains(text) else { return [] }
        let parts: [ByteString] = Array(text.components(separatedBy: .dot).prefix(Self.chainLimit))
        guard parts.contains(where: knownNames.contains) else { return [] }
        var names: [String] = parts.map(\.string)
        let scope: [String] = reference.scope.map { file.scopes[Int($0)].path } ?? []
        if reference.traits.contains(.implicit) { return implicitMatches(names) }
        var prefixes: [[String]] = (0...scope.count).reversed().map { Array(scope.prefix($0)) }
        let isOwnType: Bool = names.first == "Self"
        if isOwnType { (names, prefixes) = (Array(names.dropFirst()), [scope]) }
        let shift: Int = isOwnType ? 1 : 0
        for prefix in prefixes {
            if let match = walk(prefix, then: names, constructs: reference.traits.contains(.constructs), shift: shift) {
                return [match]
            }
        }
        let aliased: [Match] = aliasMatches(names, reference: reference, in: file, shift: shift, depth: 0)
        if !aliased.isEmpty { return aliased }
        // A module's name may come first.
        if names.count > 2, let match = walk([], then: Array(names.dropFirst()), constructs: false, shift: shift + 1) {
            return [match]
        }
        return names.indices.dropFirst().compactMap { end in
            byEnding[[names[end - 1], names[end]]].map {
                Match(declarations: $0, kind: .possible, length: end + 1 + shift)
            }
        }
    }

    private func implicitMatches(_ names: [String]) -> [Match] {
        let own: [Match] =
            names.first.flatMap { byImplicitName[$0] }.map { [Match(declarations: $0, kind: .possible, length: 1)] }
            ?? []
        guard own.isEmpty else { return own }
        return Analysis.extensibleTypes.sorted().compactMap { walk([$0], then: names, constructs: false, shift: 0) }
            .map {
                Match(declarations: $0.declarations, kind: $0.kind == .certain ? .possible : $0.kind, length: $0.length)
            }
    }

    /// Follows `names` down from the type at `prefix`.
    private func walk(_ prefix: [String], then names: [String], constructs: Bool, shift: Int) -> Match? {
        var path: [String] = prefix
        for (index, name) in names.enumerated() {
            let holder: [Int]? = index > 0 || shift > 0 ? byType[path] : nil
            if let holder, ["self", "Type", "allCases"].contains(name) || (name == "init" && constructs),
                !isAppleType(path)
            {
                return Match(declarations: holder, kind: .wholeType, length: index + shift)
            }
            path.append(name)
            if let found = byPath[path] { return Match(declarations: found, kind: .certain, length: index + 1 + shift) }
            guard byType[path] != nil else { return nil }
        }
        // The chain ends at a type. Naming a type of values is no use of them, unless one is made from a string.
        guard !names.isEmpty, !isAppleType(path) else { return nil }
        let below: [Int] = byType[path] ?? []
        return Match(
            declarations: below.filter { constructs || !isValueOfItsType[$0] }, kind: .wholeType,
            length: names.count + shift)
    }

    private func isAppleType(_ path: [String]) -> Bool { path.count == 1 && Analysis.extensibleTypes.contains(path[0]) }

    private func aliasMatches(_ names: [String], reference: Reference, in file: SourceFile, shift: Int, depth: Int)
        -> [Match]
    {
        guard depth < 4, let place = names.lastIndex(where: { aliasesByName[$0] != nil }) else { return [] }
        // Files often have private aliases of one name, so the file's own come first.
        let own: [[String]] = file.aliases.filter { $0.name == names[place] }.flatMap { Self.targets(of: $0, in: file) }
        let rest: [String] = Array(names[(place + 1)...])
        let found: [Match] = (own.isEmpty ? aliasesByName[names[place]] ?? [] : own).flatMap { target -> [Match] in
            let newShift: Int = shift + place + 1 - target.count
            for skipped in 0..<min(2, target.count) {
                let chain: [String] = target.dropFirst(skipped) + rest
                if let match = walk([], then: chain, constructs: reference.traits.contains(.constructs), shift: 0) {
                    return [
                        Match(
                            declarations: match.declarations, kind: match.kind,
                            length: match.length + newShift + skipped)
                    ]
                }
            }
            return target.last == names[place]
                ? [] : aliasMatches(target + rest, reference: reference, in: file, shift: newShift, depth: depth + 1)
        }
        guard Set(found.map(\.declarations)).count > 1 else { return Array(found.prefix(1)) }
        return found.map {
            Match(declarations: $0.declarations, kind: $0.kind == .certain ? .possible : $0.kind, length: $0.length)
        }
    }

    /// What the alias may mean, seen from each type around it.
    static func targets(of alias: TypeAlias, in file: SourceFile) -> [[String]] {
        let scope: [String] = alias.scope.map { file.scopes[$0].path } ?? []
        if alias.target.first == "Self" { return [scope + alias.target.dropFirst()] }
        return (0...scope.count).map { scope.prefix($0) + alias.target }
    }
}
