import Testing

@testable import L10nTestSupport

/// The table of a storyboard or a XIB follows its file.
struct InterfaceTests {
    private static let spanish = "App/es.lproj/Card.strings"

    private func xib(_ labels: KeyValuePairs<String, String>, outlet: String? = nil) -> String {
        let link = outlet.map {
            #"<connections><outlet property="heading" destination="\#($0)" id="o1"/></connections>"#
        }
        let views = labels.map { #"<label id="\#($0.key)" text="\#($0.value)"/>"# }
        return """
            <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB"><objects>
            <placeholder id="-1" customClass="Card">\(link ?? "")</placeholder>
            <view id="v1"><subviews>\(views.joined())</subviews></view>
            </objects></document>
            """
    }

    private func app(_ files: [String: String]) throws -> Sandbox {
        let app = try Sandbox(files)
        try app.write("App/Localizable.xcstrings", catalog(["cart.total": done]))
        try app.write("App/Cart.swift", #"let total = Text("cart.total")"#)
        return app
    }

    private func localizedApp() throws -> Sandbox {
        try app([
            "App/Base.lproj/Card.xib": xib(["aa-1": "Water now", "bb-2": "Water later"]),
            Self.spanish: #""aa-1.text" = "Regar ahora"; "zz-9.text" = "Viejo";"#,
        ])
    }

    @Test func aNewLabelGoesOutAndComesBack() throws {
        let app = try localizedApp()
        #expect(try app.findings() == ["untranslated-system-text bb-2.text", "unused-key zz-9.text"])
        #expect(try app.runChangingNothing("remove bb-2.text --force", expecting: 1).said.contains("Card.xib:3"))
        app.run("export --languages es --untranslated --output Out")
        try app.replace(
            "<source>Water later</source>", with: "<source>Water later</source><target>Regar luego</target>",
            in: "Out/es.xliff")
        #expect(try !app.read("Out/es.xliff").contains("zz-9"))
        app.run("import Out")
        app.run("prune")
        #expect(try app.read(Self.spanish).contains(#""bb-2.text" = "Regar luego";"#))
        #expect(try !app.read(Self.spanish).contains("Viejo"))
        #expect(try app.findings() == [])
    }

    @Test func aDeletedViewsEntryStaysIfCodeReadsIt() throws {
        let app = try localizedApp()
        try app.write("App/Card.swift", #"let old = NSLocalizedString("zz-9.text", tableName: "Card", comment: "")"#)
        #expect(try app.verdicts()["zz-9.text"] == "used")
        #expect(try app.verdicts()["aa-1.text"] == "external")
    }

    @Test func syncFillsACatalog() throws {
        let app = try app([
            "App/Base.lproj/Card.xib": xib(["aa-1": "Water now"]),
            "App/mul.lproj/Card.xcstrings": catalog([:] as KeyValuePairs),
        ])
        app.run("sync")
        #expect(
            try app.strings("App/mul.lproj/Card.xcstrings")["aa-1.text"]?["extractionState"]?.text
                == "extracted_with_value")
        try app.runChangingNothing("sync")
    }

    @Test func aChangedTextSendsItsTranslationToReview() throws {
        let app = try app([
            "App/Base.lproj/Card.xib": xib(["aa-1": "Water later"]),
            Self.spanish:
                "/* Class = \"UILabel\"; text = \"Water now\"; ObjectID = \"aa-1\"; */\n\"aa-1.text\" = \"Regar ahora\";\n",
        ])
        app.run("sync")
        #expect(try app.findings() == ["needs-review aa-1.text es"])
        app.run("approve aa-1.text --languages es")
        try app.runChangingNothing("sync")
    }

    @Test(arguments: [
        ("Card.swift", "class Card { @IBOutlet var heading: UILabel!; func f() { heading.textColor = .red } }", 1),
        ("Card.swift", "class Card { @IBOutlet var heading: UILabel!; func f() { heading.text = name } }", 0),
        ("Card.m", "@implementation Card\n- (void)f { self.heading.hidden = YES; }\n@end", 1),
        ("Card.m", "@implementation Card\n- (void)f { [_heading setText:name]; }\n@end", 0),
    ])
    func aFileThatIsNotLocalizedIsReportedUnlessCodeSetsItsText(path: String, code: String, count: Int) throws {
        let app = try app([
            "App/Card.xib": xib(["aa-1": "Water now", "bb-2": "Label"], outlet: "aa-1"), "App/" + path: code,
        ])
        #expect(try app.findings().count == count)
    }

    @Test func suchAFileIsOneFinding() throws {
        #expect(
            try app(["App/Card.xib": xib(["aa-1": "Water now", "bb-2": "Water later"])]).findings() == [
                "untranslated-system-text"
            ])
    }
}
