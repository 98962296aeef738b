import L10nChecks
import L10nLoading
import L10nModel

/// `l10n diff`: the changes by key and language since a git revision.
package struct DiffCommand {
    private let folder: ProjectFolder

    package init(folder: ProjectFolder) {
        self.folder = folder
    }

    package func changes(since revision: String) throws -> [KeyChange] {
        let earlier = try folder.project(at: revision, .tablesOnly)
        let problems = earlier.tableProblems.map { Problem("in \(revision): \($0.message)", at: $0.location) }
        guard problems.isEmpty else { throw L10nError(.failure, problems) }
        let project = folder.loader.load(.tablesOnly)
        try UnreadTables(in: project).requireAll()
        if earlier.tables.isEmpty {
            try folder.requireTables(in: project)
        }
        return TableComparison.changes(from: earlier.selectedTables, to: project.selectedTables)
    }
}
