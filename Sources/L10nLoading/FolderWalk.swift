import L10nModel
import L10nText

/// Lists the source folders of a tree, a level at a time on every core.
struct FolderWalk {
    /// What one folder holds, sorted, without its output.
    private struct Contents: Sendable {
        var items: [(path: String, kind: Disk.Kind)] = []
        var hidden: [String] = []
        var dependencies: [String] = []
        var problem: Problem?

        init(of folder: String, in tree: any FolderTree) {
            do {
                let all = try tree.items(in: folder).filter { $0.kind != .other }.ordered {
                    $0.name.precedes($1.name)
                }
                for item in all {
                    let path = folder.appendingPath(item.name)
                    let isHidden = item.name.utf8.first == .dot && path != ".gitmodules"
                    let role =
                        item.kind == .file || path == ".gitmodules"
                        ? (isHidden ? .output : .source) : FolderRole(of: path, beside: all, in: tree)
                    if role == .source {
                        items.append((path, item.kind))
                    }
                    if role == .aside {
                        hidden.append(path)
                    }
                    if role == .dependencies || item.name == ".build" {
                        dependencies.append(path.appendingPath(FolderRole.checkouts[item.name] ?? ""))
                    }
                }
            } catch {
                problem = Problem(error, in: folder)
            }
        }
    }

    let tree: any FolderTree
    var listing: Listing = Listing()
    private(set) var folders: Set<ByteString> = []
    /// Those that were met, and are for the caller to follow.
    var pendingLinks: [String] = []

    init(_ tree: any FolderTree) {
        self.tree = tree
    }

    mutating func visit(_ folder: String) {
        var known: [ByteString: Contents] = [:]
        var level = [folder]
        while case let new = level.filter({ !folders.contains(ByteString($0)) }), !new.isEmpty {
            let found = new.parallelMap { [tree] in Contents(of: $0, in: tree) }
            for (path, contents) in zip(new, found) {
                known[ByteString(path)] = contents
            }
            level = found.flatMap { $0.items.filter { $0.kind == .folder }.map(\.path) }
        }
        collect(ByteString(folder), from: known)
    }

    private mutating func collect(_ folder: ByteString, from known: [ByteString: Contents]) {
        guard let contents = known[folder], folders.insert(folder).inserted else { return }
        if let problem = contents.problem {
            listing.unread.append(problem)
        }
        listing.hiddenFolders += contents.hidden
        listing.dependencyFolders += contents.dependencies
        for (path, kind) in contents.items {
            switch kind {
            case .file: listing.paths.append(path)
            case .link: pendingLinks.append(path)
            default: collect(ByteString(path), from: known)
            }
        }
    }
}

/// The folders that some paths imply.
struct PathTree: FolderTree {
    private var folders: [String: [Disk.Item]] = [:]

    init(_ paths: some Sequence<String>) {
        for path in paths {
            var inner = path
            var kind: Disk.Kind = .file
            while !inner.isEmpty, case let isKnown = folders[inner.folder] != nil {
                folders[inner.folder, default: []].append(Disk.Item(name: inner.fileName, kind: kind))
                inner = isKnown ? "" : inner.folder
                kind = .folder
            }
        }
    }

    func items(in folder: String) -> [Disk.Item] {
        folders[folder] ?? []
    }

    var listing: Listing {
        var walk = FolderWalk(self)
        walk.visit("")
        return walk.listing
    }
}
