import L10nModel
import L10nText

/// Sends each edit of a legacy table to the file, or files, that it concerns.
struct LegacyTableEditor {
    /// An open file. A class, so that an edit does not copy the document.
    private final class OpenFile {
        let original: [UInt8]?
        var strings: StringsDocument?
        var plist: PlistDocument?

        init(format: TableFile.Format, bytes: [UInt8]?) throws {
            original = bytes
            if let bytes, PlistDocument.recognizes(bytes) {
                plist = try PlistDocument(bytes)
            } else if format == .stringsdict, bytes?.isEmpty != false {
                plist = try PlistDocument(PlistDocument.empty)
            } else {
                strings = try StringsDocument(bytes ?? [])
            }
        }
    }

    private let table: Table
    /// Nil for an export.
    private let projectFolders: LanguageFolders?
    private var openFiles: [String: OpenFile] = [:]
    private var folders: [Language: String] = [:]
    /// The keys that these edits give variants to, which only a `.stringsdict` can hold.
    private var varied: [Language: Set<ByteString>] = [:]
    private var comments: [ByteString: ByteString] = [:]

    init(table: Table, projectFolders: LanguageFolders?) {
        self.table = table
        self.projectFolders = projectFolders
    }

    mutating func changes(applying edits: [TableEdit]) throws -> [FileChange] {
        for edit in edits {
            switch edit.action {
            case .define(let language, _): varied[language, default: []].insert(edit.key)
            case .setText(let language, let unit) where !unit.path.isPlain:
                varied[language, default: []].insert(edit.key)
            case .setComment(let comment): comments[edit.key] = comment
            default: break
            }
        }
        for edit in edits {
            try apply(edit)
        }
        try markDrafts(among: edits)
        if projectFolders != nil {
            try keepCommentsOfNewPlurals(among: edits)
        }
        return try openFiles.ordered { $0.key.precedes($1.key) }.compactMap { path, file in
            let bytes = try inFile(path) { try file.plist?.bytes() ?? file.strings?.bytes() }
            guard bytes != file.original else { return nil }
            return FileChange(path: path, old: file.original, new: bytes)
        }
    }

    private mutating func apply(_ edit: TableEdit) throws {
        let key = edit.key
        switch edit.action {
        case .add, .setExtractionState, .setShouldTranslate, .removeLanguage:
            break
        case .dropRepeats(let path):
            let file = try open(path)
            file.strings?.dropRepeats(of: key)
            file.plist?.root.dropRepeats(of: key)
        case .mendEscapes(let path):
            try open(path).strings?.mendEscapes(of: key)
        case .insert:
            throw L10nError.failure(
                "a catalog entry cannot be stored in a .strings file as it is", at: Location(table.path))
        case .remove, .clear:
            for source in table.files {
                if case .clear(let language) = edit.action, source.language != language {
                    continue
                }
                let file = try open(source.path)
                file.strings?.remove(key)
                file.plist?.root.remove(key)
            }
        case .rename(let newKey):
            for source in table.files {
                let file = try open(source.path)
                file.strings?.rename(key, to: newKey)
                file.plist?.root.rename(key, to: newKey)
            }
        case .setComment(let comment):
            if let entry = table[key], table.stores(entry) {
                try open(table.location(of: entry).path).strings?.setComment(comment, for: key)
            }
        case .annotate(let language, let comment):
            let isVaried = varied[language]?.contains(key) == true
            let path =
                if isVaried {
                    twinPath(in: language)
                } else {
                    path(for: key, language: language)
                }
            try open(path).strings?.setComment(comment, for: key)
        case .setTwin(let language, let text):
            try open(twinPath(in: language)).strings?.set(key, to: text)
        case .define(let language, let substitution):
            Stringsdict.define(substitution, key: key, in: try pluralRoot(of: path(for: key, language: language)))
        case .setText(let language, let unit):
            let path = path(for: key, language: language)
            if path.fileExtension == TableFile.Format.stringsdict.rawValue {
                Stringsdict.set(unit, key: key, in: try pluralRoot(of: path))
            } else {
                let file = try open(path)
                file.strings?.set(key, to: unit.text, commentIfNew: comments[key] ?? table[key]?.comment)
                file.plist?.root.set(key, to: unit.text)
                // The comment tells which source text the line was made from.
                if let text = table.interface?[key],
                    let comment = InterfaceComment.updating(file.strings?.comment(of: key), to: text)
                {
                    file.strings?.setComment(comment, for: key)
                }
            }
        }
    }

    /// An entry has one mark for all its forms, so it awaits review as long as any of them does.
    private mutating func markDrafts(among edits: [TableEdit]) throws {
        var states: [Language: [ByteString: [VariantPath: TextState]]] = [:]
        for edit in edits {
            switch edit.action {
            case .clear(let language): states[language, default: [:]][edit.key] = [:]
            case .setText(let language, let unit):
                var own = states[language]?[edit.key] ?? storedStates(of: edit.key, in: language)
                own[unit.path] = unit.state
                states[language, default: [:]][edit.key] = own
            default: break
            }
        }
        for (language, keys) in states {
            // An export has the source text where a translation is to do.
            let isTranslation = language != table.sourceLanguage && projectFolders != nil
            for (key, own) in keys where !own.isEmpty {
                let isDraft = own.values.contains { $0.awaitsReview || ($0 == .new && isTranslation) }
                let file = try open(path(for: key, language: language))
                file.strings?.setAwaitsReview(isDraft, for: key)
                file.plist?.root.setAwaitsReview(isDraft, for: key)
            }
        }
    }

    /// The state of each stored text, except a bare `%#@count@`, which nobody reviews.
    private func storedStates(of key: ByteString, in language: Language) -> [VariantPath: TextState] {
        guard let stored = table[key]?[language] else { return [:] }
        let units = stored.filter { $0.text.hasWords || $0.path.pluralCategory != nil }
        return Dictionary(units.map { ($0.path, $0.state) }) { first, _ in first }
    }

    /// A `.stringsdict` has no place for a comment, so it goes to a twin in the `.strings` file, which the app never shows.
    private mutating func keepCommentsOfNewPlurals(among edits: [TableEdit]) throws {
        let language = table.sourceLanguage
        for edit in edits where table[edit.key] == nil && varied[language]?.contains(edit.key) == true {
            guard let comment = comments[edit.key],
                case .setText(language, let unit) = edit.action,
                unit.path.steps.last?.name == "other"
            else { continue }
            let twins = try open(twinPath(in: language))
            if twins.strings?.value(of: edit.key) == nil {
                twins.strings?.set(edit.key, to: unit.text, commentIfNew: comment)
            }
        }
    }

    private mutating func twinPath(in language: Language) -> String {
        folder(for: language).appendingPath(table.name + ".strings")
    }

    private mutating func pluralRoot(of path: String) throws -> PlistNode {
        guard let root = try open(path).plist?.root else {
            throw L10nError.failure(
                "this file is not XML, so it cannot take plurals; convert it with `plutil -convert xml1`",
                at: Location(path))
        }
        return root
    }

    private mutating func path(for key: ByteString, language: Language) -> String {
        let needsPlurals = varied[language]?.contains(key) ?? false
        if let current = table[key]?[language].flatMap(table.file(of:)), current.format == .stringsdict || !needsPlurals
        {
            return current.path
        }
        let format: TableFile.Format = needsPlurals ? .stringsdict : .strings
        return folder(for: language).appendingPath("\(table.name).\(format.rawValue)")
    }

    private mutating func folder(for language: Language) -> String {
        if let known = folders[language] {
            return known
        }
        var own = table.files.first { $0.language == language }
        if own == nil, language == table.sourceLanguage {
            own = table.files.first { $0.language ?? .base == .base }
        }
        let known = projectFolders ?? LanguageFolders([])
        let folder = own?.path.folder ?? known.folder(for: language, in: table.folder)
        folders[language] = folder
        return folder
    }

    private mutating func open(_ path: String) throws -> OpenFile {
        if let file = openFiles[path] {
            return file
        }
        let format = TableFile.Format(rawValue: path.fileExtension) ?? .strings
        let file = try inFile(path) {
            try OpenFile(format: format, bytes: table.files.first { $0.path == path }?.bytes)
        }
        openFiles[path] = file
        return file
    }
}
