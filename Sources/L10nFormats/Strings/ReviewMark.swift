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
        var start = range.lowerBound
        while let next = stretch.find(words, from: start) {
            offsets.append(next)
            start = next + 1
        }
        return offsets
    }

    /// Takes the mark out of its comment, and the comment too if that says nothing else.
    static func removal(at offset: Int, in text: ByteString) -> Splice {
        var start = offset
        while text[start - 1].isSpace {
            start -= 1
        }
        let end = offset + words.count
        var next = end
        while text[next].isSpace {
            next += 1
        }
        for (open, close) in delimiters where text.has(open, at: start - open.count) {
            let isLineComment = close.isEmpty
            let isAlone = isLineComment ? next >= text.lineEnd(at: end) : text.has(close, at: next)
            guard isAlone else { return Splice(offset..<next, .empty) }
            var commentStart = start - open.count
            let commentEnd = isLineComment ? end : next + close.count
            if text.startsLine(at: commentStart) {
                return Splice(text.deletionRange(for: commentStart..<commentEnd), .empty)
            }
            if text[commentStart - 1] == .space {
                commentStart -= 1
            }
            return Splice(commentStart..<commentEnd, .empty)
        }
        return Splice(start..<end, .empty)
    }

    /// The words of a comment without the mark; nil if there are no others.
    static func removed(fromWords comment: ByteString) -> ByteString? {
        guard comment.includes(words) else { return comment }
        let rest = comment.replacingAll("\n" + words, with: "").replacingAll(words, with: "").trimmed
        if rest.isEmpty {
            return nil
        }
        return rest
    }

    /// `trailer` is what follows an entry on its line: nothing, or white space and a comment.
    static func removed(fromTrailer trailer: ByteString) -> ByteString {
        let marks = offsets(in: trailer, between: trailer.indices)
        guard !marks.isEmpty else { return trailer }
        let line = ";" + trailer
        let removals = marks.map { removal(at: $0 + 1, in: line) }
        return line.applying(removals).slice(from: 1)
    }

    static func added(toTrailer trailer: ByteString) -> ByteString {
        if trailer.isEmpty {
            return " /* \(words) */"
        }
        guard trailer.trimmed.hasPrefix("/*") else { return "\(trailer) \(words)" }
        let gap = trailer[trailer.count - 3] == .space ? 3 : 2
        return trailer.applying([Splice(at: trailer.count - gap, " " + words)])
    }
}
