import L10nModel
import L10nText

/// Reads a glossary from sheets with the columns `term`, `note`, `translatable` and one for each language.
package enum GlossaryReader {
    private static let answers: [String: Bool] = [
        "yes": true, "y": true, "true": true, "1": true, "x": true, "no": false, "n": false, "false": false, "0": false,
    ]

    /// `path` is for the notices on what could not be used.
    package static func glossary(in bytes: [UInt8], at path: String) throws -> Glossary {
        let sheets = try Sheet.all(in: bytes, isHeader: GlossaryColumns.isHeader)
        guard sheets.contains(where: { $0.table(where: GlossaryColumns.isHeader) != nil }) else {
            throw SyntaxError(
                "the glossary has no header; give it the columns term, note, translatable, and one for each language")
        }
        var terms: [Glossary.Term] = []
        var notices: [Problem] = []
        for sheet in sheets where !sheet.rows.isEmpty {
            let name = sheets.count > 1 ? "\(path)[\(sheet.name)]" : path
            guard let (header, body) = sheet.table(where: GlossaryColumns.isHeader) else {
                notices.append(Problem("this sheet is not used, since it has no column named term", at: Location(name)))
                continue
            }
            let columns = GlossaryColumns(header, above: body)
            terms += try inFile(name) { try body.compactMap { try term(in: $0, columns: columns) } }
            guard !columns.unused.isEmpty else { continue }
            let message =
                "the glossary has no use for \(columns.unused.joined(separator: " and ")); "
                + "head a column note, translatable, or with a language's code or English name"
            notices.append(Problem(message, at: Location(name, header.position)))
        }
        return Glossary(terms, notices: notices)
    }

    private static func term(in row: Sheet.Row, columns: GlossaryColumns) throws -> Glossary.Term? {
        guard let text = row[columns.term]?.text.trimmed, !text.isEmpty, !columns.isRepeatedHeader(row) else {
            return nil
        }
        var isTranslatable = true
        if let flag = columns.flag, let cell = row[flag.column], !cell.heading.isEmpty {
            guard let answer = answers[cell.heading] else {
                throw SyntaxError(
                    "\(flag.heading.quoted) is \(cell.text.quoted) for \(text.quoted); write yes or no",
                    at: row.position)
            }
            isTranslatable = answer != flag.isNegated
        }
        var translations: [Language: [String]] = [:]
        for (column, language) in columns.languages {
            let choices = row[column]?.text.components(separatedBy: UInt8(ascii: "|")) ?? []
            for choice in choices.map(\.trimmed) where !choice.isEmpty {
                translations[language, default: []].append(choice.string)
            }
        }
        return Glossary.Term(
            text.string, note: row[columns.note]?.text.trimmed.string, isTranslatable: isTranslatable,
            translations: translations)
    }
}

/// Which column of a glossary holds what, by the names in its header.
private struct GlossaryColumns {
    /// The column that says whether a term is translated.
    struct Flag {
        let column: Int
        let heading: ByteString
        let isNegated: Bool
    }

    private static let noteNames: Set<String> = ["note", "notes", "description", "comment", "comments", "definition"]
    private static let negatedFlags: Set<String> = [
        "do not translate", "don't translate", "dnt", "untranslatable", "non-translatable",
    ]

    let term: Int
    private(set) var note: Int?
    private(set) var flag: Flag?
    private(set) var languages: [(column: Int, language: Language)] = []
    /// What a message calls the other columns that hold anything.
    private(set) var unused: [String] = []
    private let header: Sheet.Row

    static func isHeader(_ row: Sheet.Row) -> Bool {
        row.cells.contains(where: isTerm) && row.cells.count > 1
    }

    init(_ header: Sheet.Row, above body: ArraySlice<Sheet.Row>) {
        self.header = header
        term = header.cells.first(where: Self.isTerm)?.column ?? 0
        for cell in header.cells where cell.column != term && !Sheet.numbersRows(cell, above: body, keyColumn: term) {
            let heading = cell.heading
            let code =
                if heading.hasPrefix("term [") {
                    String(heading.dropFirst(6).dropLast())
                } else {
                    heading
                }
            if note == nil, Self.noteNames.contains(heading) || heading.hasPrefix("description [") {
                note = cell.column
            } else if flag == nil, heading == "translatable" || Self.negatedFlags.contains(heading) {
                flag = Flag(column: cell.column, heading: cell.text, isNegated: heading != "translatable")
            } else if let language = Language(naming: code) {
                languages.append((cell.column, language))
            } else if body.contains(where: { $0[cell.column] != nil }) {
                unused.append(cell.text.quoted)
            }
        }
        let filled = Set(body.flatMap { $0.cells.map(\.column) })
        let headless = filled.filter { header[$0] == nil }
        unused += headless.ordered().map { "column \($0 + 1), which has no heading" }
    }

    func isRepeatedHeader(_ row: Sheet.Row) -> Bool {
        row.cells.map(\.heading) == header.cells.map(\.heading)
    }

    private static func isTerm(_ cell: Sheet.Cell) -> Bool {
        cell.heading == "term" || cell.heading == "terms" || cell.heading.hasPrefix("term [")
    }
}
