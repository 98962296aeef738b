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
        (self.text, self.root) = (text, root)
        func layers(of owner: ProjectNode) -> [ProjectTarget.Layer] {
            let all: [ProjectNode] = owner.list("configurations")
            let file: String? =
                (all.first { $0.string("name") == root.string("default-configuration") ?? "Release" } ?? all.last)?
                .string("file")
            return [
                owner["build-settings"].map(ProjectTarget.Layer.settings),
                file.map { .xcconfig(path: folder.appendingPath($0).standardizedPath) },
            ].compactMap { $0 }
        }
        targets = root.list("targets").map {
            ProjectTarget(
                name: $0.string("name") ?? "", productType: $0.string("product-type") ?? "", node: $0,
                layers: layers(of: $0) + layers(of: root))
        }
        items = [ProjectItem(kind: .group, path: folder, parent: nil, node: root, entry: nil)]
        var pending: [(node: ProjectNode, parent: Int)] = root.list("files").reversed().map { ($0, 0) }
        while let (node, parent) = pending.popLast() {
            let own: String = node.string("path") ?? ""
            let isFromProject: Bool = own.hasPrefix("<PROJECT>")
            guard let kind = Self.kinds[node.string("kind") ?? "file"], isFromProject || !own.hasPrefix("<") else {
                continue
            }
            let path: String =
                (isFromProject
                ? folder.appendingPath(String(own.dropFirst("<PROJECT>/".count)))
                : items[parent].path.appendingPath(own)).standardizedPath
            var item = ProjectItem(kind: kind, path: path, parent: parent, node: node, entry: node)
            let memberships: [ProjectNode] = node.list("target-membership")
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

    func splices(adding item: NewProjectItem, to group: Int, replacing old: Int?) -> [Splice] {
        let phase: String = item.isSource ? "compile-sources" : "resources"
        var fields: [ByteString] =
            item.kind == .file ? [] : ["\"kind\": " + quoted(item.kind == .group ? "group" : "variant-group")]
        fields.append((item.kind == .variantGroup ? "\"name\": " : "\"path\": ") + quoted(item.path))
        if !item.targets.isEmpty {
            fields.append(
                "\"target-membership\": [ " + joined(item.targets.map { quoted("\(targets[$0].name)/\(phase)") }) + " ]"
            )
        }
        let parent: ProjectNode = items[group].node
        let listName: StaticString = group == 0 ? "files" : "children"
        let margin: ByteString =
            text.lineEnding + text.indentation(at: (parent[listName] ?? parent).range.lowerBound) + "  "
        let spelled: ByteString =
            item.kind == .file
            ? "{ " + joined(fields) + " }"
            : "{" + ByteString((fields + ["\"children\": [" + margin + "  ]"]).flatMap { margin + "  " + $0 + "," })
                + margin + "}"
        let phases: [Splice] = item.targets.map { targets[$0].node }.filter { target in
            !target.list("build-phases").contains { ($0.string("kind") ?? $0.text.string) == phase }
        }.flatMap { appending(quoted(phase), to: "build-phases", of: $0) }
        return phases
            + (old.map { [Splice(items[$0].node.range, spelled)] } ?? appending(spelled, to: listName, of: parent))
    }

    func splices(removing item: Int) -> [Splice] { [text.splice(removing: items[item].node)] }

    /// The list is sorted.
    func splices(adding language: Language) -> [Splice] {
        guard let holder = root["localizations"], holder.kind == .dictionary else { return [] }
        guard
            let next = holder.list("supported").first(where: { $0.text > ByteString(language.code) })?.range.lowerBound
        else {
            return appending(quoted(language.code), to: "supported", of: holder)
        }
        return [
            Splice(
                at: next,
                quoted(language.code) + ","
                    + (text.startsLine(at: next) ? text.lineEnding + text.indentation(at: next) : " "))
        ]
    }

    func quoted(_ text: String) -> ByteString { JSONStyle.plain.text(of: JSONValue(text)) }

    private func appending(_ item: ByteString, to name: StaticString, of object: ProjectNode) -> [Splice] {
        guard let list = object[name], list.kind == .list else {
            return text.splices(appending: "\"\(name)\": [ \(item) ]", to: object, unit: "  ")
        }
        return text.splices(appending: item, to: list, unit: "  ")
    }

    private func joined(_ parts: [ByteString]) -> ByteString { ByteString(Array(parts.joined(separator: ", ".utf8))) }

    /// `App`, or `App/resources`.
    private func target(named membership: String) -> Int? {
        targets.firstIndex { membership == $0.name || membership.hasPrefix($0.name + "/") }
    }
}
