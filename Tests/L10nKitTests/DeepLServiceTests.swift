import L10nModel
import L10nText
import Testing

@testable import L10nKit
@testable import L10nTestSupport

struct DeepLServiceTests {
    private static func reply(
        to request: ScriptedService.Request, _ translate: (ByteString) -> ByteString = { "¡" + $0 }
    ) -> ScriptedService.Response {
        .http(
            200,
            [
                "translations": .array(
                    request.body["text"]?.elements?.map { ["text": .string(translate($0.text ?? .empty))] } ?? [])
            ])
    }

    @discardableResult
    private func translate(
        _ app: Sandbox, by service: ScriptedService, into language: String = "es", expecting code: Int32 = 0
    ) -> Sandbox.Run {
        app.variables = ["L10N_API_KEY": "made-up:fx", "L10N_API_URL": service.url]
        return app.run("translate --service deepl --timeout 30 --languages \(language)", expecting: code)
    }

    @Test func whatMustStayIsInTagsAndComesBack() throws {
        let app = try Sandbox([
            Sandbox.cart: catalog(["a": entry(["en": "%@ & <x> [Shop](https://a.b/?c&d) %@ 5%%"])]),
            "terms.csv": "term,translatable\nShop,no",
        ])
        try app.write(".l10n.json", #"{"glossary": "terms.csv"}"#)
        let service = ScriptedService { Self.reply(to: $0) }
        translate(app, by: service, into: "pt-BR")
        let request = try #require(service.requests.first)
        #expect(
            request.head.hasPrefix("POST /v2/translate ")
                && request.head.contains("Authorization: DeepL-Auth-Key made-up:fx"))
        #expect(
            request.body["text"] == [
                "<x>%1$@</x> &amp; &lt;x&gt; [<x>Shop</x><x>](https://a.b/?c&amp;d)</x> <x>%2$@</x> 5<x>%%</x>"
            ])
        #expect(["source_lang", "target_lang", "tag_handling"].map { request.body[$0] } == ["EN", "PT-BR", "xml"])
        #expect(
            try table(app.bytes(Sandbox.cart)).texts["a|pt-BR|"]
                == "¡%1$@ & <x> [Shop](https://a.b/?c&d) %2$@ 5%%|needs_review")
    }

    @Test func eachPluralFormIsAskedForByANumber() throws {
        let app = try Sandbox([
            Sandbox.cart: catalog(["a": entry(["en": plural(["one": "%lld file", "other": "%lld files"])])])
        ])
        let words: [ByteString: ByteString] = [
            "1 file": "1 файл", "2 files": "2 файла", "5 files": "5 файлов", "1.5 files": "1,5 файла",
        ]
        translate(app, by: ScriptedService { Self.reply(to: $0) { words[$0] ?? "" } }, into: "ru")
        let texts = try table(app.bytes(Sandbox.cart)).texts
        #expect(
            ["one", "few", "many", "other"].map { texts["a|ru|plural.\($0)"] }
                == ["файл", "файла", "файлов", "файла"].map { "%lld \($0)|needs_review" })
    }

    @Test func aGlossaryTermIsForcedOnTheSecondTry() throws {
        let app = try Sandbox([
            Sandbox.cart: catalog(["a": entry(["en": "Your Carts"])]), "terms.csv": "term,es\ncart,carrito",
        ])
        try app.write(".l10n.json", #"{"glossary": "terms.csv"}"#)
        let service = ScriptedService { Self.reply(to: $0) }
        translate(app, by: service)
        #expect(service.requests.map { $0.body["text"] } == [["Your Carts"], ["Your <x>carrito</x>"]])
    }

    @Test(arguments: [(429, 6), (529, 6), (500, 6), (456, 1), (403, 1), (413, 1)])
    func onlyPassingFailuresAreTriedAgain(status: Int, requests: Int) throws {
        let service = ScriptedService { _ in .http(status, ["message": "No"]) }
        #expect(
            translate(try Sandbox(cart: ["a": entry(["en": "Pay"])]), by: service, expecting: 2).err.contains(
                "status \(status) (No)"))
        #expect(service.requests.count == requests)
    }

    @Test func aShortListOfTranslationsIsNeverMatchedByGuess() throws {
        let app = try Sandbox(cart: ["a": entry(["en": "Pay"]), "b": entry(["en": "Go"])])
        translate(
            app,
            by: ScriptedService { $0.number == 1 ? .http(200, ["translations": [["text": "Ir"]]]) : Self.reply(to: $0) }
        )
        #expect(try table(app.bytes(Sandbox.cart)).texts["cart.row.a|es|"] == "¡Pay|needs_review")
    }

    @Test func aStalledRequestCanBeCancelled() throws {
        let (app, service) = (try Sandbox(cart: ["a": entry(["en": "Pay"])]), ScriptedService { _ in .stall })
        let plan = try Workspace(directory: app.url.path).planTranslation(
            into: ["es"], service: .deepL(key: nil, url: service.url),
            watcher: TranslationWatcher(isCancelled: { !service.requests.isEmpty }))
        #expect(plan.failure?.message == "the run was interrupted" && plan.changedPaths.isEmpty)
    }

    @Test func theKeyAndTheLanguageChooseTheirSpellings() throws {
        #expect(
            try ["a:fx", "a"].map { try TranslationService.deepL(key: $0).endpoint.url } == [
                "https://api-free.deepl.com/v2/translate", "https://api.deepl.com/v2/translate",
            ])
        #expect(
            try TranslationService.deepL(key: nil, url: "http://u:p@localhost:1/v2/?a=b").endpoint.url
                == "http://u:p@localhost:1/v2/translate?a=b")
        #expect(
            ["en", "en-AU", "es-MX", "zh-TW", "no", "fr-CA"].map { DeepLTranslator.targetCode(of: Language($0)) } == [
                "EN-US", "EN-GB", "ES-419", "ZH-HANT", "NB", "FR",
            ])
    }

    @Test func aLanguageThatItLacksStopsNoOther() throws {
        let app = try Sandbox([
            Sandbox.cart: catalog((0..<40).map { ("k\($0)", entry(["en": JSONValue("Text \($0)")])) })
        ])
        let service = ScriptedService { request in
            request.body["target_lang"] == "KN"
                ? .http(400, ["message": "Value for 'target_lang' not supported."]) : Self.reply(to: request)
        }
        let run = translate(app, by: service, into: "kn,fil,ku", expecting: 1)
        #expect(run.err.contains("cannot translate into kn"))
        #expect(try app.findings("--only missing-translation --languages fil,ku") == [])
        let codes = service.requests.compactMap { $0.body["target_lang"]?.text?.string }.sorted()
        #expect(codes == ["KMR", "KMR", "KMR", "KN", "TL", "TL", "TL"])
    }

    @Test func aLanguageWithoutTagHandlingGetsPlainText() throws {
        let app = try Sandbox([Sandbox.cart: catalog(["a": entry(["en": "Pay %@ & go"])])])
        let service = ScriptedService { request in
            request.body["tag_handling"] == nil
                ? Self.reply(to: request) : .http(400, ["message": "Tag handling is not supported for this language"])
        }
        translate(app, by: service, into: "sr")
        #expect(service.requests.last?.body["text"] == ["Pay %@ & go"])
        #expect(service.requests.last?.body["preserve_formatting"] == JSONValue(true))
        #expect(try app.strings()["a"]?["localizations"]?["sr"] == unit("¡Pay %@ & go", "needs_review"))
    }
}
