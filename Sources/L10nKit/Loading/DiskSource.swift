import L10nModel

struct DiskSource: FileSource {
    let root: String
    /// Paths that the user named, which are read even inside a skipped folder.
    let named: [String]

    func read(_ path: String) throws -> [UInt8] { try Disk.read(root.appendingPath(path)) }

    func list() -> Listing {
        var walk = Walk(root: root)
        walk.visit("")
        for path in named where !path.isEmpty && !walk.folders.contains(path) && !walk.paths.contains(path) {
            if Disk.kind(of: root.appendingPath(path)) == .folder { walk.visit(path) } else { walk.paths.append(path) }
        }
        walk.followLinks()
        return Listing(paths: walk.paths, unread: walk.unread)
    }

    /// What one folder holds, sorted, without what is skipped.
    private struct Contents: Sendable {
        var items: [(path: String, kind: Disk.Kind)] = []
        var problem: Problem?

        var folders: [String] { items.filter { $0.kind == .folder }.map(\.path) }

        init(of folder: String, below root: String) {
            do {
                let all: [(name: String, kind: Disk.Kind)] = try Disk.list(root.appendingPath(folder))
                var isBesideProject: Bool {
                    folder.isEmpty
                        || all.contains { $0.name == "Package.swift" || $0.name.fileExtension == "xcodeproj" }
                }
                items = all.filter { name, kind in
                    guard name.utf8.first != .dot || (folder.isEmpty && name == ".gitmodules") else { return false }
                    return kind == .file
                        || (kind != .other
                            && !SkippedFolders.contains(name, in: folder, isBesideProject: isBesideProject))
                }
                .sorted { $0.name.precedes($1.name) }.map { (folder.appendingPath($0.name), $0.kind) }
            } catch {
                problem = Problem(error, in: folder)
            }
        }
    }

    private struct Walk {
        let root: String
        var paths: [String] = []
        var unread: [Problem] = []
        var folders: Set<String> = []
        var links: [String] = []

        mutating func visit(_ folder: String) {
            guard !folders.contains(folder) else { return }
            var listings: [String: Contents] = [:]
            var level: [String] = [folder]
            while !level.isEmpty {
                let found: [Contents] = level.parallelMap { [root] in Contents(of: $0, below: root) }
                for (path, listing) in zip(level, found) { listings[path] = listing }
                level = found.flatMap(\.folders).filter { !folders.contains($0) }
            }
            collect(folder, from: listings)
        }

        private mutating func collect(_ folder: String, from listings: [String: Contents]) {
            guard let listing = listings[folder], folders.insert(folder).inserted else { return }
            if let problem = listing.problem { unread.append(problem) }
            for (path, kind) in listing.items {
                if kind == .file {
                    paths.append(path)
                } else if kind == .link {
                    links.append(path)
                } else {
                    collect(path, from: listings)
                }
            }
        }

        /// Links come last, so that a file is known by its real name, and only once.
        mutating func followLinks() {
            guard !links.isEmpty else { return }
            var seen: Set<String> = Set((paths + folders).map { root.appendingPath($0) })
            while !links.isEmpty {
                links.sort { $1.precedes($0) }
                let link: String = links.removeLast()
                guard let target = Disk.realPath(root.appendingPath(link)) else {
                    // A dangling link to a table or to code is reported when it is read.
                    if FileKind(path: link).map({ $0 == .swift || !$0.isEvidence }) == true { paths.append(link) }
                    continue
                }
                guard !root.isInside(target), seen.insert(target).inserted || link.isOtherLanguage(than: target) else {
                    continue
                }
                let kind: Disk.Kind? = Disk.kind(of: target)
                if kind == .folder { visit(link) } else if kind == .file { paths.append(link) }
            }
        }
    }
}

extension String {
    /// Two languages may share one file or folder through a link, and are still two languages.
    func isOtherLanguage(than target: String) -> Bool {
        let languages: [[String]] = [self, target].map { $0.pathNames.filter { $0.fileExtension == "lproj" } }
        return languages[0].count == 1 && languages[0] != languages[1]
    }
}
