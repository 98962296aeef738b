import L10nChecks
import L10nEditing
import L10nFormats
import L10nLoading
import L10nModel
import L10nText

/// The steps with which commands start and end.
extension ProjectFolder {
    /// Loads a project that has a table, and whose tables could be read in these languages, or in all if that is nil.
    func snapshot(_ depth: ProjectLoader.Depth, needing languages: [Language]?) throws -> Snapshot {
        let snapshot = loader.snapshot(depth)
        try UnreadTables(in: snapshot.project).requireAll(in: languages)
        try requireTables(in: snapshot.project)
        return snapshot
    }

    /// Loads a git revision with its own config, so that a branch answers for what its change of config turns up.
    func project(at revision: String, _ depth: ProjectLoader.Depth) throws -> Project {
        let readsCode = depth != .tablesOnly
        let source = try Git(folder: root).files(at: revision, includingSources: readsCode)
        var settings = loader.settings
        if usesRootConfig, readsCode, let config = source.files[Settings.fileName] {
            settings = (try? ConfigReader.settings(from: config)) ?? settings
        }
        settings.languages = languageOverride ?? settings.languages
        settings.dependencies = loader.settings.dependencies
        // Git is not asked for the glossary, so today's stands for that of then.
        if settings.glossaryPath != nil {
            settings.glossary = loader.settings.glossary
        }
        var earlier = ProjectLoader(source: source, settings: settings, selection: loader.selection)
        earlier.configPath = loader.configPath
        return earlier.load(depth)
    }

    func baseline(at path: String) throws -> Baseline {
        try inFile(path.relativePath(from: root) ?? path) {
            let text = try TextEncoding.text(of: Disk.read(directory.appendingPath(path)))
            return try Baseline(json: JSONReader.value(of: text))
        }
    }

    /// `table` is a table's name or path. A path starts at the current folder if a folder of it is there.
    func selector(in project: Project, table: String? = nil) -> KeySelector {
        var name = table
        if let table, table.isTablePath {
            let start = table.folder.isEmpty ? table : table.folder
            let isInDirectory = Disk.kind(of: directory.appendingPath(start)) != nil
            if isInDirectory || KeySelector(project, table: table).tables.isEmpty {
                name = ".".appendingPath(projectPath(table))
            }
        }
        return KeySelector(project, table: name)
    }

    /// The plan of an edit of tables or code, if it proves itself.
    func plan(_ draft: Draft, on snapshot: Snapshot) throws -> Plan {
        try snapshot.proving(draft)
        return Plan(draft, root: root)
    }

    /// Throws unless the given paths hold a table.
    func requireTables(in project: Project) throws {
        guard project.selectedTables.isEmpty, project.tableProblems.isEmpty else { return }
        let place = project.selection.isEmpty ? root : project.selection.joined(separator: ", ")
        var reason = "l10n looks for .xcstrings files, and for .strings and .stringsdict files in .lproj folders"
        if project.tables.isEmpty {
            reason += "; `l10n extract` makes the first one from the texts in the code"
        } else if !project.hasIncludedTable {
            reason = "\"exclude\" covers them all"
        }
        throw L10nError.failure("no table found in \(place): \(reason)")
    }

    /// Throws unless the given paths hold a table, or they hold code and the root holds a table.
    func requireTablesOrCode(in project: Project) throws {
        let selectsCode = project.sources.contains { $0.kind != .data && project.isSelected($0.path) }
        if selectsCode, project.hasIncludedTable {
            return
        }
        try requireTables(in: project)
    }

    func exchange() throws -> ExchangeFolder {
        guard let exchange = loader.settings.exchange else {
            throw L10nError.failure("there is no \"exchange\" in \(configPath); set it, or name the files")
        }
        guard loader.selection.isEmpty else {
            throw L10nError.failure("the exchange folder holds all tables; leave the paths out, or pass --output DIR")
        }
        _ = try innerLocation(of: exchange.path)
        return exchange
    }

    package var hasExchange: Bool { loader.settings.exchange != nil }

    func requireCertainRoot() throws {
        guard !isRootCertain else { return }
        throw L10nError.failure(
            "pruning needs all of the app's code, but no \(Settings.fileName) or .git marks its root; pass --root")
    }
}

extension Project {
    fileprivate var hasIncludedTable: Bool { contents.tables.contains { !contents.settings.excludes($0.path) } }

    func requireReadableCode() throws {
        guard sourceProblems.isEmpty else { throw L10nError(.failure, tableProblems + sourceProblems) }
    }
}
