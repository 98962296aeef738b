import L10nKit
import Testing

@testable import L10nTestSupport

/// No line that may use a key is forgotten.
struct EvidenceTests {
    private func lines(of key: String, in app: Sandbox) throws -> [Int] {
        try Workspace(directory: app.url.path).keys(matching: key).map(\.evidence.count)
    }

    @Test(arguments: [("cart.total", #""cart.total""#), ("OK", #""OK""#), ("tier.gold", #""tier.\(name)""#)])
    func everyRepeatOfALiteralIsOnRecord(key: String, literal: String) throws {
        let code = (0..<40).map { "let a\($0) = [\(literal)]\n" }.joined()
        let app = try Sandbox(["Localizable.xcstrings": catalog([(key, done)]), "A.swift": code])
        #expect(try lines(of: key, in: app) == [40])
        #expect(try Workspace(directory: app.url.path).keys().map(\.evidence.count) == [8])
    }

    @Test func everyRepeatOfASymbolIsOnRecord() throws {
        let code = (0..<40).map { "let a\($0) = row(.cartTotal)\n" }.joined()
        let app = try Sandbox(["Localizable.xcstrings": catalog(["cart.total": done]), "A.swift": code])
        #expect(try lines(of: "cart.total", in: app) == [40])
    }

    @Test func aKeyOfManyTablesKeepsTheLookupsOfAll() throws {
        let app = try Sandbox([
            "A.swift": (0..<20).map { "let a\($0) = Text(\"ok\", tableName: \"T\($0)\")\n" }.joined()
        ])
        for number in 0..<20 { try app.write("T\(number).xcstrings", catalog(["ok": done])) }
        #expect(try lines(of: "ok", in: app) == Array(repeating: 20, count: 20))
    }

    @Test(arguments: [
        ("Menu.plist", "<plist><array>#</array></plist>", "<string>%</string>", "possibly-used"),
        ("Main.storyboard", "<document>#</document>", "<label text=\"%\"/>", "possibly-used"),
        ("web.json", "{#\"\": 0}", "\"%\": \"Text\",", "uncertain"),
    ])
    func onlyADataFileCanBeACopyOfATable(path: String, frame: String, row: String, verdict: String) throws {
        let keys = ["menu.copy", "menu.cut", "menu.paste"]
        let rows = keys.map { row.replacingOccurrences(of: "%", with: $0) }.joined()
        let app = try Sandbox([
            "Menu.xcstrings": catalog(keys.map { ($0, done) }), "A.swift": "let a = 1",
            path: frame.replacingOccurrences(of: "#", with: rows),
        ])
        #expect(Set(try app.verdicts().values) == [verdict])
    }

    @Test func aPodMayReadATableThatAGeneratedProjectCopies() throws {
        let used = ["a", "b", "c"]
        let app = try Sandbox([
            "project.yml": "name: App\ntargets:\n  App:\n    type: application\n    sources: [App]\n",
            "Podfile": "pod 'X'\n", "Pods/X/X.m": #"id f() { return NSLocalizedString(@"pod.ok", nil); }"#,
            "Package.swift": #"let package = Package(name: "App", targets: [.target(name: "App", path: "App")])"#,
            "App/Localizable.xcstrings": catalog((["pod.ok"] + used).map { ($0, done) }),
            "App/A.swift": used.map { "let \($0) = Text(\"\($0)\")\n" }.joined(),
        ])
        #expect(try app.verdicts()["pod.ok"] != "unused")
    }

    @Test func aPodMayReadAnAppsTableAlthoughAManifestCoversIt() throws {
        let used = ["a", "b", "c"]
        let app = try Sandbox([
            Sandbox.project: synchronizedProject(sharing: []), "Podfile": "pod 'Refresher'\n",
            "Package.swift": #"let package = Package(name: "App", targets: [.target(name: "App", path: "App")])"#,
            "App/Localizable.xcstrings": catalog((["Pull to refresh"] + used).map { ($0, done) }),
            "App/A.swift": used.map { "let \($0) = Text(\"\($0)\")\n" }.joined(),
        ])
        #expect(try app.verdicts() == ["Pull to refresh": "uncertain", "a": "used", "b": "used", "c": "used"])
    }
}
