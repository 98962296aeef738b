import L10nText

/// Everything that was read below a root. Paths are relative to it.
package struct Project: Sendable {
    /// A table with a file that could not be read. Nothing is concluded from what it seems to lack.
    package struct BrokenTable: Sendable {
        package let name: String
        package let paths: [String]
        package let problems: [Problem]

        /// Set when only translations are unread, and the rest of the table is loaded.
        package let languages: [Language]?

        package init(name: String, paths: [String], problems: [Problem], languages: [Language]?) {
            self.name = name
            self.paths = paths
            self.problems = problems
            self.languages = languages
        }

        package func affects(_ language: Language) -> Bool {
            languages?.contains(language) ?? true
        }
    }

    package struct UnscannedFile: Sendable {
        package let path: String
        /// Whether it could use a key by its symbol too.
        package let isAppCode: Bool
        package let read: @Sendable () -> ByteString?

        package init(path: String, isAppCode: Bool, read: @escaping @Sendable () -> ByteString?) {
            self.path = path
            self.isAppCode = isAppCode
            self.read = read
        }
    }

    package var settings: Settings
    /// Sorted by path, the excluded ones too.
    package var tables: [Table] = []
    package var brokenTables: [BrokenTable] = []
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
    package var unscannedFiles: @Sendable () -> [UnscannedFile] = { [] }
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

    package subscript(id: EntryID) -> Entry { tables[id.table].entries[id.entry] }

    package var entryIDs: [EntryID] {
        tables.indices.flatMap { table in tables[table].entries.indices.map { EntryID(table: table, entry: $0) } }
    }

    /// The path without symbolic links.
    package func realPath(of path: String) -> String {
        guard !links.isEmpty,
            let link = sequence(first: path, next: { $0.folder.isEmpty || $0 == "/" ? nil : $0.folder }).first(where: {
                links[$0] != nil
            })
        else { return path }
        return (links[link] ?? link).appendingPath(path.relativePath(from: link) ?? "")
    }

    package func isSelected(_ path: String) -> Bool {
        (selection.isEmpty || selection.contains { path.isInside($0) }) && !settings.excludes(path)
    }

    package func isSelected(_ table: Table) -> Bool {
        table.files.contains { isSelected($0.path) }
    }

    /// The number of each table. It is made anew for each call.
    package func tableNumbersByPath() -> [String: Int] {
        Dictionary(tables.indices.map { (tables[$0].path, $0) }) { first, _ in first }
    }

    package var selectedTables: [Table] { tables.filter(isSelected) }

    package var codeFileCount: Int { sources.count { $0.kind != .data } }

    /// Every language of a table that is not excluded.
    package var languages: [Language] {
        var (all, last): (Set<Language>, [Language]) = ([], [])
        for table in tables where !settings.excludes(table.path) {
            // Most tables have those of the one before.
            if table.languages != last {
                all.formUnion(table.languages)
            }
            all.formUnion(table.unreadLanguages)
            last = table.languages
        }
        return all.subtracting([.documentation]).sorted()
    }

    /// Where the project lacks a plain language, its regional variants stand for it.
    package var requiredLanguages: [Language] { standIns(for: settings.languages ?? [.english, .spanish]) }

    package func standIns(for wanted: [Language]) -> [Language] {
        let present: [Language] = languages
        return wanted.flatMap { language -> [Language] in
            let variants: [Language] = present.filter { $0.isVariant(of: language) }
            return present.contains(language) || variants.isEmpty ? [language] : variants
        }.uniqued()
    }

    /// That of a new table.
    package func sourceLanguage(at path: String) -> Language {
        path.folder.foldersUpward.lazy.compactMap { folder in tables.first { $0.folder == folder } }.first?
            .sourceLanguage ?? sourceLanguage
    }

    /// The source language that most keys have.
    package var sourceLanguage: Language {
        var weights: [Language: Int] = [:]
        for table in tables {
            weights[table.sourceLanguage, default: 0] += table.entries.count + 1
        }
        return weights.max { ($0.value, $1.key) < ($1.value, $0.key) }?.key ?? developmentLanguage
    }

    package var tableProblems: [Problem] {
        brokenTables.filter { $0.paths.contains(where: isSelected) }.flatMap(\.problems)
    }

    /// Unread code matters wherever it is, since any file may hold evidence.
    package var sourceProblems: [Problem] {
        (unreadFolders + sources.filter { $0.problem != nil && !isUnbuilt($0) }.compactMap { $0.problem }).filter {
            !settings.excludes($0.location?.path ?? "")
        }
    }

    /// The selected Swift files that a person wrote, without tests.
    package var ownSwiftFiles: [Int] {
        sources.indices.filter { number in
            let file = sources[number]
            return file.kind == .swift && !file.isTest && !file.isGenerated && isSelected(file.path)
        }
    }

    /// Whether no app or package is given the file of a table, which then cannot fail the gate.
    package func isUnshipped(_ path: String, of bundle: BundleID) -> Bool {
        guard bundle == .app else { return false }
        return builds.leavesOut(path) || builds.leavesOutOfItsPackage(path)
    }

    package func isInUnshippedFile(_ problem: Problem) -> Bool {
        problem.location.map { builds.leavesOut($0.path) } ?? false
    }

    /// Whether it is code that no target builds, which cannot fail the gate. A header needs no target.
    package func isUnbuilt(_ file: SourceFile) -> Bool {
        let isCompiled = file.kind == .swift || ["m", "mm"].contains(file.path.fileExtension)
        return isCompiled && file.bundle == .app && builds.leavesOut(file.path)
    }
}
