import L10nText

/// A catalog, or the like-named `.strings` and `.stringsdict` files of sibling `.lproj` folders.
package struct Table: Sendable {
    package enum Role: Sendable {
        /// Looked up by the app's code.
        case code
        /// Keyed by object ids, with its source text in a storyboard, XIB or intent definition.
        case interface
        /// Keyed by the names and values of `Info.plist`.
        case infoPlist
        /// Read by the system: settings, shortcuts, services.
        case system
    }

    package static let defaultName: String = "Localizable"
    package static let infoPlistName: String = "InfoPlist"

    package let name: String
    /// The folder of the catalog, or the one that holds the `.lproj` folders.
    package let folder: String
    /// The source language's file comes first.
    package private(set) var files: [TableFile]
    package let sourceLanguage: Language
    /// A legacy table also has one for each text of its `interface` that no file translates yet.
    package private(set) var entries: [Entry]
    /// Its languages, sorted, the source language included.
    package let languages: [Language]
    package var defects: [TableDefect] = []
    package var role: Role = .code
    /// The storyboard, XIB or intent definition that the table translates, if it is in the project.
    package var interfaceFile: String?
    /// Nil unless that is a storyboard or a XIB in `Base.lproj` that could be read.
    package var interface: TableInterface?
    /// Languages whose file could not be read, so that nothing is known about them.
    package var unreadLanguages: [Language] = []
    /// Those files.
    package var unreadPaths: [String] = []
    /// Languages whose file is a link, excluded or binary, so that it cannot take a mark for review.
    package var fixedLanguages: [Language] = []
    /// Whether `export` wrote its files.
    package var isExport: Bool = false
    package var bundle: BundleID = .app
    /// By key, for entries without a source text: what code shows in its place. Only a check reads the code for it.
    package var defaultValues: [ByteString: Lookup.DefaultValue] = [:]
    /// What the texts of each entry may hold, or the key where it stands for the source text.
    package private(set) var traitsByEntry: [TextTraits] = []
    /// Those that store no text in the source language.
    package private(set) var entriesWithoutSource: [Int] = []
    /// Those with a text that is their key.
    package private(set) var entriesWithKeyAsText: [Int] = []
    /// Without those whose translations surely all differ from their source text.
    package private(set) var entriesThatMayRepeatSource: [Int] = []
    private var indexByKey: [ByteString: Int]

    package init(
        name: String, folder: String, files: [TableFile], sourceLanguage: Language, entries: [Entry],
        languages: [Language]
    ) {
        self.name = name
        self.folder = folder
        self.files = files
        self.sourceLanguage = sourceLanguage
        self.entries = entries
        self.languages = (languages + [sourceLanguage]).uniqued().ordered()
        var indexByKey: [ByteString: Int] = Dictionary(minimumCapacity: entries.count)
        for index in entries.indices.reversed() {
            indexByKey[entries[index].key] = index
        }
        self.indexByKey = indexByKey
        for index in entries.indices {
            summarize(entry: index)
        }
    }

    package var path: String { files.first?.path ?? folder }

    /// Whether the format keeps a state for each text and each entry.
    package var isCatalog: Bool { files.first?.format == .catalog }

    /// False when the source text lives in another kind of file.
    package var needsSourceText: Bool { role != .interface && role != .infoPlist }

    /// What an entry or a text has as its file, if it stands only in the `interface`.
    package var interfaceFileIndex: Int { files.count }

    /// False where the source language has few texts because the keys are the text.
    package var hasFullSource: Bool {
        let storedCount = interface == nil ? entries.count : entries.count(where: stores)
        return Share.half.isReached(by: entries.count - entriesWithoutSource.count, of: storedCount)
    }

    /// Whether it has an entry that only code could use.
    package var hasEntriesForCode: Bool { role == .code || interface?.keysOfDeletedViews.isEmpty == false }

    /// Whether the system does not read the key, so that only code could use it.
    package func isForCode(_ key: ByteString) -> Bool {
        role == .code || interface?.keysOfDeletedViews.contains(key) == true
    }

    /// Whether one of its files has the key.
    package func stores(_ key: ByteString) -> Bool {
        self[key].map(stores) ?? false
    }

    package func stores(_ entry: Entry) -> Bool {
        interface == nil || entry.file != interfaceFileIndex
    }

    package mutating func append(_ entry: Entry) {
        indexByKey[entry.key] = entries.count
        entries.append(entry)
        summarize(entry: entries.count - 1)
    }

    package mutating func setComment(_ comment: ByteString, ofEntry index: Int) {
        entries[index].comment = comment
    }

    /// Frees the files' bytes, which only edits need.
    package mutating func discardBytes() {
        for index in files.indices {
            files[index].bytes = []
        }
    }

    /// The entries that may lack a text in one of `wanted`.
    package func unfinishedEntries(in wanted: [Language]) -> [Int] {
        let hasAll = wanted.allSatisfy(languages.contains)
        return entries.indices.filter { index in
            if entries[index].localizations.traits.contains(.unfinished) {
                return true
            }
            if hasAll, entries[index].localizations.count == languages.count {
                return false
            }
            return !entries[index].localizations.has(all: wanted)
        }
    }

    package func index(of key: ByteString) -> Int? {
        indexByKey[key]
    }

    package subscript(key: ByteString) -> Entry? { index(of: key).map { entries[$0] } }

    package func location(of entry: Entry) -> Location {
        location(entry.position, inFile: entry.file)
    }

    package func location(of unit: TextUnit, in localization: Localization) -> Location {
        location(unit.position, inFile: Int(localization.file))
    }

    package func file(of localization: Localization) -> TableFile? {
        let index = Int(localization.file)
        guard files.indices.contains(index) else { return nil }
        return files[index]
    }

    /// What translators work from. Nil when the key is only a name and no source text is stored.
    package func sourceText(of entry: Entry) -> Localization? {
        if let stored = entry[sourceLanguage] {
            return stored
        }
        if let shown = interface?[entry.key] {
            let unit = TextUnit(shown.text, position: shown.position)
            return Localization(sourceLanguage, file: interfaceFileIndex, plain: unit)
        }
        switch defaultValues[entry.key] {
        case .text(let text):
            return Localization(sourceLanguage, file: entry.file, plain: TextUnit(text, position: entry.position))
        case .unknown: return nil
        case nil: break
        }
        guard needsSourceText, !entry.key.isIdentifier else { return nil }
        return entry.source(in: sourceLanguage)
    }

    /// The indices of the entries, without those whose one stored source text `isSuspect` clears. It copies no entry.
    package func suspects(bySourceText isSuspect: (ByteString) -> Bool) -> [Int] {
        entries.indices.filter { index in
            guard let text = entries[index].localizations.plainText(in: sourceLanguage)?.text else { return true }
            return isSuspect(text)
        }
    }

    /// Done as the table is read, while its entries are still in the processor's cache.
    private mutating func summarize(entry index: Int) {
        if entries[index].localizations.has(text: entries[index].key) {
            entriesWithKeyAsText.append(index)
        }
        if entries[index].localizations.mayRepeatText(of: sourceLanguage) {
            entriesThatMayRepeatSource.append(index)
        }
        let traits = entries[index].localizations.traits
        guard !entries[index].has(sourceLanguage) else { return traitsByEntry.append(traits) }
        traitsByEntry.append(traits.union([.percentSign, .brackets]))
        entriesWithoutSource.append(index)
    }

    private func location(_ position: Position, inFile file: Int) -> Location {
        guard files.indices.contains(file) else { return Location(interface?.path ?? path, position) }
        return Location(files[file].path, position)
    }
}

package struct TableFile: Sendable {
    package enum Format: String, Sendable {
        case catalog = "xcstrings"
        case strings, stringsdict
    }

    package let path: String
    package let format: Format
    /// Nil for a catalog, which holds every language.
    package let language: Language?
    /// As read from disk; empty in a table that was loaded only to be read.
    package fileprivate(set) var bytes: [UInt8]

    package init(path: String, format: Format, bytes: [UInt8]) {
        self.path = path
        self.format = format
        self.bytes = bytes
        let hasOneLanguage = format != .catalog && path.folder.fileExtension == "lproj"
        language = hasOneLanguage ? Language(path.folder.fileStem) : nil
    }
}

/// A flaw that does not stop a file from being read.
package struct TableDefect: Sendable {
    package enum Kind: Equatable, Sendable {
        /// `part` names what is repeated inside the entry; nil for the key itself.
        case duplicate(firstLine: Int, part: String?, isHarmless: Bool, lastWins: Bool)
        /// An entry outside `strings`.
        case stray
        /// A `\u` escape, which `.strings` files do not have.
        case lowercaseUnicodeEscape
        /// A backslash before a letter that makes no escape.
        case unknownEscape(String)
        /// A `.stringsdict` variable that does not say what kind of rule it is.
        case untypedVariable(String)
        /// A legacy entry whose value is a list, a dictionary or data.
        case notText
    }

    package let kind: Kind
    package let key: ByteString
    package let language: Language?
    package let location: Location
    /// For a duplicate: whether a copy can go without the loss of a text.
    package var isRedundant: Bool = false

    package var isDuplicate: Bool {
        guard case .duplicate = kind else { return false }
        return true
    }

    package init(_ kind: Kind, key: ByteString, language: Language? = nil, at location: Location) {
        self.kind = kind
        self.key = key
        self.language = language
        self.location = location
    }
}

/// A package target, named by its folder, or else the app.
package enum BundleID: Hashable, Sendable {
    case app
    case target(String)
}
