import L10nEditing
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
        // A new entry goes to the source language alone, so it need not wait for a broken translation.
        let project = snapshot.project
        try (prune ? project : project.ignoringBrokenTranslations).requireReadable(needsCode: true)
        if !snapshot.usage.followsConvention {
            try folder.requireTablesOrCode(in: snapshot.project)
        }
        func draft(for round: Snapshot) throws -> Draft {
            let selector = folder.selector(in: round.project, table: table)
            var draft = try Sync.draft(for: round.project, usage: round.usage, prune: prune, selector: selector)
            if draft.changes.isEmpty {
                try project.requireReadable(needsCode: true)
            }
            draft.shortfalls += project.tableProblems
            return draft
        }
        guard prune else { return try folder.plan(draft(for: snapshot), on: snapshot) }
        // Removing a declaration can leave another key unused, as can adding one.
        let settled = try snapshot.settle(by: draft(for:))
        return Plan(settled.draft, root: folder.root)
    }
}
