import L10nKit
import L10nText
import Testing

@testable import L10nTestSupport

/// `show`, plurals, `approve`, `language`, `prune` and `init`.
struct ManageTests {
    private func texts(_ key: String, in app: Sandbox) throws -> [String] {
        try Workspace(directory: app.url.path).details(matching: [key])[0].texts.map {
            [$0.language, $0.variant, $0.value, $0.state == "translated" ? nil : $0.state].compactMap { $0 }.joined(
                separator: "|")
        }
    }

    private func legacy() throws -> Sandbox {
        try Sandbox([
            "en.lproj/Localizable.strings": "\"files\" = \"%d files\";\n",
            "es.lproj/Localizable.strings": "\"files\" = \"%d archivos\";\n",
            "A.swift": #"let files = String.localizedStringWithFormat(NSLocalizedString("files", comment: ""), count)"#,
        ])
    }

    @Test func aNewPluralGetsAFunction() throws {
        let app = try Sandbox(cart: ["total": done])
        app.run([
            "add", "cart.row.items", "--text", "en.one=One item", "--text", "en.plural.other=%lld items", "--text",
            "es.other=%lld cosas",
        ])
        #expect(
            try texts("cart.row.items", in: app) == [
                "en|plural.one|One item", "en|plural.other|%lld items", "es|plural.other|%lld cosas",
            ])
        #expect(try app.read(Sandbox.keys).contains(#"defaultValue: "\(count) items""#))
    }

    @Test(arguments: ["en.one=%lld", "en.other=Items", "en.several=%lld"]) func aPluralThatCannotShipIsRefused(
        text: String
    ) throws {
        let app = try Sandbox(cart: ["total": done])
        try app.runChangingNothing("add cart.row.items --text \(text)", expecting: text.contains("several") ? 2 : 1)
    }

    @Test func aFlatTextBecomesTheOtherForm() throws {
        let app = try Sandbox(["Localizable.xcstrings": catalog(["%lld files": entry(["es": "%lld archivos"])])])
        app.run(["set", "%lld files", "--text", "en.one=%lld file"])
        #expect(
            try texts("%lld files", in: app) == [
                "en|plural.one|%lld file", "en|plural.other|%lld files", "es|%lld archivos|needs_review",
            ])
    }

    @Test func aLegacyPluralGoesToTheStringsdict() throws {
        let app = try legacy()
        app.run(["set", "files", "--text", "en.one=%d file", "--text", "es.one=%d archivo"])
        app.run(["set", "files", "--text", "es.one=Un archivo"])
        app.run([
            "add", "days", "--text", "en.one=%d day", "--text", "en.other=%d days", "--text", "es.one=%d día", "--text",
            "es.other=%d días",
        ])
        #expect(
            try texts("files", in: app).suffix(3) == [
                "es|%#@value@", "es|substitutions.value.plural.one|Un archivo",
                "es|substitutions.value.plural.other|%d archivos",
            ])
        #expect(try app.findings("--skip unused-key,maybe-unused-key") == [])
    }

    @Test func aDeclarationFollowsItsTextWhileNothingUsesIt() throws {
        let app = try Sandbox(cart: ["total": done, "hello": done], used: ["total"])
        app.run(["set", "cart.row.hello", "--text", "en=Hi %@", "--text", "es=Hola %@"])
        #expect(try app.read(Sandbox.keys).contains("static func hello(_ text: String)"))
        app.run(["set", "cart.row.hello", "--text", "en=Welcome, %@"])
        #expect(try app.read(Sandbox.keys).contains(#""Welcome, \(text)""#))
        app.run("set cart.row.hello --text en=Hi --text es=Hola")
        #expect(try app.read(Sandbox.keys).contains("static let hello ="))
        #expect(
            try app.runChangingNothing("set cart.row.total --text en=%@ --text es=%@", expecting: 1).err.contains(
                "CartView.swift:2"))
    }

    @Test func aCallIsNeverLeftWithTooFewArguments() throws {
        try legacy().runChangingNothing("set files --text en=%d/%@ --text es=%d/%@", expecting: 1)
    }

    @Test func addMakesTheCatalogThatItIsGiven() throws {
        let app = try Sandbox(fixture: "XcodeApp")
        app.run("add help.title --text en=Help --table Shop/Help.xcstrings")
        #expect(try app.oracle().files(of: "Shop").contains("Shop/Help.xcstrings"))
        try app.runChangingNothing("add help.body --text en=Help --table Shop/Localizable.xcstrings", expecting: 1)
    }

    @Test func aKeyCanGoWithoutTranslationAndComeBack() throws {
        let app = try Sandbox(cart: ["brand": entry(["en": "Acme"]), "total": done])
        let before = try app.snapshot()
        app.run("set cart.row.brand --no-translate")
        #expect(try app.findings() == [])
        app.run("set cart.row.brand --translate")
        #expect(try app.snapshot() == before)
    }

    @Test func showNamesWhatIsMissingAndRefusesAPatternThatMatchesNothing() throws {
        let app = try Sandbox(cart: ["brand": entry(["en": "Acme"]), "total": done])
        #expect(
            try json(app.run("show cart.*nd --format json").out)["keys"]?.elements?.map { $0["missing"] } == [["es"]])
        #expect(
            app.run("show cart.row.total cart.row.totl", expecting: 1).err.contains("did you mean 'cart.row.total'"))
    }

    @Test func approveLeavesATextWithAnError() throws {
        let app = try Sandbox(cart: [
            "a": entry(["en": "A", "es": unit("Un", "machine_translated")]),
            "b": entry(["en": "B", "es": unit("Be %@", "needs_review")]),
        ])
        #expect(app.run("approve --languages es", expecting: 1).err.contains("cart.row.b"))
        #expect(
            try texts("cart.row.a", in: app) + texts("cart.row.b", in: app) == [
                "en|A", "es|Un", "en|B", "es|Be %@|needs_review",
            ])
    }

    @Test(
        arguments: [
            #"{"languages": ["en", "es"]}"#, "{\n  \"languages\": [\n    \"en\",\n    \"es\"  // Spain\n  ]\n}\n",
            "{\r\n\t\"languages\": [\"en\", \"es\",],\r\n}",
        ], [false, true])
    func removingALanguageUndoesAddingIt(config: String, migrates: Bool) throws {
        let app = try Sandbox(fixture: "XcodeApp")
        try app.write(".l10n.json", config)
        try app.replace(
            "</dict>",
            with: "\t<key>CFBundleLocalizations</key>\n\t<array>\n\t\t<string>en</string>\n\t</array>\n</dict>",
            in: "Shop/Info.plist")
        if migrates { app.run("migrate --delete-legacy") }
        let before = try app.snapshot()
        app.run("language add pt_BR")
        #expect(
            try app.oracle().regions.last == "pt-BR"
                && app.read("Shop/Info.plist").contains("\t\t<string>pt-BR</string>\n"))
        #expect(try app.findings() == ["missing-translation cart.title pt-BR", "missing-translation cart.total pt-BR"])
        try app.runChangingNothing("language add pt-BR")
        app.run("set cart.total --text pt-BR=Soma")
        try app.runChangingNothing("language remove pt-BR", expecting: 1)
        try app.runChangingNothing("language remove en --force", expecting: 1)
        app.run("language remove pt-BR --force")
        #expect(try app.snapshot() == before)
    }

    @Test func aLanguageJoinsTheDefaultOnes() throws {
        let app = try Sandbox(cart: ["total": done])
        app.run("language add fr,de")
        #expect(try app.read(".l10n.json") == #"{"languages": ["en", "es", "fr", "de"]}"#)
    }

    @Test func pruneAddsNothingAndTakesUncertainKeysOnlyByName() throws {
        let app = try Sandbox([
            "Localizable.xcstrings": catalog(["home.title": done, "old.a": done, "talk.one": done]),
            "A.swift": "let all = [Text(\"home.title\"), Text(\"home.new\"), Text(LocalizedStringKey(talk.name))]",
        ])
        try app.runChangingNothing("prune")
        try app.runChangingNothing("prune --uncertain", expecting: 2)
        try app.runChangingNothing("prune --uncertain --match older.*", expecting: 1)
        try app.runChangingNothing("prune --uncertain --match home.*")
        app.run("prune --uncertain --match old.*")
        #expect(try app.strings("Localizable.xcstrings").members?.map(\.name) == ["home.title", "talk.one"])
    }

    @Test(arguments: [true, false]) func initWithABaselineGivesAGreenGate(hasConfig: Bool) throws {
        let app = try Sandbox(cart: [
            "old": entry(["en": "Old"]), "total": entry(["en": "Total", "es": "Suma", "de": "Summe"]),
        ])
        try app.commit()
        if !hasConfig { try app.tool("rm", ".l10n.json") }
        #expect(app.run("init --baseline").out.contains("stricter: it now requires de") == !hasConfig)
        app.run("check --strict")
        #expect(try Workspace(directory: app.url.path).check().passes(strict: true))
        app.run("check --no-baseline", expecting: 1)
        try app.runChangingNothing("init --baseline", expecting: 1)
        app.run("add cart.row.new --text en=New")
        #expect(try app.findings().contains("missing-translation cart.row.new es"))
    }

    @Test func aFirstConfigRequiresNoLanguageThatTheAppLacksAndStaysOutOfTheProject() throws {
        let app = try Sandbox(fixture: "XcodeApp")
        app.run("language remove es --force")
        try app.commit()
        try app.tool("rm", ".l10n.json")
        app.run("language add fr")
        #expect(
            try app.read(".l10n.json") == "{\n  \"languages\": [\"en\", \"fr\"]\n}\n"
                && !app.read(Sandbox.project).contains("l10n.json"))
    }

    @Test func aLegacyPluralKeepsItsComment() throws {
        let app = try legacy()
        app.run(["add", "days", "--text", "en.one=%d day", "--text", "en.other=%d days", "--comment", "Until delivery"])
        #expect(app.run("show days").out.contains("Until delivery"))
    }

    @Test func aLegacyPluralMayCountItsSecondArgument() throws {
        let app = try legacy()
        app.run(["add", "owned", "--text", "en.one=%@ has a file", "--text", "en.other=%@ has %d files"])
        #expect(
            try texts("owned", in: app) == [
                "en|%2$#@value@", "en|substitutions.value.plural.one|%1$@ has a file",
                "en|substitutions.value.plural.other|%1$@ has %2$d files",
            ])
    }

    @Test func aTablesOwnPathGoesBeforeALongerOne() throws {
        let paths = ["Resources/Localizable.xcstrings", "Widget/Resources/Localizable.xcstrings"]
        let app = try Sandbox([paths[1]: catalog(["a": done]), "Resources/A.swift": ""])
        app.run("add a --text en=Home --table \(paths[0])")
        app.run("set a --text es=Inicio --table \(paths[0])")
        #expect(try app.strings(paths[0]) == ["a": entry(["en": "Home", "es": "Inicio"])])
        #expect(try app.strings(paths[1]) == ["a": done])
    }

    @Test(arguments: [
        (["App/Features/Vendor/V.swift"], false), (["Vendor/V.swift"], false), (["Vendor/Kit/V.swift"], true),
        (["App/Vendor/Kit/V.swift"], false), (["App/Vendor/Kit/V.swift", "App/Vendor/Kit/LICENSE.md"], true),
        (["Vendor/Views/V.swift"], false),
        (["Packages/Vendor/Package.swift", "Packages/Vendor/Sources/Vendor/V.swift"], false),
    ])
    func initExcludesOnlyWhatLooksLikeALibraryAndSaysSo(paths: [String], isExcluded: Bool) throws {
        let app = try legacy()
        for path in paths { try app.write(path, "") }
        try app.tool("rm", ".l10n.json")
        #expect(app.run("init").out.contains("Vendor seems to hold others' code") == isExcluded)
        #expect(try app.read(".l10n.json").contains("Vendor/**") == isExcluded)
    }
}
