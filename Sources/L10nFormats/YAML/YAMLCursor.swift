import L10nText

/// A place in a YAML text, which knows its line and what stands there.
struct YAMLCursor {
    let text: ByteString
    var offset: Int
    private var line: Int = 1
    private var lineStart: Int
    /// Where the indentation of the line ends.
    private var contentStart: Int

    init(_ text: ByteString) {
        self.text = text
        offset = text.byteOrderMarkLength
        lineStart = offset
        contentStart = offset
        findContent()
    }

    /// Zero at the end.
    var byte: UInt8 { text[offset] }

    var isAtEnd: Bool { offset >= text.count }

    var isAtLineEnd: Bool { isAtEnd || byte.isLineBreak }

    /// Counted from zero.
    var column: Int { offset - lineStart }

    var position: Position { Position(line: line, column: column + 1) }

    var isFirstOnLine: Bool { offset == contentStart }

    var isAtDocumentMarker: Bool {
        column == 0 && (text.has("---", at: offset) || text.has("...", at: offset)) && isSeparator(at: offset + 3)
    }

    var isAtDocumentEnd: Bool { isAtEnd || isAtDocumentMarker }

    /// Whether the mark stands here as a word of its own, as the dash of a list does.
    func isAt(indicator: UInt8) -> Bool {
        byte == indicator && isSeparator(at: offset + 1)
    }

    func isSeparator(at index: Int) -> Bool {
        index >= text.count || text[index].isSpace
    }

    mutating func skipBlanks() {
        while byte.isBlank {
            offset += 1
        }
    }

    mutating func skipRestOfLine() {
        while !isAtLineEnd {
            offset += 1
        }
    }

    /// Goes from the end of a line to the start of the next.
    mutating func skipLineBreak() {
        guard !isAtEnd else { return }
        offset += text.has("\r\n", at: offset) ? 2 : 1
        line += 1
        lineStart = offset
        findContent()
    }

    /// Skips blanks, comments and line breaks.
    mutating func skipSpace() {
        while true {
            skipBlanks()
            if byte == .pound {
                skipRestOfLine()
            }
            guard byte.isLineBreak else { return }
            skipLineBreak()
        }
    }

    /// Skips blanks and line breaks, and counts the breaks.
    mutating func skipEmptyLines() -> Int {
        var count = 0
        skipBlanks()
        while byte.isLineBreak {
            skipLineBreak()
            skipBlanks()
            count += 1
        }
        return count
    }

    func requireNoTabInIndentation() throws {
        guard isFirstOnLine, !isAtEnd, text.slice(lineStart..<offset).includes(byte: .tab) else { return }
        throw error("a tab cannot indent YAML; use spaces")
    }

    func error(_ message: String) -> SyntaxError {
        SyntaxError.conflictMarker(in: text, at: lineStart) ?? SyntaxError(message, at: position)
    }

    func error(expecting wanted: String) -> SyntaxError {
        error("expected \(wanted), but found \(SyntaxError.describeCharacter(in: text, at: offset))")
    }

    private mutating func findContent() {
        contentStart = lineStart
        while text[contentStart].isBlank {
            contentStart += 1
        }
    }
}
