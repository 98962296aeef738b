import L10nText

/// The comment by which a `.strings` or `.stringsdict` entry awaits review, since those formats have no states.
enum ReviewMark {
    static let words: ByteString = "l10n:needs-review"
    static let xmlComment: ByteString = "<!-- \(words) -->"

    private static let delimiters: [(open: ByteString, close: ByteString)] = [
        ("/*", "*/"), ("<!--", "-->"), ("//", ""),
    ]

    /// The offsets of the marks in a stretch of comments and white space.
    static func offsets(in text: ByteString, between range: Range<Int>) -> [Int] {
        let stretch = text.slice(0..<range.upperBound)
        var offsets: [Int] = []
        while let next = stretch.find(words, from: offsets.last.map { $0 + 1 } ?? range.lowerBound) {
            offsets.append(next)
        }
        return offsets
    }

    /// Takes the mark out of its comment, and the comment too if that says nothing else.
    static func removal(at offset: Int, in text: ByteString) -> Splice {
        var start = offset
        while text[start - 1].isSpace { start -= 1 }
        let end = offset + words.count
        var next = end
        while text[next].isSpace { next += 1 }
        for (open, close) in delimiters where text.has(open, at: start - open.count) {
            let isAlone = close.isEmpty ? next >= text.lineEnd(at: end) : text.has(close, at: next)
            guard isAlone else { return Splice(offset..<next, .empty) }
            let comment = start - open.count..<(close.isEmpty ? end : next + close.count)
            guard !text.startsLine(at: comment.lowerBound) else {
                return Splice(text.deletionRange(for: comment), .empty)
            }
            return Splice(
                comment.lowerBound - (text[comment.lowerBound - 1] == .space ? 1 : 0)..<comment.upperBound, .empty)
        }
        return Splice(start..<end, .empty)
    }

    /// The words of a comment without the mark; nil if there are no others.
    static func removed(fromWords comment: ByteString) -> ByteString? {
        guard comment.includes(words) else { return comment }
        let rest = comment.replacingAll("\n" + words, with: "").replacingAll(words, with: "").trimmed
        return rest.isEmpty ? nil : rest
    }

    /// `trailer` is what follows an entry on its line: nothing, or white space and a comment.
    static func removed(fromTrailer trailer: ByteString) -> ByteString {
        let marks = offsets(in: trailer, between: trailer.indices)
        guard !marks.isEmpty else { return trailer }
        let line = ";" + trailer
        return line.applying(marks.map { removal(at: $0 + 1, in: line) }).slice(from: 1)
    }

    static func added(toTrailer trailer: ByteString) -> ByteString {
        if trailer.isEmpty { return " /* \(words) */" }
        guard trailer.trimmed.hasPrefix("/*") else { return "\(trailer) \(words)" }
        let gap = trailer[trailer.count - 3] == .space ? 3 : 2
        return trailer.applying([Splice(at: trailer.count - gap, " " + words)])
    }
}
