import L10nFormats
import L10nModel
import L10nText
import Testing

@testable import L10nTestSupport

struct SheetTests {
    private static let awkward = [
        "=1+1", "- item", "'=1", "007", "'quoted", " say \"hi\", then; go ", "two\nlines", "cr\r\nlf", "_x0041_",
        "bell\u{7}", "🙂 é",
    ]

    private func spanish(_ name: String, in app: Sandbox) throws -> JSONValue? {
        try app.strings()[ByteString("cart.row.\(name)")]?["localizations"]?["es"]
    }

    /// A workbook whose first sheet has these rows, as another tool would write them.
    private func workbook(_ rows: String, sharing strings: String = "") -> [UInt8] {
        let links = { (items: [(String, String)]) in
            "<Relationships>" + items.map { "<Relationship Id=\"\($0)\" Type=\"x/\($0)\" Target=\"\($1)\"/>" }.joined()
                + "</Relationships>"
        }
        return ZipArchive.bytes(
            of: [
                ("_rels/.rels", links([("officeDocument", "/book/main.xml")])),
                (
                    "book/main.xml",
                    #"<workbook xmlns:r="r"><sheets><sheet name="Old" state="hidden" r:id="old"/><sheet name="A" r:id="sheet"/></sheets></workbook>"#
                ),
                (
                    "book/_rels/main.xml.rels",
                    links([("sheet", "a.xml"), ("old", "a.xml"), ("sharedStrings", "/s.xml")])
                ), ("s.xml", "<sst>\(strings)</sst>"),
                (
                    "book/a.xml",
                    #"<x:worksheet xmlns:x="x"><x:sheetData><row r="3"><c t="str"><v>key</v></c><c r="D3" t="str"><v>es</v></c><c t="str"><v>fingerprint</v></c></row>\#(rows)</x:sheetData></x:worksheet>"#
                ),
            ].map { ($0, Array($1.utf8)) })
    }

    @Test(arguments: ["csv", "xlsx"]) func textStaysTextAndAnUntouchedSheetChangesNothing(format: String) throws {
        let app = try Sandbox([
            Sandbox.cart: catalog(
                Self.awkward.enumerated().map { ("cart.row.k\($0)", entry(["en": "Text", "es": JSONValue($1)])) })
        ])
        app.run("export --format \(format) --output Out")
        let cells = try Sheet.all(in: app.bytes("Out/es.\(format)")) { _ in true }[0].rows.dropFirst().compactMap {
            $0[5]?.text.string
        }
        #expect(Set(cells) == Set(Self.awkward))
        try app.runChangingNothing("import Out")
        try app.runChangingNothing("export --format \(format) --output Out")
        if format == "csv" { #expect(try app.read("Out/es.csv").contains(#""'=1+1""#)) }
    }

    @Test(arguments: [
        "key,es\ncart.row.total,Año", "\u{FEFF}Key;ES;Notes\r\n;;\r\ncart.row.total;Año;ok\r\n",
        "sep=;\rkey;es_ES\rcart.row.total ;\"Año\"\r",
        "Shop texts,,\n,,\nSpanish,English,KEY\nAño,Total,cart.row.total\n",
        "ID\tNo\tKey\tSpanish (es)\n1\t1\tcart.row.total\tAño", "identifier, es - Spanish\ncart.row.total, \"Año\"",
        "table,key,es\nCart,Checkout,\ntable,key,es\nCart,cart.row.total,Año\n", "key,translation\ncart.row.total,Año",
    ])
    func aSheetIsReadAsPeopleSaveIt(text: String) throws {
        let app = try Sandbox(cart: ["total": done])
        try app.write("es.csv", text)
        app.run("import es.csv")
        #expect(try spanish("total", in: app) == unit("Año"))
    }

    @Test(arguments: [
        (Array("key,es\ncart.row.total,A".utf8) + [0xF1], "UTF-8"),
        (Array("key,es\ncart.row.total,\"Año\n".utf8), "es.csv:2"), (Array("a,b\n1,2".utf8), "no header"),
        (Array("key,es,Spanish\n".utf8), "two columns"), (Array("key,de\ncart.row.total,Jahr".utf8), "language add de"),
        ([0xD0, 0xCF, 0x11, 0xE0], ".xlsx"),
        (Array("PK\u{3}\u{4}".utf8), "damaged"),
    ])
    func aSheetThatCannotBeReadNamesTheCause(bytes: [UInt8], cause: String) throws {
        let app = try Sandbox(cart: ["total": done])
        try app.write("es.csv", bytes: bytes)
        #expect(try app.runChangingNothing("import es.csv", expecting: 2).err.contains(cause))
    }

    @Test func severalLanguagesShareASheetAndTheSourceIsNeverImported() throws {
        let app = try Sandbox(cart: [
            "total": entry(["en": "Total", "es": "Suma", "pt-BR": "Soma"]),
            "items": entry(["en": plural(["one": "%lld item", "other": "%lld items"])]),
        ])
        try app.write(
            "all.csv",
            "key,variant,en,es,Brazilian Portuguese\ncart.row.total,,Total,,Valor\ncart.row.items,one,%lld item,%lld cosa,\ncart.row.items,plural.other,,%lld cosas,\n"
        )
        app.run("import all.csv")
        #expect(try app.strings()["cart.row.total"] == entry(["en": "Total", "es": "Suma", "pt-BR": "Valor"]))
        #expect(try spanish("items", in: app) == plural(["one": "%lld cosa", "other": "%lld cosas"]))
    }

    @Test func runsAreJoinedAndOnlyTextIsTaken() throws {
        let app = try Sandbox(cart: ["total": done])
        let row = { (cell: String) in #"<row><c t="s"><v>0</v></c><c r="D4" \#(cell)</c></row>"# }
        let strings =
            "<si><t>cart.row.total</t></si><si><r><t>A</t></r><r><rPr/><t>_x00F1_o</t></r><rPh><t>x</t></rPh></si>"
        for cell in ["><v>45000</v>", #"t="e"><v>#NAME?</v>"#, #"t="str"><f>A1</f><v>Año</v>"#] {
            try app.write("a.xlsx", bytes: workbook(row(cell), sharing: strings))
            #expect(try app.runChangingNothing("import a.xlsx", expecting: 1).err.contains("row 4"))
        }
        try app.write("a.xlsx", bytes: workbook(row(#"t="s"><v>1</v>"#), sharing: strings))
        app.run("import a.xlsx")
        #expect(try spanish("total", in: app) == unit("Año"))
    }

    @Test func aWorkbookPastTheLimitIsRefusedBeforeItIsInflated() throws {
        var bytes = workbook("")
        let entry = try #require(ByteString(bytes).find("PK\u{1}\u{2}"))
        bytes[entry + 27] = 0x7F
        #expect(syntaxError { _ = try Sheet.all(in: bytes) { _ in true } }.contains("which is the limit"))
    }

    @Test func aNumberThatASpreadsheetMadeReplacesNothing() throws {
        let app = try Sandbox(cart: ["agent": entry(["en": "Agent", "es": "007"])])
        app.run("export --format csv --output Out")
        try app.replace("\"007\"", with: "7", in: "Out/es.csv")
        #expect(try app.runChangingNothing("import Out").out.contains("a spreadsheet may have made it"))
    }

    @Test func norDoesOneInAWorkbookThatWasMadeOfTheCSVFile() throws {
        let app = try Sandbox(cart: ["agent": entry(["en": "Agent", "es": "007"])])
        let text = { (value: String) in #"<c t="str"><v>\#(value)</v></c>"# }
        let rows =
            "<row>\(text("cart.row.agent"))<c r=\"D4\"><v>7</v></c>\(text(Fingerprint("007", state: .translated).stored.string))</row>"
        try app.write("a.xlsx", bytes: workbook(rows))
        #expect(try app.runChangingNothing("import a.xlsx").out.contains("a spreadsheet may have made it"))
    }

    @Test(arguments: [("- uno", "- dos"), ("'- uno", "'- dos")])
    func onlyAWorkbookThatWasMadeOfTheCSVFileLosesItsApostrophes(old: String, expected: String) throws {
        let app = try Sandbox(cart: ["a": entry(["en": "A", "es": JSONValue(old)]), "b": done])
        let rows = [("a", "'- uno"), ("b", "'- dos")].map {
            #"<row><c t="str"><v>cart.row.\#($0)</v></c><c r="D4" t="str"><v>\#($1)</v></c></row>"#
        }
        try app.write("a.xlsx", bytes: workbook(rows.joined()))
        app.run("import a.xlsx")
        #expect(try [spanish("a", in: app), spanish("b", in: app)] == [unit(old), unit(expected)])
    }

    @Test func aReviewerApprovesByTheStatusColumn() throws {
        let app = try Sandbox(cart: ["total": entry(["en": "Total", "es": unit("Suma", "needs_review")])])
        app.run("export --format csv --output Out")
        try app.replace("to review", with: "OK", in: "Out/es.csv")
        app.run("import Out")
        #expect(try spanish("total", in: app) == unit("Suma"))
    }

    @Test func aSheetThatWasTypedIntoIsKeptAndIsNoEvidence() throws {
        let app = try Sandbox(cart: ["old": done, "total": done], used: ["total"])
        app.run("export --format csv --output Out")
        try app.tool("cp", "Out/es.csv", "sent.csv")
        try app.replace("Suma", with: "Importe", in: "Out/es.csv")
        app.run("export --format csv --output Out")
        #expect(try app.read("Out/es.csv.unimported").contains("Importe") && app.verdicts()["cart.row.old"] == "unused")
    }

    @Test(arguments: ["ShopApp", "LegacyApp"], ["csv", "xlsx", "strings"])
    func anUntouchedExportOfAWholeAppChangesNothing(fixture: String, format: String) throws {
        let app = try Sandbox(fixture: fixture)
        app.run("language add ru")
        app.run("export --format \(format) --output Out")
        try app.runChangingNothing("import Out")
    }

    @Test func aNewLanguageComesBackFromItsFolder() throws {
        let app = try Sandbox(cart: [
            "total": done, "pay": done, "items": entry(["en": plural(["one": "%lld item", "other": "%lld items"])]),
        ])
        app.run("language add ru")
        app.run("export --format strings --languages ru --output Out")
        try app.replace("total\" = \"Total", with: "total\" = \"Итого", in: "Out/ru.lproj/Cart.strings")
        try app.replace("item", with: "товар", in: "Out/ru.lproj/Cart.stringsdict")
        try app.replace("row.товар", with: "row.item", in: "Out/ru.lproj/Cart.stringsdict")
        app.run("import Out/ru.lproj")
        #expect(
            try app.findings("--languages ru --only missing-translation,plural-forms") == [
                "missing-translation cart.row.pay ru"
            ])
    }

    @Test(arguments: 0..<100) func damageNeverCrashes(seed: Int) throws {
        var dice = Dice(seed: seed)
        var (zip, csv) = (workbook(""), CSV.bytes(of: [Self.awkward.map { ByteString($0) }]))
        zip[dice.below(zip.count)] = UInt8(dice.below(256))
        csv[dice.below(csv.count)] = dice.pick(Array("\",;'\r\n".utf8))
        #expect(FuzzTarget.zip.holds(for: zip) && FuzzTarget.csv.holds(for: csv))
    }
}
