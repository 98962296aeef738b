import L10nEditing
import L10nLoading
import L10nModel
import L10nText

/// `l10n fmt`: rewrites catalogs in Xcode's layout and order.
struct FormatCommand {
    let folder: ProjectFolder

    func plan(includesStrings: Bool) throws -> Plan {
        let snapshot = folder.loader.snapshot(.tablesOnly)
        let project = snapshot.project
        try folder.requireTables(in: project)
        var draft = try Formatting.draft(for: project, includesStrings: includesStrings)
        let unread = UnreadTables(in: project) {
            includesStrings || $0.paths.first?.fileExtension == TableFile.Format.catalog.rawValue
        }
        try unread.leaveOut(of: &draft)
        return try folder.plan(draft, on: snapshot)
    }
}
