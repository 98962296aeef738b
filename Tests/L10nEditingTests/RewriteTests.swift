import Foundation
import L10nText
import Testing

@testable import L10nTestSupport

/// An edit of Swift keeps the code compiling and meaning what it meant, or is refused.
struct RewriteTests {
    private static let promo = #"static let promo = LocalizedStringResource("cart.row.promo", table: "Cart")"#

    private func pruned(_ code: String) throws -> String {
        let sandbox = try Sandbox(cart: ["promo": done, "total": done], declared: ["total"])
        try sandbox.write("More.swift", code.replacingOccurrences(of: "PROMO", with: Self.promo))
        sandbox.run("sync --prune")
        return try sandbox.read("More.swift").replacingOccurrences(of: Self.promo, with: "PROMO")
    }

    @Test(arguments: [
        ("#if DEBUG\nPROMO\n#endif\n", ""),
        ("#if DEBUG\nPROMO\n#else\nstatic let b = 1\n#endif\n", "#if !DEBUG\nstatic let b = 1\n#endif\n"),
        ("#if A\nstatic let b = 1\n#else\nPROMO\n#endif\n", "#if A\nstatic let b = 1\n#endif\n"),
        ("/// Shown, once.\n@available(*, deprecated)\nPROMO // old\n", ""),
        ("// MARK: Offers\nPROMO; static let b = 1\n", "// MARK: Offers\nstatic let b = 1\n"),
    ])
    func aMemberGoesWithWhatIsItsOwn(before: String, after: String) throws {
        func file(_ members: String) -> String { "extension L10nKey.Cart.Row {\nstatic let a = 1\n\(members)}\n" }
        #expect(try pruned(file(before)) == file(after))
    }

    @Test func aNamespaceThatIsNamedAfterAURLStays() throws {
        let rest = "static func help(_ url: String = \"https://example.com\", _ kind: Banner? = nil) {}\n}\n"
        #expect(
            try pruned("extension L10nKey.Cart {\nenum Banner {\nPROMO\n}\n" + rest).contains(
                "enum Banner {\n}\n" + rest))
    }

    @Test(arguments: [
        ("a,\n// Old, from 1.0\n// and never shown\nd", "a\n// Old, from 1.0\n// and never shown"),
        ("d, /* x, y */ a", "/* x, y */ a"), ("a; case d", "a;"),
    ])
    func aCaseGoesWithItsOwnComma(before: String, after: String) throws {
        func file(_ list: String) -> String {
            let spelled = list.replacingOccurrences(
                of: #"\b([ad])\b"#, with: #"$1 = "k.$1""#, options: .regularExpression)
            return "enum L10nKey: String {\ncase \(spelled)\n}\nlet used = L10nKey.a\n"
        }
        let sandbox = try Sandbox([
            "Localizable.xcstrings": catalog(["k.a": done, "k.d": done]), "K.swift": file(before),
        ])
        sandbox.run("sync --prune")
        #expect(try sandbox.read("K.swift") == file(after))
    }

    @Test(arguments: [
        "@main enum Tool {\nstatic func main() {\nprint(String(localized: \"a.b\"))\nrun()\n}\n}",
        "enum L10nKey {\nstatic var b: String {\ntrack()\nreturn String(localized: \"a.b\")\n}\n}",
        "enum L10nKey {\nstatic let b = Alert(title: String(localized: \"a.b\"))\n}",
    ])
    func aMemberThatDoesMoreIsAUse(code: String) throws {
        let sandbox = try Sandbox(["Localizable.xcstrings": catalog(["a.b": done]), "A.swift": code])
        #expect(try sandbox.verdicts() == ["a.b": "used"])
        try sandbox.runChangingNothing("sync --prune")
    }

    @Test func aNewKeyGoesWhereEveryBuildSeesIt() throws {
        let sandbox = try Sandbox(cart: ["promo": done, "total": done], declared: ["total"])
        let debug = "#if DEBUG\nextension L10nKey.Cart.Row {\n\(Self.promo)\n}\n#endif\n"
        try sandbox.write(Sandbox.keys, sandbox.read(Sandbox.keys) + debug)
        sandbox.run("add cart.row.help --text en=Help")
        #expect(try sandbox.read(Sandbox.keys).hasSuffix(debug) && sandbox.read(Sandbox.keys).contains("let help"))
    }

    @Test(arguments: [
        #"{"ignore": [{"keys": ["cart.row.promo"]}]}"#, #"{"ignore": [{"paths": ["Features"]}]}"#,
        #"{"ignore": [{"rule": "unused-key"}]}"#, #"{"rules": {"unused-key": "off"}}"#, #"{"keep": ["*.promo"]}"#,
    ])
    func whatCheckIsSilentAboutIsNotPruned(config: String) throws {
        let sandbox = try Sandbox(cart: ["promo": done, "total": done], used: ["total"])
        try sandbox.write(".l10n.json", config)
        #expect(try sandbox.findings() == [])
        try sandbox.runChangingNothing("sync --prune")
    }

    @Test func theOtherArmOfATernaryIsStillLookedUp() throws {
        let sandbox = try Sandbox([
            "Localizable.xcstrings": catalog(["Log in": done]),
            "V.swift": "func row(name: String) {\nButton(known ? \"Hi \\(name)\"\n: \"Log in\") {}\n}\n",
        ])
        sandbox.run("add account.hello --from V.swift:2")
        #expect(try sandbox.verdicts() == ["Log in": "used", "account.hello": "used"])
    }

    @Test func literalsJoinedByPlusAreOneText() throws {
        let sandbox = try Sandbox(cart: ["total": done])
        try sandbox.write("A.swift", "label.text = \"Thank you for \" +\n\"your order\"\n")
        sandbox.run("add cart.row.thanks --from A.swift:1")
        #expect(try sandbox.strings()["cart.row.thanks"] == entry(["en": "Thank you for your order"]))
        #expect(try sandbox.read("A.swift") == "label.text = String(localized: L10nKey.Cart.Row.thanks)\n")
    }
}
