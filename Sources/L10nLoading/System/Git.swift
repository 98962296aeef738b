import L10nModel
import L10nText

/// Reads old revisions from the object store. It never touches the work tree or the index.
package struct Git {
    private struct Blob {
        let name: ByteString
        let isLink: Bool
    }

    private let folder: String

    package init(folder: String) {
        self.folder = folder
    }

    /// The folder that holds `.git`, at or above `folder`.
    package static func repository(around folder: String) -> String? {
        folder.nearestFolder(holding: ".git")
    }

    /// The files below `folder` at `revision` that a project can consist of.
    package func files(at revision: String, includingSources: Bool) throws -> MemorySource {
        func isWanted(_ path: String) -> Bool {
            if path == Settings.fileName || path == ".gitmodules" {
                return true
            }
            guard let kind = FileKind(path: path) else { return false }
            return includingSources || !kind.isEvidence
        }
        var objects = try blobs(at: revision)
        try resolveLinks(in: &objects, isWanted: isWanted)
        let found = PathTree(objects.keys).listing
        let wanted = (found.paths + [Settings.fileName]).filter { isWanted($0) && objects[$0] != nil }
        let texts = try contents(of: wanted.compactMap { objects[$0]?.name }).map(\.bytes)
        return MemorySource(
            files: Dictionary(zip(wanted, texts)) { first, _ in first },
            listing: Listing(paths: found.paths.filter(isWanted)))
    }

    /// The files below `folder` at `revision`, by path.
    private func blobs(at revision: String) throws -> [String: Blob] {
        let listing = try run(["ls-tree", "-r", "-z", try commit(named: revision), "--", "."])
        var blobs: [String: Blob] = [:]
        for row in listing.components(separatedBy: 0) {
            guard let tab = row.find(byte: .tab) else { continue }
            let fields = row.slice(0..<tab).components(separatedBy: .space)
            guard fields.count == 3, fields[1] == "blob" else { continue }
            blobs[row.slice(from: tab + 1).string] = Blob(name: fields[2], isLink: fields[0] == "120000")
        }
        return blobs
    }

    /// Replaces each link by the files that it leads to, unless those are read under their own paths.
    private func resolveLinks(in blobs: inout [String: Blob], isWanted: (String) -> Bool) throws {
        let listed = Set(PathTree(blobs.keys).listing.paths)
        let links = blobs.filter(\.value.isLink).keys.filter { isWanted($0) || $0.fileExtension == "lproj" }.ordered()
        let destinations = try contents(of: links.compactMap { blobs[$0]?.name })
        for (link, destination) in zip(links, destinations) {
            let target = link.folder.appendingPath(destination.string).standardizedPath
            blobs[link] = nil
            let files = blobs[target] == nil ? blobs.keys.filter { $0.folder == target } : [target]
            for file in files {
                guard let blob = blobs[file], !blob.isLink else { continue }
                if isWanted(file), listed.contains(file), !link.isOtherLanguage(than: target) {
                    continue
                }
                let path = file == target ? link : link.appendingPath(file.fileName)
                blobs[path] = blob
            }
        }
    }

    /// The files below `folder` that a sparse checkout leaves out. Any other checkout costs no run of git.
    func absentFiles() throws -> [String] {
        guard let marker = Self.repository(around: folder)?.appendingPath(".git") else { return [] }
        // In a linked work tree or a submodule, `.git` is a file that names the real folder.
        let pointer = (try? Disk.read(marker)).map {
            ByteString($0).slice(from: "gitdir:".count).trimmed.string
        }
        let home = pointer.map(marker.folder.appendingPath) ?? marker
        guard Disk.kind(of: home.appendingPath("info/sparse-checkout")) != nil else { return [] }
        let rows = try run(["ls-files", "-t", "-z"]).components(separatedBy: 0)
        let skipped = rows.filter { $0.hasPrefix("S ") }.map { $0.slice(from: 2).string }
        return skipped.filter { Disk.kind(of: folder.appendingPath($0)) == nil }
    }

    /// The tracked files that are not below `folder`, by paths that start with `..`.
    func filesOutside() -> [String] {
        guard let repository = Self.repository(around: folder), repository != folder else { return [] }
        let rows = try? run(["ls-files", "-z", "--", ":/"])
        return rows?.components(separatedBy: 0).filter { $0.hasPrefix("../") }.map(\.string) ?? []
    }

    /// `commit 1f7567d of 2026-03-14`. Nil outside a repository, and before its first commit.
    package func descriptionOfHead() -> String? {
        guard Self.repository(around: folder) != nil,
            let head = try? run(["log", "-1", "--no-show-signature", "--format=commit %h of %cs"]).trimmed
        else { return nil }
        let changes = try? run([
            "--no-optional-locks", "status", "--porcelain", "--untracked-files=no", "--", ".",
        ])
        guard let changes, !changes.isEmpty else { return head.string }
        return head.string + ", with changes that are not committed"
    }

    package func isShallow() throws -> Bool {
        try run(["rev-parse", "--is-shallow-repository"]).trimmed == "true"
    }

    /// Hands on the log, newest commit first, until `read` returns false. A commit starts with a line that has a NUL
    /// before its hash, its date and its subject; its changed lines follow.
    package func readPatches(ofFilesWith extensions: [String], _ read: (_ line: ByteString) -> Bool) throws {
        guard (try? run(["rev-parse", "--verify", "--quiet", "HEAD"])) != nil else { return }
        let options = [
            "--patch", "--unified=0", "--find-renames", "--no-color", "--no-ext-diff", "--no-textconv",
            "--no-show-signature", "--format=%x00%H%x00%as%x00%s",
        ]
        let result = try Subprocess.readLines(
            of: ["git", "-C", folder, "log"] + options + ["--"] + extensions.map { "*." + $0 }, read)
        guard result.succeeded else { throw L10nError.failure("git cannot read the history: \(result.errors)") }
    }

    package func configure(_ name: String, as value: String) throws {
        _ = try run(["config", "--local", name, value])
    }

    private func commit(named revision: String) throws -> String {
        let isShallow = try isShallow()
        if let found = try? run(["rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}"]) {
            return found.trimmed.string
        }
        guard isShallow else {
            throw L10nError.failure("git has no revision '\(revision)'; check its spelling, or fetch it first")
        }
        throw L10nError.failure(
            "git has no revision '\(revision)': this is a shallow clone, so fetch it first "
                + "(`git fetch --unshallow`, or `fetch-depth: 0` in GitHub Actions)")
    }

    private func contents(of objects: [ByteString]) throws -> [ByteString] {
        guard !objects.isEmpty else { return [] }
        let output = try run(["cat-file", "--batch"], input: objects.flatMap { $0 + "\n" })
        var index = 0
        return try objects.map { object in
            let end = output.lineEnd(at: index)
            let header = output.slice(index..<end).components(separatedBy: .space)
            guard let size = header.last.flatMap({ UInt32($0.string) }) else {
                throw L10nError.failure("git cannot read the object \(object); fetch the revision in full")
            }
            index = end + Int(size) + 2
            return output.slice(end + 1..<index - 1)
        }
    }

    private func run(_ arguments: [String], input: [UInt8] = []) throws -> ByteString {
        let result = try Subprocess.run(["git", "-C", folder] + arguments, input: input)
        guard result.succeeded else { throw L10nError.failure("this needs git, which says: \(result.errors)") }
        return result.output
    }
}

extension String {
    /// This absolute folder, or the nearest one above it, that holds `name`.
    package func nearestFolder(holding name: String) -> String? {
        var folder = self
        while Disk.kind(of: folder.appendingPath(name)) == nil {
            if folder == "/" || folder.isEmpty {
                return nil
            }
            folder = folder.folder
        }
        return folder
    }
}
