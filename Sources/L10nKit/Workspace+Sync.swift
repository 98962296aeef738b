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
        var project: Project = try load(prune ? .factsAndText : .facts, needsCode: true, mayBeEmpty: true)
        let usage = Usage(project)
        releaseLater(usage)
        if !usage.followsConvention { try requireTables(in: project, orCode: true) }
        var draft: Draft = try Sync.draft(for: project, usage: usage, prune: prune)
        // Removing a declaration can leave another key unused, as can adding one. A second run must find nothing to do.
        var isSettled: Bool = !prune || draft.changes.isEmpty
        for _ in 0..<8 where !isSettled {
            var next = ProjectLoader(
                source: ChangedSource(loader.source, changes: draft.changes), settings: loader.settings,
                selection: loader.selection)
            next.configPath = loader.configPath
            project = next.load(.factsAndText)
            let damage: [Problem] = project.tableProblems + project.sourceProblems
            guard damage.isEmpty else {
                throw L10nError(
                    .failure, damage + [Problem("pruning would leave these files unreadable, so nothing was written")])
            }
            let further: Draft = try Sync.draft(for: project, usage: Usage(project), prune: true)
            isSettled = further.changes.isEmpty
            draft.append(further)
        }
        return Plan(draft, root: root)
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
        let paths: [String] = loader.source.list().paths.filter {
            $0.fileExtension == "pbxproj" || $0.fileStem.lowercased() == "swiftgen" && FileKind(path: $0) == .fields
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
