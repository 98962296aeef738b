import L10nText

/// The three ways to write a text: plain, in quotes, and as a block.
extension YAMLCursor {
    private static let escapes: [Character: UInt32] = [
        "0": 0, "a": 7, "b": 8, "t": 9, "\t": 9, "n": 10, "v": 11, "f": 12, "r": 13, "e": 27, " ": 32, "\"": 34,
        "/": 47, "\\": 92, "N": 0x85, "_": 0xA0, "L": 0x2028, "P": 0x2029,
    ]
    private static let hexLengths: [Character: Int] = ["x": 2, "u": 4, "U": 8]

    var isAtQuote: Bool { byte == .quote || byte == .apostrophe }

    var isAtPlainScalar: Bool {
        if "-?:".utf8.contains(byte) {
            return !isSeparator(at: offset + 1)
        }
        return !isAtEnd && !",[]{}#&*!|>'\"%@`".utf8.contains(byte)
    }

    /// The part of a plain scalar that is on this line.
    mutating func plainLine(inFlow: Bool) -> ByteString {
        let start = offset
        var end = offset
        while !isAtLineEnd, !endsPlainScalar(inFlow: inFlow) {
            offset += 1
            if !text[offset - 1].isBlank {
                end = offset
            }
        }
        offset = end
        return text.slice(start..<end)
    }

    /// It goes on in the lines that are indented by more than `parentIndent`.
    mutating func plainScalar(inFlow: Bool, parentIndent: Int) -> ByteString {
        var bytes = plainLine(inFlow: inFlow).bytes
        while true {
            var next = self
            let breaks = next.skipEmptyLines()
            guard breaks > 0, !next.isAtDocumentEnd, next.column > parentIndent else { break }
            let line = next.plainLine(inFlow: inFlow)
            guard !line.isEmpty else { break }
            bytes += Self.folded(breaks)
            bytes += line
            self = next
        }
        return ByteString(bytes)
    }

    mutating func quotedScalar() throws -> ByteString {
        let opening = self
        var bytes: [UInt8] = []
        offset += 1
        while !isAtDocumentEnd {
            if opening.byte == .apostrophe, byte == .apostrophe, text[offset + 1] == .apostrophe {
                bytes.append(.apostrophe)
                offset += 2
            } else if byte == opening.byte {
                offset += 1
                return ByteString(bytes)
            } else if opening.byte == .quote, byte == .backslash {
                try readEscape(into: &bytes)
            } else if byte.isBlank || byte.isLineBreak {
                let start = offset
                let breaks = skipEmptyLines()
                bytes += breaks == 0 ? text.slice(start..<offset) : Self.folded(breaks)
            } else {
                bytes.append(byte)
                offset += 1
            }
        }
        throw opening.error("this quote is never closed")
    }

    /// A text after `|`, which keeps its line breaks, or after `>`, which folds them.
    mutating func blockScalar(parentIndent: Int) throws -> ByteString {
        let folds = byte == .greaterThan
        offset += 1
        let header = text.slice(offset..<offset + 2).prefix { "+-123456789".utf8.contains($0) }
        offset += header.count
        skipBlanks()
        guard isAtLineEnd || byte == .pound else { throw error(expecting: "the text to start on the next line") }
        skipRestOfLine()
        let least = max(parentIndent + 1, 1)
        var indent = header.first(where: \.isDigit).map { least - 1 + Int($0 - UInt8(ascii: "0")) }
        var bytes: [UInt8] = []
        var previous: ByteString?
        var breaks = 0
        while !isAtEnd {
            var next = self
            next.skipLineBreak()
            breaks += 1
            while next.byte == .space, next.column < indent ?? .max {
                next.offset += 1
            }
            if !next.isAtLineEnd {
                guard next.column >= indent ?? least else { break }
                indent = next.column
                let start = next.offset
                next.skipRestOfLine()
                let line = text.slice(start..<next.offset)
                bytes += Self.joint(after: previous, before: line, breaks: breaks, folds: folds)
                bytes += line
                previous = line
                breaks = 0
            }
            self = next
        }
        if header.contains(.plus) {
            bytes += Self.newlines(previous == nil ? breaks - 1 : breaks)
        } else if !header.contains(.minus), previous != nil {
            bytes += Self.newlines(min(breaks, 1))
        }
        return ByteString(bytes)
    }

    /// What stands between two lines of a block. Indented lines are never folded.
    private static func joint(after previous: ByteString?, before line: ByteString, breaks: Int, folds: Bool)
        -> ByteString
    {
        guard let previous else { return newlines(breaks - 1) }
        guard folds, !previous[0].isBlank, !line[0].isBlank else { return newlines(breaks) }
        return folded(breaks)
    }

    private static func folded(_ breaks: Int) -> ByteString {
        breaks == 1 ? " " : newlines(breaks - 1)
    }

    private static func newlines(_ count: Int) -> ByteString {
        ByteString([UInt8](repeating: .newline, count: max(count, 0)))
    }

    private func endsPlainScalar(inFlow: Bool) -> Bool {
        if isAt(indicator: .colon) || (byte == .pound && text[offset - 1].isSpace) {
            return true
        }
        guard inFlow else { return false }
        let mark = byte == .colon ? text[offset + 1] : byte
        return ",[]{}".utf8.contains(mark)
    }

    private mutating func readEscape(into bytes: inout [UInt8]) throws {
        offset += 1
        if isAtLineEnd {
            bytes += Self.newlines(skipEmptyLines() - 1)
            return
        }
        let letter = Character(Unicode.Scalar(byte))
        let length = Self.hexLengths[letter] ?? 0
        let digits = text.slice(offset + 1..<offset + 1 + length)
        let isWhole = digits.count == length && digits.allSatisfy(\.isAlphanumeric)
        guard isWhole, let value = Self.escapes[letter] ?? UInt32(digits.string, radix: 16),
            Unicode.Scalar(value) != nil
        else { throw error("this is no escape; write \\\\ for a backslash, or use single quotes") }
        bytes.append(scalar: value)
        offset += 1 + length
    }
}
