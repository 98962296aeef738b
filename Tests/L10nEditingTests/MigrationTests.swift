import L10nModel
import Testing

@testable import L10nTestSupport

struct MigrationTests {
    @Test func noKeyIsMarkedStaleWhileCodeIsUnread() throws {
        let app = try Sandbox([
            "en.lproj/Localizable.strings": #""cart.title" = "Cart"; "cart.pay" = "Pay";"#,
            "es.lproj/Localizable.strings": #""cart.title" = "Cesta"; "cart.pay" = "Pagar"; "cart.old" = "Viejo";"#,
            "App.swift": #"let texts = [Text("cart.title"), Text("cart.pay")]"#,
            "Other.swift": #"let old = Text("cart.old"#,
        ])
        app.run("migrate --delete-legacy")
        #expect(try !app.read("Localizable.xcstrings").contains("stale"))
    }

    @Test(arguments: ["Free shipping", "Shipping"])
    func aStalePhraseThatTheCodeHoldsStillNeedsItsTranslation(phrase: String) throws {
        let app = try Sandbox([
            "Localizable.xcstrings": catalog([
                "Pay now": done, "Go back": done,
                phrase: ["extractionState": "stale"],
            ]),
            "App.swift": """
            let perks = ["\(phrase)"]
            let texts = [Text("Pay now"), Text("Go back")] + perks.map { Text(LocalizedStringKey($0)) }
            """,
        ])
        #expect(app.run("check", expecting: 1).out.contains("'\(phrase)' has no es translation"))
    }

    @Test func aKeyThatOnlyATranslationHasBringsNoError() throws {
        let app = try Sandbox([
            "en.lproj/Localizable.strings": #""cart.title" = "Cart"; "cart.pay" = "Pay";"#,
            "es.lproj/Localizable.strings": #""cart.title" = "Cesta"; "cart.pay" = "Pagar";"#,
            "fr.lproj/Localizable.strings": #""cart.old" = "Ancien"; "cart.gone" = "Parti";"#,
            "App.swift": #"let texts = [Text("cart.title"), Text(LocalizedStringKey(reply.key))]; let id = "cart.old""#,
        ])
        app.run("check")
        app.run("migrate --delete-legacy")
        app.run("check")
        #expect(try app.read("Localizable.xcstrings").contains("Ancien"))
    }

    @Test func aLegacyAppBecomesOneCatalog() throws {
        let sandbox = try Sandbox(fixture: "LegacyApp")
        #expect(sandbox.run("migrate").out.contains("does not build a catalog together"))
        #expect(try sandbox.findings() == ["duplicate-table"])
        sandbox.run("migrate --delete-legacy")
        let strings = try sandbox.strings("Localizable.xcstrings")
        #expect(
            strings["notes.count"]
                == entry([
                    "en": plural(["one": "%d note", "other": "%d notes"]),
                    "es": plural(["one": "%d nota", "other": "%d notas"]),
                ]))
        #expect(strings["notes.title"]?["comment"] == "Title of the list")
        #expect(try !sandbox.exists("en.lproj") && sandbox.findings() == [])
    }

    @Test func aVariableInASentenceBecomesASubstitution() throws {
        let sandbox = try Sandbox(fixture: "LegacyApp")
        try sandbox.replace("%#@notes@", with: "%@: %#@notes@", in: "en.lproj/Localizable.stringsdict")
        sandbox.run("migrate")
        let english = try table(sandbox.bytes("Localizable.xcstrings"))["notes.count"]?[.english]
        #expect(english?.map(\.text) == ["%@: %#@notes@", "%arg note", "%arg notes"])
        #expect(english?.substitutions.map(\.argument) == [2])
    }

    @Test func nothingIsDeletedThatTheCatalogLacks() throws {
        let sandbox = try Sandbox(fixture: "LegacyApp")
        sandbox.run("migrate")
        try sandbox.replace("Notas", with: "Apuntes", in: "es.lproj/Localizable.strings")
        #expect(try sandbox.runChangingNothing("migrate --delete-legacy", expecting: 1).err.contains("notes.title"))
    }

    @Test func aRuleThatNoCatalogHasIsRefused() throws {
        let sandbox = try Sandbox(fixture: "LegacyApp")
        try sandbox.replace("<key>one</key>", with: "<key>0</key>", in: "en.lproj/Localizable.stringsdict")
        #expect(try sandbox.runChangingNothing("migrate --delete-legacy", expecting: 1).err.contains("gender"))
    }

    @Test func tablesThatMustStayAreNamed() throws {
        let sandbox = try Sandbox([
            "Base.lproj/Main.storyboard": "<document/>", "es.lproj/Main.strings": "a = b;",
            "Settings.bundle/en.lproj/Root.strings": "a = b;",
            "en.lproj/Generated.strings": "a = b;", "swiftgen.yml": "strings:\n  inputs: en.lproj/Generated.strings\n",
        ])
        #expect(
            try sandbox.runChangingNothing("migrate --delete-legacy").out.split(separator: "\n").count {
                $0.contains("was skipped")
            } == 3)
    }

    @Test func whatIsDroppedIsReported() throws {
        let sandbox = try Sandbox([
            "Base.lproj/T.strings": "a = Base; b = \"\";", "en.lproj/T.strings": "// Heading\n\na = One;\na = Two;",
        ])
        let said = sandbox.run("migrate").out
        #expect(
            said.contains("the last value was kept") && said.contains("dropped here ('Base')")
                && said.contains("no place for the 1 comment"))
        #expect(try sandbox.strings("T.xcstrings") == ["a": entry(["en": "Two"]), "b": entry(["en": ""])])
    }

    @Test func aKeyWhoseSymbolWouldBreakTheBuildGetsNone() throws {
        let texts = [
            "Save": "Save", "Save…": "Save as", "…": "More", "2FA": "Code", "Type": "Type", "name": "%s", "gap": "%2$@",
            "sum": "%@ %lld",
        ]
        let sandbox = try Sandbox([
            "en.lproj/Localizable.strings": texts.sorted { $0.key < $1.key }.map { "\"\($0)\" = \"\($1)\";\n" }.joined()
        ])
        sandbox.run("migrate --delete-legacy")
        #expect(
            try table(sandbox.bytes("Localizable.xcstrings")).entries.filter(\.getsSymbol).map(\.key) == [
                "Save", "sum",
            ])
    }

    @Test func aKeyAddedToAPackageLeavesTheSymbolToItsOwner() throws {
        let path = "Sources/Shop/Localizable.xcstrings"
        let sandbox = try Sandbox([
            "Package.swift":
                "// swift-tools-version: 6.0\nimport PackageDescription\nlet package = Package(name: \"P\", targets: [.target(name: \"Shop\")])",
            path: catalog(["cart_total": done]),
        ])
        sandbox.run("add cart.total --text en=Total")
        #expect(try table(sandbox.bytes(path)).entries.filter(\.getsSymbol).map(\.key) == ["cart_total"])
    }

    @Test func aCommentInAStringsdictIsKept() throws {
        let app = try Sandbox(["en.lproj/Localizable.strings": "a = Pay;\n"])
        app.run(["add", "files", "--text", "en.one=%d file", "--text", "en.other=%d files"])
        try app.replace("<key>files", with: "<!-- Fixed by law -->\n<key>files", in: "en.lproj/Localizable.stringsdict")
        app.run("migrate --delete-legacy")
        #expect(try app.strings("Localizable.xcstrings")["files"]?["comment"] == "Fixed by law")
    }

    @Test func aTranslatorsCommentIsKeptAlsoByALaterSync() throws {
        let app = try Sandbox([
            "en.lproj/Localizable.strings": "/* A button */\na = Pay;\n",
            "es.lproj/Localizable.strings": "// Translated for Spain\n\n/* Fixed by law */\na = Pagar;\n",
            "fr.lproj/Localizable.strings": "/* A button */\na = Payer; // Short\n",
            "A.swift": #"let a = NSLocalizedString("a", comment: "The last button")"#,
        ])
        #expect(app.run("migrate --delete-legacy").out.contains("'// Translated for Spain'"))
        #expect(try app.strings("Localizable.xcstrings")["a"]?["comment"] == "A button\nes: Fixed by law\nfr: Short")
        app.run("sync")
        #expect(
            try app.strings("Localizable.xcstrings")["a"]?["comment"] == "The last button\nes: Fixed by law\nfr: Short")
        try app.runChangingNothing("sync")
    }
}
