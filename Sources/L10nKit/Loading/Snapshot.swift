import L10nEditing
import L10nFormats
import L10nModel
import L10nText

/// A project as it was read at one moment. Changes can be applied to it in memory, and only their files are read again.
package struct Snapshot: Sendable {
    package let project: Project
    let loader: ProjectLoader
    let depth: ProjectLoader.Depth
    let listing: Listing
    let jobs: [ProjectLoader.Job]
    /// One for each job.
    let results: [ProjectLoader.Loaded]

    /// One round uncovers one more link in a chain of keys that only dead declarations use.
    private static let roundLimit: Int = 8

    package func applying(_ changes: [FileChange]) -> Snapshot {
        let changed = Set(changes.map(\.path))
        // Any other file, such as a manifest, can change how every table is read.
        let isLocal: Bool = changed.compactMap(FileKind.init(path:)).allSatisfy { $0.isTable || $0.isEvidence }
        let kept: [(ProjectLoader.Job, ProjectLoader.Loaded)] = zip(jobs, results).filter { job, _ in
            isLocal && !job.paths.contains(where: changed.contains)
        }
        var next: ProjectLoader = loader
        next.caches = nil
        next.source = ChangedSource(loader.source, listing: listing, changes: changes)
        return next.snapshot(depth, known: Dictionary(kept) { first, _ in first })
    }

    package func settle(by plan: (Project) throws -> Draft) throws -> Draft { try settle(try plan(project), by: plan) }

    /// Adds to `first` what `plan` makes of its result, and so on until that is nothing, so that a second run of the
    /// command has nothing to do.
    package func settle(_ first: Draft, by plan: (Project) throws -> Draft) throws -> Draft {
        var (snapshot, draft, latest): (Snapshot, Draft, [FileChange]) = (self, first, first.changes)
        for _ in 0..<Self.roundLimit where !latest.isEmpty {
            snapshot = snapshot.applying(latest)
            let further: Draft = try plan(snapshot.project)
            latest = further.changes
            draft.append(further)
        }
        return draft
    }
}
