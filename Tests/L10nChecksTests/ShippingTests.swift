import L10nText
import Testing

@testable import L10nTestSupport

/// Faults that keep a text from the user, garble it, or stop the build.
struct ShippingTests {
    private func findings(with files: [String: String]) throws -> [String] {
        let app = try Sandbox(fixture: "XcodeApp")
        for (path, text) in files { try app.write(path, text) }
        return try app.findings()
    }

    private func rules(_ texts: JSONValue, key: String = "cart.note", code: String? = nil) throws -> [String] {
        try Sandbox([
            "Localizable.xcstrings": catalog([(key, texts)]),
            "Row.swift": code ?? "let note = LocalizedStringResource(\"\(key)\")",
        ]).findings().map { String($0.prefix { $0 != " " }) }
    }

    @Test func theSampleIsSound() throws { #expect(try findings(with: [:]) == []) }

    @Test func aLanguageInNoTargetIsOneFinding() throws {
        let found = try findings(with: [
            "Shop/it.lproj/Localizable.strings": "\"cart.title\" = \"Carrello\";\n\"cart.total\" = \"Totale\";"
        ])
        #expect(found == ["unshipped-file it"])
    }

    @Test func swiftThatNoTargetBuildsCannotFailTheGate() throws {
        let app = try Sandbox(fixture: "XcodeApp")
        try app.write("Shop/Draft.swift", "import SwiftUI\nlet draft = Text(\"cart.draft\")")
        app.run("check --strict")
        try app.write("Shop/App.swift", "import SwiftUI\nlet draft = Text(\"cart.draft\")")
        app.run("check", expecting: 1)
    }

    @Test func aListedFileThatIsGoneIsAnError() throws {
        let app = try Sandbox(fixture: "XcodeApp")
        try app.tool("rm", "Shop/es.lproj/Localizable.strings")
        #expect(try app.findings().contains("broken-project Shop/es.lproj/Localizable.strings"))
    }

    @Test func aProjectThatDoesNotParseIsReportedAndIgnored() throws {
        #expect(
            try findings(with: [Sandbox.project: "// !$*UTF8*$!\n{ objects = {\n<<<<<<< HEAD\n"]) == ["broken-project"])
    }

    @Test func aPermissionTextMayComeFromAnXcconfig() throws {
        let config = "GENERATE_INFOPLIST_FILE = YES\nINFOPLIST_KEY_NSCameraUsageDescription = Scan a coupon.\n"
        #expect(try findings(with: ["Shop.xcconfig": config]) == ["untranslated-system-text NSCameraUsageDescription"])
        #expect(try findings(with: ["Shop.xcconfig": config.replacingOccurrences(of: "YES", with: "NO")]) == [])
    }

    @Test func shortcutPhrasesAreSyncedAndNeedTheAppsName() throws {
        let app = try Sandbox(fixture: "XcodeApp")
        try app.replace(
            "import SwiftUI",
            with:
                #"import AppIntents\#nimport SwiftUI\#nlet open = AppShortcut(intent: Open(), phrases: ["Open \(.applicationName)"])"#,
            in: "Shop/App.swift")
        #expect(try app.findings() == ["untranslated-system-text Open ${applicationName}"])
        app.run("sync")
        #expect(try app.strings("Shop/AppShortcuts.xcstrings")["Open ${applicationName}"] != nil)
        #expect(try app.oracle().files(of: "Shop").contains("Shop/AppShortcuts.xcstrings"))
    }

    @Test(arguments: [
        ("%lld%% off", "%lld% de rebaja", "placeholder-mismatch"),
        ("%lld%% off", "Rebaja: %lld%", "placeholder-mismatch"),
        ("One\ntwo", #"Uno\ndos"#, "garbled-text"), ("A **big** sale", "Una ** gran** rebaja", "broken-markup"),
        ("See https://example.com now", "Mira https://example.comに", "broken-markup"),
        ("A note", "cart.note", "key-as-text"),
    ])
    func damagedTextIsReported(source: String, translation: String, rule: String) throws {
        #expect(try rules(entry(["en": JSONValue(source), "es": JSONValue(translation)])) == [rule])
    }

    @Test(arguments: [("100% sure", "100% de acuerdo"), ("Try https:// first", "Prueba https://を")])
    func soundTextIsNot(source: String, translation: String) throws {
        #expect(try rules(entry(["en": JSONValue(source), "es": JSONValue(translation)])) == [])
    }

    @Test(arguments: [
        (#"func f(n: Int) { _ = String(format: NSLocalizedString("cart.note", comment: ""), n) }"#, ["argument-type"]),
        (#"func f(n: String) { _ = String(format: NSLocalizedString("cart.note", comment: ""), n) }"#, []),
        (#"let note = Text("cart.note")"#, ["argument-count"]),
        (
            """
            func tr(_ key: String, _ values: CVarArg...) -> String { String(format: NSLocalizedString(key, comment: ""), arguments: values) }
            let note = tr("cart.note")
            """, ["argument-count"]
        ),
    ])
    func callsMustFitTheirText(code: String, expected: [String]) throws {
        #expect(try rules(entry(["en": "For %@", "es": "Para %@"]), code: code) == expected)
    }

    @Test func aWordlessKeyNeedsNoRenaming() throws {
        #expect(try rules([:], key: "%@", code: #"func f(n: Int) -> Text { Text("\(n)") }"#) == [])
    }

    @Test func aOneFormNeedsItsNumberWhereItCovers21() throws {
        let english = plural(["one": "One item", "other": "%lld items"])
        let spanish = plural(["one": "Una cosa", "other": "%lld cosas"])
        let russian = plural([
            "one": "Один товар", "few": "%lld товара", "many": "%lld товаров", "other": "%lld товара",
        ])
        #expect(try rules(entry(["en": english, "es": spanish])) == [])
        #expect(try rules(entry(["en": english, "es": spanish, "ru": russian])) == ["plural-forms"])
    }

    @Test func setRefusesWhatWouldGarble() throws {
        let app = try Sandbox(cart: ["a": entry(["en": "%lld%% off", "es": "%lld%% menos"])])
        try app.runChangingNothing("set cart.row.a --text es=%lld%", expecting: 1)
    }
}
