import L10nEditing
import L10nExchange
import L10nFormats
import L10nModel
import L10nScreen
import L10nText
import L10nUsage

/// `l10n export`: writes a file for each language's translator.
struct ExportCommand {
    let folder: ProjectFolder

    func plan(to output: String, format: ExportFormat, onlyUntranslated: Bool, since revision: String?) throws -> Plan {
        var project = folder.loader.load(.facts)
        let tableFiles = project.tables.flatMap { $0.files.map(\.path) } + project.brokenTables.flatMap(\.paths)
        if let languages = folder.languageOverride {
            project = project.ignoringBrokenTables(outside: languages)
        }
        try project.requireReadable(needsCode: false)
        try folder.requireTables(in: project)

        let earlier = try revision.map { try folder.project(at: $0, .tablesOnly) }
        let usage = Usage(project)
        var draft = try Export.draft(
            for: project, languages: folder.languageOverride, format: format.format, folder: folder.projectPath(output),
            onlyUntranslated: onlyUntranslated, notes: TranslatorNotes(project, usage: usage, earlier: earlier),
            unread: InterfaceGaps(project, usage: usage).unreadEntries())
        let files = try draft.changes.tryParallelMap(withBytesOnDisk)
        try requireNoTable(among: files, tableFiles: tableFiles)
        try FileGuard(project).requireDistinctNames(files)
        draft.changes = files.filter { !$0.isIdle }
        keepUnimportedWork(in: &draft, judgedBy: EarlierExport(project: project, files: files))
        return Plan(draft, root: folder.root)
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

    /// Makes a copy of each file that the export would overwrite although a translator may have worked in it.
    private func keepUnimportedWork(in draft: inout Draft, judgedBy earlier: EarlierExport) {
        let changes = draft.changes
        let areDisposable = changes.parallelMap { earlier.isDisposable($0) }
        for (change, isDisposable) in zip(changes, areDisposable) where !isDisposable {
            let copy = freePath(forCopyOf: change.path)
            draft.changes.insert(FileChange(path: copy, old: nil, new: change.old), at: 0)
            let message = "this file may hold work that was never imported; it is now \(copy)"
            draft.notices.append(Problem(message, at: Location(change.path)))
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
