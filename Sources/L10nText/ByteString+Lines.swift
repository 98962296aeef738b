extension ByteString {
    /// The line end that the text uses first, or LF.
    package var lineEnding: ByteString {
        guard let first = find(byte: .newline) else {
            return includes(byte: .carriageReturn) ? "\r" : "\n"
        }
        return self[first - 1] == .carriageReturn ? "\r\n" : "\n"
    }

    package func lineStart(at offset: Int) -> Int {
        var index = offset
        while index > 0, !self[index - 1].isLineBreak {
            index -= 1
        }
        return index
    }

    /// The offset of the line break that ends the line, or of the end of the text.
    package func lineEnd(at offset: Int) -> Int {
        var index = offset
        while index < count, !self[index].isLineBreak {
            index += 1
        }
        return index
    }

    package func nextLineStart(after offset: Int) -> Int {
        let end = lineEnd(at: offset)
        return Swift.min(count, end + lineBreakLength(at: end))
    }

    private func lineBreakLength(at offset: Int) -> Int {
        let isCRLF = self[offset] == .carriageReturn && self[offset + 1] == .newline
        return isCRLF ? 2 : 1
    }

    package func indentation(at offset: Int) -> ByteString {
        let start = lineStart(at: offset)
        var end = start
        while self[end].isBlank {
            end += 1
        }
        return slice(start..<end)
    }

    @inlinable
    package func startsLine(at offset: Int) -> Bool {
        var index = offset
        while self[index - 1].isBlank {
            index -= 1
        }
        return index <= 0 || self[index - 1].isLineBreak
    }

    /// The line and column of an offset. It counts from the start of the text, so keep it out of loops.
    package func position(at offset: Int) -> Position {
        var lines = LineCounter(self)
        return lines.position(at: offset)
    }

    /// The range to delete with `range`: its whole lines if nothing else stands on them, and a blank
    /// line that the deletion would double or leave at the edge of a block.
    package func deletionRange(for range: Range<Int>) -> Range<Int> {
        let rest = slice(range.upperBound..<lineEnd(at: range.upperBound)).trimmed
        guard startsLine(at: range.lowerBound), rest.isEmpty || rest.hasPrefix("//") else {
            var end = range.upperBound
            while self[end].isBlank {
                end += 1
            }
            return range.lowerBound..<end
        }
        let start = lineStart(at: range.lowerBound)
        let end = nextLineStart(after: range.upperBound)
        let breakLength = lineBreakLength(at: start - 2)
        let previousStart = start == 0 ? 0 : lineStart(at: start - breakLength)
        let previous = slice(previousStart..<start).trimmed
        let next = slice(end..<lineEnd(at: end)).trimmed
        let isAtBlockEnd = next.hasPrefix("}")
        if previous.isEmpty, start > 0, next.isEmpty || isAtBlockEnd {
            return previousStart..<end
        }
        let isAtBlockStart = start == 0 || previous.hasSuffix("{")
        if next.isEmpty, isAtBlockStart {
            return start..<nextLineStart(after: end)
        }
        return start..<end
    }
}

/// Turns ascending offsets into positions in one pass over the text.
package struct LineCounter {
    private let text: ByteString
    private var line: Int = 1
    private var lineStart: Int = 0
    private var nextBreak: Int

    package init(_ text: ByteString) {
        self.text = text
        nextBreak = text.find(byte: .newline) ?? .max
    }

    package mutating func position(at offset: Int) -> Position {
        while nextBreak < offset {
            line += 1
            lineStart = nextBreak + 1
            nextBreak = text.find(byte: .newline, from: lineStart) ?? .max
        }
        return Position(line: line, column: offset - lineStart + 1)
    }
}
