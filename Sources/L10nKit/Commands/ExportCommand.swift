import L10nEditing
import L10nExchange
import L10nFormats
import L10nLoading
import L10nModel
import L10nScreen
import L10nText
import L10nUsage

/// `l10n export`: writes a file for each language's translator.
struct ExportCommand {
    let folder: ProjectFolder

    func plan(to output: String, format: ExportFormat, onlyUntranslated: Bool, since revision: String?) throws -> Plan {
        var destination = ExchangeFolder()
        destination.path = folder.projectPath(output)
        destination.format = format.format
        var order = Export.Order(to: destination, languages: folder.languageOverride)
        order.onlyUntranslated = onlyUntranslated
        let snapshot = folder.loader.snapshot(.facts)
        var draft = try files(for: order, of: snapshot, since: revision)
        let earlier = EarlierExport(project: snapshot.project, files: draft.changes)
        draft.changes.removeAll(where: \.isIdle)
        let areDisposable = draft.changes.parallelMap { earlier.isDisposable($0) }
        keepCopies(of: zip(draft.changes, areDisposable).filter { !$1 }.map(\.0), in: &draft)
        return Plan(draft, root: folder.root)
    }

    func planExchange() throws -> Plan {
        Plan(try exchangeDraft(of: folder.loader.snapshot(.facts)), root: folder.root)
    }

    /// Brings the exchange folder in line with the tables. A file with translations that those lack stays as it is.
    func exchangeDraft(of snapshot: Snapshot) throws -> Draft {
        var order = Export.Order(to: try folder.exchange(), languages: folder.languageOverride)
        order.isForService = true
        var draft = try files(for: order, of: snapshot, since: nil)
        let judge = ExchangeFiles(project: snapshot.project)
        let outdated = draft.changes.parallelMap { change in
            change.isIdle || judge.isCurrent(change) ? nil : (change: change, loss: judge.loss(from: change))
        }.compactMap { $0 }
        draft.changes = outdated.filter { $0.loss != .unimported }.map(\.change)
        let paths = draft.changes.map(\.path)
        draft.summary.removeAll { line in !paths.contains { $0.isInside(String(line.prefix { $0 != ":" })) } }
        draft.shortfalls += outdated.filter { $0.loss == .unimported }.map {
            Problem(
                "this file has translations that the tables lack, so it was left; run `l10n import`",
                at: Location($0.change.path))
        }
        keepCopies(of: outdated.filter { $0.loss == .skipped }.map(\.change), in: &draft)
        return draft
    }

    /// Every file of the export, with the bytes that it has now.
    private func files(for order: Export.Order, of snapshot: Snapshot, since revision: String?) throws -> Draft {
        let project = snapshot.project
        let tableFiles = project.tables.flatMap { $0.files.map(\.path) } + project.brokenTables.flatMap(\.paths)
        let unread = UnreadTables(in: project)
        try unread.requireAll(in: order.languages ?? [])
        try folder.requireTables(in: project)

        let earlier = try revision.map { try folder.project(at: $0, .tablesOnly) }
        let usage = snapshot.usage
        var readable = order
        readable.unreadLanguages = unread.languages
        var draft = try Export.draft(
            for: project, order: readable, notes: TranslatorNotes(project, usage: usage, earlier: earlier),
            unread: InterfaceGaps(project, usage: usage).unreadEntries())
        if order.languages == nil {
            try unread.leaveOut(of: &draft)
        }
        if order.isForService {
            for change in draft.changes {
                _ = try folder.innerLocation(of: change.path)
            }
        }
        draft.changes = try draft.changes.tryParallelMap(withBytesOnDisk)
        try requireNoTable(among: draft.changes, tableFiles: tableFiles)
        try FileGuard(project).requireDistinctNames(draft.changes)
        return draft
    }

    private func withBytesOnDisk(_ change: FileChange) throws -> FileChange {
        let old = try inFile(change.path) { try Disk.readIfPresent(folder.root.appendingPath(change.path)) }
        return FileChange(path: change.path, old: old, new: change.new)
    }

    /// Compares files as the disk knows them, so that no link or other spelling leads to a table.
    private func requireNoTable(among files: [FileChange], tableFiles: [String]) throws {
        func identity(_ path: String) -> [UInt64]? {
            Disk.identity(of: folder.root.appendingPath(path))
        }
        let tables = Set(tableFiles.compactMap(identity))
        for file in files {
            guard let identity = identity(file.path), tables.contains(identity) else { continue }
            throw L10nError.failure(
                "the export would overwrite this table; choose another --output", at: Location(file.path))
        }
    }

    /// For the files that the export overwrites although a translator may have worked in them.
    private func keepCopies(of changes: [FileChange], in draft: inout Draft) {
        for change in changes {
            let copy = freePath(forCopyOf: change.path)
            draft.changes.insert(FileChange(path: copy, old: nil, new: change.old), at: 0)
            let message = "this file may hold work that was never imported; it is now \(copy)"
            draft.consequences.append(Problem(message, at: Location(change.path)))
        }
    }

    private func freePath(forCopyOf path: String) -> String {
        var copy = "\(path).unimported"
        var number = 1
        while Disk.exists(folder.root.appendingPath(copy)) {
            number += 1
            copy = "\(path).unimported-\(number)"
        }
        return copy
    }
}
