import L10nFormats
import L10nModel
import L10nText
import L10nUsage

/// Plans the remedies of findings. Of two that concern one key, the second waits for the next round, so none overlap.
package struct Fixes {
    private struct Claim: Hashable {
        let table: Int
        let key: ByteString
        /// Nil for what belongs to no language.
        let language: Language?
    }

    private let project: Project
    private let usage: Usage
    private var transaction: Transaction
    private var claims: Set<Claim> = []

    package static func draft(of remedies: [Remedy], in project: Project, usage: Usage) throws -> Draft {
        var fixes = Fixes(project: project, usage: usage, transaction: Transaction(project, usage: usage))
        // Until its repeats are gone, nobody knows which copy another edit means.
        let repeating = Set(project.tables.indices.filter { hasRepeatedKeys(project.tables[$0]) })
        let orphans = remedies.compactMap { remedy -> EntryID? in
            guard case .dropTranslation(let id, _) = remedy else { return nil }
            return id
        }
        let named = OutsideMentions.find(orphans.uniqued(), in: project, usage: usage)
        var declared: Set<Location> = []
        var moves: [(declaration: Int, fileName: String)] = []
        var renamings: [RenameCommand.Renaming] = []
        for remedy in remedies.uniqued() {
            switch remedy {
            case .rename(let id, let key): renamings += repeating.contains(id.table) ? [] : [(id, key)]
            case .addEntry(let place): declared.insert(place)
            case .moveDeclaration(let number, let name): moves.append((number, name))
            case .dropRepeats(let table, let key, let path, _):
                fixes.add(
                    [TableEdit(key, .dropRepeats(inFile: path))], to: table, language: path.folderLanguage,
                    "keep one copy of")
            case .mendEscapes(let table, let key, let path):
                fixes.add(
                    [TableEdit(key, .mendEscapes(inFile: path))], to: table, language: path.folderLanguage,
                    "mend the escapes of")
            case .dropTranslation(let id, _) where named[id] != nil:
                fixes.transaction.account.notices.append(
                    Problem("\(project[id].key.quoted) was kept, since this line may name it", at: named[id]))
            case .markManual(let id), .markForReview(let id, _), .dropTranslation(let id, _),
                .replaceText(let id, _, _, _):
                if !repeating.contains(id.table) {
                    fixes.add(remedy, for: id)
                }
            }
        }
        var sync = Sync(project: project, usage: usage, transaction: fixes.transaction)
        sync.addMissingKeys { declared.contains($0.location) && repeating.isDisjoint(with: $0.candidates) }
        sync.transaction.account.notices += sync.refusals
        DeclarationMoves(project: project, usage: usage).add(moves, to: &sync.transaction)
        let draft = try sync.transaction.draft()
        // A rename touches all of a key, so it waits for a round with no other fix.
        guard draft.changes.isEmpty, !renamings.isEmpty else { return draft }
        var renames = try RenameCommand(project: project, usage: usage).planPossible(renamings)
        renames.notices += draft.notices
        return renames
    }

    private static func hasRepeatedKeys(_ table: Table) -> Bool {
        table.isCatalog && table.defects.contains(where: \.isDuplicate)
    }

    private mutating func add(_ remedy: Remedy, for id: EntryID) {
        let entry = project[id]
        switch remedy {
        case .markForReview(_, let language):
            let others = entry.localizations.map(\.language).filter { $0 != language }
            let edits = project.tables[id.table].editsForReview(of: entry, except: others)
            add(edits, to: id.table, language: language, "send to review")
        case .dropTranslation(_, let language):
            add([TableEdit(entry.key, .clear(language))], to: id.table, language: language, "remove")
        case .replaceText(_, let language, let path, let text):
            let unit = TextUnit(text, state: entry[language]?[path]?.state ?? .translated, path: path)
            add([TableEdit(entry.key, .setText(language, unit))], to: id.table, language: language, "mend the text of")
        default:
            add([TableEdit(entry.key, .setExtractionState(.manual))], to: id.table, language: nil, "mark as manual")
        }
    }

    private mutating func add(_ edits: [TableEdit], to number: Int, language given: Language?, _ action: String) {
        let table = project.tables[number]
        let language = given == .base ? table.sourceLanguage : given
        guard let key = edits.first?.key else { return }
        guard claims.insert(Claim(table: number, key: key, language: language)).inserted else { return }
        transaction.add(edits, to: .table(number))
        if let language {
            let path = table[key]?[language].flatMap(table.file)?.path ?? table.path
            transaction.account.summary.append("\(path): \(action) \(key.quoted) in \(language)")
        } else {
            transaction.account.summary.append("\(table.path): \(action) \(key.quoted)")
        }
    }
}
