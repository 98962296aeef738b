import L10nModel
import L10nText
import L10nUsage

/// A text that the system shows, and the tables in which it would look for a translation.
package struct ShownText: Sendable {
    package let text: SystemText
    package let location: Location
    package let tables: [Int]
    /// The targets that show it, if a project says.
    package let targets: [Builds.TargetID]
    /// Where a new table for it belongs.
    package let folder: String
    /// Whether the targets that share its table each show another text.
    fileprivate(set) var differsByTarget: Bool = false

    /// What keeps the text from being stored as it is, and what to do.
    package func obstacle(in project: Project) -> String? {
        let table = tables.first.map { project.tables[$0] }
        guard let cause = causeOfObstacle(in: table) else { return nil }
        let path = table?.path ?? folder.appendingPath(text.table + ".xcstrings")
        let language = table?.sourceLanguage ?? project.sourceLanguage
        return "\(cause); give the text with `l10n add \(text.key) --table \(path) --text \(language)=TEXT`"
    }

    private func causeOfObstacle(in table: Table?) -> String? {
        if text.kind == .setting {
            return table?.needsText(for: text.key) == true ? "it is a key, and no text" : nil
        }
        guard text.kind == .permission else { return nil }
        // Xcode expands build settings in no table.
        if let setting = BuildSettings.reference(in: text.texts[0]) {
            return "the value of \(setting) is not known, and no table expands it"
        }
        return differsByTarget ? "its text differs among the targets that share the table" : nil
    }

    /// An intent definition's `.strings` files hold no source text, and only Xcode can give one a catalog.
    package func canBeSynced(in project: Project) -> Bool {
        if text.kind == .permission || text.kind == .phrase {
            return true
        }
        return tables.first.map { text.kind == .setting || project.tables[$0].isCatalog } ?? false
    }
}

/// Joins the texts that the system shows with their tables.
package struct SystemGaps: Sendable {
    package private(set) var all: [ShownText] = []
    /// Those that no table has, in an app with more than one language.
    package private(set) var gaps: [ShownText] = []

    private let project: Project

    package init(_ project: Project) {
        self.project = project
        let files = project.sources.filter {
            !$0.systemTexts.isEmpty && !$0.isTest && !project.settings.excludes($0.path)
        }
        all = Self.markingDifferences(among: permissions(in: files)) + files.flatMap(otherTexts)
        guard !all.isEmpty, project.languages.count > 1 else { return }
        let prose = Prose(project)
        let names = ProductNames(project)
        gaps = all.filter { shown in
            let text = shown.text
            guard !shown.tables.contains(where: { Self.holds(project.tables[$0], text) }),
                !project.brokenTables.contains(where: { $0.name == text.table })
            else { return false }
            if text.kind == .permission || text.kind == .phrase {
                return !text.texts[0].isEmpty
            }
            return prose.contains(text.texts[0]) && !names.mayBeName(text.texts[0])
        }
    }

    /// A table's text replaces that of each target which copies it.
    private static func markingDifferences(among prompts: [ShownText]) -> [ShownText] {
        func place(of prompt: ShownText) -> ByteString {
            "\(prompt.tables.first.map(String.init) ?? prompt.folder)\0\(prompt.text.key)"
        }
        let texts = Dictionary(
            prompts.filter { !$0.targets.isEmpty }.map { (place(of: $0), Set($0.text.texts)) }
        ) { $0.union($1) }
        return prompts.map { prompt in
            var marked = prompt
            marked.differsByTarget = texts[place(of: prompt)]?.count ?? 0 > 1
            return marked
        }
    }

    private static func holds(_ table: Table, _ text: SystemText) -> Bool {
        guard text.kind == .phrase, table.isCatalog else { return table.index(of: text.key) != nil }
        return table.entries.contains { entry in text.texts.contains(entry.key) }
    }

    /// A target's are those of its `Info.plist`, with its build settings laid over them.
    private func permissions(in files: [SourceFile]) -> [ShownText] {
        let builds = project.builds
        let tables = project.tables.indices.filter { project.tables[$0].role == .infoPlist }
        func texts(of file: SourceFile) -> [(SystemText, Location)] {
            file.systemTexts.filter { $0.kind == .permission }.map { ($0, file.location($0.position)) }
        }
        guard !builds.projects.isEmpty else {
            return files.filter { $0.path.hasSuffix("Info.plist") }.flatMap { file in
                let near = tables.filter { project.tables[$0].folder.isInside(file.path.folder) }
                return texts(of: file).map {
                    ShownText(
                        text: $0, location: $1, tables: near.isEmpty ? tables : near, targets: [],
                        folder: file.path.folder)
                }
            }
        }
        return builds.targets.filter { builds[$0].kind.isMainBundle }.flatMap { id -> [ShownText] in
            let xcode = builds.projects[id.project]
            let settings = builds[id].settings
            // A target with no translations at all, such as a helper or a sample, is not meant to have any.
            guard
                let home = project.tables.first(where: { $0.languages.count > 1 && builds.targets(of: $0).contains(id) }
                )
            else { return [] }
            let plist = builds.infoPlist(of: id)
            let prefix = "INFOPLIST_KEY_"
            let names =
                settings["GENERATE_INFOPLIST_FILE"] == "YES"
                ? settings.names.filter { $0.hasPrefix(prefix) && $0.hasSuffix("UsageDescription") }.ordered() : []
            let set = names.map { name in
                let location =
                    builds[id].settingLocations[name]
                    ?? Location(xcode.path, xcode.text.position(at: xcode.text.find(ByteString(name)) ?? 0))
                let text = SystemText(
                    .permission, table: Table.infoPlistName, key: ByteString(String(name.dropFirst(prefix.count))),
                    texts: [ByteString(settings[name] ?? "")], at: location.position)
                return (text, location)
            }
            let listed = files.filter { $0.path == plist }.flatMap(texts).filter { own in
                !set.contains { $0.0.key == own.0.key }
            }.map { text, location in
                let built = SystemText(
                    text.kind, table: text.table, key: text.key, texts: text.texts.map(settings.expanding),
                    at: text.position)
                return (built, location)
            }
            let own = tables.filter { builds.targets(of: project.tables[$0]).contains(id) }
            return (listed + set).map {
                ShownText(text: $0, location: $1, tables: own, targets: [id], folder: plist?.folder ?? home.folder)
            }
        }
    }

    private func otherTexts(in file: SourceFile) -> [ShownText] {
        guard file.systemTexts.contains(where: { $0.kind != .permission }), !project.builds.leavesOut(file.path) else {
            return []
        }
        let name = file.systemTexts[0].table
        let home = file.path.withoutLanguageFolder.folder
        let targets = project.builds.targets(of: file.path)
        let tables = project.tables.indices.filter {
            project.tables[$0].name == name && (file.kind == .swift || project.tables[$0].folder == home)
        }
        let main = project.tables.first {
            $0.name == Table.defaultName && $0.bundle == .app
                && (targets.isEmpty || project.builds.targets(of: $0).contains(targets[0]))
        }
        return file.systemTexts.map {
            ShownText(
                text: $0, location: file.location($0.position), tables: tables, targets: targets,
                folder: file.kind == .swift ? main?.folder ?? home : home)
        }
    }
}
