import L10nModel
import L10nSyntax
import L10nText
import L10nUsage

/// Points the uses of a generated name at the one that the generator will give a renamed or moved key.
final class GeneratedUses {
    private let usage: Usage
    private let sources: OpenSources
    private var references: [Int: [Position: Reference]] = [:]

    private var project: Project { sources.project }

    init(usage: Usage, sources: OpenSources) {
        self.usage = usage
        self.sources = sources
    }

    /// Returns the places of the lookups in the key's accessors, whose file follows the table by itself.
    func follow(_ id: EntryID, to key: ByteString, in table: Purpose.TableName, code: inout SwiftEditor) throws
        -> Set<Location>
    {
        for (file, splice) in splices(for: id, becoming: key, inTable: table.name).values {
            try code.edit(file: file, [splice])
        }
        let uses = KeyUses(project: project, usage: usage)
        let accessors = uses.declarations(of: id).filter { sources.accessors.holding($0) != nil }
        for accessor in accessors {
            try follow(accessor, to: key, in: table, code: &code)
        }
        return Set(accessors.compactMap(\.call).map(uses.location))
    }

    private func follow(
        _ declaration: KeyDeclaration, to key: ByteString, in table: Purpose.TableName, code: inout SwiftEditor
    ) throws {
        guard let own = sources.accessors.holding(declaration) else { return }
        let set = sources.accessors(after: declaration, movingTo: table) ?? own
        if set === own, table != Purpose.TableName(project.tables[own.table]), let config = sources.generatorConfig {
            throw L10nError.refusal(
                "\(config) does not give the table \(table.name) accessors of its own, so the generator would drop or "
                    + "rename this one; choose a table that it reads, or drop it with `l10n migrate --force`",
                at: declaration.location)
        }
        guard set !== own || key != declaration.key else { return }
        guard let symbol = set.symbol(for: key) else {
            guard let use = declaration.mentions.first else { return }
            throw L10nError.refusal(
                "the name that the generator of \(set.path) would give \(key.quoted) cannot be told; "
                    + "use `l10n add`, run the generator, and change this use",
                at: sources.location(use.reference.position, inFile: use.file))
        }
        for mention in declaration.mentions where mention.isCertain && symbol != declaration.symbol {
            try code.rewrite(mention, as: symbol, onlyName: symbol.dropLast() == declaration.symbol.dropLast())
        }
    }

    /// For each use of a symbol that the build generates, what rewrites it. A use that cannot be rewritten is left out.
    func splices(for id: EntryID, becoming key: ByteString, inTable name: String)
        -> [Location: (file: Int, splice: Splice)]
    {
        let mentions = Set(KeyUses(project: project, usage: usage).mentionPlaces(of: id))
        var found: [Location: (file: Int, splice: Splice)] = [:]
        for line in usage[id].evidence
        where [.reference, .name].contains(line.kind) && !mentions.contains(line.location) {
            guard let file = sources.fileNumbers[line.location.path],
                let reference = reference(at: line.location, inFile: file),
                let names = sources[file].expression(in: reference.source.range).chain?.names,
                line.kind == .reference || (usage[id].declarations.isEmpty && startsInGeneratedType(names)),
                let splice = splice(in: names, from: id, to: key, table: name)
            else { continue }
            found[line.location] = (file, splice)
        }
        return found
    }

    /// Such as Tuist's `AppStrings`, which no file of the app defines.
    private func startsInGeneratedType(_ names: [Name]) -> Bool {
        guard let root = names.first, !root.isMember, root.text.isGeneratedRoot else { return false }
        return sources.definitions(ofType: [root.text]).allSatisfy { project.sources[$0.file].isGenerated }
    }

    private func reference(at location: Location, inFile file: Int) -> Reference? {
        if references[file] == nil {
            references[file] = Dictionary(project.sources[file].references.map { ($0.position, $0) }) { first, _ in
                first
            }
        }
        return references[file]?[Position(line: location.line, column: location.column)]
    }

    private func splice(in names: [Name], from id: EntryID, to key: ByteString, table: String) -> Splice? {
        let oldTable = project.tables[id.table].name
        let words = names.map(\.text)
        for scheme in Self.schemes(of: names) {
            guard let old = Self.names(of: project[id].key, in: oldTable, scheme: scheme, movingTo: table),
                let new = Self.names(of: key, in: table, scheme: scheme, movingTo: oldTable),
                let start = words.indices.last(where: { words[$0...].starts(with: old) })
            else { continue }
            let range = names[start].range.lowerBound..<names[start + old.count - 1].range.upperBound
            return Splice(range, ByteString(SwiftSpelling.path(new)))
        }
        return nil
    }

    private static func schemes(of names: [Name]) -> [SymbolScheme] {
        guard let first = names.first else { return [] }
        if first.isMember || first.spells("LocalizedStringResource") {
            return [.xcode]
        }
        return first.spells("R") ? [.rSwift] : [.structured, .flat]
    }

    /// With the table's name, where that changes. SwiftGen's names hang on how many tables there are, so it gives nil.
    private static func names(of key: ByteString, in table: String, scheme: SymbolScheme, movingTo other: String)
        -> [String]?
    {
        let names = scheme.names(for: key)
        guard !names.isEmpty else { return nil }
        guard table != other else { return names }
        switch scheme {
        case .rSwift: return scheme.names(for: ByteString(table)) + names
        case .xcode:
            return table == Table.defaultName ? names : [ByteString(table).xcodeSymbol.capitalizedFirst] + names
        case .structured, .earlyStructured, .underscored, .flat: return nil
        }
    }
}
