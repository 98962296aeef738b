import L10nFormats
import L10nModel
import L10nText

/// A project with what was read of each file, so that after a change only its files are read again.
package struct LoadedProject: Sendable {
    package let project: Project
    package let loader: ProjectLoader
    let depth: ProjectLoader.Depth
    let listing: Listing
    let jobs: [ProjectLoader.Job]
    /// One for each job.
    let results: [ProjectLoader.Loaded]

    /// `changes` must name each path that leads to a changed file, as `followingLinks` does.
    package func applying(_ changes: [FileChange]) -> LoadedProject {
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
        return next.read(depth, known: known)
    }

    /// The changes, each also under the other paths that lead to its file.
    package func followingLinks(_ changes: [FileChange]) -> [FileChange] {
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
