import L10nModel
import L10nText

/// The cells of one sheet that are not empty.
package struct Sheet: Sendable {
    package struct Cell: Sendable {
        package let column: Int
        package fileprivate(set) var text: ByteString
        /// What it holds if that is not text, such as "a formula".
        package var otherKind: String?
    }

    package struct Row: Sendable {
        /// The row's number, as a spreadsheet shows it.
        package let number: Int
        package fileprivate(set) var cells: [Cell]
        /// The number of fields in a CSV file's row, with the empty ones.
        package let fieldCount: Int?

        package subscript(column: Int?) -> Cell? { cells.first { $0.column == column } }

        package var position: Position { Position(line: number, column: 1) }
    }

    package var name: String = ""
    package var rows: [Row] = []
    /// Whether a spreadsheet may have read its texts as numbers and dates, as it does with CSV.
    package var isUntyped: Bool = false

    /// A title and some notes may stand above the header, but no more than this.
    private static let headerLimit: Int = 100

    /// The sheets of a workbook, or the one of a CSV or TSV file. Of these, `isHeader` tells the separator.
    package static func all(in bytes: [UInt8], isHeader: (Row) -> Bool) throws -> [Sheet] {
        if ZipArchive.recognizes(bytes) {
            return try WorkbookReader.sheets(in: bytes)
        }
        guard !bytes.starts(with: [0xD0, 0xCF, 0x11, 0xE0]) else {
            throw SyntaxError("this is an old .xls workbook, or has a password; save it as .xlsx without one")
        }
        return [try CSV.sheet(in: bytes, headerLimit: headerLimit, isHeader: isHeader)]
    }

    /// A workbook that was made of a CSV file, as that file would have been read.
    package var asCSV: Sheet {
        var copy = self
        copy.isUntyped = true
        for (number, row) in rows.enumerated() {
            for (place, cell) in row.cells.enumerated() {
                copy.rows[number].cells[place].text = CSV.unguarded(cell.text) ?? cell.text
            }
        }
        return copy
    }

    /// The first row that passes the test, and those below it.
    package func table(where isHeader: (Row) -> Bool) -> (header: Row, body: ArraySlice<Row>)? {
        guard let index = rows.prefix(Self.headerLimit).firstIndex(where: isHeader) else { return nil }
        return (rows[index], rows[(index + 1)...])
    }

    mutating func append(_ cells: [Cell], number: Int, fieldCount: Int? = nil) throws {
        guard !cells.isEmpty else { return }
        guard rows.count < Limits.sheetRows else {
            throw SyntaxError(
                "the sheet has more than \(Limits.sheetRows) rows, which is the limit; split it",
                at: Position(line: number, column: 1))
        }
        rows.append(Row(number: number, cells: cells, fieldCount: fieldCount))
    }
}

extension Sheet.Cell {
    /// The text as a column's name is compared: in lower case, with single spaces between its words.
    package var heading: String {
        let name = text.slice(0..<200).string.lowercased()
        let words = name.split { $0.isWhitespace || $0 == "_" || $0 == "\u{200B}" }
        return words.joined(separator: " ")
    }
}

extension Sheet {
    /// `ID` and `No` are the codes of Indonesian and Norwegian, but more often head the rows' numbers or names.
    package static func numbersRows(_ heading: Cell, above body: ArraySlice<Row>, keyColumn: Int) -> Bool {
        guard ["id", "no"].contains(heading.heading) else { return false }
        let values = body.compactMap { $0[heading.column]?.text.trimmed }.filter { $0 != heading.text }
        let areCodes = values.allSatisfy { value in
            if value.contains(where: \.isSpace) || value.includes(byte: .percent) {
                return false
            }
            return value.contains(where: \.isDigit) || value.isIdentifier
        }
        return heading.column < keyColumn || (areCodes && !values.isEmpty)
    }
}
