import L10nKit
import Testing

@testable import L10nTestSupport

/// Wherever a key is named, prune must keep it.
struct UnseenCodeTests {
    private static let lookup = #"let text = String(localized: "status.shipped")"#

    private func app(_ files: [String: String]) throws -> Sandbox {
        let live = (0..<5).map { "row.n\($0)" }
        let sandbox = try Sandbox(files)
        try sandbox.write("Localizable.xcstrings", catalog((live + ["status.shipped"]).map { ($0, done) }))
        try sandbox.write("Main.swift", live.map { "show(String(localized: \"\($0)\"))\n" }.joined())
        return sandbox
    }

    private func isKept(in sandbox: Sandbox) throws -> Bool {
        sandbox.run("sync --prune")
        return try sandbox.strings("Localizable.xcstrings")["status.shipped"] != nil
    }

    @Test(arguments: [
        ["Models/Package.swift": "struct Package { \(lookup) }"], ["build/View.swift": lookup],
        ["Build/Products/List.swift": lookup],
        ["Features/Pods/PodList.swift": lookup], ["Shop.app/View.swift": lookup], ["Kit.framework/View.swift": lookup],
        ["DerivedData/Totals.swift": lookup], [".hidden/View.swift": lookup],
        ["Core/Texts.cxx": #"auto key = "status.shipped";"#], ["Core/Texts.inc": #"KEY("status.shipped")"#],
        ["server/push.ts": #"send({ "loc-key": 'status.shipped' })"#], ["server/push.py": "send(key='status.shipped')"],
        ["Row.swift": "import Words\nlet title = order.code.localized()"],
        ["Row.swift": "import Words\nlet title = code.localized(in: .main, comment: note)"],
    ])
    func aKeyThatIsNamedThereStays(files: [String: String]) throws { #expect(try isKept(in: app(files))) }

    @Test(arguments: [
        [:], ["build/Intermediates.noindex/Generated.swift": lookup], ["node_modules/a/index.js": #""status.shipped""#],
        ["README.md": #"We dropped "status.shipped"."#],
    ])
    func outputAndProseKeepNothing(files: [String: String]) throws { #expect(try !isKept(in: app(files))) }

    @Test func aSparseCheckoutBlocksPruning() throws {
        let sandbox = try app(["Widget/View.swift": Self.lookup, "App/Empty.swift": ""])
        try sandbox.commit()
        try sandbox.tool("git", "sparse-checkout", "set", "--cone", "App")
        #expect(try !sandbox.exists("Widget") && isKept(in: sandbox))
    }

    @Test(arguments: ["AssistantIntents", "AppShortcuts", "ServicesMenu"]) func theSystemReadsItsTables(name: String)
        throws
    {
        let sandbox = try app(["\(name).xcstrings": catalog(["Order soup": done])])
        #expect(try sandbox.verdicts()["Order soup"] == "external")
    }

    @Test func excludeMatchesHoweverAccentsAreComposed() throws {
        let sandbox = try app([
            "Le\u{301}gal/Terms.xcstrings": catalog(["Pay": entry(["en": "Pay"])]),
            ".l10n.json": "{\"exclude\": [\"L\u{E9}g*\"]}",
        ])
        #expect(try sandbox.findings() == ["unused-key status.shipped"])
    }

    @Test func whatLiesBesideTheProjectIsNotRead() throws {
        let sandbox = try app([:])
        try sandbox.tool("bash", "-c", "mkdir App && mv Main.swift Localizable.xcstrings App")
        try sandbox.write("Other/View.swift", Self.lookup)
        sandbox.run("sync --prune --root App")
        #expect(try sandbox.strings("App/Localizable.xcstrings")["status.shipped"] == nil)
    }
}
