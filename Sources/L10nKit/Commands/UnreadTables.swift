import L10nEditing
import L10nLoading
import L10nModel
import L10nText

/// Decides which of the tables that could not be read stand in a command's way.
struct UnreadTables {
    private let project: Project
    private let tables: [Project.BrokenTable]

    /// `isMeant` leaves out those that the command has nothing to do with.
    init(in project: Project, where isMeant: (Project.BrokenTable) -> Bool = { _ in true }) {
        self.project = project
        tables = project.brokenTables.filter { $0.paths.contains(where: project.isSelected) && isMeant($0) }
    }

    /// With a `name`, the user has said which table is meant.
    init(in project: Project, named name: String?) {
        self.init(in: project) { name == nil || $0.name == name }
    }

    /// The languages of the translations that could not be read.
    var languages: [Language] { tables.flatMap { $0.languages ?? [] } }

    /// Those of which not even the keys are known.
    private var keyless: [Project.BrokenTable] { tables.filter { $0.languages == nil } }

    /// For a command that reads every table in these languages, or in all if that is nil.
    func requireAll(in languages: [Language]? = nil) throws {
        guard !tables.isEmpty else { return }
        let wanted = languages.map(project.standIns)
        try refuse(tables.filter { $0.affects(anyOf: wanted) })
    }

    /// For a command that weighs all tables of the code, as to choose a home for a key.
    func requireAllKeys() throws {
        try refuse(keyless.filter { $0.name != Table.infoPlistName })
    }

    /// For a command that shows these entries in every language.
    func requireTexts(of ids: [EntryID]) throws {
        let names = Set(ids.map { project.tables[$0.table].name })
        try refuse(tables.filter { names.contains($0.name) })
    }

    /// Where `work` finds no such key or table, a file that could not be read is the likelier cause.
    func explaining<Result>(_ work: () throws -> Result) throws -> Result {
        do {
            return try work()
        } catch let error as L10nError where !keyless.isEmpty {
            throw L10nError(.failure, (keyless.flatMap(\.problems) + error.problems).uniqued())
        }
    }

    /// For an edit of some keys. Throws if the draft changes a table that is unread in one of `languages`, or in any
    /// if that is nil, or takes away a key that such a table may have too. The other faults become its notices.
    func clear(_ draft: inout Draft, languages: [Language]? = nil, readingWith loader: ProjectLoader) throws {
        try requireExcludedFiles(ofTables: Set(draft.purpose.moves.keys.map(\.table)))
        guard !tables.isEmpty else { return }
        // Without a change, the work may lie in what could not be read.
        guard !draft.changes.isEmpty else { return try requireAll(in: languages) }
        try requireNamesakes(of: draft, languages: languages, readingWith: loader)
        draft.notices += tables.flatMap(\.problems)
    }

    /// A table may stand for an unread one of the same name, since a lookup can lead to either.
    func requireNamesakes(of draft: Draft, languages: [Language]?, readingWith loader: ProjectLoader) throws {
        let paths = draft.changes.map(\.path).filter(\.isTablePath)
        let names = Set(paths.map { $0.fileStem.lowercased() })
        try refuse(tables.filter { names.contains($0.name.lowercased()) && $0.affects(anyOf: languages) })

        guard !keyless.isEmpty else { return }
        let leaving = (draft.purpose.moves.keys + Array(draft.purpose.removedEntries)).map {
            // A file may spell any other character with an escape.
            project[$0].key.runs { $0.isNamePart || $0 == .dot || $0 == .space }
        }
        try refuse(
            keyless.filter { table in
                table.paths.compactMap(loader.text).contains { text in leaving.contains { $0.allSatisfy(text.includes) }
                }
            })
    }

    /// For a command that is to cover every table: it does what it can, and falls short of the rest.
    func leaveOut(of draft: inout Draft) throws {
        guard !draft.changes.isEmpty else { return try requireAll() }
        let changed = Set(draft.changes.map(\.path))
        // A new file may land on a table that the user did not select.
        try refuse(project.brokenTables.filter { $0.languages == nil && $0.paths.contains(where: changed.contains) })
        draft.shortfalls += tables.flatMap(\.problems)
    }

    /// An excluded file has no problem on record, but would keep its texts under keys that nothing asks for any more.
    private func requireExcludedFiles(ofTables numbers: Set<Int>) throws {
        let unread = numbers.flatMap { project.tables[$0].unreadPaths }.filter(project.settings.excludes)
        guard let path = unread.min() else { return }
        throw L10nError.refusal(
            "this file may have the key too, but it is excluded and cannot be read; "
                + "take it out of \"exclude\", and `l10n check` shows what to mend",
            at: Location(path))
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
