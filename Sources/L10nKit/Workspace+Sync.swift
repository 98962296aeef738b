import L10nChecks
import L10nEditing
import L10nFormats
import L10nModel
import L10nText
import L10nUsage

/// Plans for whole tables.
extension Workspace {
    /// Brings tables in line with the code. With `prune`, unused keys go, with their declarations.
    public func planSync(prune: Bool = false) throws -> Plan {
        if prune { try requireCertainRoot() }
        let snapshot: Snapshot = loader.snapshot(prune ? .factsAndText : .facts)
        try requireReadable(snapshot.project, needsCode: true)
        if !snapshot.usage.followsConvention { try requireTables(in: snapshot.project, orCode: true) }
        guard prune else {
            return try plan(try Sync.draft(for: snapshot.project, usage: snapshot.usage, prune: false), on: snapshot)
        }
        // Removing a declaration can leave another key unused, as can adding one.
        let draft: Draft = try snapshot.settle { try Sync.draft(for: $0.project, usage: $0.usage, prune: true) }.draft
        return Plan(draft, root: root)
    }

    /// Removes unused keys with their declarations, and adds nothing.
    ///
    /// - Parameters:
    ///   - pattern: Only the keys that match it; `*` is any text.
    ///   - includesUncertain: Whether uncertain keys go too. It needs a pattern.
    public func planPrune(matching pattern: String? = nil, includesUncertain: Bool = false) throws -> Plan {
        guard pattern != nil || !includesUncertain else {
            throw L10nError.failure("an uncertain key may be live, so name those that go with --match GLOB")
        }
        try requireCertainRoot()
        let snapshot: Snapshot = try snapshot(.factsAndText, needsCode: true)
        if let pattern { _ = try selector(in: snapshot.project).entries(matching: [pattern]) }
        let draft: Draft = try snapshot.settle {
            try Sync.pruning($0.project, usage: $0.usage, matching: pattern, takesUncertain: includesUncertain)
        }.draft
        return Plan(draft, root: root)
    }

    /// Localizes every hard-coded text, in an app with no table too. What it leaves is among the notices.
    public func planExtract() throws -> Plan {
        let snapshot: Snapshot = loader.snapshot(.factsAndText)
        try requireReadable(snapshot.project, needsCode: true)
        guard snapshot.project.codeFileCount > 0 else {
            throw L10nError.failure("there is no source code in \(root); run this in the app's folder")
        }
        var (draft, result) = try snapshot.settle { try Extraction.draft(for: $0.project, usage: $0.usage) }
        // Lookups that the code had already now have a table to be in.
        if snapshot.project.tables.isEmpty, !draft.changes.isEmpty,
            let rest = try? Sync.addingLookups(to: result.project, usage: result.usage)
        {
            try result.proving(rest)
            let left: [Problem] = draft.notices
            draft.append(rest)
            draft.notices = left
        }
        return Plan(draft, root: root)
    }

    private func requireCertainRoot() throws {
        guard !isRootCertain else { return }
        throw L10nError.failure(
            "pruning needs all of the app's code, but no \(Settings.fileName) or .git marks its root; pass --root")
    }

    /// Rewrites catalogs in Xcode's layout and order.
    public func planFormat() throws -> Plan {
        let snapshot: Snapshot = loader.snapshot(.tablesOnly)
        var project: Project = snapshot.project
        project.brokenTables.removeAll { $0.paths.first?.fileExtension != TableFile.Format.catalog.rawValue }
        try requireReadable(project, needsCode: false)
        try requireTables(in: project, orCode: false)
        return try plan(try Formatting.draft(for: project), on: snapshot)
    }

    /// Turns `.strings` and `.stringsdict` tables into catalogs.
    public func planMigration(deleteLegacy: Bool = false) throws -> Plan {
        let snapshot: Snapshot = try snapshot(.facts, needsCode: false)
        let project: Project = snapshot.project
        let paths: [String] = project.paths.filter {
            $0.fileStem.lowercased() == "swiftgen" && FileKind(path: $0) == .fields
        }
        let buildFiles: [(path: String, text: ByteString)] = (paths.sorted { $0.precedes($1) } + [".swiftgen.yml"])
            .compactMap { path in
                (try? loader.source.read(path)).map { (path, ByteString($0)) }
            }
        return try plan(
            try Migration.draft(for: project, deletesLegacy: deleteLegacy, buildFiles: buildFiles), on: snapshot)
    }
}
