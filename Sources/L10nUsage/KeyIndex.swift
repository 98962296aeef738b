import L10nModel

/// Finds entries by key, by shape and by symbol, in constant time.
struct KeyIndex: Sendable {
    private let tables: [Table]
    private var byKey: [ByteString: [EntryID]] = [:]
    /// Only keys with placeholders.
    private var byShape: [ByteString: [EntryID]] = [:]
    /// Only keys that a generator could give a symbol.
    private var byFoldedKey: [UInt64: [EntryID]] = [:]
    /// The hashes of all keys, and of all folded keys. Most literals and names are none of them.
    private var keyFilter: HashFilter
    private var foldedFilter: HashFilter
    private var tablesByName: [String: [Int]] = [:]

    init(_ tables: [Table]) {
        self.tables = tables
        let count: Int = tables.reduce(0) { $0 + $1.entries.count }
        byKey.reserveCapacity(count)
        byFoldedKey.reserveCapacity(count)
        (keyFilter, foldedFilter) = (HashFilter(capacity: count * 2), HashFilter(capacity: count * 2))
        for (number, table) in tables.enumerated() {
            tablesByName[table.name, default: []].append(number)
            for (index, entry) in table.entries.enumerated() {
                let id: EntryID = EntryID(table: number, entry: index)
                let shape: ByteString = Self.shape(of: entry.key)
                byKey[entry.key, default: []].append(id)
                keyFilter.insert(entry.key.quickHash.narrow)
                if shape != entry.key { byShape[shape, default: []].append(id) }
                guard table.role == .code, !entry.extractionState.isLive, case let folded = shape.foldedHash else {
                    continue
                }
                byFoldedKey[folded, default: []].append(id)
                foldedFilter.insert(UInt32(truncatingIfNeeded: folded >> 24))
            }
        }
        byFoldedKey[0] = nil
    }

    private static func shape(of text: ByteString) -> ByteString {
        text.includes(byte: .percent) || text.includes(byte: .dollar) ? Placeholder.shape(of: text) : text
    }

    /// The entries that a literal spells, its holes standing for placeholders.
    func entries(for literal: ByteString) -> [EntryID] {
        let hasHoles: Bool = literal.includes(byte: .hole)
        if !hasHoles, keyFilter.mayContain(literal.quickHash.narrow), let exact = byKey[literal] { return exact }
        guard !byShape.isEmpty else { return [] }
        if hasHoles { return byShape[literal] ?? byShape[Self.shape(of: literal)] ?? [] }
        // Xcode may store the `%` of a plain literal as `%%`.
        return literal.includes(byte: .percent) ? byShape[literal] ?? [] : []
    }

    /// The entries whose generated symbol could have this `foldedHash`.
    func entries(folded hash: UInt64) -> [EntryID]? {
        foldedFilter.mayContain(UInt32(truncatingIfNeeded: hash >> 24)) ? byFoldedKey[hash] : nil
    }

    /// The entries of a stem that code extends with a plural category, such as `files` for `files.one`.
    func pluralEntries(ofStem stem: ByteString) -> [EntryID] {
        [".", "_", "-", "#"].flatMap { separator in
            PluralRules.allCategories.flatMap { byKey[stem + "\(separator)\($0)"] ?? [] }
        }
    }

    /// The tables that a lookup in `file` reads.
    func tables(named name: Lookup.TableName, bundle: Lookup.BundleName, from file: SourceFile) -> [Int] {
        guard let name = name.name else { return tables.indices.filter { tables[$0].role == .code } }
        let named: [Int] = tablesByName[name] ?? []
        switch bundle {
        case .main:
            return named.filter { tables[$0].bundle == .app }
        case .module:
            let own: [Int] = named.filter { tables[$0].bundle == file.bundle }
            return own.isEmpty ? named : own
        case .unknown:
            return named
        }
    }
}
