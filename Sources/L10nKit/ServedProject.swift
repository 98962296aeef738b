import L10nLoading
import L10nModel
import L10nText

/// A project that a server keeps open. Each call sees the files as they are then, and nothing outside the root.
package struct ServedProject: Sendable {
    package let root: String
    private let config: String?
    private let caches: ReadCaches

    /// A broken config is reported by each call, so that the agent can mend it.
    package init(root given: String?, config: String?, directory: String) throws {
        let start = Disk.resolve(given ?? ".", from: directory)
        guard Disk.kind(of: start) == .folder, given != "" else {
            throw L10nError.failure("there is no folder '\(given ?? start)'")
        }
        // Clients start a server in any folder, even in `/`.
        let root = given == nil ? ProjectFolder.markedRoot(around: start) : start
        guard let root else {
            throw L10nError.failure(
                "no \(Settings.fileName) or .git marks a project at \(start); pass --root with the app's folder")
        }
        self.root = root
        self.config = config.map { Disk.resolve($0, from: directory) }
        caches = ReadCaches(root: root)
    }

    /// Whether the repository has files beside the root, which may name a key unseen.
    package var isPartOfRepository: Bool {
        guard let repository = Git.repository(around: root) else { return false }
        return repository != root
    }

    package func folder(paths: [String] = []) throws -> ProjectFolder {
        try requireInside(paths)
        return try ProjectFolder(
            paths: paths, root: root, config: config, languages: nil, dependencies: [], directory: root, serving: caches
        )
    }

    package func workspace(paths: [String] = []) throws -> Workspace {
        Workspace(try folder(paths: paths))
    }

    package func requireInside(_ paths: [String]) throws {
        let source = DiskSource(root: root, named: [], isConfined: true)
        for path in paths {
            _ = try inFile(path) { try source.location(of: path) }
        }
    }
}
