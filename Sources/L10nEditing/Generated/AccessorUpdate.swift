import L10nFormats
import L10nModel
import L10nSyntax
import L10nText
import L10nUsage

/// Makes one generated file follow what a transaction does to its tables.
struct AccessorUpdate {
    /// A member that is to be written.
    private struct Addition {
        let key: ByteString
        let symbol: [String]
        let code: CodeBlock
        var former: KeyDeclaration?
    }

    private let sets: [AccessorSet]
    private let sources: OpenSources
    private let purpose: Purpose
    /// Whether to follow also what others have done to the tables.
    private let catchesUp: Bool
    /// Nil if the file cannot be edited.
    private let file: GeneratedFile?
    private var additions: [Addition] = []
    /// The keys whose members only the generator can bring in line.
    private var leftKeys: [ByteString] = []
    private var draft: Draft = Draft()

    private var project: Project { sources.project }

    /// `changes` are those of the tables.
    static func drafts(following changes: [FileChange], purpose: Purpose, catchesUp: Bool, sources: OpenSources) throws
        -> [Draft]
    {
        let project = sources.project
        return try sources.accessors.grouped(by: \.file).compactMap { _, sets in
            let results = try sets.map { set -> Table? in
                let table = project.tables[set.table]
                return try table.sourceTexts(after: changes) ?? (catchesUp && project.isSelected(table) ? table : nil)
            }
            guard results.contains(where: { $0 != nil }) else { return nil }
            let isExcluded = project.settings.excludes(sets[0].path)
            var update = AccessorUpdate(
                sets: sets, sources: sources, purpose: purpose, catchesUp: catchesUp,
                file: isExcluded ? nil : GeneratedFile(sets, sources: sources))
            for case (let set, let result?) in zip(sets, results) {
                try update.follow(result, in: set)
            }
            return try update.finish()
        }
    }

    private mutating func follow(_ result: Table, in set: AccessorSet) throws {
        let old = project.tables[set.table]
        let writer = sources.writer(for: set)
        var served: Set<ByteString> = []
        for declaration in set.declarations {
            let id = old.index(of: declaration.key).map { EntryID(table: set.table, entry: $0) }
            if let place = id.flatMap({ purpose.moves[$0] }) {
                move(declaration, to: place, in: set)
                if place.table == Purpose.TableName(old) {
                    served.insert(place.key)
                }
            } else if let entry = result[declaration.key], entry.has(result.sourceLanguage) {
                served.insert(declaration.key)
                let hasChanged = old[entry.key].map { !Self.isSame($0, entry, in: old.sourceLanguage) } ?? false
                if hasChanged || (catchesUp && isOutdated(declaration, entry: entry, in: result, writer: writer)) {
                    try reword(declaration, as: entry, in: result, writer: writer)
                }
            } else if id.map(purpose.removedEntries.contains) ?? catchesUp, declaration.mentions.isEmpty,
                declaration.entries.allSatisfy({ $0 == id || purpose.removedEntries.contains($0) })
            {
                remove(declaration, saying: id == nil)
            }
        }
        guard set.mirrorsTable else { return }
        // A generator may be given the `.strings` file alone.
        let plurals = old.entries.filter { $0[old.sourceLanguage]?.variants.isEmpty == false }
        let skipsPlurals = !old.isCatalog && !plurals.isEmpty && plurals.allSatisfy { set.byKey[$0.key] == nil }
        for entry in result.entries where !served.contains(entry.key) {
            guard let source = entry[result.sourceLanguage] else { continue }
            let isNew = old[entry.key]?.has(old.sourceLanguage) != true || set.byKey[entry.key] != nil
            if isNew || (catchesUp && (source.variants.isEmpty || !skipsPlurals)) {
                add(entry, of: result, to: set, writer: writer)
            }
        }
    }

    private static func isSame(_ old: Entry, _ new: Entry, in language: Language) -> Bool {
        old.comment == new.comment && old.source(in: language).hasSameText(as: new.source(in: language))
    }

    private func isOutdated(_ declaration: KeyDeclaration, entry: Entry, in table: Table, writer: AccessorWriter)
        -> Bool
    {
        guard let lookup = declaration.lookup else { return false }
        let member = sources.statement(of: declaration)
        let source = entry.source(in: table.sourceLanguage)
        if source.variants.isEmpty, member.parameters.count < source.argumentCount {
            return true
        }
        return !writer.style.describes(entry, in: table, member: member, lookup: lookup)
    }

    // MARK: Members

    private mutating func remove(_ declaration: KeyDeclaration, saying: Bool) {
        guard let file else { return leftKeys.append(declaration.key) }
        file.remove(declaration)
        if saying {
            draft.summary.append("\(sets[0].path): remove \(declaration.name)")
        }
    }

    private mutating func move(_ declaration: KeyDeclaration, to place: Purpose.NewPlace, in set: AccessorSet) {
        guard sources.accessors(after: declaration, movingTo: place.table) === set else {
            return remove(declaration, saying: false)
        }
        guard let file,
            let symbol = place.key == declaration.key ? declaration.symbol : set.symbol(for: place.key),
            let code = sources.writer(for: set).moved(
                declaration, name: symbol[symbol.count - 1], key: place.key, table: place.table.name)
        else { return leftKeys.append(declaration.key) }
        if symbol == declaration.symbol, place.key == declaration.key {
            return file.replace(declaration, by: code)
        }
        file.remove(declaration)
        additions.append(Addition(key: place.key, symbol: symbol, code: code, former: declaration))
    }

    private mutating func add(_ entry: Entry, of table: Table, to set: AccessorSet, writer: AccessorWriter) {
        guard file != nil,
            let symbol = set.symbol(for: entry.key),
            let code = writer.member(named: symbol[symbol.count - 1], for: entry, in: table)
        else { return leftKeys.append(entry.key) }
        additions.append(Addition(key: entry.key, symbol: symbol, code: code))
        if writer.style.hasUnknownDocumentation {
            leftKeys.append(entry.key)
        }
    }

    /// Other parameters wait until every use passes them, so that the app still compiles.
    private mutating func reword(
        _ declaration: KeyDeclaration, as entry: Entry, in table: Table, writer: AccessorWriter
    )
        throws
    {
        guard let file else { return leftKeys.append(entry.key) }
        let wanted = writer.style.parameterTypes(of: entry.source(in: table.sourceLanguage))
        let declared = sources.statement(of: declaration).parameters.map { $0.type?.text ?? "" }
        let isFitting = wanted.elementsEqual(declared) { $0.hasPrefix($1) || Set([$0, $1]) == ["Any", "String"] }
        var code = writer.reworded(declaration, as: entry, in: table)
        if !isFitting, let use = firstUse(of: declaration, unfitFor: wanted, declared: declared) {
            let list = wanted.isEmpty ? "no argument" : "(\(wanted.joined(separator: ", ")))"
            let advice = "the new text of \(entry.key.quoted) takes \(list); change this use, and run the command again"
            guard catchesUp else { throw L10nError.refusal(advice, at: use) }
            return draft.shortfalls.append(Problem(advice, at: use))
        } else if !isFitting {
            let name = declaration.symbol[declaration.symbol.count - 1]
            guard let fresh = writer.member(named: name, for: entry, in: table) else {
                return leftKeys.append(entry.key)
            }
            code = fresh
        }
        file.replace(declaration, by: code)
        if catchesUp {
            draft.summary.append("\(sets[0].path): update \(declaration.name)")
        }
    }

    private func firstUse(of declaration: KeyDeclaration, unfitFor wanted: [String], declared: [String]) -> Location? {
        let unfit = declaration.mentions.first { mention in
            let names = sources[mention.file].expression(in: mention.reference.source.range).chain?.names ?? []
            let values = names.prefix(mention.length).last?.call?.arguments.map(\.value) ?? []
            guard values.count == wanted.count else { return true }
            return values.indices.contains { index in
                let type = sources.typeName(of: values[index], inFile: mention.file)
                let isAsBefore = declared.count == wanted.count && declared[index] == wanted[index]
                return wanted[index] != "Any" && !isAsBefore && type != wanted[index]
            }
        }
        return unfit.map { sources.location($0.reference.position, inFile: $0.file) }
    }

    // MARK: The file

    private mutating func finish() throws -> Draft {
        let path = sets[0].path
        var keysBySymbol: [[String]: ByteString] = [:]
        for addition in additions {
            guard file?.has(addition.symbol) == false, !isWrittenByHand(addition.symbol) else {
                let other =
                    keysBySymbol[addition.symbol]
                    ?? sets.lazy.flatMap(\.declarations).first { $0.symbol == addition.symbol }?.key
                let clash = Problem(
                    "\(addition.key.quoted) would get the accessor \(SwiftSpelling.path(addition.symbol)), which "
                        + (other.map { "\($0.quoted) has" } ?? "is declared already") + "; give it another name",
                    at: Location(path))
                guard catchesUp else { throw L10nError(.refusal, [clash]) }
                draft.notices.append(clash)
                continue
            }
            keysBySymbol[addition.symbol] = addition.key
            file?.add(addition.code, as: addition.symbol, key: addition.key, former: addition.former)
            if addition.former == nil {
                draft.purpose.addsAccessors = true
                draft.summary.append("\(path): declare \(SwiftSpelling.path(addition.symbol))")
            }
        }
        if let first = leftKeys.first {
            let others = leftKeys.count > 1 ? " and \((leftKeys.count - 1).counted("other key"))" : ""
            draft.notices.append(
                Problem(
                    "run the generator, which alone can bring this file in line with \(first.quoted)\(others)",
                    at: Location(path)))
            draft.purpose.keysLeftToGenerator = Set(leftKeys)
        }
        let old = sources[sets[0].file].text
        if let new = file?.text(keeping: isNamedByHand), new != old {
            draft.changes = [FileChange(path: path, old: old.bytes, new: new.bytes)]
        }
        return draft
    }

    private func handWrittenBodies(ofType path: [String]) -> [Declaration] {
        sources.bodies(ofType: path).filter { !project.sources[$0.file].isGenerated }.map(\.type)
    }

    private func isWrittenByHand(_ symbol: [String]) -> Bool {
        handWrittenBodies(ofType: symbol.dropLast()).contains { type in
            type.kind == .typeExtension && type.children.contains { $0.name?.text == symbol.last }
        }
    }

    private func isNamedByHand(_ namespace: [String]) -> Bool {
        !handWrittenBodies(ofType: namespace).isEmpty || sources.aliasedNames.contains(namespace.last ?? "")
    }
}

extension Table {
    /// The table as the changes leave it, with at least its source language; nil if they do not touch that.
    fileprivate func sourceTexts(after changes: [FileChange]) throws -> Table? {
        if isCatalog {
            guard let bytes = changes.first(where: { $0.path == path })?.new else { return nil }
            return try CatalogReader.table(from: TableFile(path: path, format: .catalog, bytes: bytes))
        }
        func isSource(_ file: TableFile) -> Bool {
            file.language == nil || file.language == .base || file.language == sourceLanguage
        }
        let changed = changes.compactMap { change -> TableFile? in
            guard Purpose.TableName(path: change.path) == Purpose.TableName(self),
                let format = TableFile.Format(rawValue: change.path.fileExtension)
            else { return nil }
            return TableFile(path: change.path, format: format, bytes: change.new ?? [])
        }.filter(isSource)
        guard !changed.isEmpty else { return nil }
        let others = files.filter { file in isSource(file) && !changed.contains { $0.path == file.path } }
        return LegacyTableReader.table(
            name: name, folder: folder, contents: try (changed + others).map(LegacyFile.init),
            developmentLanguage: sourceLanguage)
    }
}
