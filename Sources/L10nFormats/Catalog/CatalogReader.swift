import L10nModel
import L10nText

/// Reads a `.xcstrings` file into the model in one pass. Fields it does not know stay in the file's bytes.
package struct CatalogReader {
    private var reader: JSONReader
    private let path: String
    private var defects: [TableDefect] = []
    /// The index in `languages` of each spelling seen so far.
    private var slots: [ByteString: Int] = Dictionary(minimumCapacity: 48)
    private var languages: [Language] = []
    /// For each of `languages`, the number of the last entry that had it.
    private var lastEntries: [Int] = []
    private var entryNumber: Int = 0
    private var key: ByteString = .empty
    private var localizations: LocalizationList = LocalizationList()
    /// What came first last time, then what followed each of `languages`. Entries repeat one order.
    private var templates: [PlainNodeTemplate?] = [nil]
    /// The places before and after the last `"value"` that was read the long way.
    private var lastValue: (start: JSONReader.Mark, end: JSONReader.Mark)?

    package static func table(from file: TableFile) throws -> Table {
        let text = try TextEncoding.text(of: file.bytes)
        var catalog = CatalogReader(reader: JSONReader(text), path: file.path)
        return try catalog.readRoot(of: file)
    }

    private mutating func readRoot(of file: TableFile) throws -> Table {
        var source: Language?
        var entries: [Entry]?
        var hasVersion = false
        var seen: [ByteString: Int] = [:]
        try reader.open(.openBrace)
        while let name = try reader.nextName() {
            let position = reader.namePosition
            key = reader.decode(name)
            if isRepeated(key, in: &seen, isKey: true) {
                try reader.skipValue()
            } else if key == "sourceLanguage" {
                source = Language(try reader.readString().string)
            } else if key == "strings" {
                entries = try readEntries()
            } else if key == "version" {
                let version = try reader.readString()
                guard version.hasPrefix("1.") else {
                    throw SyntaxError(
                        "catalog version \(version.quoted) is unknown to this release, which reads 1.x; update l10n",
                        at: position)
                }
                hasVersion = true
            } else {
                try readUnknownField(name)
            }
        }
        try reader.finish()
        guard let source, let entries, hasVersion else {
            let missing =
                if source == nil {
                    "sourceLanguage"
                } else if entries == nil {
                    "strings"
                } else {
                    "version"
                }
            throw SyntaxError("the catalog has no \"\(missing)\", without which Xcode cannot build it; add the field")
        }
        let parent = path.folder
        let folder = parent.fileExtension == "lproj" ? parent.folder : parent
        var table = Table(
            name: path.fileStem, folder: folder, files: [file], sourceLanguage: source, entries: entries,
            languages: languages)
        table.defects = Self.markingRedundant(defects, in: file)
        return table
    }

    private static func markingRedundant(_ defects: [TableDefect], in file: TableFile) -> [TableDefect] {
        guard defects.contains(where: \.isDuplicate),
            let members = try? CatalogDocument(file.bytes).value()["strings"]?.members
        else { return defects }
        let isRedundant = Dictionary(grouping: members, by: \.name).mapValues {
            CatalogRepeats.areRedundant($0.map(\.value))
        }
        return defects.map { defect in
            var marked = defect
            marked.isRedundant = isRedundant[defect.key] ?? false
            return marked
        }
    }

    private mutating func readEntries() throws -> [Entry] {
        var entries: [Entry] = []
        var seen: [ByteString: Int] = Dictionary(minimumCapacity: 64)
        try reader.open(.openBrace)
        while let name = try reader.nextName() {
            key = reader.decode(name).detached
            if isRepeated(key, in: &seen, isKey: true) {
                try reader.skipValue()
            } else {
                entries.append(try readEntry())
            }
        }
        return entries
    }

    private mutating func readEntry() throws -> Entry {
        var entry = Entry(key: key, position: reader.namePosition)
        var localizationsLine: Int?
        try reader.open(.openBrace)
        while let name = try reader.nextName() {
            if reader.skipNull() {
                continue
            }
            if reader.spells(name, "localizations") {
                if let localizationsLine {
                    noteDuplicate(firstLine: localizationsLine, part: "\"localizations\"")
                    try reader.skipValue()
                } else {
                    localizationsLine = Int(reader.namePosition.line)
                    entry.localizations = try readLocalizations()
                }
            } else if reader.spells(name, "comment") {
                entry.comment = try reader.readString().detached
            } else if reader.spells(name, "extractionState") {
                entry.extractionState = try readExtractionState()
            } else if reader.spells(name, "shouldTranslate") {
                entry.shouldTranslate = try reader.readBool()
            } else if reader.spells(name, "isCommentAutoGenerated") {
                entry.isCommentGenerated = try reader.readBool()
            } else if reader.spells(name, "generatesSymbol") {
                entry.generatesSymbol = try reader.readBool()
            } else {
                try readUnknownField(name)
            }
        }
        return entry
    }

    private mutating func readExtractionState() throws -> ExtractionState {
        let raw = try reader.readRawString()
        if reader.spells(raw, "manual") {
            return .manual
        }
        return ExtractionState(rawValue: reader.decode(raw).string) ?? .unknown
    }

    private mutating func readTextState() throws -> TextState {
        let raw = try reader.readRawString()
        if reader.spells(raw, "translated") {
            return .translated
        }
        return TextState(rawValue: reader.decode(raw).string) ?? .other
    }

    private mutating func readLocalizations() throws -> LocalizationList {
        entryNumber += 1
        var previous = -1
        try reader.open(.openBrace)
        while true {
            while let slot = try readPlainNode(after: previous) {
                previous = slot
            }
            let start = reader.mark
            guard let name = try reader.nextName() else { return localizations.finish() }
            let slot = try findLanguage(spelled: reader.decode(name))
            if lastEntries[slot] == entryNumber, let first = localizations.index(of: languages[slot]) {
                let firstPosition = localizations[first].first?.position ?? reader.namePosition
                noteDuplicate(firstLine: Int(firstPosition.line), part: "language '\(languages[slot])'")
                try reader.skipValue()
            } else if let template = try readLocalization(slot: slot, from: start) {
                templates[previous + 1] = template
            }
            lastEntries[slot] = entryNumber
            previous = slot
        }
    }

    /// Reads a member that repeats a template's bytes around its text, and returns its slot; else it reads nothing.
    @inline(__always)
    private mutating func readPlainNode(after previous: Int) throws -> Int? {
        guard let template = templates[previous + 1], lastEntries[template.slot] != entryNumber else { return nil }
        let start = reader.mark
        guard reader.skip(template.opening), reader.text[reader.index] == .quote else {
            reader.mark = start
            return nil
        }
        let quote = reader.position
        let raw = try reader.readRawString()
        guard reader.skip(template.closing) else {
            reader.mark = start
            return nil
        }
        let slot = template.slot
        let position = Position(line: Int(quote.line), column: Int(quote.column) - template.nameLength)
        if raw.hasEscapes {
            let text = reader.decode(raw)
            localizations.append(text, range: text.indices, state: .translated, position: position, slot: slot)
        } else {
            localizations.append(reader.text, range: raw.range, state: .translated, position: position, slot: slot)
        }
        lastEntries[slot] = entryNumber
        return slot
    }

    /// Returns the member's template, if it can have one.
    private mutating func readLocalization(slot: Int, from start: JSONReader.Mark) throws -> PlainNodeTemplate? {
        let defectCount = defects.count
        var localization = Localization(languages[slot])
        try readNode(at: .plain, into: &localization)
        guard let unit = localization.plain, localization.variants.isEmpty, localization.substitutions.isEmpty else {
            localizations.append(localization.mapText(\.text.detached))
            return nil
        }
        localizations.append(
            unit.text, range: unit.text.indices, state: unit.state, position: unit.position, slot: slot)
        guard defects.count == defectCount,
            unit.state == .translated,
            let value = lastValue,
            value.start.line == unit.position.line
        else { return nil }
        return PlainNodeTemplate(
            slot: slot, opening: JSONReader.stretch(from: start, to: value.start),
            closing: JSONReader.stretch(from: value.end, to: reader.mark),
            nameLength: value.start.column - Int(unit.position.column))
    }

    private mutating func findLanguage(spelled spelling: ByteString) throws -> Int {
        if let known = slots[spelling] {
            return known
        }
        guard slots.count < Limits.languages else {
            throw SyntaxError(
                "the catalog has more than \(Limits.languages) languages, which is the limit", at: reader.namePosition)
        }
        let language = Language(spelling.string)
        let slot = languages.firstIndex(of: language) ?? languages.count
        slots[spelling] = slot
        if slot == languages.count {
            languages.append(language)
            lastEntries.append(0)
            templates.append(nil)
            localizations.register(language)
        }
        return slot
    }

    /// Returns the fields that only a substitution has.
    @discardableResult
    private mutating func readNode(at path: VariantPath, into localization: inout Localization) throws -> (
        argument: Int?, specifier: String?
    ) {
        var argument: Int?
        var specifier: String?
        try reader.open(.openBrace)
        while let name = try reader.nextName() {
            if reader.skipNull() {
                continue
            }
            if reader.spells(name, "stringUnit") || reader.spells(name, "stringSet") {
                try readTexts(at: path, into: &localization)
            } else if reader.spells(name, "variations") {
                try reader.open(.openBrace)
                while let axis = try reader.nextName() {
                    try readCases(of: reader.decode(axis).string, at: path, into: &localization)
                }
            } else if reader.spells(name, "substitutions") {
                try readCases(of: "substitutions", at: path, into: &localization)
            } else if reader.spells(name, "argNum") {
                let position = reader.namePosition
                argument = try reader.readValue().integer
                guard let argument, (1...9_999).contains(argument) else {
                    throw SyntaxError("\"argNum\" must be a whole number from 1", at: position)
                }
            } else if reader.spells(name, "formatSpecifier") {
                specifier = try reader.readString().string
            } else {
                try readUnknownField(name)
            }
        }
        return (argument, specifier)
    }

    private mutating func readCases(of axis: String, at parent: VariantPath, into localization: inout Localization)
        throws
    {
        var seen: [ByteString: Int] = [:]
        try reader.open(.openBrace)
        while let raw = try reader.nextName() {
            let name = reader.decode(raw)
            guard !isRepeated(name, in: &seen, isKey: false) else {
                try reader.skipValue()
                continue
            }
            let path = parent.appending(VariantPath.Step(axis, name.string))
            let fields = try readNode(at: path, into: &localization)
            if axis == "substitutions" {
                localization.substitutions.append(
                    Substitution(path: path, argument: fields.argument, specifier: fields.specifier))
            }
        }
    }

    /// Reads a `stringUnit` or a `stringSet`.
    private mutating func readTexts(at path: VariantPath, into localization: inout Localization) throws {
        let start = reader.namePosition
        var state: TextState?
        var unit: TextUnit?
        var phrases: [TextUnit]?
        try reader.open(.openBrace)
        while let name = try reader.nextName() {
            if reader.spells(name, "state") {
                state = try readTextState()
            } else if reader.spells(name, "value") {
                if let first = unit?.position ?? (path.isPlain ? localization.plain?.position : nil) {
                    noteDuplicate(firstLine: Int(first.line), part: "the '\(localization.language)' text")
                    try reader.skipValue()
                    if unit == nil {
                        unit = localization.plain
                    }
                } else {
                    _ = reader.peek()
                    let start = reader.mark
                    unit = TextUnit(try reader.readString(), path: path, position: reader.namePosition)
                    lastValue = (start, reader.mark)
                }
            } else if reader.spells(name, "values") {
                var list: [TextUnit] = []
                try reader.open(.openBracket)
                while try reader.hasItem(before: .closeBracket) {
                    let position = reader.position
                    let text = try reader.readString()
                    list.append(TextUnit(text, path: path.appending(.phrase(list.count)), position: position))
                }
                phrases = list
            } else {
                try reader.skipValue()
            }
        }
        guard let state, unit != nil || phrases != nil else {
            let missing = state == nil ? "state" : "value"
            throw SyntaxError(
                "the '\(localization.language)' text of \(key.quoted) has no \"\(missing)\", without which Xcode cannot build it; add the field",
                at: start)
        }
        if var unit {
            unit.state = state
            localization.append(unit)
        } else if let phrases {
            for var phrase in phrases {
                phrase.state = state
                localization.append(phrase)
            }
        }
    }

    /// A bad merge can leave an entry beside `strings` or inside another entry, where Xcode ignores it.
    private mutating func readUnknownField(_ name: JSONReader.RawString) throws {
        let location = Location(path, reader.namePosition)
        let value = try reader.readValue()
        if value["localizations"] != nil || value["extractionState"] != nil {
            defects.append(TableDefect(.stray, key: reader.decode(name), at: location))
        }
    }

    private mutating func isRepeated(_ name: ByteString, in seen: inout [ByteString: Int], isKey: Bool) -> Bool {
        guard let first = seen[name] else {
            seen[name] = Int(reader.namePosition.line)
            return false
        }
        noteDuplicate(firstLine: first, part: isKey ? nil : "case \(name.quoted)")
        return true
    }

    private mutating func noteDuplicate(firstLine: Int, part: String?) {
        let kind: TableDefect.Kind = .duplicate(firstLine: firstLine, part: part, isHarmless: false, lastWins: false)
        defects.append(TableDefect(kind, key: key, at: Location(path, reader.namePosition)))
    }
}
