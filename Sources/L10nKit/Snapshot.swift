import L10nEditing
import L10nFormats
import L10nLoading
import L10nModel
import L10nText
import L10nUsage

/// A project as it was read at one moment. Drafts can be applied to it in memory, and proven.
package final class Snapshot: Sendable {
    /// One round uncovers one more link in a chain of keys that only dead declarations use.
    private static let roundLimit: Int = 8

    let listedPaths: Once<Set<String>>
    private let loaded: LoadedProject
    private let analysis: Once<Usage>

    fileprivate init(_ loaded: LoadedProject) {
        self.loaded = loaded
        listedPaths = Once { Set(loaded.project.paths) }
        analysis = Once { Usage(loaded.project) }
    }

    package var project: Project { loaded.project }

    var loader: ProjectLoader { loaded.loader }

    package var usage: Usage { analysis.value }

    /// `changes` must name each path that leads to a changed file.
    package func applying(_ changes: [FileChange]) -> Snapshot {
        Snapshot(loaded.applying(changes))
    }

    /// The result of a draft that was planned on this snapshot. Throws unless its `Proof` holds.
    @discardableResult
    package func proving(_ draft: Draft) throws -> Snapshot {
        guard !draft.changes.isEmpty else { return self }
        let changes = loaded.followingLinks(draft.changes)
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
}

extension ProjectLoader {
    package func snapshot(_ depth: Depth) -> Snapshot {
        Snapshot(read(depth))
    }
}
