import L10nModel
import L10nText

extension Table {
    /// The files that `edits` change. `folders` are the project's; an export has none.
    package func changes(applying edits: [TableEdit], folders: LanguageFolders? = nil) throws -> [FileChange] {
        guard !edits.isEmpty else { return [] }
        guard isCatalog, let file = files.first else {
            var editor = LegacyTableEditor(table: self, projectFolders: folders)
            return try editor.changes(applying: edits)
        }
        if !edits.allSatisfy(\.dropsRepeats) {
            try requireNoDuplicates()
        }
        var document = try inFile(path) { try CatalogDocument(file.bytes) }
        for edit in edits {
            document.apply(edit)
        }
        let change = FileChange(path: path, old: file.bytes, new: document.bytes())
        if change.isIdle {
            return []
        }
        return [change]
    }

    /// A catalog with a repeated key is never rewritten: only its author knows which copy is right.
    package func requireNoDuplicates() throws {
        let problems: [Problem] = defects.compactMap { defect in
            guard case .duplicate(let firstLine, let part, _, _) = defect.kind else { return nil }
            let subject = part.map { "\($0) of \(defect.key.quoted)" } ?? defect.key.quoted
            let fix = defect.isRedundant ? "--fix" : "--fix --unsafe-fixes"
            return Problem(
                "\(subject) is also on line \(firstLine); delete one of the two with `l10n check \(fix) --only duplicate-key`, then run the command again",
                at: defect.location)
        }
        if !problems.isEmpty {
            throw L10nError(.refusal, problems)
        }
    }

    /// The change that creates a catalog in Xcode's layout.
    package static func newCatalog(at path: String, sourceLanguage: Language, edits: [TableEdit]) throws -> FileChange {
        var document = try CatalogDocument(CatalogDocument.emptyCatalog(sourceLanguage: sourceLanguage))
        for edit in edits {
            document.apply(edit)
        }
        return FileChange(path: path, old: nil, new: document.bytes())
    }
}
