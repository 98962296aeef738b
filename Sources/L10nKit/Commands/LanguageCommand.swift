import L10nEditing
import L10nLoading
import L10nModel
import L10nText

/// `l10n language`: adds or removes languages.
struct LanguageCommand {
    let folder: ProjectFolder

    func planAdding(_ codes: [String]) throws -> Plan {
        let named = try codes.map(Language.parse).uniqued()
        let snapshot = try folder.snapshot(.tablesOnly, needing: named)
        return try folder.plan(languages(of: snapshot).adding(named), on: snapshot)
    }

    func planRemoving(_ codes: [String], force: Bool) throws -> Plan {
        let named = try codes.map(Language.parse).uniqued()
        let snapshot = try folder.snapshot(.tablesOnly, needing: named)
        return try folder.plan(languages(of: snapshot).removing(named, force: force), on: snapshot)
    }

    private func languages(of snapshot: Snapshot) -> Languages {
        Languages(project: snapshot.project, configPath: folder.configPath) { [root = folder.root] path in
            try? Disk.contents(of: root.appendingPath(path))
        }
    }
}
