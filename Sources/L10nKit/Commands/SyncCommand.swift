import L10nEditing
import L10nModel
import L10nUsage

/// `l10n sync`: brings tables in line with the code.
struct SyncCommand {
    let folder: ProjectFolder

    func plan(prune: Bool) throws -> Plan {
        if prune {
            try folder.requireCertainRoot()
        }
        let snapshot = folder.loader.snapshot(prune ? .factsAndText : .facts)
        try snapshot.project.requireReadable(needsCode: true)
        if !snapshot.usage.followsConvention {
            try folder.requireTablesOrCode(in: snapshot.project)
        }
        guard prune else {
            let draft = try Sync.draft(for: snapshot.project, usage: snapshot.usage, prune: false)
            return try folder.plan(draft, on: snapshot)
        }
        // Removing a declaration can leave another key unused, as can adding one.
        let settled = try snapshot.settle { try Sync.draft(for: $0.project, usage: $0.usage, prune: true) }
        return Plan(settled.draft, root: folder.root)
    }
}
