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
        func layers(of owner: ProjectNode) -> [ProjectTarget.Layer] {
            let all = owner.list("configurations")
            let file =
                (all.first { $0.string("name") == configuration } ?? all.last)?
                .string("file")
            return [
                owner["build-settings"].map(ProjectTarget.Layer.settings),
                file.map { .xcconfig(path: folder.appendingPath($0).standardizedPath) },
            ].compactMap { $0 }
        }
        targets = root.list("targets").map {
            ProjectTarget(
                name: $0.string("name") ?? "", productType: $0.string("product-type") ?? "", node: $0,
                configuration: configuration, layers: layers(of: $0) + layers(of: root))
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
                (isFromProject
                ? folder.appendingPath(String(own.dropFirst("<PROJECT>/".count)))
                : items[parent].path.appendingPath(own)).standardizedPath
            var item = ProjectItem(kind: kind, path: path, parent: parent, node: node, entry: node)
            let memberships = node.list("target-membership")
            item.targets = memberships.compactMap { target(named: $0.string("build-phase") ?? $0.text.string) }
                .uniqued()
            item.isConditional = memberships.contains { $0.children.contains { $0.name.hasPrefix("platform") } }
            item.exceptions = node.list("membership-exceptions").flatMap { set -> [(String, Int, ProjectNode)] in
                guard let target = set.string("target").flatMap(target(named:)) else { return [] }
                return set.list(item.targets.contains(target) ? "exclusions" : "inclusions").map {
                    (ProjectItem.exceptionPath($0.text.string, in: path), target, $0)
                }
            }
            pending += node.list("children").reversed().map { ($0, items.count) }
            items.append(item)
        }
    }

    var languages: [Language] {
        ([root["localizations"]?["development"]].compactMap { $0 } + (root["localizations"]?.list("supported") ?? []))
            .map { Language($0.text.string) }
    }

    var languageList: ProjectNode? { root["localizations"]?["supported"] }

    func splices(adding additions: [ProjectAddition], removing removed: [Int]) -> [Splice] {
        var splices = removed.map { text.splice(removing: items[$0].node) }
        for (group, own) in additions.grouped(by: \.group) {
            let parent = items[group].node
            let listName: StaticString = group == 0 ? "files" : "children"
            let margin =
                text.lineEnding + text.indentation(at: (parent[listName] ?? parent).range.lowerBound) + "  "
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
        for (folder, pathsByTarget) in paths.sorted(by: { $0.key < $1.key }) {
            let node = items[folder].node
            var newSets: [ByteString] = []
            for (number, own) in pathsByTarget.sorted(by: { $0.key < $1.key }) {
                let name = targets[number].name
                let listName: StaticString = items[folder].targets.contains(number) ? "exclusions" : "inclusions"
                if let known = node.list("membership-exceptions").first(where: { $0.string("target") == name }) {
                    splices += appending(own.map(quoted), to: listName, of: known)
                } else {
                    newSets.append(
                        "{ \"target\": \(quoted(name)), \"\(listName)\": [ \(own.map(quoted).joined(by: ", ")) ] }")
                }
            }
            splices += appending(newSets, to: "membership-exceptions", of: node)
        }
        return splices
    }

    /// The list is sorted.
    func splices(adding language: Language) -> [Splice] {
        guard let holder = root["localizations"], holder.kind == .dictionary else { return [] }
        guard
            let next = holder.list("supported").first(where: { $0.text > ByteString(language.code) })?.range.lowerBound
        else {
            return appending([quoted(language.code)], to: "supported", of: holder)
        }
        return [
            Splice(
                at: next,
                quoted(language.code) + ","
                    + (text.startsLine(at: next) ? text.lineEnding + text.indentation(at: next) : " "))
        ]
    }

    func quoted(_ text: String) -> ByteString { JSONStyle.plain.text(of: JSONValue(text)) }

    private static func phase(of item: NewProjectItem) -> String { item.isSource ? "compile-sources" : "resources" }

    private static func memberships(of item: NewProjectItem) -> [(target: Int, phase: String)] {
        item.targets.map { ($0, phase(of: item)) } + item.children.flatMap(memberships)
    }

    /// `margin` is the line break and indentation before the item.
    private func spelled(_ item: NewProjectItem, margin: ByteString) -> ByteString {
        var fields: [ByteString] = []
        if item.kind != .file { fields.append("\"kind\": " + quoted(item.kind == .group ? "group" : "variant-group")) }
        fields.append((item.kind == .variantGroup ? "\"name\": " : "\"path\": ") + quoted(item.path))
        if !item.targets.isEmpty {
            let names = item.targets.map { quoted("\(targets[$0].name)/\(Self.phase(of: item))") }
            fields.append("\"target-membership\": [ " + names.joined(by: ", ") + " ]")
        }
        guard item.kind != .file else { return "{ " + fields.joined(by: ", ") + " }" }
        let inner = margin + "    "
        let children = item.children.map { inner + spelled($0, margin: inner) + "," }
        fields.append("\"children\": [" + children.joined(by: .empty) + margin + "  ]")
        return "{" + fields.map { margin + "  " + $0 + "," }.joined(by: .empty) + margin + "}"
    }

    private func appending(_ new: [ByteString], to name: StaticString, of object: ProjectNode) -> [Splice] {
        guard !new.isEmpty else { return [] }
        guard let list = object[name], list.kind == .list else {
            return text.splices(appending: ["\"\(name)\": [ \(new.joined(by: ", ")) ]"], to: object, unit: "  ")
        }
        return text.splices(appending: new, to: list, unit: "  ")
    }

    /// `App`, or `App/resources`.
    private func target(named membership: String) -> Int? {
        targets.firstIndex { membership == $0.name || membership.hasPrefix($0.name + "/") }
    }
}
