import L10nEditing
import L10nModel
import L10nText

/// Compares a project with what an edit would make of it. It trusts no command, and reads only the two results.
struct Proof: Sendable {
    /// A refusal names no more.
    private static let shownProblemLimit: Int = 10

    let before: Snapshot
    let after: Snapshot
    let purpose: Purpose
    let changedPaths: Set<String>
    let readersBefore: Once<Readers>
    let readersAfter: Once<Readers>
    private let tablesAfter: [Purpose.TableName: [Int]]

    /// `changedPaths` has every path that leads to a changed file, also through a link.
    init(from before: Snapshot, to after: Snapshot, purpose: Purpose, changedPaths: Set<String>) {
        self.before = before
        self.after = after
        self.purpose = purpose
        self.changedPaths = changedPaths
        readersBefore = Once { Readers(before) }
        readersAfter = Once { Readers(after) }
        let tables = after.project.tables
        tablesAfter = Dictionary(grouping: tables.indices) { Purpose.TableName(tables[$0]) }
    }

    /// Throws unless the app shows what it showed, apart from the edit's purpose, and `check` has no new error.
    func require() throws {
        let errors = Background { Result { try newErrors() } }
        var problems = lostTexts() + brokenLookups() + crossedFolders()
        if problems.isEmpty {
            problems = unmetNeeds()
        }
        if problems.isEmpty {
            problems = try errors.value.get()
        }
        guard problems.isEmpty else { throw Self.refusal(problems.uniqued()) }
    }

    private static func refusal(_ problems: [Problem]) -> L10nError {
        var ending = "nothing was written, since the edit would change more than it is meant to"
        if problems.count > shownProblemLimit {
            ending = "and \(problems.count - shownProblemLimit) more; " + ending
        }
        return L10nError(.refusal, problems.prefix(shownProblemLimit) + [Problem(ending)])
    }

    /// What a table becomes. A migrated one is its catalog.
    func table(after number: Int) -> Int? {
        let old = before.project.tables[number]
        return table(named: Purpose.TableName(old), preferringCatalog: old.isCatalog)
    }

    /// What an entry is meant to become, if that is there.
    func entry(after id: EntryID) -> EntryID? {
        let place = purpose.moves[id]
        let old = before.project.tables[id.table]
        let name = place?.table ?? Purpose.TableName(old)
        guard let table = table(named: name, preferringCatalog: old.isCatalog),
            let entry = after.project.tables[table].index(of: place?.key ?? old.entries[id.entry].key)
        else { return nil }
        return EntryID(table: table, entry: entry)
    }

    private func table(named name: Purpose.TableName, preferringCatalog isCatalog: Bool) -> Int? {
        let numbers = tablesAfter[name] ?? []
        return numbers.first { after.project.tables[$0].isCatalog == isCatalog } ?? numbers.first
    }
}
