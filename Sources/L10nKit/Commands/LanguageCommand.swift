import L10nEditing
import L10nModel
import L10nText

/// `l10n language`: adds or removes languages.
struct LanguageCommand {
    let folder: ProjectFolder

    func planAdding(_ codes: [String]) throws -> Plan {
        let snapshot = try folder.snapshot(.tablesOnly, needsCode: false)
        let draft = try languages(of: snapshot).adding(codes.map(Language.parse).uniqued())
        return try folder.plan(draft, on: snapshot)
    }

    func planRemoving(_ codes: [String], force: Bool) throws -> Plan {
        let snapshot = try folder.snapshot(.tablesOnly, needsCode: false)
        let draft = try languages(of: snapshot).removing(codes.map(Language.parse).uniqued(), force: force)
        return try folder.plan(draft, on: snapshot)
    }

    private func languages(of snapshot: Snapshot) -> Languages {
        Languages(project: snapshot.project, configPath: folder.configPath) { [root = folder.root] path in
            try? Disk.contents(of: root.appendingPath(path))
        }
    }
}
