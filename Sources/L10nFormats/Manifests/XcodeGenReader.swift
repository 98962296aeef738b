import L10nModel
import L10nText

/// Reads the targets of XcodeGen's `project.yml`.
package struct XcodeGenReader {
    private let spec: XcodeGenSpec
    private let configuration: String
    /// What `${name}` stands for in the target that is being read.
    private var variables: [(name: String, value: ByteString)] = []

    package static func manifest(at path: String, read: (_ path: String) -> ByteString?) throws -> ProjectManifest {
        let spec = try XcodeGenSpec(at: path, read: read)
        let root = spec.root
        let shipping = root["configs"]?.members.filter { $0.value.text == "release" }.map(\.key.text.string) ?? []
        let configuration = shipping.first { $0 == "Release" } ?? shipping.last ?? "Release"
        var reader = XcodeGenReader(spec: spec, configuration: configuration)
        var manifest = ProjectManifest(path: path, name: root["name"]?.text.string ?? "", folder: spec.folder)
        manifest.configuration = configuration
        manifest.includedPaths = spec.bases.keys.filter { $0 != path }
        manifest.developmentLanguage = Language(
            validating: root["options"]?["developmentLanguage"]?.text.string ?? "en")
        for member in root["targets"]?.members ?? [] {
            manifest.targets += try reader.targets(named: member.key.text, member.value)
        }
        return manifest
    }

    /// One for each of its platforms.
    private mutating func targets(named name: ByteString, _ written: YAMLNode) throws -> [ProjectManifest.Target] {
        let templates = Self.reached(from: written, by: "templates", in: spec.root["targetTemplates"])
        let node = XcodeGenSpec.merging(templates) ?? written
        let attributes = node["templateAttributes"]?.members.map { ($0.key.text.string, $0.value.text) } ?? []
        let platforms = node["platform"]?.oneOrMany.map(\.text) ?? ["iOS"]
        return try platforms.map { platform in
            variables = attributes + [("target_name", name), ("platform", platform)]
            let ownName = node["name"].map(text) ?? name.string
            return try target(named: ownName, node, platform: platform.string)
        }
    }

    private func target(named name: String, _ node: YAMLNode, platform: String) throws -> ProjectManifest.Target {
        var target = ProjectManifest.Target(name: name, kind: .init(productType: node["type"].map(text) ?? ""))
        target.files = try (node["sources"]?.oneOrMany ?? []).compactMap(selection)
        addSettings(of: spec.root, to: &target)
        for versions in [spec.root["options"]?["deploymentTarget"], node["deploymentTarget"]] {
            if let versions, versions.kind == .scalar {
                target.setDeploymentTarget(text(versions), of: platform)
            }
            for version in versions?.members ?? [] where platform == "auto" || version.key.text.string == platform {
                target.setDeploymentTarget(text(version.value), of: version.key.text.string)
            }
        }
        target.set("PRODUCT_NAME", to: node["productName"].map(text) ?? name)
        // Without a word, XcodeGen takes the one that it finds among the sources.
        let firstSource = node["sources"]?.oneOrMany.first.map { path($0["path"] ?? $0) }
        if let plist = node["info"]?["path"].map(path) ?? firstSource?.appendingPath("Info.plist") {
            target.set("INFOPLIST_FILE", to: plist.route(from: spec.folder))
        }
        addSettings(of: node, to: &target)
        for property in node["info"]?["properties"]?.members ?? [] where property.value.kind == .scalar {
            target.setInfoText(text(property.value), for: property.key.text.string, at: property.key.location)
        }
        return target
    }

    /// Nil for files that are only shown in Xcode.
    private func selection(_ source: YAMLNode) throws -> FileSelection? {
        guard source["buildPhase"]?.text != "none" else { return nil }
        let top = path(source["path"] ?? source)
        func patterns(_ name: ByteString) -> [String] {
            (source[name]?.oneOrMany ?? []).map { top.appendingPath(text($0)).standardizedPath }
        }
        let kind: FileSelection.Kind = source["type"]?.text == "folder" ? .folderReference : .everything
        var selection = try FileSelection(kind, pattern: top, at: source.location)
        selection.isConditional = source["destinationFilters"] != nil || source["inferDestinationFiltersByPath"] != nil
        for pattern in patterns("excludes") {
            try selection.exclude(pattern, at: source.location)
        }
        if !patterns("includes").isEmpty {
            try selection.narrow(to: patterns("includes"), at: source.location)
        }
        return selection
    }

    /// Those of a target or of the project.
    private func addSettings(of owner: YAMLNode, to target: inout ProjectManifest.Target) {
        if let file = owner["configFiles"]?[ByteString(configuration)] {
            target.layers.append(.xcconfig(path: path(file)))
        }
        guard let settings = owner["settings"] else { return }
        for group in Self.reached(from: settings, by: "groups", in: spec.root["settingGroups"]) {
            // A configuration's name may be given in part, and in any case.
            let configs = (group["configs"]?.members ?? []).filter {
                ByteString(configuration).lowercased.includes($0.key.text.lowercased)
            }
            for block in [group] + configs.map(\.value) {
                for setting in (block["base"] ?? block).members where setting.value.kind != .mapping {
                    let value = setting.value.oneOrMany.map(settingText).joined(separator: " ")
                    target.set(setting.key.text.string, to: value, at: setting.key.location)
                }
            }
        }
    }

    private func settingText(_ node: YAMLNode) -> String {
        guard node.isPlain, let flag = node.boolean else { return text(node) }
        return flag ? "YES" : "NO"
    }

    /// The definitions that a node names under `key`, at any depth, each once and before its users. The node is last.
    private static func reached(from node: YAMLNode, by key: ByteString, in definitions: YAMLNode?) -> [YAMLNode] {
        var found: [YAMLNode] = []
        var pending = [node]
        var seen: Set<ByteString> = []
        while let user = pending.popLast() {
            found.append(user)
            let names = (user[key]?.oneOrMany ?? []).map(\.text).filter { seen.insert($0).inserted }
            pending += names.compactMap { definitions?[$0] }
        }
        return found.reversed()
    }

    private func text(_ node: YAMLNode) -> String {
        guard node.text.includes(byte: .dollar) else { return node.text.string }
        let filled = variables.reduce(node.text) { text, variable in
            // Attributes that name each other could double a text with each.
            text.count > 1_024 ? text : text.replacingAll(ByteString("${\(variable.name)}"), with: variable.value)
        }
        return filled.string
    }

    private func path(_ node: YAMLNode) -> String {
        spec.path(text(node), writtenAt: node)
    }
}
