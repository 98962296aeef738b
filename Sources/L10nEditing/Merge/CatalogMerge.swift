import L10nFormats
import L10nModel
import L10nText

/// Merges catalogs as JSON, so that fields unknown to the model merge too.
struct CatalogMerge {
    private let prefersOurs: Bool
    private var clashes: [[ByteString]] = []

    static func merge(bases: [Merge.Side], ours: Merge.Side, theirs: Merge.Side) throws -> Merge.Result {
        let bases = bases.map { base in
            // Git passes an empty base for a file that both sides added.
            guard base.bytes.isEmpty else { return base }
            return Merge.Side(path: base.path, bytes: CatalogDocument.emptyCatalog(sourceLanguage: .english))
        }
        let sideTables = try [ours, theirs].map(table)
        let baseTables = try bases.map(table)
        for table in sideTables {
            try table.requireNoDuplicates()
        }
        let ourValue = try CatalogDocument(ours.bytes).value()
        let theirValue = try CatalogDocument(theirs.bytes).value()
        let baseValues = try bases.map { try CatalogDocument($0.bytes).value() }

        func resolved(prefersOurs: Bool) throws -> (bytes: [UInt8], clashes: [[ByteString]]) {
            var merge = CatalogMerge(prefersOurs: prefersOurs)
            let merged = merge.merged(baseValues, ourValue, theirValue, at: [])
            var document = try CatalogDocument(ours.bytes)
            update(document, at: [], from: ourValue, to: merged)
            let file = TableFile(path: ours.path, format: .catalog, bytes: document.bytes())
            let result = try CatalogReader.table(from: file)
            // Each side may have added one language under a spelling of its own.
            try result.requireNoDuplicates()
            for edit in editsForReview(in: result, base: baseTables[0], sides: sideTables) {
                document.apply(edit)
            }
            return (document.bytes(), merge.clashes)
        }
        let preferringOurs = try resolved(prefersOurs: true)
        if preferringOurs.clashes.isEmpty {
            return Merge.Result(clean: preferringOurs.bytes)
        }
        return Merge.Result(
            preferringOurs: preferringOurs.bytes, preferringTheirs: try resolved(prefersOurs: false).bytes,
            clashes: preferringOurs.clashes.map(describe))
    }

    private static func table(of side: Merge.Side) throws -> Table {
        try inFile(side.path) {
            try CatalogReader.table(from: TableFile(path: side.path, format: .catalog, bytes: side.bytes))
        }
    }

    private static func describe(_ path: [ByteString]) -> String {
        guard path.count > 1 else { return "the catalog's \(path.first?.quoted ?? "root")" }
        let key = path[1].quoted
        let details = path.dropFirst(2).filter { !["localizations", "variations", "stringUnit"].contains($0) }
        if details.isEmpty {
            return key
        }
        return "\(key) (\(details.map(\.string).joined(separator: " ")))"
    }

    private mutating func merged(_ bases: [JSONValue?], _ ours: JSONValue?, _ theirs: JSONValue?, at path: [ByteString])
        -> JSONValue?
    {
        if Self.isSame(ours, theirs) || bases.allSatisfy({ Self.isSame(theirs, $0) }) {
            return ours
        }
        if bases.allSatisfy({ Self.isSame(ours, $0) }) {
            return theirs
        }
        if path == ["version"] {
            let isTheirsNewer = (ours?.text ?? .empty) < (theirs?.text ?? .empty)
            return isTheirsNewer ? theirs : ours
        }
        if let ours, let theirs, ours.members != nil, theirs.members != nil {
            // The path of a language's node is `strings`, the key, `localizations` and the language.
            let languageDepth = 4
            if path.count > languageDepth, path.last == "stringUnit" || path.last == "stringSet" {
                if let text = Self.mergedText(bases, ours, theirs) {
                    return text
                }
            } else if path.count < languageDepth || Self.shape(of: ours) == Self.shape(of: theirs) {
                return mergedMembers(bases, ours, theirs, at: path)
            }
        }
        clashes.append(path)
        return prefersOurs ? ours : theirs
    }

    private mutating func mergedMembers(
        _ bases: [JSONValue?], _ ours: JSONValue, _ theirs: JSONValue, at path: [ByteString]
    ) -> JSONValue {
        let baseMembers = bases.map(Self.membersByName)
        let ourMembers = Self.membersByName(ours)
        let theirMembers = Self.membersByName(theirs)
        let names = [ours, theirs].flatMap { $0.members ?? [] }.map(\.name).uniqued()
        var members: [JSONValue.Member] = []
        for name in names {
            let value = merged(baseMembers.map { $0[name] }, ourMembers[name], theirMembers[name], at: path + [name])
            if let value {
                members.append(JSONValue.Member(name, value))
            }
        }
        return .object(members)
    }

    /// Merges a text together with its state. Where both sides have one text, the more doubtful state holds.
    private static func mergedText(_ bases: [JSONValue?], _ ours: JSONValue, _ theirs: JSONValue) -> JSONValue? {
        func text(_ unit: JSONValue?) -> JSONValue? {
            unit?["value"] ?? unit?["values"]
        }
        func certainty(_ unit: JSONValue) -> Int {
            let states: [JSONValue?] = ["needs_review", "machine_translated", "translated"]
            return states.firstIndex(of: unit["state"]) ?? states.count
        }
        guard let chosen = Merge.choose(bases: bases.map(text), ours: text(ours), theirs: text(theirs)) else {
            return nil
        }
        let holders: [JSONValue] = [ours, theirs].filter { text($0) == chosen }
        return holders.min { certainty($0) < certainty($1) }
    }

    /// Whether a node holds a text or variants, and along which axis. Nodes of two shapes cannot be mixed.
    private static func shape(of node: JSONValue) -> [ByteString] {
        ["stringUnit", "stringSet"].filter { node[$0] != nil } + (node["variations"]?.members?.map(\.name) ?? [])
    }

    private static func membersByName(_ value: JSONValue?) -> [ByteString: JSONValue] {
        Dictionary((value?.members ?? []).map { ($0.name, $0.value) }) { first, _ in first }
    }

    /// Whether two values are equal but for the order of members.
    private static func isSame(_ left: JSONValue?, _ right: JSONValue?) -> Bool {
        guard let first = left?.members, let second = right?.members else { return left == right }
        guard first.count == second.count else { return false }
        if zip(first, second).allSatisfy({ $0.name == $1.name }) {
            return zip(first, second).allSatisfy { isSame($0.value, $1.value) }
        }
        let others = membersByName(right)
        return first.allSatisfy { isSame($0.value, others[$0.name]) }
    }

    private static func update(
        _ document: CatalogDocument, at path: [ByteString], from old: JSONValue?, to new: JSONValue?
    ) {
        guard !isSame(old, new) else { return }
        guard let before = old?.members, let after = new?.members else { return document.replace(at: path, with: new) }
        let oldMembers = membersByName(old)
        let newMembers = membersByName(new)
        for name in (before + after).map(\.name).uniqued() {
            update(document, at: path + [name], from: oldMembers[name], to: newMembers[name])
        }
    }

    /// Sends to review each translation that one side made of a source text that the other side changed.
    private static func editsForReview(in result: Table, base: Table, sides: [Table]) -> [TableEdit] {
        let language = result.sourceLanguage
        return result.entries.flatMap { entry -> [TableEdit] in
            let source = entry.source(in: language)
            func hasMergedSource(_ other: Entry) -> Bool {
                other.source(in: language).hasSameWording(as: source)
            }

            guard let old = base[entry.key], result.sourceText(of: old) != nil, !hasMergedSource(old) else { return [] }
            let versions = sides.compactMap { $0[entry.key] }
            let informed = versions.filter(hasMergedSource)
            guard informed.count < versions.count else { return [] }
            let sound = entry.localizations.filter { translation in
                (informed + [old]).contains { $0[translation.language]?.hasSameText(as: translation) == true }
            }
            return result.editsForReview(of: entry, except: sound.map(\.language) + [language])
        }
    }
}
