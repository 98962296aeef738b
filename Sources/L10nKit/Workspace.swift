import L10nChecks
import L10nEditing
import L10nFormats
@_exported import L10nModel
import L10nText
import L10nUsage

/// A project on disk. Each method reads the files afresh, and none writes: an edit returns a ``Plan``.
public struct Workspace: Sendable {
    /// The folder that is scanned, as an absolute path.
    public let root: String
    let loader: ProjectLoader
    /// The folder that relative paths start from.
    let directory: String
    /// False when nothing marks the root, so that code above it may go unseen.
    let isRootCertain: Bool
    /// Whether the settings come from the root's own config, of which an older revision has its own version.
    let usesRootConfig: Bool
    /// From the root, or absolute.
    let configPath: String
    let languageOverride: [Language]?

    /// Finds the root and reads the config.
    ///
    /// - Parameters:
    ///   - paths: What to report on or edit. The whole root is still scanned for evidence.
    ///   - root: By default the nearest folder with `.l10n.json`, else with `.git`, else the first path.
    ///   - config: A file to use in place of the root's `.l10n.json`.
    ///   - languages: The required languages, in place of the config's.
    ///   - dependencies: More folders that hold dependencies, such as Xcode's `SourcePackages`.
    ///   - directory: Where relative paths start; by default the current folder.
    public init(
        paths: [String] = [], root: String? = nil, config: String? = nil, languages: [String]? = nil,
        dependencies: [String] = [], directory: String? = nil
    ) throws {
        try self.init(
            serving: nil, paths: paths, root: root, config: config, languages: languages, dependencies: dependencies,
            directory: directory)
    }

    /// With `caches` it is a server's, which stays inside the root.
    init(
        serving caches: ReadCaches?, paths: [String], root: String?, config: String?, languages: [String]?,
        dependencies: [String], directory: String?
    ) throws {
        let start: String = Disk.resolve(directory ?? ".", from: Disk.currentFolder)
        func existing(_ path: String) throws -> String {
            let resolved: String = Disk.resolve(path, from: start)
            guard Disk.kind(of: resolved) != nil, !path.isEmpty else {
                throw L10nError.failure("there is no file or folder '\(path)'")
            }
            return resolved
        }
        let named: [String] = try paths.map(existing)
        var first: String = named.first ?? start
        if Disk.kind(of: first) != .folder { first = first.folder }
        if first.fileExtension == "lproj" { first = first.folder }
        let marked: String? =
            try root.map(existing) ?? first.nearestFolder(holding: Settings.fileName) ?? Git.repository(around: first)
        let folder: String = marked ?? first
        guard Disk.kind(of: folder) == .folder else {
            throw L10nError.failure("the root '\(root ?? folder)' is not a folder")
        }
        let selection: [String] = try zip(paths, named).map { given, path in
            guard let relative = path.relativePath(from: folder) else {
                throw L10nError.failure("'\(given)' is outside the root \(folder); pass a --root that holds every path")
            }
            return relative
        }
        let source = DiskSource(root: folder, named: selection, isConfined: caches != nil)
        let configFile: String =
            try config.map(existing) ?? inFile(Settings.fileName) { try source.location(of: Settings.fileName) }
        var settings: Settings =
            try inFile(config ?? Settings.fileName) { try Disk.readIfPresent(configFile).map(ConfigReader.settings) }
            ?? Settings()
        if let path = settings.glossaryPath {
            settings.glossary = try inFile(path) {
                try GlossaryReader.glossary(in: try source.read(path), at: path)
            }
        }
        if let path = settings.baseline { _ = try inFile(path) { try source.location(of: path) } }
        languageOverride = try languages?.map(Language.parse)
        guard languageOverride?.isEmpty != true else {
            throw L10nError.failure("the list of languages is empty; name at least one")
        }
        settings.languages = languageOverride ?? settings.languages
        // A folder from the config may be missing on this machine. Its dependencies are then absent.
        settings.dependencies = try
            (settings.dependencies.map { Disk.resolve($0, from: folder) } + dependencies.map(existing)).map {
                $0.relativePath(from: folder) ?? $0
            }
        var loader = ProjectLoader(
            source: source, settings: settings,
            selection: selection.contains("") ? [] : selection)
        (loader.configPath, loader.caches) = (configFile.relativePath(from: folder), caches)
        self.root = folder
        self.loader = loader
        self.directory = start
        isRootCertain = marked != nil
        usesRootConfig = config == nil
        configPath = loader.configPath ?? configFile
    }

    /// The root's path inside its git repository; empty if they are the same, or there is none.
    package var repositoryFolder: String { Git.repository(around: root).flatMap { root.relativePath(from: $0) } ?? "" }

    package static var rules: [RuleInfo] { Rules.infos }

    package static func rule(_ id: String) throws -> RuleInfo { try Rules.info(for: id) }

    /// Loads a project that has a table, and in which every file that the caller needs could be read.
    func snapshot(_ depth: ProjectLoader.Depth, needsCode: Bool, mayBeEmpty: Bool = false) throws -> Snapshot {
        let snapshot: Snapshot = loader.snapshot(depth)
        try requireReadable(snapshot.project, needsCode: needsCode)
        if !mayBeEmpty { try requireTables(in: snapshot.project, orCode: false) }
        return snapshot
    }

    func load(_ depth: ProjectLoader.Depth, needsCode: Bool, mayBeEmpty: Bool = false) throws -> Project {
        try snapshot(depth, needsCode: needsCode, mayBeEmpty: mayBeEmpty).project
    }

    /// The plan of an edit of tables or code, if it proves itself.
    func plan(_ draft: Draft, on snapshot: Snapshot) throws -> Plan {
        try snapshot.proving(draft)
        return Plan(draft, root: root)
    }

    /// `table` is a table's name or path. A path starts at the current folder if a folder of it is there.
    func selector(in project: Project, table: String? = nil) -> KeySelector {
        var name: String? = table
        if let table, TableFile.Format(rawValue: table.fileExtension) != nil {
            let place: String = directory.appendingPath(table.folder.isEmpty ? table : table.folder)
            let isKnown: Bool = !KeySelector(project, table: table).tables.isEmpty
            if Disk.kind(of: place) != nil || !isKnown { name = ".".appendingPath(projectPath(table)) }
        }
        return KeySelector(project, table: name, audience: loader.caches == nil ? .commandLine : .agent)
    }

    func requireReadable(_ project: Project, needsCode: Bool) throws {
        let problems: [Problem] = project.tableProblems + (needsCode ? project.sourceProblems : [])
        guard problems.isEmpty else { throw L10nError(.failure, problems) }
    }

    /// With `orCode`, it is enough that the given paths hold code and the root holds a table.
    func requireTables(in project: Project, orCode: Bool) throws {
        guard project.selectedTables.isEmpty, project.tableProblems.isEmpty else { return }
        let hasTables: Bool = project.tables.contains { !project.settings.excludes($0.path) }
        if orCode, hasTables, project.sources.contains(where: { $0.kind != .data && project.isSelected($0.path) }) {
            return
        }
        let place: String = project.selection.isEmpty ? root : project.selection.joined(separator: ", ")
        throw L10nError.failure(
            "no table found in \(place): "
                + (project.tables.isEmpty || hasTables
                    ? "l10n looks for .xcstrings files, and for .strings and .stringsdict files in .lproj folders"
                        + (hasTables ? "" : "; `l10n extract` makes the first one from the texts in the code")
                    : "\"exclude\" covers them all"))
    }

    /// How to name a file that the user gave: relative to the root if it is inside it.
    func projectPath(_ path: String) -> String {
        let resolved: String = Disk.resolve(path, from: directory)
        return resolved.relativePath(from: root) ?? resolved
    }
}
