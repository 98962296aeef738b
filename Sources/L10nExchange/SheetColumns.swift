import L10nFormats
import L10nModel
import L10nText

/// Which column of a sheet holds what, by the names in its header.
struct SheetColumns {
    /// In each list the likelier name comes first.
    private static let keyNames: [String] = ["key", "keys", "key name", "string key", "string id", "identifier", "id"]
    private static let sourceNames: [String] = ["source", "source text", "source string", "source phrase", "original"]
    private static let targetNames: [String] = ["translation", "target", "target text", "translated text"]

    let key: Int
    let table: Int?
    let variant: Int?
    let status: Int?
    let fingerprint: Int?
    let source: Int?
    /// The language is nil where the header does not say.
    private(set) var targets: [(column: Int, language: Language?)] = []
    /// Languages that the project does not have.
    private(set) var strangers: [Language] = []
    /// The headings that name a language of the project, above the rows' numbers.
    private(set) var numberings: [ByteString] = []
    private let header: Sheet.Row

    static func isHeader(_ row: Sheet.Row) -> Bool {
        guard let key = column(keyNames, in: row) else { return false }
        return row.cells.contains {
            $0.column != key
                && (targetNames.contains($0.heading) || Language(naming: $0.heading) != nil
                    || row[key]?.heading == "key")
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
        let counters = header.cells.filter {
            $0.column != key && !(isOwnExport && $0.text == $0.text.lowercased && $0.column > key)
                && Sheet.numbersRows($0, above: body, keyColumn: key)
        }
        numberings = counters.filter { languages.knows(Language($0.heading)) }.map(\.text)
        let candidates = header.cells.filter { cell in
            cell.column != key && !counters.contains { $0.column == cell.column }
        }
        let named: [(column: Int, language: Language)] = candidates.compactMap { cell in
            (Language(naming: cell.heading)
                ?? Language(validating: cell.heading).flatMap { languages.knows($0) ? $0 : nil }).map {
                    (cell.column, $0)
                }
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
        targets = (known.isEmpty ? (new.isEmpty && fingerprint != nil ? others : new) : known).map {
            ($0.column, $0.language)
        }
        strangers = known.isEmpty ? [] : new.map(\.language)
        if targets.isEmpty, let column = Self.column(Self.targetNames, in: header) { targets = [(column, nil)] }
        guard !targets.isEmpty else {
            throw SyntaxError(
                "no column here is a language to translate into; head it with a code such as es, or a name such as Spanish",
                at: header.position)
        }
        if let twice = Dictionary(grouping: targets, by: \.language).first(where: { $0.value.count > 1 })?.key {
            throw SyntaxError("two columns are for \(twice); delete or rename one", at: header.position)
        }
    }

    /// Whether a separator in a text has split it, as in `a,Hola, amigo`, so that the cells after it have shifted.
    func isSplit(_ row: Sheet.Row) -> Bool {
        if let fingerprint {
            if Fingerprint(stored: row[fingerprint]?.text.trimmed) != nil { return false }
            if row.cells.contains(where: { Fingerprint(stored: $0.text.trimmed) != nil }) { return true }
        }
        // A program that saves CSV gives every row as many fields as the longest has.
        if let width = header.fieldCount, row.cells.contains(where: { $0.column >= width }) { return true }
        // A translation may start with a space, but a note does not.
        func holdsText(_ column: Int) -> Bool { column == source || targets.contains { $0.column == column } }
        return zip(row.cells, row.cells.dropFirst()).contains { cell, next in
            guard next.column == cell.column + 1, holdsText(cell.column), next.text[0] == .space, cell.text[0] != .space
            else { return false }
            guard row.fieldCount != nil else { return header[next.column] == nil }
            return row.fieldCount != header.fieldCount || !holdsText(next.column)
        }
    }

    private static func column(_ names: [String], in row: Sheet.Row) -> Int? {
        let headings = row.cells.map(\.heading)
        return names.lazy.compactMap(headings.firstIndex).first.map { row.cells[$0].column }
    }
}
