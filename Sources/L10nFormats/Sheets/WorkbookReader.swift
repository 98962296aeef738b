import L10nText

/// Reads the visible sheets of an `.xlsx` file, by its relationships and not by the names of its parts.
struct WorkbookReader {
    private typealias Link = (id: ByteString?, type: ByteString, path: String)

    private static let otherKinds: [ByteString: String] = [
        "b": "a truth value", "e": "an error", "d": "a date", "n": "a number or a date",
    ]

    private var archive: ZipArchive
    private var sharedStrings: [ByteString] = []

    static func sheets(in bytes: [UInt8]) throws -> [Sheet] {
        var reader = WorkbookReader(archive: try ZipArchive(bytes))
        guard let home = try reader.links(of: "").first(where: { $0.type.hasSuffix("/officeDocument") })?.path,
            let list = try reader.part(home)?.child("sheets")
        else {
            throw SyntaxError("this is no Excel workbook; export it from Numbers or LibreOffice as .xlsx")
        }
        let links = try reader.links(of: home)
        if let strings = links.first(where: { $0.type.hasSuffix("/sharedStrings") }) {
            reader.sharedStrings = try reader.part(strings.path)?.children.map(Self.text) ?? []
        }
        let paths = Dictionary(links.map { ($0.id, $0.path) }) { first, _ in first }
        return try list.children.filter { $0["state"] ?? "visible" == "visible" }.compactMap { item in
            try paths[item["id"]].flatMap { try reader.part($0) }?.child("sheetData").map {
                try reader.sheet(named: item["name"]?.string ?? "", data: $0)
            }
        }
    }

    private mutating func part(_ path: String) throws -> XMLTree? {
        guard let bytes = try archive.read(path) else { return nil }
        do { return try XMLReader.tree(of: bytes) } catch let error as SyntaxError {
            throw SyntaxError("in its part \(path), \(error.message)")
        }
    }

    private mutating func links(of path: String) throws -> [Link] {
        try part(path.folder.appendingPath("_rels/\(path.fileName).rels"))?.children.map {
            (
                $0["Id"], $0["Type"] ?? .empty,
                path.folder.appendingPath($0["Target"]?.string ?? "").standardizedPath.pathNames.joined(separator: "/")
            )
        } ?? []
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
                column =
                    item["r"].map { $0.prefix(3).prefix(while: \.isLetter).reduce(0) { $0 * 26 + Int($1 & 0x1F) } - 1 }
                    ?? column + 1
                if let cell = cell(item, column: column) { cells.append(cell) }
            }
            try sheet.append(cells, number: number)
        }
        return sheet
    }

    private func cell(_ item: XMLTree, column: Int) -> Sheet.Cell? {
        let type = item["t"] ?? "n"
        let value = item.child("v")?.text ?? .empty
        if let formula = item.child("f") {
            return Sheet.Cell(column: column, text: value.isEmpty ? "=" + formula.text : value, otherKind: "a formula")
        }
        let text =
            type == "s"
            ? Int(value.string).flatMap { sharedStrings.indices.contains($0) ? sharedStrings[$0] : nil } ?? .empty
            : item.child("is").map(Self.text) ?? CellEscapes.decoded(value)
        return text.isEmpty ? nil : Sheet.Cell(column: column, text: text, otherKind: Self.otherKinds[type])
    }

    /// One text, or runs with formats of their own; but no phonetic guide.
    private static func text(of string: XMLTree) -> ByteString {
        if string.contents.count == 1, let only = string.child("t") { return CellEscapes.decoded(only.text) }
        return ByteString(
            string.children.compactMap { $0.name == "t" ? $0 : $0.name == "r" ? $0.child("t") : nil }.flatMap {
                CellEscapes.decoded($0.text)
            })
    }
}
