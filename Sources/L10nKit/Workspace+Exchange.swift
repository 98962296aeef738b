import L10nEditing
import L10nExchange
import L10nFormats
import L10nModel
import L10nText

/// A kind of file for translators. It is a struct, so that a later release can add kinds.
public struct ExportFormat: Hashable, Sendable {
    let format: Export.Format

    /// XLIFF 1.2, as Xcode writes it.
    public static let xliff: ExportFormat = ExportFormat(format: .xliff)
    public static let xliff2: ExportFormat = ExportFormat(format: .xliff2)
    public static let xcloc: ExportFormat = ExportFormat(format: .xcloc)
    /// `.lproj` folders of `.strings` and `.stringsdict` files.
    public static let strings: ExportFormat = ExportFormat(format: .strings)

    /// An Excel workbook.
    public static let xlsx: ExportFormat = ExportFormat(format: .xlsx)
    public static let csv: ExportFormat = ExportFormat(format: .csv)

    package static let all: [ExportFormat] = Export.Format.allCases.map(ExportFormat.init)

    package var name: String { format.rawValue }
}

/// Plans for the round trip to translators.
extension Workspace {
    /// Makes a file in `folder` for each language that the workspace was given, or else for the required
    /// languages and all others present.
    public func planExport(to folder: String, format: ExportFormat = .xliff, onlyUntranslated: Bool = false) throws
        -> Plan
    {
        try planExport(to: folder, format: format, onlyUntranslated: onlyUntranslated, since: nil)
    }

    /// The same. A source text that has changed since the git revision comes with its earlier wording.
    public func planExport(
        to folder: String, format: ExportFormat = .xliff, onlyUntranslated: Bool = false, since revision: String?
    ) throws -> Plan {
        let output: String = projectPath(folder)
        var project: Project = loader.load(.facts)
        let tableFiles: [String] =
            project.tables.flatMap { $0.files.map(\.path) } + project.brokenTables.flatMap(\.paths)
        if let wanted = languageOverride.map(project.standIns) {
            project.brokenTables.removeAll { !wanted.contains(where: $0.affects) }
        }
        try requireReadable(project, needsCode: false)
        try requireTables(in: project, orCode: false)
        var draft: Draft = try Export.draft(
            for: project, languages: languageOverride, format: format.format, folder: output,
            onlyUntranslated: onlyUntranslated,
            notes: TranslatorNotes(project, earlier: try revision.map { try load(at: $0, .tablesOnly) }))
        let files: [FileChange] = try draft.changes.tryParallelMap { change in
            FileChange(
                path: change.path,
                old: try inFile(change.path) { try Disk.readIfPresent(root.appendingPath(change.path)) },
                new: change.new)
        }
        try requireNoTable(among: files, tableFiles: tableFiles)
        try FileGuard(project).requireDistinctNames(files)
        draft.changes = files.filter { !$0.isIdle }
        let earlier = EarlierExport(project: project, files: files)
        for change in draft.changes.parallelMap({ earlier.isDisposable($0) ? nil : $0 }).compactMap({ $0 }) {
            let copy: String =
                (1...).lazy.map { "\(change.path).unimported\($0 == 1 ? "" : "-\($0)")" }.first {
                    !Disk.exists(root.appendingPath($0))
                } ?? change.path
            draft.changes.insert(FileChange(path: copy, old: nil, new: change.old), at: 0)
            draft.notices.append(
                Problem("this file may hold work that was never imported; it is now \(copy)", at: Location(change.path))
            )
        }
        return Plan(draft, root: root)
    }

    /// Files are compared as the disk knows them, so that no link or other spelling leads to a table.
    private func requireNoTable(among files: [FileChange], tableFiles: [String]) throws {
        func identity(_ path: String) -> [UInt64]? { Disk.identity(of: root.appendingPath(path)) }
        let tables: Set<[UInt64]?> = Set(tableFiles.compactMap(identity))
        guard let own = files.first(where: { tables.contains(identity($0.path)) }) else { return }
        throw L10nError.failure(
            "the export would overwrite this table; choose another --output", at: Location(own.path))
    }

    /// Takes in XLIFF files, `.xcloc` bundles, sheets, exported `.lproj` folders, or folders of them.
    ///
    /// - Parameters:
    ///   - files: What came back from translators.
    ///   - language: The language of the files, where they do not say it clearly.
    ///   - allowsPartial: Whether to take the good units when others are rejected.
    public func planImport(_ files: [String], language: String? = nil, allowsPartial: Bool = false) throws -> Plan {
        let override: Language? = try language.map(Language.parse)
        let found: [(path: String, isNamed: Bool)] = try files.flatMap { given in
            let own: [String] = try inFile(given) { try returnedFiles(at: given, depth: 0) }
            guard !own.isEmpty else {
                throw L10nError.failure("there is no .xliff, .xlsx, .csv or exported .strings file in '\(given)'")
            }
            // Beside XLIFF, a sheet may as well be an invoice.
            let hasXLIFF: Bool = own.contains { ReturnedFile.xliffExtensions.contains($0.fileExtension.lowercased()) }
            return own.map {
                ($0, $0 == given || !hasXLIFF || !ReturnedFile.sheetExtensions.contains($0.fileExtension.lowercased()))
            }
        }
        let snapshot: Snapshot = loader.snapshot(.tablesOnly)
        let project: Project = snapshot.project
        try requireTables(in: project, orCode: false)
        let (reader, tableFiles): (ReturnedFile, Set<String>) = (
            ReturnedFile(project: project, language: override), Set(project.tables.flatMap { $0.files.map(\.path) })
        )
        let needed = Set(found.filter(\.isNamed).map(\.path))
        let inputs: [[Import.Input]] = try found.map(\.path).uniqued().filter {
            !tableFiles.contains(projectPath($0)) && projectPath($0) != loader.settings.glossaryPath
        }.tryParallelMap { path in
            try inFile(path) {
                let own: [Import.Input] = try reader.inputs(in: try Disk.read(directory.appendingPath(path)), at: path)
                guard own.isEmpty, needed.contains(path) else { return own }
                throw SyntaxError(
                    "this sheet has no header; its first rows need a column named key, and one named for a language")
            }
        }
        guard !inputs.isEmpty else {
            throw L10nError.failure("these are the project's own tables; give the files that came back")
        }
        return try plan(
            try Import.draft(
                for: project, inputs: inputs.flatMap { $0 }, language: override, allowsPartial: allowsPartial),
            on: snapshot)
    }

    private func returnedFiles(at path: String, depth: Int) throws -> [String] {
        guard Disk.kind(of: directory.appendingPath(path)) == .folder, path.fileExtension != "numbers" else {
            let kind: String = path.fileExtension.lowercased()
            let isLegacy: Bool = ["strings", "stringsdict"].contains(kind) && path.folder.fileExtension == "lproj"
            return depth == 0 || isLegacy
                || (ReturnedFile.xliffExtensions + ReturnedFile.sheetExtensions).contains(kind) ? [path] : []
        }
        let names: [String] = depth < 8 ? try Disk.list(directory.appendingPath(path)).map(\.name) : []
        // Excel keeps a lock file beside a workbook that is open.
        return try names.filter {
            !$0.hasPrefix(".") && !$0.hasPrefix("~$") && $0 != "Source Contents" && $0 != "__MACOSX"
        }.sorted { $0.precedes($1) }
            .flatMap { try returnedFiles(at: path.appendingPath($0), depth: depth + 1) }
    }
}
