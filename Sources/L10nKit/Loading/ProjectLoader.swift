import L10nFormats
import L10nModel
import L10nScanner

/// Finds a project's files and reads them on every core.
package struct ProjectLoader: Sendable {
    /// How much a command needs. Each level reads the tables.
    package enum Depth: Sendable {
        /// What the code says, but no file's bytes: enough to report, not to edit.
        case report
        case tablesOnly
        /// What the code says, and the bytes of the tables.
        case facts
        /// The text of the code too, for commands that rewrite it.
        case factsAndText
    }

    private enum Job: Sendable {
        case table([(path: String, format: TableFile.Format)])
        case source(String, FileKind, bundle: BundleID, isTest: Bool)
    }

    private enum Loaded: Sendable {
        indirect case table(Table?, Project.BrokenTable?)
        case source(SourceFile?)
    }

    let source: any FileSource
    let settings: Settings
    let selection: [String]
    /// The config file, if it lies below the root. The keys that it names are no evidence.
    var configPath: String?

    package init(source: any FileSource, settings: Settings, selection: [String] = []) {
        self.source = source
        self.settings = settings
        self.selection = selection
    }

    package func load(_ depth: Depth) -> Project {
        let listing: (paths: [String], unread: [Problem]) = source.list()
        let files: [(path: String, kind: FileKind)] = listing.paths.compactMap { path in
            FileKind(path: path).map { (path, $0) }
        }
        let layout = ProjectLayout(files: files, source: source)
        let scanner = SourceReader(source: source, settings: settings, keepsText: depth == .factsAndText)
        var project = Project(settings: settings)
        (project.selection, project.unreadFolders, project.isLibrary) = (selection, listing.unread, layout.isLibrary)
        (project.generatesSymbols, project.unscannedDependencies) = (
            layout.generatesSymbols, layout.unscannedDependencies
        )
        let results: [Loaded] = jobs(for: files, layout: layout, readsCode: depth != .tablesOnly).parallelMap { job in
            switch job {
            case .table(let members): loadTable(members, layout: layout, keepsBytes: depth != .report)
            case .source(let path, let kind, let bundle, let isTest):
                .source(scanner.read(path, kind: kind, bundle: bundle, isTest: isTest))
            }
        }
        project.sources.reserveCapacity(results.count)
        for result in results {
            switch result {
            case .table(let table, let broken):
                if let table { project.tables.append(table) }
                if let broken { project.brokenTables.append(broken) }
            case .source(let file): if let file { project.sources.append(file) }
            }
        }
        // What `export` wrote is a copy, as long as its original is there.
        let originals: Set<String> = Set(project.tables.filter { !$0.isExport }.map(\.name))
        project.tables.removeAll {
            $0.isExport && originals.contains($0.name)
                && (selection.isEmpty || !selection.contains(where: $0.folder.isInside))
        }
        project.tables.sort { $0.path.precedes($1.path) }
        scanner.resolveWrappers(in: &project.sources)
        return project
    }

    /// Tables come first, since one large catalog should not be the last job to start.
    private func jobs(for files: [(path: String, kind: FileKind)], layout: ProjectLayout, readsCode: Bool) -> [Job] {
        var tables: [[(path: String, format: TableFile.Format)]] = []
        var legacyTables: [String: Int] = [:]
        var sources: [Job] = []
        var place: (folder: String, bundle: BundleID, isTest: Bool)?
        for (path, kind) in files {
            if case .table(let format) = kind {
                guard isTable(path, format: format) else { continue }
                let group: String =
                    format == .catalog || path.folder.fileExtension != "lproj"
                    ? path : path.folder.folder + "\0" + path.fileStem
                if legacyTables[group] == nil {
                    legacyTables[group] = tables.count
                    tables.append([])
                }
                tables[legacyTables[group] ?? 0].append((path, format))
            } else if readsCode, kind.isEvidence || kind == .interface, path != configPath {
                let folder: String = path.folder
                if place?.folder != folder, case let found = layout.placement(of: folder) {
                    place = (folder, found.bundle, found.isTest)
                }
                // A test's data says nothing about the app.
                if let place, kind == .swift || kind == .objectiveC || !place.isTest {
                    sources.append(.source(path, kind, bundle: place.bundle, isTest: place.isTest))
                }
            }
        }
        return tables.map(Job.table) + sources
    }

    /// Legacy files outside `.lproj`, and tables of tests and help books, count only when the user names them.
    private func isTable(_ path: String, format: TableFile.Format) -> Bool {
        if selection.contains(path) { return true }
        guard format == .catalog || path.folder.fileExtension == "lproj" else { return false }
        let names: [String] = path.folder.pathNames
        guard let depth = names.lastIndex(where: { ProjectLayout.isTestFolder($0) || $0.fileExtension == "help" })
        else { return true }
        return selection.contains { path.isInside($0) && $0.pathNames.count > depth }
    }

    private func loadTable(
        _ members: [(path: String, format: TableFile.Format)], layout: ProjectLayout, keepsBytes: Bool
    ) -> Loaded {
        var problems: [Problem] = []
        var contents: [LegacyTableReader.Contents] = []
        var catalog: Table?
        var unread: [Language?] = []
        for (path, format) in members {
            do {
                let file = TableFile(path: path, format: format, bytes: try source.read(path))
                if format == .catalog {
                    catalog = try CatalogReader.table(from: file)
                } else {
                    contents.append(try LegacyTableReader.contents(of: file))
                }
            } catch {
                unread.append(TableFile(path: path, format: format, bytes: []).language)
                if members.count == 1 || !settings.excludes(path) { problems.append(Problem(error, in: path)) }
            }
        }
        let first: String = members.first?.path ?? ""
        let folder: String = first.folder.fileExtension == "lproj" ? first.folder.folder : first.folder
        let development: Language = layout.developmentLanguage(in: folder)
        // A broken translation leaves the other languages to be checked, but a broken source leaves nothing.
        let isUsable: Bool =
            (catalog != nil || !contents.isEmpty)
            && !unread.contains { $0 == nil || $0 == .base || $0?.primary == development.primary }
        let broken: Project.BrokenTable? =
            problems.isEmpty && isUsable
            ? nil
            : Project.BrokenTable(
                name: first.fileStem, paths: members.map(\.path), problems: problems,
                languages: isUsable ? unread.compactMap { $0 } : nil)
        guard isUsable else { return .table(nil, broken) }
        var table: Table =
            catalog
            ?? LegacyTableReader.table(
                name: first.fileStem, folder: folder, contents: contents, developmentLanguage: development)
        table.unreadLanguages = unread.compactMap { $0 }
        table.isExport = !table.isCatalog && table.files.allSatisfy { ExportMark.isIn($0.bytes) }
        table.interfaceFile = layout.interfaceFile(of: table)
        table.role = layout.role(of: table)
        table.bundle = layout.placement(of: folder).bundle
        if !keepsBytes { table.discardBytes() }
        return .table(table, broken)
    }
}
