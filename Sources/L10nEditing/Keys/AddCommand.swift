import L10nFormats
import L10nModel
import L10nText
import L10nUsage

/// `l10n add`: makes an entry and, in the convention, its declaration.
package struct AddCommand {
    private let project: Project
    private let usage: Usage
    private let selector: KeySelector

    package init(project: Project, usage: Usage, selector: KeySelector) {
        self.project = project
        self.usage = usage
        self.selector = selector
    }

    /// `place` is that of a hard-coded literal, which the key replaces.
    package func plan(
        _ key: ByteString, texts given: [GivenTexts], comment givenComment: ByteString?, from place: SourcePlace?
    ) throws -> Draft {
        var creator = KeyCreator(project: project, usage: usage, selector: selector)
        let literal = try place.map { try HardcodedLiteral(at: $0, usage: usage, sources: creator.sources) }
        if let other = literal?.otherUse {
            creator.transaction.account.notices.append(Problem("this line now gets the translated text too", at: other))
        }

        var convention = Convention(project: project, usage: usage)
        let user = literal.map { project.sources[$0.file] }
        let destination = try creator.destination(for: key, convention: convention, near: user)
        let path = creator.transaction.tables.path(of: destination)
        let existingTable = creator.transaction.tables.table(at: destination)
        // The system chooses the keys of its own tables, and no code declares them.
        if Self.isSystemTable(existingTable, at: path) {
            convention = nil
        } else {
            try creator.validator.requireGoodName(key, table: path, isConventional: convention != nil)
        }
        let table = existingTable ?? emptyCatalog(at: path)
        if let existing = table[key] {
            throw L10nError.refusal(
                "\(key.quoted) exists already; change it with `l10n set`", at: table.location(of: existing))
        }

        let language = table.sourceLanguage
        let accessors = AccessorReach(sources: creator.sources)
        let tableNumber = project.tables.firstIndex { $0.path == path }
        let reach = tableNumber.flatMap { number in literal.flatMap { accessors.accessors(for: $0.file, table: number) }
        }
        var texts = given.withFirst(language)
        if let literal, texts.first?.language != language {
            let own = try literal.sourceText(language: language)
            let text = try reach.map { try accessors.text(of: literal, for: $0.set) } ?? own
            texts.insert(GivenTexts(language, [TextUnit(text)]), at: 0)
        }
        let (entry, textEdits) = try newEntry(key, texts: texts, in: table)
        let source = entry[language]
        try creator.validator.requireMatchingPlaceholders(Array(entry.localizations), source: source, key: key)
        creator.transaction.account.notices += creator.validator.noticesOfNewLanguages(in: texts)

        let comment = givenComment ?? literal?.view?.lookup.comment
        var edits = [TableEdit(key, .setExtractionState(.manual))]
        if let comment {
            edits.append(TableEdit(key, .setComment(comment)))
        }
        creator.transaction.add(edits + textEdits, to: destination)
        creator.transaction.account.summary.append("\(path): add \(key.quoted)")

        let text = source?.fullText ?? .empty
        if let convention {
            try creator.declare(
                key, text: text, comment: comment, convention: convention, destination: destination, replacing: literal)
        } else if let literal, let reach {
            let symbol = try accessors.symbol(for: key, text: text, in: reach.set)
            try creator.transaction.code.edit(
                file: literal.file, try accessors.splices(replacing: literal, by: symbol, text: text, from: reach))
        } else if let literal {
            let replacement = try LiteralReplacement(of: literal, text: text, sources: creator.sources)
            let splices = try replacement.splices(
                forKey: key, table: path.fileStem, isInPackage: project.isInPackage(path))
            try creator.transaction.code.edit(file: literal.file, splices)
        } else if let example = handWrittenDeclaration(inTable: tableNumber) {
            creator.transaction.account.notices.append(
                Problem("declare \(key.quoted) as \(example.symbol[0]) does its other keys", at: example.location))
        }
        return try creator.transaction.draft()
    }

    private func handWrittenDeclaration(inTable number: Int?) -> KeyDeclaration? {
        usage.declarations.first { declaration in
            !project.sources[declaration.file].isGenerated && declaration.entries.contains { $0.table == number }
        }
    }

    private static func isSystemTable(_ table: Table?, at path: String) -> Bool {
        guard let table else { return path.fileStem == Table.infoPlistName }
        return table.role != .code
    }

    private func emptyCatalog(at path: String) -> Table {
        Table(
            name: path.fileStem, folder: "", files: [TableFile(path: path.fileStem, format: .catalog, bytes: [])],
            sourceLanguage: project.sourceLanguage(at: path), entries: [], languages: [])
    }

    /// The entry with these texts, and the edits that write them.
    private func newEntry(_ key: ByteString, texts: [GivenTexts], in table: Table) throws
        -> (entry: Entry, edits: [TableEdit])
    {
        var entry = Entry(key: key)
        var edits: [TableEdit] = []
        for given in texts {
            let hasFallback = given.units.contains {
                $0.path.pluralCategory == nil || $0.path.pluralCategory == "other"
            }
            guard hasFallback else {
                throw L10nError.refusal(
                    "the \(given.language) plural of \(key.quoted) lacks the form that the app falls back on; "
                        + "pass --text \(given.language).other=TEXT")
            }
            let update = try given.update(of: entry, in: table)
            entry.localizations.append(update.result)
            edits += update.edits
        }
        guard entry[table.sourceLanguage] != nil || table.isCatalog else {
            throw L10nError.refusal("a .strings entry needs its source text; pass --text \(table.sourceLanguage)=TEXT")
        }
        return (entry, edits)
    }
}
