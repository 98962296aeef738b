import L10nModel
import L10nText

/// Reads the targets of Tuist's `Project.swift`, without running it.
package struct TuistReader {
    /// Calls that only wrap a list of files.
    private static let fileLists: Set<String> = [
        "sourceFilesList", "paths", "resources", "SourceFilesList", "ResourceFileElements", "init",
    ]
    private static let depthLimit: Int = 4

    private let folder: String
    /// Where `//` and `.relativeToRoot` start.
    private let rootFolder: String

    /// Whether it is Tuist's config, or in its folder.
    package static func isOwnFile(_ path: String) -> Bool {
        path.fileName == "Tuist.swift" || ByteString("/" + path).includes("/Tuist/")
    }

    /// `tuistFiles` mark the root of the workspace, and hold the helpers.
    package static func manifest(at path: String, tuistFiles: [String], read: (_ path: String) -> ByteString?) throws
        -> ProjectManifest
    {
        let rootFolder = path.folder.foldersUpward.first { folder in
            tuistFiles.contains {
                $0 == folder.appendingPath("Tuist.swift") || $0.isInside(folder.appendingPath("Tuist"))
            }
        }
        let reader = TuistReader(folder: path.folder, rootFolder: rootFolder ?? "")
        var evaluator = ManifestEvaluator()
        let helpers = reader.rootFolder.appendingPath("Tuist/ProjectDescriptionHelpers")
        for helper in tuistFiles where helper.isInside(helpers) && helper.fileExtension == "swift" {
            evaluator.add(read(helper) ?? .empty, at: helper)
        }
        let values = evaluator.add(read(path) ?? .empty, at: path).reversed().map { evaluator.value(ofBinding: $0) }
        guard let project = values.first(where: { ["Project", "init"].contains($0.name) && $0["targets"] != nil })
        else {
            throw Self.cannotTell("its project", at: values.first?.location ?? Location(path))
        }
        var manifest = ProjectManifest(path: path, name: project["name"]?.text ?? "", folder: path.folder)
        manifest.developmentLanguage = Language(validating: project["options"]?["developmentRegion"]?.text ?? "en")
        manifest.targets = try items(of: project["targets"], "its targets").map { try reader.target($0, in: project) }
        return manifest
    }

    private static func cannotTell(_ subject: String, at location: Location) -> L10nError {
        .failure("only running it would tell \(subject)", at: location)
    }

    private static func items(of list: ManifestValue?, _ subject: String) throws -> [ManifestValue] {
        guard let list else { return [] }
        guard case .list(let items) = list.content else { throw cannotTell(subject, at: list.location) }
        return items
    }

    private func target(_ value: ManifestValue, in project: ManifestValue) throws -> ProjectManifest.Target {
        guard ["target", "Target", "init"].contains(value.name),
            let name = value["name"]?.text ?? value["productName"]?.text,
            let product = value["product"]?.name, !product.isEmpty
        else { throw Self.cannotTell("this target", at: value.location) }
        var target = ProjectManifest.Target(
            name: name, kind: ["app", "appClip", "watch2App"].contains(product) ? .app : .init(productType: product))
        target.files += try selections(.code, in: value["sources"])
        target.files += try selections(.resources, in: value["resources"])
        target.files += try selections(.everything, in: value["buildableFolders"])
        addSettings(project["settings"], to: &target)
        target.set("PRODUCT_NAME", to: value["productName"]?.text ?? name)
        let versions = value["deploymentTargets"] ?? value["deploymentTarget"]
        for version in versions?.parts ?? [] {
            guard let number = version.text, let system = versions?.name else { continue }
            target.setDeploymentTarget(number, of: system == "multiplatform" ? version.label : system)
        }
        addSettings(value["settings"], to: &target)
        if let plist = value["infoPlist"] {
            addInfoPlist(plist, to: &target)
        }
        return target
    }

    private func selections(_ kind: FileSelection.Kind, in value: ManifestValue?, depth: Int = 0) throws
        -> [FileSelection]
    {
        guard let value else { return [] }
        if let pattern = path(value) {
            return [try FileSelection(kind, pattern: pattern, at: value.location)]
        }
        guard depth < Self.depthLimit else { throw Self.cannotTell("these files", at: value.location) }
        guard ["glob", "folder", "folderReference"].contains(value.name), let pattern = value.parts.first.flatMap(path)
        else {
            let list = Self.fileLists.contains(value.name) ? value.parts.first : value
            return try Self.items(of: list, "these files").flatMap { try selections(kind, in: $0, depth: depth + 1) }
        }
        let ownKind = value.name == "folderReference" ? .folderReference : kind
        var selection = try FileSelection(ownKind, pattern: pattern, at: value.location)
        selection.isConditional = value["inclusionCondition"] != nil || value["compilationCondition"] != nil
        for excluded in try exclusions(of: value, below: pattern) {
            try selection.exclude(excluded, at: value.location)
        }
        return [selection]
    }

    private func exclusions(of files: ManifestValue, below top: String) throws -> [String] {
        func known(_ item: ManifestValue, _ path: String?) throws -> String {
            guard let path else { throw Self.cannotTell("the files that are left out", at: item.location) }
            return path
        }
        if let single = files["excluding"].flatMap(path) {
            return [single]
        }
        let patterns = try Self.items(of: files["excluding"], "these files").map { try known($0, path($0)) }
        // A buildable folder lists its exceptions from the folder itself.
        let exceptions = files["exceptions"].map { $0.name.isEmpty ? $0 : $0.parts.first ?? $0 }
        let inner = try Self.items(of: exceptions, "these files").flatMap {
            try Self.items(of: $0["excluded"], "these files")
        }
        return try patterns + inner.map { try known($0, $0.text.map(top.appendingPath)) }
    }

    /// From the root. Nil if the value is no path.
    private func path(_ value: ManifestValue) -> String? {
        guard let text = value.text ?? value.parts.first?.text else { return nil }
        if case .list = value.content {
            return nil
        }
        if text.hasPrefix("//") {
            return rootFolder.appendingPath(String(text.dropFirst(2))).standardizedPath
        }
        let base: String? =
            switch value.name {
            case "", "path", "relativeToManifest": folder
            case "relativeToRoot": rootFolder
            case "relativeToCurrentFile": value.location.path.folder
            default: nil
            }
        return base?.appendingPath(text).standardizedPath
    }

    /// A setting that cannot be told is as one that is not set.
    private func addSettings(_ settings: ManifestValue?, to target: inout ProjectManifest.Target) {
        let shipping = settings?["configurations"]?.parts.last { $0.name == "release" }
        if let xcconfig = shipping?["xcconfig"].flatMap(path) {
            target.layers.append(.xcconfig(path: xcconfig))
        }
        for block in [settings?["base"], settings?["release"], shipping?["settings"]] {
            for setting in block?.parts ?? [] {
                guard let text = Self.settingText(setting) else { continue }
                target.set(setting.label, to: text, at: setting.location)
            }
        }
    }

    private static func settingText(_ value: ManifestValue) -> String? {
        switch value.content {
        case .text(let text): text
        case .flag(let isOn): isOn ? "YES" : "NO"
        case .list(let items): items.compactMap(\.text).joined(separator: " ")
        case .call(_, let arguments): arguments.first.flatMap(settingText)
        case .nothing, .unknown: nil
        }
    }

    private func addInfoPlist(_ plist: ManifestValue, to target: inout ProjectManifest.Target) {
        if let file = path(plist["path"] ?? plist) {
            target.set("INFOPLIST_FILE", to: file.route(from: folder))
        }
        for property in (plist["with"] ?? plist.parts.first)?.parts ?? [] {
            guard let text = property.name == "string" ? property.parts.first?.text : property.text else { continue }
            target.setInfoText(text, for: property.label, at: property.location)
        }
    }
}
