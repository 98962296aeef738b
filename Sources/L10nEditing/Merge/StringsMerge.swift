import L10nFormats
import L10nModel
import L10nText

/// Merges `.strings` files by key.
enum StringsMerge {
    /// One key's entry in each file; nil where the file lacks the key.
    private struct Versions {
        let key: ByteString
        let bases: [StringsEntry?]
        let ours: StringsEntry?
        let theirs: StringsEntry?

        /// The part of the entry as the side that changed it has it; nil when both did.
        func merged<Value: Equatable>(_ part: (StringsEntry?) -> Value) -> Value? {
            Merge.choose(bases: bases.map(part), ours: part(ours), theirs: part(theirs))
        }

        var value: ByteString?? { merged { $0?.value } }
        var comment: ByteString?? { merged { $0?.commentAbove } }
        var trailer: ByteString? { merged { $0?.trailer ?? .empty } }
        var isClash: Bool { value == nil || comment == nil || trailer == nil }

        /// Writes the merged entry, with the parts of `preferred` where the sides clash.
        func write(to document: inout StringsDocument, preferring preferred: StringsEntry?) {
            var text = preferred?.value
            var comment = preferred?.commentAbove
            var trailer = preferred?.trailer ?? .empty
            // An edit and a deletion have no parts that could be mixed.
            let isDeletionClash = isClash && (ours == nil || theirs == nil)
            if !isDeletionClash {
                if let merged = self.value {
                    text = merged
                }
                if let merged = self.comment {
                    comment = merged
                }
                if let merged = self.trailer {
                    trailer = merged
                }
            }
            guard let text else { return document.remove(key) }
            document.set(key, to: text)
            document.setComment(comment, for: key)
            document.setAwaitsReview(awaitsReview(text), for: key)
            document.setTrailer(trailer, for: key)
        }

        /// A text and its mark go together.
        private func awaitsReview(_ text: ByteString) -> Bool {
            let holders = [ours, theirs].compactMap { $0 }.filter { $0.value == text }
            let isUnchanged = holders.count == 2 && bases[0]?.value == text
            if isUnchanged, let mark = merged({ $0?.awaitsReview == true }) {
                return mark
            }
            return holders.contains(where: \.awaitsReview)
        }
    }

    static func merge(bases: [Merge.Side], ours: Merge.Side, theirs: Merge.Side) throws -> Merge.Result {
        if PlistDocument.recognizes(ours.bytes) {
            return try mergePlists(bases: bases, ours: ours, theirs: theirs)
        }
        let baseDocument = try document(of: bases[0])
        let ourDocument = try document(of: ours)
        let theirDocument = try document(of: theirs)
        let baseEntries = try ([baseDocument] + bases.dropFirst().map(document)).map(entriesByKey)
        let ourEntries = entriesByKey(in: ourDocument)
        let theirEntries = entriesByKey(in: theirDocument)
        let keys = (ourDocument.entries + theirDocument.entries).map(\.key).uniqued()
        let allVersions = keys.map { key in
            Versions(key: key, bases: baseEntries.map { $0[key] }, ours: ourEntries[key], theirs: theirEntries[key])
        }

        func bytes(preferring side: (Versions) -> StringsEntry?) -> [UInt8] {
            var result = ourDocument
            for versions in allVersions {
                versions.write(to: &result, preferring: side(versions))
            }
            placeAdditions(of: theirDocument, in: &result) { ourEntries[$0] != nil }
            takeLooseComments(of: theirDocument, since: baseDocument, into: &result)
            return result.bytes()
        }
        let merged = bytes(preferring: \.ours)
        let clashes = allVersions.filter(\.isClash).map(\.key.quoted)
        guard clashes.isEmpty else {
            return Merge.Result(preferringOurs: merged, preferringTheirs: bytes(preferring: \.theirs), clashes: clashes)
        }
        // Where a merge by lines gives the same entries, it also keeps their order and their free comments.
        if bases.count == 1,
            let byLines = try? LineMerge.merge(base: bases[0].bytes, ours: ours.bytes, theirs: theirs.bytes),
            byLines.clashes.isEmpty,
            let lineTexts = texts(in: byLines.preferringOurs),
            lineTexts == texts(in: merged)
        {
            return byLines
        }
        return Merge.Result(clean: merged)
    }

    private static func document(of side: Merge.Side) throws -> StringsDocument {
        try inFile(side.path) {
            guard !PlistDocument.recognizes(side.bytes) else {
                throw SyntaxError("this side is a property list and ours is not")
            }
            let document = try StringsDocument(side.bytes)
            if let odd = document.entries.first(where: { $0.value == nil }) {
                throw SyntaxError(
                    "the value of \(odd.key.quoted) is not text, so the file cannot be merged by key", at: odd.position)
            }
            return document
        }
    }

    private static func entriesByKey(in document: StringsDocument) -> [ByteString: StringsEntry] {
        Dictionary(document.entries.map { ($0.key, $0) }) { _, last in last }
    }

    /// Puts what they added among shared entries there too. What they appended stays after ours.
    private static func placeAdditions(
        of theirs: StringsDocument, in result: inout StringsDocument, isShared: (ByteString) -> Bool
    ) {
        let keys = theirs.entries.map(\.key)
        var lastShared: ByteString?
        for key in keys.prefix(keys.lastIndex(where: isShared) ?? 0) {
            if isShared(key) {
                lastShared = key
            } else if let lastShared {
                result.place(key, after: lastShared)
            }
        }
    }

    /// What they reworded or deleted goes, unless we changed it too: then both wordings stay.
    private static func takeLooseComments(
        of theirs: StringsDocument, since base: StringsDocument, into ours: inout StringsDocument
    ) {
        let old = base.looseComments
        let own = ours.looseComments
        let their = theirs.looseComments
        let known = Set((old + own).map(\.text))
        let dropped = Set(old.map(\.text)).subtracting(their.map(\.text))
        let new = their.filter { !known.contains($0.text) }
        var added = Dictionary(new.map { ($0.nextKey, $0) }) { first, _ in first }
        for comment in own where dropped.contains(comment.text) {
            // A file's header stays on top, whichever entry now follows it.
            var place = comment.nextKey
            if comment.isHeader, let header = their.first, header.isHeader {
                place = header.nextKey
            }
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
        guard let document = try? StringsDocument(bytes) else { return nil }
        return Dictionary(grouping: document.entries, by: \.key).mapValues { entries in
            entries.map { Text(value: $0.value, awaitsReview: $0.awaitsReview) }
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
        let results = try bases.map {
            try LineMerge.merge(base: $0.bytes, ours: ours.bytes, theirs: theirs.bytes)
        }
        let basesAgree = results.allSatisfy { $0.preferringOurs == results[0].preferringOurs && $0.clashes.isEmpty }
        if results.count == 1 || basesAgree {
            return results[0]
        }
        return Merge.Result(
            preferringOurs: ours.bytes, preferringTheirs: theirs.bytes,
            clashes: ["lines that an earlier merge clashed on"])
    }
}
