import L10nFormats
import L10nModel
import L10nSyntax
import L10nText
import L10nUsage

/// `l10n rename`: gives keys new names, in their tables and in the code.
package struct RenameCommand {
    package typealias Renaming = (id: EntryID, key: ByteString)

    /// A key's name in one table.
    private struct Slot: Hashable {
        let table: TableDestination
        let key: ByteString
    }

    private let project: Project
    private let usage: Usage
    private let uses: KeyUses
    private let convention: Convention?

    package init(project: Project, usage: Usage) {
        self.project = project
        self.usage = usage
        uses = KeyUses(project: project, usage: usage)
        convention = Convention(project: project, usage: usage)
    }

    /// With `force`, lines that merely may use an old key are named and left as they are.
    package func plan(_ renamings: [Renaming], force: Bool) throws -> Draft {
        var transaction = Transaction(project, usage: usage)
        let obstacles = try add(renamings, force: force, to: &transaction)
        guard obstacles.isEmpty else {
            var problems = renamings.flatMap { obstacles[$0.id]?.problems ?? [] }.uniqued()
            if obstacles.values.allSatisfy(\.canBeForced) {
                let keys = renamings.count == 1 ? "it" : "them"
                problems.append(
                    Problem("nothing was renamed; pass --force to rename \(keys) anyway, and mend those lines by hand"))
            } else if renamings.count > 1 {
                problems.append(Problem("nothing was renamed"))
            }
            throw L10nError(.refusal, problems)
        }
        return try transaction.draft()
    }

    /// Renames the keys that can be, and names the others.
    func planPossible(_ wanted: [Renaming]) throws -> Draft {
        var renamings = wanted
        var notices: [Problem] = []
        while true {
            var transaction = Transaction(project, usage: usage)
            let obstacles = try add(renamings, force: false, to: &transaction)
            guard !obstacles.isEmpty else {
                transaction.account.notices += notices
                return try transaction.draft()
            }
            for (id, _) in renamings {
                guard let first = obstacles[id]?.problems.first else { continue }
                notices.append(
                    Problem("\(project[id].key.quoted) keeps its name: \(first.message)", at: first.location))
            }
            renamings.removeAll { obstacles[$0.id] != nil }
        }
    }

    /// The transaction is of no use if any key has an obstacle.
    private func add(_ renamings: [Renaming], force: Bool, to transaction: inout Transaction) throws
        -> [EntryID: (problems: [Problem], canBeForced: Bool)]
    {
        var obstacles: [EntryID: (problems: [Problem], canBeForced: Bool)] = [:]
        func attempt(_ id: EntryID, _ step: () throws -> Void) throws {
            do {
                try step()
            } catch let error as L10nError where error.kind == .refusal {
                obstacles[id] = (error.problems, false)
            }
        }
        let leaving = Set(renamings.map(\.id))
        let declaredKeys = Dictionary(usage.missingKeys.filter { $0.declaration != nil }.map { ($0.key, $0.location) })
        {
            first, _ in first
        }
        var takers: [Slot: EntryID] = [:]
        var moves: [Transaction.Move] = []
        for (id, key) in renamings {
            try attempt(id) {
                let move = Transaction.Move(id: id, key: key, destination: try destination(of: id, renamedTo: key))
                if let rival = takers.updateValue(id, forKey: Slot(table: move.destination, key: key)) {
                    throw L10nError.refusal(
                        "\(project[rival].key.quoted) and \(project[id].key.quoted) would both become \(key.quoted)",
                        at: project.tables[id.table].location(of: project[id]))
                }
                try requireFree(move, leaving: leaving, declaredAt: declaredKeys[key])
                try requireFit(move, in: transaction.tables)
                moves.append(move)
            }
        }

        let sources = transaction.code.sources
        let risks = RenameRisks(renaming: moves.map(\.id), usage: usage, sources: sources)
        var code = RenamedCode(moves, usage: usage, convention: convention, sources: sources)
        var texts: [TableDestination: [TableEdit]] = [:]
        for move in moves {
            let path = transaction.tables.path(of: move.destination)
            let problems = risks.problems(
                renaming: move.id, besides: code.generatedUses(of: move, table: path.fileStem))
            guard force || problems.isEmpty else {
                obstacles[move.id] = (problems, true)
                continue
            }
            transaction.account.notices += problems
            try attempt(move.id) {
                try code.rewrite(move, in: &transaction)
                texts[move.destination, default: []] += try keepingText(of: move, notices: &transaction.account.notices)
            }
            let ending = move.destination == .table(move.id.table) ? "" : " in \(path)"
            transaction.account.summary.append(
                "\(project.tables[move.id.table].path): rename \(project[move.id].key.quoted) to \(move.key.quoted)\(ending)"
            )
        }
        if obstacles.isEmpty {
            transaction.account.purpose.forcedEntries = force ? leaving : []
            try transaction.move(moves, followedBy: texts)
        }
        return obstacles
    }

    private func requireFree(_ move: Transaction.Move, leaving: Set<EntryID>, declaredAt declaration: Location?) throws
    {
        let old = project[move.id].key
        if case .table(let number) = move.destination, let index = project.tables[number].index(of: move.key),
            case let holder = EntryID(table: number, entry: index), holder == move.id || !leaving.contains(holder)
        {
            throw L10nError.refusal(
                "\(move.key.quoted) exists already, so \(old.quoted) cannot take that name",
                at: project.tables[number].location(of: project[holder]))
        }
        if let declaration {
            throw L10nError.refusal(
                "\(move.key.quoted) is declared already, so \(old.quoted) cannot take that name", at: declaration)
        }
    }

    private func requireFit(_ move: Transaction.Move, in tables: TableEdits) throws {
        let path = tables.path(of: move.destination)
        try KeyValidator(project: project, usage: usage).requireGoodName(
            move.key, table: path, isConventional: uses.declarations(of: move.id).contains(where: \.isConventional))
        let language = tables.table(at: move.destination)?.sourceLanguage ?? project.sourceLanguage
        guard language == project.tables[move.id.table].sourceLanguage else {
            throw L10nError.refusal("\(path) has another source language, so the key cannot move there")
        }
    }

    // MARK: The entry

    /// A key whose table is named after its feature follows a change of feature into that feature's table.
    private func destination(of id: EntryID, renamedTo new: ByteString) throws -> TableDestination {
        let table = project.tables[id.table]
        let feature = Convention.feature(of: new)
        guard let convention, table.name != Table.defaultName else { return .table(id.table) }
        if NamingCheck.isSameFeature(feature, ByteString(table.name)) {
            return .table(id.table)
        }

        let candidates = convention.tables(forFeatureOf: new)
        if candidates.contains(id.table) {
            return .table(id.table)
        }
        if let other = candidates.first(where: { project.tables[$0].bundle == table.bundle }) {
            guard !project.settings.excludes(project.tables[other].path) else {
                throw L10nError.refusal("\(project.tables[other].path) is excluded, so the key cannot move there")
            }
            return .table(other)
        }
        guard candidates.isEmpty else {
            throw L10nError.refusal(
                "the table of feature \(feature.quoted) is in another bundle; move the key there by hand")
        }
        let declaringFile = usage.declaration(of: id).map { project.sources[$0.file] }
        let path = convention.newCatalogPath(name: SwiftSpelling.typeName(feature), near: declaringFile)
        // The code would not look for the key in another bundle.
        guard project.package(holding: path) == project.package(holding: table.path) else { return .table(id.table) }
        return .newCatalog(path: path)
    }

    /// Where the key was the text, the text must outlive the key.
    private func keepingText(of move: Transaction.Move, notices: inout [Problem]) throws -> [TableEdit] {
        guard showsKeyAsText(move.id) else { return [] }
        let entry = project[move.id]
        let language = project.tables[move.id.table].sourceLanguage
        if let notice = noticeOfUntranslatedLanguages(of: move.id) {
            notices.append(notice)
        }
        guard entry[language] == nil else { return [] }
        try requireKeyAsDefaultValue(move.id)
        return [TableEdit(move.key, .setText(language, TextUnit(entry.key)))]
    }

    private func appCalls(of id: EntryID) -> [LookupCall] {
        usage[id].calls.filter { !project.sources[$0.file].isTest }
    }

    /// Whether the app may show the key itself where the table has no text.
    private func showsKeyAsText(_ id: EntryID) -> Bool {
        guard !project[id].key.isName, project.tables[id.table].needsSourceText else { return false }
        let calls = appCalls(of: id)
        return calls.isEmpty || calls.contains { $0.lookup.defaultValue == nil }
    }

    private func noticeOfUntranslatedLanguages(of id: EntryID) -> Problem? {
        let table = project.tables[id.table]
        let entry = project[id]
        let codes = table.languages.filter { $0 != table.sourceLanguage && !entry.has($0) }.map(\.code)
        guard !codes.isEmpty else { return nil }
        return Problem(
            "\(codes.joined(separator: ", ")) showed \(entry.key.quoted) for want of a translation, "
                + "and may now show the new key; translate it", at: table.location(of: entry))
    }

    /// Refuses a lookup with another default value, which a stored text would override.
    private func requireKeyAsDefaultValue(_ id: EntryID) throws {
        let key = project[id].key
        let other = appCalls(of: id).first { $0.lookup.defaultValue != nil && $0.lookup.defaultText != key }
        guard let other else { return }
        throw L10nError.refusal(
            "this lookup shows its default value, and another shows \(key.quoted) itself; "
                + "give both the same default value first", at: uses.location(of: other))
    }
}
