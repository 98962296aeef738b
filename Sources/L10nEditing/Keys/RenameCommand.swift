import L10nFormats
import L10nModel
import L10nSyntax
import L10nText
import L10nUsage

/// `l10n rename`: gives a key a new name, in its table and in the code.
package struct RenameCommand {
    private struct Renaming {
        let id: EntryID
        let newKey: ByteString
        let destination: TableDestination
        /// The name of the table that the key goes to; nil if it stays in its own.
        let newTable: String?
    }

    private let project: Project
    private let usage: Usage
    private let selector: KeySelector
    private let uses: KeyUses
    private let convention: Convention?

    package init(project: Project, usage: Usage, selector: KeySelector) {
        self.project = project
        self.usage = usage
        self.selector = selector
        uses = KeyUses(project: project, usage: usage)
        convention = Convention(project: project, usage: usage)
    }

    /// With `force`, lines that merely may use the old key are named and left as they are.
    package func plan(_ old: ByteString, to new: ByteString, force: Bool) throws -> Draft {
        var transaction = Transaction(project, usage: usage)
        let id = try selector.storedEntry(old)
        let destination = try destination(of: id, renamedTo: new)
        let newPath = transaction.tables.path(of: destination)
        let isConventional = uses.declarations(of: id).contains(where: \.isConventional)
        try requireFree(new, in: transaction.tables.table(at: destination))
        let validator = KeyValidator(project: project, usage: usage)
        try validator.requireGoodName(new, table: newPath, isConventional: isConventional)

        let risks = RenameRisks(project: project, usage: usage, sources: transaction.code.sources)
        let problems = risks.problems(renaming: id, movesSymbol: isConventional)
        guard force || problems.isEmpty else {
            let advice = Problem("nothing was renamed; pass --force to rename it anyway, and mend those lines by hand")
            throw L10nError(.refusal, problems + [advice])
        }
        transaction.account.notices += problems
        if force {
            transaction.account.purpose.forcedEntries = [id]
        }

        let changesTable = destination != .table(id.table)
        let renaming = Renaming(
            id: id, newKey: new, destination: destination, newTable: changesTable ? newPath.fileStem : nil)
        try rewriteCode(renaming, in: &transaction)
        try moveEntry(renaming, in: &transaction)
        var summary = "\(project.tables[id.table].path): rename \(old.quoted) to \(new.quoted)"
        if changesTable {
            summary += " in \(newPath)"
        }
        transaction.account.summary.append(summary)
        return try transaction.draft()
    }

    private func requireFree(_ key: ByteString, in table: Table?) throws {
        if let table, let existing = table[key] {
            throw L10nError.refusal("\(key.quoted) exists already", at: table.location(of: existing))
        }
        if let twin = usage.missingKeys.first(where: { $0.key == key && $0.declaration != nil }) {
            throw L10nError.refusal("\(key.quoted) is declared already", at: twin.location)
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

    private func moveEntry(_ renaming: Renaming, in transaction: inout Transaction) throws {
        let language = project.tables[renaming.id.table].sourceLanguage
        let target = transaction.tables.table(at: renaming.destination)
        guard (target?.sourceLanguage ?? project.sourceLanguage) == language else {
            let path = transaction.tables.path(of: renaming.destination)
            throw L10nError.refusal("\(path) has another source language, so the key cannot move there")
        }
        var edits: [TableEdit] = []
        // Where the key was the text, the text must outlive the key.
        if showsKeyAsText(renaming.id) {
            let entry = project[renaming.id]
            if let notice = noticeOfUntranslatedLanguages(of: renaming.id) {
                transaction.account.notices.append(notice)
            }
            if entry[language] == nil {
                try requireKeyAsDefaultValue(renaming.id)
                edits.append(TableEdit(renaming.newKey, .setText(language, TextUnit(entry.key))))
            }
        }
        try transaction.move([(renaming.id, renaming.newKey)], to: renaming.destination, followedBy: edits)
    }

    private func appCalls(of id: EntryID) -> [LookupCall] {
        usage[id].calls.filter { !project.sources[$0.file].isTest }
    }

    /// Whether the app may show the key itself where the table has no text.
    private func showsKeyAsText(_ id: EntryID) -> Bool {
        guard !project[id].key.isIdentifier, project.tables[id.table].needsSourceText else { return false }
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

    // MARK: The code

    private func rewriteCode(_ renaming: Renaming, in transaction: inout Transaction) throws {
        let declarations = uses.declarations(of: renaming.id)
        var rewritten: Set<Location> = []
        for declaration in declarations {
            guard let call = declaration.call else {
                try rewriteConstant(declaration, for: renaming, in: &transaction)
                continue
            }
            guard declaration.isConventional, let convention else { continue }
            guard declarations.count == 1 else {
                throw L10nError.refusal(
                    "\(project[renaming.id].key.quoted) is declared more than once; delete the other declaration first",
                    at: declaration.location)
            }
            let path = transaction.tables.path(of: renaming.destination)
            let folder = transaction.tables.table(at: renaming.destination)?.folder ?? path.folder
            let place = convention.place(
                for: renaming.newKey, tableFolder: folder, table: path.fileStem, moving: declaration)
            let splices = try splices(for: call, renaming)
            if place.symbol == declaration.symbol {
                try transaction.code.edit(file: declaration.file, splices)
            } else {
                try convention.requireFree(place.symbol, in: transaction.code.sources)
                try move(declaration, to: place, applying: splices, in: &transaction)
            }
            rewritten.insert(uses.location(of: call))
        }
        for call in usage[renaming.id].calls where !rewritten.contains(uses.location(of: call)) {
            try transaction.code.edit(file: call.file, try splices(for: call, renaming))
        }
    }

    /// Gives a string constant or an enum case the new key as its value. Its name stays.
    private func rewriteConstant(
        _ declaration: KeyDeclaration, for renaming: Renaming, in transaction: inout Transaction
    ) throws {
        guard declaration.key == project[renaming.id].key, declaration.entries.count == 1 else {
            throw L10nError.refusal(
                "\(declaration.name) also stands for other entries, so it cannot follow this one",
                at: declaration.location)
        }
        let member = project.member(of: declaration)
        let literal = SwiftSpelling.literal(renaming.newKey)
        if let range = member.valueRange {
            return try transaction.code.edit(file: declaration.file, [Splice(range, literal)])
        }
        let cases = transaction.code.sources.statement(of: declaration).cases
        let splices = cases.filter { $0.name.position == member.position }.map {
            Splice(at: $0.name.range.upperBound, " = " + literal)
        }
        try transaction.code.edit(file: declaration.file, splices)
    }

    private func splices(for call: LookupCall, _ renaming: Renaming) throws -> [Splice] {
        let place = uses.location(of: call)
        let old = project[renaming.id].key
        guard call.lookup.form == .whole, let range = call.lookup.literalRange else {
            throw L10nError.refusal(
                "\(old.quoted) is not spelled by one plain literal here, so it cannot be rewritten", at: place)
        }
        if let twin = usage.lookups[call.file].first(where: { $0.position == call.lookup.position && $0.key != old }) {
            throw L10nError.refusal(
                "this literal also gives the key \(twin.key.quoted), so it cannot be rewritten", at: place)
        }
        for (number, other) in project.tables.enumerated() where number != renaming.id.table {
            guard let entry = other.index(of: old) else { continue }
            let calls = usage[EntryID(table: number, entry: entry)].calls
            guard calls.contains(where: { uses.location(of: $0) == place }) else { continue }
            throw L10nError.refusal(
                "this lookup may also read \(other.path), where \(old.quoted) would keep its name", at: place)
        }

        if case let file = project.sources[call.file], file.kind == .objectiveC {
            let naming = try renaming.newTable.map {
                try ObjectiveCEdits.splices(naming: $0, in: call.lookup, file: file)
            }
            return [ObjectiveCEdits.splice(replacing: range, by: renaming.newKey, in: file)] + (naming ?? [])
        }
        let keySplice = Splice(range, SwiftSpelling.literal(renaming.newKey))
        guard let newTable = renaming.newTable else { return [keySplice] }
        guard let tableRange = call.lookup.tableRange else {
            throw L10nError.refusal(
                "this lookup does not name its table by a literal, so it cannot move to \(newTable)", at: place)
        }
        return [keySplice, Splice(tableRange, SwiftSpelling.literal(ByteString(newTable)))]
    }

    /// Gives a declaration the name and the namespace of `place`, and rewrites its uses.
    private func move(
        _ declaration: KeyDeclaration, to place: Convention.Place, applying callSplices: [Splice],
        in transaction: inout Transaction
    ) throws {
        let sources = transaction.code.sources
        let member = sources.statement(of: declaration)
        guard isOnlyMemberOfItsName(declaration), let name = member.name else {
            throw L10nError.refusal(
                "\(declaration.name) stands for more than this key, so its uses cannot be told apart",
                at: declaration.location)
        }
        let newName = ByteString(SwiftSpelling.name(place.symbol.last ?? ""))
        let splices = callSplices + [Splice(name.range, newName)]
        let staysInNamespace = place.symbol.dropLast() == declaration.symbol.dropLast()
        if staysInNamespace {
            try InsertionSpot.requireUnused(place.symbol, depth: place.symbol.count - 1, besides: nil, sources: sources)
            try transaction.code.edit(file: declaration.file, splices)
        } else {
            let spot = try InsertionSpot(place, moving: declaration, sources: sources)
            if let obstacle = spot.obstacle(toMoving: member, of: declaration) {
                throw L10nError.refusal(
                    "\(declaration.name) cannot move to another namespace: \(obstacle.message)", at: obstacle.location)
            }
            let code = try transaction.code.cut(
                member, inFile: declaration.file, applying: splices + spot.accessSplices(for: member))
            try transaction.code.insert(code, at: spot, from: declaration.file)
            let targets = project.builds.targets(of: declaration.location.path)
            if !targets.isEmpty {
                transaction.intent.targets[spot.path] = targets
            }
        }
        for mention in declaration.mentions + declaration.registryMentions where mention.isCertain {
            try transaction.code.rewrite(mention, as: place.symbol, onlyName: staysInNamespace)
        }
    }

    private func isOnlyMemberOfItsName(_ declaration: KeyDeclaration) -> Bool {
        let symbol = declaration.symbol
        guard usage.declarations.count(where: { $0.symbol == symbol }) == 1 else { return false }
        var namesakeCount = 0
        for file in project.sources {
            for scope in file.scopes where scope.path[...] == symbol.dropLast() {
                namesakeCount += scope.memberNames.count { $0 == symbol.last }
            }
        }
        return namesakeCount == 1
    }
}
