import L10nModel
import L10nText

/// Finds entries by key, by shape and by symbol, in constant time.
struct KeyIndex: Sendable {
    let tables: [Table]
    /// The entries of each key, in the order of the tables. Each package may have an "OK".
    private var namesakes: [(key: ByteString, entries: [EntryID])] = []
    /// Indices into `namesakes`.
    private var byKey: HashIndex<Int>
    /// Only keys with placeholders.
    private var byShape: [ByteString: [EntryID]] = [:]
    /// Only keys that a generator could give a symbol.
    private var lookalikes: [[EntryID]] = []
    /// Indices into `lookalikes`.
    private var byFoldedKey: HashIndex<Int>
    /// For each table.
    let isInApp: [Bool]
    private let builds: Builds
    /// For each table.
    private let targets: [Set<Builds.TargetID>]
    private let isInCopiedFolder: [Bool]
    private let mainBundles: [Builds.TargetID]
    private var tablesByName: [String: [Int]] = [:]
    private var appTablesByName: [String: [Int]] = [:]
    private var tablesByBundle: [BundleID: [Int]] = [:]
    /// By a folder's path with a table's name appended: the tables of that name at any depth below it.
    private var tablesBelow: [String: [Int]] = [:]
    /// What stands before a plural category at the end of a key.
    private var pluralStems: Set<ByteString> = []
    private static let categories: [ByteString] = PluralRules.allCategories.map { ByteString($0) }

    init(_ tables: [Table], builds: Builds) {
        self.tables = tables
        self.builds = builds
        targets = tables.map { Set(builds.targets(of: $0)) }
        isInCopiedFolder = tables.map { builds.copiedFolder(holding: $0.path) != nil }
        mainBundles = builds.targets.filter { builds[$0].kind.isMainBundle }
        isInApp = tables.map { $0.bundle == .app }
        let count = tables.reduce(0) { $0 + $1.entries.count }
        byKey = HashIndex(capacity: count)
        byFoldedKey = HashIndex(capacity: count)
        let categories = Self.categories
        for (number, table) in tables.enumerated() {
            tablesByName[table.name, default: []].append(number)
            tablesByBundle[table.bundle, default: []].append(number)
            if table.bundle == .app {
                appTablesByName[table.name, default: []].append(number)
            }
            for folder in table.folder.foldersUpward {
                tablesBelow[folder.appendingPath(table.name), default: []].append(number)
            }
            let isCode = table.hasEntriesForCode
            for index in table.entries.indices {
                let id = EntryID(table: number, entry: index)
                let key = table.entries[index].key
                let shape = Placeholder.shape(of: key)
                add(id, withKey: key)
                if (4...6).contains(where: { !key[key.count - $0].isAlphanumeric }),
                    let category = categories.first(where: key.hasSuffix),
                    key.count > category.count
                {
                    pluralStems.insert(key.slice(0..<key.count - category.count - 1))
                }
                if shape != key {
                    byShape[shape, default: []].append(id)
                }
                if isCode, !table.entries[index].extractionState.isLive, case let folded = shape.foldedHash, folded != 0
                {
                    add(id, folded: folded)
                    // R.swift drops the digits that a key starts with.
                    if key[0].isDigit,
                        case let rest = ByteString(Array(key.drop(while: \.isDigit))).foldedHash,
                        rest != 0
                    {
                        add(id, folded: rest)
                    }
                    // SwiftGen and R.swift keep a specifier's letters: `dItems` for `%d items`.
                    if shape != key, key.foldedHash != folded {
                        add(id, folded: key.foldedHash)
                    }
                }
            }
        }
    }

    private mutating func add(_ id: EntryID, withKey key: ByteString) {
        if let known = placeOfNamesakes(withKey: key) {
            return namesakes[known].entries.append(id)
        }
        byKey.add(namesakes.count, under: key.quickHash.wide)
        namesakes.append((key, [id]))
    }

    private mutating func add(_ id: EntryID, folded hash: UInt64) {
        if let known = byFoldedKey.lastValue(under: hash) {
            return lookalikes[known].append(id)
        }
        byFoldedKey.add(lookalikes.count, under: hash)
        lookalikes.append([id])
    }

    private func placeOfNamesakes(withKey key: ByteString) -> Int? {
        byKey.lastValue(under: key.quickHash.wide) { namesakes[$0].key == key }
    }

    private func entries(withKey key: ByteString) -> [EntryID] {
        placeOfNamesakes(withKey: key).map { namesakes[$0].entries } ?? []
    }

    /// The entries that a literal spells, its holes standing for placeholders.
    func entries(for literal: ByteString) -> [EntryID] {
        let hasHoles = literal.includes(byte: .hole)
        if !hasHoles, case let exact = entries(withKey: literal), !exact.isEmpty {
            return exact
        }
        guard !byShape.isEmpty else { return [] }
        if hasHoles {
            return byShape[literal] ?? byShape[Placeholder.shape(of: literal)] ?? []
        }
        // Xcode may store the `%` of a plain literal as `%%`.
        return literal.includes(byte: .percent) ? byShape[literal] ?? [] : []
    }

    /// The entries whose generated symbol could have this `foldedHash`, if there are any.
    func entries(folded hash: UInt64) -> [EntryID]? {
        byFoldedKey.lastValue(under: hash).map { lookalikes[$0] }
    }

    /// The entries of a stem that code extends with a plural category, such as `files` for `files.one`.
    func pluralEntries(ofStem stem: ByteString) -> [EntryID] {
        guard pluralStems.contains(stem) else { return [] }
        return [".", "_", "-", "#"].flatMap { separator in
            PluralRules.allCategories.flatMap { entries(withKey: stem + "\(separator)\($0)") }
        }
    }

    /// The tables that a lookup of any key may be meant for. Package code may have forgotten its bundle.
    func tables(reachedBy lookup: Lookup, in file: SourceFile) -> [Int] {
        if isGuess(lookup) {
            return tables(named: lookup.table, bundle: .unknown, from: file)
        }
        let own =
            lookup.bundle == .main
            ? tables(named: lookup.table, bundle: .module, from: file).filter { tables[$0].bundle == file.bundle } : []
        // An app may point its main bundle at a copied folder, to change its language.
        let copied =
            lookup.bundle == .main
            ? tables(named: lookup.table, bundle: .unknown, from: file).filter { isInCopiedFolder[$0] } : []
        return (tables(named: lookup.table, bundle: lookup.bundle, from: file) + own + copied).uniqued()
    }

    /// The tables that a lookup in `file` reads.
    func tables(named name: Lookup.TableName, bundle: Lookup.BundleName, from file: SourceFile) -> [Int] {
        guard let name = name.name else { return tables.indices.filter { tables[$0].hasEntriesForCode } }
        let named = tablesByName[name] ?? []
        switch bundle {
        case .main:
            guard named.count > 1 else { return appTablesByName[name] ?? [] }
            let inApp = withoutCopiedFolders(appTablesByName[name] ?? [])
            // A framework's code runs in whichever app or extension links it.
            let isHosted = builds.isOnlyInLibraries(file.path)
            let readers = isHosted ? mainBundles : builds.possibleMainBundles(of: file.path)
            let own = withoutCopiedFolders(named.filter { !targets[$0].isDisjoint(with: readers) })
            // A table in no target may be in a framework's host, if that is in another project.
            return own.isEmpty || (isHosted && inApp.contains { targets[$0].isEmpty }) ? inApp : own
        case .module:
            if file.bundle == .app, case let built = tables(named, builtWith: file.path), !built.isEmpty {
                return built
            }
            let own =
                file.bundle == .app
                ? appTablesByName[name] ?? [] : tablesByBundle[file.bundle]?.filter { tables[$0].name == name } ?? []
            guard own.isEmpty else { return own }
            guard case .target(let folder) = file.bundle else { return named }
            // A package's table that an app copies too counts as the app's.
            let shared = (appTablesByName[name] ?? []).filter { tables[$0].folder.isInside(folder) }
            return shared.isEmpty ? named : shared
        case .ofFile(let path):
            guard named.count > 1 else { return named }
            guard builds.targets(of: path).isEmpty else {
                // A static library's classes end up in the bundle that links it.
                let built = tables(named, builtWith: path)
                return built.isEmpty ? named : built
            }
            return path.folder.foldersUpward.lazy.compactMap { tablesBelow[$0.appendingPath(name)] }.first ?? named
        case .unknown:
            // SwiftGen reads the bundle of a class that it declares for that purpose.
            guard named.count > 1, file.isGenerated, file.scopes.contains(where: { $0.name == "BundleToken" }) else {
                return named
            }
            return tables(named: .named(name), bundle: .ofFile(file.path), from: file)
        }
    }

    /// A folder that is copied as it is, such as a library's `.bundle`, is a bundle of its own.
    private func withoutCopiedFolders(_ candidates: [Int]) -> [Int] {
        let own = candidates.filter { !isInCopiedFolder[$0] }
        return own.isEmpty ? candidates : own
    }

    /// A main bundle that the lookup reads, if it is certain that none of those has a table of its name.
    func targetWithoutTable(for lookup: Lookup, in file: SourceFile) -> Builds.TargetID? {
        guard lookup.bundle == .main || lookup.table == .assumed, file.bundle == .app, builds.problems.isEmpty else {
            return nil
        }
        let named = lookup.table.name.flatMap { tablesByName[$0] } ?? []
        let readers = builds.possibleMainBundles(of: file.path)
        // A table that no target has is most likely misspelt, unless it is the default one.
        guard !named.isEmpty || lookup.table.name == Table.defaultName else { return nil }
        guard named.allSatisfy({ !targets[$0].isEmpty && targets[$0].isDisjoint(with: readers) }) else { return nil }
        // A localized value may be looked up later, in its framework's own bundle.
        return lookup.bundle == .main || builds.mainBundles(of: file.path) != nil ? readers.first : nil
    }

    /// Whether a target that compiles the file has a table of that name.
    func hasOwnTable(named name: Lookup.TableName, in file: SourceFile) -> Bool {
        !tables(name.name.flatMap { tablesByName[$0] } ?? [], builtWith: file.path).isEmpty
    }

    /// Whether only the layout of the folders says which bundle a lookup reads.
    func isGuess(_ lookup: Lookup) -> Bool {
        guard case .ofFile(let path) = lookup.bundle else { return false }
        return builds.targets(of: path).isEmpty
    }

    /// Those that a target copies which compiles the file and ships.
    private func tables(_ candidates: [Int], builtWith path: String) -> [Int] {
        let builders = builds.targets(of: path).filter { builds[$0].kind != .test }
        return builders.isEmpty ? [] : candidates.filter { !targets[$0].isDisjoint(with: builders) }
    }
}
