import L10nEditing
import L10nModel
import L10nText

/// `l10n fmt`: rewrites catalogs in Xcode's layout and order.
struct FormatCommand {
    let folder: ProjectFolder

    func plan(includesStrings: Bool) throws -> Plan {
        let snapshot = folder.loader.snapshot(.tablesOnly)
        // A broken legacy table is no obstacle.
        let project = snapshot.project.changing {
            $0.brokenTables.removeAll {
                !includesStrings && $0.paths.first?.fileExtension != TableFile.Format.catalog.rawValue
            }
        }
        try project.requireReadable(needsCode: false)
        try folder.requireTables(in: project)
        return try folder.plan(Formatting.draft(for: project, includesStrings: includesStrings), on: snapshot)
    }
}
