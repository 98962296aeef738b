import L10nFormats
import L10nModel
import L10nText

/// Brings one Xcode project in line with the files that an edit makes and deletes.
struct ProjectEditor {
    private(set) var document: ProjectDocument
    private(set) var summary: [String] = []

    init(_ project: XcodeProject) throws { document = try ProjectDocument(project.text, at: project.path) }

    /// A translation joins the variant group of its file. Nothing is listed in a synchronized folder.
    mutating func add(_ path: String, to targets: [Int]) throws {
        guard index(ofFile: path) == nil,
            !document.items.contains(where: { $0.kind == .synchronizedFolder && path.isInside($0.path) })
        else { return }
        summary.append("add \(path)")
        guard path.folder.fileExtension == "lproj" else {
            let group: Int = try group(for: path.folder)
            return try document.add(
                NewProjectItem(.file, path: path.route(from: document.items[group].path), targets: targets), to: group)
        }
        if let holder = variantGroup(of: path) {
            return try document.add(
                NewProjectItem(.file, path: path.route(from: document.items[holder].path)), to: holder)
        }
        let parent: Int = try group(for: path.folder.folder)
        try document.add(NewProjectItem(.variantGroup, path: path.fileName, targets: targets), to: parent)
        let holder: Int = document.items.lastIndex { $0.parent == parent } ?? parent
        try document.add(NewProjectItem(.file, path: path.route(from: document.items[holder].path)), to: holder)
    }

    /// The catalog takes the place and the targets of the files of a legacy table.
    mutating func replace(_ legacy: [String], with catalog: String) throws {
        let before: ByteString = document.text
        let names = Set(legacy.map { $0.withoutLanguageFolder.lowercased() })
        try document.redirectExceptions(from: Set(legacy + legacy.map(\.withoutLanguageFolder)), to: catalog)
        func holders() -> [Int] {
            let items: [ProjectItem] = document.items
            return items.indices.filter {
                items[$0].kind == .file && names.contains(items[$0].path.withoutLanguageFolder.lowercased())
            }.map { file in
                items[file].parent.flatMap { items[$0].kind == .variantGroup ? $0 : nil } ?? file
            }.uniqued()
        }
        if let first = holders().first, let group = document.items[first].parent, index(ofFile: catalog) == nil {
            let targets: [Int] = Set(holders().flatMap { document.items[$0].targets }).sorted()
            try document.add(
                NewProjectItem(.file, path: catalog.route(from: document.items[group].path), targets: targets),
                to: group, replacing: first)
        }
        for _ in holders() { if let next = holders().first { try document.remove(next) } }
        if document.text != before { summary.append("\(catalog) takes the place of its legacy files") }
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
    mutating func remove(_ path: String) throws {
        guard let file = index(ofFile: path), case let items = document.items else { return }
        let holder: Int? = items[file].parent.flatMap { group in
            items[group].kind == .variantGroup && items.count(where: { $0.parent == group }) == 1 ? group : nil
        }
        try document.remove(holder ?? file)
    }

    private func index(ofFile path: String) -> Int? {
        let lowered: String = path.lowercased()
        return document.items.firstIndex { $0.kind == .file && $0.path.lowercased() == lowered }
    }

    private func variantGroup(of path: String) -> Int? {
        let items: [ProjectItem] = document.items
        return items.lazy.filter { $0.path.withoutLanguageFolder == path.withoutLanguageFolder }.compactMap(\.parent)
            .first { items[$0].kind == .variantGroup }
    }

    /// The group that holds the folder's other files; or else a new one, below the nearest.
    private mutating func group(for folder: String) throws -> Int {
        let items: [ProjectItem] = document.items
        let groups: [Int] = items.indices.filter { items[$0].kind == .group }
        let neighbour: Int? = items.first {
            $0.kind == .file && $0.path.folder == folder && $0.parent.map { items[$0].kind } == .group
        }?.parent
        if let known = groups.first(where: { items[$0].path == folder }) ?? neighbour { return known }
        guard
            let nearest = groups.filter({ folder.isInside(items[$0].path) }).max(by: {
                items[$0].path.count < items[$1].path.count
            }) ?? groups.first
        else {
            throw SyntaxError("it has no main group")
        }
        try document.add(NewProjectItem(.group, path: folder.route(from: items[nearest].path)), to: nearest)
        return document.items.lastIndex { $0.parent == nearest } ?? nearest
    }
}
