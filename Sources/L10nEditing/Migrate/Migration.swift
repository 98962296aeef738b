import L10nFormats
import L10nModel
import L10nText

/// Turns legacy tables into catalogs, and proves each result before a legacy file may go.
package struct Migration {
    private let project: Project
    private let deletesLegacy: Bool
    private let tableNumbers: [String: Int]
    /// The keys that only translations still have. As manual entries they would need a text in every language.
    private let leftOver: Set<EntryID>
    private var transaction: Transaction

    /// With `force`, a table is taken although a generator or one of the scripts reads its files.
    package static func draft(
        for project: Project, leftOver: Set<EntryID>, deletesLegacy: Bool, force: Bool, scripts: [TableReaders.Script]
    )
        throws -> Draft
    {
        let readers = TableReaders(project, scripts: scripts)
        var migration = Migration(
            project: project, deletesLegacy: deletesLegacy, tableNumbers: project.tableNumbersByPath(),
            leftOver: leftOver,
            transaction: Transaction(project))
        migration.transaction.expectsSymbols = true
        var refusals: [Problem] = []
        var migrated: [Table] = []
        for table in project.selectedTables where !table.isCatalog {
            var reason = migration.reasonToSkip(table)
            let lines = reason == nil ? readers.lines(reading: table) : []
            migration.transaction.account.notices += lines
            if let reader = lines.first?.location, !force {
                reason = "\(reader.path) needs its files; `l10n migrate --force` takes it all the same"
            }
            if let reason {
                migration.transaction.account.notices.append(
                    Problem("table \(table.name) was skipped: \(reason)", at: Location(table.path)))
                continue
            }
            do {
                try migration.migrate(table)
                migrated.append(table)
            } catch let error as L10nError where error.kind == .refusal {
                refusals += error.problems
            }
        }
        guard refusals.isEmpty else {
            throw L10nError(
                .refusal,
                refusals + [Problem("nothing was migrated; mend those entries, or name only the other tables")])
        }

        if !migrated.isEmpty, !deletesLegacy {
            migration.transaction.account.purpose.doublesTables = true
            migration.transaction.account.notices.append(
                Problem(
                    "Xcode does not build a catalog together with its legacy files; run `l10n migrate --delete-legacy` to delete them"
                ))
        }
        return try migration.transaction.draft()
    }

    private func reasonToSkip(_ table: Table) -> String? {
        if let language = table.unreadLanguages.first {
            return "its \(language) file cannot be read"
        }
        if let file = table.files.first(where: { project.settings.excludes($0.path) }) {
            return "\(file.path) is excluded"
        }
        if let reason = LinkedTable(table, in: project).obstacle {
            return reason
        }
        if let file = table.interfaceFile {
            return "it belongs to \(file), which Xcode must migrate itself"
        }
        if project.builds.copiedFolder(holding: table.path) != nil {
            return "it is in a bundle that is copied as it is, where no catalog would be compiled"
        }
        return nil
    }

    private mutating func migrate(_ table: Table) throws {
        let path = table.folder.appendingPath(table.name + ".xcstrings")
        if let odd = table.defects.first(where: { $0.kind == .notText }) {
            throw L10nError.refusal(
                "the value of \(odd.key.quoted) is not text, so no catalog can hold it", at: odd.location)
        }
        let comments = LegacyComments(of: table)
        if let existing = tableNumbers[path] {
            try Self.requireEveryText(of: table, in: project.tables[existing])
            keep(comments, of: table, in: existing)
        } else {
            let catalog = try addCatalog(at: path, from: table, comments: comments)
            try Self.requireEveryText(of: table, in: catalog)
        }
        transaction.account.notices += comments.noticesOfLooseComments
        try reportDroppedTexts(of: table)
        guard deletesLegacy else { return }
        transaction.account.notices += LinkedTable(table, in: project).ownFolderLinks.map {
            Problem("this link's texts are now in \(path); delete it once its folder is gone", at: Location($0))
        }
        transaction.add(table.files.map { FileChange(path: $0.path, old: $0.bytes, new: nil) })
        transaction.account.summary.append(
            "\(path): holds every text, so \(table.files.count.counted("legacy file")) can go")
    }

    /// Returns the new catalog as it reads back.
    private mutating func addCatalog(at path: String, from table: Table, comments: LegacyComments) throws -> Table {
        var edits: [TableEdit] = []
        let number = tableNumbers[table.path] ?? -1
        for (index, var entry) in table.entries.enumerated() {
            if leftOver.contains(EntryID(table: number, entry: index)) {
                entry.extractionState = .stale
            }
            edits += try table.editsCopying([(entry, entry.key)], toCatalog: true)
            edits += comments.edits(for: entry, as: entry.key, toCatalog: true)
        }
        let change = try Table.newCatalog(at: path, sourceLanguage: table.sourceLanguage, edits: edits)
        let file = TableFile(path: path, format: .catalog, bytes: change.new ?? [])
        let catalog = try inFile(path) { try CatalogReader.table(from: file) }
        transaction.add([change])
        if !table.entries.contains(where: { $0.has(table.sourceLanguage) }) {
            let message = "the catalog's source language is \(table.sourceLanguage), in which this table has no text"
            transaction.account.notices.append(Problem(message, at: Location(table.path)))
        }
        let keys = table.entries.count.counted("key")
        let languages = table.languages.count.counted("language")
        let files = table.files.count.counted("file")
        transaction.account.summary.append("\(path): \(keys) in \(languages), from \(files)")
        return catalog
    }

    private static func requireEveryText(of table: Table, in catalog: Table) throws {
        for entry in table.entries {
            for legacy in entry.localizations {
                if let migrated = catalog[entry.key]?[legacy.language], migrated.showsAll(of: legacy) {
                    continue
                }
                throw L10nError.refusal(
                    "\(catalog.path) does not have this \(legacy.language) text of \(entry.key.quoted); "
                        + "bring the two in line, or delete the catalog and migrate again",
                    at: legacy.first.map { table.location(of: $0, in: legacy) })
            }
        }
    }

    private mutating func keep(_ comments: LegacyComments, of table: Table, in index: Int) {
        let catalog = project.tables[index]
        var edits: [TableEdit] = []
        for entry in table.entries {
            guard let comment = comments.catalogComment(of: entry),
                let twin = catalog[entry.key],
                twin.comment != comment
            else { continue }
            guard twin.comment != nil, twin.comment != entry.comment, !twin.isCommentGenerated else {
                edits.append(TableEdit(entry.key, .setComment(comment)))
                continue
            }
            transaction.account.notices.append(
                Problem(
                    "the comment \(comment.quoted) is not kept, since \(catalog.path) has another",
                    at: table.location(of: entry)))
        }
        transaction.add(edits, to: .table(index))
        if !edits.isEmpty {
            transaction.account.summary.append("\(catalog.path): \(edits.count.counted("comment")) copied")
        }
    }

    /// Names the texts that the app never showed, and that the catalog therefore lacks.
    private mutating func reportDroppedTexts(of table: Table) throws {
        transaction.account.notices += table.repeatNotices { _ in true }
        for (number, file) in table.files.enumerated() {
            let entries = try LegacyFile(file).entries
            for lost in table.overriddenTexts(among: entries, inFile: number) {
                guard lost.winner.language != file.language || lost.winner.path.folder == file.path.folder else {
                    throw L10nError.refusal(
                        "\(lost.key.quoted) has another text in \(lost.winner.path), a second folder for \(table.language(of: file)); keep one of the two",
                        at: lost.location)
                }
                transaction.account.notices.append(lost.notice)
            }
        }
    }
}
