import L10nFormats
import L10nModel
import L10nScanner
import L10nText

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

    /// The files of one table, or one source file.
    enum Job: Hashable, Sendable {
        case table([ProjectFile])
        case source(ProjectFile, Placement)

        var paths: [String] {
            switch self {
            case .table(let members): members.map(\.path)
            case .source(let file, _): [file.path]
            }
        }
    }

    enum Loaded: Sendable {
        indirect case table(Table?, Project.BrokenTable?)
        case source(SourceFile?)
    }

    package var source: any FileSource
    package var settings: Settings
    package let selection: [String]
    /// The config file, if it lies below the root. The keys that it names are no evidence.
    package var configPath: String?
    /// A list of keys that the command was given, which is no evidence either.
    package var ignoredPath: String?
    /// Only for files as they are on disk.
    package var caches: ReadCaches?
    /// Those of an earlier snapshot, since no edit changes them.
    var knownDependencies: Dependencies?

    package init(source: any FileSource, settings: Settings, selection: [String] = []) {
        self.source = source
        self.settings = settings
        self.selection = selection
    }

    package func load(_ depth: Depth) -> Project {
        read(depth).project
    }

    package func read(_ depth: Depth) -> LoadedProject {
        read(depth, known: [:])
    }

    /// The text of any file below the root, as it is now.
    package func text(of path: String) -> ByteString? {
        SourceReader(source: source, keepsText: false).text(of: path)
    }

    /// `known` holds the results of jobs that need not run again.
    func read(_ depth: Depth, known: [Job: Loaded]) -> LoadedProject {
        if depth != .tablesOnly {
            SwiftScanner.prepare()
        }
        let listing = source.list()
        var files = listing.paths.compactMap(ProjectFile.init)
        if let exchange = settings.exchange {
            files.removeAll { exchange.holds($0.path) }
        }
        let layout = ProjectLayout(files: files, paths: listing.paths, source: source)
        for index in files.indices
        where files[index].kind == .packageManifest && layout.manifests[files[index].path] == nil {
            files[index].kind = .swift
        }
        let reader = SourceReader(source: source, keepsText: depth == .factsAndText || caches != nil)
        let tables = TableLoader(
            source: source, settings: settings, caches: caches, layout: layout, links: listing.links,
            keepsBytes: depth != .report)
        let (legacy, others) = jobs(for: files, layout: layout, readsCode: depth != .tablesOnly)
        let run: @Sendable (Job) -> Loaded = { [caches] job in
            if !known.isEmpty, let result = known[job] {
                return result
            }
            switch job {
            case .table(let members): return tables.load(members)
            case .source(let file, let placement):
                guard let caches else { return .source(reader.read(file, placement: placement)) }
                let cached = caches.sources.value(
                    of: file.path, fits: { $0.job == job }, make: { (job, reader.read(file, placement: placement)) })
                return .source(cached.file)
            }
        }
        // A legacy table waits for the Xcode projects, which must not keep a core from the other files.
        let legacyResults = Background { legacy.parallelMap(run) }
        let results = others.parallelMap(run) + legacyResults.value
        var project = contents(from: results)
        project.unreadFolders = listing.unread
        project.manifests = layout.manifests
        project.isLibrary = layout.isLibrary
        project.paths = listing.paths
        project.links = listing.links
        project.builds = layout.builds.value
        project.generatesSymbols = project.builds.generatesSymbols
        project.brokenProjects = project.builds.problems.filter { BuildsReader.isOfProject($0, in: source) }
        project.settleBundles()
        project.absentFiles = listing.absentFiles.filter {
            UnscannedFiles.mayNameKeys($0) && !$0.fileName.hasPrefix(".")
        }
        project.unscannedFiles = { [source, settings, ignoredPath] in
            UnscannedFiles.all(in: source, listing: listing, settings: settings).filter { $0.path != ignoredPath }
        }
        let finder = DependencyFinder(
            source: source, listing: listing, projects: project.builds.allProjects, given: settings.dependencies)
        project.developmentLanguage = layout.developmentLanguage(in: "")
        project.dependencies = knownDependencies ?? finder.dependencies
        project.appNames = project.builds.appNames
        // One that the user names is what they work on.
        func isLeftAlone(_ folder: String) -> Bool {
            !selection.contains { $0.isInside(folder) }
        }
        if settings.excludesVendoredFolders {
            project.vendoredFolders = VendoredFolders.all(in: Project(project)).filter(isLeftAlone)
        }
        let foreign = finder.innerFolders.filter(isLeftAlone) + project.vendoredFolders
        project.settings.exclude += foreign.map { PathGlob("./" + $0) }
        return LoadedProject(
            project: Project(project), loader: self, depth: depth, listing: listing, jobs: others + legacy,
            results: results)
    }

    private func contents(from results: [Loaded]) -> ProjectContents {
        var project = ProjectContents(settings: settings)
        project.selection = selection
        project.sources.reserveCapacity(results.count)
        for result in results {
            switch result {
            case .table(let table, let broken):
                if let table {
                    project.tables.append(table)
                }
                if let broken {
                    project.brokenTables.append(broken)
                }
            case .source(let file):
                if let file {
                    project.sources.append(file)
                }
            }
        }
        // What `export` wrote is a copy, as long as its original is there.
        let originals = Set(project.tables.filter { !$0.isExport }.map(\.name))
        project.tables.removeAll {
            $0.isExport && originals.contains($0.name)
                && (selection.isEmpty || !selection.contains(where: $0.folder.isInside))
        }
        project.tables = project.tables.ordered { $0.path.precedes($1.path) }

        return project
    }

    /// Catalogs come first, since a large one should not be the last job to start.
    private func jobs(for files: [ProjectFile], layout: ProjectLayout, readsCode: Bool) -> (
        legacy: [Job], others: [Job]
    ) {
        var tables: [[ProjectFile]] = []
        var legacyTables: [ByteString: Int] = [:]
        var sources: [Job] = []
        var last: (folder: String, placement: Placement) = ("", layout.placement(of: ""))
        for file in files {
            let path = file.path
            if case .table(let format) = file.kind {
                guard isTable(path, format: format) else { continue }
                let group = ByteString(
                    format == .catalog || path.folder.fileExtension != "lproj"
                        ? path : path.folder.folder + "\0" + path.fileStem)
                if legacyTables[group] == nil {
                    legacyTables[group] = tables.count
                    tables.append([])
                }
                tables[legacyTables[group] ?? 0].append(file)
            } else if readsCode,
                file.kind.isEvidence || file.kind == .interface,
                path != configPath,
                path != ignoredPath,
                path != settings.glossaryPath
            {
                if case let folder = path.folder, last.folder != folder {
                    last = (folder, layout.placement(of: folder))
                }
                // A test's data says nothing about the app.
                if file.kind.isCode || !last.placement.isTest {
                    sources.append(.source(file, last.placement))
                }
            }
        }
        let catalogs = tables.filter { $0[0].kind == .table(.catalog) }.map(Job.table)
        let legacy = tables.filter { $0[0].kind != .table(.catalog) }.map(Job.table)
        return (legacy, catalogs + sources)
    }

    /// Legacy files outside `.lproj`, and tables of tests, help books and fastlane, count only when the user names them.
    private func isTable(_ path: String, format: TableFile.Format) -> Bool {
        if selection.contains(path) {
            return true
        }
        guard format == .catalog || path.folder.fileExtension == "lproj" else { return false }
        let names = path.folder.pathNames
        let depth = names.lastIndex { ProjectLayout.isTestFolder($0) || $0.fileExtension == "help" || $0 == "fastlane" }
        guard let depth else { return true }
        return selection.contains { path.isInside($0) && $0.pathNames.count > depth }
    }
}

extension ProjectContents {
    /// What an app builds is in its main bundle, even where a `Package.swift` covers the same folder.
    fileprivate mutating func settleBundles() {
        let builds = builds
        func includesApp(_ targets: [Builds.TargetID]) -> Bool {
            targets.contains { builds[$0].kind.isMainBundle }
        }
        for index in tables.indices {
            guard case .target(let folder) = tables[index].bundle else { continue }
            if includesApp(builds.targets(of: tables[index])) {
                tables[index].bundle = .app
            } else {
                packageFolders.insert(folder)
            }
        }
        for index in sources.indices {
            guard case .target(let folder) = sources[index].bundle else { continue }
            if includesApp(builds.targets(of: sources[index].path)) {
                sources[index] = sources[index].moved(to: .app)
            } else if sources[index].kind == .swift {
                packageFolders.insert(folder)
            }
        }
    }
}
