import L10nEditing
import L10nModel
import L10nText

/// `l10n migrate`: turns `.strings` and `.stringsdict` tables into catalogs.
struct MigrateCommand {
    let folder: ProjectFolder

    func plan(deleteLegacy: Bool) throws -> Plan {
        let snapshot = try folder.snapshot(.facts, needsCode: false)
        let configs = swiftGenConfigs(in: snapshot.project)
        let draft = try Migration.draft(for: snapshot.project, deletesLegacy: deleteLegacy, buildFiles: configs)
        return try folder.plan(draft, on: snapshot)
    }

    /// SwiftGen's configs, which may name the files that go.
    private func swiftGenConfigs(in project: Project) -> [(path: String, text: ByteString)] {
        let listed = project.paths.filter { $0.fileStem.lowercased() == "swiftgen" && FileKind(path: $0) == .fields }
        let paths = listed.sorted { $0.precedes($1) } + [".swiftgen.yml"]
        return paths.compactMap { path in
            guard let bytes = try? folder.loader.source.read(path) else { return nil }
            return (path, ByteString(bytes))
        }
    }
}
