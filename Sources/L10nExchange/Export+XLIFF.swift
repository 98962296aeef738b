import L10nEditing
import L10nFormats
import L10nModel
import L10nText

extension Export {
    func xliff(for language: Language, format: Format) throws -> Draft {
        var draft = Draft()
        var files = tables.flatMap {
            batches(of: $0.table, items: $0.items, language: language, draft: &draft)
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
        let bytes = format == .xliff2 ? try XLIFFWriter.version2(files) : try XLIFFWriter.version1(files)
        let path = folder.appendingPath("\(language).\(format == .xcloc ? "xcloc" : "xliff")")
        draft.changes =
            format == .xcloc
            ? try bundle(at: path, language: language, xliff: bytes) : [FileChange(path: path, old: nil, new: bytes)]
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
                    if !table.isCatalog, unit.note == nil { unit.note = "No comment provided by engineer." }
                    units.append(unit)
                }
            }
        }
        let stem = table.isCatalog ? "" : sourceFolder(of: table).appendingPath(table.name)
        return [(table.isCatalog ? table.path : stem + ".strings", units), (stem + ".stringsdict", pluralUnits)].map {
            original, list in
            TranslationBatch(
                original: original, sourceLanguage: table.sourceLanguage.code, targetLanguage: language.code,
                units: list.indices.dropFirst().allSatisfy { list[$0 - 1].name < list[$0].name }
                    ? list : list.sorted { $0.name < $1.name })
        }
    }

    private func sourceFolder(of table: Table) -> String {
        let hasSourceFile =
            table.files.first.map { $0.language == table.sourceLanguage || $0.language ?? .base == .base } ?? false
        return hasSourceFile ? table.path.folder : table.folder.appendingPath("\(table.sourceLanguage).lproj")
    }

    private func bundle(at path: String, language: Language, xliff: [UInt8]) throws -> [FileChange] {
        let contents: JSONValue = [
            "developmentRegion": JSONValue(project.sourceLanguage.code), "targetLocale": JSONValue(language.code),
            "toolInfo": [
                "toolBuildNumber": JSONValue(Product.version), "toolID": JSONValue(Product.name),
                "toolName": JSONValue(Product.name), "toolVersion": JSONValue(Product.version),
            ],
            "version": "1.0",
        ]
        var files: [(path: String, bytes: [UInt8])] = [
            ("contents.json", JSONStyle.xcode.text(of: contents).bytes),
            ("Localized Contents/\(language).xliff", xliff),
        ]
        for (table, _) in tables {
            let sources =
                table.isCatalog
                ? [(table.path, try sourceOnlyCatalog(table))]
                : table.files.filter { $0.language == table.sourceLanguage || $0.language == .base }.map {
                    ($0.path, $0.bytes)
                }
            files += sources.map { ("Source Contents/" + $0.0, $0.1) }
        }
        return files.map { FileChange(path: path.appendingPath($0.path), old: nil, new: $0.bytes) }
    }

    private func sourceOnlyCatalog(_ table: Table) throws -> [UInt8] {
        let edits = table.entries.flatMap {
            $0.fieldEdits(key: $0.key)
                + ($0[table.sourceLanguage].map { [key = $0.key] in TableEdit.writing($0, key: key) } ?? [])
        }
        return try Table.newCatalog(at: table.path, sourceLanguage: table.sourceLanguage, edits: edits).new ?? []
    }
}
