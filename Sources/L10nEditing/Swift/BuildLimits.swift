import L10nModel
import L10nSyntax
import L10nText

/// What the builds that compile a file allow its code to use.
final class BuildLimits {
    /// Apple's lookups, in the order in which they came.
    enum Lookups: Comparable {
        case foundation
        /// `String(localized:)`.
        case string
        /// `LocalizedStringResource`.
        case resource
    }

    /// Each system by its name in a manifest and its build setting, with the version that brought `String(localized:)`.
    /// Resources came one version later.
    private static let systems: [(platform: String, setting: String, version: Int)] = [
        ("iOS", "IPHONEOS_DEPLOYMENT_TARGET", 15), ("macOS", "MACOSX_DEPLOYMENT_TARGET", 12),
        ("tvOS", "TVOS_DEPLOYMENT_TARGET", 15), ("watchOS", "WATCHOS_DEPLOYMENT_TARGET", 8),
    ]
    private static let signsOfLinux: [ByteString] = [
        "/vapor/", "/hummingbird", "swift-aws-lambda", "os(Linux)", ".linux",
    ]
    private static let isolationSetting: String = "SWIFT_DEFAULT_ACTOR_ISOLATION"
    private static let interfaceModules: [ByteString] = ["SwiftUI", "AppKit", "Cocoa", "UIKit"]

    private let project: Project
    private var lookupsByFolder: [String: Lookups] = [:]
    private lazy var podFolders: Set<String> = Set(project.paths.filter { $0.hasSuffix(".podspec") }.map(\.folder))
    private lazy var filesByBundle: [BundleID: [SourceFile]] = Dictionary(grouping: project.sources, by: \.bundle)
    private var toolsByFolder: [String: Bool] = [:]

    init(_ project: Project) {
        self.project = project
    }

    /// Whether any code is the main actor's unless it says otherwise. To say so does no harm where it is not.
    private(set) lazy var isolatesByDefault: Bool =
        project.builds.targets.contains { project.builds[$0].settings[Self.isolationSetting] == "MainActor" }
        || project.manifests.values.contains { $0.includes("defaultIsolation(MainActor") }
        || project.sources.contains {
            $0.path.fileName == "Project.swift" && $0.text?.includes(ByteString(Self.isolationSetting)) == true
        }

    /// The newest that every build of the file has.
    func lookups(in file: SourceFile) -> Lookups {
        guard case .target(let folder) = file.bundle else {
            let all = project.builds.targets(of: file.path).flatMap { target in
                Self.systems.compactMap { system in
                    project.builds[target].settings[system.setting].flatMap {
                        Self.lookups(in: $0, since: system.version)
                    }
                }
            }
            return all.min() ?? .resource
        }
        let known = lookupsByFolder[folder] ?? project.manifest(of: folder).map { Self.lookups(ofManifest: $0.text) }
        lookupsByFolder[folder] = known ?? .foundation
        return known ?? .foundation
    }

    /// CocoaPods builds the package's code too, and makes no `Bundle.module`.
    func isAlsoInPod(_ file: SourceFile) -> Bool {
        guard case .target(let folder) = file.bundle else { return false }
        return project.manifest(of: folder).map { podFolders.contains($0.path.folder) } ?? false
    }

    /// Whether only a command-line tool is built from the file.
    func isInTool(_ file: SourceFile) -> Bool {
        guard case .target(let folder) = file.bundle else {
            let targets = project.builds.targets(of: file.path)
            return !targets.isEmpty && targets.allSatisfy { project.builds[$0].kind == .other }
                && !Self.hasInterface(file)
        }
        if toolsByFolder[folder] == nil {
            let files = filesByBundle[file.bundle] ?? []
            let runs = files.contains { $0.path.fileName == "main.swift" || $0.text?.includes("@main") == true }
            toolsByFolder[folder] = runs && !files.contains(where: Self.hasInterface)
        }
        return toolsByFolder[folder] == true
    }

    private static func hasInterface(_ file: SourceFile) -> Bool {
        interfaceModules.contains { file.text?.includes("import " + $0) == true }
    }

    /// A package that names no platform is for the oldest ones, and Linux has only Foundation's lookup.
    private static func lookups(ofManifest text: ByteString) -> Lookups {
        guard !signsOfLinux.contains(where: text.includes) else { return .foundation }
        let manifest = SwiftFile(text)
        let all = systems.flatMap { system in
            manifest.names(hashedAs: NameHashes(of: [system.platform])).compactMap {
                $0.call.flatMap { lookups(in: $0.argumentList.text.string, since: system.version) }
            }
        }
        return all.min() ?? .foundation
    }

    private static func lookups(in version: String, since first: Int) -> Lookups? {
        let major = version.split { !$0.isNumber }.first.flatMap { Int($0) }
        return major.map { $0 < first ? .foundation : $0 == first ? .string : .resource }
    }
}
