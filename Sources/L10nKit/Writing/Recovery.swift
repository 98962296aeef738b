import L10nModel
import L10nText

/// Deals with what a killed run left in a project.
package struct Recovery {
    private let root: String

    package init(root: String) { self.root = root }

    /// For a command that writes nothing.
    package var warning: Problem? {
        guard Disk.exists(root.appendingPath(Journal.fileName)), !FolderLocks.isLocked(root) else { return nil }
        return Problem(
            "an edit was cut off, and may be half applied; the next command that edits will undo it",
            at: Location(Journal.fileName))
    }

    /// For a command that edits, before it reads the project. Returns what to tell the user.
    package func run() throws -> [Problem] {
        guard let journal = try Journal(readingIn: root) else { return [] }
        let locks = try FolderLocks(waitingFor: [root] + journal.items.map(\.target.folder))
        defer { locks.release() }
        return try mend()
    }

    /// The root must be locked. An edit that was wholly made, or not begun, needs only tidying.
    func mend() throws -> [Problem] {
        guard let journal = try Journal(readingIn: root) else { return [] }
        let hashes: [ByteString?] = journal.items.map { (try? Disk.contents(of: $0.target)).map(Journal.hash) }
        let written: [Journal.Item] = zip(journal.items, hashes).filter { $0.new == $1 }.map(\.0)
        let isHalfDone: Bool = !written.isEmpty && written.count < hashes.count
        // Undoing must not cost what someone did since, nor let a journal from elsewhere reach out of the project.
        guard
            !isHalfDone
                || (zip(journal.items, hashes).allSatisfy { $0.old == $1 || $0.new == $1 }
                    && written.allSatisfy(canUndo))
        else { return abandon(journal, written: written) }
        for item in isHalfDone ? written.reversed() : [] {
            try inFile(name(item.target)) { try Siblings(of: item.target).restore(wasNew: item.old == nil) }
        }
        for item in journal.items { try inFile(name(item.target), Siblings(of: item.target).delete) }
        journal.removeEmptyFolders()
        journal.delete()
        guard isHalfDone else { return [] }
        return [
            Problem(
                "an edit was cut off, and is now undone in \(written.map { name($0.target) }.joined(separator: ", "))")
        ]
    }

    private func canUndo(_ item: Journal.Item) -> Bool {
        guard item.target.relativePath(from: root)?.pathNames.contains(where: { $0.lowercased() == ".git" }) == false
        else { return false }
        return item.old == nil
            || (try? Disk.contents(of: Siblings(of: item.target).backup)).map(Journal.hash) == item.old
    }

    private func abandon(_ journal: Journal, written: [Journal.Item]) -> [Problem] {
        journal.delete()
        let done: Set<String> = Set(written.map(\.target))
        return journal.items.map { item in
            let siblings = Siblings(of: item.target)
            let left: [String] = [("old", siblings.backup), ("new", siblings.staged)].filter { Disk.exists($0.1) }.map {
                "; its \($0) text is in \(name($1))"
            }
            return Problem(
                "an edit that was cut off \(done.contains(item.target) ? "changed" : "may not have reached") this file, and cannot be undone safely"
                    + left.joined(), at: Location(name(item.target)))
        }
    }

    private func name(_ path: String) -> String { path.relativePath(from: root) ?? path }
}
