import L10nFormats
import L10nModel
import L10nText

/// What an edit is meant to change, in the project that it was planned on. All else must stay as the app shows it.
package struct Purpose: Sendable {
    /// A table as it is known before and after an edit, in either format.
    package struct TableName: Hashable, Sendable {
        private let folder: String
        let name: String

        package init(_ table: Table) {
            folder = table.folder
            name = table.name
        }

        init(path: String) {
            folder = path.withoutLanguageFolder.folder
            name = path.fileStem
        }
    }

    package struct NewPlace: Sendable {
        package let table: TableName
        package let key: ByteString
    }

    /// One language of one entry.
    package struct Translation: Hashable, Sendable {
        package let entry: EntryID
        package let language: Language

        package init(_ entry: EntryID, _ language: Language) {
            self.entry = entry
            self.language = language
        }
    }

    package internal(set) var moves: [EntryID: NewPlace] = [:]
    package private(set) var removedEntries: Set<EntryID> = []
    /// The entries whose uses may break, since the user has passed `--force`.
    package internal(set) var forcedEntries: Set<EntryID> = []
    /// The keys whose accessors are out of step until the generator runs, which the user has been told.
    package internal(set) var keysLeftToGenerator: Set<ByteString> = []
    /// Whether generated accessors are added, which settles what a name that had none refers to.
    package internal(set) var addsAccessors: Bool = false
    /// The texts whose wording or state is set.
    package private(set) var writtenTexts: [Translation: Set<VariantPath>] = [:]
    /// The translations that are dropped or replaced as a whole.
    package private(set) var replacedTranslations: Set<Translation> = []
    package internal(set) var removedLanguages: [Language] = []
    /// Whether the user has been told to update an Xcode project that l10n cannot edit.
    package internal(set) var leavesProjectToUser: Bool = false
    /// Whether a catalog is made beside the legacy files that it is to replace.
    package internal(set) var doublesTables: Bool = false

    mutating func note(_ edits: [TableEdit], of table: Table, number: Int) {
        for edit in edits {
            guard let index = table.index(of: edit.key) else { continue }
            let id = EntryID(table: number, entry: index)
            switch edit.action {
            case .remove:
                if moves[id] == nil {
                    removedEntries.insert(id)
                }
            case .setText(let language, let unit):
                writtenTexts[Translation(id, language), default: []].insert(unit.path)
            case .clear(let language), .removeLanguage(let language):
                replacedTranslations.insert(Translation(id, language))
            case .dropRepeats(let path), .mendEscapes(let path):
                guard let file = table.files.first(where: { $0.path == path }) else { continue }
                let languages = table.isCatalog ? table.languages : [table.language(of: file)]
                replacedTranslations.formUnion(languages.map { Translation(id, $0) })
            default: break
            }
        }
    }
}
