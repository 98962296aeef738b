import L10nModel
import L10nText

/// Finds the tables and keys that a user or an agent names.
package struct KeySelector: Sendable {
    /// A table's name, its path from the root, or the end of its path. A path that starts with `./` is whole.
    package let tableName: String?
    /// The project's selected tables that the name means; all of them without a name.
    package let tables: [Int]
    private let project: Project

    package init(_ project: Project, table name: String? = nil) {
        self.project = project
        let selected = project.tables.indices.filter { project.isSelected(project.tables[$0]) }
        guard let name else {
            tableName = nil
            tables = selected
            return
        }
        let path = name.hasPrefix("./") ? name.standardizedPath : name
        let exact = selected.filter { project.tables[$0].files.contains { $0.path == path } }
        let similar = selected.filter { number in
            let table = project.tables[number]
            return table.name == name || table.files.contains { $0.path.hasSuffix("/" + name) }
        }
        tableName = path
        tables = exact.isEmpty ? similar : exact
    }

    /// The one table that the name means. Nil without a name.
    func chosenTable() throws -> Int? {
        guard let tableName else { return nil }
        guard let only = tables.first else { throw unknownTable() }
        guard tables.count == 1 else {
            let paths = tables.map { project.tables[$0].path }.joined(separator: " and ")
            throw L10nError.failure("'\(tableName)' means \(paths); give one of those paths")
        }
        return only
    }

    /// Every entry, or those that the pattern matches, which may be none.
    package func entries(filteredBy pattern: String? = nil) throws -> [EntryID] {
        if tableName != nil, tables.isEmpty {
            throw unknownTable()
        }
        let all = tables.flatMap { table in
            project.tables[table].entries.indices.map { EntryID(table: table, entry: $0) }
        }
        guard let glob = pattern.map(Glob.init) else { return all }
        return all.filter { glob.matches(project[$0].key) }
    }

    /// The entries that any of the patterns matches; all if there is none. A pattern that matches nothing is refused.
    package func entries(matching patterns: [String]) throws -> [EntryID] {
        let all = try entries()
        guard !patterns.isEmpty else { return all }
        var found: Set<EntryID> = []
        for pattern in patterns {
            let key = ByteString(pattern)
            let own = key.includes(byte: .star) ? try entries(filteredBy: pattern) : entries(named: key)
            if own.isEmpty {
                throw unknownKey(key, saying: "no key matches")
            }
            found.formUnion(own)
        }
        return all.filter(found.contains)
    }

    package func has(_ key: ByteString) -> Bool {
        !entries(named: key).isEmpty
    }

    /// The one entry of a key.
    package func entry(_ key: ByteString) throws -> EntryID {
        if tableName != nil, tables.isEmpty {
            throw unknownTable()
        }
        let found = entries(named: key)
        guard let only = found.first else { throw unknownKey(key, saying: "no table has the key") }
        guard found.count == 1 else {
            let paths = found.map { project.tables[$0.table].path }.joined(separator: " and ")
            throw L10nError.failure(
                "\(key.quoted) is in \(paths); choose one with --table")
        }
        return only
    }

    /// The one entry of a key that is to go or be renamed, which a storyboard's own text cannot.
    package func storedEntry(_ key: ByteString) throws -> EntryID {
        let id = try entry(key)
        let table = project.tables[id.table]
        guard table.stores(project[id]) else {
            throw L10nError.refusal(
                "no table has \(key.quoted) yet; change its view here, in Xcode", at: table.location(of: project[id]))
        }
        return id
    }

    /// The stored entries that a pattern matches. A key that has a `*` means only itself.
    func storedEntries(matching pattern: ByteString) throws -> [EntryID] {
        guard pattern.includes(byte: .star), !has(pattern) else { return [try storedEntry(pattern)] }
        return try entries(matching: [pattern.string]).filter { project.tables[$0.table].stores(project[$0]) }
    }

    /// The shortest name that means only this table.
    package func name(ofTable number: Int) -> String {
        let table = project.tables[number]
        let namesakeCount = project.tables.count { $0.name == table.name }
        guard namesakeCount == 1 else { return table.path }
        return table.name
    }

    func unknownTable(advice: String? = nil) -> L10nError {
        let name = tableName ?? ""
        var hint = Suggestion.hint(for: name, among: project.selectedTables.map(\.name))
        if hint.isEmpty {
            hint = "; " + (advice ?? "`l10n status` lists them")
        }
        return .failure("there is no table named '\(name)'\(hint)")
    }

    private func entries(named key: ByteString) -> [EntryID] {
        tables.compactMap { table in project.tables[table].index(of: key).map { EntryID(table: table, entry: $0) } }
    }

    private func unknownKey(_ key: ByteString, saying complaint: String) -> L10nError {
        let keys = tables.flatMap { project.tables[$0].entries.map(\.key) }
        if let nearest = Suggestion.nearest(to: key, among: keys) {
            return .refusal("\(complaint) \(key.quoted); did you mean \(nearest.quoted)?")
        }
        return .refusal("\(complaint) \(key.quoted); `l10n keys` lists them")
    }
}
