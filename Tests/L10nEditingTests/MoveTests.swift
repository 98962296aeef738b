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
        #expect(try other.read("Help.xcstrings").contains(#""Above\nKey\nValue\nAfter\nLast\nes: Sin tilde""#))
    }

    @Test func aPluralTakesItsTwinsAlongOrNamesThem() throws {
        let plural = """
            <plist><dict><key>items</key><dict><key>NSStringLocalizedFormatKey</key><string>%#@n@</string>
            <key>n</key><dict><key>NSStringFormatSpecTypeKey</key><string>NSStringPluralRuleType</string>
            <key>NSStringFormatValueTypeKey</key><string>d</string>
            <key>one</key><string>%d x</string><key>other</key><string>%d xs</string></dict></dict></dict></plist>
            """
        let twins = [
            "en": "/* In the cart */\n\"items\" = \"%d item(s)\";\n", "es": "/* Corto */\n\"items\" = \"%d art.\";\n",
        ]
        var files = ["A.swift": #"let a = NSLocalizedString("items", comment: "")"#]
        for (language, twin) in twins {
            files["\(language).lproj/Localizable.strings"] = twin
            files["\(language).lproj/Localizable.stringsdict"] = plural
        }
        let app = try Sandbox(files)
        #expect(!app.run("move items --to Help").out.contains("dropped"))
        for (language, twin) in twins { #expect(try app.read("\(language).lproj/Help.strings") == twin) }
        let other = try Sandbox(files)
        #expect(other.run("move items --to Help.xcstrings").out.contains("was dropped here ('%d art.')"))
        #expect(try other.read("Help.xcstrings").contains(#""In the cart\nes: Corto""#))
    }

    @Test func aTextThatTheAppNeverShowedIsNamedWhenItsKeyMoves() throws {
        let app = try Sandbox([
            "Base.lproj/Localizable.strings": #""a" = "Old"; "b" = "Stays";"#,
            "en.lproj/Localizable.strings": "\"a\" = \"First\";\n\"a\" = \"Last\";\n\"b\" = \"B\";\n",
            "A.swift": #"let a = NSLocalizedString("a", comment: "")"#,
        ])
        let notices = app.run("move a --to Help").out
        #expect(notices.contains("was dropped here ('Old')") && notices.contains("is also on line 1"))
        #expect(!notices.contains("Stays"))
    }

    @Test func aResourceLiteralIsNotSentToAnotherTablesText() throws {
        let code = #"func f(_ a: LocalizedStringResource) { f("help.a") }"#
        let table = catalog(["help.a": done])
        let files = ["Localizable.xcstrings": table, "Other.xcstrings": table, "A.swift": code]
        let app = try Sandbox(files)
        app.run("move help.a --table Other --to Spare")
        #expect(try app.read("A.swift") == code)
        app.run("move help.a --table Localizable --to Help")
        #expect(try app.read("A.swift").contains(#"LocalizedStringResource("help.a", table: "Help")"#))
        let crowd = try Sandbox(
            files.merging((0..<20).flatMap { [("T\($0).xcstrings", table), ("F\($0).swift", code)] }) { old, _ in old })
        crowd.run("move help.a --table Localizable --to Help")
        for number in 0..<20 { #expect(try crowd.read("F\(number).swift").contains(#"table: "Help""#)) }
    }

    @Test func theConventionPointsToRename() throws {
        #expect(
            try Sandbox(cart: ["total": done]).runChangingNothing("move cart.* --to Help", expecting: 1).err.contains(
                "l10n rename"))
    }

    @Test func everyUseBeyondTheEighthIsRewritten() throws {
        let app = try Sandbox([
            "Localizable.xcstrings": catalog(["cart.total": done]),
            "Row.swift": "struct Row: View { let title: LocalizedStringResource }",
        ])
        for number in 0..<12 { try app.write("S\(number).swift", "let s\(number) = Row(title: \"cart.total\")\n") }
        app.run("move cart.total --to Cart")
        for number in 0..<12 { #expect(try app.read("S\(number).swift").contains(#"table: "Cart""#)) }
    }
}
