import L10nModel

/// Finds entries by key, by shape and by symbol, in constant time.
struct KeyIndex: Sendable {
    private let tables: [Table]
    private var byKey: [ByteString: [EntryID]] = [:]
    /// Only keys with placeholders.
    private var byShape: [ByteString: [EntryID]] = [:]
    /// Only keys that a generator could give a symbol.
    private(set) var byFoldedKey: [UInt64: [EntryID]] = [:]
    private var tablesByName: [String: [Int]] = [:]

    init(_ tables: [Table]) {
        self.tables = tables
        byKey.reserveCapacity(tables.reduce(0) { $0 + $1.entries.count })
        for (number, table) in tables.enumerated() {
            tablesByName[table.name, default: []].append(number)
            for (index, entry) in table.entries.enumerated() {
                let id: EntryID = EntryID(table: number, entry: index)
                let shape: ByteString = Self.shape(of: entry.key)
                byKey[entry.key, default: []].append(id)
                if shape != entry.key { byShape[shape, default: []].append(id) }
                if table.role == .code, !entry.extractionState.isLive {
                    byFoldedKey[shape.foldedHash, default: []].append(id)
                }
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
        if !hasHoles, let exact = byKey[literal] { return exact }
        guard !byShape.isEmpty else { return [] }
        if hasHoles { return byShape[literal] ?? byShape[Self.shape(of: literal)] ?? [] }
        // Xcode may store the `%` of a plain literal as `%%`.
        return literal.includes(byte: .percent) ? byShape[literal] ?? [] : []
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
