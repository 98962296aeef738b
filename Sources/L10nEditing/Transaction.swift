import L10nFormats
import L10nModel
import L10nText
import L10nUsage

/// Edits of tables, Swift code and whole files that stand or fall together. It refuses two edits of one thing, and
/// reads its own result before that becomes a `Draft`.
package struct Transaction {
    /// An entry's new key and table.
    struct Move {
        let id: EntryID
        let key: ByteString
        let destination: TableDestination
    }

    package let project: Project
    /// What the edits do, and what was left alone.
    package var account: Draft = Draft()
    /// Whether to take Xcode's generated symbols for granted, as for a catalog that is new to the project.
    var expectsSymbols: Bool = false
    /// Whether generated accessors follow all that their tables hold, and not only these edits.
    var updatesAllAccessors: Bool = false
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

    /// Gives entries new keys, or takes them to another table. A new table joins the old one's targets.
    mutating func move(_ moves: [Move], followedBy more: [TableDestination: [TableEdit]] = [:]) throws {
        var leaving: [TableDestination: [TableEdit]] = [:]
        var arriving: [TableDestination: [TableEdit]] = [:]
        let wantedKeys = Set(moves.map(\.key))
        for (number, move) in moves.enumerated() {
            let table = Purpose.TableName(path: tables.path(of: move.destination))
            account.purpose.moves[move.id] = Purpose.NewPlace(table: table, key: move.key)
            let home = TableDestination.table(move.id.table)
            var key = project[move.id].key
            guard move.destination == home else {
                leaving[home, default: []].append(TableEdit(key, .remove))
                continue
            }
            // In a chain or a swap, a key first makes room for the one that takes its name.
            if wantedKeys.contains(key) {
                let parked = ByteString([.hole]) + "\(number)"
                leaving[home, default: []].append(TableEdit(key, .rename(to: parked)))
                key = parked
            }
            arriving[home, default: []].append(TableEdit(key, .rename(to: move.key)))
        }
        for (destination, all) in moves.filter({ $0.destination != .table($0.id.table) }).grouped(by: \.destination) {
            for (from, own) in all.grouped(by: \.id.table) {
                arriving[destination, default: []] += try copies(of: own, from: project.tables[from], to: destination)
            }
        }
        for destination in Set(leaving.keys).union(arriving.keys) {
            add([leaving, arriving, more].flatMap { $0[destination] ?? [] }, to: destination)
        }
    }

    private mutating func copies(of moves: [Move], from table: Table, to destination: TableDestination) throws
        -> [TableEdit]
    {
        let moved = try table.editsMoving(
            moves.map { (project[$0.id], $0.key) }, toCatalog: tables.table(at: destination)?.isCatalog ?? true)
        account.notices += moved.notices
        if case .table = destination {
            return moved.edits
        }
        let path = tables.path(of: destination)
        let stem = path.withoutLanguageFolder.folder.appendingPath(path.fileStem)
        for format in [TableFile.Format.catalog, .strings, .stringsdict] {
            intent.targets["\(stem).\(format.rawValue)"] = project.builds.targets(of: table)
        }
        return moved.edits
    }

    /// Writes, makes or deletes whole files.
    package mutating func add(_ changes: [FileChange]) {
        files += changes
    }

    /// Removes keys with their declarations. Returns why each of those that cannot be removed must stay.
    package mutating func remove(_ keys: [EntryID], usage: Usage) -> [EntryID: Problem] {
        let removal = KeyRemoval(
            project: project, usage: usage, accessors: code.sources.accessors, wanted: keys.uniqued())
        for id in removal.removable {
            add([TableEdit(project[id].key, .remove)], to: .table(id.table))
        }
        for declaration in removal.declarations where !project.sources[declaration.file].isGenerated {
            code.remove(declaration)
        }
        return removal.obstacles
    }

    package func draft() throws -> Draft {
        var draft = account
        let tableChanges = try tables.changes()
        draft.changes = try files + tableChanges + code.changes() + manifests.changes
        for update in try AccessorUpdate.drafts(
            following: tableChanges, purpose: account.purpose, catchesUp: updatesAllAccessors, sources: code.sources)
        {
            draft.changes += update.changes
            draft.summary += update.summary
            draft.consequences += update.notices
            draft.shortfalls += update.shortfalls
            draft.purpose.keysLeftToGenerator.formUnion(update.purpose.keysLeftToGenerator)
            draft.purpose.addsAccessors = draft.purpose.addsAccessors || update.purpose.addsAccessors
        }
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
        draft.consequences += results.flatMap(\.notices)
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
