import L10nFormats
import L10nText
import Testing

@testable import L10nTestSupport

/// All of a glossary is used, or named.
struct GlossarySheetTests {
    private func app(sheets: KeyValuePairs<String, [[String]]>) throws -> Sandbox {
        func link(_ id: String, type: String) -> String {
            #"<Relationship Id="\#(id)" Type="x/\#(type)" Target="\#(id).xml"/>"#
        }
        let list = sheets.map { #"<sheet name="\#($0.key)" id="\#($0.key)"/>"# }.joined()
        var parts = [
            ("_rels/.rels", "<Relationships>\(link("book", type: "officeDocument"))</Relationships>"),
            ("book.xml", "<workbook><sheets>\(list)</sheets></workbook>"),
            (
                "_rels/book.xml.rels",
                "<Relationships>\(sheets.map { link($0.key, type: "sheet") }.joined())</Relationships>"
            ),
        ]
        for (name, rows) in sheets {
            let body = rows.map { "<row>" + $0.map { #"<c t="str"><v>\#($0)</v></c>"# }.joined() + "</row>" }
            parts.append((name + ".xml", "<worksheet><sheetData>\(body.joined())</sheetData></worksheet>"))
        }
        let app = try Sandbox([
            ".l10n.json": #"{"glossary": "terms.xlsx"}"#,
            Sandbox.cart: catalog([
                "brand": entry(["en": "Acme Pay", "es": "Pago Acme"]),
                "cart": entry(["en": "Cart", "es": "Bolsa", "de": "Tasche", "id": "Keranjang"]),
            ]),
        ])
        try app.write("terms.xlsx", bytes: ZipArchive.bytes(of: parts.map { ($0.0, Array($0.1.utf8)) }))
        return app
    }

    @Test func everySheetCounts() throws {
        let app = try app(sheets: [
            "Spanish": [["ID", "term", "es"], ["1", "cart", "carrito"]],
            "German": [["term", "de"], ["cart", "Warenkorb"]],
            "Brands": [["term", "Do not translate"], ["Acme Pay", "x"]],
        ])
        #expect(
            try app.findings("--only glossary-term") == [
                "glossary-term brand es", "glossary-term cart de", "glossary-term cart es",
            ])
    }

    @Test func whatCannotBePlacedIsNamed() throws {
        let app = try app(sheets: ["Terms": [["term", "Español"], ["cart", "carrito"]], "Old": [["word", "es"]]])
        for said in [app.run("check").out, app.run("export --output Out").out] {
            #expect(said.contains("the glossary has no use for 'Español'"))
            #expect(said.contains("terms.xlsx[Old]"))
        }
    }
}
