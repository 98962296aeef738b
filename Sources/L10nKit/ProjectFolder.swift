import L10nFormats
import L10nLoading
import L10nModel
import L10nText

/// A project's root with its config, from which each command loads what it needs.
package struct ProjectFolder: Sendable {
    /// The folder that is scanned, as an absolute path.
    let root: String
    var loader: ProjectLoader
    /// The folder that relative paths start from.
    let directory: String
    /// False when nothing marks the root, so that code above it may go unseen.
    let isRootCertain: Bool
    /// Whether the settings come from the root's own config, of which an older revision has its own version.
    let usesRootConfig: Bool
    /// The config's path, from the root or absolute.
    let configPath: String
    let languageOverride: [Language]?

    /// Takes the arguments of `Workspace.init`. With `caches` it is a server's, which stays inside the root.
    init(
        paths: [String], root givenRoot: String?, config: String?, languages: [String]?, dependencies: [String],
        directory givenDirectory: String?, serving caches: ReadCaches?
    ) throws {
        let directory = Disk.resolve(givenDirectory ?? ".", from: Disk.currentFolder)
        func existing(_ path: String) throws -> String {
            let resolved = Disk.resolve(path, from: directory)
            guard Disk.kind(of: resolved) != nil, !path.isEmpty else {
                throw L10nError.failure("there is no file or folder '\(path)'")
            }
            return resolved
        }

        let absolutePaths = try paths.map(existing)
        let start = Self.folder(around: absolutePaths.first ?? directory)
        let markedRoot = try givenRoot.map(existing) ?? Self.markedRoot(around: start)
        let root = markedRoot ?? start
        guard Disk.kind(of: root) == .folder else {
            throw L10nError.failure("the root '\(givenRoot ?? root)' is not a folder")
        }
        let selection = try zip(paths, absolutePaths).map { given, path in
            guard let relative = path.relativePath(from: root) else {
                throw L10nError.failure("'\(given)' is outside the root \(root); pass a --root that holds every path")
            }
            return relative
        }

        let source = DiskSource(root: root, named: selection, isConfined: caches != nil)
        let configFile =
            try config.map(existing) ?? inFile(Settings.fileName) { try source.location(of: Settings.fileName) }
        var settings = try Self.settings(in: configFile, named: config ?? Settings.fileName, source: source)
        languageOverride = try languages?.map(Language.parse)
        if let languageOverride {
            guard !languageOverride.isEmpty else {
                throw L10nError.failure("the list of languages is empty; name at least one")
            }
            settings.languages = languageOverride
        }
        // A folder from the config may be missing on this machine. Its dependencies are then absent.
        let configured = settings.dependencies.map { Disk.resolve($0, from: root) }
        let given = try dependencies.map(existing)
        settings.dependencies = (configured + given).map { $0.relativePath(from: root) ?? $0 }

        let selectsAll = selection.contains("")
        var loader = ProjectLoader(
            source: source, settings: settings, selection: selectsAll ? [] : selection)
        loader.configPath = configFile.relativePath(from: root)
        loader.caches = caches
        self.root = root
        self.loader = loader
        self.directory = directory
        isRootCertain = markedRoot != nil
        usesRootConfig = config == nil
        configPath = loader.configPath ?? configFile
    }

    /// The nearest folder with a config, or else the root of the git repository.
    static func markedRoot(around folder: String) -> String? {
        folder.nearestFolder(holding: Settings.fileName) ?? Git.repository(around: folder)
    }

    /// The folder in which the search for the root starts. An `.lproj` folder holds only a part of a table.
    private static func folder(around path: String) -> String {
        var folder = path
        if Disk.kind(of: folder) != .folder {
            folder = folder.folder
        }
        if folder.fileExtension == "lproj" {
            folder = folder.folder
        }
        return folder
    }

    private static func settings(in file: String, named name: String, source: DiskSource) throws -> Settings {
        var settings = try inFile(name) { try Disk.readIfPresent(file).map(ConfigReader.settings) } ?? Settings()
        if let path = settings.glossaryPath {
            settings.glossary = try inFile(path) { try GlossaryReader.glossary(in: try source.read(path), at: path) }
        }
        // A server's source refuses a baseline outside the root.
        if let path = settings.baseline {
            _ = try inFile(path) { try source.location(of: path) }
        }
        return settings
    }

    /// The root's path inside its git repository; empty if they are the same, or there is none.
    package var pathInRepository: String {
        Git.repository(around: root).flatMap { root.relativePath(from: $0) } ?? ""
    }

    /// The absolute path of the baseline that the config names.
    package var configuredBaseline: String? { loader.settings.baseline.map(root.appendingPath) }

    /// The absolute path of a file that the config names. Throws if a link leads out of the root.
    func innerLocation(of path: String) throws -> String {
        let location = Disk.resolve(path, from: root)
        guard (Disk.realPath(location) ?? location).isInside(root) else {
            throw L10nError.failure(
                "this leads out of the root; replace the link, or change \(configPath)", at: Location(path))
        }
        return location
    }

    /// The team's rules for translations, for a language model or an agent.
    package func styleGuide() throws -> String? {
        guard let path = loader.settings.styleGuidePath else { return nil }
        let location = try innerLocation(of: path)
        let text = try inFile(path) { try TextEncoding.text(of: Disk.read(location)) }
        guard text.count <= Limits.styleGuideKilobytes * 1_000, text.firstInvalidUTF8 == nil else {
            throw L10nError.failure(
                "a style guide goes with every request, and must be UTF-8 text of \(Limits.styleGuideKilobytes) KB at most; "
                    + "shorten it, or save it as plain text", at: Location(path))
        }
        return text.trimmed.string
    }

    /// How to name a file that the user gave: relative to the root if it is inside it.
    func projectPath(_ path: String) -> String {
        let resolved = Disk.resolve(path, from: directory)
        return resolved.relativePath(from: root) ?? resolved
    }
}
