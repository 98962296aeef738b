import L10nFormats
import L10nModel
import L10nText

/// Finds the keys that one side has renamed, and renames them in the base and on the other side. The merge by key then
/// gives each what the other side did to it.
enum MergedRenames {
    /// What tells an entry whatever its key: all that it holds, and then the source text alone.
    private typealias Marks = [ByteString: [ByteString]]

    static func apply(base: inout Merge.Side, ours: inout Merge.Side, theirs: inout Merge.Side, isCatalog: Bool) {
        guard let old = marks(of: base, isCatalog: isCatalog), let own = marks(of: ours, isCatalog: isCatalog),
            let their = marks(of: theirs, isCatalog: isCatalog)
        else { return }
        let ourRenames = renames(from: old, to: own, changedIn: their)
        let theirRenames = renames(from: old, to: their, changedIn: own)
        let byUs = ourRenames.filter { theirRenames[$0.key] == nil }
        let byThem = theirRenames.filter { ourRenames[$0.key] == nil }
        base = renaming(byUs.merging(byThem) { first, _ in first }, in: base, isCatalog: isCatalog)
        theirs = renaming(byUs, in: theirs, isCatalog: isCatalog)
        ours = renaming(byThem, in: ours, isCatalog: isCatalog)
    }

    private static func marks(of side: Merge.Side, isCatalog: Bool) -> Marks? {
        var pairs: [(ByteString, [ByteString])] = []
        if isCatalog {
            guard
                let table = try? CatalogReader.table(
                    from: TableFile(path: side.path, format: .catalog, bytes: side.bytes))
            else { return nil }
            pairs = table.entries.map { entry in
                let texts: [ByteString] = entry.localizations.flatMap { texts in
                    texts.map { "\(texts.language) \($0.state) " + $0.text }
                }
                let source =
                    table.sourceText(of: entry)?.map { Placeholder.numbering($0.text) }.joined(by: "\0") ?? .empty
                return (entry.key, [(texts + [source, entry.comment ?? .empty]).joined(by: "\0"), source])
            }
        } else {
            guard !PlistDocument.recognizes(side.bytes), let document = try? StringsDocument(side.bytes) else {
                return nil
            }
            pairs = document.entries.map {
                ($0.key, ["\($0.value ?? .empty)\0\($0.comment ?? .empty)\0\($0.awaitsReview)", $0.value ?? .empty])
            }
        }
        return Dictionary(pairs) { _, last in last }
    }

    /// Each key whose content now stands under exactly one other key, and which the other side still has.
    private static func renames(from base: Marks, to side: Marks, changedIn other: Marks) -> [ByteString: ByteString] {
        var found: [ByteString: ByteString] = [:]
        for level in 0..<2 {
            let taken = Set(found.values)
            let left = base.keys.filter { found[$0] == nil && side[$0]?[1] != base[$0]?[1] }
            let arrived = side.keys.filter { !taken.contains($0) && base[$0]?[1] != side[$0]?[1] }
            let heirs = Dictionary(grouping: arrived) { side[$0]?[level] }
            for (mark, formers) in Dictionary(grouping: left, by: { base[$0]?[level] })
            where base[formers[0]]?[1].isEmpty == false {
                found.merge(pairs(formers, heirs[mark] ?? [])) { first, _ in first }
            }
        }
        // A name is free if no side uses it, or if its key is renamed too.
        while let blocked = found.first(where: {
            other[$0] == nil || ((other[$1] ?? base[$1]) != nil && found[$1] == nil)
        }) {
            found[blocked.key] = nil
        }
        return found.keys.contains { other[$0] != base[$0] } ? found : [:]
    }

    /// Keys with equal texts are told apart by their last words, which a rename by pattern keeps.
    private static func pairs(_ formers: [ByteString], _ heirs: [ByteString]) -> [(ByteString, ByteString)] {
        if formers.count == 1, heirs.count == 1 {
            return [(formers[0], heirs[0])]
        }
        let byEnding = Dictionary(grouping: heirs, by: \.nameWords.last)
        return Dictionary(grouping: formers, by: \.nameWords.last).compactMap { ending, own in
            guard own.count == 1, let others = byEnding[ending], others.count == 1 else { return nil }
            return (own[0], others[0])
        }
    }

    private static func renaming(_ renames: [ByteString: ByteString], in side: Merge.Side, isCatalog: Bool)
        -> Merge.Side
    {
        guard !renames.isEmpty else { return side }
        // In a chain or a swap, each key first makes room.
        let ordered = renames.sorted { $0.key < $1.key }
        let hole = ByteString([.hole])
        let steps = ordered.map { ($0.key, hole + $0.key) } + ordered.map { (hole + $0.key, $0.value) }
        if isCatalog, var document = try? CatalogDocument(side.bytes) {
            for (old, new) in steps {
                document.apply(TableEdit(old, .rename(to: new)))
            }
            return Merge.Side(path: side.path, bytes: document.bytes())
        }
        guard var document = try? StringsDocument(side.bytes) else { return side }
        for (old, new) in steps {
            document.rename(old, to: new)
        }
        return Merge.Side(path: side.path, bytes: document.bytes())
    }
}
