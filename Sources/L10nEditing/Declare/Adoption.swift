import L10nFormats
import L10nModel
import L10nSyntax
import L10nText
import L10nUsage

/// The edits with which keys join the convention, one key at a time.
struct Adoption {
    /// The uses that stay literals although their key is declared.
    private(set) var leftUses: [Problem] = []
    private let project: Project
    private let usage: Usage
    private let modules: KeyModules
    private let risks: RenameRisks
    /// The keys that each interpolated literal may read, which differ only in their placeholders.
    private let keysByLookup: [Location: [ByteString]]
    private var transaction: Transaction
    private var names: KeyNames
    private var moves: [Transaction.Move] = []
    private var texts: [TableDestination: [TableEdit]] = [:]
    /// By the file that defines a key type: the symbols that it gains, and the files of its new features.
    private var symbols: [String: Set<[String]>] = [:]
    private var featureFiles: [String: [String: String]] = [:]
    private var newRoots: [String: String] = [:]
    private var declaredCounts: [String: Int] = [:]
    private var useCounts: [String: Int] = [:]

    private var sources: OpenSources { transaction.code.sources }

    init(project: Project, usage: Usage, ids: [EntryID]) {
        self.project = project
        self.usage = usage
        transaction = Transaction(project, usage: usage)
        modules = KeyModules(usage: usage, sources: transaction.code.sources)
        names = KeyNames(project: project, usage: usage, convention: modules.convention)
        let sentences = ids.filter { Self.isSentence($0, in: project) && !usage[$0].calls.isEmpty }
        risks = RenameRisks(renaming: sentences, usage: usage, sources: transaction.code.sources)
        let places = KeyUses(project: project, usage: usage)
        let reads = project.entryIDs.flatMap { id in
            usage[id].calls.filter { $0.lookup.form == .interpolated }.map {
                (places.location(of: $0), [project[id].key])
            }
        }
        keysByLookup = Dictionary(reads, uniquingKeysWith: +)
    }

    /// Whether the key is its own text, and so needs a name.
    private static func isSentence(_ id: EntryID, in project: Project) -> Bool {
        let entry = project[id]
        let bare = entry.key.withoutPlaceholders
        guard !bare.contains(where: \.isSpace) else { return true }
        guard bare[0].isLetter, bare.allSatisfy({ $0.isNamePart || $0 == .dot || $0 == .minus }), bare.last != .dot
        else {
            return true
        }
        let text = entry[project.tables[id.table].sourceLanguage]?.fullText ?? entry.key
        return !bare.isIdentifier && (!bare[0].isLowercase || text.withoutPlaceholders == bare)
    }

    /// `ids` have one key, in tables of one name.
    mutating func declare(_ ids: [EntryID]) throws {
        let declarations = ids.flatMap(KeyUses(project: project, usage: usage).declarations)
        guard declarations.allSatisfy(\.isConventional) else { return }
        let isRenamed = declarations.isEmpty && Self.isSentence(ids[0], in: project)
        var obstacles: [Problem] = []
        let uses = literalUses(of: ids, besides: declarations, isRenamed: isRenamed, obstacles: &obstacles)
        guard let first = uses.first?.use else { return try Self.refuse(obstacles) }

        var key = project[ids[0]].key
        if isRenamed {
            obstacles += ids.flatMap { risks.problems(renaming: $0) }
            try Self.refuse(obstacles + sharedLookups(of: ids) + lookupsWithoutTable(of: ids))
            key = newKey(for: first)
        }
        var rewrittenCount = 0
        for (_, group) in uses.grouped(by: \.module.path) {
            let module = group[0].module
            let existing = declarations.first(where: module.convention.holds)
            rewrittenCount += try declare(key, for: group.map(\.use), in: module, as: existing, obstacles: &obstacles)
        }
        if isRenamed || rewrittenCount == 0 {
            try Self.refuse(obstacles)
        }
        leftUses += obstacles.map { Problem("\(key.quoted) stays a literal here: \($0.message)", at: $0.location) }
        for id in ids {
            keepEntry(id, as: key)
        }
    }

    private static func refuse(_ problems: [Problem]) throws {
        guard problems.isEmpty else { throw L10nError(.refusal, problems) }
    }

    private func literalUses(
        of ids: [EntryID], besides declarations: [KeyDeclaration], isRenamed: Bool, obstacles: inout [Problem]
    ) -> [(use: LiteralUse, module: KeyModules.Module)] {
        let places = KeyUses(project: project, usage: usage)
        var seen = Set(declarations.compactMap(\.call).map(places.location))
        var found: [(use: LiteralUse, module: KeyModules.Module)] = []
        for id in ids {
            for call in usage[id].calls where seen.insert(places.location(of: call)).inserted {
                let file = project.sources[call.file]
                do {
                    guard call.lookup.table != .assumed || project.tables[id.table].name == Table.defaultName else {
                        throw L10nError.refusal("the code that takes this value chooses its table")
                    }
                    guard !file.isTest, !file.isGenerated, project.isSelected(file.path), !project.isUnbuilt(file)
                    else {
                        guard isRenamed else { continue }
                        throw L10nError.refusal(
                            "this file is no part of the app's own code, and needs the key as it is")
                    }
                    if let other = keysByLookup[places.location(of: call)]?.first(where: { $0 != project[id].key }) {
                        throw L10nError.refusal(
                            "it may also read \(other.quoted); drop the key that is not needed with `l10n remove --force`"
                        )
                    }
                    let pattern = call.lookup.hasInterpolatedDefault ? call.lookup.defaultText : project[id].key
                    let parameters = (try? FormatFunction(text: pattern ?? .empty))?.parameters.map(\.type) ?? []
                    let use = try LiteralUse(call, of: id, parameters: parameters, sources: sources)
                    found.append((use, try modules.module(for: use)))
                } catch {
                    obstacles += Self.problems(error, at: places.location(of: call))
                }
            }
        }
        return found
    }

    private static func problems(_ error: any Error, at location: Location) -> [Problem] {
        ((error as? L10nError)?.problems ?? []).map { Problem($0.message, at: location) }
    }

    /// The lookups that also read an entry which would keep its name.
    private func sharedLookups(of ids: [EntryID]) -> [Problem] {
        let places = KeyUses(project: project, usage: usage)
        let own = Set(ids.flatMap { usage[$0].calls }.map(places.location))
        return usage.namesakes(of: ids[0]).filter { !ids.contains($0) }.flatMap { twin in
            usage[twin].calls.map(places.location).filter(own.contains).map {
                Problem("this lookup may also read \(project.tables[twin.table].path)", at: $0)
            }
        }
    }

    /// The lookups in a target that copies none of the tables. It shows the sentence, but would show the new name.
    private func lookupsWithoutTable(of ids: [EntryID]) -> [Problem] {
        let places = KeyUses(project: project, usage: usage)
        let memberships = ids.map { project.builds.membership(of: project.tables[$0.table]) }
        return zip(ids, memberships).flatMap { id, membership in
            usage[id].calls.filter { $0.lookup.bundle == .main }.map(places.location).compactMap { place in
                let lacking = membership.targetsWithoutTable(building: place.path)
                return lacking.first { target in !memberships.contains { $0.includes(target) } }.map {
                    Problem(
                        "the target \(project.builds[$0].name) does not copy \(project.tables[id.table].path), "
                            + "and would show a new key as it is; add that table to it in Xcode", at: place)
                }
            }
        }
    }

    private mutating func newKey(for use: LiteralUse) -> ByteString {
        let table = project.tables[use.id.table]
        let key = project[use.id].key
        let subject = KeyNames.Subject(
            text: Placeholder.shape(of: key), literal: use.literal, path: project.sources[use.call.file].path,
            startsWithNumber: Placeholder.all(in: key).first?.kind == .value(.int64), view: use.view)
        let ownFeature = SwiftSpelling.memberName(ByteString(table.name))
        return names.newKey(
            for: subject, feature: table.name == Table.defaultName ? names.feature(of: use.call.file) : ownFeature)
    }

    /// Returns how many uses now name the member.
    private mutating func declare(
        _ key: ByteString, for all: [LiteralUse], in module: KeyModules.Module, as existing: KeyDeclaration?,
        obstacles: inout [Problem]
    ) throws -> Int {
        let table = project.tables[all[0].id.table]
        let entry = project[all[0].id]
        let member =
            existing == nil
            ? try AdoptedMember(key: key, uses: all.filter { $0.manner == all[0].manner }, in: module, sources: sources)
            : nil
        let place = existing == nil ? place(for: key, table: table, in: module, usedBy: all) : nil
        let symbol = SwiftSpelling.path(existing?.symbol ?? place?.symbol ?? [])
        let type = member?.type ?? existing.map { KeyValueType(of: sources.statement(of: $0)) } ?? .resource
        let home = existing?.location.path ?? place?.file.map { project.sources[$0].path }
        let isMarkdown = entry.localizations.joined().contains(where: \.text.looksLikeMarkdown)
        let model = all.first { $0.kind == .call }

        var count = 0
        for use in all {
            let file = project.sources[use.call.file]
            do {
                let isAlike = use.manner == all[0].manner && (use.kind != .call || use.essence == model?.essence)
                guard isAlike, existing.map({ fits($0, use) }) ?? true else {
                    throw L10nError.refusal("it is looked up in another way than by \(symbol)")
                }
                try modules.requireBuilt(home, with: file)
                try transaction.code.edit(
                    file: use.call.file,
                    try use.splices(for: symbol, of: type, isMarkdown: isMarkdown, sources: sources))
                useCounts[file.path, default: 0] += 1
                count += 1
            } catch {
                obstacles += Self.problems(error, at: file.location(use.call.lookup.position))
            }
        }
        if count > 0, let member, let place {
            try insert(member, at: place, in: module, usedBy: all)
        }
        return count
    }

    private func fits(_ declaration: KeyDeclaration, _ use: LiteralUse) -> Bool {
        let member = sources.statement(of: declaration)
        let parameters = use.argumentCount == 0 ? [] : (try? FormatFunction(text: declaration.key))?.parameters ?? []
        return !member.isHidden && member.conditions.isEmpty && parameters.count == use.argumentCount
            && member.parameters.map { [$0.label, $0.type?.text] } == parameters.map { ["", $0.type] }
            && declaration.lookup?.calledWrapper == use.call.lookup.calledWrapper
    }

    /// Keys that differ only in their punctuation or placeholders get a number.
    private mutating func place(
        for key: ByteString, table: Table, in module: KeyModules.Module, usedBy uses: [LiteralUse]
    )
        -> Convention.Place
    {
        let own = module.convention.place(for: key, tableFolder: table.folder, table: table.name)
        let namespace = Array(own.symbol.dropLast())
        let taken = sources.within(own.bundle).memberNames(ofType: namespace)
        let name = own.symbol[namespace.count]
        var symbol = own.symbol
        var number = 1
        while taken.contains(symbol[namespace.count]) || symbols[module.path]?.contains(symbol) == true {
            number += 1
            symbol[namespace.count] = "\(name)\(number)"
        }
        // Features that differ only by case share a file, since two would be one on a Mac.
        let feature = symbol[1].lowercased()
        let path = featureFiles[module.path]?[feature] ?? own.newFilePath
        featureFiles[module.path, default: [:]][feature] = path
        return Convention.Place(
            symbol: symbol, file: own.file, newFilePath: path, neighbour: own.neighbour, bundle: own.bundle,
            isPublic: uses.contains { project.sources[$0.call.file].bundle != module.bundle })
    }

    private mutating func insert(
        _ member: AdoptedMember, at place: Convention.Place, in module: KeyModules.Module, usedBy uses: [LiteralUse]
    ) throws {
        try place.requireFree(in: sources)
        let spot = try InsertionSpot(place, moving: nil, sources: sources)
        let hidden = spot.sources.definitions(ofType: spot.namespace).first { $0.type.access != .public }
        if place.isPublic, let hidden {
            throw L10nError.refusal(
                "another module uses it, and this type is not public", at: sources.location(of: hidden))
        }
        // The app's own helpers and `Bundle.module` are the main actor's too.
        let needsNothing = member.origin == nil && uses[0].bundle == .main
        let isNonisolated =
            sources.limits.isolatesByDefault && (needsNothing || uses.contains(where: \.literal.isNonisolated))
        let code = member.code(
            named: place.symbol[place.symbol.count - 1],
            modifiers: spot.accessModifier + (isNonisolated ? "nonisolated " : ""), indent: spot.indent)
        try transaction.code.insert(code, at: spot, from: member.origin, importing: member.imports)
        symbols[module.path, default: []].insert(place.symbol)
        declaredCounts[spot.path, default: 0] += 1
        if module.isNew {
            newRoots[module.path] = place.symbol[0]
        }
        if !module.targets.isEmpty {
            transaction.intent.targets[spot.path] = module.targets
            transaction.intent.targets[module.path] = module.targets
        }
    }

    /// Xcode no longer finds the key in a view, so it is the project's to keep, with the text that it stood for.
    private mutating func keepEntry(_ id: EntryID, as key: ByteString) {
        let table = project.tables[id.table]
        let entry = project[id]
        var edits: [TableEdit] = []
        if table.isCatalog, entry.extractionState != .manual {
            edits.append(TableEdit(key, .setExtractionState(.manual)))
        }
        let shown = usage[id].calls.lazy.compactMap(\.lookup.defaultText).first ?? (key == entry.key ? nil : entry.key)
        if let shown, !entry.has(table.sourceLanguage) {
            edits.append(TableEdit(key, .setText(table.sourceLanguage, TextUnit(shown))))
        }
        guard key != entry.key else { return transaction.add(edits, to: .table(id.table)) }
        moves.append(Transaction.Move(id: id, key: key, destination: .table(id.table)))
        texts[.table(id.table), default: []] += edits
        transaction.account.summary.append("\(table.path): rename \(entry.key.quoted) to \(key.quoted)")
    }

    func draft() throws -> Draft {
        var whole = transaction
        try whole.move(moves, followedBy: texts)
        for (path, name) in newRoots.sorted(by: { $0.key.precedes($1.key) }) {
            let text =
                "/// The keys of this module's texts. Each feature adds its own in an extension.\nenum \(name) {}\n"
            whole.add([FileChange(path: path, old: nil, new: Array(text.utf8))])
            whole.account.summary.append("\(path): define \(name)")
        }
        func lines(_ counts: [String: Int], _ action: (Int) -> String) -> [String] {
            counts.sorted { $0.key.precedes($1.key) }.map { "\($0): \(action($1))" }
        }
        whole.account.summary += lines(declaredCounts) { "declare \($0.counted("key"))" }
        whole.account.summary += lines(useCounts) { "rewrite \($0.counted("use"))" }
        return try whole.draft()
    }
}
