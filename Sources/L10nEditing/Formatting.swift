import L10nFormats
import L10nModel

/// Rewrites catalogs in Xcode's layout and order.
package enum Formatting {
    package static func draft(for project: Project) throws -> Draft {
        let files = try project.selectedTables.filter(\.isCatalog).flatMap { table in
            try table.requireNoDuplicates()
            return table.files
        }
        let changes = try files.tryParallelMap { file in
            FileChange(
                path: file.path, old: file.bytes,
                new: try inFile(file.path) { try CatalogDocument(file.bytes).formatted() })
        }.filter { !$0.isIdle }
        var transaction = Transaction(project)
        transaction.add(changes)
        transaction.account.summary = changes.map { "\($0.path): not in Xcode's layout and order" }
        return try transaction.draft()
    }
}
