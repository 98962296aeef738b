import Foundation
import L10nLoading
import L10nModel
import L10nText
import L10nUsage
import Testing

@testable import L10nChecks
@testable import L10nTestSupport

struct RuleTests {
    @Test(arguments: Rules.ids) func examplesShowWhatTheySay(id: String) throws {
        let info = try Rules.info(for: id)
        for (example, isReported) in [(info.reported, true), (info.accepted, false)] {
            let sandbox = try Sandbox()
            for file in info.earlier?.files ?? [] { try sandbox.write(file.path, file.text) }
            if info.earlier != nil { try sandbox.commit() }
            for file in example.files { try sandbox.write(file.path, file.text) }
            let found = try sandbox.findings("--only \(id)" + (info.earlier == nil ? "" : " --since HEAD"))
            #expect(found.map { $0.hasPrefix(id) } == (isReported ? [true] : []))
        }
    }

    @Test(arguments: Rules.ids) func theRulesThatRunBesideTheProgramNeverAskIt(exampleOf id: String) throws {
        let example = try Rules.info(for: id).reported.files.map { ($0.path, Array($0.text.utf8)) }
        let source = MemorySource(files: Dictionary(uniqueKeysWithValues: example))
        let project = ProjectLoader(source: source, settings: Settings()).load(.report)
        let context = CheckContext(project: project, usage: Usage(project))
        _ = context.interfaceGaps.value
        let before = context.usage.code.updateCount
        _ = try Checker(context, only: Rules.all.filter { !$0.asksProgram }.map(\.info.id)).run()
        #expect(context.usage.code.updateCount == before)
    }

    @Test func fixturesGiveTheirFindings() throws {
        let shop = try Sandbox(fixture: "ShopApp")
        #expect(
            try shop.findings() == [
                "hardcoded-text Need help?", "incomplete-language ar", "needs-review account.session.button es",
                "unused-key cart.banner.promo",
            ])
        shop.run("check")
        shop.run("check --strict", expecting: 1)
        for line in ["sync --check", "fmt --check"] { shop.run(line) }
        let failing = try Sandbox(fixture: "FailingApp")
        #expect(
            try failing.findings() == [
                "missing-translation pay.form.title es", "placeholder-mismatch pay.form.total es",
                "undefined-key pay.form.send",
            ])
        failing.run("check", expecting: 1)
        #expect(try Sandbox(fixture: "LegacyApp").findings() == [])
    }

    @Test func whatCountsAsMissing() throws {
        let sandbox = try Sandbox([
            "Localizable.xcstrings": catalog([
                "Brand": ["shouldTranslate": JSONValue(false)], "%lld / %lld": [:],
                "Gone": ["extractionState": "stale"],
                "New": entry(["es": unit("Nuevo", "new")]), "Text": entry(["es": "Texto"]),
                "no.text": entry(["es": "Texto"]),
                "has.default": entry(["es": "Texto"]),
            ]),
            "A.swift": #"String(localized: "has.default", defaultValue: "Text")"#,
            "B.swift": #"show(Text("Brand"), Text("New"), Text("Text"), Text("no.text"))"#,
        ])
        #expect(
            try sandbox.findings("--only missing-translation") == [
                "missing-translation New es", "missing-translation no.text en",
            ])
    }

    @Test func theCommaOfAGenericTypePartsNoArguments() throws {
        let sandbox = try Sandbox([
            "Localizable.xcstrings": catalog(["a": entry(["en": "%@", "es": "%@"])]),
            "A.swift": #"String(format: NSLocalizedString("a", comment: ""), Pair<A, B>(value).name)"#,
        ])
        #expect(try sandbox.findings() == [])
    }

    @Test func regionalVariantsStandForAMissingPlainLanguage() throws {
        let sandbox = try Sandbox(cart: ["a": entry(["en": "A", "es_MX": "Una"]), "b": entry(["en": "B"])])
        #expect(try sandbox.findings() == ["missing-translation cart.row.b es-MX"])
    }

    @Test func aLeftOverLegacyKeyIsOneFinding() throws {
        let sandbox = try Sandbox([
            "en.lproj/Localizable.strings": "title = Title;", "es.lproj/Localizable.strings": "title = Uno;",
            "fr.lproj/Localizable.strings": "title = Un; oldGreeting = \"Salut %@\";", "A.swift": #"Text("title")"#,
        ])
        #expect(try sandbox.findings() == ["orphan-translation oldGreeting fr"])
    }

    @Test func anAbsentDependencyHidesNoLeftOverKeyAndLosesNone() throws {
        let sandbox = try Sandbox([
            "en.lproj/Localizable.strings": "", "es.lproj/Localizable.strings": "Title = Uno; old_word = Viejo;",
            "A.swift": #"Text("Title")"#, "Podfile": "pod 'Refresher'",
        ])
        #expect(try sandbox.findings().contains("orphan-translation old_word es"))
        #expect(try !sandbox.findings().contains("missing-translation old_word en"))
        try sandbox.runChangingNothing("check --fix --unsafe-fixes")
    }

    @Test(arguments: [
        #"label.text = "Pay now""#, #"button.setTitle("Pay now", for: .normal)"#,
        #"UIAlertAction(title: "Pay now", style: .default)"#,
        #"icon.accessibilityHint("Pay now")"#, #"Text(name ?? "Pay now")"#, #"Text(on ? "Pay now" : name)"#,
        #"Text("Pay now".uppercased())"#,
        #"label.text = String(format: "Pay now", count)"#, #"alert.messageText = "Pay now""#,
        #"button.configuration?.title = "Pay now""#,
        #"func f() { var row = cell.defaultContentConfiguration(); row.text = "Pay now" }"#,
        "// l10n:disable all\n// l10n:enable hardcoded-text\nText(\"Pay now\")",
    ])
    func wordsOnScreenAreHardcoded(code: String) throws {
        let sandbox = try Sandbox(cart: ["total": done])
        try sandbox.write("A.swift", code)
        #expect(try sandbox.findings() == ["hardcoded-text Pay now"])
    }

    @Test(arguments: [
        #"Text(verbatim: "Acme")"#, #"Text("•")"#, #"Text("\(speed)x")"#, #"Text("example.com")"#, #"Text("v1.2.3")"#,
        #"post.title = "Draft""#,
        #"NSLocalizedString("Done", bundle: Bundle(identifier: "com.apple.UIKit")!, comment: "")"#,
        "// l10n:disable all\n// l10n:enable unused-key\nText(\"Debug\")",
        #"print("Loaded")"#, #"Image(systemName: "cart")"#,
        #"struct A_Previews: PreviewProvider { static var previews: some View { Text("Sample") } }"#,
        "import Ignite\nText(\"Not SwiftUI\")", #"Text("Debug") // l10n:disable:this hardcoded-text - internal"#,
        "// l10n:disable:next hardcoded-text\nText(\n\"Debug\")",
        "// l10n:disable all\nText(\"Debug\")\n// l10n:enable all",
    ])
    func otherLiteralsAreLeftAlone(code: String) throws {
        let sandbox = try Sandbox(cart: ["total": done])
        try sandbox.write("A.swift", code)
        #expect(try sandbox.findings() == [])
    }

    @Test(arguments: [
        ("AÃ±o", true), ("a ‚Ä¢ b", true), ("donâ€™t", true), ("ÐŸÑ€Ð¸", true), ("a\u{FFFD}", true),
        ("NÃO São Ångström", false), ("„groß“ É… AMANHÃ…", false),
    ])
    func garbledText(text: String, isGarbled: Bool) throws {
        let sandbox = try Sandbox(cart: ["a": entry(["en": "Text", "es": JSONValue(text)])])
        #expect(try sandbox.findings() == (isGarbled ? ["garbled-text cart.row.a es"] : []))
    }

    @Test(arguments: [("/terms-es.html", false), ("/es-mx/terms.html", false), ("/terminos.html", true)])
    func aLinkMayDifferOnlyByItsLanguage(path: String, isBroken: Bool) throws {
        let sandbox = try Sandbox(cart: [
            "a": entry([
                "en": "[Terms](https://example.com/terms-en.html)",
                "es": JSONValue("[Aquí](https://example.com\(path))"),
            ])
        ])
        #expect(try sandbox.findings() == (isBroken ? ["broken-markup cart.row.a es"] : []))
    }

    @Test(arguments: [
        (#"{"case": "snake"}"#, "cart.row.payNow", false), (#"{"case": "snake"}"#, "cart.row.pay_now", true),
        ("{}", "pay.row.now", false), ("{}", "cart.Row.now", false),
        (#"{"pattern": "<feature>_<element>"}"#, "cart_pay", true), (#"{"regex": "[a-z.]+"}"#, "cart.payNow", false),
        (#"{"regex": "cart|[a-z.]+"}"#, "cart.pay", true), (#"{"regex": "cart|row"}"#, "cart.row", false),
    ])
    func naming(config: String, key: String, isGood: Bool) throws {
        let sandbox = try Sandbox(["Cart.xcstrings": catalog([(key, done)]), ".l10n.json": "{\"naming\": \(config)}"])
        #expect(try sandbox.findings() == (isGood ? [] : ["key-naming \(key)"]))
    }
}
