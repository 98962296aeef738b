import L10nEditing
import L10nModel
import L10nText
import L10nUsage

/// `l10n show` and the tool `get_key`: keys with their texts, states, comments and uses.
package struct ShowCommand {
    private let folder: ProjectFolder

    package init(folder: ProjectFolder) {
        self.folder = folder.withXcodeCheckouts
    }

    func details(matching patterns: [String]) throws -> [KeyDetails] {
        let project = try folder.snapshot(.report, needsCode: false).project
        let ids = try folder.selector(in: project).entries(matching: patterns)
        return Self.details(of: ids, in: project)
    }

    package func details(of key: ByteString, table: String?) throws -> KeyDetails {
        let project = try folder.snapshot(.report, needsCode: false).project
        let id = try folder.selector(in: project, table: table).entry(key)
        return Self.details(of: [id], in: project)[0]
    }

    private static func details(of ids: [EntryID], in project: Project) -> [KeyDetails] {
        let usage = Usage(project)
        let required = project.requiredLanguages
        return ids.map { id in
            let report = usage.report(on: id, in: project)
            return KeyDetails(project[id], in: project.tables[id.table], report: report, required: required)
        }
    }
}
