import Foundation
import L10nFormats
import L10nModel
import L10nText
import Testing

@testable import L10nTestSupport

struct GateTests {
    @Test func diffSeesLinkedLanguagesAndSubstitutions() throws {
        let sandbox = try Sandbox([
            "en.lproj/L.strings": "a = A;", "es.lproj/L.strings": "a = B;",
            "T.xcstrings": catalog(["n": entry(["en": substituted("%#@count@", ["other": "%arg"])])]),
        ])
        try sandbox.tool("ln", "-s", "es.lproj", "es-MX.lproj")
        try sandbox.commit()
        #expect(sandbox.run("diff").out == "No key changed.\n")
        try sandbox.replace("lld", with: "lf", in: "T.xcstrings")
        #expect(sandbox.run("diff").out.contains("formatSpecifier"))
    }

    @Test(arguments: [
        (#"{"langauges": []}"#, "did you mean 'languages'?"),
        ("{\n\"rules\": {\"unused-keys\": \"off\"}}", ".l10n.json:2:11: error: 'unused-keys'"),
        (#"{"rules": {"unused-key": "of"}}"#, "did you mean 'off'?"), (#"{"languages": []}"#, "is empty"),
        (#"{"languages": ["en", "Español"]}"#, "not a language code"),
        (#"{"ignore": [{}]}"#, "would hide every finding"),
        (#"{"naming": {"regex": "("}}"#, "not a valid regular expression"),
        (#"{"exclude": ["**"]}"#, "covers them all"),
    ])
    func aBadConfigCannotPass(config: String, message: String) throws {
        let sandbox = try Sandbox(cart: ["total": done])
        try sandbox.write(".l10n.json", config)
        #expect(sandbox.run("check", expecting: 2).err.contains(message))
    }

    @Test(arguments: [
        ("chekc", "did you mean 'check'?"), ("check --stric", "did you mean '--strict'?"),
        ("check --format sarf", "did you mean 'sarif'?"),
        ("check Nowhere", "no file or folder"), ("check --only unused-kye", "did you mean 'unused-key'?"),
        ("check --only unused-key --skip unused-key", "no rule is left"),
        ("check --only outdated-translation", "pass --since"), ("check --baseline none.json", "cannot read"),
        ("check --output --strict", "needs a value"),
        ("check --output \(Sandbox.cart)", "would replace this file"), ("export", "--output DIR"),
        ("rename a", "too few"),
    ])
    func badUsageCannotPass(line: String, message: String) throws {
        #expect(try Sandbox(cart: ["total": done]).runChangingNothing(line, expecting: 2).err.contains(message))
    }

    @Test func aBrokenFileIsNamedAndTheRestStillChecked() throws {
        let sandbox = try Sandbox([
            "en.lproj/A.strings": "a = One; b = Two;", "es.lproj/A.strings": "a = Uno;", "fr.lproj/A.strings": "a =",
            "B.xcstrings": "{",
        ])
        #expect(try sandbox.findings() == ["invalid-file", "invalid-file", "missing-translation b es"])
        sandbox.run("check --skip invalid-file", expecting: 2)
        try sandbox.runChangingNothing("sync", expecting: 2)
        sandbox.run("export en.lproj --languages es --output .out")
    }

    @Test func settingsChangeAndSilenceFindings() throws {
        let sandbox = try Sandbox(cart: ["a": entry(["en": "A"]), "b": done], used: ["a"])
        try sandbox.write(
            ".l10n.json",
            "{ // ours\n\"rules\": {\"unused-key\": \"error\"}, \"ignore\": [{\"rule\": \"missing-translation\", \"keys\": [\"*.a\"]}], }"
        )
        #expect(
            sandbox.run("check --quiet", expecting: 1).out
                == "\(Sandbox.keys):5:24: error: 'cart.row.b' is declared as L10nKey.Cart.Row.b, but never used [unused-key]\n"
        )
    }

    @Test func excludedCodeIsStillEvidence() throws {
        let sandbox = try Sandbox(cart: ["a": done], used: [])
        try sandbox.write(".l10n.json", #"{"exclude": ["Vendor/**"]}"#)
        try sandbox.write("Vendor/A.swift", #"let a = [Text(L10nKey.Cart.Row.a), Text("Words")]"#)
        try sandbox.write("Vendor/B.xcstrings", "{")
        #expect(try sandbox.findings() == [])
    }

    @Test func aBaselineFollowsMovesButTellsTablesApart() throws {
        let gap = catalog(["Pay": entry(["en": "Pay"])])
        let sandbox = try Sandbox(["A/Localizable.xcstrings": gap, "B/Localizable.xcstrings": catalog(["Pay": done])])
        sandbox.run("check --write-baseline base.json")
        try sandbox.tool("mv", "A", "C")
        sandbox.run("check --baseline base.json")
        try sandbox.tool("mv", "C", "A")
        try sandbox.write("A/Localizable.xcstrings", catalog(["Pay": done]))
        try sandbox.write("B/Localizable.xcstrings", gap)
        #expect(try sandbox.findings("--baseline base.json") == ["missing-translation Pay es"])
    }

    @Test func aVersion1BaselineStaysReadable() throws {
        let sandbox = try Sandbox(cart: ["a": entry(["en": "A"])])
        let row =
            #"{"rule": "missing-translation", "table": "Cart", "path": "Features/Cart", "key": "cart.row.a", "language": "es"}"#
        try sandbox.write("base.json", #"{"version": 1, "tool": "l10n", "baseline": [\#(row)]}"#)
        sandbox.run("check --baseline base.json")
        try sandbox.replace("\"version\": 1", with: "\"version\": 2", in: "base.json")
        sandbox.run("check --baseline base.json", expecting: 2)
    }

    @Test func sinceReportsOnlyWhatIsNew() throws {
        let sandbox = try Sandbox(cart: ["old": entry(["en": "Old"]), "title": entry(["en": "Basket", "es": "Cesta"])])
        try sandbox.commit()
        try sandbox.replace("Basket", with: "Wish list", in: Sandbox.cart)
        #expect(sandbox.run("diff").out.contains("en: 'Basket' → 'Wish list'"))
        #expect(try sandbox.findings("--since HEAD") == ["outdated-translation cart.row.title es"])
        try sandbox.commit()
        try sandbox.tool("git", "clone", "--quiet", "--depth", "1", "file://" + sandbox.url.path, ".shallow")
        #expect(sandbox.run("check --root .shallow --since HEAD~1", expecting: 2).err.contains("shallow clone"))
    }

    @Test func theOfferedFixMendsOnlyWhatWasReported() throws {
        let sandbox = try Sandbox(cart: ["total": done])
        try sandbox.commit()
        try sandbox.replace(
            "\"cart.row.total\", table: \"Cart\"", with: "\"cart.row.sum\", defaultValue: \"Sum\", table: \"Cart\"",
            in: Sandbox.keys)
        #expect(sandbox.run("check --since HEAD", expecting: 1).out.contains("`l10n check --fix --since HEAD`"))
    }

    @Test func statusCountsAsCheckDoes() throws {
        let languages =
            try json(Sandbox(fixture: "ShopApp").run("status --format json").out)["languages"]?.elements ?? []
        #expect(
            languages.map { row in ["translated", "needsReview", "missing"].map { row[$0]?.integer } } == [
                [12, 0, 0], [11, 1, 0], [9, 0, 3], [12, 0, 0],
            ])
    }

    @Test func initWritesAConfigThatFitsTheProject() throws {
        let sandbox = try Sandbox([
            "Localizable.xcstrings": catalog([
                "Cart": entry(["de": "Korb", "fr": "Panier"]), "Pay": entry(["de": "Zahlen"]),
            ])
        ])
        try sandbox.runChangingNothing("init", expecting: 1)
        try FileManager.default.removeItem(at: sandbox.url.appendingPathComponent(".l10n.json"))
        sandbox.run("init --root .")
        #expect(try sandbox.findings() == ["incomplete-language fr"])
    }

    @Test func anAcceptedWarningHidesNoError() throws {
        let sandbox = try Sandbox(["en.lproj/T.strings": "a = Pay;", "es.lproj/T.strings": "a = Paga;\na = Paga;"])
        sandbox.run("check --write-baseline base.json")
        try sandbox.commit()
        try sandbox.write("es.lproj/T.strings", "a = Paga;\na = Cancela;")
        sandbox.run("check --baseline base.json", expecting: 1)
        sandbox.run("check --since HEAD", expecting: 1)
        // A row without a severity covers any.
        try sandbox.replace("\"severity\"", with: "\"unknown\"", in: "base.json")
        sandbox.run("check --baseline base.json")
        sandbox.run("check --write-baseline base.json")
        try sandbox.write("es.lproj/T.strings", "a = Paga;\na = Paga;")
        sandbox.run("check --strict --baseline base.json")
    }
}
