import L10nEditing
import L10nExchange
import L10nFormats
import L10nLoading
import L10nModel
import L10nText

/// `l10n import`: takes in the files that came back from translators.
struct ImportCommand {
    private struct FoundFile {
        let path: String
        /// False for a sheet that may as well be an invoice.
        let mustHoldTexts: Bool
    }

    private static let folderDepthLimit: Int = 8

    let folder: ProjectFolder

    func plan(_ paths: [String], language code: String?, allowsPartial: Bool) throws -> Plan {
        let snapshot = folder.loader.snapshot(.tablesOnly)
        let draft = try draft(of: paths, language: code, allowsPartial: allowsPartial, on: snapshot)
        return try folder.plan(draft, on: snapshot)
    }

    /// Takes in the exchange folder, and then writes what has changed back to it.
    func planExchange(allowsPartial: Bool) throws -> Plan {
        let exchange = try folder.exchange()
        guard Disk.kind(of: folder.root.appendingPath(exchange.path)) == .folder else {
            throw L10nError.failure("there is no folder '\(exchange.path)' yet; `l10n export` makes it")
        }
        let path = folder.root.appendingPath(exchange.path).route(from: folder.directory)
        let snapshot = folder.loader.snapshot(.facts)
        var draft = try draft(of: [path], language: nil, allowsPartial: allowsPartial, on: snapshot)
        let result = try snapshot.proving(draft)
        do {
            // What an export must leave out, and a file with rejected units, are for `export` to report.
            let refresh = try ExportCommand(folder: folder).exchangeDraft(of: result)
            draft.changes += refresh.changes
            draft.consequences += refresh.consequences
        } catch let error as L10nError {
            let advice = "\(exchange.path) was not refreshed; mend that, and run `l10n export`"
            draft.consequences += error.problems + [Problem(advice)]
        }
        return Plan(draft, root: folder.root)
    }

    private func draft(of paths: [String], language code: String?, allowsPartial: Bool, on snapshot: Snapshot) throws
        -> Draft
    {
        let language = try code.map(Language.parse)
        let found = try paths.flatMap(files)
        let project = snapshot.project
        try folder.requireTables(in: project)

        var ownFiles = Set(project.tables.flatMap { $0.files.map(\.path) })
        if let glossary = folder.loader.settings.glossaryPath {
            ownFiles.insert(glossary)
        }
        let returned = found.map(\.path).uniqued().filter { !ownFiles.contains(folder.projectPath($0)) }
        guard !returned.isEmpty else {
            throw L10nError.failure("these are the project's own tables; give the files that came back")
        }

        let reader = ReturnedFile(project: project, language: language)
        let required = Set(found.filter(\.mustHoldTexts).map(\.path))
        let inputs = try returned.tryParallelMap { path in
            try self.inputs(at: path, reader: reader, mustHoldTexts: required.contains(path))
        }
        return try Import.draft(
            for: project, inputs: Array(inputs.joined()), language: language, allowsPartial: allowsPartial)
    }

    private func inputs(at path: String, reader: ReturnedFile, mustHoldTexts: Bool) throws -> [Import.Input] {
        try inFile(path) {
            let inputs = try reader.inputs(in: Disk.read(folder.directory.appendingPath(path)), at: path)
            guard inputs.isEmpty, mustHoldTexts else { return inputs }
            throw SyntaxError(
                "this sheet has no header; its first rows need a column named key, and one named for a language")
        }
    }

    /// The files that a path from the user stands for.
    private func files(at given: String) throws -> [FoundFile] {
        let paths = try inFile(given) { try returnedFiles(at: given, depth: 0) }
        guard !paths.isEmpty else {
            throw L10nError.failure("there is no .xliff, .xlsx, .csv or exported .strings file in '\(given)'")
        }
        let hasXLIFF = paths.contains(where: Self.isXLIFF)
        return paths.map { path in
            let isSheetBesideXLIFF = hasXLIFF && Self.isSheet(path)
            return FoundFile(path: path, mustHoldTexts: path == given || !isSheetBesideXLIFF)
        }
    }

    private func returnedFiles(at path: String, depth: Int) throws -> [String] {
        let location = folder.directory.appendingPath(path)
        guard Disk.kind(of: location) == .folder, path.fileExtension != "numbers" else {
            let isWanted = depth == 0 || Self.isXLIFF(path) || Self.isSheet(path) || Self.isLegacyTable(path)
            guard isWanted else { return [] }
            return [path]
        }
        guard depth < Self.folderDepthLimit else { return [] }
        let names = try Disk.list(location).map(\.name).filter { !Self.isIgnored($0) }.sorted { $0.precedes($1) }
        return try names.flatMap { try returnedFiles(at: path.appendingPath($0), depth: depth + 1) }
    }

    private static func isXLIFF(_ path: String) -> Bool {
        ReturnedFile.xliffExtensions.contains(path.fileExtension.lowercased())
    }

    private static func isSheet(_ path: String) -> Bool {
        ReturnedFile.sheetExtensions.contains(path.fileExtension.lowercased())
    }

    private static func isLegacyTable(_ path: String) -> Bool {
        ["strings", "stringsdict"].contains(path.fileExtension.lowercased()) && path.folder.fileExtension == "lproj"
    }

    /// Excel keeps a lock file, whose name starts with `~$`, beside a workbook that is open.
    private static func isIgnored(_ name: String) -> Bool {
        name.hasPrefix(".") || name.hasPrefix("~$") || name == "Source Contents" || name == "__MACOSX"
    }
}
