import L10nModel
import L10nText

/// A project that a server keeps open. Each call sees the files as they are then, and nothing outside the root.
package struct ServedProject: Sendable {
    package let root: String
    private let config: String?
    private let caches: ReadCaches

    /// A broken config is reported by each call, so that the agent can mend it.
    package init(root given: String?, config: String?, directory: String) throws {
        let start: String = Disk.resolve(given ?? ".", from: directory)
        guard Disk.kind(of: start) == .folder, given != "" else {
            throw L10nError.failure("there is no folder '\(given ?? start)'")
        }
        let marked: String? =
            given == nil ? start.nearestFolder(holding: Settings.fileName) ?? Git.repository(around: start) : start
        // Clients start a server in any folder, even in `/`.
        guard let marked else {
            throw L10nError.failure(
                "no \(Settings.fileName) or .git marks a project at \(start); pass --root with the app's folder")
        }
        (root, self.config, caches) = (
            marked, config.map { Disk.resolve($0, from: directory) }, ReadCaches(root: marked)
        )
    }

    /// Whether the repository has files beside the root, which may name a key unseen.
    package var isPartOfRepository: Bool { Git.repository(around: root).map { $0 != root } ?? false }

    package func workspace(paths: [String] = []) throws -> Workspace {
        try requireInside(paths)
        return try Workspace(
            serving: caches, paths: paths, root: root, config: config, languages: nil, dependencies: [], directory: root
        )
    }

    package func requireInside(_ paths: [String]) throws {
        for path in paths {
            _ = try inFile(path) { try DiskSource(root: root, named: [], isConfined: true).location(of: path) }
        }
    }
}
