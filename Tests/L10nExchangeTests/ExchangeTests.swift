import Foundation
import L10nFormats
import L10nModel
import L10nText
import Testing

@testable import L10nTestSupport

struct ExchangeTests {
    private func units(_ sandbox: Sandbox, _ path: String) throws -> [TranslationUnit] {
        try XLIFFReader.batches(in: sandbox.bytes(path)).flatMap(\.units)
    }

    private func spanish(_ sandbox: Sandbox, _ name: String) throws -> JSONValue? {
        try sandbox.strings()["cart.row.\(name)"]?["localizations"]?["es"]
    }

    @Test(arguments: 0..<40, ["xliff", "xliff2"]) func theRoundTripIsExact(seed: Int, format: String) throws {
        var dice = Dice(seed: seed)
        let sandbox = try Sandbox(["T.xcstrings": catalog(dice.entries(8))])
        sandbox.run("export --format \(format) --output .out")
        try sandbox.runChangingNothing("import .out")
        var files = try XLIFFReader.batches(in: sandbox.bytes(".out/es.xliff"))
        for index in files[0].units.indices {
            (files[0].units[index].target, files[0].units[index].state) = (
                " ¡\t" + (files[0].units[index].source ?? ""), .translated
            )
        }
        try sandbox.write(
            ".out/es.xliff", bytes: format == "xliff" ? XLIFFWriter.version1(files) : XLIFFWriter.version2(files))
        sandbox.run("import .out")
        for entry in try table(sandbox.bytes("T.xcstrings")).entries {
            let source = entry.source(in: .english)
            #expect(entry[.spanish]?.hasSameText(as: source.mapText { " ¡\t" + $0.text }) == true)
            #expect(entry[.spanish]?.substitutions == source.substitutions)
        }
    }

    @Test func idsAndTextsAreXcodes() throws {
        let sandbox = try Sandbox([
            "T.xcstrings": catalog([
                "a": entry([
                    "en": substituted("%@ has %#@count@", argument: 2, ["one": "%arg cat", "other": "%arg cats"])
                ])
            ])
        ])
        sandbox.run("export --languages cs --output .out")
        #expect(
            try units(sandbox, ".out/cs.xliff").map { "\($0.name) \($0.source ?? "")" } == [
                "a %@ has %2$#@count@", "a|==|substitutions.count.plural.few %2$lld cats",
                "a|==|substitutions.count.plural.many %2$lld cats",
                "a|==|substitutions.count.plural.one %2$lld cat", "a|==|substitutions.count.plural.other %2$lld cats",
            ])
    }

    @Test func whatCannotBeExportedIsNamed() throws {
        let sandbox = try Sandbox(cart: [
            "bell": entry(["en": "a\u{7}"]), "bare": ["extractionState": "manual"], "fine": done,
            "doubt": entry(["en": "A", "es": unit("B", "needs_review")]),
        ])
        let result = sandbox.run("export --untranslated --output .out", expecting: 1)
        #expect(result.err.contains("cart.row.bell") && result.err.contains("cart.row.bare"))
        #expect(try units(sandbox, ".out/es.xliff").map(\.name) == ["cart.row.doubt"])
    }

    @Test(
        arguments: [
            #"<target><![CDATA[Hola %@ & tú]]></target>"#,
            #"<target><mrk mtype="seg">Hola <ph id="1">%@</ph> &amp; tú</mrk></target>"#,
            #"<note/><target>Hola <x id="1" equiv-text="%@"/> &amp; <g id="2">tú</g></target><alt-trans><target>No</target></alt-trans>"#,
            "<target>\n    Hola %@ &amp; tú\n  </target>",
        ], [TextEncoding.utf8, .utf8WithMark, .utf16BigEndian])
    func filesAreReadAsToolsSaveThem(target: String, encoding: TextEncoding) throws {
        let sandbox = try Sandbox(cart: ["hi": entry(["en": "Hi %@"]), "total": done])
        let body =
            "<group><trans-unit id=\"7\" resname=\"cart.row.hi\"><source>Hi %@</source>\(target)</trans-unit></group>"
        try sandbox.write(
            "in.xlf",
            bytes: encoding.encode(ByteString(xliff(body, language: "es-ES", original: "C:\\\\work\\\\Cart.xcstrings")))
        )
        sandbox.run("import in.xlf")
        #expect(try spanish(sandbox, "hi") == unit("Hola %@ & tú"))
    }

    @Test func version2SegmentsAndCodesAreJoined() throws {
        let sandbox = try Sandbox(cart: ["hi": entry(["en": "Hi %@. Pay."])])
        try sandbox.write(
            "in.xlf",
            """
            <xliff version="2.1" srcLang="en" trgLang="es"><file id="f"><unit id="1" name="cart.row.hi"><originalData><data id="d">%@</data></originalData>
            <segment state="final"><source>Hi <ph id="1" dataRef="d"/>.</source><target>Hola <ph id="1" dataRef="d"/>.</target></segment>
            <ignorable><source> </source></ignorable><segment><source>Pay.</source><target>Paga<cp hex="0021"/></target></segment></unit></file></xliff>
            """)
        sandbox.run("import in.xlf")
        #expect(try spanish(sandbox, "hi") == unit("Hola %@. Paga!"))
    }

    @Test(arguments: [
        ("Total", "Importe", "final", unit("Importe")), ("Total", "Importe", "new", unit("Importe", "needs_review")),
        ("Total", "Suma", "needs-review-l10n", unit("Suma", "needs_review")), ("Total", "", "translated", unit("Suma")),
        ("Total", " ", "translated", unit("Suma")), ("Total", "Total", "needs-translation", unit("Suma")),
        ("Older", "Importe", "translated", unit("Suma")),
    ])
    func whatAnArrivingTextDoes(source: String, target: String, state: String, expected: JSONValue) throws {
        let sandbox = try Sandbox(cart: ["total": done])
        try sandbox.write("es.xliff", xliff(transUnit("cart.row.total", source, target, state: state)))
        sandbox.run("import es.xliff")
        #expect(try spanish(sandbox, "total") == expected)
    }

    @Test func anotherRegionIsNotThePlainLanguage() throws {
        let sandbox = try Sandbox(cart: ["total": done])
        try sandbox.write("in.xlf", xliff(transUnit("cart.row.total", "Total", "Monto"), language: "es-MX"))
        #expect(try sandbox.runChangingNothing("import in.xlf", expecting: 2).err.contains("--language"))
    }

    @Test func noTextIsOverwrittenInSilence() throws {
        let sandbox = try Sandbox(cart: ["total": entry(["en": "Total"])])
        sandbox.run("export --output .out")
        try sandbox.replace("</source>", with: "</source><target>Importe</target>", in: ".out/es.xliff")
        let filled = try sandbox.read(".out/es.xliff")
        sandbox.run("set cart.row.total --text es=Suma")
        sandbox.run("export --output .out")
        #expect(try sandbox.read(".out/es.xliff.unimported") == filled)
        #expect(sandbox.run("import .out/es.xliff.unimported").said.contains("replaces 'Suma'"))
        sandbox.run("export --output .out")
        #expect(!sandbox.exists(".out/es.xliff.unimported-2"))
    }

    @Test func reorderedSourceArgumentsAreAChangeOfSource() throws {
        let sandbox = try Sandbox(cart: ["a": entry(["en": "Take %2$@ from %1$@"])])
        try sandbox.write("es.xliff", xliff(transUnit("cart.row.a", "Take %@ from %@", "Quita %@ de %@")))
        sandbox.run("import es.xliff")
        #expect(try spanish(sandbox, "a") == unit("Quita %@ de %@", "needs_review"))
    }

    @Test func aReturnedFileUndoesNoFixButCarriesAnApproval() throws {
        let sandbox = try Sandbox(cart: ["a": done, "b": entry(["en": "B", "es": unit("Be", "needs_review")])])
        sandbox.run("export --output .out")
        // The fingerprint's spelling is a stored format: files that are out with translators carry it.
        #expect(
            try sandbox.read(".out/es.xliff").contains(
                "extradata=\"l10n1:translated:\(String(ByteString("Suma").stableHash, radix: 16))\""))
        #expect(ByteString("a").stableHash == 0xAF63_DC4C_8601_EC8C)
        sandbox.run("set cart.row.a --text es=Fixed")
        try sandbox.replace("needs-review-l10n", with: "signed-off", in: ".out/es.xliff")
        sandbox.run("import .out")
        #expect(try [spanish(sandbox, "a"), spanish(sandbox, "b")] == [unit("Fixed"), unit("Be")])
        try sandbox.replace(">Suma<", with: ">Otra<", in: ".out/es.xliff")
        #expect(sandbox.run("import .out").out.contains("replaces 'Fixed'"))
    }

    @Test func oneBadUnitStopsTheImportUnlessPartial() throws {
        let sandbox = try Sandbox(cart: ["hi": entry(["en": "Hi %@"]), "total": done])
        try sandbox.write(
            "es.xliff",
            xliff(
                transUnit("cart.row.hi", "Hi %@", "Hola %d") + transUnit("cart.row.nope", "A", "B")
                    + transUnit("cart.row.total", "Total", "Importe")))
        let errors = try sandbox.runChangingNothing("import es.xliff", expecting: 1).err
        #expect(errors.contains("es.xliff:4:1: error: 'cart.row.hi' was rejected") && !errors.contains("nope"))
        #expect(
            sandbox.run("import es.xliff --partial", expecting: 1).out.contains(
                "es: 0 added, 1 changed, 0 kept for review, 1 skipped, 1 rejected"))
    }

    @Test(arguments: [
        ("es.xliff", "en"), ("Shop_es.xliff", "en"), ("in.xliff", "fr"), ("in.xliff", "en-GB"), ("in.xliff", "sr-Latn"),
        ("in.xliff", "pt-PT"),
    ])
    func aDoubtfulLanguageMustBeGiven(name: String, declared: String) throws {
        let sandbox = try Sandbox(cart: ["a": entry(["en": "A", "es": "B", "pt": "C", "pt-BR": "D", "sr": "E"])])
        try sandbox.write(name, xliff(transUnit("cart.row.a", "A", "New"), language: declared))
        #expect(try sandbox.runChangingNothing("import \(name)", expecting: 2).err.contains("--language"))
    }

    @Test func aUnitForAnExcludedTableGoesNowhereElse() throws {
        let sandbox = try Sandbox([
            "App/T.xcstrings": catalog(["a": done]), "Vendor/T.xcstrings": catalog(["a": done]),
            ".l10n.json": #"{"exclude": ["Vendor"]}"#,
        ])
        try sandbox.write("es.xliff", xliff(transUnit("a", "Total", "New"), original: "Vendor/T.xcstrings"))
        try sandbox.runChangingNothing("import es.xliff", expecting: 1)
    }

    @Test func aMissingFallbackIsFilledAsNew() throws {
        let sandbox = try Sandbox(cart: ["a": entry(["en": varied("device", ["mac": "Click", "other": "Tap"])])])
        try sandbox.write("es.xliff", xliff(transUnit("cart.row.a|==|device.mac", "Click", "Clic")))
        sandbox.run("import es.xliff")
        #expect(try spanish(sandbox, "a") == varied("device", ["mac": "Clic", "other": unit("Tap", "new")]))
    }

    @Test func aNewLegacyLanguageGetsItsFiles() throws {
        let sandbox = try Sandbox(fixture: "LegacyApp")
        let before = try sandbox.snapshot().filter { $0.key.hasPrefix("es.") }
        sandbox.run("export --output .out")
        try sandbox.tool("rm", "-r", "es.lproj")
        var files = try XLIFFReader.batches(in: sandbox.bytes(".out/es.xliff"))
        for file in files.indices {
            files[file].units.reverse()
            for index in files[file].units.indices { files[file].units[index].fingerprint = nil }
        }
        files[1].units.reverse()
        try sandbox.write(".out/es.xliff", bytes: XLIFFWriter.version1(files))
        sandbox.run("import .out")
        #expect(try sandbox.snapshot().filter { $0.key.hasPrefix("es.") } == before)
    }

    @Test func aStringsExportSaysWhatItLeftOut() throws {
        let run = try Sandbox(fixture: "ShopApp").run("export --format strings --languages ar --output Out")
        #expect(run.out.contains("ar lacks 3 keys; pass --untranslated"))
    }

    @Test func anExportOfStringsIsNoSecondTable() throws {
        let sandbox = try Sandbox(fixture: "ShopApp")
        let before = try sandbox.findings()
        sandbox.run("export --format strings --output Out")
        #expect(try sandbox.read("Out/es.lproj/Cart.stringsdict").contains("<string>%lld artículos</string>"))
        #expect(try sandbox.findings() == before)
        try Sandbox(fixture: "LegacyApp").runChangingNothing("export --format strings --output .", expecting: 2)
    }
}
