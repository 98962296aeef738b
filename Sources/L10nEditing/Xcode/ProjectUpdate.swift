import L10nFormats
import L10nModel
import L10nText

/// What an edit's new and deleted files, and its new languages, mean for the Xcode projects.
struct ProjectUpdate {
    private let project: Project
    private var additions: [(path: String, targets: [Builds.TargetID])] = []
    /// The deleted files, by the catalog that has their texts.
    private var migrations: [(catalog: String, legacy: [String])] = []
    /// The files that go with their language.
    private var deletions: [String] = []
    private let goneLanguages: [Language]
    private var languages: [(language: Language, projects: Set<Int>)] = []

    /// What an edit knows beyond its files.
    struct Intent {
        /// The targets of new files that should not just join those of their neighbours, by their path without a
        /// language folder.
        var targets: [String: [Builds.TargetID]] = [:]
        var newLanguages: [Language] = []
        var goneLanguages: [Language] = []
    }

    /// `catalogs` are the changed ones as they will be.
    init(_ project: Project, changes: [FileChange], catalogs: [Table], intent: Intent) {
        self.project = project
        goneLanguages = intent.goneLanguages
        noteDeletedFiles(changes.filter { $0.new == nil }.map(\.path))
        noteRequiredLanguages(intent.newLanguages)
        noteNewFiles(changes.filter { $0.old == nil }.map(\.path), intent: intent)
        noteNewLanguages(of: catalogs)
    }

    private static func catalogPath(for legacy: String) -> String {
        legacy.withoutLanguageFolder.folder.appendingPath(legacy.fileStem + ".xcstrings")
    }

    private mutating func noteDeletedFiles(_ paths: [String]) {
        // The files of a language go with a link to their folder.
        let files = paths.flatMap { path -> [String] in
            guard path.fileExtension == "lproj" else { return [path] }
            return project.paths.filter { $0.isInside(path) }
        }
        if goneLanguages.isEmpty {
            let filesByCatalog = Dictionary(grouping: files, by: Self.catalogPath)
            migrations = filesByCatalog.sorted { $0.key.precedes($1.key) }.map { ($0.key, $0.value) }
        } else {
            deletions = files
        }
    }

    private mutating func noteRequiredLanguages(_ required: [Language]) {
        // A project without tables, such as a sample's, has no use for a language.
        var localized = Set(project.tables.flatMap(project.builds.targets(of:)).map(\.project))
        if localized.isEmpty {
            localized = Set(project.builds.projects.indices)
        }
        languages += required.map { ($0, localized) }
    }

    private mutating func noteNewFiles(_ paths: [String], intent: Intent) {
        // A catalog joins the project only when its legacy files leave it, since Xcode cannot build both.
        let shadowed = Set(project.tables.filter { !$0.isCatalog }.map { Self.catalogPath(for: $0.path) })
        let neighbours = NewFileTargets(project)
        for path in paths where path.fileExtension == "swift" || path.isTablePath {
            if shadowed.contains(path) || project.isInPackage(path) {
                continue
            }
            let targets = intent.targets[path.withoutLanguageFolder] ?? neighbours.targets(of: path)
            additions.append((path, targets))
            if let language = path.folderLanguage {
                languages.append((language, Set(targets.map(\.project))))
            }
        }
    }

    private mutating func noteNewLanguages(of catalogs: [Table]) {
        let numbers = project.tableNumbersByPath()
        for catalog in catalogs {
            guard let number = numbers[catalog.path] else { continue }
            let old = project.tables[number]
            for language in catalog.languages where !old.languages.contains(language) {
                languages.append((language, Set(project.builds.targets(of: old).map(\.project))))
            }
        }
    }

    func draft() throws -> Draft {
        var draft = Draft()
        draft.notices = noticesOfOtherProjects() + migrations.compactMap(newlyShipped)
        // A manifest's globs may miss a new file, and the notices say so.
        draft.purpose.leavesProjectToUser = additions.flatMap(\.targets).contains {
            project.builds.projects[$0.project].isGenerated
        }
        let implied = project.builds.asking(about: additions.map(\.path))
        for (number, xcode) in project.builds.projects.enumerated() where !xcode.isGenerated {
            let files = newFiles(inProject: number, implied: implied)
            let regions = languages.filter { $0.projects.contains(number) }.map(\.language)
            if files.isEmpty, migrations.isEmpty, regions.isEmpty, goneLanguages.isEmpty {
                continue
            }
            var editor = try inFile(xcode.path) { try ProjectEditor(xcode) }
            guard editor.document.isEditable, !project.settings.excludes(xcode.path) else {
                let message = "this project is excluded, or not in Xcode's own format; bring it up to date in Xcode"
                draft.notices.append(Problem(message, at: Location(xcode.path)))
                draft.purpose.leavesProjectToUser = true
                continue
            }
            do {
                try editor.replace(migrations)
                try editor.add(files)
                try editor.remove(deletions)
                for language in goneLanguages {
                    try editor.remove(language)
                }
                for language in regions.uniqued() where language != .base {
                    try editor.add(language)
                }
            } catch {
                throw L10nError.damage(Problem(error, in: xcode.path))
            }
            guard editor.document.text != xcode.text else { continue }
            draft.changes.append(FileChange(path: xcode.path, old: xcode.text.bytes, new: editor.document.text.bytes))
            draft.summary += editor.summary.map { "\(xcode.path): \($0)" }
        }
        return draft
    }

    /// What the user must do for the projects that are generated, or that cannot be read.
    private func noticesOfOtherProjects() -> [Problem] {
        let touched = additions.map(\.path) + migrations.map(\.catalog) + deletions
        guard !touched.isEmpty else {
            if languages.isEmpty, goneLanguages.isEmpty {
                return []
            }
            let message = "if this config lists the languages, change them there too, and generate the project again"
            return project.builds.generators.map { Problem(message, at: Location($0)) }
        }
        var notices: [Problem] = []
        for generator in project.builds.generators {
            let home = project.builds.projects.first { $0.path == generator }?.folder ?? generator.folder
            guard touched.contains(where: { $0.isInside(home) }) else { continue }
            let tool = generator.fileExtension == "swift" ? "tuist" : "xcodegen"
            let message = "files come or go; see that this config takes them in, and run `\(tool) generate`"
            notices.append(Problem(message, at: Location(generator)))
        }
        for problem in project.builds.problems where problem.location?.path.hasSuffix("proj") == true {
            let paths = touched.joined(separator: ", ")
            let message = "this project cannot be read (\(problem.message)), so change \(paths) in Xcode"
            notices.append(Problem(message, at: problem.location))
        }
        return notices
    }

    /// `implied` has the targets that a file is in by its folder alone, one that is synchronized or copied whole.
    private func newFiles(inProject number: Int, implied: Builds) -> [ProjectEditor.NewFile] {
        additions.compactMap { path, targets in
            let wanted = targets.filter { $0.project == number }.map(\.target)
            let given = implied.targets(of: path).filter { $0.project == number }.map(\.target)
            guard !wanted.isEmpty else { return nil }
            // One more table harms a target only if it has one of that name, but code may not compile there.
            let left = given.filter { target in
                guard !wanted.contains(target) else { return false }
                let id = Builds.TargetID(project: number, target: target)
                return path.fileExtension == "swift" || hasTable(named: path.fileStem, id)
            }
            let joined = wanted.filter { !given.contains($0) }
            if joined.isEmpty, left.isEmpty {
                return nil
            }
            return ProjectEditor.NewFile(path: path, joined: joined, left: left)
        }
    }

    private func hasTable(named name: String, _ target: Builds.TargetID) -> Bool {
        project.tables.contains { $0.name == name && project.builds.membership(of: $0).includes(target) }
    }

    /// A catalog ships all its languages, also those whose legacy files were in no target.
    private func newlyShipped(by catalog: String, replacing legacy: [String]) -> Problem? {
        let shipped = Set(legacy.filter { !project.builds.targets(of: $0).isEmpty }.map(\.folder))
        let codes = legacy.map(\.folder).uniqued().filter { !shipped.contains($0) }.map(\.fileStem)
        guard !shipped.isEmpty, !codes.isEmpty else { return nil }
        let list = codes.joined(separator: ",")
        return Problem(
            "the catalog ships \(list), which no target had; `l10n language remove \(list) --force` drops them",
            at: Location(catalog))
    }
}

extension Project {
    /// A package builds all that is in its target's folder.
    func isInPackage(_ path: String) -> Bool {
        package(holding: path) != nil
    }

    /// The folder of the package target that builds a file there.
    func package(holding path: String) -> String? {
        path.foldersUpward.first(where: contents.packageFolders.contains)
    }
}
