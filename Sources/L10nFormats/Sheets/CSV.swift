import L10nText

/// Separated values, quoted as in RFC 4180.
package enum CSV {
    private static let separators: [UInt8] = [.comma, .semicolon, .tab, UInt8(ascii: "|")]
    /// A spreadsheet takes a cell that starts with one of these for a formula.
    private static let formulaStarts: [ByteString] = ["=", "+", "-", "@", "＝", "＋", "－", "＠", "\t", "\r", "\n"]

    /// The file's bytes, with a byte order mark, without which Excel does not read UTF-8.
    package static func bytes(of rows: [[ByteString]]) -> [UInt8] {
        var output = Array("\u{FEFF}".utf8)
        for row in rows {
            for (place, text) in row.enumerated() {
                if place > 0 {
                    output.append(.comma)
                }
                guard !text.isEmpty else { continue }
                output.append(.quote)
                if mayPassForFormula(text) {
                    output.append(.apostrophe)
                }
                output += text.replacingAll("\"", with: "\"\"")
                output.append(.quote)
            }
            output += "\r\n".utf8
        }
        return output
    }

    static func sheet(in bytes: [UInt8], headerLimit: Int, isHeader: (Sheet.Row) -> Bool) throws -> Sheet {
        let text = try TextEncoding.text(of: bytes)
        if let offset = text.firstInvalidUTF8 ?? text.find(byte: 0) {
            throw SyntaxError(
                "this text is not UTF-8, and its code page cannot be told; save it as \"CSV UTF-8\" or as .xlsx",
                at: text.position(at: offset))
        }
        let separator = separators.first { separator in
            guard let start = try? read(text, separator: separator, rowLimit: headerLimit) else { return false }
            return start.rows.contains(where: isHeader)
        }
        return try read(text, separator: separator ?? .comma, rowLimit: .max)
    }

    private static func read(_ text: ByteString, separator: UInt8, rowLimit: Int) throws -> Sheet {
        var sheet = Sheet(isUntyped: true)
        var index = 0
        var number = 0
        while index < text.count, sheet.rows.count < rowLimit {
            var cells: [Sheet.Cell] = []
            var fieldCount = 0
            number += 1
            for column in 0... {
                guard let field = field(in: text, at: &index, separator: separator) else {
                    // Only the header is wanted, and the fault is reported when all is read.
                    guard rowLimit == .max else { return sheet }
                    throw SyntaxError(
                        "a quote in this row is never closed, or has text after it; write each quote in a text as \"\"",
                        at: Position(line: number, column: 1))
                }
                fieldCount += 1
                if !field.isEmpty {
                    cells.append(Sheet.Cell(column: column, text: unguarded(field) ?? field))
                }
                guard text[index] == separator else { break }
                index += 1
            }
            index = text.nextLineStart(after: index)
            try sheet.append(cells, number: number, fieldCount: fieldCount)
        }
        return sheet
    }

    /// Reads one field, and leaves `index` at the separator or line break after it.
    private static func field(in text: ByteString, at index: inout Int, separator: UInt8) -> ByteString? {
        func skipToEnd() {
            while index < text.count, text[index] != separator, !text[index].isLineBreak {
                index += 1
            }
        }
        let start = index
        while text[index] == .space {
            index += 1
        }
        guard text[index] == .quote else {
            skipToEnd()
            return text.slice(start..<index)
        }
        let open = index + 1
        repeat {
            guard let quote = text.find(byte: .quote, from: index + 1) else { return nil }
            index = quote + 1
        } while text[index] == .quote
        let close = index
        skipToEnd()
        guard text.slice(close..<index).trimmed.isEmpty else { return nil }
        return text.slice(open..<close - 1).replacingAll("\"\"", with: "\"")
    }

    /// The text without the apostrophe that keeps it from being a formula; nil if it has none.
    package static func unguarded(_ text: ByteString) -> ByteString? {
        guard text[0] == .apostrophe, mayPassForFormula(text) else { return nil }
        return text.slice(from: 1)
    }

    /// Apostrophes before it count too, so that the one which guards it can be taken off again.
    private static func mayPassForFormula(_ text: ByteString) -> Bool {
        let start = text.firstIndex { $0 != .apostrophe } ?? text.count
        return !text[start].isAlphanumeric && formulaStarts.contains { text.has($0, at: start) }
    }
}
