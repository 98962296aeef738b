import L10nFormats
import L10nModel
import L10nText

/// Merges `.strings` files by key.
enum StringsMerge {
    static func merge(bases: [Merge.Side], ours: Merge.Side, theirs: Merge.Side) throws -> Merge.Result {
        if PlistDocument.recognizes(ours.bytes) { return try mergePlists(bases: bases, ours: ours, theirs: theirs) }
        let documents: [StringsDocument] = try ([bases[0], ours, theirs] + bases.dropFirst()).map { side in
            try inFile(side.path) {
                guard !PlistDocument.recognizes(side.bytes) else {
                    throw SyntaxError("this side is a property list and ours is not")
                }
                let document = try StringsDocument(side.bytes)
                if let odd = document.entries.first(where: { $0.value == nil }) {
                    throw SyntaxError(
                        "the value of \(odd.key.quoted) is not text, so the file cannot be merged by key",
                        at: odd.position)
                }
                return document
            }
        }
        let entries: [[ByteString: StringsEntry]] = documents.map {
            Dictionary($0.entries.map { ($0.key, $0) }) { _, last in last }
        }
        var results: [StringsDocument] = [documents[1], documents[1]]
        var clashes: [String] = []
        for key in (documents[1].entries + documents[2].entries).map(\.key).uniqued() {
            let sides: [StringsEntry?] = entries.prefix(3).map { $0[key] }
            func chosen<Value: Equatable>(_ part: (StringsEntry?) -> Value) -> Value? {
                Merge.choose(
                    bases: ([sides[0]] + entries.dropFirst(3).map { $0[key] }).map(part), ours: part(sides[1]),
                    theirs: part(sides[2]))
            }
            let value: ByteString?? = chosen { $0?.value }
            let comment: ByteString?? = chosen { $0?.commentAbove }
            let trailer: ByteString? = chosen { $0?.trailer ?? .empty }
            let isClash: Bool = value == nil || comment == nil || trailer == nil
            if isClash { clashes.append(key.quoted) }
            for (index, preferred) in sides.dropFirst().enumerated() {
                let isDeletionClash: Bool = isClash && (sides[1] == nil || sides[2] == nil)
                let text: ByteString? = isDeletionClash ? preferred?.value : value ?? preferred?.value
                guard let text else {
                    results[index].remove(key)
                    continue
                }
                results[index].set(key, to: text)
                results[index].setComment(
                    isDeletionClash ? preferred?.commentAbove : comment ?? preferred?.commentAbove, for: key)
                // A text and its mark go together.
                let holders: [StringsEntry] = sides.dropFirst().compactMap { $0 }.filter { $0.value == text }
                let isUnchanged: Bool = holders.count == 2 && sides[0]?.value == text
                let mark: Bool? = isUnchanged ? chosen { $0?.awaitsReview == true } : nil
                results[index].setAwaitsReview(mark ?? holders.contains(where: \.awaitsReview), for: key)
                results[index].setTrailer((isDeletionClash ? nil : trailer) ?? preferred?.trailer ?? .empty, for: key)
            }
        }
        // What they added among shared entries goes there too. What they appended comes after ours.
        let theirKeys: [ByteString] = documents[2].entries.map(\.key)
        var shared: ByteString?
        for key in theirKeys.prefix(theirKeys.lastIndex { entries[1][$0] != nil } ?? 0) {
            if entries[1][key] != nil {
                shared = key
            } else if let shared {
                for index in results.indices { results[index].place(key, after: shared) }
            }
        }
        for index in results.indices { takeLooseComments(of: documents[2], since: documents[0], into: &results[index]) }
        let result = Merge.Result(
            preferringOurs: results[0].bytes(), preferringTheirs: results[1].bytes(), clashes: clashes)
        // Where a merge by lines gives the same entries, it also keeps their order and their free comments.
        guard clashes.isEmpty, bases.count == 1,
            let byLines = try? LineMerge.merge(base: bases[0].bytes, ours: ours.bytes, theirs: theirs.bytes),
            byLines.clashes.isEmpty,
            let texts = texts(in: byLines.preferringOurs), texts == Self.texts(in: result.preferringOurs)
        else { return result }
        return byLines
    }

    /// What they reworded or deleted goes, unless we changed it too: then both wordings stay.
    private static func takeLooseComments(
        of theirs: StringsDocument, since base: StringsDocument, into ours: inout StringsDocument
    ) {
        let (old, own, their): ([LooseComment], [LooseComment], [LooseComment]) = (
            base.looseComments, ours.looseComments, theirs.looseComments
        )
        let known: Set<ByteString> = Set((old + own).map(\.text))
        let dropped: Set<ByteString> = Set(old.map(\.text)).subtracting(their.map(\.text))
        var added: [ByteString?: LooseComment] = Dictionary(
            their.filter { !known.contains($0.text) }.map { ($0.nextKey, $0) }
        ) { first, _ in first }
        for comment in own where dropped.contains(comment.text) {
            // A file's header stays on top, whichever entry now follows it.
            let place: ByteString? =
                comment.isHeader && their.first?.isHeader == true ? their.first?.nextKey : comment.nextKey
            ours.replace(comment, with: added.removeValue(forKey: place)?.text)
        }
        for comment in their where added[comment.nextKey] != nil {
            ours.addLooseComment(comment.text, above: comment.nextKey)
        }
    }

    private struct Text: Equatable {
        let value: ByteString?
        let awaitsReview: Bool
    }

    /// Every value of every key.
    private static func texts(in bytes: [UInt8]) -> [ByteString: [Text]]? {
        (try? StringsDocument(bytes)).map { document in
            Dictionary(
                document.entries.map { ($0.key, [Text(value: $0.value, awaitsReview: $0.awaitsReview)]) },
                uniquingKeysWith: +)
        }
    }

    /// The XML form has no comments to keep, and is merged by lines as git would.
    private static func mergePlists(bases: [Merge.Side], ours: Merge.Side, theirs: Merge.Side) throws -> Merge.Result {
        for side in [ours, theirs] {
            try inFile(side.path) {
                guard !PlistDocument.isBinary(side.bytes) else {
                    throw SyntaxError("this is a binary property list; merge it by hand")
                }
                _ = try PlistDocument(side.bytes)
            }
        }
        let results: [Merge.Result] = try bases.map {
            try LineMerge.merge(base: $0.bytes, ours: ours.bytes, theirs: theirs.bytes)
        }
        guard results.contains(where: { $0.preferringOurs != results[0].preferringOurs || !$0.clashes.isEmpty }),
            results.count > 1
        else { return results[0] }
        return Merge.Result(
            preferringOurs: ours.bytes, preferringTheirs: theirs.bytes,
            clashes: ["lines that an earlier merge clashed on"])
    }
}
