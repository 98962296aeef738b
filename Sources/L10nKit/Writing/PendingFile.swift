import L10nFormats
import L10nLoading
import L10nModel
import L10nText

#if canImport(Darwin)
    import Darwin
#elseif canImport(Musl)
    import Musl
#else
    import Glibc
#endif

/// One file of a plan, on its way to the disk.
struct PendingFile: Sendable {
    let change: FileChange
    /// An absolute path without links. A link that is to be deleted stands for itself.
    let target: String

    init(_ change: FileChange, root: String) {
        let path = root.appendingPath(change.path)
        self.change = change
        let own = Disk.resolve(path.folder, from: "/").appendingPath(path.fileName)
        if change.new != nil, let real = Disk.realPath(path) {
            target = real
        } else {
            target = own
        }
    }

    /// Does all that can be done without changing the file.
    func stage() throws {
        let siblings = Siblings(of: target)
        try siblings.delete()
        guard let bytes = change.new else {
            if access(target.folder, W_OK) != 0 {
                throw Disk.failure("delete the file")
            }
            return
        }
        let original = Disk.status(of: target)
        // Renaming would replace a read-only file, which its owner meant to protect.
        if original != nil, access(target, W_OK) != 0 {
            throw Disk.failure("write the file")
        }
        try Disk.create(siblings.staged, holding: bytes, like: original)
        // Not every file system has hard links.
        if let old = change.old, link(target, siblings.backup) != 0 {
            try Disk.create(siblings.backup, holding: old, like: original)
        }
    }

    func requireUnchanged() throws {
        if FileChange(path: target, old: change.old, new: try Disk.contents(of: target)).isIdle {
            return
        }
        guard change.old != nil else {
            throw L10nError.failure("a file is in the way here; move it, or run the command again")
        }
        throw L10nError.failure("the file changed on disk since it was read; run the command again")
    }

    func commit() throws {
        let siblings = Siblings(of: target)
        if change.new == nil {
            guard rename(target, siblings.backup) == 0 else { throw Disk.failure("delete the file") }
        } else {
            guard rename(siblings.staged, target) == 0 else { throw Disk.failure("replace the file") }
        }
    }
}

/// The hidden files beside one that is being written. Their names follow from its own, so a later run finds them.
struct Siblings {
    let staged: String
    let backup: String
    private let target: String

    init(of target: String) {
        let stem = target.folder.appendingPath(
            ".l10n-" + String(ByteString(target.fileName).stableHash, radix: 16))
        staged = stem + ".tmp"
        backup = stem + ".old"
        self.target = target
    }

    func restore(wasNew: Bool) throws {
        let result = wasNew ? unlink(target) : rename(backup, target)
        guard result == 0 else { throw Disk.failure("undo the edit") }
    }

    func delete() throws {
        for path in [staged, backup] where Disk.exists(path) && unlink(path) != 0 {
            throw Disk.failure("delete \(path.fileName)")
        }
    }
}
