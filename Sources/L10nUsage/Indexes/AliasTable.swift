import L10nModel
import L10nText

/// The type aliases that may lead to keys, and which of them a name means at a place.
struct AliasTable: Sendable {
    typealias Name = SymbolTable.Name

    /// An alias, or a type of the same name, which has no targets and hides the aliases around it.
    struct Meaning: Sendable {
        let scope: [Name]
        let path: String
        let targets: [[Name]]
    }

    /// Where a name stands.
    struct Site {
        let scope: [Name]
        let inherited: [Name]
        let path: String
    }

    /// Where a meaning is filed: under its scope, also with its file; and under the type that it is a member of.
    private enum Place: Hashable {
        case scope(Name, [Name], path: String?)
        case owner(Name, Name?)
    }

    private var byName: [Name: [Meaning]] = [:]
    private var byPlace: [Place: [Meaning]] = [:]

    init() {}

    /// Only the aliases are kept that lead to one of the `symbols`, at any remove.
    init(sources: [SourceFile], symbols: Set<Name>) {
        let all: [(name: Name, meaning: Meaning)] = sources.flatMap { file in
            file.aliases.map { alias in
                let scope = alias.scope.map { file.scopes[$0].path } ?? []
                let targets = Self.targets(of: alias, in: file).map { $0.map(SymbolTable.name) }
                let meaning = Meaning(scope: scope.map(SymbolTable.name), path: file.path, targets: targets)
                return (SymbolTable.name(alias.name), meaning)
            }
        }
        var aliasesByTarget: [Name: [Name]] = [:]
        for (name, meaning) in all {
            for target in Set(meaning.targets.joined()) {
                aliasesByTarget[target, default: []].append(name)
            }
        }
        var pending = aliasesByTarget.keys.filter(symbols.contains)
        var leading: Set<Name> = []
        while let target = pending.popLast() {
            pending += (aliasesByTarget[target] ?? []).filter { leading.insert($0).inserted }
        }
        for (name, meaning) in all where leading.contains(name) {
            byName[name, default: []].append(meaning)
        }
        let names = sources.flatMap { $0.aliases }.map(\.name).filter { byName[SymbolTable.name($0)] != nil }
        for (file, type) in sources.scopes(hashedAs: NameHashes(of: names)) where type.kind != .typeExtension {
            byName[SymbolTable.name(type.name)]?.append(
                Meaning(scope: type.path.dropLast().map(SymbolTable.name), path: file.path, targets: []))
        }
        for (name, meanings) in byName {
            for meaning in meanings {
                for place: Place in [
                    .scope(name, meaning.scope, path: nil), .scope(name, meaning.scope, path: meaning.path),
                    .owner(name, meaning.scope.last),
                ] {
                    byPlace[place, default: []].append(meaning)
                }
            }
        }
    }

    /// What the alias may mean, seen from each type around it.
    static func targets(of alias: TypeAlias, in file: SourceFile) -> [[String]] {
        let scope = alias.scope.map { file.scopes[$0].path } ?? []
        if alias.target.first == "Self" {
            return [scope + alias.target.dropFirst()]
        }
        return (0...scope.count).map { scope.prefix($0) + alias.target }
    }

    var names: some Sequence<Name> { byName.keys }

    func all(named name: Name) -> [Meaning] {
        byName.isEmpty ? [] : byName[name] ?? []
    }

    /// The meanings that Swift would find first. If none can be seen from `site`, any may be inherited.
    func meanings(of name: Name, after qualifier: Name?, at site: Site) -> (meanings: [Meaning], isSure: Bool) {
        func closeness(_ meaning: Meaning) -> Int {
            if let qualifier {
                return meaning.scope.last == qualifier ? 1 : 0
            }
            // Files often have private aliases of one name, so the file's own come first.
            if site.scope.starts(with: meaning.scope) {
                return 4 * meaning.scope.count + (meaning.path == site.path ? 3 : 2)
            }
            return meaning.scope.last.map(site.inherited.contains) == true ? 4 * site.scope.count + 1 : 0
        }
        guard !all(named: name).isEmpty else { return ([], false) }
        let candidates: [Meaning] =
            qualifier.map { byPlace[.owner(name, $0)] ?? [] }
            ?? (0...site.scope.count).map { Array(site.scope.prefix($0)) }.flatMap {
                byPlace[.scope(name, $0, path: site.path)] ?? byPlace[.scope(name, $0, path: nil)] ?? []
            }
            + site.inherited.flatMap { byPlace[.owner(name, $0)] ?? [] }.filter { !site.scope.starts(with: $0.scope) }
        guard !candidates.isEmpty else { return (all(named: name), false) }
        let best = candidates.lazy.map(closeness).max() ?? 0
        return (candidates.filter { closeness($0) == best }, true)
    }
}
