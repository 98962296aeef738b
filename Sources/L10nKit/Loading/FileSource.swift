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

extension String {
    /// The order in which a walk over sorted folders meets two paths.
    fileprivate static func walksBefore(_ left: String, _ right: String) -> Bool {
        left.utf8.lazy.map { $0 == .slash ? 0 : $0 }.lexicographicallyPrecedes(
            right.utf8.lazy.map { $0 == .slash ? 0 : $0 })
    }
}
