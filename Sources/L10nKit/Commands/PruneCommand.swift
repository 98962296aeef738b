import L10nEditing
import L10nModel

/// `l10n prune`: removes unused keys with their declarations.
struct PruneCommand {
    let folder: ProjectFolder

    func plan(matching pattern: String?, includesUncertain: Bool) throws -> Plan {
        guard pattern != nil || !includesUncertain else {
            throw L10nError.failure("an uncertain key may be live, so name those that go with --match GLOB")
        }
        try folder.requireCertainRoot()
        let snapshot = try folder.withXcodeCheckouts.snapshot(.factsAndText, needsCode: true)
        // A pattern must match at first, although it may match nothing in a later round.
        if let pattern {
            _ = try folder.selector(in: snapshot.project).entries(matching: [pattern])
        }
        let settled = try snapshot.settle {
            try Sync.pruning($0.project, usage: $0.usage, matching: pattern, takesUncertain: includesUncertain)
        }
        return Plan(settled.draft, root: folder.root)
    }
}
