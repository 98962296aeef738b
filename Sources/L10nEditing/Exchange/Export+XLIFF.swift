import L10nFormats
import L10nModel
import L10nText

extension Export {
    func xliff(for language: Language, format: Format) throws -> Draft {
        var draft = Draft()
        var files: [XLIFFFile] = tables.flatMap {
            self.files(of: $0.table, items: $0.items, language: language, draft: &draft)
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
        let bytes: [UInt8] = format == .xliff2 ? try XLIFFWriter.version2(files) : try XLIFFWriter.version1(files)
        let path: String = folder.appendingPath("\(language).\(format == .xcloc ? "xcloc" : "xliff")")
        draft.changes =
            format == .xcloc
            ? try bundle(at: path, language: language, xliff: bytes) : [FileChange(path: path, old: nil, new: bytes)]
        let open: Int = files.reduce(0) { $0 + $1.openUnitCount }
        draft.summary = [
            "\(path): \(files.reduce(0) { $0 + $1.units.count }.counted("unit")), \(open) to translate or review"
        ]
        return draft
    }

    /// Whether the old file has a target that someone wrote into it, and that the new one lacks.
    package static func overwritesTranslations(_ change: FileChange) -> Bool {
        func units(in bytes: [UInt8]?) -> [XLIFFUnit] {
            bytes.flatMap { try? XLIFFReader.files(in: $0) }?.flatMap(\.units) ?? []
        }
        guard change.path.fileExtension == "xliff" else { return false }
        let written: [ByteString] = units(in: change.old).compactMap { unit in
            unit.target.flatMap {
                $0.trimmed.isEmpty || $0 == unit.source || unit.fingerprint?.matches($0) == true ? nil : $0
            }
        }
        return !written.isEmpty && !Set(units(in: change.new).compactMap(\.target)).isSuperset(of: written)
    }

    /// One file for a catalog; for a legacy table, one for its `.strings` and one for its `.stringsdict`.
    private func files(of table: Table, items: [Item], language: Language, draft: inout Draft) -> [XLIFFFile] {
        var units: [XLIFFUnit] = []
        var pluralUnits: [XLIFFUnit] = []
        units.reserveCapacity(items.count)
        let takesPlainUnits: Bool = table.isCatalog && !onlyUntranslated && language != table.sourceLanguage
        for item in items {
            if takesPlainUnits, var unit = item.plainUnit,
                let target = item.entry.localizations.plainText(in: language),
                XMLWriter.canHold(target.text)
            {
                unit.setTarget(target.text, state: target.state, showsState: true)
                units.append(unit)
                continue
            }
            let stored: Localization? = language == table.sourceLanguage ? item.source : item.entry[language]
            let paths: [VariantPath] = Self.paths(source: item.source, target: stored, language: language)
            guard isWanted(item, target: stored, paths: paths, in: table, language: language) else { continue }
            guard stored?.allSatisfy({ XMLWriter.canHold($0.text) }) ?? true,
                paths.allSatisfy({ $0.isPlain || XMLWriter.canHold(ByteString($0.description)) })
            else {
                draft.shortfalls.append(
                    Problem(
                        "\(item.entry.key.quoted) was left out of \(language): it holds a control character, which XML cannot store",
                        at: table.location(of: item.entry)))
                continue
            }
            let inStringsdict: Bool =
                table.isInStringsdict(stored) || (!table.isCatalog && paths.count > 1)
                || (stored == nil && table.isInStringsdict(item.source))
            let source: Localization? = table.exported(item.source)
            let target: Localization? = table.exported(stored)
            for path in paths {
                let id: ByteString = table.unitID(key: item.entry.key, path: path, inStringsdict: inStringsdict)
                // An id that is also a whole key would be read back as that key.
                guard id == item.entry.key || table.index(of: id) == nil else {
                    draft.shortfalls.append(
                        Problem(
                            "\(id.quoted) is both a key and the id of a variant, so the variant was left out; rename the key",
                            at: table.location(of: item.entry)))
                    continue
                }
                var unit = XLIFFUnit(
                    id: id, source: source?.sourceText(for: path, targetIsFlat: paths.count == 1) ?? id,
                    note: item.note ?? (table.isCatalog || inStringsdict ? nil : "No comment provided by engineer."),
                    of: item.entry)
                if let text = target?[path] {
                    unit.setTarget(text.text, state: text.state, showsState: table.isCatalog)
                }
                if inStringsdict { pluralUnits.append(unit) } else { units.append(unit) }
            }
        }
        let stem: String = table.isCatalog ? "" : sourceFolder(of: table).appendingPath(table.name)
        return [(table.isCatalog ? table.path : stem + ".strings", units), (stem + ".stringsdict", pluralUnits)].map {
            original, list in
            XLIFFFile(
                original: original, sourceLanguage: table.sourceLanguage.code, targetLanguage: language.code,
                units: list.indices.dropFirst().allSatisfy { list[$0 - 1].id < list[$0].id }
                    ? list : list.sorted { $0.id < $1.id })
        }
    }

    private func sourceFolder(of table: Table) -> String {
        let hasSourceFile: Bool =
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
            let sources: [(String, [UInt8])] =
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
        let edits: [TableEdit] = table.entries.flatMap {
            $0.fieldEdits(key: $0.key)
                + ($0[table.sourceLanguage].map { [key = $0.key] in TableEdit.writing($0, key: key) } ?? [])
        }
        return try Table.newCatalog(at: table.path, sourceLanguage: table.sourceLanguage, edits: edits).new ?? []
    }
}

extension XLIFFUnit {
    init(id: ByteString, source: ByteString, note: ByteString?, of entry: Entry) {
        self.init(id: id)
        (self.source, self.note) = (source, note)
        (isNoteGenerated, shouldTranslate) = (entry.isCommentGenerated, entry.shouldTranslate)
        fingerprint = Fingerprint(.empty, state: .new)
    }

    fileprivate mutating func setTarget(_ text: ByteString, state: TextState, showsState: Bool) {
        (target, self.state) = (text, showsState ? state : nil)
        fingerprint = Fingerprint(text, state: state)
    }
}

extension Localization {
    /// What a translator sees as the source of the unit at `path`.
    func sourceText(for path: VariantPath, targetIsFlat: Bool) -> ByteString? {
        if variants.isEmpty, path.isPlain { return plain?.text }
        guard let text = counterpart(of: path)?.text else { return nil }
        // A bare `%#@count@` says nothing to someone who writes one text for every number.
        guard targetIsFlat, let only = substitutions.first, substitutions.count == 1, text == "%#@\(only.name)@" else {
            return text
        }
        return counterpart(of: only.path.appending(.plural("other")))?.text ?? text
    }
}
