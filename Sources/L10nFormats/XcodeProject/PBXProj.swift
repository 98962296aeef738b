import L10nModel
import L10nText

/// The objects of a `project.pbxproj`. Ids that lead nowhere, and objects that nothing refers to, are passed over.
struct PBXProj {
    let text: ByteString
    let objectList: ProjectNode
    let objects: [ByteString: ProjectNode]
    let project: ProjectNode
    private(set) var items: [ProjectItem] = []
    private(set) var targets: [ProjectTarget] = []
    private var itemsByID: [ByteString: Int] = [:]

    static let kinds: [ByteString: ProjectItem.Kind] = [
        "PBXFileReference": .file, "PBXGroup": .group, "PBXVariantGroup": .variantGroup,
        "PBXFileSystemSynchronizedRootGroup": .synchronizedFolder,
    ]

    init(_ text: ByteString, root: ProjectNode, folder: String) throws {
        let all = root["objects"]?.children ?? []
        var objects: [ByteString: ProjectNode] = Dictionary(minimumCapacity: all.count)
        for object in all {
            objects[object.name] = object
        }
        guard let list = root["objects"], let project = root["rootObject"].flatMap({ objects[$0.text] }) else {
            throw SyntaxError("it has no root object")
        }
        self.text = text
        objectList = list
        self.objects = objects
        self.project = project
        readItems(home: folder.appendingPath(project.string("projectDirPath") ?? "").standardizedPath)
        let natives = listed("targets", in: project).filter { $0["isa"]?.text == "PBXNativeTarget" }
        targets = natives.map { node in
            ProjectTarget(
                name: node.string("name") ?? "",
                productType: node.string("productType") ?? "",
                node: node,
                configuration: shippingConfiguration(of: node)?.string("name") ?? "Release",
                layers: layers(of: node) + layers(of: project))
        }
        for (number, target) in natives.enumerated() {
            readMembers(of: target, number: number)
        }
        for index in items.indices where items[index].kind == .synchronizedFolder {
            for set in listed("exceptions", in: items[index].node) {
                guard let target = natives.firstIndex(where: { $0.name == set["target"]?.text }) else { continue }
                items[index].addExceptions(set.list("membershipExceptions"), target: target)
            }
        }
    }

    var languages: [Language] { project.list("knownRegions").map { Language($0.text.string) } }

    var developmentRegion: String? { project.string("developmentRegion") }

    var packages: [ByteString] { objectList.children.compactMap { $0["repositoryURL"]?.text } }

    var languageList: ProjectNode? { project["knownRegions"] }

    func listed(_ name: StaticString, in object: ProjectNode) -> [ProjectNode] {
        object.list(name).compactMap { objects[$0.text] }
    }

    private mutating func readItems(home: String) {
        var pending: [(entry: ProjectNode, parent: Int?)] = project["mainGroup"].map { [($0, nil)] } ?? []
        let inGroup: ByteString = "<group>"
        let inRoot: ByteString = "SOURCE_ROOT"
        while let (entry, parent) = pending.popLast() {
            guard itemsByID[entry.text] == nil,
                let node = objects[entry.text],
                let kind = node["isa"].flatMap({ Self.kinds[$0.text] })
            else { continue }
            let tree = node["sourceTree"]?.text ?? inGroup
            guard tree == inGroup || tree == inRoot else { continue }
            var base = home
            if tree == inGroup, let parent {
                base = items[parent].path
            }
            let own = node.string("path") ?? ""
            var path = base.appendingPath(own)
            if own.utf8.first == .dot || own.utf8.contains(.slash) {
                path = path.standardizedPath
            }
            itemsByID[entry.text] = items.count
            pending += node.list("children").reversed().map { ($0, items.count) }
            items.append(
                ProjectItem(kind: kind, path: path, parent: parent, node: node, entry: parent == nil ? nil : entry))
        }
    }

    private mutating func readMembers(of target: ProjectNode, number: Int) {
        let phases = listed("buildPhases", in: target).filter {
            $0["isa"]?.text != "PBXFrameworksBuildPhase"
        }
        for file in phases.flatMap({ listed("files", in: $0) }) {
            guard let item = file["fileRef"].flatMap({ itemsByID[$0.text] }) else { continue }
            if items[item].targets.last != number {
                items[item].targets.append(number)
            }
            if file["platformFilter"] != nil || file["platformFilters"] != nil {
                items[item].isConditional = true
            }
        }
        for item in target.list("fileSystemSynchronizedGroups").compactMap({ itemsByID[$0.text] }) {
            items[item].targets.append(number)
        }
    }

    private func shippingConfiguration(of owner: ProjectNode) -> ProjectNode? {
        guard let list = owner["buildConfigurationList"].flatMap({ objects[$0.text] }) else { return nil }
        let all = listed("buildConfigurations", in: list)
        let name = list["defaultConfigurationName"]?.text ?? "Release"
        return all.first { $0["name"]?.text == name } ?? all.last
    }

    private func layers(of owner: ProjectNode) -> [SettingsLayer] {
        guard let chosen = shippingConfiguration(of: owner) else { return [] }
        var layers: [SettingsLayer] = []
        if let settings = chosen["buildSettings"] {
            layers.append(.settings(settings))
        }
        let base = chosen["baseConfigurationReference"] ?? chosen["baseConfigurationReferenceAnchor"]
        if let base, let item = itemsByID[base.text] {
            let relativePath = chosen.string("baseConfigurationReferenceRelativePath") ?? ""
            layers.append(.xcconfig(path: items[item].path.appendingPath(relativePath)))
        }
        return layers
    }
}
