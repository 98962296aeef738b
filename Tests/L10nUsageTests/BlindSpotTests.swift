import L10nText
import Testing

@testable import L10nTestSupport

/// What is no blind spot, and how far one reaches.
struct BlindSpotTests {
    private static let pins =
        #"{"version": 2, "pins": [{"identity": "guestkit", "location": "https://example.com/GuestKit.git"}]}"#

    private func app(_ files: [String: String], keys: [String]) throws -> Sandbox {
        let live = (0..<9).map { "row.n\($0)" }
        let sandbox = try Sandbox(files)
        try sandbox.write("App/en.lproj/Localizable.strings", (live + keys).map { "\"\($0)\" = \"Text\";\n" }.joined())
        try sandbox.write("App/Rows.swift", live.map { "show(String(localized: \"\($0)\"))\n" }.joined())
        return sandbox
    }

    private func verdicts(_ files: [String: String], keys: [String], options: String = "") throws -> [String] {
        let report = try json(app(files, keys: keys).run("keys --format json" + options, expecting: nil).out)
        return keys.map { key in
            report["keys"]?.elements?.first { $0["key"]?.text?.string == key }?["verdict"]?.text?.string ?? ""
        }
    }

    @Test(arguments: [
        #"Text(LocalizedStringKey(String(format: NSLocalizedString("row.n0", comment: ""), name)))"#,
        "Text(.init(L10n.Row.n0))", "func f(_ title: LocalizedStringResource) { Text(LocalizedStringKey(title.key)) }",
        #"extension LocalizedStringKey { var text: String { var key = ""; for child in Mirror(reflecting: self).children { key = child.value as! String }; return NSLocalizedString(key, comment: "") } }"#,
        #"class Label: UILabel { override func awakeFromNib() { text = NSLocalizedString(text!, comment: "") } }"#,
        #"func f(b: UIButton) { b.setTitle(NSLocalizedString(b.title(for: .normal) ?? "", comment: ""), for: .normal) }"#,
        #"extension UILabel { @IBInspectable var key: String { get { "" } set { text = NSLocalizedString(newValue, comment: "") } } }"#,
        #"NSLocalizedString(Bundle.main.object(forInfoDictionaryKey: "Motto") as? String ?? "", comment: "")"#,
        #"func f() { let path = Bundle.main.path(forResource: "Menu", ofType: "plist"); for key in NSArray(contentsOfFile: path)! { NSLocalizedString(key, comment: "") } }"#,
        #"class Switcher: Bundle { override func localizedString(forKey key: String, value: String?, table: String?) -> String { super.localizedString(forKey: key, value: value, table: table) } }"#,
        #"extension String { func translated() -> String { NSLocalizedString(self, comment: "") } }"#,
        #"enum Tab: String { case a; var title: LocalizedStringKey { .init(rawValue.capitalized) } }"#,
        #"NSLocalizedString("\(a)-\(b)", comment: "")"#,
        #"Text("\(name) Drive"); view.accessibilityIdentifier = "Floppy \(name)""#,
        "enum Disk { case floppyDrive }\nlet disk: Disk = .floppyDrive", "manager.floppyDrive()",
    ])
    func aDeadKeyIsNamed(code: String) throws {
        #expect(try verdicts(["Code.swift": code], keys: ["Floppy Drive"]) == ["unused"])
    }

    @Test(arguments: [
        (
            #"enum Tab: String { case new_post; var title: String { NSLocalizedString(rawValue.replacingOccurrences(of: "_", with: " ").capitalized, comment: "") } }"#,
            "New Post"
        ),
        (
            #"enum Tab { case inbox; var title: String { NSLocalizedString(String(describing: self), comment: "") } }"#,
            "inbox"
        ),
        (
            #"enum Mode: String { case a = "mode.a"; func key(_ n: Int) -> String { "\(rawValue).\(n)" }; var hint: String { NSLocalizedString(key(1), comment: "") } }"#,
            "mode.a.1"
        ),
        (
            #"struct Page { static let heading = String(localized: "page.heading") }; show(type(of: page).heading)"#,
            "page.heading"
        ),
        (
            #"enum List<Item> { static var vacant: String { String(localized: "list.empty") } }; show(List<Int>.vacant)"#,
            "list.empty"
        ),
        ("L10n.dItems(3)", "%d items"), ("Wording.floppyDrive; Strings.floppyDrive", "Floppy Drive"),
    ])
    func aLiveKeyIsKept(code: String, key: String) throws {
        #expect(try ["used", "possibly-used"].contains(verdicts(["Code.swift": code], keys: [key])[0]))
    }

    @Test(arguments: [
        (#"[Words tr:@"Gold"];"#, ["used", "unused"]), ("[Words tr:tier.name];", ["uncertain", "uncertain"]),
        (
            "- (NSString *)localizedStringForKey:(NSString *)key value:(id)v table:(id)t { return [super localizedStringForKey:key value:v table:t]; }",
            ["unused", "unused"]
        ),
    ])
    func objectiveCCallsAWrapper(code: String, expected: [String]) throws {
        let words =
            #"class Words: NSObject { @objc static func tr(_ key: String) -> String { NSLocalizedString(key, comment: "") } }; Words.tr("row.n0")"#
        #expect(try verdicts(["Words.swift": words, "Badge.m": code], keys: ["Gold", "Silver"]) == expected)
    }

    @Test(arguments: [("", "unused"), ("// Generated using SwiftGen\n", "uncertain")])
    func anOpenLookupSparesAHandWrittenDeclaration(header: String, verdict: String) throws {
        let files = [
            "Keys.swift": header + #"enum L10n { static let old = L10n.tr("Localizable", "cart.old") }"#,
            "View.swift": "LocalizedStringKey(reply.status)",
        ]
        #expect(try verdicts(files, keys: ["cart.old", "Sold out"]) == [verdict, "uncertain"])
    }

    @Test func aBrokenFileShieldsOnlyWhatItMayName() throws {
        #expect(
            try verdicts(["Bad.swift": "/* never closed\nText(\"Sold out\")"], keys: ["Sold out", "Gone"]) == [
                "uncertain", "unused",
            ])
    }

    @Test(arguments: [
        ["Package.resolved": pins], ["Podfile": "pod 'GuestKit/Core'"], ["Podfile.lock": "PODS:\n  - GuestKit (1.0)\n"],
        ["Cartfile": #"github "acme/GuestKit""#],
        ["App.xcodeproj/project.pbxproj": #"repositoryURL = "https://example.com/GuestKit";"#],
        [".gitmodules": "path = Vendor/GuestKit"],
        [
            "Package.swift":
                "// swift-tools-version: 6.0\nlet package = Package(dependencies: [.package(url: \"https://example.com/GuestKit.git\", from: \"1.0.0\")])"
        ],
    ])
    func anAbsentDependencyShieldsAllButTheAppsOwn(list: [String: String]) throws {
        let keys = ["Guest stopped", "hud.wait", "row.old"]
        #expect(try verdicts(list, keys: keys) == ["uncertain", "uncertain", "unused"])
        #expect(try app(list, keys: keys).run("sync --prune").out.contains("GuestKit could not be read"))
        #expect(
            try verdicts(list.merging([".l10n.json": #"{"ignoreDependencies": ["*guestkit"]}"#]) { $1 }, keys: keys)
                == ["unused", "unused", "unused"])
    }

    @Test(arguments: [".build/checkouts", "SourcePackages/checkouts", "Carthage/Checkouts", "Pods", ".elsewhere"])
    func aPresentDependencyIsEvidence(folder: String) throws {
        let files = [
            "Package.resolved": Self.pins, ".l10n.json": #"{"dependencies": ["Missing"]}"#,
            folder + "/GuestKit/Errors.swift":
                #"NSLocalizedString("Guest stopped", comment: ""); Text("Own", bundle: .module); Text("Not ours")"#,
            folder + "/GuestKit/Tests/A.swift": #"Text("Tested")"#,
        ]
        let options = folder == ".elsewhere" ? " --dependencies .elsewhere" : ""
        #expect(
            try verdicts(files, keys: ["Guest stopped", "Own", "Tested"], options: options) == [
                "used", "unused", "unused",
            ])
        #expect(try !app(files, keys: []).run("check --languages en" + options).out.contains("Not ours"))
    }

    @Test func aDependencysWrapperIsFollowedIntoTheApp() throws {
        let files = [
            "Pods/Words/Words.swift":
                #"public extension String { var translated: String { NSLocalizedString(self, comment: "") } }"#,
            "View.swift": "show(reply.status.translated)",
        ]
        #expect(try verdicts(files, keys: ["Sold out"]) == ["uncertain"])
    }

    @Test func aSubmoduleIsEvidenceButIsNotChecked() throws {
        let sandbox = try app(
            [
                ".gitmodules": "path = Kit", "Kit/View.swift": #"Text("Wait"); Text("Not ours")"#,
                "Kit/T.xcstrings": catalog(["Old": [:]]),
            ], keys: ["Wait"])
        #expect(try sandbox.findings("--languages en").isEmpty)
    }

    @Test func historyNamesTheCommitThatDroppedEachKey() throws {
        let sandbox = try app(
            ["A.swift": "Text(\"\\(n) left\")\nText(\"row.old\")\n"], keys: ["%lld left", "row.old", "row.never"])
        var commits: [ByteString] = []
        try sandbox.commit()
        for (text, other) in [
            ("Text(\"row.old\")\n", ""), ("", "  Text(\"row.old\")\n"), ("", "// Text(\"row.old\")\n"), ("", ""),
        ] {
            try sandbox.write("A.swift", text)
            try sandbox.write("B.swift", other)
            try sandbox.commit()
            commits.append(ByteString(try sandbox.tool("git", "rev-parse", "HEAD").out).trimmed)
        }
        let keys = try #require(try json(sandbox.run("keys --history --format json").out)["keys"]?.elements)
        #expect(keys.suffix(3).map { $0["lastUse"]?["commit"]?.text } == [commits[0], commits[2], nil])
        #expect(sandbox.run("keys --history --match row.never").out.contains("no commit removed a use of it"))
        try sandbox.tool("git", "clone", "--quiet", "--depth=1", "file://" + sandbox.url.path, ".copy")
        #expect(sandbox.run("keys --history --root .copy").err.contains("shallow clone"))
    }
}
