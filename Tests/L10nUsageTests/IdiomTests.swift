import L10nModel
import Testing

@testable import L10nTestSupport

/// Each case is the code of an app whose table has the key `cart.total`, among others that are in use.
struct IdiomTests {
    private func verdict(
        of key: String = "cart.total", _ code: String, files: [String: String] = [:], state: String? = "manual"
    ) throws -> String? {
        let others = ["home.a", "home.b", "home.c"]
        let sandbox = try Sandbox(
            files.merging([
                "Localizable.xcstrings": catalog(
                    others.map { ($0, done) } + [(key, entry(["en": "Total", "es": "Suma"], state: state))]),
                "Home.swift": others.map { "let _ = Text(\"\($0)\")\n" }.joined(), "Code.swift": code,
            ]) { first, _ in first })
        return try sandbox.verdicts()[key]
    }

    private static let wrapper =
        "func tr(_ key: String) -> String { NSLocalizedString(key, comment: \"\") }\nlet a = tr(\"home.a\")\n"
    private static let member =
        "extension String { var localized: String { NSLocalizedString(self, comment: \"\") } }\nlet a = \"home.a\".localized\n"
    private static let cases = """
        enum L10nKey: String, CaseIterable { case total = "cart.total", a = "home.a", b = "home.b" }
        func t(_ key: L10nKey) -> String { NSLocalizedString(key.rawValue, comment: "") }

        """
    private static let nested = """
        enum L10nKey { enum Cart { static let total = LocalizedStringResource("cart.total") } }

        """

    @Test(arguments: [
        #"Text(on ? "cart.total" : "home.a")"#, #"String(localized: "cart.total", defaultValue: "Total")"#,
        #"NSLocalizedString("cart." + "total", comment: "")"#,
        #"Bundle.main.localizedString(forKey: "cart.total", value: nil, table: nil)"#,
        #"func f() { let key = on ? "cart.total" : "home.a"; NSLocalizedString(key, comment: "") }"#,
        #"var label: LocalizedStringKey { switch self { case .a: "cart.total" } }"#,
        #"Badge(.init("cart.total", table: "Localizable"))"#,
        #"struct Add: AppIntent { static let title: LocalizedStringResource = "cart.total" }"#,
        #"info.alertLocalizationKey = "cart.total""#, #"info?.titleLocalizationKey = on ? "cart.total" : nil"#,
        "import CloudKit\nsubscription.notificationInfo?.subtitleLocalizationKey = \"cart.total\"",
        #"func notify(_ key: String) { info.alertLocalizationKey = key }; notify("cart.total")"#,
        "Text(.cartTotal)", "R.string.localizable.cartTotal()", "L10n.Cart.total",
        wrapper + #"tr("cart.total")"#, wrapper + #"func warn(_ name: String) { tr("cart." + name) }; warn("total")"#,
        member + #""cart.total".localized"#,
        cases + "t(L10nKey.total)", nested + "typealias K = L10nKey.Cart\nlet a = K.total",
        nested + "let a = Shop.L10nKey.Cart.total",
        nested + "struct A { typealias K = L10nKey.Cart }\nstruct B { typealias K = Other; let a = A.K.total }",
        nested + "protocol A { typealias K = L10nKey.Cart }\nstruct B: A { let a = K.total }",
        nested + "typealias C = L10nKey\ntypealias K = C.Cart\nlet a = K.total",
        nested + "extension L10nKey { static var all: [Any] { [Cart.total] } }",
        nested + "typealias K = L10nKey.Cart\nextension K { static var heading: Any { total } }",
        nested + "extension L10nKey.Cart { static func row(total: Any = total) {} }",
    ])
    func used(code: String) throws { #expect(try verdict(code) == "used") }

    @Test(arguments: [
        #"SettingRow(title: "cart.total")"#, #"let key = "cart.\(name)""#, #"let key = "cart." + name"#,
        #"String(format: "cart.%@", name)"#,
        #"let alertLocalizationKey = "cart.total""#, #"if info.alertLocalizationKey == "cart.total" {}"#,
        "import UIKit\nrow.titleLocalizationKey = \"cart.total\"",
        "strings.cartTotal", "extension LocalizedStringResource { static var sum: Self { cartTotal } }",
        cases + "t(.total)", cases + "L10nKey.allCases.map(t)",
        cases + "extension L10nKey { static var all: [Self] { allCases } }",
        cases + "EnumPicker<L10nKey>()", cases + "extension L10nKey: Codable {}",
        cases + #"L10nKey(rawValue: "cart.\(name)")"#,
        cases + "extension L10nKey { static let every: [Self] = [.total, .a, .b] }\nlet a = L10nKey.every",
        nested + "let a = L10nKey.Cart.self",
        nested + "struct A<T> { typealias K = L10nKey.Cart }\nlet a = A<Int>.K.total",
        "typealias S = L10n.Cart\nlet a = S.total", "let strings = ShopStrings.Localizable.Cart.self",
    ])
    func possiblyUsed(code: String) throws { #expect(try verdict(code) == "possibly-used") }

    @Test(arguments: [
        "Text(LocalizedStringKey(item.name))", "Text(.init(item.name))",
        #"NSLocalizedString("\(a).\(b)", comment: "")"#,
        #"Text(LocalizedStringKey("\(a).\(b)"))"#, "keys.map(LocalizedStringKey.init)",
        "typealias Key = LocalizedStringKey\nText(Key(item.name))",
        "struct Row { let title: LocalizedStringKey }\nRow(title: .init(item.name))",
        "func row(_ title: LocalizedStringKey) {}\nrow(.init(item.name))",
        "class Model { var message: LocalizedStringKey?; func f() { message = .init(error.code) } }",
        #"let a = "home.a".localized; let b = item.name.localized"#, "import Localize_Swift\nitem.name.localized()",
        "class Row { init(key: String) { title = LocalizedStringKey(key) } }\nclass Alert: Row {}\nRow(key: \"home.a\")\nAlert(key: item.name)",
        #"func f() { let key = "home.a"; switch item { case .named(let key): NSLocalizedString(key, comment: "") } }"#,
        #"func f(key: String) { if case let .named(_, key) = item { NSLocalizedString(key, comment: "") } }; f(key: "home.a")"#,
        wrapper + "let translate = tr(_:)", wrapper + "func translator() -> (String) -> String { return tr }",
        member + "keys.map(String.localized)",
        "struct Words { func tr(_ key: String) -> String { NSLocalizedString(key, comment: \"\") }; var all: Any { tr(\"home.a\"); return self.tr } }",
        "typealias Key = LocalizedStringKey\nvar title: Key { .init(item.name) }",
        "typealias Key = LocalizedStringKey\nstruct Row { let title: Key }\nRow(title: .init(item.name))",
        "typealias Key = LocalizedStringKey\ntypealias Title = Key\nTitle(stringLiteral: item.name)",
        "struct Row { let title: LocalizedStringKey }\nRow(title: on ? .init(item.name) : \"home.a\")",
        "struct Row { let title: LocalizedStringKey }\nRow(title: on ? \"home.a\" : .init(item.name))",
        "struct Row { let titles: [LocalizedStringKey] }\nRow(titles: names.map { .init($0) })",
        "struct Row { let titles: [LocalizedStringKey] }\nRow(titles: [.init(item.name)])",
        "CFBundleCopyLocalizedString(bundle, key as CFString, nil, nil)", "info.alertLocalizationKey = item.name",
        wrapper + "tr(item.name)", wrapper + "keys.map(tr)", wrapper + "Renderer(translate: tr)",
        member + "item.name.localized",
        member + "keys.map(\\.localized)",
        member + "extension String { var loud: String { localized.uppercased() } }\nitem.name.loud",
        "struct Row { init(key: String) { title = LocalizedStringKey(key) } }\nRow(key: \"home.a\")\nlet row: Row = .init(key: item.name)",
        "func t(_ key: String = #function) { NSLocalizedString(key, comment: \"\") }\nvar total: String { t() }",
        cases + "L10nKey(rawValue: item.name)", cases + #"L10nKey(rawValue: json["name"] ?? "")"#,
        cases + "let key: L10nKey? = .init(rawValue: name)",
        cases + "name.flatMap(L10nKey.init)",
        cases + "extension L10nKey { static func from(_ name: String) -> Self? { Self(rawValue: name) } }",
    ])
    func uncertain(code: String) throws { #expect(try verdict(code) == "uncertain") }

    @Test(arguments: [
        #"// Text("cart.total")"#, #"Text("home.a", comment: "cart.total")"#, #"Text(item.name); Text("\(count)")"#,
        wrapper, member, "extension Status { var localized: String { name } }; status.localized",
        "info.alertLocalizationKey = nil",
        #"info.alertLocalizationKey = on ? "home.a" : nil"#,
        #"enum Tab: String { case a; var title: String { NSLocalizedString(rawValue, comment: "") } }"#,
        nested + "typealias K = L10nKey.Cart\nstruct About { enum K { static let total = 1 }; let a = K.total }",
        wrapper + "if case let .tr(value) = token {}",
        "struct Catalog { func string(_ key: String) { NSLocalizedString(key, comment: \"\") } }\ncatalog.string(\"home.a\")\nnames.map(JSON.string)",
        "// l10n:disable:next dynamic-key\nText(LocalizedStringKey(item.name))",
        #"NSLocalizedString(item.name, tableName: "Other", comment: "")"#, cases, cases + "let all: Set<L10nKey> = []",
        cases + "extension L10nKey { static let every: [Self] = [.total, .a, .b] }", nested + "let a = item.total",
        #"enum L10n { static let total = L10n.tr("Localizable", "cart.total") }"#,
    ])
    func unused(code: String) throws { #expect(try verdict(code) == "unused") }

    @Test(arguments: [
        ("Old.m", #"NSLocalizedString(@"cart." @"total", nil);"#, "used"),
        ("Old.m", #"// @"cart.total""#, "unused"),
        ("Old.m", "#define L(key) NSLocalizedString(key, nil)\nL(item.name);", "uncertain"),
        ("Menu.json", #"[{"title": "cart.total"}]"#, "possibly-used"),
        ("Menu.yml", "- title: cart.total", "possibly-used"),
        ("Menu.plist", "<plist><array><string>cart.total</string></array></plist>", "possibly-used"),
        ("Main.storyboard", #"<document><label text="cart.total"/></document>"#, "possibly-used"),
        ("Copy.json", #"["cart.total", "home.a", "home.b", "home.c"]"#, "unused"),
        ("Build/View.swift", #"Text("cart.total")"#, "used"), ("build/View.swift", #"Text("cart.total")"#, "used"),
        ("README.md", "cart.total", "unused"),
        ("report.json", #"{"version": 1, "tool": "l10n", "findings": [{"key": "cart.total"}]}"#, "unused"),
        ("AppTests/A.swift", #"Text("cart.total")"#, "test-only"),
        ("View.swift", #"#Preview { Text("cart.total") }"#, "test-only"),
        (
            "View.swift",
            #"private struct Demo: View { var body: some View { Text("cart.total") } }; #Preview("A") { Demo() }"#,
            "test-only"
        ),
        (
            "View.swift",
            #"private struct Row: View { var body: some View { Text("cart.total") } }; let a = Row(); #Preview { Row() }"#,
            "used"
        ),
        ("View.swift", #"struct Row: View { var body: some View { Text("cart.total") } }; #Preview { Row() }"#, "used"),
        ("View.swift", #"struct RowForPreview: View { var body: some View { Text("cart.total") } }"#, "test-only"),
        ("Podfile", "pod 'Kit'", "uncertain"), ("Podfile", "# l10n:disable dynamic-key", "unused"),
        (".l10n.json", #"{"keep": ["cart.*"]}"#, "external"),
    ])
    func otherFiles(path: String, text: String, expected: String) throws {
        #expect(try verdict("", files: [path: text]) == expected)
    }

    @Test func anAliasInTheSameFileHidesNoOtherOutsideItsScope() throws {
        let code = "struct A { typealias K = L10nKey.Home }\nstruct B { let a = K.total }"
        let keys =
            Self.nested + #"extension L10nKey { enum Home { static let total = LocalizedStringResource("home.a") } }"#
        #expect(try verdict(code, files: ["Keys.swift": keys + "\ntypealias K = L10nKey.Cart"]) == "used")
    }

    @Test func interpolationsMatchPlaceholders() throws {
        #expect(try verdict(of: "%lld%% of %@", #"Text("\(count)% of \(name)")"#) == "used")
    }

    @Test func xcodesOwnVerdictIsRespected() throws {
        #expect(try verdict("", state: nil) == "uncertain")
        #expect(try verdict("", state: "stale") == "unused")
    }

    @Test func aConfiguredFunctionIsALookup() throws {
        #expect(try verdict(#"say("cart.total")"#, files: [".l10n.json": #"{"lookupFunctions": ["say"]}"#]) == "used")
    }

    @Test func aTableThatNoCodeReadsSuggestsAnUnknownIdiom() throws {
        let sandbox = try Sandbox([
            "Localizable.xcstrings": catalog(["a.b": done, "a.c": done]), "A.swift": "let count = 1",
        ])
        #expect(try sandbox.verdicts() == ["a.b": "uncertain", "a.c": "uncertain"])
        try sandbox.write("A.swift", #"Text("a.b")"#)
        #expect(try sandbox.verdicts() == ["a.b": "used", "a.c": "unused"])
    }

    @Test func membersThatSpellKeysMayBeLookedUpByAMacro() throws {
        let keys = ["cart_total", "cart_empty", "cart_pay_now", "old_banner", "home_title"]
        let sandbox = try Sandbox([
            "Localizable.xcstrings": catalog(keys.map { ($0, done) }),
            "A.swift": "@Localizable enum Cart { case total, empty, payNow }\nlet title = Text(\"home_title\")",
        ])
        #expect(try sandbox.verdicts().filter { $0.value == "unused" }.map(\.key) == ["old_banner"])
    }

    @Test func theNameL10nKeyAloneMakesNoKeyType() throws {
        let type = #"enum L10nKey: String { case a = "home.a", b = "x.b", c = "x.c", d = "x.d", e = "x.e" }"#
        let sandbox = try Sandbox(["Localizable.xcstrings": catalog(["home.a": done]), "A.swift": type])
        #expect(try sandbox.findings("--only undefined-key") == [])
        try sandbox.write("B.swift", #"func t(_ key: L10nKey) { NSLocalizedString(key.rawValue, comment: "") }"#)
        #expect(try sandbox.findings("--only undefined-key").count == 4)
    }

    @Test(arguments: ["alertLocalizationKey", "titleLocalizationKey", "subtitleLocalizationKey"])
    func aCloudKitKeyMustBeInTheDefaultTable(property: String) throws {
        let sandbox = try Sandbox([
            "Localizable.xcstrings": catalog(["push.shipped": done]), "Other.xcstrings": catalog(["push.lost": done]),
            "A.swift": "import CloudKit\na.\(property) = \"push.shipped\"\nb.\(property) = \"push.lost\"",
        ])
        #expect(try sandbox.findings("--only undefined-key") == ["undefined-key push.lost"])
    }

    @Test func aStemStandsForItsPluralEntries() throws {
        let sandbox = try Sandbox([
            "en.lproj/Localizable.strings": "list.files.one = File; list.files.other = Files;",
            "es.lproj/Localizable.strings": "list.files.one = Uno; list.files.other = Varios;",
            "pl.lproj/Localizable.strings": "list.files.one = a; list.files.few = b; list.files.other = c;",
            "A.swift": "enum L10nKey: String { case files = \"list.files\" }\nlet a = L10nKey.files",
        ])
        #expect(try sandbox.findings() == [])
    }

    @Test(arguments: [
        "extension LocalizedStringKey { init(code: String) { self.init(code) } }\nlet key = LocalizedStringKey(code: reply)",
        "extension LocalizedStringKey { static func code(_ code: String) -> Self { Self(code) } }\nlet key = LocalizedStringKey.code(reply)",
        "extension Text { init(code: String) { self.init(.init(code)) } }\nlet text = Text(code: reply)",
        "enum Alert { case message(LocalizedStringKey) }\nlet alert = Alert.message(.init(reply))",
        "func titles() -> [LocalizedStringKey] { [.init(reply)] }",
        cases + "extension L10nKey { init?(code: String) { self.init(rawValue: code) } }",
    ])
    func aKeyMadeWithoutNamingItsTypeIsABlindSpot(code: String) throws {
        #expect(try verdict(code) == "uncertain")
    }

    @Test func genericCodeMayListTheCasesOfAKeyType() throws {
        #expect(try verdict(Self.cases) == "unused")
        #expect(
            try verdict(Self.cases + "func all<Item: CaseIterable>() -> [Item] { Array(Item.allCases) }")
                == "possibly-used")
    }

    @Test func aNumberMayBeAKey() throws {
        let code = "for code in [404, 500] { show(NSLocalizedString(String(code), comment: \"\")) }"
        #expect(try verdict(of: "404", code) == "possibly-used")
        #expect(try verdict(code) == "unused")
    }

    @Test func aGeneratedSymbolNeedsNoNamespaceInsideIt() throws {
        #expect(try verdict("extension L10n.Cart { static var heading: String { total } }") == "used")
        #expect(try verdict(of: "2fa.title", "let title = R.string.localizable.faTitle()") == "used")
    }

    @Test func aLocalPodThatIsNotHereShieldsItsKeys() throws {
        #expect(try verdict(of: "Retry", "", files: ["Podfile": "pod 'Kit', :path => '../Kit'"]) == "uncertain")
    }
}
