import L10nModel
import L10nSyntax
import L10nText
import L10nUsage

/// Makes declarations, lookups and uses follow the keys that one plan renames.
struct RenamedCode {
    private let project: Project
    private let usage: Usage
    private let uses: KeyUses
    private let convention: Convention?
    private let sources: OpenSources
    private let generated: GeneratedUses
    private let newKeys: [EntryID: ByteString]
    private let declarationsBySymbol: [[String]: [KeyDeclaration]]
    /// The keys whose declarations have been given a symbol, by their file's bundle and that symbol.
    private var takers: [BundleID?: [[String]: ByteString]] = [:]
    /// By file: the keys that the literal at each position gives.
    private var keysByPosition: [Int: [Position: [ByteString]]] = [:]

    init(_ moves: [Transaction.Move], usage: Usage, convention: Convention?, sources: OpenSources) {
        project = sources.project
        self.usage = usage
        self.convention = convention
        self.sources = sources
        uses = KeyUses(project: project, usage: usage)
        generated = GeneratedUses(usage: usage, sources: sources)
        newKeys = Dictionary(moves.map { ($0.id, $0.key) }) { first, _ in first }
        declarationsBySymbol = Dictionary(grouping: usage.declarations, by: \.symbol)
    }

    /// The places where a symbol that the build generates can follow the key.
    func generatedUses(of move: Transaction.Move, table: String) -> [Location] {
        Array(generated.splices(for: move.id, becoming: move.key, inTable: table).keys)
    }

    mutating func rewrite(_ move: Transaction.Move, in transaction: inout Transaction) throws {
        let path = transaction.tables.path(of: move.destination)
        let newTable = move.destination == .table(move.id.table) ? nil : path.fileStem
        var rewritten = try generated.follow(
            move.id, to: move.key, in: Purpose.TableName(path: path), code: &transaction.code)
        let declarations = uses.declarations(of: move.id)
        for declaration in declarations {
            guard let call = declaration.call else {
                try rewriteConstant(declaration, for: move, in: &transaction)
                continue
            }
            if rewritten.contains(uses.location(of: call)) {
                try requireOnlyReader(call, of: move)
            }
            guard declaration.isConventional, let convention = convention?.seen(from: project.sources[declaration.file])
            else { continue }
            guard declarations.count(where: convention.holds) == 1 else {
                throw L10nError.refusal(
                    "\(project[move.id].key.quoted) is declared more than once; delete the other declaration first",
                    at: declaration.location)
            }
            let folder = transaction.tables.table(at: move.destination)?.folder ?? path.folder
            let place = convention.place(for: move.key, tableFolder: folder, table: path.fileStem, moving: declaration)
            let splices = try splices(for: call, move, newTable: newTable)
            try claim(place, for: declaration, in: convention)
            if place.symbol == declaration.symbol {
                try transaction.code.edit(file: declaration.file, splices)
            } else {
                try self.move(declaration, to: place, applying: splices, in: &transaction)
            }
            rewritten.insert(uses.location(of: call))
        }
        for call in usage[move.id].calls where !rewritten.contains(uses.location(of: call)) {
            try transaction.code.edit(file: call.file, try splices(for: call, move, newTable: newTable))
        }
    }

    /// A symbol is free if its declaration gets another in the same plan.
    private mutating func claim(_ place: Convention.Place, for declaration: KeyDeclaration, in convention: Convention)
        throws
    {
        let holder = declarationsBySymbol[place.symbol]?.first(where: convention.holds)
        let isVacated = holder?.entries.contains { newKeys[$0] != nil } == true
        let rival = takers[place.bundle, default: [:]].updateValue(declaration.key, forKey: place.symbol)
        if let other = rival ?? (isVacated ? nil : holder?.key) {
            throw L10nError.refusal(
                "\(SwiftSpelling.path(place.symbol)) would stand for both \(other.quoted) and \(declaration.key.quoted); "
                    + "choose another key", at: declaration.location)
        }
        if !isVacated {
            try place.requireFree(in: sources)
        }
    }

    /// Gives a string constant or an enum case the new key as its value. Its name stays.
    private func rewriteConstant(
        _ declaration: KeyDeclaration, for move: Transaction.Move, in transaction: inout Transaction
    ) throws {
        guard declaration.key == project[move.id].key, declaration.entries.count == 1 else {
            throw L10nError.refusal(
                "\(declaration.name) also stands for other entries, so it cannot follow this one",
                at: declaration.location)
        }
        let member = project.member(of: declaration)
        let literal = SwiftSpelling.literal(move.key)
        if let range = member.valueRange {
            return try transaction.code.edit(file: declaration.file, [Splice(range, literal)])
        }
        let cases = transaction.code.sources.statement(of: declaration).cases
        let splices = cases.filter { $0.name.position == member.position }.map {
            Splice(at: $0.name.range.upperBound, " = " + literal)
        }
        try transaction.code.edit(file: declaration.file, splices)
    }

    private mutating func splices(for call: LookupCall, _ move: Transaction.Move, newTable: String?) throws -> [Splice]
    {
        let place = uses.location(of: call)
        let old = project[move.id].key
        let file = project.sources[call.file]
        guard let range = call.lookup.literalRange,
            let keySplices = file.kind == .objectiveC
                ? [ObjectiveCEdits.splice(replacing: range, by: move.key, in: file)]
                : splices(respelling: sources[call.file].expression(in: range), from: old, to: move.key),
            call.lookup.form != .built
        else {
            throw L10nError.refusal(
                "\(old.quoted) is not spelled by one plain literal here, so it cannot be rewritten", at: place)
        }
        if keysByPosition[call.file] == nil {
            keysByPosition[call.file] = Dictionary(
                usage.lookups[call.file].map { ($0.position, [$0.key]) }, uniquingKeysWith: +)
        }
        if let twin = keysByPosition[call.file]?[call.lookup.position]?.first(where: { $0 != call.lookup.key }) {
            throw L10nError.refusal(
                "this literal also gives the key \(twin.quoted), so it cannot be rewritten", at: place)
        }
        try requireOnlyReader(call, of: move)

        guard let newTable else { return keySplices }
        if file.kind == .objectiveC {
            return keySplices + (try ObjectiveCEdits.splices(naming: newTable, in: call.lookup, file: file))
        }
        guard let tableRange = call.lookup.tableRange else {
            throw L10nError.refusal(
                "this lookup does not name its table by a literal, so it cannot move to \(newTable)", at: place)
        }
        return keySplices + [Splice(tableRange, SwiftSpelling.literal(ByteString(newTable)))]
    }

    /// Interpolations stay as they are, so the new key needs the old one's placeholders.
    private func splices(respelling literal: Expression, from old: ByteString, to new: ByteString) -> [Splice]? {
        guard let holes = literal.stringLiteral?.holeRanges, !holes.isEmpty else {
            return [Splice(literal.range, SwiftSpelling.literal(new))]
        }
        func specifiers(_ key: ByteString) -> [ByteString] {
            Placeholder.all(in: key).map { key.slice($0.range) }
        }
        guard specifiers(old) == specifiers(new), specifiers(new).count == holes.count, literal.text[1] != .quote,
            literal.text[0] == .quote
        else { return nil }
        let marked = new.applying(Placeholder.all(in: new).map { Splice($0.range, ByteString([.hole])) })
        let starts = [literal.range.lowerBound + 1] + holes.map(\.upperBound)
        let ends = holes.map(\.lowerBound) + [literal.range.upperBound - 1]
        return zip(zip(starts, ends), marked.replacingAll("%%", with: "%").components(separatedBy: .hole)).map {
            Splice($0.0..<$0.1, SwiftSpelling.escaped($1))
        }
    }

    private func requireOnlyReader(_ call: LookupCall, of move: Transaction.Move) throws {
        let place = uses.location(of: call)
        for twin in usage.namesakes(of: move.id) where newKeys[twin] != move.key {
            guard usage[twin].calls.contains(where: { uses.location(of: $0) == place }) else { continue }
            throw L10nError.refusal(
                "this lookup may also read \(project.tables[twin.table].path), "
                    + "where \(project[twin].key.quoted) would keep its name", at: place)
        }
    }

    /// Gives a declaration the name and the namespace of `place`, and rewrites its uses.
    private func move(
        _ declaration: KeyDeclaration, to place: Convention.Place, applying callSplices: [Splice],
        in transaction: inout Transaction
    ) throws {
        let sources = sources.within(place.bundle)
        let member = sources.statement(of: declaration)
        guard sources.memberCount(of: declaration.symbol) == 1, let name = member.name else {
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
}
