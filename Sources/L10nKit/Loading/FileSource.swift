import L10nFormats
import L10nModel

/// Where a project's files come from: the disk, a git revision, or memory. Paths are relative to the root.
package protocol FileSource: Sendable {
    /// The paths outside skipped folders, in an order that never varies, and the folders that could not be listed.
    func list() -> (paths: [String], unread: [Problem])

    func read(_ path: String) throws -> [UInt8]
}

package struct MemorySource: FileSource {
    package var files: [String: [UInt8]]

    package init(files: [String: [UInt8]]) { self.files = files }

    package func list() -> (paths: [String], unread: [Problem]) {
        (files.keys.filter { !SkippedFolders.hides($0) }.sorted(by: String.walksBefore), [])
    }

    package func read(_ path: String) throws -> [UInt8] {
        guard let bytes = files[path] else { throw L10nError.failure("there is no such file") }
        return bytes
    }
}

/// A source as it would be after some changes.
struct ChangedSource: FileSource {
    private let base: any FileSource
    private let changed: [String: [UInt8]?]

    init(_ base: any FileSource, changes: [FileChange]) {
        self.base = base
        changed = Dictionary(changes.map { ($0.path, $0.new) }) { _, last in last }
    }

    func list() -> (paths: [String], unread: [Problem]) {
        let listing: (paths: [String], unread: [Problem]) = base.list()
        return (
            (listing.paths.filter { changed[$0] == nil } + changed.filter { $0.value != nil }.keys).sorted(
                by: String.walksBefore), listing.unread
        )
    }

    func read(_ path: String) throws -> [UInt8] { try changed[path].flatMap { $0 } ?? base.read(path) }
}

struct DiskSource: FileSource {
    let root: String
    /// Paths that the user named, which are read even inside a skipped folder.
    let named: [String]

    func read(_ path: String) throws -> [UInt8] { try Disk.read(root.appendingPath(path)) }

    func list() -> (paths: [String], unread: [Problem]) {
        var walk: Walk = Walk(root: root)
        walk.visit("")
        for path in named where !path.isEmpty && !walk.folders.contains(path) && !walk.paths.contains(path) {
            if Disk.kind(of: root.appendingPath(path)) == .folder { walk.visit(path) } else { walk.paths.append(path) }
        }
        walk.followLinks()
        return (walk.paths, walk.unread)
    }

    private struct Walk {
        let root: String
        var paths: [String] = []
        var unread: [Problem] = []
        var folders: Set<String> = []
        var links: [String] = []

        mutating func visit(_ folder: String) {
            guard folders.insert(folder).inserted else { return }
            let items: [(name: String, kind: Disk.Kind)]
            do {
                items = try Disk.list(root.appendingPath(folder)).sorted { $0.name.precedes($1.name) }
            } catch {
                return unread.append(Problem(error, in: folder))
            }
            var isBesideProject: Bool {
                folder.isEmpty || items.contains { $0.name == "Package.swift" || $0.name.fileExtension == "xcodeproj" }
            }
            for (name, kind) in items where name.utf8.first != .dot || (folder.isEmpty && name == ".gitmodules") {
                if kind == .file {
                    paths.append(folder.appendingPath(name))
                } else if kind != .other, !SkippedFolders.contains(name, isBesideProject: isBesideProject) {
                    if kind == .link {
                        links.append(folder.appendingPath(name))
                    } else {
                        visit(folder.appendingPath(name))
                    }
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
                // Two languages may share one file or folder, and are still two languages.
                let languages: [[String]] = [link, target].map { $0.pathNames.filter { $0.fileExtension == "lproj" } }
                let isOtherLanguage: Bool = languages[0].count == 1 && languages[0] != languages[1]
                guard !root.isInside(target), seen.insert(target).inserted || isOtherLanguage else { continue }
                let kind: Disk.Kind? = Disk.kind(of: target)
                if kind == .folder { visit(link) } else if kind == .file { paths.append(link) }
            }
        }
    }
}

extension String {
    /// The order in which a walk over sorted folders meets two paths.
    fileprivate static func walksBefore(_ left: String, _ right: String) -> Bool {
        left.utf8.lazy.map { $0 == .slash ? 0 : $0 }.lexicographicallyPrecedes(
            right.utf8.lazy.map { $0 == .slash ? 0 : $0 })
    }
}
