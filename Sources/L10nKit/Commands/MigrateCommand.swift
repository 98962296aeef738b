import L10nEditing
import L10nModel
import L10nText

/// `l10n migrate`: turns `.strings` and `.stringsdict` tables into catalogs.
struct MigrateCommand {
    let folder: ProjectFolder

    func plan(deleteLegacy: Bool, force: Bool) throws -> Plan {
        let snapshot = try folder.snapshot(.facts, needsCode: false)
        let draft = try Migration.draft(
            for: snapshot.project, deletesLegacy: deleteLegacy, force: force, scripts: scripts(in: snapshot.project))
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
