import L10nModel
import L10nSyntax
import L10nText
import L10nUsage

/// How a project's code looks texts up, which new lookups follow.
final class LookupHabits {
    /// The first version of each system that has `String(localized:)`, by its name in a manifest and its build setting.
    private static let firstVersions: [(platform: String, setting: String, version: Int)] = [
        ("iOS", "IPHONEOS_DEPLOYMENT_TARGET", 15), ("macOS", "MACOSX_DEPLOYMENT_TARGET", 12),
        ("tvOS", "TVOS_DEPLOYMENT_TARGET", 15),
        ("watchOS", "WATCHOS_DEPLOYMENT_TARGET", 8),
    ]

    private let project: Project
    private let usage: Usage
    private var isOldByFolder: [String: Bool] = [:]

    init(_ project: Project, usage: Usage) {
        self.project = project
        self.usage = usage
    }

    /// The package targets without a table whose code finds keys in the app's.
    private(set) lazy var packagesThatReadTheApp: Set<BundleID> = Set(
        zip(project.tables, usage.keys).filter { $0.0.bundle == .app }.flatMap { $0.1.flatMap(\.calls) }.filter {
            $0.lookup.bundle == .main && $0.lookup.isCertain
        }
        .map { project.sources[$0.file].bundle }
    ).subtracting(project.tables.map(\.bundle))

    private lazy var prefersOldLookups: Bool =
        hasCode(with: "NSLocalizedString(") && !hasCode(with: "(localized:")

    /// Whether the file must, or by habit does, use `NSLocalizedString`.
    func needsOldLookups(in file: SourceFile) -> Bool {
        guard !prefersOldLookups else { return true }
        guard case .target(let folder) = file.bundle else {
            return project.builds.targets(of: file.path).contains { target in
                Self.firstVersions.contains { system in
                    project.builds[target].settings[system.setting].flatMap(Self.major).map { $0 < system.version }
                        ?? false
                }
            }
        }
        let isOld =
            isOldByFolder[folder] ?? project.manifest(of: folder).map { Self.allowsOldSystems(SwiftFile($0.text)) }
            ?? true
        isOldByFolder[folder] = isOld
        return isOld
    }

    private func hasCode(with call: ByteString) -> Bool {
        project.sources.contains { $0.kind == .swift && $0.text?.includes(call) == true }
    }

    /// A package that names no platform is for the oldest ones.
    private static func allowsOldSystems(_ manifest: SwiftFile) -> Bool {
        let areOld = firstVersions.flatMap { system in
            manifest.names(hashedAs: [Name.hash(of: system.platform)]).compactMap {
                $0.call.flatMap { major($0.argumentList.text.string) }
            }.map { $0 < system.version }
        }
        return areOld.isEmpty || areOld.contains(true)
    }

    private static func major(_ version: String) -> Int? {
        version.split { !$0.isNumber }.first.flatMap { Int($0) }
    }
}
