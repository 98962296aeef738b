import L10nKit
import L10nText
import Testing

@testable import L10nTestSupport

struct FixTests {
    private static let spanish = "es.lproj/Localizable.strings"

    private func fixes(in app: Sandbox) throws -> [String] {
        try Workspace(directory: app.url.path).check().findings.compactMap(\.fix?.rawValue)
    }

    @Test(arguments: [
        ("\"a\" = \"Uno\";\n\"a\" = \"Uno\";\n", "safe", "\"a\" = \"Uno\";\n"),
        (
            "\"a\" = \"Uno\";\n/* Why */\n\"a\" = \"Uno\";\n\"b\" = \"Dos\";\n", "safe",
            "/* Why */\n\"a\" = \"Uno\";\n\"b\" = \"Dos\";\n"
        ),
        ("\"a\" = \"Uno\";\n\"a\" = \"\";\n", "safe", "\"a\" = \"Uno\";\n"),
        (
            "/* First */\n\"a\" = \"Uno\";\n\n/* Second */\n\"a\" = \"Uno\";\n", "safe",
            "/* First\nSecond */\n\"a\" = \"Uno\";\n"
        ),
        ("\"a\" = \"Uno\";\n\"a\" = \"\";\n\"a\" = \"Dos\";\n", "unsafe", "\"a\" = \"Dos\";\n"),
        ("\"a\" = \"AÃ±o mÃ¡s\";\n", "unsafe", "\"a\" = \"Año más\";\n"),
        ("\"a\" = \"A\\u00f1o \\\\u\";\n", "unsafe", "\"a\" = \"A\\U00f1o \\\\u\";\n"),
        ("\"a\" = \"Uno\";\n\"gone\" = \"Ido\";\n", "unsafe", "\"a\" = \"Uno\";\n"),
    ])
    func aLegacyFileIsMended(old: String, kind: String, new: String) throws {
        let app = try Sandbox([
            "en.lproj/Localizable.strings": "\"a\" = \"One\";\n" + (old.contains("\"b\"") ? "\"b\" = \"Two\";" : ""),
            Self.spanish: old,
        ])
        #expect(try fixes(in: app) == [kind])
        #expect(app.run("check", expecting: nil).out.contains("mends 1 finding"))
        app.run("check --fix", expecting: nil)
        #expect(try app.read(Self.spanish) == (kind == "safe" ? new : old))
        app.run("check --fix --unsafe-fixes")
        #expect(try app.read(Self.spanish) == new)
    }

    @Test(
        arguments: [
            (done, done, "safe"), ([:], done, "safe"), (entry(["en": "Total"]), done, "safe"),
            (done, entry(["en": "Sum"]), "unsafe"),
        ] as [(JSONValue, JSONValue, String)])
    func aCatalogKeepsTheCopyWithEveryTextOrElseTheFirst(first: JSONValue, second: JSONValue, kind: String) throws {
        let app = try Sandbox(["Localizable.xcstrings": catalog([("a", first), ("b", done), ("a", second)])])
        #expect(try fixes(in: app) == [kind])
        app.run("check --fix --unsafe-fixes")
        #expect(try app.strings("Localizable.xcstrings").members?.map(\.value) == [done, done])
    }

    @Test func aWholeNamespaceMovesToItsFile() throws {
        let app = try Sandbox(cart: ["a": done, "b": done])
        let code = try app.read(Sandbox.keys)
        try app.tool("mv", Sandbox.keys, "Keys.swift")
        app.run("check --fix --strict")
        #expect(try app.read(Sandbox.keys) == "import Foundation\n\n" + code)
        #expect(try !app.read("Keys.swift").contains("Cart"))
    }

    @Test func aReportForAProgramHasStdoutToItself() throws {
        let app = try Sandbox(cart: ["a": entry(["en": "A", "es": "Un"], state: nil)])
        try app.runChangingNothing("check --fix --dry-run")
        try app.runChangingNothing("check --unsafe-fixes", expecting: 2)
        #expect(try json(app.run("check --fix --format json").out)["findings"] == [])
    }

    /// Several faults meet in one key. One run mends them all, and a safe one keeps every text.
    @Test(arguments: 0..<40) func fixesConvergeAndNeverOverlap(seed: Int) throws {
        var dice = Dice(seed: seed)
        var (entries, files): ([(String, JSONValue)], [String: String]) = (
            [], ["L10nKey.swift": "enum L10nKey { enum Cart { enum Row {} } }\n"]
        )
        for number in 0..<6 {
            let key = "cart.row.n\(number)"
            for _ in 0..<dice.below(4) {
                entries.append(
                    (
                        key,
                        dice.below(4) == 0
                            ? [:]
                            : entry(
                                ["en": "Year", "es": dice.pick(["Año", "AÃ±o", "Curso"])],
                                state: dice.pick([nil, "stale", "manual"]))
                    ))
            }
            files[dice.pick([Sandbox.keys, "Keys.swift", "More.swift"]), default: ""] +=
                "extension L10nKey.Cart.Row {\n    static let n\(number) = LocalizedStringResource(\"\(key)\", defaultValue: \"Year\", table: \"Cart\")\n}\n"
            files[Sandbox.view, default: ""] += "_ = Text(L10nKey.Cart.Row.n\(number))\n"
        }
        files[Sandbox.cart] = catalog(entries)
        let app = try Sandbox(files)
        func words() throws -> [Bool] { try ["Año", "AÃ±o", "Curso"].map(app.read(Sandbox.cart).contains) }
        let before = try words()
        #expect(app.run("check --fix", expecting: nil).code < 2)
        #expect(try words() == before)
        let settled = try app.snapshot()
        app.run("check --fix", expecting: nil)
        #expect(try app.snapshot() == settled)
        #expect(app.run("check --fix --unsafe-fixes", expecting: nil).code < 2)
        #expect(try fixes(in: app) == [])
        #expect(try app.verdicts().values.count { $0 == "used" } == 6)
    }
}
