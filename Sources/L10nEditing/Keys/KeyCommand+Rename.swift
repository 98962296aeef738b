import L10nFormats
import L10nModel
import L10nSyntax
import L10nText
import L10nUsage

extension KeyCommand {
    /// With `force`, lines that merely may use the old key are named and left as they are.
    package mutating func rename(_ old: ByteString, to new: ByteString, force: Bool) throws -> Draft {
        let id: EntryID = try selector.entry(old)
        let table: Table = project.tables[id.table]
        let declarations: [KeyDeclaration] = usage[id].declarations.map { usage.declarations[$0] }
        let convention: Convention? = Convention(project: project, usage: usage)
        let isConventional: Bool = declarations.contains(where: \.isConventional)
        let destination: TableDestination = try destination(of: id, renamedTo: new, convention: convention)
        let target: Table? = transaction.tables.table(at: destination)
        let targetPath: String = transaction.tables.path(of: destination)
        if let target, let existing = target[new] {
            throw L10nError.refusal("\(new.quoted) exists already", at: target.location(of: existing))
        }
        if let twin = usage.missingKeys.first(where: { $0.key == new && $0.declaration != nil }) {
            throw L10nError.refusal("\(new.quoted) is declared already", at: twin.location)
        }
        try requireGoodName(new, table: targetPath, isConventional: isConventional)
        try requireRewritableUses(of: id, movesSymbol: isConventional, force: force)
        if force { transaction.account.purpose.forcedEntries = [id] }
        let newTable: String? = destination == .table(id.table) ? nil : targetPath.fileStem
        var moved: [LookupCall] = []
        for declaration in declarations {
            if declaration.isConventional, let convention, let call = declaration.call {
                guard declarations.count == 1 else {
                    throw L10nError.refusal(
                        "\(old.quoted) is declared more than once; delete the other declaration first",
                        at: declaration.location)
                }
                let place: Convention.Place = convention.place(
                    for: new, tableFolder: target?.folder ?? targetPath.folder, table: targetPath.fileStem,
                    moving: declaration)
                try move(
                    declaration, to: place, splices: try splices(for: call, of: id, key: new, table: newTable),
                    convention: convention)
                moved.append(call)
            } else if declaration.call == nil {
                let member: StaticMember = project.member(of: declaration)
                guard declaration.key == old, declaration.entries.count == 1 else {
                    throw L10nError.refusal(
                        "\(declaration.name) also stands for other entries, so it cannot follow this one",
                        at: declaration.location)
                }
                let literal: ByteString = SwiftSpelling.literal(new)
                try transaction.code.edit(
                    file: declaration.file,
                    member.valueRange.map { [Splice($0, literal)] }
                        ?? sources.statement(of: declaration).cases.filter { $0.name.position == member.position }.map {
                            Splice(at: $0.name.range.upperBound, " = " + literal)
                        })
            }
        }
        for call in usage[id].calls where !moved.contains(where: { location(of: $0) == location(of: call) }) {
            try transaction.code.edit(file: call.file, try splices(for: call, of: id, key: new, table: newTable))
        }
        try moveEntry(id, to: destination, key: new)
        transaction.account.summary.append(
            "\(table.path): rename \(old.quoted) to \(new.quoted)" + (newTable == nil ? "" : " in \(targetPath)"))
        return try transaction.draft()
    }

    /// A key whose table is named after its feature follows a change of feature into that feature's table.
    private func destination(of id: EntryID, renamedTo new: ByteString, convention: Convention?) throws
        -> TableDestination
    {
        let table: Table = project.tables[id.table]
        let feature: ByteString = Convention.feature(of: new)
        guard let convention, table.name != Table.defaultName,
            !NamingCheck.isSameFeature(feature, ByteString(table.name))
        else { return .table(id.table) }
        let candidates: [Int] = convention.tables(forFeatureOf: new)
        if candidates.contains(id.table) { return .table(id.table) }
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
        let path: String = convention.newCatalogPath(
            name: SwiftSpelling.typeName(feature), near: usage.declaration(of: id).map { project.sources[$0.file] })
        // The code would not look for the key in another bundle.
        return project.package(holding: path) == project.package(holding: table.path)
            ? .newCatalog(path: path) : .table(id.table)
    }

    private func splices(for call: LookupCall, of id: EntryID, key new: ByteString, table newTable: String?) throws
        -> [Splice]
    {
        let place: Location = location(of: call)
        let old: ByteString = project.tables[id.table].entries[id.entry].key
        guard call.lookup.form == .whole, let range = call.lookup.literalRange else {
            throw L10nError.refusal(
                "\(old.quoted) is not spelled by one plain literal here, so it cannot be rewritten", at: place)
        }
        if let twin = usage.lookups[call.file].first(where: {
            $0.position == call.lookup.position && $0.key != old
        }) {
            throw L10nError.refusal(
                "this literal also gives the key \(twin.key.quoted), so it cannot be rewritten", at: place)
        }
        for (number, other) in project.tables.enumerated() where number != id.table {
            guard let entry = other.index(of: old),
                usage[EntryID(table: number, entry: entry)].calls.contains(where: { location(of: $0) == place })
            else { continue }
            throw L10nError.refusal(
                "this lookup may also read \(other.path), where \(old.quoted) would keep its name", at: place)
        }
        guard let newTable else { return [Splice(range, SwiftSpelling.literal(new))] }
        guard let tableRange = call.lookup.tableRange else {
            throw L10nError.refusal(
                "this lookup does not name its table by a literal, so it cannot move to \(newTable)", at: place)
        }
        return [
            Splice(range, SwiftSpelling.literal(new)), Splice(tableRange, SwiftSpelling.literal(ByteString(newTable))),
        ]
    }

    private mutating func move(
        _ declaration: KeyDeclaration, to place: Convention.Place, splices: [Splice], convention: Convention
    ) throws {
        guard place.symbol != declaration.symbol else {
            return try transaction.code.edit(file: declaration.file, splices)
        }
        let member: Declaration = sources.statement(of: declaration)
        let namesakes: Int = project.sources.reduce(0) { count, file in
            count
                + file.scopes.filter { $0.path[...] == declaration.symbol.dropLast() }.flatMap(\.memberNames).count {
                    $0 == declaration.symbol.last
                }
        }
        try convention.requireFree(place.symbol, in: sources)
        guard usage.declarations.count(where: { $0.symbol == declaration.symbol }) == 1, namesakes == 1,
            let name = member.name
        else {
            throw L10nError.refusal(
                "\(declaration.name) stands for more than this key, so its uses cannot be told apart",
                at: declaration.location)
        }
        let all: [Splice] = splices + [Splice(name.range, ByteString(SwiftSpelling.name(place.symbol.last ?? "")))]
        let staysInNamespace: Bool = place.symbol.dropLast() == declaration.symbol.dropLast()
        if staysInNamespace {
            try InsertionSpot.requireUnused(place.symbol, depth: place.symbol.count - 1, besides: nil, sources: sources)
            try transaction.code.edit(file: declaration.file, all)
        } else {
            let spot = try InsertionSpot(place, moving: declaration, sources: sources)
            if let obstacle = spot.obstacle(toMoving: member, of: declaration) {
                throw L10nError.refusal(
                    "\(declaration.name) cannot move to another namespace: \(obstacle.message)", at: obstacle.location)
            }
            try transaction.code.insert(
                try transaction.code.cut(
                    member, inFile: declaration.file, applying: all + spot.accessSplices(for: member)), at: spot,
                from: declaration.file)
            let targets: [Builds.TargetID] = project.builds.targets(of: declaration.location.path)
            if !targets.isEmpty { transaction.intent.targets[spot.path] = targets }
        }
        for mention in declaration.mentions + declaration.registryMentions where mention.isCertain {
            try transaction.code.rewrite(mention, as: place.symbol, onlyName: staysInNamespace)
        }
    }

    private mutating func moveEntry(_ id: EntryID, to destination: TableDestination, key new: ByteString) throws {
        let table: Table = project.tables[id.table]
        let target: Table? = transaction.tables.table(at: destination)
        guard (target?.sourceLanguage ?? project.sourceLanguage) == table.sourceLanguage else {
            throw L10nError.refusal(
                "\(transaction.tables.path(of: destination)) has another source language, so the key cannot move there"
            )
        }
        // Where the key was the text, the text must outlive the key.
        let text: ByteString? = try textToStore(for: id)
        let edits: [TableEdit] = text.map { [TableEdit(new, .setText(table.sourceLanguage, TextUnit($0)))] } ?? []
        try transaction.move([(id, new)], to: destination, followedBy: edits)
    }
}
