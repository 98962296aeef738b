import L10nEditing
import L10nModel
import L10nText

/// Decides which of the tables that could not be read stand in a command's way.
struct UnreadTables {
    private let tables: [Project.BrokenTable]
    private let snapshot: Snapshot

    /// With a `name`, the user has said which table is meant.
    init(in snapshot: Snapshot, named name: String? = nil) {
        self.snapshot = snapshot
        tables = snapshot.project.brokenTables.filter {
            $0.paths.contains(where: snapshot.project.isSelected) && (name == nil || $0.name == name)
        }
    }

    /// Those of which not even the keys are known.
    private var keyless: [Project.BrokenTable] { tables.filter { $0.languages == nil } }

    /// For a command that weighs all tables of the code, as to choose a home for a key.
    func requireAllKeys() throws {
        try refuse(keyless.filter { $0.name != Table.infoPlistName })
    }

    /// Where `work` finds no such key or table, a file that could not be read is the likelier cause.
    func explaining<Result>(_ work: () throws -> Result) throws -> Result {
        do {
            return try work()
        } catch let error as L10nError where !keyless.isEmpty {
            throw L10nError(.failure, keyless.flatMap(\.problems) + error.problems)
        }
    }

    /// Throws if the draft changes a table that is unread in one of `languages`, or in any if that is nil, or takes
    /// away a key that such a table may have too. The other faults become its notices.
    func clear(_ draft: inout Draft, languages: [Language]? = nil) throws {
        guard !tables.isEmpty else { return }
        // Without a change, the work may lie in what could not be read.
        guard !draft.changes.isEmpty else { return try refuse(tables.filter { $0.affects(anyOf: languages) }) }
        let paths = draft.changes.map(\.path).filter(\.isTablePath)
        let names = Set(paths.map { $0.fileStem.lowercased() })
        try refuse(tables.filter { names.contains($0.name.lowercased()) && $0.affects(anyOf: languages) })

        let leaving = (draft.purpose.moves.keys + Array(draft.purpose.removedEntries)).map { snapshot.project[$0].key }
        try refuse(
            keyless.filter { table in
                table.paths.compactMap(snapshot.loader.text).contains { leaving.contains(where: $0.includes) }
            })
        draft.notices += tables.flatMap(\.problems)
    }

    /// For a command that shows these entries in every language.
    func requireTexts(of ids: [EntryID]) throws {
        let names = Set(ids.map { snapshot.project.tables[$0.table].name })
        try refuse(tables.filter { names.contains($0.name) })
    }

    private func refuse(_ needed: [Project.BrokenTable]) throws {
        let problems = needed.flatMap(\.problems)
        guard problems.isEmpty else { throw L10nError(.failure, problems) }
    }
}

extension Project.BrokenTable {
    fileprivate func affects(anyOf wanted: [Language]?) -> Bool {
        languages == nil || wanted?.contains(where: affects) ?? true
    }
}
