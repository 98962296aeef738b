import L10nFormats
import L10nModel
import L10nText

/// Where a project's files come from: the disk, a git revision, or memory. Paths are relative to the root.
package protocol FileSource: Sendable {
    func list() -> Listing
    func read(_ path: String) throws -> [UInt8]
    /// Files that `listing` lacks but that might still name a key. Finding them may be slow.
    func outlyingFiles(of listing: Listing) -> [String]
    /// Those of a folder that `list` passes over, or that lies outside the root.
    func files(below folder: String) -> [String]
}

package struct Listing: Sendable {
    /// The files in source folders, in an order that never varies.
    var paths: [String] = []
    /// The folders that could not be listed.
    var unread: [Problem] = []
    var hiddenFolders: [String] = []
    /// Where package managers keep their checkouts.
    var dependencyFolders: [String] = []
    /// What git tracks but has not checked out.
    var absentFiles: [String] = []
    /// Where each symbolic link leads.
    var links: [String: String] = [:]
}

package struct MemorySource: FileSource {
    package let files: [String: [UInt8]]
    private let listing: Listing

    package init(files: [String: [UInt8]]) {
        self.init(files: files, listing: PathTree(files.keys).listing)
    }

    init(files: [String: [UInt8]], listing: Listing) {
        self.files = files
        self.listing = listing
    }

    package func list() -> Listing {
        listing
    }

    package func read(_ path: String) throws -> [UInt8] {
        guard let bytes = files[path] else { throw L10nError.failure("there is no such file") }
        return bytes
    }

    package func outlyingFiles(of listing: Listing) -> [String] {
        []
    }

    package func files(below folder: String) -> [String] {
        []
    }
}

/// A source as it would be after some changes.
struct ChangedSource: FileSource {
    private let base: any FileSource
    private let listing: Listing
    private let changed: [String: [UInt8]?]

    /// `listing` is that of `base`.
    init(_ base: any FileSource, listing: Listing, changes: [FileChange]) {
        self.base = base
        let changed = Dictionary(changes.map { ($0.path, $0.new) }) { _, last in last }
        var next = listing
        next.paths = (listing.paths.filter { changed[$0] == nil } + changed.filter { $0.value != nil }.keys).ordered(
            by: String.walksBefore)
        self.listing = next
        self.changed = changed
    }

    func list() -> Listing {
        listing
    }

    func read(_ path: String) throws -> [UInt8] {
        try changed[path].flatMap { $0 } ?? base.read(path)
    }

    func outlyingFiles(of listing: Listing) -> [String] {
        base.outlyingFiles(of: listing)
    }

    func files(below folder: String) -> [String] {
        base.files(below: folder)
    }
}

extension String {
    /// The order in which a walk over sorted folders meets two paths.
    fileprivate static func walksBefore(_ left: String, _ right: String) -> Bool {
        left.utf8.lazy.map { $0 == .slash ? 0 : $0 }.lexicographicallyPrecedes(
            right.utf8.lazy.map { $0 == .slash ? 0 : $0 })
    }
}
