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
        guard !prune || isRootCertain else {
            throw L10nError.failure(
                "pruning needs all of the app's code, but no \(Settings.fileName) or .git marks its root; pass --root")
        }
        let snapshot: Snapshot = loader.snapshot(prune ? .factsAndText : .facts)
        try requireReadable(snapshot.project, needsCode: true)
        let usage = Usage(snapshot.project)
        if !usage.followsConvention { try requireTables(in: snapshot.project, orCode: true) }
        let draft: Draft = try Sync.draft(for: snapshot.project, usage: usage, prune: prune)
        guard prune else { return Plan(draft, root: root) }
        // Removing a declaration can leave another key unused, as can adding one.
        return Plan(try snapshot.settle(draft) { try Sync.draft(for: $0, usage: Usage($0), prune: true) }, root: root)
    }

    /// Rewrites catalogs in Xcode's layout and order.
    public func planFormat() throws -> Plan {
        var project: Project = loader.load(.tablesOnly)
        project.brokenTables.removeAll { $0.paths.first?.fileExtension != TableFile.Format.catalog.rawValue }
        try requireReadable(project, needsCode: false)
        try requireTables(in: project, orCode: false)
        return Plan(try Formatting.draft(for: project), root: root)
    }

    /// Turns `.strings` and `.stringsdict` tables into catalogs.
    public func planMigration(deleteLegacy: Bool = false) throws -> Plan {
        let project: Project = try load(.facts, needsCode: false)
        let paths: [String] = project.paths.filter {
            $0.fileStem.lowercased() == "swiftgen" && FileKind(path: $0) == .fields
        }
        let buildFiles: [(path: String, text: ByteString)] = (paths.sorted { $0.precedes($1) } + [".swiftgen.yml"])
            .compactMap { path in
                (try? loader.source.read(path)).map { (path, ByteString($0)) }
            }
        return Plan(try Migration.draft(for: project, deletesLegacy: deleteLegacy, buildFiles: buildFiles), root: root)
    }

    /// Writes a starter `.l10n.json`.
    package func planConfig() throws -> Plan {
        guard Disk.kind(of: root.appendingPath(Settings.fileName)) == nil else {
            throw L10nError.refusal(
                "the config exists already; edit it, or delete it first", at: Location(Settings.fileName))
        }
        let project: Project = loader.load(.facts)
        try requireTables(in: project, orCode: false)
        let text: String = StarterConfig.text(
            for: project, coverage: CheckContext(project: project, usage: Usage(project)).coverage())
        var draft = Draft()
        draft.changes = [FileChange(path: Settings.fileName, old: nil, new: Array(text.utf8))]
        draft.summary = [
            "\(Settings.fileName): a starter config for \(project.tables.count.counted("table")); run `l10n check` next"
        ]
        return Plan(draft, root: root)
    }
}
