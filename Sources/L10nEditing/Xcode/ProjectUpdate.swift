import L10nFormats
import L10nModel
import L10nText

/// What an edit's new and deleted files, and its new languages, mean for the Xcode projects.
struct ProjectUpdate {
    private let project: Project
    private var additions: [(path: String, targets: [Builds.TargetID])] = []
    /// The deleted files, by the catalog that has their texts.
    private let migrations: [(catalog: String, legacy: [String])]
    private let deletions: [String]
    private let goneLanguages: [Language]
    private var languages: [(language: Language, projects: Set<Int>)] = []

    /// What an edit knows beyond its files.
    struct Intent {
        /// For new files, by their path without a language folder, that should not just join the targets of their neighbours.
        var targets: [String: [Builds.TargetID]] = [:]
        var newLanguages: [Language] = []
        var goneLanguages: [Language] = []
    }

    /// `catalogs` are the changed ones as they will be.
    init(_ project: Project, changes: [FileChange], catalogs: [Table], intent: Intent) {
        func catalogPath(for legacy: String) -> String {
            legacy.withoutLanguageFolder.folder.appendingPath(legacy.fileStem + ".xcstrings")
        }
        self.project = project
        // The files of a language go with a link to their folder.
        let gone: [String] = changes.filter { $0.new == nil }.map(\.path).flatMap { path in
            path.fileExtension == "lproj" ? project.paths.filter { $0.isInside(path) } : [path]
        }
        (goneLanguages, deletions) = (intent.goneLanguages, intent.goneLanguages.isEmpty ? [] : gone)
        // A project without tables, such as a sample's, has no use for a language.
        let localized = Set(project.tables.flatMap(project.builds.targets(of:)).map(\.project))
        languages = intent.newLanguages.map {
            ($0, localized.isEmpty ? Set(project.builds.projects.indices) : localized)
        }
        migrations = Dictionary(grouping: deletions.isEmpty ? gone : [], by: catalogPath).sorted {
            $0.key.precedes($1.key)
        }.map { ($0, $1) }
        // A catalog joins the project only when its legacy files leave it, since Xcode cannot build both.
        let shadowed = Set(project.tables.filter { !$0.isCatalog }.map { catalogPath(for: $0.path) })
        let neighbours = NewFileTargets(project)
        for path in changes.filter({ $0.old == nil }).map(\.path)
        where !shadowed.contains(path)
            && (path.fileExtension == "swift" || TableFile.Format(rawValue: path.fileExtension) != nil)
            && !project.isInPackage(path)
        {
            let targets: [Builds.TargetID] = intent.targets[path.withoutLanguageFolder] ?? neighbours.targets(of: path)
            additions.append((path, targets))
            if path.folder.fileExtension == "lproj" {
                languages.append((Language(path.folder.fileStem), Set(targets.map(\.project))))
            }
        }
        let numbers: [String: Int] = project.tableNumbersByPath()
        for catalog in catalogs {
            guard let old = numbers[catalog.path].map({ project.tables[$0] }) else { continue }
            languages += catalog.languages.filter { !old.languages.contains($0) }.map {
                ($0, Set(project.builds.targets(of: old).map(\.project)))
            }
        }
    }

    func draft() throws -> Draft {
        var draft = Draft()
        let touched: [String] = additions.map(\.path) + migrations.map(\.catalog) + deletions
        for generator in project.builds.generators where touched.contains(where: { $0.isInside(generator.folder) }) {
            let tool: String = generator.fileExtension == "swift" ? "tuist" : "xcodegen"
            draft.notices.append(
                Problem(
                    "files come or go; see that this config takes them in, and run `\(tool) generate`",
                    at: Location(generator)))
        }
        for generator in project.builds.generators
        where touched.isEmpty && !(languages.isEmpty && goneLanguages.isEmpty) {
            draft.notices.append(
                Problem(
                    "if this config lists the languages, change them there too, and generate the project again",
                    at: Location(generator)))
        }
        draft.notices +=
            touched.isEmpty
            ? []
            : project.builds.problems.map {
                Problem(
                    "this project cannot be read (\($0.message)), so change \(touched.joined(separator: ", ")) in Xcode",
                    at: $0.location)
            }
        draft.notices += migrations.compactMap(newlyShipped)
        let implied: Builds = project.builds.asking(about: additions.map(\.path))
        for (number, xcode) in project.builds.projects.enumerated() {
            let own: [ProjectEditor.NewFile] = newFiles(inProject: number, implied: implied)
            let regions: [Language] = languages.filter { $0.projects.contains(number) }.map(\.language)
            guard !own.isEmpty || !migrations.isEmpty || !regions.isEmpty || !goneLanguages.isEmpty else { continue }
            var editor: ProjectEditor = try inFile(xcode.path) { try ProjectEditor(xcode) }
            guard editor.document.isEditable, !project.settings.excludes(xcode.path) else {
                draft.notices.append(
                    Problem(
                        "this project is excluded, or not in Xcode's own format; bring it up to date in Xcode",
                        at: Location(xcode.path)))
                draft.purpose.leavesProjectToUser = true
                continue
            }
            do {
                try editor.replace(migrations)
                try editor.add(own)
                try editor.remove(deletions)
                for language in goneLanguages { try editor.remove(language) }
                for language in regions.uniqued() where language != .base { try editor.add(language) }
            } catch {
                throw L10nError.damage(Problem(error, in: xcode.path))
            }
            guard editor.document.text != xcode.text else { continue }
            draft.changes.append(FileChange(path: xcode.path, old: xcode.text.bytes, new: editor.document.text.bytes))
            draft.summary += editor.summary.map { "\(xcode.path): \($0)" }
        }
        return draft
    }

    /// `implied` has the targets that a file is in by its folder alone, one that is synchronized or copied whole.
    private func newFiles(inProject number: Int, implied: Builds) -> [ProjectEditor.NewFile] {
        additions.compactMap { path, targets in
            let wanted: [Int] = targets.filter { $0.project == number }.map(\.target)
            let given: [Int] = implied.targets(of: path).filter { $0.project == number }.map(\.target)
            guard !wanted.isEmpty else { return nil }
            // One more table harms a target only if it has one of that name, but code may not compile there.
            let left: [Int] = given.filter { target in
                !wanted.contains(target)
                    && (path.fileExtension == "swift"
                        || hasTable(named: path.fileStem, Builds.TargetID(project: number, target: target)))
            }
            let joined: [Int] = wanted.filter { !given.contains($0) }
            return joined.isEmpty && left.isEmpty ? nil : ProjectEditor.NewFile(path: path, joined: joined, left: left)
        }
    }

    private func hasTable(named name: String, _ target: Builds.TargetID) -> Bool {
        project.tables.contains { $0.name == name && project.builds.targets(of: $0).contains(target) }
    }

    /// A catalog ships all its languages, also those whose legacy files were in no target.
    private func newlyShipped(by catalog: String, replacing legacy: [String]) -> Problem? {
        let shipped = Set(legacy.filter { !project.builds.targets(of: $0).isEmpty }.map(\.folder))
        let codes: [String] = legacy.map(\.folder).uniqued().filter { !shipped.contains($0) }.map(\.fileStem)
        guard !shipped.isEmpty, !codes.isEmpty else { return nil }
        let list: String = codes.joined(separator: ",")
        return Problem(
            "the catalog ships \(list), which no target had; `l10n language remove \(list) --force` drops them",
            at: Location(catalog))
    }
}

extension Project {
    /// A package builds all that is in its target's folder.
    func isInPackage(_ path: String) -> Bool { package(holding: path) != nil }

    /// The folder of the package target that builds a file there.
    func package(holding path: String) -> String? { path.foldersUpward.first(where: packageFolders.contains) }
}
