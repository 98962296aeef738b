import L10nFormats
import L10nModel
import L10nText

/// Brings one Xcode project in line with the files that an edit makes and deletes.
struct ProjectEditor {
    struct NewFile {
        let path: String
        /// The targets that the file must join.
        let joined: [Int]
        /// The targets that the file would be in by its folder, but must leave.
        let left: [Int]
    }

    private(set) var document: ProjectDocument
    private(set) var summary: [String] = []

    init(_ project: XcodeProject) throws {
        document = try ProjectDocument(project.text, at: project.path)
    }

    /// A translation joins the variant group of its file. A synchronized folder lists only its exceptions.
    mutating func add(_ files: [NewFile]) throws {
        guard !files.isEmpty else { return }
        var navigator = Navigator(document)
        var listed: [NewFile] = []
        var exceptions: [MembershipException] = []
        for file in files where navigator.file(at: file.path) == nil {
            if let folder = navigator.synchronizedFolder(holding: file.path) {
                let flipped = file.joined + file.left
                exceptions += flipped.map { MembershipException(for: file.path, in: folder, target: $0) }
                if !flipped.isEmpty {
                    summary.append("set the targets of \(file.path)")
                }
            } else if !file.joined.isEmpty {
                listed.append(file)
                summary.append("add \(file.path)")
            }
        }
        if !exceptions.isEmpty {
            try document.add(exceptions)
            navigator = Navigator(document)
        }
        try document.change(adding: try Self.additions(of: listed, in: navigator))
    }

    /// Each catalog takes the place and the targets of the files of a legacy table.
    mutating func replace(_ migrations: [(catalog: String, legacy: [String])]) throws {
        guard !migrations.isEmpty else { return }
        var catalogs: [String: String] = [:]
        for (catalog, legacy) in migrations {
            for path in legacy + legacy.map(\.withoutLanguageFolder) {
                catalogs[path] = catalog
            }
        }
        var changed = Set(document.items.flatMap(\.exceptions).compactMap { catalogs[$0.path] })
        try document.redirectExceptions(catalogs)
        let navigator = Navigator(document)
        var additions: [ProjectAddition] = []
        var removed: [Int] = []
        for (catalog, legacy) in migrations {
            let names = legacy.map(\.withoutLanguageFolder).uniqued()
            var holders = names.flatMap(navigator.holders).uniqued().sorted()
            guard let first = holders.first else { continue }
            changed.insert(catalog)
            if let group = navigator.items[first].parent, navigator.file(at: catalog) == nil {
                let targets = Set(holders.flatMap { navigator.items[$0].targets }).sorted()
                let item = NewProjectItem(
                    .file, path: catalog.route(from: navigator.items[group].path), targets: targets)
                additions.append(ProjectAddition(item, to: group, replacing: holders.removeFirst()))
            }
            removed += holders
        }
        try document.change(adding: additions, removing: removed)
        summary += migrations.map(\.catalog).filter(changed.contains).map {
            "\($0) takes the place of its legacy files"
        }
    }

    mutating func add(_ language: Language) throws {
        guard !document.languages.isEmpty, !document.languages.contains(language) else { return }
        try document.add(language)
        summary.append("add the language \(language)")
    }

    mutating func remove(_ language: Language) throws {
        guard document.languages.contains(language) else { return }
        try document.remove(language)
        summary.append("remove the language \(language)")
    }

    /// A variant group goes with its last file.
    mutating func remove(_ paths: [String]) throws {
        guard !paths.isEmpty else { return }
        let navigator = Navigator(document)
        let files = paths.compactMap(navigator.file).uniqued()
        let removed = files.grouped(by: navigator.variantGroup).flatMap { group, own -> [Int] in
            guard let group, navigator.childCount(of: group) == own.count else { return own }
            return [group]
        }
        try document.change(removing: removed)
    }

    private static func additions(of files: [NewFile], in navigator: Navigator) throws -> [ProjectAddition] {
        var additions: [ProjectAddition] = []
        var homeless: [NewFile] = []
        for file in files {
            let holders = navigator.holders(ofAnyLanguageOf: file.path)
            let variantGroup = holders.first { navigator.items[$0].kind == .variantGroup }
            guard file.path.folderLanguage != nil, let group = variantGroup else {
                homeless.append(file)
                continue
            }
            let item = NewProjectItem(.file, path: file.path.route(from: navigator.items[group].path))
            additions.append(ProjectAddition(item, to: group))
        }
        for (folder, own) in homeless.grouped(by: \.path.withoutLanguageFolder.folder) {
            if let group = navigator.group(for: folder) {
                additions += items(for: own, from: navigator.items[group].path).map { ProjectAddition($0, to: group) }
                continue
            }
            let parent = try navigator.group(around: folder)
            let path = folder.route(from: navigator.items[parent].path)
            let group = NewProjectItem(.group, path: path, children: items(for: own, from: folder))
            additions.append(ProjectAddition(group, to: parent))
        }
        return additions
    }

    /// The languages of a file share a new variant group.
    private static func items(for files: [NewFile], from folder: String) -> [NewProjectItem] {
        files.grouped(by: \.path.withoutLanguageFolder).map { name, own in
            guard own[0].path != name else {
                return NewProjectItem(.file, path: name.route(from: folder), targets: own[0].joined)
            }
            let children = own.map { NewProjectItem(.file, path: $0.path.route(from: folder)) }
            return NewProjectItem(.variantGroup, path: name.fileName, targets: own[0].joined, children: children)
        }
    }
}
