import L10nFormats
import L10nModel
import L10nText
import L10nUsage

/// Edits of tables, Swift code and whole files that stand or fall together. It refuses two edits of one thing, and
/// reads its own result before that becomes a `Draft`.
package struct Transaction {
    package let project: Project
    /// What the edits do, and what was left alone.
    package var account: Draft = Draft()
    /// Whether to take Xcode's generated symbols for granted, as for a catalog that is new to the project.
    var expectsSymbols: Bool = false
    var intent: ProjectUpdate.Intent = ProjectUpdate.Intent()
    var code: SwiftEditor
    private(set) var tables: TableEdits
    private var files: [FileChange] = []
    private var manifests: ManifestEdits

    /// An edit of code gives the `usage` that it rests on, whose files are open already.
    package init(_ project: Project, usage: Usage? = nil) {
        self.project = project
        tables = TableEdits(project)
        code = SwiftEditor(project, usage: usage)
        manifests = ManifestEdits(project)
    }

    /// A package must know of a new catalog, or it has no `Bundle.module`.
    mutating func prepareCatalog(at path: String) throws {
        try manifests.add(catalog: path)
    }

    /// The destination for a catalog that this transaction makes. Throws if Xcode could not build one there.
    mutating func newCatalog(at path: String) throws -> TableDestination {
        let isBelowRoot = !path.hasPrefix("/") && !path.hasPrefix("..")
        guard isBelowRoot, path.fileStem.isSafeFileName, path.folder.fileExtension != "lproj" else {
            throw L10nError.refusal(
                "a catalog cannot be made at \(path); give a path below the root, and outside any .lproj folder")
        }
        if let twin = project.tables.first(where: { $0.name == path.fileStem && $0.folder == path.folder }) {
            throw L10nError.refusal(
                "Xcode cannot build a catalog beside \(twin.path); "
                    + "pass --table \(twin.name), or run `l10n migrate` first")
        }
        try prepareCatalog(at: path)
        return .newCatalog(path: path)
    }

    /// Adds edits of one table. Within one call, a later edit may build on an earlier one or override it.
    package mutating func add(_ edits: [TableEdit], to destination: TableDestination) {
        tables.add(edits, to: destination)
        if case .table(let number) = destination {
            account.purpose.note(edits, of: project.tables[number], number: number)
        }
    }

    /// Gives entries of one table new keys, or takes them to another table. A new table joins the old one's targets.
    mutating func move(
        _ moves: [(id: EntryID, key: ByteString)], to destination: TableDestination, followedBy more: [TableEdit] = []
    ) throws {
        guard let from = moves.first?.id.table else { return }
        let table = project.tables[from]
        let path = tables.path(of: destination)
        for (id, key) in moves {
            account.purpose.moves[id] = Purpose.NewPlace(table: Purpose.TableName(path: path), key: key)
        }
        guard destination != .table(from) else {
            return add(moves.map { TableEdit(project[$0.id].key, .rename(to: $0.key)) } + more, to: destination)
        }
        let moved = try table.editsMoving(
            moves.map { (project[$0.id], $0.key) }, toCatalog: tables.table(at: destination)?.isCatalog ?? true)
        add(moves.map { TableEdit(project[$0.id].key, .remove) }, to: .table(from))
        add(moved.edits + more, to: destination)
        account.notices += moved.notices
        if case .table = destination {
            return
        }
        let stem = path.withoutLanguageFolder.folder.appendingPath(path.fileStem)
        for format in [TableFile.Format.catalog, .strings, .stringsdict] {
            intent.targets["\(stem).\(format.rawValue)"] = project.builds.targets(of: table)
        }
    }

    /// Writes, makes or deletes whole files.
    package mutating func add(_ changes: [FileChange]) {
        files += changes
    }

    /// Removes keys with their declarations. Returns why each of those that cannot be removed must stay.
    package mutating func remove(_ keys: [EntryID], usage: Usage) -> [EntryID: Problem] {
        let removal = KeyRemoval(project: project, usage: usage, wanted: keys.uniqued())
        for id in removal.removable {
            add([TableEdit(project[id].key, .remove)], to: .table(id.table))
        }
        for declaration in removal.declarations {
            code.remove(declaration)
        }
        return removal.obstacles
    }

    package func draft() throws -> Draft {
        var draft = account
        draft.changes = try files + tables.changes() + code.changes() + manifests.changes
        draft.summary += manifests.changes.map { "\($0.path): take in the catalog" }
        try requireWritable(draft.changes)
        try FileGuard(project).requireDistinctNames(draft.changes)
        draft.notices += try FileGuard(project).requireOwnLanguages(draft.changes)
        let symbols = SymbolGuard(project: project, isAlwaysOn: expectsSymbols)
        let catalogs = try draft.changes.tryParallelMap(Self.catalog)
        let projects = try ProjectUpdate(
            project, changes: draft.changes, catalogs: catalogs.compactMap { $0 }, intent: intent
        ).draft()
        let results = try zip(draft.changes, catalogs).map(symbols.draft) + [projects]
        draft.purpose.removedLanguages = intent.goneLanguages
        draft.purpose.leavesProjectToUser = projects.purpose.leavesProjectToUser
        draft.changes = results.flatMap(\.changes)
        draft.summary += results.flatMap(\.summary)
        draft.notices += results.flatMap(\.notices)
        return draft
    }

    private func requireWritable(_ changes: [FileChange]) throws {
        var paths: Set<String> = []
        if let twice = changes.first(where: { !paths.insert($0.path).inserted }) {
            throw L10nError.refusal(
                "two edits would each write this file; make them one at a time", at: Location(twice.path))
        }
        // A table is in use although one of its languages is excluded, so an edit can reach that file.
        if let excluded = changes.first(where: { project.settings.excludes($0.path) }) {
            throw L10nError.refusal(
                "this file would have to change, but it is excluded; take it out of \"exclude\" first",
                at: Location(excluded.path))
        }
    }

    /// Throws if the result is a table that cannot be read. Nil for any file but a catalog.
    private static func catalog(after change: FileChange) throws -> Table? {
        guard let format = TableFile.Format(rawValue: change.path.fileExtension), let bytes = change.new else {
            return nil
        }
        let file = TableFile(path: change.path, format: format, bytes: bytes)
        do {
            if format == .catalog {
                return try CatalogReader.table(from: file)
            }
            _ = try LegacyFile(file)
            return nil
        } catch {
            throw L10nError.damage(Problem(error, in: change.path))
        }
    }
}

extension L10nError {
    /// The place is one in the result, which was never written.
    static func damage(_ problem: Problem) -> L10nError {
        .refusal(
            "the edit would damage this file (\(problem.message)), so nothing was written; make it by hand",
            at: problem.location)
    }
}
