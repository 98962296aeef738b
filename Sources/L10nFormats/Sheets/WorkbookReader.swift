import L10nText

/// Reads the visible sheets of an `.xlsx` file, by its relationships and not by the names of its parts.
struct WorkbookReader {
    private struct Link {
        let id: ByteString?
        let type: ByteString
        let path: String
    }

    private static let otherKinds: [ByteString: String] = [
        "b": "a truth value", "e": "an error", "d": "a date", "n": "a number or a date",
    ]

    private var archive: ZipArchive
    private var sharedStrings: [ByteString] = []

    static func sheets(in bytes: [UInt8]) throws -> [Sheet] {
        var reader = WorkbookReader(archive: try ZipArchive(bytes))
        let home = try reader.links(of: "").first { $0.type.hasSuffix("/officeDocument") }?.path
        guard let home, let list = try reader.part(home)?.child("sheets") else {
            throw SyntaxError("this is no Excel workbook; export it from Numbers or LibreOffice as .xlsx")
        }
        let links = try reader.links(of: home)
        if let strings = links.first(where: { $0.type.hasSuffix("/sharedStrings") }) {
            reader.sharedStrings = try reader.part(strings.path)?.children.map(Self.text) ?? []
        }
        let paths = Dictionary(links.map { ($0.id, $0.path) }) { first, _ in first }
        let visible = list.children.filter { $0["state"] ?? "visible" == "visible" }
        return try visible.compactMap { item in
            guard let path = paths[item["id"]], let data = try reader.part(path)?.child("sheetData") else { return nil }
            return try reader.sheet(named: item["name"]?.string ?? "", data: data)
        }
    }

    private mutating func part(_ path: String) throws -> XMLTree? {
        guard let bytes = try archive.read(path) else { return nil }
        do {
            return try XMLReader.tree(of: bytes)
        } catch let error as SyntaxError {
            throw SyntaxError("in its part \(path), \(error.message)")
        }
    }

    private mutating func links(of path: String) throws -> [Link] {
        let listPath = path.folder.appendingPath("_rels/\(path.fileName).rels")
        guard let list = try part(listPath) else { return [] }
        return list.children.map { link in
            let target = path.folder.appendingPath(link["Target"]?.string ?? "").standardizedPath
            return Link(id: link["Id"], type: link["Type"] ?? .empty, path: target.pathNames.joined(separator: "/"))
        }
    }

    /// Empty rows and cells are left out, and a tool may leave out the references too.
    private func sheet(named name: String, data: XMLTree) throws -> Sheet {
        var sheet = Sheet(name: name)
        var number = 0
        for case .element(let row) in data.contents {
            var cells: [Sheet.Cell] = []
            var column = -1
            number = row["r"].flatMap { UInt32($0.string) }.map { Int($0) } ?? number + 1
            for case .element(let item) in row.contents {
                column = item["r"].map(Self.column) ?? column + 1
                if let cell = cell(item, column: column) {
                    cells.append(cell)
                }
            }
            try sheet.append(cells, number: number)
        }
        return sheet
    }

    /// The index of the column in a reference such as `AB12`.
    private static func column(in reference: ByteString) -> Int {
        let letters = reference.prefix(3).prefix(while: \.isLetter)
        let number = letters.reduce(0) { $0 * 26 + Int($1 & 0x1F) }
        return number - 1
    }

    private func cell(_ item: XMLTree, column: Int) -> Sheet.Cell? {
        let type = item["t"] ?? "n"
        let value = item.child("v")?.text ?? .empty
        if let formula = item.child("f") {
            let shown = value.isEmpty ? "=" + formula.text : value
            return Sheet.Cell(column: column, text: shown, otherKind: "a formula")
        }
        let text =
            if type == "s" {
                sharedString(numbered: value)
            } else if let inline = item.child("is") {
                Self.text(of: inline)
            } else {
                CellEscapes.decoded(value)
            }
        guard !text.isEmpty else { return nil }
        return Sheet.Cell(column: column, text: text, otherKind: Self.otherKinds[type])
    }

    private func sharedString(numbered number: ByteString) -> ByteString {
        guard let index = Int(number.string), sharedStrings.indices.contains(index) else { return .empty }
        return sharedStrings[index]
    }

    /// One text, or runs with formats of their own; but no phonetic guide.
    private static func text(of string: XMLTree) -> ByteString {
        if string.contents.count == 1, let only = string.child("t") {
            return CellEscapes.decoded(only.text)
        }
        let runs: [XMLTree] = string.children.compactMap { child in
            switch child.name {
            case "t": child
            case "r": child.child("t")
            default: nil
            }
        }
        return ByteString(runs.flatMap { CellEscapes.decoded($0.text) })
    }
}
