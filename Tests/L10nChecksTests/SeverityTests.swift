import L10nText
import Testing

@testable import L10nTestSupport

/// An error is a failed build, a crash, garbage or a gap that some user meets.
struct SeverityTests {
    private static let lookup = #"let text = String(format: NSLocalizedString("stock", comment: ""), count)"#

    private func severities(of rule: String, in sandbox: Sandbox) throws -> [String] {
        let report = try json(sandbox.run("check --format json", expecting: nil).out)
        let findings = try #require(report["findings"]?.elements).filter { $0["rule"]?.text?.string == rule }
        return findings.compactMap { $0["severity"]?.text?.string }
    }

    private func app(_ stock: JSONValue, code: String = lookup) throws -> Sandbox {
        try Sandbox([
            "Localizable.xcstrings": catalog(["stock": stock, "Total": done]), "Stock.swift": code,
            "Total.swift": #"let total = Text("Total")"#,
        ])
    }

    @Test(arguments: [
        ("es", "Quedan %@", "error"), ("fr", "Il en reste %@", "error"), ("es", "Quedan", "error"),
        ("fr", "Il en reste", "warning"), ("es", "Quedan %d", "warning"), ("es", "Quedan % lld", "warning"),
        ("ja", "残り%lld%。", "warning"), ("ta", "%on இல்", "error"),
    ])
    func aPlaceholderIsJudgedByWhatItDoes(language: String, text: String, severity: String) throws {
        let texts = object([("en", unit("%lld left")), (language, unit(text))])
        let sandbox = try app(["extractionState": "manual", "localizations": texts])
        #expect(try severities(of: "placeholder-mismatch", in: sandbox) == [severity])
    }

    @Test(arguments: [
        (lookup, "error"), ("let count = 1", "note"), ("#if DEBUG\n\(lookup)\n#endif", "note"),
        ("#if !DEBUG\n\(lookup)\n#endif", "error"), ("#if !DEBUG\n#else\n\(lookup)\n#endif", "note"),
        ("#if DEBUG || BETA\n\(lookup)\n#endif", "error"), ("#if os(iOS) && DEBUG\n\(lookup)\n#endif", "note"),
        (#"let text = NSLocalizedString(reply.status, comment: "")"#, "warning"),
    ])
    func aCrashNeedsCodeThatShips(code: String, severity: String) throws {
        let sandbox = try app(entry(["en": "%lld left", "es": "Quedan %@"]), code: code)
        #expect(try severities(of: "placeholder-mismatch", in: sandbox) == [severity])
    }

    @Test(arguments: [("Quedan %d", [String]()), ("Quedan %@", ["error"])])
    func theDefaultValueIsTheSourceText(spanish: String, expected: [String]) throws {
        let sandbox = try Sandbox([
            "es.lproj/Localizable.strings": "\"[Stock] left\" = \"\(spanish)\";",
            "en.lproj/Localizable.strings": "/* The code has the texts. */",
            "Stock.swift": #"let text = NSLocalizedString("[Stock] left", value: "%d left", comment: "")"#,
        ])
        #expect(try severities(of: "placeholder-mismatch", in: sandbox) == expected)
        #expect(try severities(of: "missing-translation", in: sandbox).isEmpty)
    }

    @Test(arguments: [("%lld", [String]()), ("%f", ["warning"])])
    func onlyAFractionNeedsTheFormForFractions(specifier: String, expected: [String]) throws {
        let simple = plural(["one": JSONValue("\(specifier) a"), "other": JSONValue("\(specifier) b")])
        let czech = plural([
            "one": JSONValue("\(specifier) c"), "few": JSONValue("\(specifier) d"),
            "other": JSONValue("\(specifier) e"),
        ])
        let sandbox = try app(entry(["en": simple, "es": simple, "cs": czech]))
        #expect(try severities(of: "plural-forms", in: sandbox) == expected)
    }

    @Test func aTranslatedPluralMayLeaveItsNumberOut() throws {
        let english = plural(["one": "%lld item", "other": "%lld items"])
        let sandbox = try app(entry(["en": english, "es": english, "ja": plural(["other": "項目"])]))
        #expect(try severities(of: "malformed-plural", in: sandbox).isEmpty)
    }

    @Test func aWordThatEveryLanguageKeepsNeedsNoTranslation() throws {
        let sandbox = try Sandbox([
            "Localizable.xcstrings": catalog(["Proxy": entry(["de": "Proxy", "fr": "Proxy", "it": "Proxy"])]),
            "Row.swift": #"let title = Text("Proxy")"#,
        ])
        #expect(try sandbox.findings().isEmpty)
    }

    @Test func theAppsNameNeedsNoTranslation() throws {
        let sandbox = try Sandbox([
            "en.lproj/InfoPlist.strings": #"CFBundleName = "Corner Shop"; NSCameraUsageDescription = "Scan a code";"#,
            "es.lproj/InfoPlist.strings": "/* To do */",
        ])
        #expect(try sandbox.findings() == ["missing-translation NSCameraUsageDescription es"])
    }

    @Test func aTableInNoTargetCannotFailTheGate() throws {
        let app = try Sandbox(fixture: "XcodeApp")
        try app.write("Old/en.lproj/Intro.strings", #""hello" = "Hello %@";"#)
        try app.write("Old/es.lproj/Intro.strings", #""hello" = "Hola %d";"#)
        try app.write("Old/fr.lproj/Intro.strings", #""hello" = "#)
        #expect(app.run("check --strict").out.contains("table Intro is in no target"))
    }

    @Test func fastlanesTablesAreNotTheApps() throws {
        let sandbox = try Sandbox(cart: ["total": done])
        try sandbox.write("fastlane/screenshots/Titles.xcstrings", catalog(["home": entry(["en": "Shop"])]))
        #expect(try sandbox.verdicts() == ["cart.row.total": "used"])
    }

    @Test(arguments: [("AppIntent", ["note"]), ("WidgetConfigurationIntent", ["error"])])
    func nobodyReadsAHiddenIntent(kind: String, expected: [String]) throws {
        let intent = """
            import AppIntents
            struct Tap: \(kind) {
                static let isDiscoverable = false
                @Parameter(title: "Chosen server") var server: String
            }
            """
        #expect(try severities(of: "undefined-key", in: app(done, code: intent)) == expected)
    }

    @Test func aVendoredTableIsLeftOutUnlessTheConfigSaysOtherwise() throws {
        let sandbox = try app(entry(["en": "%lld left", "es": "Quedan %lld"]))
        try sandbox.write("Vendor/Picker/LICENSE", "MIT")
        try sandbox.write("Vendor/Picker/en.lproj/Picker.strings", #""done" = "Done";"#)
        try sandbox.write("Vendor/Picker/Picker.swift", #"NSLocalizedString("done", tableName: "Picker", comment: "")"#)
        #expect(sandbox.run("check").out.contains("Not checked, as others' code: Vendor."))
        try sandbox.write(".l10n.json", #"{"exclude": []}"#)
        sandbox.run("check", expecting: 1)
    }

    @Test func filesThatApplesToolsReadAreValid() throws {
        let form = "<key>NSStringLocalizedFormatKey</key><string>Stock\u{10}</string>"
        let sandbox = try Sandbox([
            "en.lproj/Localizable.strings": "\u{FEFF}\u{FEFF}\"total\" = \"Total\";",
            "en.lproj/Localizable.stringsdict": "<plist><dict><key>stock</key><dict>\(form)</dict></dict></plist>",
        ])
        let shown = try json(sandbox.run("show stock --format json").out)
        #expect(shown["keys"]?.elements?.first?["texts"]?.elements?.first?["text"] == "Stock\u{10}")
        #expect(try sandbox.verdicts().keys.sorted() == ["stock", "total"])
    }

    @Test(arguments: [
        ("Row.swift", #"label.text = "Sign in again""#, ["warning"]),
        ("Row.swift", #"label.text = "Google Drive""#, ["note"]), ("Row.swift", #"label.text = "iPad Pro""#, ["note"]),
        ("DebugMenu.swift", #"label.text = "Sign in again""#, ["note"]),
        ("Row.swift", #"func f() { if Build.isTestFlight { label.text = "Sign in again" } }"#, ["note"]),
        ("Row.swift", #"func f() { if !Build.isTestFlight { label.text = "Sign in again" } }"#, ["warning"]),
        ("Row.swift", #"func f() { if Build.kind != .appStore { label.text = "Sign in again" } }"#, ["note"]),
        ("Row.swift", #"label.text = "Deutsch""#, ["note"]),
        ("Row.swift", #"enum Alerts { static func restart() { label.text = "Sign in again" } }"#, ["note"]),
        ("Row.swift", "#if DEBUG\nlet row = Text(\"Sign in again\")\n#endif", ["note"]),
        (
            "Row.swift",
            """
            class Row: UIView {
                let title: UILabel = { let label = UILabel(); label.text = "Some title"; return label }()
                func show(_ name: String) { title.text = name }
            }
            """, ["note"]
        ),
    ])
    func aGuessAboutHardCodedTextIsANote(path: String, code: String, expected: [String]) throws {
        let sandbox = try Sandbox(cart: ["total": done])
        try sandbox.write(path, code)
        #expect(try severities(of: "hardcoded-text", in: sandbox) == expected)
    }

    @Test(arguments: [("Acknowledgements", false), ("Root", true)])
    func licencesInSettingsNeedNoTranslation(page: String, isReported: Bool) throws {
        let sandbox = try Sandbox(cart: ["total": done])
        let row = "<dict><key>Title</key><string>Some libraries</string></dict>"
        try sandbox.write(
            "Settings.bundle/\(page).plist",
            "<plist><dict><key>StringsTable</key><string>\(page)</string>"
                + "<key>PreferenceSpecifiers</key><array>\(row)</array></dict></plist>")
        #expect(try severities(of: "untranslated-system-text", in: sandbox).isEmpty != isReported)
    }
}
