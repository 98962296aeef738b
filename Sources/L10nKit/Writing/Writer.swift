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

/// The one place that writes files. A plan is staged whole, then renamed into place, and rolled back if that fails.
package struct Writer: Sendable {
    package enum Step: Sendable {
        case stage, commit, undo, tidy
    }

    private let root: String
    /// Lets tests make any step fail.
    private let beforeStep: @Sendable (Step, String) throws -> Void
    /// A report has no project, and so no place for a journal.
    var keepsJournal: Bool = true

    package init(root: String, beforeStep: @escaping @Sendable (Step, String) throws -> Void = { _, _ in }) {
        self.root = root
        self.beforeStep = beforeStep
    }

    package func apply(_ changes: [FileChange]) throws {
        guard !changes.isEmpty else { return }
        let files = try pendingFiles(for: changes)
        // A second run waits here, and then finds that its files have changed.
        let locks = try FolderLocks(waitingFor: [root] + files.map(\.target.folder))
        defer { locks.release() }
        let signals = SignalGuard()
        defer { signals.release() }
        if keepsJournal {
            try requireNothingToRecover()
        }
        let journal = Journal(root: root, files: files)
        do {
            try prepare(files, journal: journal, locks: locks)
            if signals.wasInterrupted {
                throw L10nError.failure("the run was interrupted")
            }
        } catch let error as L10nError {
            tidy(files, journal: journal)
            throw L10nError(.failure, error.problems + [Problem("nothing was written")])
        }
        for (index, file) in files.enumerated() {
            do {
                try perform(.commit, on: file, file.commit)
            } catch let error as L10nError {
                throw L10nError(.failure, error.problems + rollBack(files[..<index], of: files, journal: journal))
            }
        }
        tidy(files, journal: journal)
    }

    /// The plan may rest on files that the recovery changes.
    private func requireNothingToRecover() throws {
        let mended = try Recovery(root: root).mend()
        guard !mended.isEmpty else { return }
        throw L10nError(.failure, mended + [Problem("nothing else was written; run the command again")])
    }

    /// Gains come before losses, so that a text that moves is in some file at every moment.
    private func pendingFiles(for changes: [FileChange]) throws -> [PendingFile] {
        func gain(_ change: FileChange) -> Int {
            guard let new = change.new else { return .min }
            return change.old.map { new.count - $0.count } ?? .max
        }
        // Two languages may be links to one file, which is then written once.
        var results: [ByteString: [UInt8]?] = [:]
        var files: [PendingFile] = []
        for change in changes.sorted(by: { gain($0) > gain($1) }) {
            let file = PendingFile(change, root: root)
            let earlier = results.updateValue(change.new, forKey: ByteString(file.target))
            if earlier != .some(change.new) {
                files.append(file)
            }
        }
        guard results.count == files.count else {
            throw L10nError.failure(
                "two of the files to change are links to one file, so nothing was written; make them separate files")
        }
        return files
    }

    private func prepare(_ files: [PendingFile], journal: Journal, locks: FolderLocks) throws {
        if keepsJournal {
            try inFile(Journal.fileName, journal.write)
        }
        for folder in journal.newFolders {
            try inFile(folder.relativePath(from: root) ?? folder) {
                guard mkdir(folder, 0o777) == 0 else { throw Disk.failure("make the folder") }
                try locks.add(newFolder: folder)
            }
        }
        _ = try files.tryParallelMap { file in try perform(.stage, on: file, file.stage) }
        _ = try files.tryParallelMap { file in try inFile(file.change.path, file.requireUnchanged) }
    }

    /// Returns what to tell the user.
    private func rollBack(_ written: ArraySlice<PendingFile>, of files: [PendingFile], journal: Journal) -> [Problem] {
        for file in written.reversed() {
            do {
                try perform(.undo, on: file) { try Siblings(of: file.target).restore(wasNew: file.change.old == nil) }
            } catch {
                let advice = "the edit stopped halfway, but no text is lost; the next command that edits will undo it"
                return [Problem(error, in: file.change.path), Problem(advice)]
            }
        }
        tidy(files, journal: journal)
        return [Problem("nothing was written")]
    }

    /// What cannot be deleted now stays in the journal for the next run.
    private func tidy(_ files: [PendingFile], journal: Journal) {
        let failures = files.count { file in
            (try? perform(.tidy, on: file, Siblings(of: file.target).delete)) == nil
        }
        journal.removeEmptyFolders()
        if failures == 0, keepsJournal {
            journal.delete()
        }
    }

    private func perform(_ step: Step, on file: PendingFile, _ work: () throws -> Void) throws {
        try inFile(file.change.path) {
            try beforeStep(step, file.change.path)
            try work()
        }
    }
}
