import L10nFormats
import L10nModel
import L10nText
import L10nUsage

extension KeyCommand {
    /// With `force`, lines that merely may use the old key are named and left as they are.
    package mutating func rename(_ old: ByteString, to new: ByteString, force: Bool) throws -> Draft {
        let id: EntryID = try find(old)
        let table: Table = project.tables[id.table]
        let declarations: [Declaration] = usage[id].declarations.map { usage.declarations[$0] }
        let convention: Convention? = Convention(project: project, usage: usage)
        let isConventional: Bool = declarations.contains(where: \.isConventional)
        let destination: TableEdits.Destination = try destination(of: id, renamedTo: new, convention: convention)
        let target: Table? = edits.table(at: destination)
        let targetPath: String = edits.path(of: destination)
        if let target, let existing = target[new] {
            throw L10nError.refusal("\(new.quoted) exists already", at: target.location(of: existing))
        }
        if let twin = usage.missingKeys.first(where: { $0.key == new && $0.declaration != nil }) {
            throw L10nError.refusal("\(new.quoted) is declared already", at: twin.location)
        }
        try requireGoodName(new, table: targetPath.fileStem, isConventional: isConventional)
        try requireRewritableUses(of: id, movesSymbol: isConventional, force: force)
        let newTable: String? = destination == .table(id.table) ? nil : targetPath.fileStem
        var moved: [Usage.Call] = []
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
                let member: StaticMember = project.sources[declaration.file].members[declaration.member]
                guard declaration.key == old, declaration.entries.count == 1 else {
                    throw L10nError.refusal(
                        "\(declaration.name) also stands for other entries, so it cannot follow this one",
                        at: declaration.location)
                }
                let literal: ByteString = SwiftSyntax.literal(new)
                try code.edit(
                    file: declaration.file,
                    [
                        member.valueRange.map { Splice($0, literal) }
                            ?? Splice(at: member.nameRange.upperBound, " = " + literal)
                    ])
            }
        }
        for call in usage[id].calls where !moved.contains(where: { location(of: $0) == location(of: call) }) {
            try code.edit(file: call.file, try splices(for: call, of: id, key: new, table: newTable))
        }
        try moveEntry(id, to: destination, key: new)
        draft.summary.append(
            "\(table.path): rename \(old.quoted) to \(new.quoted)" + (newTable == nil ? "" : " in \(targetPath)"))
        return try finish()
    }

    /// A key whose table is named after its feature follows a change of feature into that feature's table.
    private func destination(of id: EntryID, renamedTo new: ByteString, convention: Convention?) throws
        -> TableEdits.Destination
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
        return .newCatalog(
            path: convention.newCatalogPath(
                name: SwiftSyntax.typeName(feature), near: usage.declaration(of: id).map { project.sources[$0.file] }))
    }

    private mutating func requireRewritableUses(of id: EntryID, movesSymbol: Bool, force: Bool) throws {
        let key: ByteString = project.tables[id.table].entries[id.entry].key
        let mentions: [Mention] = usage[id].declarations.flatMap { usage.declarations[$0].mentions }
        let handled: Set<Location> = Set(
            mentions.filter { $0.isCertain || !movesSymbol }.map(location) + usage[id].calls.map(location))
        var doubts: [Problem] = possibleUses(of: id).filter {
            !handled.contains($0.location) && ($0.kind != .wholeType || movesSymbol)
        }.map {
            Problem(
                "this line may use \(key.quoted) in a way that cannot be rewritten (\($0.kind.rawValue))",
                at: $0.location)
        }
        if usage[id].verdict == .external || project.settings.keep.contains(where: { $0.matches(key) }) {
            doubts.append(
                Problem("\(key.quoted) is used from outside the code", at: Location(project.tables[id.table].path)))
        }
        guard force || doubts.isEmpty else {
            throw L10nError(
                .refusal,
                doubts + [
                    Problem("nothing was renamed; pass --force to rename it anyway, and mend those lines by hand")
                ])
        }
        draft.notices += doubts
    }

    private func splices(for call: Usage.Call, of id: EntryID, key new: ByteString, table newTable: String?) throws
        -> [Splice]
    {
        let place: Location = location(of: call)
        let old: ByteString = project.tables[id.table].entries[id.entry].key
        guard call.lookup.form == .whole, let range = call.lookup.literalRange else {
            throw L10nError.refusal(
                "\(old.quoted) is not spelled by one plain literal here, so it cannot be rewritten", at: place)
        }
        if let twin = project.sources[call.file].lookups.first(where: {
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
        guard let newTable else { return [Splice(range, SwiftSyntax.literal(new))] }
        guard let tableRange = call.lookup.tableRange else {
            throw L10nError.refusal(
                "this lookup does not name its table by a literal, so it cannot move to \(newTable)", at: place)
        }
        return [Splice(range, SwiftSyntax.literal(new)), Splice(tableRange, SwiftSyntax.literal(ByteString(newTable)))]
    }

    private mutating func move(
        _ declaration: Declaration, to place: Convention.Place, splices: [Splice], convention: Convention
    ) throws {
        guard place.symbol != declaration.symbol else { return try code.edit(file: declaration.file, splices) }
        let file: SourceFile = project.sources[declaration.file]
        let member: StaticMember = file.members[declaration.member]
        try convention.requireFree(place.symbol)
        guard usage.declarations.count(where: { $0.symbol == declaration.symbol }) == 1,
            file.scopes[member.scope].memberNames.count(where: { $0 == member.name }) == 1
        else {
            throw L10nError.refusal(
                "\(declaration.name) stands for more than this key, so its uses cannot be told apart",
                at: declaration.location)
        }
        let all: [Splice] = splices + [Splice(member.nameRange, ByteString(SwiftSyntax.name(place.symbol.last ?? "")))]
        let staysInNamespace: Bool = place.symbol.dropLast() == declaration.symbol.dropLast()
        if staysInNamespace {
            try code.edit(file: declaration.file, all)
        } else {
            if let host = place.file, let scope = place.scope.map({ project.sources[host].scopes[$0] }),
                code.text(of: host).openConditions(in: 0..<scope.range.lowerBound)
                    > code.text(of: declaration.file).openConditions(in: 0..<member.range.lowerBound)
            {
                throw L10nError.refusal(
                    "\(SwiftSyntax.path(scope.path)) is inside an #if, so \(declaration.name) cannot move there; move it by hand",
                    at: declaration.location)
            }
            try code.insert(try code.cut(declaration, applying: all), at: place)
        }
        for mention in declaration.mentions + declaration.registryMentions where mention.isCertain {
            try code.rewrite(mention, as: place.symbol, onlyName: staysInNamespace)
        }
    }

    private mutating func moveEntry(_ id: EntryID, to destination: TableEdits.Destination, key new: ByteString) throws {
        let table: Table = project.tables[id.table]
        let entry: Entry = table.entries[id.entry]
        let target: Table? = edits.table(at: destination)
        if destination == .table(id.table) {
            edits.add([TableEdit(entry.key, .rename(to: new))], to: destination)
        } else {
            guard (target?.sourceLanguage ?? project.sourceLanguage) == table.sourceLanguage else {
                throw L10nError.refusal(
                    "\(edits.path(of: destination)) has another source language, so the key cannot move there")
            }
            edits.add(try table.editsCopying(entry, as: new, toCatalog: target?.isCatalog ?? true), to: destination)
            edits.add([TableEdit(entry.key, .remove)], to: .table(id.table))
        }
        // Where the key was the text, the text must outlive the key.
        if entry[table.sourceLanguage] == nil, let text = table.sourceText(of: entry)?.plain?.text {
            edits.add([TableEdit(new, .setText(table.sourceLanguage, TextUnit(text)))], to: destination)
        }
    }
}
