import L10nEditing
import L10nFormats
import L10nModel
import L10nText

extension Export {
    func xliff(for language: Language) throws -> Draft {
        var draft = Draft()
        var files = tables.flatMap { table, items in
            batches(of: table, items: items, language: language, draft: &draft)
        }
        if files.contains(where: { !$0.units.isEmpty }) {
            files.removeAll { $0.units.isEmpty }
        } else {
            files = Array(files.prefix(1))
        }
        if format == .xliff2, Set(files.map(\.sourceLanguage)).count > 1 {
            throw L10nError.failure(
                "XLIFF 2 has one source language for a whole file, and these tables have several; export them apart, or as XLIFF 1.2"
            )
        }
        let bytes = try format == .xliff2 ? XLIFFWriter.version2(files) : XLIFFWriter.version1(files)
        let path = path(for: language)
        if format == .xcloc {
            draft.changes = try bundle(at: path, language: language, xliff: bytes)
        } else {
            draft.changes = [FileChange(path: path, old: nil, new: bytes)]
        }
        draft.summary = [Self.summary(of: path, units: files.lazy.flatMap(\.units))]
        return draft
    }

    /// One file for a catalog; for a legacy table, one for its `.strings` and one for its `.stringsdict`.
    private func batches(of table: Table, items: [Item], language: Language, draft: inout Draft) -> [TranslationBatch] {
        var units: [TranslationUnit] = []
        var pluralUnits: [TranslationUnit] = []
        units.reserveCapacity(items.count)
        for item in items {
            if let unit = plainUnit(of: item, in: table, language: language), XMLWriter.canHold(unit.target ?? .empty) {
                units.append(unit)
                continue
            }
            func leaveOut(_ message: String) {
                draft.shortfalls.append(Problem(message, at: table.location(of: item.entry)))
            }
            let own = self.units(of: item, in: table, language: language, name: XLIFFID.spelling)
            guard own.allSatisfy({ XMLWriter.canHold($0.target ?? .empty) && XMLWriter.canHold($0.name) }) else {
                leaveOut(
                    "\(item.entry.key.quoted) was left out of \(language): it holds a control character, which XML cannot store"
                )
                continue
            }
            for var unit in own {
                // An id that is also a whole key would be read back as that key.
                if unit.name != item.entry.key, table.index(of: unit.name) != nil {
                    leaveOut(
                        "\(unit.name.quoted) is both a key and the id of a variant, so the variant was left out; rename the key"
                    )
                } else if unit.address.isInStringsdict {
                    pluralUnits.append(unit)
                } else {
                    if !table.isCatalog, unit.note == nil {
                        unit.note = "No comment provided by engineer."
                    }
                    units.append(unit)
                }
            }
        }
        func batch(_ units: [TranslationUnit], original: String) -> TranslationBatch {
            let isSorted = units.indices.dropFirst().allSatisfy { units[$0 - 1].name < units[$0].name }
            return TranslationBatch(
                original: paths.original(original, of: table), sourceLanguage: code(for: table.sourceLanguage),
                targetLanguage: code(for: language),
                units: isSorted ? units : units.sorted { $0.name < $1.name })
        }
        let interface = table.role == .interface ? table.interfaceFile : nil
        if table.isCatalog {
            return [batch(units, original: interface ?? table.path), batch(pluralUnits, original: ".stringsdict")]
        }
        let stem = sourceFolder(of: table).appendingPath(table.name)
        return [
            batch(units, original: interface ?? stem + ".strings"), batch(pluralUnits, original: stem + ".stringsdict"),
        ]
    }

    private func sourceFolder(of table: Table) -> String {
        if let file = table.files.first {
            let language = file.language ?? .base
            if language == table.sourceLanguage || language == .base {
                return table.path.folder
            }
        }
        return table.folder.appendingPath("\(table.sourceLanguage).lproj")
    }

    private func bundle(at path: String, language: Language, xliff: [UInt8]) throws -> [FileChange] {
        let contents: JSONValue = [
            "developmentRegion": JSONValue(project.sourceLanguage.code),
            "targetLocale": JSONValue(code(for: language)),
            "toolInfo": [
                "toolBuildNumber": JSONValue(Product.version),
                "toolID": JSONValue(Product.name),
                "toolName": JSONValue(Product.name),
                "toolVersion": JSONValue(Product.version),
            ],
            "version": "1.0",
        ]
        var files: [(path: String, bytes: [UInt8])] = [
            ("contents.json", JSONStyle.xcode.text(of: contents).bytes),
            ("Localized Contents/\(code(for: language)).xliff", xliff),
        ]
        for (table, _) in tables {
            if table.isCatalog {
                files.append(("Source Contents/" + paths.original(table.path, of: table), try sourceOnlyCatalog(table)))
                continue
            }
            for file in table.files where file.language == table.sourceLanguage || file.language == .base {
                files.append(("Source Contents/" + paths.original(file.path, of: table), file.bytes))
            }
        }
        return files.map { FileChange(path: path.appendingPath($0.path), old: nil, new: $0.bytes) }
    }

    private func sourceOnlyCatalog(_ table: Table) throws -> [UInt8] {
        var edits: [TableEdit] = []
        for entry in table.entries {
            edits += entry.fieldEdits(key: entry.key)
            if let source = entry[table.sourceLanguage] {
                edits += TableEdit.writing(source, key: entry.key)
            }
        }
        return try Table.newCatalog(at: table.path, sourceLanguage: table.sourceLanguage, edits: edits).new ?? []
    }
}
