import Foundation
import L10nModel
import L10nText
import Testing

@testable import L10nTestSupport

struct SyncTests {
    @Test func declarationsGetManualEntries() throws {
        let sandbox = try Sandbox(cart: ["total": entry(["en": "Total"], state: nil)], declared: ["tax", "total"])
        try sandbox.write(
            "Pay/L10nKey+pay.swift",
            #"""
            extension L10nKey { enum Pay { enum Form {
                static func send(_ n: Int, to: String) -> LocalizedStringResource {
                    LocalizedStringResource("pay.form.send", defaultValue: "Send \(n)% to \(to)", table: "Pay", comment: "Button")
                }
                static func odd(_ item: Item) -> LocalizedStringResource { .init("pay.form.odd", defaultValue: "\(item.name)", table: "Pay") }
            } } }
            """#)
        try sandbox.runChangingNothing("sync --check", expecting: 1)
        #expect(sandbox.run("sync").out.contains("'pay.form.odd' has no text yet"))
        #expect(
            try sandbox.read(Sandbox.cart)
                == catalog(["cart.row.tax": ["extractionState": "manual"], "cart.row.total": entry(["en": "Total"])]))
        let send: JSONValue = [
            "comment": "Button", "extractionState": "manual", "localizations": ["en": unit("Send %1$lld%% to %2$@")],
        ]
        #expect(
            try sandbox.read("Pay/Pay.xcstrings")
                == catalog(["pay.form.odd": ["extractionState": "manual"], "pay.form.send": send]))
        try sandbox.runChangingNothing("sync --check")
    }

    @Test func aDryRunIsThePatchOfTheRealRun() throws {
        let sandboxes = try (0..<2).map { _ in
            try Sandbox(
                cart: ["old": done, "total": done], declared: ["new", "old", "total"], used: ["new", "total"])
        }
        try sandboxes[0].write(".patch", try sandboxes[0].runChangingNothing("sync --prune --dry-run").out)
        #expect(try sandboxes[0].tool("git", "apply", ".patch").code == 0)
        sandboxes[1].run("sync --prune")
        #expect(try sandboxes[0].snapshot().filter { $0.key != ".patch" } == sandboxes[1].snapshot())
    }

    @Test(arguments: ["cart", "Crat", "../Cart2"]) func aMistypedTableIsRefused(name: String) throws {
        let sandbox = try Sandbox(cart: ["total": done])
        try sandbox.replace("table: \"Cart\"", with: "table: \"\(name)\"", in: Sandbox.keys)
        #expect(try sandbox.runChangingNothing("sync", expecting: 1).err.contains("did you mean 'Cart'"))
    }

    @Test func literalKeysGetEntriesAsXcodeWritesThem() throws {
        let sandbox = try Sandbox([
            "Localizable.xcstrings": catalog([
                "kept": done, "title": entry(["en": unit("Old", "new"), "es": "Viejo"], state: "extracted_with_value"),
            ]),
            "A.swift": #"""
            let a = [Text("Pay"), Text("\(count) left"), NSLocalizedString("%@ (by %@)", comment: "Name")]
            let b = [String(localized: "title", defaultValue: "New"), String(localized: "kept", defaultValue: "Other")]
            """#,
        ])
        #expect(sandbox.run("sync").out.contains("left' was not added"))
        #expect(
            try sandbox.read("Localizable.xcstrings")
                == catalog([
                    "%@ (by %@)": ["comment": "Name", "localizations": ["en": unit("%1$@ (by %2$@)", "new")]],
                    "kept": done,
                    "Pay": [:],
                    "title": entry(
                        ["en": unit("New", "new"), "es": unit("Viejo", "needs_review")], state: "extracted_with_value"),
                ]))
        try sandbox.runChangingNothing("sync --check")
    }

    @Test(arguments: [
        #"let n = n.spelledOut(); _ = Text("Tag \(n)")"#, #"names.map { n in Text("Tag \(n)") }"#,
        #"for (_, n) in names { Text("Tag \(n)") }"#,
        #"if case .tag(let n) = item { Text("Tag \(n)") }"#, #"let (n, _) = pair; Text("Tag \(n)")"#,
    ])
    func aHiddenParameterGivesNoType(body: String) throws {
        let sandbox = try Sandbox(["Localizable.xcstrings": catalog([:]), "A.swift": "func f(n: Int) { \(body) }"])
        #expect(try sandbox.runChangingNothing("sync").out.contains("was not added"))
    }

    @Test func theCodeWinsOverAStaleEntryThatItUsesAgain() throws {
        let sandbox = try Sandbox([
            "Localizable.xcstrings": catalog(["a.b": entry(["en": "Old", "es": "Viejo"], state: "stale")]),
            "A.swift": #"String(localized: "a.b", defaultValue: "New")"#,
        ])
        sandbox.run("sync")
        #expect(
            try sandbox.strings("Localizable.xcstrings")["a.b"]
                == entry(
                    ["en": unit("New", "new"), "es": unit("Viejo", "needs_review")], state: "extracted_with_value"))
    }

    @Test func aKeyWhoseWarningIsSilencedIsNotPruned() throws {
        let sandbox = try Sandbox(cart: ["a": done, "b": done], used: [])
        try sandbox.replace("static let a", with: "// l10n:disable:next unused-key\nstatic let a", in: Sandbox.keys)
        try sandbox.write(".l10n.json", #"{"ignore": [{"rule": "unused-key", "keys": ["*.b"]}]}"#)
        try sandbox.runChangingNothing("sync --prune")
    }

    @Test func anExcludedLanguageFileIsNeverEdited() throws {
        let sandbox = try Sandbox([
            ".l10n.json": #"{"exclude": ["es.lproj"]}"#, "A.swift": #"[Text("a"), Text("b")]"#,
            "en.lproj/Localizable.strings": "a = A; b = B; c = C;",
            "es.lproj/Localizable.strings": "a = A; b = B; c = C;",
        ])
        for (line, code) in [
            ("sync --prune", 0), ("migrate --delete-legacy", 0), ("set a --text es=Una", 1), ("remove c", 1),
        ] {
            #expect(try sandbox.runChangingNothing(line, expecting: Int32(code)).said.contains("is excluded"))
        }
    }

    @Test func legacyTablesAreSyncedAndPruned() throws {
        let sandbox = try Sandbox(fixture: "LegacyApp")
        try sandbox.write("More.swift", #"let a = NSLocalizedString("Share", comment: "Button")"#)
        try sandbox.replace(
            #"NSLocalizedString("notes.count", comment: "")"#, with: "format", in: "NotesController.swift")
        sandbox.run("sync --prune")
        #expect(
            try sandbox.read("en.lproj/Localizable.strings").hasSuffix("?\";\n\n/* Button */\n\"Share\" = \"Share\";\n")
        )
        #expect(try sandbox.read("es.lproj/Localizable.stringsdict").hasSuffix("<dict>\n</dict>\n</plist>\n"))
    }

    @Test func pruningTakesDeclarationsCommentsAndEmptyNamespaces() throws {
        let sandbox = try Sandbox(fixture: "ShopApp")
        try sandbox.replace(
            "            static let promo", with: "            /// Winter.\n            static let promo",
            in: Sandbox.keys)
        sandbox.run("sync --prune")
        #expect(try sandbox.read(Sandbox.keys).contains("    enum Cart {\n        enum Checkout {"))
        #expect(try sandbox.verdicts()["cart.banner.promo"] == nil)
        try sandbox.runChangingNothing("sync --prune --check")
    }

    @Test func aNamespaceThatIsStillNamedStays() throws {
        let sandbox = try Sandbox(cart: ["old": done], used: [])
        try sandbox.write("A.swift", "typealias Row = L10nKey.Cart.Row")
        sandbox.run("sync --prune")
        #expect(
            try sandbox.read(Sandbox.keys)
                == "extension L10nKey {\n    enum Cart {\n        enum Row {\n        }\n    }\n}\n")
    }

    @Test func oneRunPrunesWhatItWouldHaveToAdd() throws {
        let sandbox = try Sandbox(cart: ["total": done], declared: ["never", "total"], used: ["total"])
        sandbox.run("sync --prune")
        #expect(try !sandbox.read(Sandbox.keys).contains("never"))
        try sandbox.runChangingNothing("sync --prune --check")
    }

    @Test(arguments: [("a", "b, c, d", ".b, .c, .d"), ("cd", "a, b", ".a, .b"), ("bd", "a, c", ".a, .c")])
    func casesLeaveTheirListsAndRegistries(dead: String, cases: String, registry: String) throws {
        func code(_ cases: String, _ registry: String) -> String {
            "enum L10nKey: String {\n    case \(cases)\n    static let every: [Self] = [\(registry)]\n}\n"
        }
        let sandbox = try Sandbox([
            "Localizable.xcstrings": catalog(["a": done, "b": done, "c": done, "d": done]),
            "Keys.swift": code("a, b, c, d", ".a, .b, .c, .d"),
            "Use.swift": "abcd".filter { !dead.contains($0) }.map { "t(L10nKey.\($0))\n" }.joined(),
        ])
        sandbox.run("sync --prune")
        #expect(try sandbox.read("Keys.swift") == code(cases, registry))
    }

    @Test func aGeneratedFileInAnUnknownLayoutIsLeftToItsGenerator() throws {
        let sandbox = try Sandbox([
            "en.lproj/Localizable.strings": "old = Old;",
            "Strings.swift":
                "// Generated using SwiftGen\nenum L10n { static let old = L10n.tr(\"Localizable\", \"old\") }",
        ])
        let code = try sandbox.read("Strings.swift")
        #expect(sandbox.run("prune").out.contains("run the generator"))
        #expect(try sandbox.read("Strings.swift") == code)
    }

    @Test func pruningNeedsAKnownRootAndAllTheCode() throws {
        let sandbox = try Sandbox(cart: ["old": done], used: [])
        try sandbox.write("Broken.swift", "let a = \"")
        try sandbox.runChangingNothing("sync --prune", expecting: 2)
        try sandbox.tool("rm", "Broken.swift", ".l10n.json")
        #expect(try sandbox.runChangingNothing("sync --prune", expecting: 2).err.contains("--root"))
    }
}
