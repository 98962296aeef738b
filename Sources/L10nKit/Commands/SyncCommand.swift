import L10nEditing
import L10nLoading
import L10nModel
import L10nUsage

/// `l10n sync`: brings tables in line with the code.
struct SyncCommand {
    let folder: ProjectFolder

    func plan(prune: Bool, table: String?) throws -> Plan {
        if prune {
            try folder.requireCertainRoot()
        }
        let snapshot = prune ? folder.withXcodeCheckouts.loader.snapshot(.factsAndText) : folder.loader.snapshot(.facts)
        let unread = UnreadTables(in: snapshot.project)
        try snapshot.project.requireReadableCode()
        // A verdict may rest on the keys of another table.
        if prune {
            try unread.requireAllKeys()
        }
        if !snapshot.usage.followsConvention {
            try folder.requireTablesOrCode(in: snapshot.project)
        }
        func draft(for round: Snapshot) throws -> Draft {
            let selector = folder.selector(in: round.project, table: table)
            let draft = try unread.explaining {
                try Sync.draft(for: round.project, usage: round.usage, prune: prune, selector: selector)
            }
            // A new entry goes to the source language alone, so it need not wait for a broken translation.
            try UnreadTables(in: round.project)
                .requireNamesakes(of: draft, languages: prune ? nil : [], readingWith: round.loader)
            return draft
        }
        // Removing a declaration can leave another key unused, as can adding one.
        var result = try prune ? snapshot.settle(by: draft(for:)).draft : draft(for: snapshot)
        try unread.leaveOut(of: &result)
        return prune ? Plan(result, root: folder.root) : try folder.plan(result, on: snapshot)
    }
}
