import L10nModel
import L10nText

/// A `project.xcproj`, in which each file names its own targets.
struct XCProj: ProjectFormat {
    private(set) var items: [ProjectItem] = []
    private(set) var targets: [ProjectTarget] = []
    private let text: ByteString
    private let root: ProjectNode

    private static let kinds: [String: ProjectItem.Kind] = [
        "file": .file, "group": .group, "variant-group": .variantGroup, "folder": .synchronizedFolder,
    ]

    init(_ text: ByteString, root: ProjectNode, folder: String) throws {
        guard root["files"]?.kind == .list else { throw SyntaxError("it has no list of files") }
        self.text = text
        self.root = root
        let configuration = root.string("default-configuration") ?? "Release"
        func layers(of owner: ProjectNode) -> [SettingsLayer] {
            var layers: [SettingsLayer] = []
            if let settings = owner["build-settings"] {
                layers.append(.settings(settings))
            }
            let all = owner.list("configurations")
            let shipping = all.first { $0.string("name") == configuration } ?? all.last
            if let file = shipping?.string("file") {
                layers.append(.xcconfig(path: folder.appendingPath(file).standardizedPath))
            }
            return layers
        }
        targets = root.list("targets").map { node in
            ProjectTarget(
                name: node.string("name") ?? "",
                productType: node.string("product-type") ?? "",
                node: node,
                configuration: configuration,
                layers: layers(of: node) + layers(of: root))
        }
        items = [ProjectItem(kind: .group, path: folder, parent: nil, node: root, entry: nil)]
        var pending: [(node: ProjectNode, parent: Int)] = root.list("files").reversed().map { ($0, 0) }
        while let (node, parent) = pending.popLast() {
            let own = node.string("path") ?? ""
            let isFromProject = own.hasPrefix("<PROJECT>")
            guard let kind = Self.kinds[node.string("kind") ?? "file"], isFromProject || !own.hasPrefix("<") else {
                continue
            }
            let path =
                if isFromProject {
                    folder.appendingPath(String(own.dropFirst("<PROJECT>/".count)))
                } else {
                    items[parent].path.appendingPath(own)
                }
            var item = ProjectItem(kind: kind, path: path.standardizedPath, parent: parent, node: node, entry: node)
            readMemberships(of: &item)
            pending += node.list("children").reversed().map { ($0, items.count) }
            items.append(item)
        }
    }

    private func readMemberships(of item: inout ProjectItem) {
        let memberships = item.node.list("target-membership")
        let names = memberships.map { $0.string("build-phase") ?? $0.text.string }
        item.targets = names.compactMap(target(named:)).uniqued()
        item.isConditional = memberships.contains { membership in
            membership.children.contains { $0.name.hasPrefix("platform") }
        }
        for set in item.node.list("membership-exceptions") {
            guard let name = set.string("target"), let target = target(named: name) else { continue }
            item.addExceptions(set.list(Self.exceptionListName(of: item, target: target)), target: target)
        }
    }

    private static func exceptionListName(of folder: ProjectItem, target: Int) -> StaticString {
        folder.targets.contains(target) ? "exclusions" : "inclusions"
    }

    var languages: [Language] {
        guard let localizations = root["localizations"] else { return [] }
        var nodes = localizations.list("supported")
        if let development = localizations["development"] {
            nodes.insert(development, at: 0)
        }
        return nodes.map { Language($0.text.string) }
    }

    var developmentRegion: String? { root["localizations"]?.string("development") }

    var packages: [ByteString] { root.list("packages").compactMap { ($0["repository"] ?? $0["url"])?.text } }

    var languageList: ProjectNode? { root["localizations"]?["supported"] }

    func splices(adding additions: [ProjectAddition], removing removed: [Int]) -> [Splice] {
        var splices = removed.map { text.splice(removing: items[$0].node) }
        for (group, own) in additions.grouped(by: \.group) {
            let parent = items[group].node
            let listName: StaticString = group == 0 ? "files" : "children"
            let list = parent[listName] ?? parent
            let margin = text.lineEnding + text.indentation(at: list.range.lowerBound) + "  "
            var appended: [ByteString] = []
            for addition in own {
                let spelled = spelled(addition.item, margin: margin)
                if let old = addition.replaced {
                    splices.append(Splice(items[old].node.range, spelled))
                } else {
                    appended.append(spelled)
                }
            }
            splices += appending(appended, to: listName, of: parent)
        }
        let memberships = additions.flatMap { Self.memberships(of: $0.item) }
        for (number, own) in memberships.grouped(by: \.target) {
            let target = targets[number].node
            let known = target.list("build-phases").map { $0.string("kind") ?? $0.text.string }
            let lacking = own.map(\.phase).uniqued().filter { !known.contains($0) }
            splices += appending(lacking.map(quoted), to: "build-phases", of: target)
        }
        return splices
    }

    func splices(excepting paths: [Int: [Int: [String]]]) -> [Splice] {
        var splices: [Splice] = []
        for (folder, pathsByTarget) in paths.ordered(by: { $0.key < $1.key }) {
            let node = items[folder].node
            var newSets: [ByteString] = []
            for (number, own) in pathsByTarget.ordered(by: { $0.key < $1.key }) {
                let name = targets[number].name
                let listName = Self.exceptionListName(of: items[folder], target: number)
                if let known = node.list("membership-exceptions").first(where: { $0.string("target") == name }) {
                    splices += appending(own.map(quoted), to: listName, of: known)
                } else {
                    let list = own.map(quoted).joined(by: ", ")
                    newSets.append("{ \"target\": \(quoted(name)), \"\(listName)\": [ \(list) ] }")
                }
            }
            splices += appending(newSets, to: "membership-exceptions", of: node)
        }
        return splices
    }

    /// The splices that add a language at its place in the sorted list.
    func splices(adding language: Language) -> [Splice] {
        guard let holder = root["localizations"], holder.kind == .dictionary else { return [] }
        let code = quoted(language.code)
        let next = holder.list("supported").first { $0.text > ByteString(language.code) }
        guard let start = next?.range.lowerBound else { return appending([code], to: "supported", of: holder) }
        let gap = text.startsLine(at: start) ? text.lineEnding + text.indentation(at: start) : " "
        return [Splice(at: start, code + "," + gap)]
    }

    func quoted(_ text: String) -> ByteString {
        JSONStyle.plain.text(of: JSONValue(text))
    }

    private static func phase(of item: NewProjectItem) -> String {
        item.isSource ? "compile-sources" : "resources"
    }

    private static func memberships(of item: NewProjectItem) -> [(target: Int, phase: String)] {
        item.targets.map { ($0, phase(of: item)) } + item.children.flatMap(memberships)
    }

    /// `margin` is the line break and indentation before the item.
    private func spelled(_ item: NewProjectItem, margin: ByteString) -> ByteString {
        var fields: [ByteString] = []
        if item.kind != .file {
            let kind = item.kind == .group ? "group" : "variant-group"
            fields.append("\"kind\": " + quoted(kind))
        }
        let label: ByteString = item.kind == .variantGroup ? "\"name\": " : "\"path\": "
        fields.append(label + quoted(item.path))
        if !item.targets.isEmpty {
            let names = item.targets.map { quoted("\(targets[$0].name)/\(Self.phase(of: item))") }
            fields.append("\"target-membership\": [ " + names.joined(by: ", ") + " ]")
        }
        guard item.kind != .file else { return "{ " + fields.joined(by: ", ") + " }" }
        let inner = margin + "    "
        let children = item.children.map { inner + spelled($0, margin: inner) + "," }
        fields.append("\"children\": [" + children.joined(by: .empty) + margin + "  ]")
        let lines = fields.map { margin + "  " + $0 + "," }
        return "{" + lines.joined(by: .empty) + margin + "}"
    }

    private func appending(_ new: [ByteString], to name: StaticString, of object: ProjectNode) -> [Splice] {
        guard !new.isEmpty else { return [] }
        guard let list = object[name], list.kind == .list else {
            return text.splices(appending: ["\"\(name)\": [ \(new.joined(by: ", ")) ]"], to: object, unit: "  ")
        }
        return text.splices(appending: new, to: list, unit: "  ")
    }

    /// The target that `App` or `App/resources` names.
    private func target(named membership: String) -> Int? {
        targets.firstIndex { membership == $0.name || membership.hasPrefix($0.name + "/") }
    }
}
