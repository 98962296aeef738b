import L10nEditing
import L10nModel

/// An edit that has been worked out but not made. ``diff`` shows exactly what ``apply()`` writes.
public struct Plan: Sendable {
    private let draft: Draft
    private let root: String
    private let beforeWriting: @Sendable () throws -> Void

    init(_ draft: Draft, root: String, beforeWriting: @escaping @Sendable () throws -> Void = {}) {
        self.draft = draft
        self.root = root
        self.beforeWriting = beforeWriting
    }

    /// The files that would be written, made or deleted.
    public var changedPaths: [String] { draft.changes.map(\.path) }

    /// What the edit does, a line for each step.
    public var summary: [String] { draft.summary }

    /// What was left alone on purpose, or is for the user to do.
    public var notices: [Problem] { draft.notices + draft.consequences }

    /// What could not be done although the rest can, such as a rejected unit or a merge clash.
    public var shortfalls: [Problem] { draft.shortfalls }

    /// Why the work stopped early, as when a translation service failed. The plan holds what was done until then.
    public var failure: Problem? { draft.failure }

    /// The changes as a unified diff.
    public var diff: String { draft.changes.parallelMap(\.unifiedDiff).joined() }

    /// Writes every file, or none if one cannot be written or has changed since it was read.
    public func apply() throws {
        try beforeWriting()
        try Writer(root: root).apply(draft.changes)
    }
}
