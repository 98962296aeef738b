import L10nModel
import L10nText

package struct DiskSource: FileSource, FolderTree {
    let root: String
    /// Paths that the user named, which are read even inside a skipped folder.
    let named: [String]

    /// Whether to refuse whatever lies outside the root, also behind a link.
    let isConfined: Bool

    package init(root: String, named: [String], isConfined: Bool = false) {
        self.root = root
        self.named = named
        self.isConfined = isConfined
    }

    package func read(_ path: String) throws -> [UInt8] {
        try Disk.read(try location(of: path))
    }

    /// Where a file of the project is, or would be made.
    package func location(of path: String) throws -> String {
        let whole = root.appendingPath(path)
        guard isConfined, case let real = Disk.realPath(whole) ?? Disk.resolve(whole, from: root), !real.isInside(root)
        else { return whole }
        throw L10nError.failure(
            "this lies outside the root, where the server neither reads nor writes; start it with a --root that holds it"
        )
    }

    func items(in folder: String) throws -> [Disk.Item] {
        try Disk.list(try location(of: folder))
    }

    package func list() -> Listing {
        var walk = FolderWalk(self)
        walk.visit("")
        for path in named where !path.isEmpty && !walk.listing.paths.contains(path) {
            if Disk.kind(of: root.appendingPath(path)) == .folder {
                walk.visit(path)
            } else {
                walk.listing.paths.append(path)
            }
        }
        followLinks(in: &walk)
        do {
            walk.listing.absentFiles = try Git(folder: root).absentFiles()
        } catch {
            walk.listing.unread.append(Problem(error, in: ".git/info/sparse-checkout"))
        }
        return walk.listing
    }

    package func outlyingFiles(of listing: Listing) -> [String] {
        var walk = FolderWalk(self)
        for folder in listing.hiddenFolders
        where Disk.kind(of: root.appendingPath(folder).appendingPath(".git")) == nil {
            walk.visit(folder)
        }
        // Swift beside the root is another app's, whose keys are its own.
        return walk.listing.paths.filter { FileKind(path: $0)?.isCode == true }
            + (isConfined ? [] : Git(folder: root).filesOutside()).filter {
                FileKind(path: $0).map { [.json, .fields].contains($0) } ?? true
            }
    }

    package func files(below folder: String) -> [String] {
        var walk = FolderWalk(self)
        walk.visit(folder)
        // The folder may be a whole `DerivedData`, or a checkout of the app.
        for inner in walk.listing.dependencyFolders {
            walk.visit(inner)
        }
        return walk.listing.paths
    }

    /// Links come last, so that a file is known by its real name, and only once.
    private func followLinks(in walk: inout FolderWalk) {
        guard !walk.pendingLinks.isEmpty else { return }
        var seen = Set((walk.listing.paths + walk.folders.map(\.string)).map(root.appendingPath))
        var level: ArraySlice<String> = []
        while true {
            if level.isEmpty {
                level = walk.pendingLinks.ordered { $0.precedes($1) }[...]
                walk.pendingLinks = []
            }
            guard let link = level.popFirst() else { return }
            guard let target = Disk.realPath(root.appendingPath(link)) else {
                // A dangling link to a table or to code is reported when it is read.
                if FileKind(path: link).map({ $0 == .swift || !$0.isEvidence }) == true {
                    walk.listing.paths.append(link)
                }
                continue
            }
            walk.listing.links[link] = target.relativePath(from: root) ?? target
            guard !root.isInside(target), seen.insert(target).inserted || link.isOtherLanguage(than: target) else {
                continue
            }
            let kind = Disk.kind(of: target)
            if kind == .folder {
                walk.visit(link)
            } else if kind == .file {
                walk.listing.paths.append(link)
            }
        }
    }
}

extension String {
    /// Two languages may share one file or folder through a link, and are still two languages.
    func isOtherLanguage(than target: String) -> Bool {
        let languages = [self, target].map { $0.pathNames.filter { $0.fileExtension == "lproj" } }
        return languages[0].count == 1 && languages[0] != languages[1]
    }
}
