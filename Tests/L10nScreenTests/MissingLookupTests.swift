import L10nText
import Testing

@testable import L10nTestSupport

/// Texts that are translated and still shown in English, and code that is right only there.
struct MissingLookupTests {
    private static let row = "struct Row: View { let title: String\n    var body: some View { Text(title) } }\n"

    private func app(_ code: String) throws -> Sandbox {
        try Sandbox([
            "Localizable.xcstrings": catalog([
                "Wish list": entry(["es": "Lista de deseos", "tr": "Dilek listesi"]),
                "wish.title": entry(["en": "Wishes", "es": "Deseos", "tr": "Dilekler"]),
            ]),
            "Home.swift": #"let home = (Text("Wish list"), Text("wish.title"))"#,
            "Screen.swift": "import SwiftUI\n" + code,
        ])
    }

    /// Each finding in the code under test, as "line severity rule".
    private func findings(_ code: String) throws -> [String] {
        let report = try json(app(code).run("check --format json", expecting: nil).out)
        return try #require(report["findings"]?.elements).filter { $0["path"] == "Screen.swift" }.map {
            "\(($0["line"]?.integer ?? 0) - 1) \($0["severity"]?.text ?? "") \($0["rule"]?.text ?? "")"
        }
    }

    @Test(arguments: [
        (row + #"let row = Row(title: "Wish list")"#, "3 warning hardcoded-text"),
        (row + #"let row = Row(title: name ?? "Wish list")"#, "3 warning hardcoded-text"),
        (row + #"let row: Row = .init(title: "Wish list")"#, "3 warning hardcoded-text"),
        (row + #"let row = Row(title: "wish.title")"#, "3 warning hardcoded-text"),
        (row + #"let row = Row(title: "礼物清单")"#, "3 warning hardcoded-text"),
        (row + #"let row = Row(title: "$\(price)/month")"#, "3 warning hardcoded-text"),
        (#"let action = UIAlertAction(title: "Wish list", style: .default)"#, "1 warning hardcoded-text"),
        (#"label.text = "Send a gift".localizedUppercase"#, "1 warning hardcoded-text"),
        (#"label.text = "wish.title""#, "1 error key-as-text"),
        (
            "enum Tab: String { case a = \"Gifts\", b = \"Friends\" }\nfunc row(tab: Tab) -> Text { Text(tab.rawValue) }",
            "2 warning hardcoded-text"
        ),
        (
            "let name = \"Wish list\"\nlet right = Text(LocalizedStringKey(name))\nlet wrong = Text(name)",
            "3 warning hardcoded-text"
        ),
        ("let name: LocalizedStringResource = \"Wish list\"\nlet row = Text(name.key)", "2 warning hardcoded-text"),
        (row + #"let row = Row(title: plan?.rawValue ?? "Free")"#, "3 note hardcoded-text"),
        ("import Toasts\nlet toast = Toast(title: \"Your gift is on its way\")", "2 note hardcoded-text"),
        (
            "let title = String(localized: \"Wish list\")\nlet isList = title == \"Wish list\"",
            "2 warning compared-text"
        ),
        (
            "func f(_ title: String) { switch title {\ncase \"Wishes\": open()\ndefault: break } }\n"
                + "let done = f(String(localized: \"wish.title\"))", "2 warning compared-text"
        ),
        (#"label.text = String(localized: "Wish list").uppercased()"#, "1 warning capitals-without-locale"),
    ])
    func aFaultIsReportedWhereItIsMended(code: String, finding: String) throws {
        #expect(try findings(code) == [finding])
    }

    @Test(arguments: [
        row + #"let row = Row(title: String(localized: "Wish list"))"#,
        """
        func tr(_ key: String) -> String {
            let text = NSLocalizedString(key, comment: "")
            return text.isEmpty ? key : text
        }
        let name = "Wish list"
        let row = Text(tr(name))
        """,
        "enum Tab: String { case a = \"Wish list\" }\nfunc row(tab: Tab) -> Text { Text(LocalizedStringKey(tab.rawValue)) }",
        "enum Tab: String { case a = \"Gifts\" }\nfunc save(tab: Tab) { defaults.set(tab.rawValue, forKey: \"tab\") }",
        """
        enum Size: String { case small = "780x", full = "Original"
            var title: String { switch self { case .small: rawValue
                case .full: String(localized: "Wish list") } } }
        func row(size: Size) -> Text { Text(size.title) }
        """,
        #"let isList = reply.title == "Wish list""#,
        #"let found = String(localized: "Wish list").uppercased().contains(query)"#,
    ])
    func soundCodeIsNot(code: String) throws {
        #expect(try findings(code) == [])
    }

    @Test(arguments: [
        (#"let row = Row(title: "Wish list")"#, #"Row(title: String(localized: "Wish list"))"#),
        (#"label.text = "wish.title""#, #"label.text = String(localized: "wish.title")"#),
    ])
    func extractWrapsATextThatATableHas(code: String, wrapped: String) throws {
        let sandbox = try app(Self.row + code)
        sandbox.run("extract")
        #expect(try sandbox.read("Screen.swift").contains(wrapped))
        sandbox.run("check --strict")
    }

    @Test(arguments: [
        (#"func row() -> Text { Text("\(gifts.count) gifts") }"#, "warning"),
        (#"func row() -> Text? { gifts.count > 3 ? Text("\(gifts.count - 3) gifts") : nil }"#, "warning"),
        (#"func row() -> Text? { gifts.count > 3 ? Text("\(gifts.count) gifts") : nil }"#, "note"),
        (#"func row() -> Text? { gifts.count == 1 ? nil : Text("\(gifts.count) gifts") }"#, "note"),
        (#"func row(limit: Int) -> Text { Text("\(limit) gifts") }"#, "note"),
    ])
    func aFlatCountIsAWarningWhereItCanBeOne(code: String, severity: String) throws {
        let sandbox = try Sandbox([
            "Localizable.xcstrings": catalog(["%lld gifts": entry(["es": "%lld regalos"])]),
            "Screen.swift": "import SwiftUI\nlet gifts: [String] = []\n" + code,
        ])
        let findings = try json(sandbox.run("check --only flat-count --format json").out)["findings"]?.elements
        #expect(findings?.map { $0["severity"]?.text } == [ByteString(severity)])
    }

    @Test func extractLeavesARawValue() throws {
        let sandbox = try app(
            "enum Tab: String { case a = \"Gifts\" }\nfunc row(tab: Tab) -> Text { Text(tab.rawValue) }")
        #expect(try sandbox.runChangingNothing("extract").said.contains("look it up at Screen.swift:3"))
    }

    @Test func objectiveCIsFollowedThroughALocal() throws {
        let sandbox = try app("")
        try sandbox.write(
            "Dock.m",
            """
            void show(int count) {
                NSString *title = [NSString stringWithFormat:@"%d Seeding", count];
                [menuItem setTitle:title];
            }
            """)
        #expect(try sandbox.findings() == ["hardcoded-text %d Seeding"])
    }

    @Test func anEnglishPluralEndingIsAWarning() throws {
        let sandbox = try Sandbox([
            "Localizable.xcstrings": catalog(["%lld gift%@": entry(["es": "%lld regalo%@"])]),
            "Row.swift": #"func row(count: Int) -> Text { Text("\(count) gift\(count == 1 ? "" : "s")") }"#,
        ])
        #expect(sandbox.run("check --strict", expecting: 1).out.contains("gets an English plural ending"))
    }

    @Test func aCallThatGoesRoundTheFallbackShowsTheKey() throws {
        let sandbox = try Sandbox([
            "en.lproj/Localizable.strings": "row_a = Gifts; row_b = Friends;",
            "fr.lproj/Localizable.strings": "row_a = Cadeaux;",
            "Words.swift": """
            let english = Bundle(path: Bundle.main.path(forResource: "en", ofType: "lproj")!)!
            func words(_ key: String) -> String {
                Bundle.main.localizedString(forKey: key, value: english.localizedString(forKey: key, value: nil, table: nil), table: nil)
            }
            """,
            "Row.swift": #"let row = (words("row_a"), Text("row_a"), Text("row_b"))"#,
        ])
        #expect(try sandbox.findings("--languages en --only unfit-lookup") == ["unfit-lookup row_b"])
    }

    @Test func anEditedDefaultValueNeverShips() throws {
        let sandbox = try Sandbox(cart: ["total": done])
        try sandbox.replace(#"table: "Cart""#, with: #"defaultValue: "Sum", table: "Cart""#, in: Sandbox.keys)
        #expect(try sandbox.findings() == ["conflicting-default cart.row.total"])
    }
}
