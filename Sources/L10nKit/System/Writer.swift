import L10nFormats
import L10nModel
import L10nText

#if canImport(Darwin)
    import Darwin
#elseif canImport(Musl)
    import Musl
#else
    import Glibc
#endif

/// The one place that writes files. A plan is staged whole, then each file is renamed into place, so every
/// file is always wholly old or wholly new.
package struct Writer: Sendable {
    package enum Step: Sendable {
        case stage, commit
    }

    private struct Staged: Sendable {
        let change: FileChange
        /// The file itself, where the path is a symbolic link.
        let target: String

        /// The same for every run, so that what a killed run left behind is replaced by the next.
        var temporary: String {
            target.folder.appendingPath(".l10n-\(String(ByteString(target.fileName).stableHash, radix: 16)).tmp")
        }
    }

    private let root: String
    /// Lets tests make any step fail.
    private let beforeStep: @Sendable (Step, String) throws -> Void

    package init(root: String, beforeStep: @escaping @Sendable (Step, String) throws -> Void = { _, _ in }) {
        self.root = root
        self.beforeStep = beforeStep
    }

    package func apply(_ changes: [FileChange]) throws {
        guard !changes.isEmpty else { return }
        // A second run waits here, and then finds that its files have changed.
        let lock: Int32 = open(root, O_RDONLY | O_CLOEXEC)
        defer { if lock >= 0 { close(lock) } }
        while lock >= 0, flock(lock, LOCK_EX) != 0, errno == EINTR {}
        // Deletions come last, so that no text is ever in neither the old file nor the new one.
        var files: [Staged] = (changes.filter { $0.new != nil } + changes.filter { $0.new == nil }).map { change in
            let path: String = root.appendingPath(change.path)
            return Staged(
                change: change, target: change.new == nil ? Disk.resolve(path, from: "/") : Disk.realPath(path) ?? path)
        }
        // Two languages may be links to one file, which is then written once.
        var results: [String: [UInt8]?] = [:]
        files.removeAll { results.updateValue($0.change.new, forKey: $0.target) == .some($0.change.new) }
        var newFolders: [String] = []
        do {
            guard Set(files.map(\.target)).count == files.count else {
                throw L10nError.failure("two files of this plan are links to one file; make them separate files")
            }
            for file in files where file.change.new != nil {
                try inFile(file.change.path) { try makeFolder(file.target.folder, created: &newFolders) }
            }
            _ = try files.tryParallelMap { file in try inFile(file.change.path) { try stage(file) } }
            _ = try files.tryParallelMap { file in try inFile(file.change.path) { try requireUnchanged(file) } }
        } catch let error as L10nError {
            discard(files)
            for folder in newFolders.reversed() { rmdir(folder) }
            throw L10nError(.failure, error.problems + [Problem("nothing was written")])
        }
        for (index, file) in files.enumerated() {
            do {
                try commit(file)
            } catch {
                discard(Array(files[index...]))
                let lists: [String] = [files[..<index], files[index...]].map {
                    $0.isEmpty ? "none" : $0.map(\.change.path).joined(separator: ", ")
                }
                throw L10nError(
                    .failure,
                    [
                        Problem(error, in: file.change.path),
                        Problem("written: \(lists[0]); left as they were: \(lists[1])"),
                    ])
            }
        }
    }

    /// Writes a report, which may also go to a device or a pipe.
    package static func save(_ text: String, to path: String, from folder: String) throws {
        let target: String = folder.appendingPath(path)
        guard TableFile.Format(rawValue: path.fileExtension) == nil, path.fileExtension != "swift",
            path.fileName != Settings.fileName
        else {
            throw L10nError.failure(
                "a report would replace this file of the project; choose another name", at: Location(path))
        }
        guard Disk.kind(of: target) == .other || target.hasPrefix("/dev/") else {
            let old: [UInt8]? = try inFile(path) { try Disk.readIfPresent(target) }
            return try Writer(root: folder).apply([FileChange(path: path, old: old, new: Array(text.utf8))])
        }
        let file: Int32 = open(target, O_WRONLY | O_APPEND | O_CLOEXEC)
        defer { if file >= 0 { close(file) } }
        try inFile(path) {
            guard file >= 0, Disk.write(Array(text.utf8), to: file) else { throw Disk.failure("write the file") }
        }
    }

    private func makeFolder(_ folder: String, created: inout [String]) throws {
        guard Disk.kind(of: folder) == nil, !folder.isEmpty else { return }
        try makeFolder(folder.folder, created: &created)
        guard mkdir(folder, 0o777) == 0 || errno == EEXIST else { throw Disk.failure("make its folder") }
        created.append(folder)
    }

    private func stage(_ file: Staged) throws {
        try beforeStep(.stage, file.change.path)
        guard let bytes = file.change.new else {
            if access(file.target.folder, W_OK) != 0 { throw Disk.failure("delete the file") }
            return
        }
        let original: stat? = Disk.status(of: file.target)
        // Renaming would replace a read-only file, which its owner meant to protect.
        if original != nil, access(file.target, W_OK) != 0 { throw Disk.failure("write the file") }
        unlink(file.temporary)
        let handle: Int32 = open(file.temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
        guard handle >= 0 else { throw Disk.failure("write in its folder") }
        defer { close(handle) }
        if let original {
            _ = fchown(handle, original.st_uid, original.st_gid)
            guard fchmod(handle, original.st_mode & 0o7777) == 0 else { throw Disk.failure("keep the file's mode") }
        }
        guard Disk.write(bytes, to: handle), fsync(handle) == 0 || errno == EINVAL else {
            throw Disk.failure("write the file")
        }
    }

    private func requireUnchanged(_ file: Staged) throws {
        guard !FileChange(path: file.target, old: file.change.old, new: try Disk.readIfPresent(file.target)).isIdle
        else { return }
        throw L10nError.failure(
            file.change.old == nil
                ? "a file is in the way here; move it, or run the command again"
                : "the file changed on disk since it was read; run the command again")
    }

    private func commit(_ file: Staged) throws {
        try beforeStep(.commit, file.change.path)
        guard file.change.new == nil else {
            if rename(file.temporary, file.target) != 0 { throw Disk.failure("replace the file") }
            return
        }
        guard unlink(file.target) == 0 else { throw Disk.failure("delete the file") }
        if file.target.folder.fileExtension == "lproj" { rmdir(file.target.folder) }
    }

    private func discard(_ files: [Staged]) {
        for file in files where file.change.new != nil { unlink(file.temporary) }
    }
}
