import L10nModel
import L10nText

/// The text form of a `.strings` file, with any edits made to it.
package struct StringsDocument {
    /// What an entry has become.
    private struct Draft {
        var key: ByteString
        var value: ByteString?
        var comment: ByteString?
        var isRemoved: Bool = false
        /// Whether its comment lives on above another copy.
        var givesCommentAway: Bool = false
        /// A free-standing comment to put above it.
        var heading: ByteString = .empty
        var trailer: ByteString = .empty
        var awaitsReview: Bool = false
        /// For a new entry, the index of the old one that it should follow.
        var anchor: Int?

        var markedTrailer: ByteString { awaitsReview ? ReviewMark.added(toTrailer: trailer) : trailer }
    }

    /// The entries as read, with every copy of a repeated key.
    package let entries: [StringsEntry]
    private let encoding: TextEncoding
    let text: ByteString
    let end: Int
    /// One for each of `entries`, then the new ones.
    private var drafts: [Draft]
    private var indicesByKey: [ByteString: [Int]]
    private var footer: ByteString = .empty
    private var looseSplices: [Splice] = []

    package init(_ bytes: [UInt8]) throws {
        encoding = TextEncoding(markOf: bytes)
        text = try TextEncoding.text(of: bytes)
        var parser = StringsParser(text)
        (entries, end) = try parser.parse()
        drafts = entries.map {
            Draft(
                key: $0.key, value: $0.value, comment: $0.commentAbove, trailer: $0.trailer,
                awaitsReview: $0.awaitsReview)
        }
        let keys = entries.map(\.key)
        indicesByKey = Dictionary(grouping: keys.indices) { keys[$0] }
    }

    package func value(of key: ByteString) -> ByteString? {
        guard let index = indicesByKey[key]?.last else { return nil }
        return drafts[index].value
    }

    /// Sets a key's value. Of repeated keys it changes the last, which is the one that counts.
    package mutating func set(_ key: ByteString, to value: ByteString, commentIfNew comment: ByteString? = nil) {
        if let index = indicesByKey[key]?.last {
            drafts[index].value = value
        } else {
            indicesByKey[key] = [drafts.count]
            drafts.append(Draft(key: key, value: value, comment: comment))
        }
    }

    /// The comment above the entry.
    func comment(of key: ByteString) -> ByteString? {
        indicesByKey[key]?.last.flatMap { drafts[$0].comment }
    }

    /// Sets the comment above the entry.
    package mutating func setComment(_ comment: ByteString?, for key: ByteString) {
        if let index = indicesByKey[key]?.last {
            drafts[index].comment = comment
        }
    }

    package mutating func setTrailer(_ trailer: ByteString, for key: ByteString) {
        if let index = indicesByKey[key]?.last {
            drafts[index].trailer = trailer
        }
    }

    package mutating func setAwaitsReview(_ awaitsReview: Bool, for key: ByteString) {
        if let index = indicesByKey[key]?.last {
            drafts[index].awaitsReview = awaitsReview
        }
    }

    /// Puts a new entry after an old one, in place of where its order would put it.
    package mutating func place(_ key: ByteString, after old: ByteString) {
        guard let index = indicesByKey[key]?.last else { return }
        guard let anchor = indicesByKey[old]?.last, anchor + 1 < entries.count else { return }
        let entry = entries[anchor]
        let restOfLine = text.slice(entry.trailerRange.upperBound..<text.nextLineStart(after: entry.end))
        guard restOfLine.trimmed.isEmpty else { return }
        drafts[index].anchor = anchor
    }

    package mutating func remove(_ key: ByteString) {
        for index in indicesByKey.removeValue(forKey: key) ?? [] {
            drafts[index].isRemoved = true
        }
    }

    /// Leaves the copy that the app shows, unless that is empty. It gets the comments of all.
    mutating func dropRepeats(of key: ByteString) {
        guard let copies = indicesByKey[key],
            let last = copies.last(where: { drafts[$0].value?.isEmpty == false }) ?? copies.last,
            let kept = copies.first(where: { drafts[$0].value == drafts[last].value })
        else { return }
        var comments = drafts[kept].comment.map { [$0] } ?? []
        let ownCount = comments.count
        for index in copies where index != kept {
            drafts[index].isRemoved = true
            drafts[index].givesCommentAway = true
            if let comment = entries[index].comment, comment != entries[kept].comment {
                comments.append(comment)
            }
        }
        indicesByKey[key] = [kept]
        drafts[kept].awaitsReview = drafts[last].awaitsReview
        if comments.count > ownCount {
            drafts[kept].comment = comments.uniqued().joined(by: "\n")
        }
    }

    mutating func mendEscapes(of key: ByteString) {
        for index in indicesByKey[key] ?? [] where index < entries.count && !drafts[index].isRemoved {
            guard let range = entries[index].valueRange else { continue }
            var place = range.lowerBound
            while let slash = text.find(byte: .backslash, from: place), slash < range.upperBound {
                if text[slash + 1] == UInt8(ascii: "u") {
                    looseSplices.append(Splice(slash + 1..<slash + 2, "U"))
                }
                place = slash + 2
            }
        }
    }

    package mutating func rename(_ key: ByteString, to newKey: ByteString) {
        guard let indices = indicesByKey.removeValue(forKey: key) else { return }
        indicesByKey[newKey] = indices
        for index in indices {
            drafts[index].key = newKey
        }
    }

    /// The words of each comment that goes when the key is removed: above it, inside it and after it on its line.
    package func comments(of key: ByteString) -> [ByteString] {
        let indices = (indicesByKey[key] ?? []).filter(entries.indices.contains)
        let all = indices.flatMap { comments(of: entries[$0]) }
        return all.compactMap(ReviewMark.removed(fromWords:)).filter { !$0.isEmpty }.uniqued()
    }

    private func comments(of entry: StringsEntry) -> [ByteString] {
        let value = entry.valueRange ?? entry.end..<entry.end
        var end = entry.trailerRange.upperBound
        let lineEnd = text.lineEnd(at: end)
        if text.slice(end..<lineEnd).trimmed.hasPrefix("//") {
            end = lineEnd
        }
        var found: [ByteString] = []
        if let above = entry.commentAbove {
            found.append(above)
        }
        found += comments(in: entry.keyRange.upperBound..<value.lowerBound)
        found += comments(in: value.upperBound..<end)
        return found
    }

    private func comments(in gap: Range<Int>) -> [ByteString] {
        var found: [ByteString] = []
        var start = gap.lowerBound
        while let slash = text.slice(0..<gap.upperBound).find(byte: .slash, from: start) {
            if text[slash + 1] == .slash {
                start = text.lineCommentEnd(from: slash)
            } else {
                let close = text.find("*/", from: slash + 2) ?? text.count
                start = close + 2
            }
            found.append(text.wordsOfComment(in: slash..<start))
        }
        return found
    }

    package var looseComments: [LooseComment] {
        let starts = [0] + entries.map(\.trailerRange.upperBound)
        let ends = entries.map(\.start) + [end]
        return starts.indices.compactMap { index in
            let gap = text.slice(starts[index]..<max(starts[index], ends[index]))
            guard gap.trimmed.hasPrefix("/"), let offset = gap.find(byte: .slash) else { return nil }
            let nextKey = index < entries.count ? entries[index].key : nil
            return LooseComment(
                text: gap.trimmed, nextKey: nextKey, isHeader: index == 0, start: starts[index] + offset)
        }
    }

    /// Replaces a comment, or deletes it if `new` is nil.
    package mutating func replace(_ comment: LooseComment, with new: ByteString?) {
        let range = comment.start..<comment.start + comment.text.count
        looseSplices.append(replacement(of: range, with: new))
    }

    private func replacement(of comment: Range<Int>, with new: ByteString?) -> Splice {
        guard let new else { return Splice(text.deletionRange(for: comment), .empty) }
        return Splice(comment, new)
    }

    package mutating func addLooseComment(_ comment: ByteString, above key: ByteString?) {
        let block = comment + text.lineEnding + text.lineEnding
        if let index = key.flatMap({ indicesByKey[$0]?.last }) {
            drafts[index].heading = block
        } else {
            footer = footer + text.lineEnding + comment + text.lineEnding
        }
    }

    package func bytes() -> [UInt8] {
        var splices = looseSplices
        for (index, entry) in entries.enumerated() {
            if drafts[index].isRemoved {
                splices += removalWithMarks(at: index)
            } else {
                splices += changes(from: entry, to: drafts[index])
            }
        }
        splices += additions()
        splices.append(Splice(at: end, footer))
        return encoding.encode(text.applying(splices))
    }

    /// A comment above an unbroken run of entries is their heading, and stays.
    private func headsNext(_ index: Int) -> Bool {
        guard entries[index].commentRange != nil, let next = entries.dropFirst(index + 1).first else { return false }
        return next.commentRange == nil
            && text.lineStart(at: next.keyRange.lowerBound) <= text.nextLineStart(after: entries[index].end)
    }

    private func removalWithMarks(at index: Int) -> [Splice] {
        let whole = removal(at: index)
        return [whole] + unmarking(entries[index]).filter { !$0.range.overlaps(whole.range) }
    }

    private func removal(at index: Int) -> Splice {
        let entry = entries[index]
        var start = entry.keyRange.lowerBound
        if let comment = entry.commentRange, drafts[index].givesCommentAway || !headsNext(index) {
            start = comment.lowerBound
        }
        return Splice(text.deletionRange(for: start..<entry.trailerRange.upperBound), .empty)
    }

    /// Takes out the marks for review that someone has written elsewhere than in the trailing comment.
    private func unmarking(_ entry: StringsEntry) -> [Splice] {
        guard entry.awaitsReview else { return [] }
        let marks = entry.gaps.flatMap { ReviewMark.offsets(in: text, between: $0) }
        return marks.map { ReviewMark.removal(at: $0, in: text) }
    }

    private func changes(from entry: StringsEntry, to draft: Draft) -> [Splice] {
        var splices: [Splice] = []
        if !draft.heading.isEmpty {
            splices.append(Splice(at: entry.start, draft.heading))
        }
        let hasNewComment = draft.comment != entry.commentAbove
        if draft.trailer != entry.trailer || draft.awaitsReview != entry.awaitsReview || hasNewComment {
            var marks = unmarking(entry)
            if hasNewComment, let rewritten = entry.commentRange {
                marks.removeAll { $0.range.overlaps(rewritten) }
            }
            splices += marks
            splices.append(Splice(entry.trailerRange, draft.markedTrailer))
        }
        if hasNewComment {
            if let range = entry.commentRange {
                splices.append(replacement(of: range, with: draft.comment.map(spelled(comment:))))
            } else if let comment = draft.comment {
                let start = entry.keyRange.lowerBound
                let before = text.startsLine(at: start) ? .empty : text.lineEnding
                let after = text.lineEnding + text.indentation(at: start)
                splices.append(Splice(at: start, before + spelled(comment: comment) + after))
            }
        }
        if draft.key != entry.key {
            splices.append(Splice(entry.keyRange, StringsEscapes.quoted(draft.key)))
        }
        guard let value = draft.value else { return splices }
        if let range = entry.valueRange {
            if value != entry.value {
                splices.append(Splice(range, StringsEscapes.quoted(value)))
            }
        } else if value != draft.key {
            splices.append(Splice(at: entry.keyRange.upperBound, " = " + StringsEscapes.quoted(value)))
        }
        return splices
    }

    /// New entries go in order if the file is sorted, and otherwise at its end.
    private func additions() -> [Splice] {
        let added = drafts.dropFirst(entries.count).filter { !$0.isRemoved }
        guard !added.isEmpty else { return [] }
        let lineEnding = text.lineEnding
        let gap = hasBlankLinesBetweenEntries ? lineEnding : .empty
        let order = Self.order
        let orders = entries.map { order($0.key) }
        let isSorted = entries.count > 3 && zip(orders, orders.dropFirst()).allSatisfy { $0 <= $1 }
        var splices: [Splice] = []
        var next = isSorted ? 0 : entries.count
        var tail: [UInt8] = []
        let ordered =
            if isSorted {
                added.ordered { order($0.key) < order($1.key) }
            } else {
                added
            }
        for draft in ordered {
            let line = spelled(draft, lineEnding: lineEnding)
            if let anchor = draft.anchor, !drafts[anchor].isRemoved, !drafts[anchor + 1].isRemoved {
                splices.append(Splice(at: text.nextLineStart(after: entries[anchor].end), gap + line))
                continue
            }
            while next < entries.count, drafts[next].isRemoved || orders[next] < order(draft.key) {
                next += 1
            }
            if next < entries.count {
                splices.append(Splice(at: entries[next].start, line + gap))
                continue
            }
            if tail.isEmpty, end > 0 {
                if !text[end - 1].isLineBreak {
                    tail += lineEnding
                }
                let before = text.slice(0..<end)
                // Without a blank line, a closing comment would become the new entry's.
                if !before.hasSuffix(lineEnding + lineEnding) {
                    tail += before.trimmed.last == .semicolon ? gap : lineEnding
                }
            } else if !tail.isEmpty {
                tail += gap
            }
            tail += line
        }
        return splices + [Splice(at: end, ByteString(tail))]
    }

    /// What a sorted file is sorted by.
    static func order(_ key: ByteString) -> ByteString {
        ByteString(key.map(\.lowercased))
    }

    var hasBlankLinesBetweenEntries: Bool {
        guard entries.count >= 2 else { return drafts.contains { $0.comment != nil } }
        let gaps = zip(entries, entries.dropFirst()).count { first, second in
            let next = text.nextLineStart(after: first.end)
            return next < second.keyRange.lowerBound && text.slice(next..<text.lineEnd(at: next)).trimmed.isEmpty
        }
        return Share.half.isReached(by: gaps, of: entries.count)
    }

    private func spelled(_ draft: Draft, lineEnding: ByteString) -> ByteString {
        let comment = draft.comment.map { spelled(comment: $0) + lineEnding } ?? .empty
        let key = StringsEscapes.quoted(draft.key)
        let value = StringsEscapes.quoted(draft.value ?? .empty)
        return [draft.heading, comment, key, " = ", value, ";", draft.markedTrailer, lineEnding].joined(by: .empty)
    }

    private func spelled(comment: ByteString) -> ByteString {
        let safe = comment.replacingAll("*/", with: "* /").replacingAll("\0", with: "")
        return "/* \(safe.replacingAll("\n", with: text.lineEnding)) */"
    }
}

/// The comments between two entries that belong to neither, as written.
package struct LooseComment: Sendable {
    package let text: ByteString
    package let nextKey: ByteString?
    /// Whether it stands above every entry.
    package let isHeader: Bool
    fileprivate let start: Int
}
