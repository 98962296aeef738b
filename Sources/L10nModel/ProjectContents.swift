import L10nText

/// Everything that was read below a root. Paths are relative to it.
@usableFromInline
package struct ProjectContents: Sendable {
    package var settings: Settings
    /// Sorted by path, the excluded ones too.
    package var tables: [Table] = []
    package var brokenTables: [Project.BrokenTable] = []
    package var sources: [SourceFile] = []
    /// Folders that could not be listed.
    package var unreadFolders: [Problem] = []
    /// Files that git tracks, but that a sparse checkout leaves out.
    package var absentFiles: [String] = []
    /// Every file in a source folder, whatever its kind.
    package var paths: [String] = []
    /// Where each symbolic link leads. A path outside the root is absolute.
    package var links: [String: String] = [:]
    /// Lists the files that were not scanned but might name a key, such as a server's. It may be slow.
    package var unscannedFiles: @Sendable () -> [Project.UnscannedFile] = { [] }
    /// Those of the package targets that have code or tables.
    package var packageFolders: Set<String> = []
    /// Those that hold others' libraries, and that are left out because the config has no `exclude`.
    package var vendoredFolders: [String] = []
    package var builds: Builds = Builds()
    package var dependencies: Dependencies = Dependencies()
    /// What the Xcode project or the manifest says.
    package var developmentLanguage: Language = .english
    /// What the app is called, in lower case.
    package var appNames: Set<String> = []
    /// What the user asked about; empty for everything.
    package var selection: [String] = []
    /// Whether a build setting or a manifest turns on Xcode's generated symbols.
    package var generatesSymbols: Bool = false
    /// Whether the root is a package that others import, with no app of its own.
    package var isLibrary: Bool = false

    /// The text of each `Package.swift`, by its path.
    package var manifests: [String: ByteString] = [:]
    /// Those of `builds.problems` whose file is meant as a project.
    package var brokenProjects: [Problem] = []

    package init(settings: Settings) {
        self.settings = settings
    }
}
