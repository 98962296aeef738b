import L10nLoading
import L10nModel
import L10nText

/// Deals with what a killed run left in a project.
package struct Recovery {
    private let root: String

    package init(root: String) {
        self.root = root
    }

    /// What a command that writes nothing says of a journal that was left behind.
    package var warning: Problem? {
        guard Disk.exists(root.appendingPath(Journal.fileName)), !FolderLocks.isLocked(root) else { return nil }
        return Problem(
            "an edit was cut off, and may be half applied; the next command that edits will undo it",
            at: Location(Journal.fileName))
    }

    /// Undoes an edit that was cut off, before a command that edits reads the project. Returns what to tell the user.
    package func run() throws -> [Problem] {
        guard let journal = try Journal(readingIn: root) else { return [] }
        let locks = try FolderLocks(waitingFor: [root] + journal.items.map(\.target.folder))
        defer { locks.release() }
        return try mend()
    }

    /// The root must be locked. An edit that was wholly made, or not begun, needs only tidying.
    func mend() throws -> [Problem] {
        guard let journal = try Journal(readingIn: root) else { return [] }
        let hashes = journal.items.map { (try? Disk.contents(of: $0.target)).map(Journal.hash) }
        let written = zip(journal.items, hashes).filter { $0.new == $1 }.map(\.0)
        let isHalfDone = !written.isEmpty && written.count < hashes.count
        if isHalfDone {
            // Undoing must not cost what someone did since, nor let a journal from elsewhere reach out of the project.
            let isUntouched = zip(journal.items, hashes).allSatisfy { item, hash in item.old == hash || item.new == hash
            }
            guard isUntouched, written.allSatisfy(canUndo) else { return abandon(journal, written: written) }
            for item in written.reversed() {
                try inFile(name(item.target)) { try Siblings(of: item.target).restore(wasNew: item.old == nil) }
            }
        }
        for item in journal.items {
            try inFile(name(item.target), Siblings(of: item.target).delete)
        }
        journal.removeEmptyFolders()
        journal.delete()
        guard isHalfDone else { return [] }
        let names = written.map { name($0.target) }.joined(separator: ", ")
        return [Problem("an edit was cut off, and is now undone in \(names)")]
    }

    private func canUndo(_ item: Journal.Item) -> Bool {
        guard let path = item.target.relativePath(from: root) else { return false }
        guard !path.pathNames.contains(where: { $0.lowercased() == ".git" }) else { return false }
        guard let old = item.old else { return true }
        guard let backup = try? Disk.contents(of: Siblings(of: item.target).backup) else { return false }
        return Journal.hash(backup) == old
    }

    private func abandon(_ journal: Journal, written: [Journal.Item]) -> [Problem] {
        journal.delete()
        let done = Set(written.map(\.target))
        return journal.items.map { item in
            let siblings = Siblings(of: item.target)
            let effect = done.contains(item.target) ? "changed" : "may not have reached"
            var message = "an edit that was cut off \(effect) this file, and cannot be undone safely"
            if Disk.exists(siblings.backup) {
                message += "; its old text is in \(name(siblings.backup))"
            }
            if Disk.exists(siblings.staged) {
                message += "; its new text is in \(name(siblings.staged))"
            }
            return Problem(message, at: Location(name(item.target)))
        }
    }

    private func name(_ path: String) -> String {
        path.relativePath(from: root) ?? path
    }
}
