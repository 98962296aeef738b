import L10nModel
import L10nText

/// One item of a project's navigator.
package struct ProjectItem {
    package enum Kind {
        case file, group, variantGroup, synchronizedFolder
    }

    package let kind: Kind
    /// From the root. That of a group is the folder that its children start from.
    package let path: String
    /// An index among the document's items.
    package let parent: Int?
    let node: ProjectNode
    /// Its place in its parent's list.
    let entry: ProjectNode?
    /// The targets that compile or copy it, or that own the folder.
    package var targets: [Int] = []
    var isConditional: Bool = false
    package var exceptions: [(path: String, target: Int, node: ProjectNode)] = []
}

/// An item to be added.
package struct NewProjectItem {
    package let kind: ProjectItem.Kind
    /// From its parent's folder; for a variant group, its name.
    package let path: String
    package let targets: [Int]

    package init(_ kind: ProjectItem.Kind, path: String, targets: [Int] = []) {
        (self.kind, self.path, self.targets) = (kind, path, targets)
    }

    var isSource: Bool { path.fileExtension == "swift" }
}

/// A target as its file has it. Its settings come in layers, the strongest first.
struct ProjectTarget {
    enum Layer {
        case settings(ProjectNode)
        case xcconfig(path: String)
    }

    let name: String
    let productType: String
    let node: ProjectNode
    let layers: [Layer]
}

/// What the two formats of a project have in common. An edit is a few splices, so that the rest keeps its bytes.
protocol ProjectFormat {
    var items: [ProjectItem] { get }
    var targets: [ProjectTarget] { get }
    var languages: [Language] { get }
    /// The list of those that are not the development language, or of all.
    var languageList: ProjectNode? { get }

    /// It goes at the end of the group, or in the place of one of its items.
    func splices(adding item: NewProjectItem, to group: Int, replacing old: Int?) -> [Splice]
    func splices(removing item: Int) -> [Splice]
    func splices(adding language: Language) -> [Splice]
    func quoted(_ text: String) -> ByteString
}

/// A `project.pbxproj` or a `project.xcproj`, for reading and for edits. Each edit parses its own result.
package struct ProjectDocument {
    package let path: String
    package private(set) var text: ByteString
    /// False for the XML and JSON that some tools save a `project.pbxproj` as.
    package let isEditable: Bool
    private var format: any ProjectFormat

    package init(_ text: ByteString, at path: String) throws {
        (self.path, self.text) = (path, text)
        let folder: String = path.folder.folder
        if path.fileExtension == "xcproj" {
            (format, isEditable) = (
                try XCProj(text, root: ProjectParser.root(of: text, isJSON: true), folder: folder), true
            )
        } else if PlistDocument.recognizes(text.slice(0..<256).bytes) {
            (format, isEditable) = (
                try PBXProj(text, root: ProjectNode(PlistDocument(text.bytes).root), folder: folder), false
            )
        } else {
            let isJSON: Bool = ByteString(text.slice(0..<64).filter { !$0.isSpace }).includes("\":")
            (format, isEditable) = (
                try PBXProj(text, root: ProjectParser.root(of: text, isJSON: isJSON), folder: folder), !isJSON
            )
        }
    }

    /// The main group comes first, and each group before its children.
    package var items: [ProjectItem] { format.items }

    package var languages: [Language] { format.languages }

    /// `read` gives the text of an xcconfig.
    package func project(read: (_ path: String) -> ByteString?) -> XcodeProject {
        var project = XcodeProject(path: path, text: text)
        let items: [ProjectItem] = items
        project.languages = languages
        project.targets = format.targets.map { target in
            let type: String = target.productType
            let isMain: Bool = ["application", "extension", "xpc-service"].contains {
                ByteString(type).includes(ByteString($0))
            }
            return XcodeProject.Target(
                name: target.name,
                kind: type.hasSuffix("test") || type.hasSuffix("testing") ? .test : isMain ? .mainBundle : .other,
                settings: BuildSettings.resolved(for: target, read: read))
        }
        project.members = items.filter { $0.kind == .file }.compactMap { item in
            let holder: ProjectItem = item.parent.flatMap { items[$0].kind == .variantGroup ? items[$0] : nil } ?? item
            let targets: [Int] = holder.targets.isEmpty ? item.targets : holder.targets
            return targets.isEmpty
                ? nil
                : XcodeProject.Member(
                    path: item.path, targets: targets, offset: item.node.range.lowerBound,
                    isConditional: holder.isConditional)
        }
        project.folders = items.filter { $0.kind == .synchronizedFolder }.map {
            XcodeProject.SynchronizedFolder(
                path: $0.path, owners: $0.targets, exceptions: $0.exceptions.map { ($0.path, $0.target) })
        }
        return project
    }

    package mutating func add(_ item: NewProjectItem, to group: Int, replacing old: Int? = nil) throws {
        try apply(format.splices(adding: item, to: group, replacing: old))
    }

    package mutating func remove(_ item: Int) throws { try apply(format.splices(removing: item)) }

    package mutating func add(_ language: Language) throws { try apply(format.splices(adding: language)) }

    package mutating func remove(_ language: Language) throws {
        guard let list = format.languageList,
            let item = list.children.first(where: { Language($0.text.string) == language })
        else { return }
        try apply(text.splices(removing: item, from: list))
    }

    /// Makes the exceptions of synchronized folders for any of the `old` paths name `new`, once for each target.
    package mutating func redirectExceptions(from old: Set<String>, to new: String) throws {
        try apply(
            items.flatMap { folder -> [Splice] in
                var served: Set<Int> = Set(folder.exceptions.filter { $0.path == new }.map(\.target))
                return folder.exceptions.filter { old.contains($0.path) }.map {
                    served.insert($0.target).inserted
                        ? Splice($0.node.range, format.quoted(new.route(from: folder.path)))
                        : text.splice(removing: $0.node)
                }
            })
    }

    private mutating func apply(_ splices: [Splice]) throws {
        if !splices.isEmpty { self = try ProjectDocument(text.applying(splices), at: path) }
    }
}

extension ProjectItem {
    /// Both formats list a localized file once, as `/Localized/Res/Main.storyboard` or `/Localized: Res/Main.storyboard`.
    static func exceptionPath(_ spelling: String, in folder: String) -> String {
        let marker: String = ["/Localized: ", "/Localized/"].first(where: spelling.hasPrefix) ?? ""
        return folder.appendingPath(String(spelling.dropFirst(marker.count))).standardizedPath
    }
}
