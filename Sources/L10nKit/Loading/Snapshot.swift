import L10nEditing
import L10nFormats
import L10nModel
import L10nText
import L10nUsage

/// A project as it was read at one moment. Changes can be applied to it in memory, and only their files are read again.
package final class Snapshot: Sendable {
    /// One round uncovers one more link in a chain of keys that only dead declarations use.
    private static let roundLimit: Int = 8

    package let project: Project
    let listedPaths: Once<Set<String>>
    let loader: ProjectLoader
    private let depth: ProjectLoader.Depth
    private let listing: Listing
    private let jobs: [ProjectLoader.Job]
    /// One for each job.
    private let results: [ProjectLoader.Loaded]
    private let analysis: Once<Usage>

    init(
        project: Project, loader: ProjectLoader, depth: ProjectLoader.Depth, listing: Listing,
        jobs: [ProjectLoader.Job], results: [ProjectLoader.Loaded]
    ) {
        self.project = project
        self.loader = loader
        self.depth = depth
        self.listing = listing
        self.jobs = jobs
        self.results = results
        listedPaths = Once { Set(listing.paths) }
        analysis = Once { Usage(project) }
    }

    package var usage: Usage { analysis.value }

    /// `changes` must name each path that leads to a changed file, as `followingLinks` does.
    package func applying(_ changes: [FileChange]) -> Snapshot {
        let changed = Set(changes.map(\.path))
        // Any other file, such as a manifest, can change how every table is read.
        let keepsTables = changed.compactMap(FileKind.init(path:)).allSatisfy { $0.isTable || $0.isEvidence }
        var known: [ProjectLoader.Job: ProjectLoader.Loaded] = Dictionary(minimumCapacity: jobs.count)
        for (job, result) in zip(jobs, results) where !job.paths.contains(where: changed.contains) {
            if case .table = job, !keepsTables {
                continue
            }
            known[job] = result
        }
        var next = loader
        next.caches = nil
        next.knownDependencies = project.dependencies
        next.source = ChangedSource(loader.source, listing: listing, changes: changes)
        return next.snapshot(depth, known: known)
    }

    /// The result of a draft that was planned on this snapshot. Throws unless its `Proof` holds.
    @discardableResult
    package func proving(_ draft: Draft) throws -> Snapshot {
        guard !draft.changes.isEmpty else { return self }
        let changes = followingLinks(draft.changes)
        let result = applying(changes)
        try Proof(from: self, to: result, purpose: draft.purpose, changedPaths: Set(changes.map(\.path))).require()
        return result
    }

    /// Runs `plan` on its own proven result until it has nothing to do, so that a second run of the command has nothing
    /// to do either.
    package func settle(by plan: (Snapshot) throws -> Draft) throws -> (draft: Draft, result: Snapshot) {
        var snapshot = self
        var latest = try plan(snapshot)
        var draft = latest
        for _ in 0..<Self.roundLimit where !latest.changes.isEmpty {
            snapshot = try snapshot.proving(latest)
            latest = try plan(snapshot)
            draft.append(latest)
        }
        return (draft, try snapshot.proving(latest))
    }

    /// The changes, each also under the other paths that lead to its file.
    private func followingLinks(_ changes: [FileChange]) -> [FileChange] {
        guard !listing.links.isEmpty else { return changes }
        let pathsByFile = Dictionary(grouping: listing.paths, by: project.realPath)
        let linksByTarget = Dictionary(grouping: listing.links.keys) { listing.links[$0] }
        return changes.flatMap { change -> [FileChange] in
            let real = project.realPath(of: change.path)
            var paths = pathsByFile[real] ?? []
            if change.new == nil, listing.links[change.path] != nil {
                paths = listing.paths.filter { $0.isInside(change.path) }
            } else if change.old == nil {
                let links = (linksByTarget[real.folder] ?? []).filter { $0.isOtherLanguage(than: real) }
                paths = links.map { $0.appendingPath(real.fileName) } + (real.hasPrefix("/") ? [] : [real])
            }
            return ([change.path] + paths).uniqued().map { FileChange(path: $0, old: change.old, new: change.new) }
        }
    }
}
