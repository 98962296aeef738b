import Foundation
import L10nModel
import L10nText
import Testing

@testable import L10nTestSupport

struct KeyEditTests {

    @Test func aNewFunctionTakesWhatItsCallerHas() throws {
        let sandbox = try Sandbox(cart: ["total": done])
        try sandbox.write("A.swift", #"func f(bytes: Int64) -> Text { Text("\(bytes) left") }"#)
        sandbox.run("add cart.row.left --from A.swift:1")
        #expect(try sandbox.read(Sandbox.keys).contains("static func left(_ bytes: Int64)"))
        try sandbox.runChangingNothing("set cart.row.left --text en=%@", expecting: 1)
    }

    @Test func renamingLeavesANamesakeOfAnAliasAlone() throws {
        let sandbox = try Sandbox(cart: ["total": done])
        let about = "struct About { enum Row { static let total = 1 }; let a = Row.total }"
        try sandbox.write("A.swift", "struct A { typealias Row = L10nKey.Cart.Row }")
        try sandbox.write("B.swift", about)
        sandbox.run("rename cart.row.total cart.row.sum --force")
        #expect(try sandbox.read("B.swift") == about)
    }

    @Test func aDeclarationDoesNotMoveUnderACondition() throws {
        let sandbox = try Sandbox(cart: ["total": done])
        try sandbox.replace(
            "        enum Row {", with: "#if os(iOS)\nenum Scan {}\n#endif\n        enum Row {", in: Sandbox.keys)
        #expect(
            try sandbox.runChangingNothing("rename cart.row.total cart.scan.total", expecting: 1).err.contains("#if"))
    }

    @Test func aLiteralThatGivesTwoKeysIsNotRenamed() throws {
        let sandbox = try Sandbox([
            "Localizable.xcstrings": catalog(["login": done, "login.hint": done]),
            "A.swift":
                #"func both(_ key: String) { [NSLocalizedString(key, comment: ""), NSLocalizedString(key + ".hint", comment: "")] }; both("login")"#,
        ])
        #expect(try sandbox.runChangingNothing("rename login enter", expecting: 1).err.contains("login.hint"))
    }

    @Test func writtenSwiftTypeChecks() throws {
        let sandbox = try Sandbox(cart: ["old": done, "tax": done, "total": done], used: ["tax", "total"])
        try sandbox.write(
            "More.swift",
            #"""
            private typealias Row = L10nKey.Cart.Row
            func more(label: Label, name: String) {
                _ = Text("Pay \"now\"", comment: "Button")
                label.text = "Thanks"
                _ = Text("Hi \(name)")
                _ = Text(Row.total)
            }
            """#)
        for line in [
            "add cart.footer.pay --from More.swift:3", "add cart.footer.default --from More.swift:4",
            "add pay.type.hello --from More.swift:5",
            "add cart.row.sum --text en=%2$@/%1$lld/%3$.2f", "rename cart.row.total pay.form.class",
            "rename cart.row.tax cart.row.vat_rate", "sync --prune --dry-run",
            "remove cart.row.old",
        ] { sandbox.run(line) }
        #expect(
            try sandbox.read("More.swift").contains(
                """
                    _ = Text(L10nKey.Cart.Footer.pay)
                    label.text = String(localized: L10nKey.Cart.Footer.default)
                    _ = Text(L10nKey.Pay.TypeKeys.hello(name))
                    _ = Text(L10nKey.Pay.Form.class)
                """))
        try sandbox.write(".StandIns.swift", standIns)
        let result = try sandbox.tool(
            "swiftc", "-typecheck", ".StandIns.swift", "L10nKey.swift", "More.swift", Sandbox.keys, Sandbox.view,
            "Features/Pay/L10nKey+pay.swift")
        #expect(result.code == 0, "\(result.out)")
        #expect(try sandbox.findings("--languages en") == ["incomplete-language es", "unused-key cart.row.sum"])
        #expect(try sandbox.strings()["cart.footer.pay"]?["comment"] == "Button")
    }

    @Test func aDeclarationLooksLikeItsNeighbours() throws {
        let sandbox = try Sandbox(cart: ["total": done])
        func file(_ members: String...) -> String {
            "extension L10nKey {\r\n\tpublic enum Cart {\r\n\t\tpublic enum Row {\r\n\(members.joined())\t\t}\r\n\t}\r\n}\r\n"
        }
        func member(_ name: String) -> String {
            "\t\t\tpublic static var \(name): String { String(localized: \"cart.row.\(name)\", table: \"Cart\") }\r\n"
        }
        try sandbox.write(Sandbox.keys, file(member("total")))
        sandbox.run("add cart.row.tax --text en=Tax")
        #expect(try sandbox.read(Sandbox.keys) == file(member("total"), member("tax")))
    }

    @Test(arguments: [
        (#"Text(LocalizedStringKey("Pay"))"#, "Text(L10nKey.Cart.Row.pay)"),
        (#"Button("Pay") {}"#, "Button(L10nKey.Cart.Row.pay) {}"),
        (#"Text(on ? "Pay" : name)"#, "Text(on ? String(localized: L10nKey.Cart.Row.pay) : name)"),
    ])
    func aLiteralGivesWayToItsSymbol(before: String, after: String) throws {
        let sandbox = try Sandbox(cart: ["total": done])
        try sandbox.write("A.swift", before)
        sandbox.run("add cart.row.pay --from A.swift:1")
        #expect(try sandbox.read("A.swift") == after)
    }

    @Test(arguments: [
        ("add cart.row.total --text en=X", "", "exists already"),
        ("add cart.total --text en=X", "", "does not have the form"),
        ("add cart.row.hi --text en=%@ --text es=%d", "", "has %d"),
        ("set cart.row.totl --text en=X", "", "did you mean 'cart.row.total'?"),
        ("add cart.row.hi --from A.swift:1", #"Text("One"); Text("Two")"#, "several literals"),
        ("add cart.row.hi --from A.swift:1", #"Text("Hi \(item.name)")"#, "--text"),
        ("add cart.row.hi --from A.swift:1", #"Text("cart.row.total", tableName: "Cart")"#, "l10n rename"),
        ("remove cart.row.total", "", "CartView.swift:3"), ("rename cart.row.total cart.row.tax", "", "exists already"),
        ("rename cart.row.total cart.row.sum", #"let key = "cart.row.\(name)""#, "A.swift:1"),
        (
            "rename cart.row.total cart.head.sum",
            "extension L10nKey.Cart.Row { static func f() { let total = 1; print(total) } }", "local variable"
        ),
    ])
    func aRefusalChangesNothing(line: String, code: String, message: String) throws {
        let sandbox = try Sandbox(cart: ["tax": done, "total": done])
        try sandbox.write("A.swift", code)
        #expect(try sandbox.runChangingNothing(line, expecting: 1).err.contains(message))
    }

    @Test func settingTheSourceSendsOtherTranslationsToReview() throws {
        let sandbox = try Sandbox(cart: [
            "a": entry(["en": "A", "es": "Una", "fr": "Un"]),
            "b": entry(["en": plural(["one": "%lld", "other": "%lld"])]),
        ])
        sandbox.run("set cart.row.a --text en=B --text fr=Deux")
        #expect(
            try sandbox.strings()["cart.row.a"] == entry(["en": "B", "es": unit("Una", "needs_review"), "fr": "Deux"]))
        #expect(try sandbox.runChangingNothing("set cart.row.b --text en=X", expecting: 1).err.contains("--variant"))
        sandbox.run("set cart.row.b --variant plural.one --text en=One")
        #expect(try sandbox.strings()["cart.row.b"] == entry(["en": plural(["one": "One", "other": "%lld"])]))
    }

    @Test func renamingALiteralKeyKeepsItsText() throws {
        let sandbox = try Sandbox([
            "Localizable.xcstrings": catalog(["Pay": entry(["es": "Pagar"], state: nil)]),
            "A.swift": #"Button("Pay") {}"#,
        ])
        sandbox.run("rename Pay pay.button")
        #expect(
            try sandbox.strings("Localizable.xcstrings") == [
                "pay.button": entry(["en": "Pay", "es": "Pagar"], state: nil)
            ])
        #expect(try sandbox.read("A.swift") == #"Button("pay.button") {}"#)
    }

    @Test func renamingALegacyKeyReachesEveryFile() throws {
        let sandbox = try Sandbox(fixture: "LegacyApp")
        let expected = try sandbox.snapshot().mapValues {
            ByteString($0).replacingAll("notes.count", with: "list.count").bytes
        }
        sandbox.run("rename notes.count list.count")
        #expect(try sandbox.snapshot() == expected)
    }

    @Test(arguments: 0..<40) func renamingThereAndBackRestoresTheBytes(seed: Int) throws {
        var dice = Dice(seed: seed)
        let bytes = dice.catalogBytes()
        guard let key = try table(bytes).entries.randomElement(using: &dice)?.key.string else { return }
        let sandbox = try Sandbox()
        try sandbox.write("Localizable.xcstrings", bytes: bytes)
        let other = dice.text() + "new"
        sandbox.run(["rename", "--", key, other])
        #expect(try table(sandbox.bytes("Localizable.xcstrings"))[ByteString(other)] != nil)
        sandbox.run(["rename", "--", other, key])
        #expect(try sandbox.bytes("Localizable.xcstrings") == bytes)
    }

    @Test func formattingGivesXcodesBytes() throws {
        let sandbox = try Sandbox([
            "A.xcstrings":
                #"{"version":"1.0","strings":{"b10":{},"b2":{"x":1.50,"comment":"\u00e9\/"}},"sourceLanguage":"en"}"#
                + "\n"
        ])
        try sandbox.runChangingNothing("fmt --check", expecting: 1)
        sandbox.run("fmt")
        #expect(
            try sandbox.read("A.xcstrings") == catalog(["b2": ["comment": "é/", "x": .token("1.50")], "b10": [:]]))
    }

    @Test(arguments: ["UIImage(named: name)", "defaults.bool(forKey: name)", #"name == "gear""#])
    func renameSparesAnArgumentWithAnotherJob(job: String) throws {
        let code = "func tab(_ name: String) { show(NSLocalizedString(name, comment: \"\"), \(job)) }\ntab(\"gear\")\n"
        let sandbox = try Sandbox(["Localizable.xcstrings": catalog(["gear": done]), "Tab.swift": code])
        #expect(try sandbox.runChangingNothing("rename gear tab.settings", expecting: 1).err.contains("Tab.swift:2"))
    }

    @Test func renameLeavesTheTextToTheDefaultValue() throws {
        let sandbox = try Sandbox([
            "Localizable.xcstrings": catalog(["Done": entry(["es": "Terminar"])]),
            "View.swift": #"let a = NSLocalizedString("Done", value: "Finish", comment: "")"#,
        ])
        sandbox.run("rename Done wizard.finish")
        #expect(try table(sandbox.bytes("Localizable.xcstrings")).texts == ["wizard.finish|es|": "Terminar|translated"])
        #expect(try sandbox.read("View.swift").contains(#""wizard.finish", value: "Finish""#))
    }
}
