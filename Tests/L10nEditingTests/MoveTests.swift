import L10nText
import Testing

@testable import L10nTestSupport

struct MoveTests {
    private func app(_ code: String) throws -> Sandbox {
        try Sandbox([
            "Localizable.xcstrings": catalog(["home.title": done, "help.a": done, "help.b": done]), "A.swift": code,
            "B.swift": #"let b = [Text("home.title"), Text("help.b")]"#,
        ])
    }

    @Test(arguments: [
        (#"Text("help.a", comment: "Why")"#, #"Text("help.a", tableName: "Help", comment: "Why")"#),
        (#"Text(isOn ? "help.a" : "help.b")"#, #"Text(isOn ? "help.a" : "help.b", tableName: "Help")"#),
        (
            #"Text(isOn ? "help.a" : "home.title")"#,
            #"Text(isOn ? LocalizedStringResource("help.a", table: "Help") : "home.title")"#
        ),
        (#"Button("help.a") {}"#, #"Button(String(localized: "help.a", table: "Help")) {}"#),
        (
            #"String(localized: "help.a", defaultValue: "Total")"#,
            #"String(localized: "help.a", defaultValue: "Total", table: "Help")"#
        ),
        (
            #"NSLocalizedString("help.a", tableName: nil, comment: "")"#,
            #"NSLocalizedString("help.a", tableName: "Help", comment: "")"#
        ),
        (
            "NSLocalizedString(\n  \"help.a\",\n  comment: \"\")",
            "NSLocalizedString(\n  \"help.a\",\n  tableName: \"Help\",\n  comment: \"\")"
        ),
        (
            #"func f(_ a: LocalizedStringResource) { f("help.a") }"#,
            #"func f(_ a: LocalizedStringResource) { f(LocalizedStringResource("help.a", table: "Help")) }"#
        ),
        (
            #"let a: LocalizedStringResource = "help.a""#,
            #"let a: LocalizedStringResource = LocalizedStringResource("help.a", table: "Help")"#
        ),
    ])
    func eachUseNamesTheNewTable(old: String, new: String) throws {
        let app = try app(old)
        app.run("move help.* --to Help")
        #expect(try app.read("A.swift") == new)
        #expect(try app.strings("Help.xcstrings") == ["help.a": done, "help.b": done])
        #expect(try app.findings() == [] && Set(app.verdicts().values) == ["used"])
        try app.runChangingNothing("move help.* --to Help")
    }

    @Test(arguments: [
        #"let a: LocalizedStringKey = "help.a""#, #"let a = Row(title: "help.a")"#,
        #"let a = NSLocalizedString(isOn ? "help.a" : "home.title", comment: "")"#,
        "extension String { var tr: String { NSLocalizedString(self, comment: \"\") } }\nlet a = \"help.a\".tr",
    ])
    func aUseThatCannotNameATableHoldsItsKeyBack(code: String) throws {
        let app = try app(code)
        #expect(try app.runChangingNothing("move help.* --to Help", expecting: 1).err.contains("--partial"))
        app.run("move help.* --to Help --partial", expecting: 1)
        #expect(try app.strings("Help.xcstrings") == ["help.b": done] && app.read("A.swift") == code)
    }

    @Test func aLegacyTableSplitsIntoAnotherInTheSameTargets() throws {
        let app = try Sandbox(fixture: "XcodeApp")
        app.run("move cart.total --to Totals")
        #expect(try app.read("Shop/es.lproj/Totals.strings") == "\"cart.total\" = \"Suma\";\n")
        #expect(
            try app.oracle().files(of: "Widget").filter { $0.contains("Totals") } == [
                "Shop/en.lproj/Totals.strings", "Shop/es.lproj/Totals.strings",
            ])
        #expect(try app.findings() == [])
    }

    @Test func everyCommentOfALegacyEntryMovesWithIt() throws {
        let files = [
            "en.lproj/Localizable.strings":
                "/* Above */\n\"help.a\" /* Key */ = \"a/b\" /* Value */; /* After */ // Last\n\n\"b\" = \"B\";\n",
            "es.lproj/Localizable.strings": "// Sin tilde\n\"help.a\" = \"A\";\n\n\"b\" = \"B\";\n",
            "A.swift": #"let a = NSLocalizedString("help.a", comment: "")"#,
        ]
        let app = try Sandbox(files)
        app.run("move help.a --to Help")
        #expect(
            try app.read("en.lproj/Help.strings") == "/* Above\nKey\nValue\nAfter\nLast */\n\"help.a\" = \"a/b\";\n")
        #expect(try app.read("es.lproj/Help.strings") == "/* Sin tilde */\n\"help.a\" = \"A\";\n")
        let other = try Sandbox(files)
        other.run("move help.a --to Help.xcstrings")
        #expect(try other.read("Help.xcstrings").contains(#""Above\nKey\nValue\nAfter\nLast\nSin tilde""#))
    }

    @Test func theConventionPointsToRename() throws {
        #expect(
            try Sandbox(cart: ["total": done]).runChangingNothing("move cart.* --to Help", expecting: 1).err.contains(
                "l10n rename"))
    }
}
