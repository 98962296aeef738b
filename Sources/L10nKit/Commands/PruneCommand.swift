import L10nEditing
import L10nLoading
import L10nModel

/// `l10n prune`: removes unused keys with their declarations.
struct PruneCommand {
    let folder: ProjectFolder

    func plan(matching pattern: String?, table: String?, includesUncertain: Bool) throws -> Plan {
        guard pattern != nil || !includesUncertain else {
            throw L10nError.failure("an uncertain key may be live, so name those that go with --match GLOB")
        }
        try folder.requireCertainRoot()
        let snapshot = folder.withXcodeCheckouts.loader.snapshot(.factsAndText)
        let unread = UnreadTables(in: snapshot.project, named: table?.tableName)
        try snapshot.project.requireReadableCode()
        try unread.requireAllKeys()
        try folder.requireTables(in: snapshot.project)
        // A pattern must match at first, although it may match nothing in a later round.
        if let pattern {
            _ = try folder.selector(in: snapshot.project, table: table).entries(matching: [pattern])
        }
        var draft = try snapshot.settle { round in
            let asked = try folder.selector(in: round.project, table: table).entries(filteredBy: pattern)
            return try Sync.pruning(asked, in: round.project, usage: round.usage, takesUncertain: includesUncertain)
        }.draft
        try unread.clear(&draft, readingWith: snapshot.loader)
        return Plan(draft, root: folder.root)
    }
}
