import Foundation
import L10nText
import Testing

@testable import L10nTestSupport

struct DeclareTests {
    private static let table = "App/Localizable.xcstrings"
    private static let members = "App/L10nKey/L10nKey+cart.swift"

    private func app(_ code: String, _ entries: KeyValuePairs<String, JSONValue> = ["cart.title": done]) throws
        -> Sandbox
    {
        try Sandbox([Self.table: catalog(entries), "App/Cart/Code.swift": "import SwiftUI\n" + code + "\n"])
    }

    @Test(arguments: [
        (
            #"Text("cart.title", comment: "Top")"#, "Text(L10nKey.Cart.title)",
            #"let title = LocalizedStringResource("cart.title", comment: "Top")"#
        ),
        (
            #"String(localized: "cart.title")"#, "String(localized: L10nKey.Cart.title)",
            "let title = LocalizedStringResource("
        ),
        (
            #"Button(isOn ? "cart.title" : "") {}"#, #"Button(isOn ? L10nKey.Cart.title : "") {}"#,
            "var title: LocalizedStringKey {"
        ),
        (
            #"Label("cart.title", symbol: .star)"#, "Label(L10nKey.Cart.title, symbol: .star)",
            "var title: LocalizedStringKey {"
        ),
        (
            #"NSLocalizedString("cart.title", comment: "")"#, "L10nKey.Cart.title",
            #"var title: String { NSLocalizedString("cart.title", comment: "") }"#
        ),
        (#""cart.title".localized"#, "L10nKey.Cart.title", #"var title: String { "cart.title".localized }"#),
    ])
    func aMemberHasTheTypeThatItsUsesTake(old: String, new: String, member: String) throws {
        let app = try app("let shown = \(old)")
        try app.write(
            "App/Lookup.swift", #"extension String { var localized: String { NSLocalizedString(self, comment: "") } }"#)
        app.run("declare")
        #expect(try app.read("App/Cart/Code.swift") == "import SwiftUI\nlet shown = \(new)\n")
        #expect(try app.read(Self.members).contains(member))
        #expect(try app.findings() == [])
        try app.runChangingNothing("declare")
    }

    @Test func aSentenceGetsANameAndKeepsItsTextsAndStates() throws {
        let app = try app(
            #"struct CartView { func row(count: Int) { Text("Pay for \(count) items") } }"#,
            ["Pay for %lld items": entry(["es": unit("Pagar %lld", "needs_review")], state: nil)])
        app.run("declare")
        #expect(try app.read("App/Cart/Code.swift").contains("Text(L10nKey.Cart.Screen.payForItems(count))"))
        #expect(try app.read(Self.members).contains(#"defaultValue: "Pay for \(count) items""#))
        #expect(
            try app.strings(Self.table)
                == [
                    "cart.screen.payForItems": entry([
                        "en": "Pay for %lld items", "es": unit("Pagar %lld", "needs_review"),
                    ])
                ])
    }

    @Test func whatNeedsALiteralIsListed() throws {
        let app = try app(
            """
            import AppIntents
            struct Pay: AppIntent { static let title: LocalizedStringResource = "Pay now" }
            enum Tab: LocalizedStringKey { case first = "cart.title" }
            let shown = Text("cart.title")
            """, ["Pay now": done, "cart.title": done])
        let said = app.run("declare").out
        #expect(
            said.contains("'Pay now' was left: Xcode reads")
                && said.contains("'cart.title' stays a literal here: the raw value"))
        #expect(try app.read("App/Cart/Code.swift").contains("Text(L10nKey.Cart.title)"))
    }

    @Test func eachModuleGetsItsOwnKeysAndLaterEditsFollow() throws {
        let app = try app(#"let shown = Text("cart.title")"#)
        try app.write(
            "Kit/Package.swift",
            #"let package = Package(name: "Kit", platforms: [.iOS(.v17)], targets: [.target(name: "Kit")])"#)
        try app.write("Kit/Sources/Kit/Row.swift", "import SwiftUI\nlet row = Text(\"cart.title\")\n")
        app.run("declare cart.*")
        app.run("rename cart.title cart.header.name")
        for path in [Self.members, "Kit/Sources/Kit/L10nKey/L10nKey+cart.swift"] {
            #expect(try app.read(path).contains(#"let name = LocalizedStringResource("cart.header.name")"#))
        }
        #expect(try app.read("Kit/Sources/Kit/Row.swift").contains("Text(L10nKey.Cart.Header.name)"))
        #expect(try app.findings() == [])
    }

    @Test func featuresThatDifferByCaseShareAFile() throws {
        let app = try app(
            #"let all = [Text("addOns.title"), Text("addons.name")]"#, ["addOns.title": done, "addons.name": done])
        app.run("declare")
        let members = try app.read("App/L10nKey/L10nKey+addOns.swift")
        #expect(members.contains("enum AddOns {") && members.contains("enum Addons {"))
        #expect(try app.findings() == [])
    }

    @Test func aLiteralThatMayReadTwoKeysStays() throws {
        let left = #"Text("cart.left-\(String(3))")"#
        let app = try app(
            #"let all = [Text("cart.title"), \#(left)]"#,
            ["cart.left-%@": done, "cart.left-%lld": done, "cart.title": done])
        #expect(app.run("declare").out.contains("'cart.left-%@' was left: it may also read 'cart.left-%lld'"))
        #expect(try app.read("App/Cart/Code.swift").contains("[Text(L10nKey.Cart.title), \(left)]"))
    }

    @Test func aSentenceStaysWhereATargetLacksItsTable() throws {
        let app = try Sandbox(fixture: "XcodeApp")
        try app.replace(
            "A10000000000000000000067 /* Localizable.strings in Resources */,", with: "", in: Sandbox.project)
        try app.write("Widget/Widget.swift", "import SwiftUI\nlet total = Text(\"Pay now\")\n")
        for language in ["en", "es"] {
            try app.write("Shop/\(language).lproj/Localizable.strings", #""cart.title" = "Cart"; "Pay now" = "Pay";"#)
        }
        #expect(app.run("declare").out.contains("'Pay now' was left: the target Widget does not copy"))
        #expect(try app.read("Shop/App.swift").contains("Text(L10nKey.Cart.title)"))
    }

    @Test func aTargetThatAManifestKeepsFromTheKeysKeepsItsLiterals() throws {
        let app = try app(#"let shown = Text("cart.title")"#)
        try app.write("Widget/Widget.swift", "import SwiftUI\nlet shown = Text(\"cart.title\")\n")
        try app.write(
            "project.yml",
            """
            name: Shop
            targets:
              App: {type: application, platform: iOS, sources: [App]}
              Widget: {type: app-extension, platform: iOS, sources: [Widget, App/Localizable.xcstrings]}
            """)
        #expect(app.run("declare").out.contains("the target Widget does not build App/L10nKey/L10nKey.swift"))
        #expect(try app.read("App/Cart/Code.swift").contains("Text(L10nKey.Cart.title)"))
        #expect(try app.read("Widget/Widget.swift").contains(#"Text("cart.title")"#))
    }

    @Test func aHalfAdoptedAppHasAQuietGate() throws {
        let app = try app(
            #"let all = [Text("cart.see-more"), Text("Total"), Text("help.Title")]"#,
            ["Total": done, "cart.see-more": done, "help.Title": done])
        app.run("declare cart.*")
        app.run("check --strict")
        try app.write(".l10n.json", #"{"naming": {"pattern": "<feature>.<element>"}}"#)
        #expect(try app.findings().contains("key-naming help.Title"))
    }
}
