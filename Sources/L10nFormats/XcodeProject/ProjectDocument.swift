import L10nModel
import L10nText

/// One item of a project's navigator.
package struct ProjectItem {
    package enum Kind {
        case file, group, variantGroup, synchronizedFolder
    }

    /// A file that a synchronized folder lists as an exception for one target.
    package struct Exception {
        package let path: String
        package let target: Int
        package let node: ProjectNode
    }

    package let kind: Kind
    /// The path from the root. That of a group is the folder that its children start from.
    package let path: String
    /// An index among the document's items.
    package let parent: Int?
    let node: ProjectNode
    /// Its place in its parent's list.
    let entry: ProjectNode?
    /// The targets that compile or copy it, or that own the folder.
    package var targets: [Int] = []
    var isConditional: Bool = false
    package var exceptions: [Exception] = []
}

/// An item to be added.
package struct NewProjectItem {
    package let kind: ProjectItem.Kind
    /// The path from its parent's folder; for a variant group, its name.
    package let path: String
    package let targets: [Int]
    package let children: [NewProjectItem]

    package init(_ kind: ProjectItem.Kind, path: String, targets: [Int] = [], children: [NewProjectItem] = []) {
        self.kind = kind
        self.path = path
        self.targets = targets
        self.children = children
    }

    var isSource: Bool { path.fileExtension == "swift" }
}

/// A new item with its place: at the end of a group, or where one of the group's items stood.
package struct ProjectAddition {
    let item: NewProjectItem
    let group: Int
    let replaced: Int?

    package init(_ item: NewProjectItem, to group: Int, replacing replaced: Int? = nil) {
        self.item = item
        self.group = group
        self.replaced = replaced
    }
}

/// A file of a synchronized folder that is to join a target which does not own the folder, or to leave one which does.
package struct MembershipException: Hashable {
    let folder: Int
    let target: Int
    /// The path without a language folder, since all languages of a file are listed as one.
    let path: String
    let isLocalized: Bool

    package init(for path: String, in folder: Int, target: Int) {
        self.folder = folder
        self.target = target
        self.path = path.withoutLanguageFolder
        isLocalized = path.folder.fileExtension == "lproj"
    }
}

/// A target as its file has it. Its settings come in layers, the strongest first.
struct ProjectTarget {
    let name: String
    let productType: String
    let node: ProjectNode
    /// The name of the configuration that ships.
    let configuration: String
    let layers: [SettingsLayer]
}

extension XcodeProject.Target.Kind {
    /// From a name such as `com.apple.product-type.app-extension`, its end, or Tuist's `appExtension`.
    init(productType: String) {
        let kinds: KeyValuePairs<ByteString, Self> = [
            "test": .test, "extension": .appExtension, "xpc": .appExtension, "application": .app, "framework": .library,
            "library": .library, "bundle": .library,
        ]
        self = kinds.first { ByteString(productType).lowercased.includes($0.key) }?.value ?? .other
    }
}

/// What the two formats of a project have in common. An edit is a few splices, so that the rest keeps its bytes.
protocol ProjectFormat {
    var items: [ProjectItem] { get }
    var targets: [ProjectTarget] { get }
    var languages: [Language] { get }
    var developmentRegion: String? { get }
    /// The addresses of the remote packages.
    var packages: [ByteString] { get }
    /// The list of those that are not the development language, or of all.
    var languageList: ProjectNode? { get }

    func splices(adding additions: [ProjectAddition], removing removed: [Int]) -> [Splice]
    /// `paths` are spelled as the file has them, by folder and then by target.
    func splices(excepting paths: [Int: [Int: [String]]]) -> [Splice]
    func splices(adding language: Language) -> [Splice]
    func quoted(_ text: String) -> ByteString
}

/// A `project.pbxproj` or a `project.xcproj`, for reading and for edits. Each edit parses its own result, so edits
/// come in batches.
package struct ProjectDocument {
    package let path: String
    package private(set) var text: ByteString
    /// False for the XML and JSON that some tools save a `project.pbxproj` as.
    package let isEditable: Bool
    private var format: any ProjectFormat

    package init(_ text: ByteString, at path: String) throws {
        self.path = path
        self.text = text
        let folder = path.folder.folder
        if path.fileExtension == "xcproj" {
            format = try XCProj(text, root: ProjectParser.root(of: text, isJSON: true), folder: folder)
            isEditable = true
        } else if PlistDocument.recognizes(text.slice(0..<256).bytes) {
            format = try PBXProj(text, root: ProjectNode(PlistDocument(text.bytes).root), folder: folder)
            isEditable = false
        } else {
            let isJSON = ByteString(text.slice(0..<64).filter { !$0.isSpace }).includes("\":")
            format = try PBXProj(text, root: ProjectParser.root(of: text, isJSON: isJSON), folder: folder)
            isEditable = !isJSON
        }
    }

    /// The main group comes first, and each group before its children.
    package var items: [ProjectItem] { format.items }

    package var languages: [Language] { format.languages }

    /// `read` gives the text of an xcconfig.
    package func project(read: (_ path: String) -> ByteString?) throws -> XcodeProject {
        var settings = BuildSettingsReader(projectName: path.folder.fileStem)
        var project = XcodeProject(path: path, text: text, name: path.folder.fileStem, folder: path.folder.folder)
        let items = items
        project.languages = languages
        project.developmentLanguage = format.developmentRegion.flatMap(Language.init(validating:))
        project.packages = format.packages
        project.targets = try format.targets.map { target in
            let own = try settings.settings(
                ofTarget: target.name, configuration: target.configuration, layers: target.layers, read: read)
            return XcodeProject.Target(name: target.name, kind: .init(productType: target.productType), settings: own)
        }
        project.members = items.filter { $0.kind == .file }.compactMap { item in
            var holder = item
            if let parent = item.parent, items[parent].kind == .variantGroup {
                holder = items[parent]
            }
            let targets = holder.targets.isEmpty ? item.targets : holder.targets
            guard !targets.isEmpty else { return nil }
            return XcodeProject.Member(
                path: item.path, targets: targets, offset: item.node.range.lowerBound,
                isConditional: holder.isConditional)
        }
        let folders = items.filter { $0.kind == .synchronizedFolder }
        project.folders = folders.map { folder in
            let exceptions = folder.exceptions.map { ($0.path, $0.target) }
            return XcodeProject.SynchronizedFolder(path: folder.path, owners: folder.targets, exceptions: exceptions)
        }
        project.explicitFolders = folders.flatMap { folder in
            folder.node.list("explicitFolders").map { folder.path.appendingPath($0.text.string) }
        }
        return project
    }

    /// A group that goes or is replaced takes its children along.
    package mutating func change(adding additions: [ProjectAddition] = [], removing removed: [Int] = []) throws {
        guard !additions.isEmpty || !removed.isEmpty else { return }
        try apply(format.splices(adding: additions, removing: removed))
    }

    package mutating func add(_ exceptions: [MembershipException]) throws {
        guard !exceptions.isEmpty else { return }
        let items = items
        let markers = ProjectItem.localizedMarkers
        let marker = markers.first { text.includes(ByteString($0)) } ?? markers[0]
        var paths: [Int: [Int: [String]]] = [:]
        for exception in exceptions.uniqued() {
            let path = exception.path.route(from: items[exception.folder].path)
            let spelling = exception.isLocalized ? marker + path : path
            paths[exception.folder, default: [:]][exception.target, default: []].append(spelling)
        }
        try apply(format.splices(excepting: paths))
    }

    package mutating func add(_ language: Language) throws {
        try apply(format.splices(adding: language))
    }

    package mutating func remove(_ language: Language) throws {
        guard let list = format.languageList,
            let item = list.children.first(where: { Language($0.text.string) == language })
        else { return }
        try apply(text.splices(removing: item, from: list))
    }

    /// Makes the exceptions of synchronized folders name each old path's new one, once for each target.
    package mutating func redirectExceptions(_ newPaths: [String: String]) throws {
        var splices: [Splice] = []
        for folder in items where !folder.exceptions.isEmpty {
            var served: [String: Set<Int>] = [:]
            for exception in folder.exceptions {
                served[exception.path, default: []].insert(exception.target)
            }
            for exception in folder.exceptions {
                guard let new = newPaths[exception.path] else { continue }
                if served[new, default: []].insert(exception.target).inserted {
                    splices.append(Splice(exception.node.range, format.quoted(new.route(from: folder.path))))
                } else {
                    splices.append(text.splice(removing: exception.node))
                }
            }
        }
        try apply(splices)
    }

    private mutating func apply(_ splices: [Splice]) throws {
        if !splices.isEmpty {
            self = try ProjectDocument(text.applying(splices), at: path)
        }
    }
}

extension ProjectItem {
    /// Both formats list a localized file once, as `/Localized/Res/Main.storyboard` or `/Localized: Res/Main.storyboard`.
    static let localizedMarkers: [String] = ["/Localized: ", "/Localized/"]

    mutating func addExceptions(_ nodes: [ProjectNode], target: Int) {
        for node in nodes {
            let spelling = node.text.string
            let marker = Self.localizedMarkers.first(where: spelling.hasPrefix) ?? ""
            let file = path.appendingPath(String(spelling.dropFirst(marker.count))).standardizedPath
            exceptions.append(Exception(path: file, target: target, node: node))
        }
    }
}
