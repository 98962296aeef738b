import L10nModel
import L10nText

/// Joins the `.strings` and `.stringsdict` files of one table into the model.
package enum LegacyTableReader {
    /// What one file holds.
    package struct Contents: Sendable {
        let file: TableFile
        /// Each has the one localization that the file gives it.
        package fileprivate(set) var entries: [Entry] = []
        package fileprivate(set) var defects: [TableDefect] = []
    }

    package static func contents(of file: TableFile) throws -> Contents {
        let language: Language = file.language ?? .base
        var found: [Entry] = []
        var contents = Contents(file: file)
        func add(_ key: ByteString, at position: Position, comment: ByteString? = nil, _ localization: Localization?) {
            guard let localization else {
                return contents.defects.append(
                    TableDefect(.notText, key: key, language: language, at: Location(file.path, position)))
            }
            var entry = Entry(key: key, position: position)
            entry.extractionState = .untracked
            entry.comment = comment == "No comment provided by engineer." || comment?.isEmpty == true ? nil : comment
            entry.localizations.append(localization)
            found.append(entry)
        }
        if PlistDocument.recognizes(file.bytes) {
            let root: PlistNode = try PlistDocument(file.bytes).root
            guard root.kind == .dictionary else {
                throw SyntaxError("the property list must hold a <dict>", at: root.position)
            }
            for member in root.members {
                var localization = Localization(language)
                if file.format == .stringsdict || member.value.kind == .string {
                    Stringsdict.read(member.value, into: &localization)
                }
                add(member.name, at: member.position, localization.isEmpty ? nil : localization)
                contents.defects += (file.format == .stringsdict ? Stringsdict.untypedVariables(in: member.value) : [])
                    .map {
                        TableDefect(
                            .untypedVariable($0.name.string), key: member.name, language: language,
                            at: Location(file.path, $0.position))
                    }
            }
        } else {
            for entry in try StringsDocument(file.bytes).entries {
                let unit: TextUnit? = entry.value.map { TextUnit($0, position: entry.position) }
                if unit == nil, file.format == .stringsdict {
                    throw SyntaxError(
                        "this .stringsdict is not XML; convert it with `plutil -convert xml1`", at: entry.position)
                }
                add(
                    entry.key, at: entry.position, comment: entry.comment,
                    unit.map { Localization(language, plain: $0) })
                if entry.hasLowercaseUnicodeEscape {
                    contents.defects.append(
                        TableDefect(
                            .lowercaseUnicodeEscape, key: entry.key, language: language,
                            at: Location(file.path, entry.position)))
                }
            }
        }
        keepLastOfEachKey(found, language: language, in: &contents)
        return contents
    }

    private static func keepLastOfEachKey(_ found: [Entry], language: Language, in contents: inout Contents) {
        var indexByKey: [ByteString: Int] = [:]
        // Made at the first repeat, which most files never come to.
        lazy var texts: [ByteString: [Localization]] = Dictionary(grouping: found, by: \.key).mapValues {
            $0.flatMap(\.localizations).filter(\.hasText)
        }
        for var entry in found {
            guard let index = indexByKey[entry.key] else {
                indexByKey[entry.key] = contents.entries.count
                contents.entries.append(entry)
                continue
            }
            let earlier: Entry = contents.entries[index]
            let isSame: Bool = zip(earlier.localizations, entry.localizations).allSatisfy { $0.hasSameText(as: $1) }
            let kind: TableDefect.Kind = .duplicate(
                firstLine: Int(earlier.position.line), part: nil, isHarmless: isSame, lastWins: true)
            var defect = TableDefect(
                kind, key: entry.key, language: language, at: Location(contents.file.path, entry.position))
            let copies: [Localization] = texts[entry.key] ?? []
            defect.isRedundant = copies.allSatisfy { $0.hasSameText(as: copies[0]) }
            contents.defects.append(defect)
            entry.comment = entry.comment ?? earlier.comment
            contents.entries[index] = entry
        }
    }

    /// The source is the development language laid over `Base`, and a `.stringsdict` outranks its `.strings`.
    package static func table(name: String, folder: String, contents: [Contents], developmentLanguage: Language)
        -> Table
    {
        let present: [Language] = contents.compactMap(\.file.language)
        let hasBase: Bool = present.contains(.base)
        let source: Language =
            present.contains(developmentLanguage) || hasBase
            ? developmentLanguage
            : present.filter { $0.isVariant(of: developmentLanguage) }.min() ?? developmentLanguage
        func rank(_ file: TableFile) -> Int { file.language == source ? 0 : file.language ?? .base == .base ? 1 : 2 }
        // Of two folders for one language, such as `English.lproj` and `en.lproj`, the one with today's code counts.
        let folders: Set<String> = Set(contents.map(\.file.path.folder.fileStem))
        func order(_ file: TableFile) -> Int {
            let isSecond: Bool =
                file.language.map { folders.contains($0.code) && $0.code != file.path.folder.fileStem } ?? false
            return rank(file) * 2 + (isSecond ? 1 : 0)
        }
        let ordered: [Contents] = contents.sorted {
            order($0.file) != order($1.file) ? order($0.file) < order($1.file) : $0.file.path.precedes($1.file.path)
        }
        var entries: [Entry] = []
        var indexByKey: [ByteString: Int] = [:]
        var languages: [Language] = []
        for (number, item) in ordered.enumerated() {
            let language: Language = rank(item.file) < 2 ? source : item.file.language ?? source
            let isFirstOfLanguage: Bool = !languages.contains(language)
            languages.append(language)
            for found in item.entries {
                guard let localization = found.localizations.first?.relabelled(language, file: number) else { continue }
                guard let index = indexByKey[found.key] else {
                    var entry: Entry = found
                    (entry.file, entry.localizations) = (number, LocalizationList([localization]))
                    indexByKey[found.key] = entries.count
                    entries.append(entry)
                    continue
                }
                if entries[index].comment == nil, !entries[index].has(source) {
                    entries[index].comment = found.comment
                }
                if !isFirstOfLanguage,
                    let earlier = entries[index].localizations.index(of: language)
                {
                    let earlierFile: TableFile = ordered[Int(entries[index].localizations[earlier].file)].file
                    if item.file.format == .stringsdict, earlierFile.format == .strings {
                        entries[index].localizations[earlier] = localization
                    }
                } else {
                    entries[index].localizations.append(localization)
                }
            }
        }
        var table = Table(
            name: name, folder: folder, files: ordered.map(\.file), sourceLanguage: source, entries: entries,
            languages: languages)
        table.defects = ordered.flatMap(\.defects)
        return table
    }
}
