import L10nFormats
import L10nModel
import L10nText

package enum TableDestination: Hashable, Sendable {
    case table(Int)
    case newCatalog(path: String)
    /// A table of `.strings` files beside another one.
    case newLegacy(name: String, beside: Int)
}

/// A transaction's edits of tables, old and new.
struct TableEdits {
    /// What an edit changes in its entry.
    private enum Part: Equatable {
        case entry, comment, extractionState
        /// All texts of a language, or one of them.
        case texts(Language, VariantPath?)

        func overlaps(_ other: Part) -> Bool {
            guard case .texts(let language, let path) = self, case .texts(language, let otherPath) = other else {
                return self == other || self == .entry || other == .entry
            }
            return path == nil || otherPath == nil || path == otherPath
        }
    }

    private let project: Project
    private var batches: [TableDestination: [[TableEdit]]] = [:]

    init(_ project: Project) {
        self.project = project
    }

    mutating func add(_ batch: [TableEdit], to destination: TableDestination) {
        if !batch.isEmpty {
            batches[destination, default: []].append(batch)
        }
    }

    func path(of destination: TableDestination) -> String {
        switch destination {
        case .table(let index): project.tables[index].path
        case .newCatalog(let path): path
        case .newLegacy(let name, let other): project.tables[other].path.folder.appendingPath(name + ".strings")
        }
    }

    func table(at destination: TableDestination) -> Table? {
        switch destination {
        case .table(let index): project.tables[index]
        case .newCatalog: nil
        case .newLegacy(let name, let other):
            Table(
                name: name, folder: project.tables[other].folder, files: [],
                sourceLanguage: project.tables[other].sourceLanguage, entries: [], languages: [])
        }
    }

    func changes() throws -> [FileChange] {
        let folders = LanguageFolders(project.tables)
        let ordered = batches.sorted { path(of: $0.key).precedes(path(of: $1.key)) }
        let changes = try ordered.tryParallelMap { [self] destination, batches in
            try self.changes(to: destination, applying: batches, folders: folders)
        }
        return Array(changes.joined())
    }

    private func changes(to destination: TableDestination, applying batches: [[TableEdit]], folders: LanguageFolders)
        throws -> [FileChange]
    {
        let path = path(of: destination)
        if let key = Self.firstOverlap(among: batches) {
            throw L10nError.refusal(
                "two edits would each change \(key.quoted); make them one at a time", at: Location(path))
        }
        let edits = Array(batches.joined())
        if let table = table(at: destination) {
            return try table.changes(applying: edits, folders: folders)
        }
        return [try Table.newCatalog(at: path, sourceLanguage: project.sourceLanguage(at: path), edits: edits)]
    }

    private static func firstOverlap(among batches: [[TableEdit]]) -> ByteString? {
        guard batches.count > 1 else { return nil }
        var taken: [ByteString: [Part]] = [:]
        for batch in batches {
            let claims = batch.flatMap(claims)
            if let clash = claims.first(where: { taken[$0.key]?.contains(where: $0.part.overlaps) == true }) {
                return clash.key
            }
            for claim in claims {
                taken[claim.key, default: []].append(claim.part)
            }
        }
        return nil
    }

    private static func claims(of edit: TableEdit) -> [(key: ByteString, part: Part)] {
        switch edit.action {
        case .add, .remove, .insert: [(edit.key, .entry)]
        case .rename(let new): [(edit.key, .entry), (new, .entry)]
        case .setComment: [(edit.key, .comment)]
        case .setExtractionState: [(edit.key, .extractionState)]
        case .setText(let language, let unit): [(edit.key, .texts(language, unit.path))]
        case .define(let language, let substitution): [(edit.key, .texts(language, substitution.path))]
        case .clear(let language), .removeLanguage(let language): [(edit.key, .texts(language, nil))]
        case .setShouldTranslate, .dropRepeats, .mendEscapes, .annotate, .setTwin: []
        }
    }
}

extension Table {
    /// The edits that send every finished translation to review, after the source text has changed.
    package func editsForReview(of entry: Entry, except kept: [Language]) -> [TableEdit] {
        let translations = entry.localizations.filter {
            !kept.contains($0.language) && !fixedLanguages.contains($0.language)
        }
        return translations.flatMap { localization in
            localization.filter { $0.state != .new && $0.state != .needsReview && !$0.text.isEmpty }.map {
                TableEdit(
                    entry.key, .setText(localization.language, TextUnit($0.text, state: .needsReview, path: $0.path)))
            }
        }
    }
}
