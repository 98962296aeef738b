import L10nFormats
import L10nModel
import L10nText

/// Merges `.strings` files by key.
enum StringsMerge {
    static func merge(base: Merge.Side, ours: Merge.Side, theirs: Merge.Side) throws -> Merge.Result {
        if PlistDocument.recognizes(ours.bytes) { return try mergePlists(base: base, ours: ours, theirs: theirs) }
        let documents: [StringsDocument] = try [base, ours, theirs].map { side in
            try inFile(side.path) {
                guard !PlistDocument.recognizes(side.bytes) else {
                    throw SyntaxError("this side is a property list and ours is not; merge them by hand")
                }
                let document = try StringsDocument(side.bytes)
                if let odd = document.entries.first(where: { $0.value == nil }) {
                    throw SyntaxError(
                        "the value of \(odd.key.quoted) is not text, so the file cannot be merged by key; merge it by hand",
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
            let sides: [StringsEntry?] = entries.map { $0[key] }
            let value: ByteString?? = Merge.choose(
                base: sides[0]?.value, ours: sides[1]?.value, theirs: sides[2]?.value)
            let comment: ByteString?? = Merge.choose(
                base: sides[0]?.commentAbove, ours: sides[1]?.commentAbove, theirs: sides[2]?.commentAbove)
            let trailer: ByteString? = Merge.choose(
                base: sides[0]?.trailer ?? .empty, ours: sides[1]?.trailer ?? .empty,
                theirs: sides[2]?.trailer ?? .empty)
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
        let known: Set<ByteString> = Set((documents[0].looseComments + documents[1].looseComments).map(\.text))
        for (text, nextKey) in documents[2].looseComments where !known.contains(text) {
            for index in results.indices { results[index].addLooseComment(text, above: nextKey) }
        }
        let result = Merge.Result(
            preferringOurs: results[0].bytes(), preferringTheirs: results[1].bytes(), clashes: clashes)
        // Where a merge by lines gives the same entries, it also keeps their order and their free comments.
        guard clashes.isEmpty,
            let byLines = try? LineMerge.merge(base: base.bytes, ours: ours.bytes, theirs: theirs.bytes),
            byLines.clashes.isEmpty,
            let texts = texts(in: byLines.preferringOurs), texts == Self.texts(in: result.preferringOurs)
        else { return result }
        return byLines
    }

    /// Every value of every key.
    private static func texts(in bytes: [UInt8]) -> [ByteString: [ByteString?]]? {
        (try? StringsDocument(bytes)).map { Dictionary($0.entries.map { ($0.key, [$0.value]) }, uniquingKeysWith: +) }
    }

    /// The XML form has no comments to keep, and is merged by lines as git would.
    private static func mergePlists(base: Merge.Side, ours: Merge.Side, theirs: Merge.Side) throws -> Merge.Result {
        for side in [ours, theirs] {
            try inFile(side.path) {
                guard !side.bytes.starts(with: "bplist".utf8) else {
                    throw SyntaxError("this is a binary property list; merge it by hand")
                }
                _ = try PlistDocument(side.bytes)
            }
        }
        return try LineMerge.merge(base: base.bytes, ours: ours.bytes, theirs: theirs.bytes)
    }
}
