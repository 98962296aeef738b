import L10nFormats
import L10nModel
import L10nScanner
import L10nText

/// What the files of a folder are part of.
struct Placement: Hashable, Sendable {
    var bundle: BundleID
    /// Previews count as tests.
    let isTest: Bool
}

/// What manifests and Xcode projects say about the files around them.
struct ProjectLayout: Sendable {
    private var packages: [String: PackageManifest] = [:]
    /// It is read meanwhile, and only a legacy table has to wait for it.
    let builds: Background<Builds>
    /// Each localized storyboard, XIB and intent definition, by the folder and name of its table.
    private var interfaces: [String: String] = [:]
    /// Every storyboard and XIB, by its `interfaceName`.
    private var interfacesByName: [String: [String]] = [:]
    /// A file of a manifest's name may also be the app's own type `Package`.
    private(set) var manifests: [String: ByteString] = [:]
    private let hasXcodeProject: Bool
    private var plistTables: Set<String> = []

    private static let systemTables: Set<String> = [
        "AppShortcuts", "AssistantIntents", "AppIntentVocabulary", "ServicesMenu", "schema", "ckcomplication", "pass",
    ]
    /// By extension: help books, Wallet passes and orders, Automator workflows, and folders with localized names.
    private static let systemFolders: Set<String> = ["help", "pass", "pkpass", "order", "workflow", "localized"]

    init(files: [ProjectFile], paths: [String], source: any FileSource) {
        builds = Background { BuildsReader.builds(of: files, paths: paths, source: source) }
        hasXcodeProject = files.contains { $0.kind == .xcodeProject }
        for file in files {
            let path = file.path
            let kind = file.kind
            if kind == .interface, path.folder.fileExtension == "lproj" {
                interfaces[path.folder.folder.appendingPath(path.fileStem)] = path
            } else if path.fileExtension == "intentdefinition" {
                interfaces[path.folder.appendingPath(path.fileStem)] = path
            }
            if kind == .interface, path.fileExtension != "intentdefinition" {
                interfacesByName[path.interfaceName, default: []].append(path)
            }
            if kind == .propertyList {
                plistTables.insert(path.fileStem + "Plist")
            }
            guard kind == .packageManifest, let text = (try? source.read(path)).map({ ByteString($0) }),
                let manifest = PackageManifest(text)
            else { continue }
            manifests[path] = text
            packages[path.folder] = packages[path.folder] ?? manifest
        }
    }

    /// Whether the root is a package for others to import, with no app of its own.
    var isLibrary: Bool { packages[""]?.hasLibrary == true && !hasXcodeProject }

    static func isTestFolder(_ name: String) -> Bool {
        name.utf8.count <= 9 && ["test", "tests", "__tests__"].contains(name.lowercased())
            || (name.hasSuffix("Tests") && name != "ABTests")
    }

    func placement(of folder: String) -> Placement {
        let isTest = folder.pathNames.contains { Self.isTestFolder($0) || $0 == "Preview Content" }
        var placement = Placement(bundle: .app, isTest: isTest)
        guard !packages.isEmpty,
            let home = folder.foldersUpward.first(where: { packages[$0] != nil }),
            let manifest = packages[home],
            let inner = folder.relativePath(from: home)
        else { return placement }
        if let custom = manifest.customFolders.filter({ inner.isInside($0.path) }).max(by: {
            $0.path.count < $1.path.count
        }) {
            return Placement(bundle: .target(home.appendingPath(custom.path)), isTest: isTest || custom.isTest)
        }
        let names = inner.pathNames
        guard let first = names.first, ["Sources", "Source", "src", "srcs"].contains(first) else { return placement }
        if names.count > 1, manifest.names.contains(names[1]) {
            placement.bundle = .target(home.appendingPath(first).appendingPath(names[1]))
        } else if manifest.targetCount == 1, !home.isEmpty {
            // A package with one target may keep its files right in `Sources`.
            placement.bundle = .target(home.appendingPath(first))
        }
        return placement
    }

    func developmentLanguage(in folder: String) -> Language {
        let byFolder = builds.value.allProjects.compactMap { project in
            project.developmentLanguage.map { (project.folder, $0) }
        }
        let developmentLanguages = Dictionary(byFolder) { first, _ in first }
        let nearest = folder.foldersUpward.lazy.compactMap {
            developmentLanguages[$0] ?? packages[$0]?.defaultLocalization
        }.first
        return nearest ?? developmentLanguages.min { $0.key.precedes($1.key) }?.value ?? .english
    }

    func interfaceFile(of table: Table) -> String? {
        interfaces[table.folder.appendingPath(table.name)]
    }

    /// The storyboards and XIBs that a bundle could hold together with the table, wherever they lie.
    func interfaces(namedLike table: Table) -> [String] {
        interfacesByName[table.path.interfaceName] ?? []
    }

    func role(of table: Table) -> Table.Role {
        // For `Info-Remote.plist`, Xcode ships `Info-RemotePlist.strings` as `InfoPlist.strings`.
        if table.name.lowercased().hasSuffix("infoplist") || plistTables.contains(table.name) {
            return .infoPlist
        }
        if interfaceFile(of: table) != nil || table.path.folder.fileName == "mul.lproj" {
            return .interface
        }
        let isInSystemFolder = table.folder.pathNames.contains {
            ($0.hasPrefix("Settings") && $0.fileExtension == "bundle") || Self.systemFolders.contains($0.fileExtension)
        }
        // Core Data reads the names of its entities and errors from a table of its own.
        let isForModel =
            table.name.hasSuffix("Model")
            && table.entries.contains { entry in
                ["Entity/", "Property/", "ErrorString/"].contains(where: entry.key.hasPrefix)
            }
        if Self.systemTables.contains(table.name) || isInSystemFolder || isForModel {
            return .system
        }
        // Interface Builder's ids look like `aBc-12-xYz`, even where the storyboard itself is not here.
        let ids = table.entries.count { $0.key[3] == .minus && $0.key[6] == .minus && $0.key[10] == .dot }
        return Share.half.isExceeded(by: ids, of: table.entries.count) ? .interface : .code
    }
}
