import L10nText
import Testing

@testable import L10nTestSupport

struct MemoryTests {
    private func text(_ name: String, _ language: ByteString = "es", in app: Sandbox) throws -> JSONValue? {
        try app.strings()[ByteString("cart.row.\(name)")]?["localizations"]?[language]
    }

    @Test func onlyOneTranslationThatAPersonMadeIsReused() throws {
        let app = try Sandbox(cart: [
            "a": done, "b": entry(["en": "Total"]), "c": entry(["en": "Open", "es": "Abrir"]),
            "d": entry(["en": "Open", "es": "Abierto"]),
            "e": entry(["en": "Open"]), "f": entry(["en": "Pay", "es": unit("Pagar", "needs_review")]),
            "g": entry(["en": "Pay"]),
        ])
        try app.runChangingNothing("translate --languages es --dry-run")
        #expect(
            app.run("translate --languages es").out.hasPrefix("es: 1 key from the project's own translations, 2 left"))
        #expect(try ["b", "e", "g"].map { try text($0, in: app) } == [unit("Suma", "needs_review"), nil, nil])
        try app.runChangingNothing("translate --languages es")
    }

    @Test func aCopyOfTheSourceIsAGapButADraftIsNot() throws {
        let app = try Sandbox(cart: [
            "a": done, "copy": entry(["en": "Total", "es": unit("Total", "new")]),
            "empty": entry(["en": "Total", "es": ""]),
            "draft": entry(["en": "Total", "es": unit("Importe", "new")]),
            "robot": entry(["en": "Pay", "es": unit("Pagar", "machine_translated")]),
            "fixed": ["shouldTranslate": JSONValue(false), "localizations": ["en": unit("Total")]],
        ])
        #expect(
            app.run("translate --languages es").out.contains("'cart.row.draft' has a text in es that is marked as new"))
        let filled = unit("Suma", "machine_translated")
        #expect(
            try ["copy", "empty", "draft", "fixed"].map { try text($0, in: app) } == [
                filled, filled, unit("Importe", "new"), nil,
            ])
    }

    @Test func aPluralComesWholeAndALimitHolds() throws {
        let source = plural(["one": "%lld item", "other": "%lld items"])
        let app = try Sandbox(cart: [
            "a": entry(["en": source, "es": plural(["one": "%lld cosa", "other": "%lld cosas"])]),
            "b": entry(["en": source]), "c": done, "short": entry(["en": "Total"]),
        ])
        try app.write(".l10n.json", #"{"maxLength": {"*.short": 3}}"#)
        app.run("translate --languages es")
        #expect(
            try text("b", in: app)
                == plural(["one": unit("%lld cosa", "needs_review"), "other": unit("%lld cosas", "needs_review")]))
        #expect(try text("short", in: app) == nil)
    }

    @Test func onlyABrokenFileOfTheLanguageItselfIsAnObstacle() throws {
        let app = try Sandbox([
            "en.lproj/T.strings": "a = Total; b = Total;", "es.lproj/T.strings": "a = Suma;\n",
            "fr.lproj/T.strings": "a = \"",
        ])
        #expect(
            try app.runChangingNothing("translate --languages fr", expecting: 2).err.contains("fr.lproj/T.strings:1"))
        app.run("translate --languages es")
        #expect(try app.read("es.lproj/T.strings").contains(#""b" = "Suma"; /* l10n:needs-review */"#))
    }

    @Test func pathsAndPatternsNarrowWhatIsFilledButNotWhatIsRemembered() throws {
        let app = try Sandbox([
            "A.xcstrings": catalog(["a": done, "b": entry(["en": "Total"])]),
            "B.xcstrings": catalog(["c": entry(["en": "Total"]), "d": entry(["en": "Total"])]),
        ])
        app.run("translate B.xcstrings --languages es --match c")
        #expect(
            try app.findings("--only missing-translation") == ["missing-translation b es", "missing-translation d es"])
    }

    @Test(arguments: [
        ("", "--languages"), (" --languages en", "source language"), (" --languages xq", "no known language"),
        (" --languages es --model m", "--service"),
        (" --languages es --service openai --model m", "--url"),
        (" --languages es --service openai --url http://localhost", "--model"),
        (" --languages es --service openai --model m --url file:///etc", "no URL"),
        (" --languages es --service deepl", "L10N_API_KEY"),
        (" --languages es --service deepl --dry-run --timeout nan", "seconds"),
    ])
    func badUsageNamesItsCause(options: String, cause: String) throws {
        #expect(
            try Sandbox(cart: ["a": done]).runChangingNothing("translate" + options, expecting: 2).err.contains(cause))
    }
}
