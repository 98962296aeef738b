import L10nEditing
import L10nLoading
import L10nModel
import L10nText
import L10nUsage

/// `l10n show` and the tool `get_key`: keys with their texts, states, comments and uses.
package struct ShowCommand {
    private let folder: ProjectFolder

    package init(folder: ProjectFolder) {
        self.folder = folder.withXcodeCheckouts
    }

    func details(matching patterns: [String], table: String?) throws -> [KeyDetails] {
        try details(in: table) { try $0.entries(matching: patterns) }
    }

    package func details(of key: ByteString, table: String?) throws -> KeyDetails {
        try details(in: table) { [try $0.entry(key)] }[0]
    }

    private func details(in table: String?, select: (KeySelector) throws -> [EntryID]) throws -> [KeyDetails] {
        let snapshot = folder.loader.snapshot(.report)
        let project = snapshot.project
        try folder.requireTables(in: project)
        let unread = UnreadTables(in: snapshot.project, named: table?.tableName)
        let ids = try unread.explaining { try select(folder.selector(in: project, table: table)) }
        try unread.requireTexts(of: ids)
        let usage = Usage(project)
        let required = project.requiredLanguages
        return ids.map { id in
            let report = usage.report(on: id, in: project)
            return KeyDetails(project[id], in: project.tables[id.table], report: report, required: required)
        }
    }
}
