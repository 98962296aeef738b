import L10nText

/// A project's finished contents. It is shared, since nearly every type holds it, and a copy would touch each of its
/// many fields.
@dynamicMemberLookup @usableFromInline
package final class Project: Sendable {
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

    @usableFromInline package let contents: ProjectContents
    /// In lower case.
    private let namesOfApp: Once<Set<ByteString>>

    package init(_ contents: ProjectContents) {
        self.contents = contents
        namesOfApp = Once { [sources = contents.sources, products = contents.appNames] in
            Set(sources.flatMap(\.bundleNames).map(\.lowercased) + products.map { ByteString($0) })
        }
    }

    @inlinable
    package subscript<Value>(dynamicMember field: KeyPath<ProjectContents, Value>) -> Value {
        @inline(__always) get { contents[keyPath: field] }
    }

    package func changing(_ change: (inout ProjectContents) -> Void) -> Project {
        var copy = contents
        change(&copy)
        return Project(copy)
    }

    package subscript(id: EntryID) -> Entry { contents.tables[id.table].entries[id.entry] }

    package var entryIDs: [EntryID] {
        contents.tables.indices.flatMap { table in
            contents.tables[table].entries.indices.map { EntryID(table: table, entry: $0) }
        }
    }

    package func isNameOfApp(_ text: ByteString) -> Bool {
        namesOfApp.value.contains(text.lowercased)
    }

    /// The path without symbolic links.
    package func realPath(of path: String) -> String {
        guard !contents.links.isEmpty,
            let link = sequence(first: path, next: { $0.folder.isEmpty || $0 == "/" ? nil : $0.folder }).first(where: {
                contents.links[$0] != nil
            })
        else { return path }
        return (contents.links[link] ?? link).appendingPath(path.relativePath(from: link) ?? "")
    }

    package func isSelected(_ path: String) -> Bool {
        (contents.selection.isEmpty || contents.selection.contains { path.isInside($0) })
            && !contents.settings.excludes(path)
    }

    package func isSelected(_ table: Table) -> Bool {
        table.files.contains { isSelected($0.path) }
    }

    /// The number of each table. It is made anew for each call.
    package func tableNumbersByPath() -> [String: Int] {
        Dictionary(contents.tables.indices.map { (contents.tables[$0].path, $0) }) { first, _ in first }
    }

    package var selectedTables: [Table] { contents.tables.filter(isSelected) }

    package var codeFileCount: Int { contents.sources.count { $0.kind != .data } }

    /// Every language of a table that is not excluded.
    package var languages: [Language] {
        var (all, last): (Set<Language>, [Language]) = ([], [])
        for table in contents.tables where !contents.settings.excludes(table.path) {
            // Most tables have those of the one before.
            if table.languages != last {
                all.formUnion(table.languages)
            }
            all.formUnion(table.unreadLanguages)
            last = table.languages
        }
        return all.subtracting([.documentation]).ordered()
    }

    /// Where the project lacks a plain language, its regional variants stand for it.
    package var requiredLanguages: [Language] { standIns(for: contents.settings.languages ?? [.english, .spanish]) }

    package func standIns(for wanted: [Language]) -> [Language] {
        let present: [Language] = languages
        return wanted.flatMap { language -> [Language] in
            let variants: [Language] = present.filter { $0.isVariant(of: language) }
            return present.contains(language) || variants.isEmpty ? [language] : variants
        }.uniqued()
    }

    /// That of a new table.
    package func sourceLanguage(at path: String) -> Language {
        let tables = contents.tables
        return path.folder.foldersUpward.lazy.compactMap { folder in tables.first { $0.folder == folder } }.first?
            .sourceLanguage ?? sourceLanguage
    }

    /// The source language that most keys have.
    package var sourceLanguage: Language {
        var weights: [Language: Int] = [:]
        for table in contents.tables {
            weights[table.sourceLanguage, default: 0] += table.entries.count + 1
        }
        return weights.max { ($0.value, $1.key) < ($1.value, $0.key) }?.key ?? contents.developmentLanguage
    }

    package var tableProblems: [Problem] {
        contents.brokenTables.filter { $0.paths.contains(where: isSelected) }.flatMap(\.problems)
    }

    /// Unread code matters wherever it is, since any file may hold evidence.
    package var sourceProblems: [Problem] {
        (contents.unreadFolders
            + contents.sources.filter { $0.problem != nil && !isUnbuilt($0) }.compactMap { $0.problem }).filter {
                !contents.settings.excludes($0.location?.path ?? "")
            }
    }

    /// The selected Swift files that a person wrote, without tests.
    package var ownSwiftFiles: [Int] {
        contents.sources.indices.filter { number in
            let file = contents.sources[number]
            return file.kind == .swift && !file.isTest && !file.isGenerated && isSelected(file.path)
        }
    }

    /// Whether no app or package is given the file of a table, which then cannot fail the gate.
    package func isUnshipped(_ path: String, of bundle: BundleID) -> Bool {
        guard bundle == .app else { return false }
        return contents.builds.leavesOut(path) || contents.builds.leavesOutOfItsPackage(path)
    }

    package func isInUnshippedFile(_ problem: Problem) -> Bool {
        problem.location.map { contents.builds.leavesOut($0.path) } ?? false
    }

    /// Whether it is code that no target builds, which cannot fail the gate. A header needs no target.
    package func isUnbuilt(_ file: SourceFile) -> Bool {
        let isCompiled = file.kind == .swift || ["m", "mm"].contains(file.path.fileExtension)
        return isCompiled && file.bundle == .app && contents.builds.leavesOut(file.path)
    }
}
