import L10nFormats
import L10nModel
import L10nText

/// Reads a file that came back, whatever its format, into batches of units.
package struct ReturnedFile: Sendable {
    package static let xliffExtensions: [String] = ["xliff", "xlf", "sdlxliff", "mqxliff", "mxliff"]
    package static let sheetExtensions: [String] = ["xlsx", "csv", "tsv"]
    private static let otherSheetExtensions: [String] = ["txt", "xls", "xlsm", "ods", "numbers"]
    private static let approvals: Set<String> = ["translated", "approved", "reviewed", "ok", "done", "final"]
    /// How the words start by which a status says that a text is not final.
    private static let doubts: [String] = [
        "review", "draft", "fuzzy", "reject", "pending", "progress", "need", "not", "todo", "wip", "machine", "mt",
        "unreview", "unverif", "unapprov", "unconfirm", "unfinish", "incomplete", "outdated", "await", "pretranslat",
    ]

    private let project: Project
    private let languages: ImportLanguages

    package init(project: Project, language: Language?) {
        self.project = project
        languages = ImportLanguages(project: project, override: language)
    }

    /// The file's inputs, one for each sheet. A sheet without a header gives none.
    package func inputs(in bytes: [UInt8], at path: String) throws -> [Import.Input] {
        let kind = path.fileExtension.lowercased()
        if let format = TableFile.Format(rawValue: kind), format != .catalog {
            return [try legacyInput(TableFile(path: path, format: format, bytes: bytes))]
        }
        let isSheet =
            (Self.sheetExtensions + Self.otherSheetExtensions).contains(kind) && !PlistDocument.recognizes(bytes)
        guard isSheet || ZipArchive.recognizes(bytes) else {
            return [Import.Input(path: path, batches: try XLIFFReader.batches(in: bytes))]
        }
        let sheets = try Sheet.all(in: bytes, isHeader: SheetColumns.isHeader).map {
            wasCSV($0) ? $0.asCSV : $0
        }
        return try sheets.compactMap { sheet in
            guard let table = sheet.table(where: SheetColumns.isHeader) else { return nil }
            guard !isSourceSheet(table.header) else { return Import.Input(path: path, batches: []) }
            let sheetPath = sheets.count > 1 ? "\(path)[\(sheet.name)]" : path
            return try input(of: table.body, under: table.header, in: sheet, path: sheetPath)
        }
    }

    /// The sheet that an export makes of the source language is for reference only.
    private func isSourceSheet(_ header: Sheet.Row) -> Bool {
        let headings = header.cells.map(\.heading)
        guard headings.contains("fingerprint"), let source = headings.firstIndex(of: "source") else { return false }
        return headings.dropFirst(source + 1).first.map { languages.isOnlySource(Language($0)) } == true
    }

    /// Whether a workbook has one of the project's texts behind the apostrophe that only a CSV export adds.
    private func wasCSV(_ sheet: Sheet) -> Bool {
        guard !sheet.isUntyped else { return false }
        let guarded = sheet.rows.flatMap { row in
            row.cells.filter { $0.text[0] == .apostrophe }.map(\.text)
        }
        guard guarded.contains(where: { CSV.unguarded($0) != nil }) else { return false }
        let entries = project.tables.lazy.flatMap(\.entries)
        let known = Set(entries.flatMap { [$0.key] + $0.localizations.joined().map(\.text) })
        return guarded.contains { text in
            guard !known.contains(text), let unguarded = CSV.unguarded(text) else { return false }
            return known.contains(unguarded)
        }
    }

    private func input(of body: ArraySlice<Sheet.Row>, under header: Sheet.Row, in sheet: Sheet, path: String) throws
        -> Import.Input
    {
        let columns = try SheetColumns(header, above: body, languages: languages)
        // A long sheet may repeat its header.
        let rows = body.filter { $0.cells.map(\.text) != header.cells.map(\.text) }
        let batches = columns.targets.flatMap { column, language in
            let fitsCodePage = rows.allSatisfy { CodePages.fitsWestern($0[column]?.text ?? .empty) }
            let runs = rows.chunked { $0[columns.table]?.text == $1[columns.table]?.text }
            return runs.map { run in
                let table = run[0][columns.table]?.text.trimmed.string ?? ""
                let units = run.map { unit(in: $0, target: column, columns: columns, isUntyped: sheet.isUntyped) }
                var batch = TranslationBatch(
                    original: table, sourceLanguage: nil, targetLanguage: language?.code, units: units)
                for place in batch.units.indices {
                    batch.units[place].mayComeFromCodePage = fitsCodePage
                }
                batch.position = header.position
                batch.isOwnExport = columns.fingerprint != nil
                batch.outranksFileName = language != nil
                return batch
            }
        }
        var input = Import.Input(path: path, batches: batches)
        input.notices = columns.unknownLanguages.map {
            Problem(
                "the column \($0) was passed over; `l10n language add \($0)` makes it a language of the project",
                at: Location(path, header.position))
        }
        input.notices += columns.rowNumberHeadings.map {
            Problem(
                "the column \($0.quoted) was passed over, as it seems to number the rows; if it holds translations, head it \(Language($0.lowercased.string).name)",
                at: Location(path, header.position))
        }
        return input
    }

    private func unit(in row: Sheet.Row, target column: Int, columns: SheetColumns, isUntyped: Bool) -> TranslationUnit
    {
        let key = row[columns.key]?.text ?? .empty
        let form = row[columns.variant]?.text.trimmed.string ?? ""
        var name = key
        var variant: VariantPath? = .plain
        if !form.isEmpty {
            name = "\(key) (\(form))"
            variant = VariantPath(shortID: form) ?? VariantPath(shortID: form.lowercased())
        }
        var unit = TranslationUnit(name: name, address: TranslationUnit.Address(key, variant: variant))
        unit.otherAddresses = [key.trimmed, key.withLineFeeds].filter { $0 != key }.map {
            TranslationUnit.Address($0, variant: variant)
        }
        unit.position = row.position
        unit.fitsAnyFile = true
        unit.fingerprint = Fingerprint(stored: row[columns.fingerprint]?.text.trimmed)
        // What stands in a column of somebody's own is theirs.
        unit.hasTranslatorsNotes = row.cells.contains { $0.column > columns.fingerprint ?? .max }
        guard let cell = row[column] else { return unit }
        let text = cell.text.withLineFeeds
        unit.source = row[columns.source]?.text
        unit.target = text
        if let kind = cell.otherKind, text != unit.source {
            unit.fault =
                "is \(kind) in row \(row.number), and no text; format the cell as text, and type or paste its value"
        }
        if columns.isSplit(row) {
            unit.fault =
                "has more cells in row \(row.number) than the header names, so a text may be cut short; put each text that holds the separator in quotes"
        }
        // A CSV file may also have been saved as a workbook, whose cells then say that they are no text.
        unit.isFromUntypedCell = isUntyped || cell.otherKind != nil
        unit.state = row[columns.status].flatMap { Self.state(for: $0.heading, of: text, exported: unit.fingerprint) }
        return unit
    }

    /// The state that a status asks for. Only a changed one counts: a translator who corrects a draft need not change it.
    private static func state(for status: String, of text: ByteString, exported: Fingerprint?) -> TextState? {
        let wasDraft = exported?.state.awaitsReview ?? false
        let words = status.split { !$0.isLetter }.filter { !approvals.contains(String($0)) && $0 != "note" }
        let isDoubtful = words.contains { doubts.contains(where: $0.hasPrefix) }
        if isDoubtful {
            return wasDraft ? nil : .needsReview
        }
        guard wasDraft, exported?.matches(text) == true, approvals.contains(status) else { return nil }
        return .translated
    }

    /// A tool that rewrites a translated file drops its list of source texts, but the source language's file has one too.
    static func sharingSourceDigests(among inputs: [Import.Input]) -> [Import.Input] {
        let sources = Dictionary(grouping: inputs.filter { $0.sourceDigests != nil }, by: \.path.withoutLanguageFolder)
        return inputs.map { given in
            guard let digest = sources[given.path.withoutLanguageFolder]?.first?.sourceDigests else { return given }
            var input = given
            for batch in input.batches.indices {
                for place in input.batches[batch].units.indices {
                    let unit = input.batches[batch].units[place]
                    input.batches[batch].units[place].sourceDigest = unit.sourceDigest ?? digest(unit.address.key)
                }
            }
            return input
        }
    }

    /// Reads a `.strings` or `.stringsdict` file. The source language's folder is for reference only.
    private func legacyInput(_ file: TableFile) throws -> Import.Input {
        let language = file.language.map { Language(languages.applesCode(for: $0.code)) }
        guard language.map(languages.isOnlySource) != true else {
            var input = Import.Input(path: file.path, batches: [])
            input.sourceDigests = ExportMark.sourceDigests(in: file.bytes)
            return input
        }
        let isExported = ExportMark.exportedTexts(in: file.bytes)
        let sourceDigest: (ByteString) -> String? = ExportMark.sourceDigests(in: file.bytes)
        let namesakes = project.tables.filter { $0.name == file.path.fileStem }
        let units = try LegacyFile(file).entries.flatMap { entry in
            entry.localizations.joined().map { text in
                let name = text.path.isPlain ? entry.key : "\(entry.key) (\(text.path))"
                let address = TranslationUnit.Address(
                    entry.key, variant: text.path, isInStringsdict: file.format == .stringsdict)
                var unit = TranslationUnit(name: name, address: address)
                // Without the list, the source text is what tells a gap that nobody filled.
                let isUntouched =
                    isExported?(entry.key, text)
                    ?? namesakes.contains { table in
                        table[entry.key].flatMap(table.sourceText)?.contains { $0.text == text.text } == true
                    }
                unit.target = text.text
                unit.position = text.position
                if isUntouched {
                    unit.fingerprint = Fingerprint(text.text, state: text.state)
                }
                if text.state.awaitsReview {
                    unit.state = text.state
                }
                unit.sourceDigest = sourceDigest(entry.key)
                return unit
            }
        }
        var batch = TranslationBatch(
            original: file.path, sourceLanguage: nil, targetLanguage: file.language?.code, units: units)
        batch.outranksFileName = file.language != nil
        return Import.Input(path: file.path, batches: [batch])
    }
}
