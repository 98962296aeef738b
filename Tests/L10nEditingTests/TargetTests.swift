import Testing

@testable import L10nTestSupport

/// Each target keeps what its code needs, in synchronized folders, copied bundles and linked languages too.
struct TargetTests {
    private func exceptions(in app: Sandbox, for target: String = "W") throws -> [String] {
        try app.oracle().objects.values.filter { $0["target"] as? String == target }.flatMap {
            $0["membershipExceptions"] as? [String] ?? []
        }
    }

    private func conventionalApp(sharing shared: [String]) throws -> Sandbox {
        func keys(_ feature: String) -> String {
            let value = "LocalizedStringResource(\"\(feature.lowercased()).row.total\", table: \"\(feature)\")"
            return "extension L10nKey {\n enum \(feature) {\n  enum Row {\n   static let total = \(value)\n  }\n }\n}\n"
        }
        return try Sandbox([
            Sandbox.project: synchronizedProject(sharing: shared), "App/L10nKey.swift": "enum L10nKey {}\n",
            "App/Cart/L10nKey+cart.swift": keys("Cart"), "App/Cart/Cart.xcstrings": catalog(["cart.row.total": done]),
            "App/Help/L10nKey+help.swift": keys("Help"), "App/Help/Help.xcstrings": catalog(["help.row.total": done]),
            "App/V.swift": "let a = Text(L10nKey.Help.Row.total)\n",
            "Widget/W.swift": "let a = Text(L10nKey.Cart.Row.total)\nlet b = Text(\"Next stop\")\n",
        ])
    }

    private static let cartFiles = ["L10nKey.swift", "Cart/L10nKey+cart.swift", "Cart/Cart.xcstrings"]

    @Test func aNewCatalogJoinsTheTargetsThatShareTheOldOne() throws {
        let app = try Sandbox([
            Sandbox.project: synchronizedProject(sharing: ["Localizable.xcstrings"]),
            "App/Localizable.xcstrings": catalog(["glance.title": done]),
            "Widget/W.swift": #"let a = Text("glance.title")"#,
        ])
        app.run("move glance.* --to Glance")
        #expect(try exceptions(in: app) == ["Localizable.xcstrings", "Glance.xcstrings"])
        #expect(try app.findings() == [])
    }

    @Test(arguments: ["a --to Extra", "x --to Localizable", "a --to App/Res.bundle/New.xcstrings"])
    func noKeyMovesIntoOrOutOfACopiedBundle(arguments: String) throws {
        let app = try Sandbox([
            Sandbox.project: synchronizedProject(sharing: []), "App/en.lproj/Localizable.strings": "a = A;",
            "App/Res.bundle/en.lproj/Extra.strings": "x = X;",
            "App/V.swift": #"let a = [Text("a"), Text("x", tableName: "Extra", bundle: resources)]"#,
        ])
        let said = try app.runChangingNothing("move " + arguments, expecting: 1).err
        #expect(said.contains("is in another bundle"))
    }

    @Test func aTargetWithoutATableGetsItsOwnThoughTheAppHasTheSameText() throws {
        let app = try Sandbox([
            Sandbox.project: synchronizedProject(sharing: []), "App/Localizable.xcstrings": catalog(["Account": done]),
            "App/V.swift": #"let a = Text("Account")"#,
            "Widget/W.swift": #"let a = [Text("Account"), Text("Next stop")]"#,
        ])
        app.run("extract")
        #expect(try app.read("Widget/Localizable.xcstrings").contains("Account"))
    }

    @Test func aTargetsFirstTableAlsoGetsItsInterpolatedKeys() throws {
        let app = try Sandbox([
            Sandbox.project: synchronizedProject(sharing: []),
            "App/Localizable.xcstrings": catalog(["Error: %@": done]),
            "Widget/W.swift": #"func rows(error: String) -> [Text] { [Text("Error: \(error)"), Text("Next stop")] }"#,
        ])
        app.run("extract")
        #expect(try app.read("Widget/Localizable.xcstrings").contains("Error: %@"))
    }

    @Test func anAccessorIsWrittenAgainThoughAnotherTargetNamesIt() throws {
        let file = AccessorTests.Generator.file(["cart.total": "Total"])
        let app = try Sandbox([
            Sandbox.project: synchronizedProject(sharing: []), "App/Strings.swift": file,
            "App/en.lproj/Localizable.strings": #""cart.total" = "Total"; "cart.tax" = "Tax";"#,
            "App/V.swift": "let a = L10n.Cart.total", "Widget/W.swift": "let a = L10n.Cart.tax",
        ])
        app.run("sync")
        #expect(try app.read("App/Strings.swift").contains("static let tax"))
    }

    @Test(arguments: ["/Localized/", "/Localized: "]) func aLegacyTableIsListedOnceForAllLanguages(mark: String) throws
    {
        let app = try Sandbox([
            Sandbox.project: synchronizedProject(sharing: [mark + "Res/Localizable.strings"]),
            "App/Res/en.lproj/Localizable.strings": "\"glance.title\" = Next;",
            "App/Res/es.lproj/Localizable.strings": "\"glance.title\" = Luego;",
            "Widget/W.swift": #"let a = Text("glance.title")"#,
        ])
        app.run("move glance.* --to Glance")
        app.run("language add fr")
        #expect(try exceptions(in: app) == [mark + "Res/Localizable.strings", mark + "Res/Glance.strings"])
    }

    @Test func aRenameIntoANewFeatureTakesTheTargetsAlong() throws {
        let app = try conventionalApp(sharing: Self.cartFiles)
        app.run("rename cart.row.total wallet.row.total")
        #expect(
            try exceptions(in: app).suffix(2).sorted() == ["Wallet/L10nKey+wallet.swift", "Wallet/Wallet.xcstrings"])
    }

    @Test func aRenameIntoAFeatureThatTheWidgetLacksIsRefused() throws {
        let app = try conventionalApp(sharing: Self.cartFiles)
        let said = try app.runChangingNothing("rename cart.row.total help.row.sum", expecting: 1).err
        #expect(said.contains("would not reach the target Widget, which does not copy App/Help/Help.xcstrings"))
        app.run("rename help.row.total cart.row.sum")
    }

    @Test func noLiteralBecomesAKeyThatItsTargetLacks() throws {
        let app = try conventionalApp(sharing: Self.cartFiles)
        let said = try app.runChangingNothing("add help.row.next --from Widget/W.swift:2", expecting: 1).err
        #expect(said.contains("Widget/W.swift:2:14: error: the target Widget would need L10nKey.Help.Row.next"))
    }

    @Test func aLiteralGoesToTheTableOfItsOwnTarget() throws {
        let app = try Sandbox([
            Sandbox.project: synchronizedProject(sharing: []), "App/Localizable.xcstrings": catalog(["a.b": done]),
            "Widget/Localizable.xcstrings": catalog(["c.d": done]), "Widget/W.swift": #"let a = Text("Next stop")"#,
        ])
        app.run("add stop.next --from Widget/W.swift:1")
        #expect(try app.strings("Widget/Localizable.xcstrings")["stop.next"] != nil)
    }

    @Test func aFolderWithoutExceptionsGetsASet() throws {
        let app = try Sandbox([
            Sandbox.project: synchronizedProject(sharing: ["Localizable.xcstrings"]),
            "App/Localizable.xcstrings": catalog(["a": done]), "App/V.swift": #"let a = Text("a")"#,
        ])
        app.run("move a --to Widget/Shared.xcstrings")
        #expect(try exceptions(in: app, for: "A") == ["Shared.xcstrings"])
        #expect(try app.findings() == [])
    }

    @Test func noFileOfACopiedBundleIsListed() throws {
        let app = try Sandbox(fixture: "XcodeApp")
        try app.replace("path = App.swift;", with: "path = Picker.bundle;", in: Sandbox.project)
        try app.write("Shop/Picker.bundle/en.lproj/Localizable.strings", "name = Name;")
        app.run("language add fr")
        #expect(try app.read("Shop/Picker.bundle/fr.lproj/Localizable.strings") == "/* French */\n")
        #expect(try !app.oracle().files(of: "Shop").contains { $0.contains("Picker.bundle/") })
    }

    private func linkedApp() throws -> Sandbox {
        let app = try Sandbox(["en.lproj/T.strings": "a = Pay;\n", "es.lproj/T.strings": "a = Pagar;\n"])
        try app.tool("ln", "-s", "en.lproj", "en-GB.lproj")
        try app.tool("ln", "-s", "es.lproj", "es-MX.lproj")
        return app
    }

    @Test func aLinkedLanguageGoesAsALink() throws {
        let app = try linkedApp()
        app.run("language remove en-GB --force")
        #expect(try app.tool("ls", "-A").out == ".l10n.json\nen.lproj\nes-MX.lproj\nes.lproj\n")
        #expect(try app.read("en.lproj/T.strings") == "a = Pay;\n")
    }

    @Test func aLanguageThatAnotherLinksToGoesOnlyWithIt() throws {
        let app = try linkedApp()
        let said = try app.runChangingNothing("language remove es --force", expecting: 1).err
        #expect(said.contains("the es-MX text of 'a' would be lost, since this leads to es.lproj/T.strings"))
        app.run("language remove es,es-MX --force")
        #expect(try app.tool("ls", "-A").out == ".l10n.json\nen-GB.lproj\nen.lproj\n")
    }

    @Test func aLinkedLanguageFollowsANewSourceText() throws {
        let app = try linkedApp()
        app.run("set a --text en=Buy")
        #expect(try app.read("en-GB.lproj/T.strings") == "a = \"Buy\";\n")
        #expect(try app.read("es-MX.lproj/T.strings") == "a = Pagar; /* l10n:needs-review */\n")
    }
}
