import L10nText

/// Writes one sheet in which every cell is text, and stays text whatever is typed into it.
package enum WorkbookWriter {
    /// In the order of `cellXfs` below.
    package enum Style: Int, Sendable {
        case plain = 1, quiet, header, editableHeader, editable, gap, review
    }

    package struct Column: Sendable {
        package let title: ByteString
        /// In characters. Zero hides it.
        let width: Int
        let style: Style

        package init(_ title: ByteString, width: Int, style: Style) {
            self.title = title
            self.width = width
            self.style = style
        }
    }

    /// Excel holds no more in a cell.
    package static let cellLimit: Int = 32_767

    private static let schemas: ByteString = "http://schemas.openxmlformats.org"
    private static let mainNamespace: ByteString = "xmlns=\"\(schemas)/spreadsheetml/2006/main\""
    private static let linkTypes: ByteString = "\(schemas)/officeDocument/2006/relationships"

    /// `marks` has, for each row, the style of its editable cell. `name` is a language code.
    package static func bytes(name: ByteString, columns: [Column], rows: [[ByteString]], marks: [Style]) -> [UInt8] {
        func links(_ items: [(type: ByteString, target: ByteString)]) -> ByteString {
            let links: [ByteString] = items.enumerated().map { index, item in
                "<Relationship Id=\"rId\(index + 1)\" Type=\"\(linkTypes)/\(item.type)\" Target=\"\(item.target)\"/>"
            }
            let start: ByteString = "<Relationships xmlns=\"\(schemas)/package/2006/relationships\">"
            return start + links.joined(by: .empty) + "</Relationships>"
        }
        let kinds: ByteString = "application/vnd.openxmlformats-officedocument.spreadsheetml"
        let parts: [(name: String, xml: ByteString)] = [
            (
                "[Content_Types].xml",
                """
                <Types xmlns="\(schemas)/package/2006/content-types">\
                <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>\
                <Default Extension="xml" ContentType="application/xml"/>\
                <Override PartName="/xl/workbook.xml" ContentType="\(kinds).sheet.main+xml"/>\
                <Override PartName="/xl/worksheets/sheet1.xml" ContentType="\(kinds).worksheet+xml"/>\
                <Override PartName="/xl/styles.xml" ContentType="\(kinds).styles+xml"/></Types>
                """
            ),
            ("_rels/.rels", links([("officeDocument", "xl/workbook.xml")])),
            (
                "xl/workbook.xml",
                "<workbook \(mainNamespace) xmlns:r=\"\(linkTypes)\"><sheets><sheet name=\"\(name.slice(0..<31))\" sheetId=\"1\" r:id=\"rId1\"/></sheets></workbook>"
            ),
            ("xl/_rels/workbook.xml.rels", links([("worksheet", "worksheets/sheet1.xml"), ("styles", "styles.xml")])),
            ("xl/styles.xml", styles),
            ("xl/worksheets/sheet1.xml", sheet(columns: columns, rows: rows, marks: marks)),
        ]
        let declaration: ByteString = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n"
        return ZipArchive.bytes(of: parts.map { ($0.name, (declaration + $0.xml).bytes) })
    }

    private static var styles: ByteString {
        let fonts = [
            "<font><sz val=\"11\"/><color rgb=\"FF1C2128\"/><name val=\"Calibri\"/></font>",
            "<font><sz val=\"10\"/><color rgb=\"FF59636E\"/><name val=\"Calibri\"/></font>",
            "<font><b/><sz val=\"11\"/><color rgb=\"FFFFFFFF\"/><name val=\"Calibri\"/></font>",
        ]
        // Excel wants these two fills first.
        let fills =
            ["none", "gray125"].map { "<fill><patternFill patternType=\"\($0)\"/></fill>" }
            + ["3B4653", "0A62D0", "EAF3FF", "FFD9D6", "FFF2BF"].map {
                "<fill><patternFill patternType=\"solid\"><fgColor rgb=\"FF\($0)\"/></patternFill></fill>"
            }
        let sides = ["left", "right", "top", "bottom"].map {
            "<\($0) style=\"thin\"><color rgb=\"FFD8DEE4\"/></\($0)>"
        }.joined()
        let formats = [(0, 0), (1, 0), (2, 2), (2, 3), (0, 4), (0, 5), (0, 6)].map { font, fill in
            "<xf numFmtId=\"49\" fontId=\"\(font)\" fillId=\"\(fill)\" borderId=\"1\" xfId=\"0\" applyNumberFormat=\"1\" applyFont=\"1\" applyFill=\"1\" "
                + "applyBorder=\"1\" applyAlignment=\"1\"><alignment vertical=\"top\" wrapText=\"1\"/></xf>"
        }
        let normal = "<xf numFmtId=\"0\" fontId=\"0\" fillId=\"0\" borderId=\"0\""
        return """
            <styleSheet \(mainNamespace)><fonts count="\(fonts.count)">\(fonts.joined())</fonts><fills count="\(fills.count)">\(fills.joined())</fills>\
            <borders count="2"><border/><border>\(sides)</border></borders><cellStyleXfs count="1">\(normal)/></cellStyleXfs>\
            <cellXfs count="\(formats.count + 1)">\(normal) xfId="0"/>\(formats.joined())</cellXfs>\
            <cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>
            """
    }

    /// A row's height in points. LibreOffice does not fit a row to its wrapped text when it opens a file.
    private static func height(of texts: [ByteString], in columns: [Column]) -> Int {
        var lines = 1
        for (text, column) in zip(texts, columns)
        where column.width > 0 && (text.count > column.width || text.includes(byte: .newline)) {
            // Bytes overstate the width of other scripts, which only makes a row roomy.
            let paragraphs = text.components(separatedBy: .newline)
            let wrapped = paragraphs.reduce(0) { $0 + 1 + $1.count / column.width }
            lines = max(lines, wrapped)
        }
        let lineHeight = 15
        let limit = 409
        return min(lines * lineHeight + 3, limit)
    }

    private static func sheet(columns: [Column], rows: [[ByteString]], marks: [Style]) -> ByteString {
        let widths = columns.enumerated().map { index, column in
            let range = "min=\"\(index + 1)\" max=\"\(index + 1)\""
            let look = "width=\"\(max(8, column.width))\" style=\"\(column.style.rawValue)\""
            let hidden = column.width == 0 ? " hidden=\"1\"" : ""
            return "<col \(range) \(look) customWidth=\"1\"\(hidden)/>"
        }
        let start: ByteString = """
            <worksheet \(mainNamespace)><sheetViews><sheetView workbookViewId="0">\
            <pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews><cols>\(widths.joined())</cols><sheetData>
            """
        var xml = start.bytes
        func write(_ texts: [ByteString], number: Int, style: (Column) -> Style) {
            let digits = Array(String(number).utf8)
            xml += "<row r=\"".utf8
            xml += digits
            xml += "\" ht=\"\(height(of: texts, in: columns))\">".utf8
            for (place, text) in texts.enumerated() {
                xml += "<c r=\"".utf8
                xml.append(UInt8(ascii: "A") + UInt8(place))
                xml += digits
                xml += "\" s=\"".utf8
                xml.append(UInt8(ascii: "0") + UInt8(style(columns[place]).rawValue))
                guard !text.isEmpty else {
                    xml += "\"/>".utf8
                    continue
                }
                xml += "\" t=\"inlineStr\"><is><t xml:space=\"preserve\">".utf8
                XMLWriter.escape(CellEscapes.encoded(text), into: &xml)
                xml += "</t></is></c>".utf8
            }
            xml += "</row>".utf8
        }
        write(columns.map(\.title), number: 1) { $0.style == .editable ? .editableHeader : .header }
        for (place, row) in rows.enumerated() {
            write(row, number: place + 2) { $0.style == .editable ? marks[place] : $0.style }
        }
        let last = Unicode.Scalar(UInt8(ascii: "A") + UInt8(columns.count - 1))
        return ByteString(xml + "</sheetData><autoFilter ref=\"A1:\(last)\(rows.count + 1)\"/></worksheet>".utf8)
    }
}
