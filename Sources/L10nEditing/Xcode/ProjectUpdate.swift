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
        let gone: [String] = changes.filter { $0.new == nil }.map(\.path)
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
        for path in changes.filter({ $0.old == nil }).map(\.path)
        where !shadowed.contains(path)
            && (path.fileExtension == "swift" || TableFile.Format(rawValue: path.fileExtension) != nil)
            && !project.isInPackage(path)
        {
            let targets: [Builds.TargetID] = intent.targets[path.withoutLanguageFolder] ?? targets(forNew: path)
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
        for (number, xcode) in project.builds.projects.enumerated() {
            let own: [(path: String, targets: [Builds.TargetID])] = additions.filter {
                $0.targets.contains { $0.project == number }
            }
            let regions: [Language] = languages.filter { $0.projects.contains(number) }.map(\.language)
            guard !own.isEmpty || !migrations.isEmpty || !regions.isEmpty || !goneLanguages.isEmpty else { continue }
            var editor: ProjectEditor = try inFile(xcode.path) { try ProjectEditor(xcode) }
            guard editor.document.isEditable, !project.settings.excludes(xcode.path) else {
                draft.notices.append(
                    Problem(
                        "this project is excluded, or not in Xcode's own format; bring it up to date in Xcode",
                        at: Location(xcode.path)))
                continue
            }
            do {
                for (catalog, legacy) in migrations { try editor.replace(legacy, with: catalog) }
                for (path, targets) in own {
                    try editor.add(path, to: targets.filter { $0.project == number }.map(\.target))
                }
                for path in deletions { try editor.remove(path) }
                for language in goneLanguages { try editor.remove(language) }
                for language in regions where language != .base { try editor.add(language) }
            } catch {
                throw L10nError.damage(Problem(error, in: xcode.path))
            }
            guard editor.document.text != xcode.text else { continue }
            draft.changes.append(FileChange(path: xcode.path, old: xcode.text.bytes, new: editor.document.text.bytes))
            draft.summary += editor.summary.map { "\(xcode.path): \($0)" }
        }
        return draft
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

    /// Those of the table's other files; or else of the nearest file of its kind, which a like name brings nearer.
    private func targets(forNew path: String) -> [Builds.TargetID] {
        let builds: Builds = project.builds
        if path.folder.fileExtension == "lproj" {
            return project.tables.first { $0.name == path.fileStem && $0.folder == path.folder.folder }.map(
                builds.targets(of:)) ?? []
        }
        let tables: [String] =
            path.fileExtension == "swift" ? [] : project.tables.filter { $0.role == .code }.map(\.path)
        let code: [String] = project.sources.filter { $0.kind == .swift && !$0.isTest }.map { $0.path }
        func closeness(_ other: String) -> (Int, Int, Int) {
            (
                zip(other.folder.pathNames, path.folder.pathNames).prefix { $0 == $1 }.count,
                other.fileExtension == path.fileExtension ? 1 : 0,
                zip(other.fileName.utf8, path.fileName.utf8).prefix { $0 == $1 }.count
            )
        }
        // A declaration is needed wherever the other declarations are.
        let declaring: [String] =
            path.fileName.hasPrefix(Settings.conventionType)
            ? code.filter { $0.fileName.hasPrefix(Settings.conventionType) } : []
        let nearest: String? = [declaring, tables + code].lazy.compactMap {
            $0.filter { !builds.targets(of: $0).isEmpty }.max { closeness($0) < closeness($1) }
        }.first
        return nearest.map { builds.targets(of: $0) } ?? []
    }
}

extension Project {
    /// A package builds all that is in its target's folder.
    func isInPackage(_ path: String) -> Bool { package(holding: path) != nil }

    /// The folder of the package target that builds a file there.
    func package(holding path: String) -> String? {
        (sources.lazy.map { $0.bundle } + tables.map(\.bundle)).lazy.compactMap {
            if case .target(let folder) = $0, path.isInside(folder) { folder } else { nil }
        }.first
    }
}
