import L10nText

package struct SourceComment {
    let file: SwiftFile
    package let range: Range<Int>

    package var isBlock: Bool { file.text[range.lowerBound + 1] == .star }

    /// `///` or `/**`.
    package var isDocumentation: Bool { file.text[range.lowerBound + 2] == file.text[range.lowerBound + 1] }

    /// Without its delimiters.
    package var content: ByteString {
        file.text.slice(range.lowerBound + 2..<max(range.lowerBound + 2, range.upperBound - (isBlock ? 2 : 0))).trimmed
    }

    /// The line that it ends on.
    package var line: Int { file.tokens.line(atOffset: range.upperBound - 1) }
}

/// Comments, and what else stands around a piece of code.
extension SwiftFile {
    package func comments(startingWith word: StaticString) -> [SourceComment] {
        commentRanges.filter { range in
            var start = range.lowerBound + 2
            while tokens.text[start].isBlank {
                start += 1
            }
            return tokens.text.spells(word, in: start..<start + word.utf8CodeUnitCount)
        }.map { SourceComment(file: self, range: $0) }
    }

    /// Those that start in `range`.
    package func comments(in range: Range<Int>) -> [SourceComment] {
        let first = commentRanges.indices.partitionPoint { commentRanges[$0].lowerBound >= range.lowerBound }
        return commentRanges[first...].prefix { $0.lowerBound < range.upperBound }.map {
            SourceComment(file: self, range: $0)
        }
    }

    /// The comments that lead up to `offset` with no blank line, nearest first, except those that end a line of code.
    package func comments(above offset: Int) -> [SourceComment] {
        let before = tokens.index(atOffset: offset) - 1
        let codeEnd = before < 0 ? 0 : tokens.bytes(before..<before + 1).upperBound
        let own: [SourceComment] = comments(in: min(codeEnd, offset)..<offset).dropFirst(
            before < 0 ? 0 : comments(after: codeEnd).count
        ).reversed()
        var line = tokens.line(atOffset: offset)
        return own.prefix { comment in
            defer { line = tokens.line(atOffset: comment.range.lowerBound) }
            return comment.line >= line - 1
        }
    }

    /// The comments that start on the line of the code that ends at `offset`, if no more code follows there.
    package func comments(after offset: Int) -> [SourceComment] {
        let next = tokens.index(atOffset: offset)
        guard next == tokens.count || tokens[next].startsLine else { return [] }
        var line = tokens.line(atOffset: offset - 1)
        return comments(in: offset..<max(offset, next == tokens.count ? text.count : Int(tokens[next].start))).prefix {
            comment in
            defer { line = comment.line }
            return tokens.line(atOffset: comment.range.lowerBound) == line
        }
    }

    /// Whether the line after the one of `offset` starts with more code of the same block.
    package func hasCode(below offset: Int) -> Bool {
        let next = tokens[tokens.index(atOffset: offset)]
        return next.kind != .close && next.kind != .none && Int(next.line) <= tokens.line(atOffset: offset - 1) + 1
    }

    /// The comma or semicolon that is the next token from `offset` on.
    package func separator(after offset: Int) -> Range<Int>? {
        let next = tokens[tokens.index(atOffset: offset)]
        return next.kind == .comma || next.kind == .semicolon ? next.range : nil
    }
}
