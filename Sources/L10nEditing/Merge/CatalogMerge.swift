import L10nFormats
import L10nModel
import L10nText

/// Merges catalogs as JSON, so that fields unknown to the model merge too.
struct CatalogMerge {
    private let prefersOurs: Bool
    private var clashes: [[ByteString]] = []

    static func merge(bases: [Merge.Side], ours: Merge.Side, theirs: Merge.Side) throws -> Merge.Result {
        // Git passes an empty base for a file that both sides added.
        let ancestors: [Merge.Side] = bases.map {
            $0.bytes.isEmpty
                ? Merge.Side(path: $0.path, bytes: CatalogDocument.emptyCatalog(sourceLanguage: .english)) : $0
        }
        let tables: [Table] = try ([ours, theirs] + ancestors).map { side in
            try inFile(side.path) {
                try CatalogReader.table(from: TableFile(path: side.path, format: .catalog, bytes: side.bytes))
            }
        }
        for table in tables.prefix(2) { try table.requireNoDuplicates() }
        let values: [JSONValue] = try ([ours, theirs] + ancestors).map { try CatalogDocument($0.bytes).value() }
        func resolved(prefersOurs: Bool) throws -> (bytes: [UInt8], clashes: [[ByteString]]) {
            var merge = CatalogMerge(prefersOurs: prefersOurs)
            var document = try CatalogDocument(ours.bytes)
            update(
                document, at: [], from: values[0],
                to: merge.merged(Array(values.dropFirst(2)), values[0], values[1], at: []))
            let result: Table = try CatalogReader.table(
                from: TableFile(path: ours.path, format: .catalog, bytes: document.bytes()))
            // Each side may have added one language under a spelling of its own.
            try result.requireNoDuplicates()
            for edit in editsForReview(in: result, base: tables[2], sides: Array(tables.prefix(2))) {
                document.apply(edit)
            }
            return (document.bytes(), merge.clashes)
        }
        let first: (bytes: [UInt8], clashes: [[ByteString]]) = try resolved(prefersOurs: true)
        return Merge.Result(
            preferringOurs: first.bytes,
            preferringTheirs: first.clashes.isEmpty ? first.bytes : try resolved(prefersOurs: false).bytes,
            clashes: first.clashes.map(describe))
    }

    private static func describe(_ path: [ByteString]) -> String {
        guard path.count > 1 else { return "the catalog's \(path.first?.quoted ?? "root")" }
        let detail: [String] = path.dropFirst(2).filter { !["localizations", "variations", "stringUnit"].contains($0) }
            .map(\.string)
        return path[1].quoted + (detail.isEmpty ? "" : " (\(detail.joined(separator: " ")))")
    }

    private mutating func merged(_ bases: [JSONValue?], _ ours: JSONValue?, _ theirs: JSONValue?, at path: [ByteString])
        -> JSONValue?
    {
        if Self.isSame(ours, theirs) || bases.allSatisfy({ Self.isSame(theirs, $0) }) { return ours }
        if bases.allSatisfy({ Self.isSame(ours, $0) }) { return theirs }
        if path == ["version"] { return [ours, theirs].max { $0?.text ?? .empty < $1?.text ?? .empty } ?? ours }
        if let ours, let theirs, ours.members != nil, theirs.members != nil {
            if path.count > 4, path.last == "stringUnit" || path.last == "stringSet" {
                if let text = Self.mergedText(bases, ours, theirs) { return text }
            } else if path.count < 4 || Self.shape(of: ours) == Self.shape(of: theirs) {
                let sides: [[ByteString: JSONValue]] = ([ours, theirs] + bases).map(Self.membersByName)
                let names: [ByteString] = [ours, theirs].flatMap { $0.members ?? [] }.map(\.name).uniqued()
                return .object(
                    names.compactMap { name in
                        merged(sides.dropFirst(2).map { $0[name] }, sides[0][name], sides[1][name], at: path + [name])
                            .map {
                                JSONValue.Member(name, $0)
                            }
                    })
            }
        }
        clashes.append(path)
        return prefersOurs ? ours : theirs
    }

    /// A text and its state go together. Where both sides have one text, the more doubtful state holds.
    private static func mergedText(_ bases: [JSONValue?], _ ours: JSONValue, _ theirs: JSONValue) -> JSONValue? {
        func text(_ unit: JSONValue?) -> JSONValue? { unit?["value"] ?? unit?["values"] }
        guard let chosen = Merge.choose(bases: bases.map(text), ours: text(ours), theirs: text(theirs)) else {
            return nil
        }
        let doubts: [JSONValue?] = ["needs_review", "machine_translated", "translated"]
        let holders: [JSONValue] = [ours, theirs].filter { text($0) == chosen }
        return holders.min {
            doubts.firstIndex(of: $0["state"]) ?? doubts.count < doubts.firstIndex(of: $1["state"]) ?? doubts.count
        }
    }

    /// Whether a node holds a text or variants, and along which axis. Nodes of two shapes cannot be mixed.
    private static func shape(of node: JSONValue) -> [ByteString] {
        ["stringUnit", "stringSet"].filter { node[$0] != nil } + (node["variations"]?.members?.map(\.name) ?? [])
    }

    private static func membersByName(_ value: JSONValue?) -> [ByteString: JSONValue] {
        Dictionary((value?.members ?? []).map { ($0.name, $0.value) }) { first, _ in first }
    }

    /// Equal but for the order of members.
    private static func isSame(_ left: JSONValue?, _ right: JSONValue?) -> Bool {
        guard let first = left?.members, let second = right?.members else { return left == right }
        guard first.count == second.count else { return false }
        if zip(first, second).allSatisfy({ $0.name == $1.name }) {
            return zip(first, second).allSatisfy { isSame($0.value, $1.value) }
        }
        let others: [ByteString: JSONValue] = membersByName(right)
        return first.allSatisfy { isSame($0.value, others[$0.name]) }
    }

    private static func update(
        _ document: CatalogDocument, at path: [ByteString], from old: JSONValue?, to new: JSONValue?
    ) {
        guard !isSame(old, new) else { return }
        guard let before = old?.members, let after = new?.members else { return document.replace(at: path, with: new) }
        let sides: [[ByteString: JSONValue]] = [old, new].map(membersByName)
        for name in (before + after).map(\.name).uniqued() {
            update(document, at: path + [name], from: sides[0][name], to: sides[1][name])
        }
    }

    /// A translation that one side made of a source text that the other side changed.
    private static func editsForReview(in result: Table, base: Table, sides: [Table]) -> [TableEdit] {
        result.entries.flatMap { entry -> [TableEdit] in
            let source: Localization = entry.source(in: result.sourceLanguage)
            let seen: [Entry] = sides.compactMap { $0[entry.key] }
            let informed: [Entry] = seen.filter { $0.source(in: result.sourceLanguage).hasSameWording(as: source) }
            guard let old = base[entry.key], informed.count < seen.count, result.sourceText(of: old) != nil,
                !old.source(in: result.sourceLanguage).hasSameWording(as: source)
            else { return [] }
            let sound: [Language] = entry.localizations.filter { translation in
                (informed + [old]).contains { $0[translation.language]?.hasSameText(as: translation) == true }
            }.map(\.language)
            return result.editsForReview(of: entry, except: sound + [result.sourceLanguage])
        }
    }
}
