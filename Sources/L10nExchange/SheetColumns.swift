import L10nFormats
import L10nModel
import L10nText

/// Which column of a sheet holds what, by the names in its header.
struct SheetColumns {
    /// In each list the likelier name comes first.
    private static let keyNames: [String] = ["key", "keys", "key name", "string key", "string id", "identifier", "id"]
    private static let sourceNames: [String] = ["source", "source text", "source string", "source phrase", "original"]
    private static let targetNames: [String] = ["translation", "target", "target text", "translated text"]

    /// An export's columns up to the translation, after which come the status and the context.
    static let exportedTextCount: Int = 6

    let key: Int
    let table: Int?
    let variant: Int?
    let status: Int?
    let fingerprint: Int?
    let source: Int?
    /// The language is nil where the header does not say.
    private(set) var targets: [(column: Int, language: Language?)] = []
    /// Languages that the project does not have.
    private(set) var unknownLanguages: [Language] = []
    /// The headings that name a language of the project, above the rows' numbers.
    private(set) var rowNumberHeadings: [ByteString] = []
    private let header: Sheet.Row

    static func isHeader(_ row: Sheet.Row) -> Bool {
        guard let key = column(keyNames, in: row) else { return false }
        let isNamedKey = row[key]?.heading == "key"
        return row.cells.contains { cell in
            guard cell.column != key else { return false }
            return isNamedKey || targetNames.contains(cell.heading) || Language(naming: cell.heading) != nil
        }
    }

    init(_ header: Sheet.Row, above body: ArraySlice<Sheet.Row>, languages: ImportLanguages) throws {
        let key = Self.column(Self.keyNames, in: header) ?? 0
        self.key = key
        table = Self.column(["table"], in: header)
        variant = Self.column(["variant", "plural"], in: header)
        status = Self.column(["status", "state"], in: header)
        fingerprint = Self.column(["fingerprint"], in: header)
        self.header = header
        let isOwnExport = fingerprint != nil
        let counters = header.cells.filter { cell in
            let isExportedColumn = isOwnExport && cell.text == cell.text.lowercased && cell.column > key
            guard cell.column != key, !isExportedColumn else { return false }
            return Sheet.numbersRows(cell, above: body, keyColumn: key)
        }
        rowNumberHeadings = counters.filter { languages.knows(Language($0.heading)) }.map(\.text)
        let candidates = header.cells.filter { cell in
            cell.column != key && !counters.contains { $0.column == cell.column }
        }
        let named: [(column: Int, language: Language)] = candidates.compactMap { cell in
            if let language = Language(naming: cell.heading) {
                return (cell.column, language)
            }
            guard let language = Language(validating: cell.heading), languages.knows(language) else { return nil }
            return (cell.column, language)
        }
        source = Self.column(Self.sourceNames, in: header) ?? named.first { languages.isSource($0.language) }?.column
        var others = named.filter {
            $0.column != source && !languages.isOnlySource($0.language)
        }
        if let wanted = languages.override, others.contains(where: { $0.language == wanted }) {
            others.removeAll { $0.language != wanted }
        }
        // `No` and `ID` start no new language.
        let new = others.filter {
            !languages.knows($0.language) && !["no", "id"].contains($0.language.code)
        }
        let known = others.filter { languages.knows($0.language) }
        if !known.isEmpty {
            targets = known.map { ($0.column, $0.language) }
            unknownLanguages = new.map(\.language)
        } else if !new.isEmpty {
            targets = new.map { ($0.column, $0.language) }
        } else if isOwnExport {
            targets = others.map { ($0.column, $0.language) }
        }
        if targets.isEmpty, let column = Self.column(Self.targetNames, in: header) {
            targets = [(column, nil)]
        }
        guard !targets.isEmpty else {
            throw SyntaxError(
                "no column here is a language to translate into; head it with a code such as es, or a name such as Spanish",
                at: header.position)
        }
        let targetsByLanguage = Dictionary(grouping: targets, by: \.language)
        if let twice = targetsByLanguage.first(where: { $0.value.count > 1 })?.key {
            throw SyntaxError("two columns are for \(twice); delete or rename one", at: header.position)
        }
    }

    /// Whether a separator in a text has split it, as in `a,Hola, amigo`, so that the cells after it have shifted.
    func isSplit(_ row: Sheet.Row) -> Bool {
        if let fingerprint {
            if Fingerprint(stored: row[fingerprint]?.text.trimmed) != nil {
                return false
            }
            if row.cells.contains(where: { Fingerprint(stored: $0.text.trimmed) != nil }) {
                return true
            }
        }
        // A program that saves CSV gives every row as many fields as the longest has.
        if let width = header.fieldCount, row.cells.contains(where: { $0.column >= width }) {
            return true
        }
        // A translation may start with a space, but a note does not.
        func holdsText(_ column: Int) -> Bool {
            column == source || targets.contains { $0.column == column }
        }
        return zip(row.cells, row.cells.dropFirst()).contains { cell, next in
            guard next.column == cell.column + 1, holdsText(cell.column) else { return false }
            guard next.text[0] == .space, cell.text[0] != .space else { return false }
            guard row.fieldCount != nil else { return header[next.column] == nil }
            return row.fieldCount != header.fieldCount || !holdsText(next.column)
        }
    }

    private static func column(_ names: [String], in row: Sheet.Row) -> Int? {
        let headings = row.cells.map(\.heading)
        guard let index = names.lazy.compactMap(headings.firstIndex).first else { return nil }
        return row.cells[index].column
    }
}
