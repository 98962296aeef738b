import L10nModel
import L10nText

/// Reads a glossary from a sheet with the columns `term`, `note`, `translatable` and one for each language.
package enum GlossaryReader {
    private static let answers: [String: Bool] = [
        "": true, "yes": true, "y": true, "true": true, "1": true, "x": true, "no": false, "n": false, "false": false,
        "0": false,
    ]

    package static func glossary(in bytes: [UInt8]) throws -> Glossary {
        func isTerm(_ cell: Sheet.Cell) -> Bool {
            cell.heading == "term" || cell.heading == "terms" || cell.heading.hasPrefix("term [")
        }
        func isHeader(_ row: Sheet.Row) -> Bool { row.cells.contains(where: isTerm) && row.cells.count > 1 }
        let sheets: [Sheet] = try Sheet.all(in: bytes, isHeader: isHeader)
        guard let (header, body) = sheets.lazy.compactMap({ $0.table(where: isHeader) }).first else {
            throw SyntaxError(
                "the glossary has no header; give it the columns term, note, translatable, and one for each language")
        }
        let term: Int? = header.cells.first(where: isTerm)?.column
        let note: Int? = header.cells.first {
            ["note", "notes", "description", "comment"].contains($0.heading) || $0.heading.hasPrefix("description [")
        }?.column
        let flag: Int? = header.cells.first { $0.heading == "translatable" }?.column
        let languages: [(column: Int, language: Language)] = header.cells.filter {
            $0.column != term && $0.column != note
        }.compactMap { cell in
            (cell.heading.hasPrefix("term [")
                ? Language(naming: String(cell.heading.dropFirst(6).dropLast())) : Language(naming: cell.heading)).map {
                    (cell.column, $0)
                }
        }
        return Glossary(
            try body.compactMap { row in
                guard let text = row[term]?.text.trimmed, !text.isEmpty,
                    row[term].map(isTerm) == false || row[flag]?.heading != "translatable"
                else { return nil }
                guard let isTranslatable = answers[row[flag]?.heading ?? ""] else {
                    throw SyntaxError(
                        "'translatable' is \((row[flag]?.text ?? .empty).quoted) for \(text.quoted); write yes or no",
                        at: row.position)
                }
                let translations: [(Language, [String])] = languages.map { column, language in
                    (
                        language,
                        (row[column]?.text.components(separatedBy: UInt8(ascii: "|")) ?? []).map(\.trimmed.string)
                            .filter { !$0.isEmpty }
                    )
                }
                return Glossary.Term(
                    text.string, note: row[note]?.text.trimmed.string, isTranslatable: isTranslatable,
                    translations: Dictionary(translations.filter { !$1.isEmpty }) { first, _ in first })
            })
    }
}
