import L10nChecks
import L10nEditing
import L10nLoading
import L10nModel
import L10nText

/// `l10n migrate`: turns `.strings` and `.stringsdict` tables into catalogs.
struct MigrateCommand {
    let folder: ProjectFolder

    func plan(deleteLegacy: Bool, force: Bool) throws -> Plan {
        let snapshot = folder.loader.snapshot(.facts)
        let project = snapshot.project
        try folder.requireTables(in: project)
        // Code that could not be read may ask for any key.
        let context = CheckContext(project: project, usage: snapshot.usage)
        var draft = try Migration.draft(
            for: project, leftOver: project.sourceProblems.isEmpty ? context.leftOverEntries() : [],
            deletesLegacy: deleteLegacy, force: force, scripts: scripts(in: project))
        try UnreadTables(in: project).leaveOut(of: &draft)
        return try folder.plan(draft, on: snapshot)
    }

    /// The scripts and configs, which may name the files that go.
    private func scripts(in project: Project) -> [TableReaders.Script] {
        let hidden = TableReaders.hiddenFolders.flatMap(folder.loader.source.files(below:))
        let listed = (project.paths + hidden).filter { TableReaders.isScript($0) && !project.settings.excludes($0) }
        return (listed + TableReaders.hiddenPaths).uniqued().sorted { $0.precedes($1) }.compactMap { path in
            folder.loader.text(of: path).map { (path, $0) }
        }
    }
}
