import L10nText
import Testing

@testable import L10nKit
@testable import L10nTestSupport

/// From a key that a blind spot holds back to one that is pruned.
struct UncertainKeyTests {
    private static let pins =
        #"{"version": 2, "pins": [{"identity": "guestkit", "location": "https://example.com/GuestKit.git"}]}"#
    private static let page = "struct Page: Decodable { let text: String }\n"
    private static let reading = """
        func bundled() throws -> Page {
            let data = try Data(contentsOf: Bundle.main.url(forResource: "tour", withExtension: "json")!)
            return try JSONDecoder().decode(Page.self, from: data)
        }

        """

    private func app(_ code: String, keys: [String] = ["promo.banner", "status.paid"]) throws -> Sandbox {
        try Sandbox([
            "Localizable.xcstrings": catalog((["home.title"] + keys).map { ($0, done) }),
            "Home.swift": #"let title = Text("home.title")"#, "Order.swift": code,
        ])
    }

    @Test func pruneAsksAndTheSettingAnswers() throws {
        let sandbox = try app("let status = Text(LocalizedStringKey(reply.status))")
        let asked = try sandbox.runChangingNothing("prune").said
        #expect(asked.contains("Which keys arrive at run time? Order.swift:1 may get 2 uncertain keys."))
        try sandbox.write(".l10n.json", #"{"dynamicKeys": ["status.*"]}"#)
        let answered = sandbox.run("prune").said
        #expect(try sandbox.verdicts() == ["home.title": "used", "status.paid": "external"])
        let manual = try String(contentsOf: Sandbox.repository.appendingPathComponent("docs/usage.md"), encoding: .utf8)
        #expect(manual.contains("$ l10n prune\n" + asked) && manual.contains("$ l10n prune\n" + answered))
    }

    @Test func aKeyThatCodeDerivesNeedsNoSetting() throws {
        let sandbox = try app(
            """
            func name(_ isPaid: Bool) -> String { isPaid ? "STATUS.PAID".lowercased() : reply.status }
            let status = Text(LocalizedStringKey(name(true)))
            """)
        try sandbox.write(".l10n.json", #"{"dynamicKeys": []}"#)
        #expect(try sandbox.verdicts().filter { $0.value == "unused" }.map(\.key) == ["promo.banner"])
    }

    @Test(arguments: [
        ("func f() throws { show(NSLocalizedString(try bundled().text, comment: \"\")) }", "unused"),
        ("func f() { if let page = info[0] as? Page { show(NSLocalizedString(page.text, comment: \"\")) } }", "unused"),
        (
            "let other: Page = api.get()\n"
                + "func f() { if let page = info[0] as? Page { show(NSLocalizedString(page.text, comment: \"\")) } }",
            "uncertain"
        ),
        (
            "func f(_ data: Data) throws {\n"
                + "show(NSLocalizedString(try JSONDecoder().decode(Page.self, from: reply.body).text, comment: \"\")) }",
            "uncertain"
        ),
        (
            "extension Page { init(id: Int) { self = api.get(id) } }\n"
                + "let text = NSLocalizedString(Page(id: 1).text, comment: \"\")", "uncertain"
        ),
    ])
    func aValueFromABundledFileIsNoBlindSpot(code: String, verdict: String) throws {
        let sandbox = try app(Self.page + Self.reading + code)
        try sandbox.write("tour.json", #"{"text": "status.paid"}"#)
        let verdicts = try sandbox.verdicts()
        #expect(verdicts["status.paid"] == "possibly-used" && verdicts["promo.banner"] == verdict)
    }

    @Test func wordsAroundAValueAreNoPattern() throws {
        let sandbox = try app(#"let both = a + " and " + b"#, keys: ["Track and share"])
        #expect(try sandbox.verdicts()["Track and share"] == "unused")
    }

    @Test func anAbsentDependencyReadsNoKeyThatIsPlainlyTheAppsOwn() throws {
        let sandbox = try Sandbox([
            "Package.resolved": Self.pins,
            "Localizable.xcstrings": catalog([
                "cart.wallet.title": done, "wallet.old": done, "guest.wallet": done, "Added by hand": done,
                "Once in code": ["extractionState": "stale"],
            ]),
            "Cart.xcstrings": catalog(["Pay": done, "Old offer": done]),
            "Cart.swift": #"show(Text("cart.wallet.title"), Text("Pay", tableName: "Cart"))"#,
        ])
        let verdicts = try sandbox.verdicts()
        #expect(verdicts.filter { $0.value == "uncertain" }.keys.sorted() == ["Added by hand", "guest.wallet"])
        #expect(sandbox.run("prune").said.contains("Does a dependency read the app's keys? GuestKit is not here"))
    }

    @Test func xcodesCheckoutsAreFoundByTheirWorkspace() throws {
        let home = try Sandbox()
        let root = home.url.appendingPathComponent("Shop").path
        for name in ["Shop", "ShopOld"] {
            try home.write("\(name)/App.xcodeproj/project.pbxproj", "")
            try home.write("Data/\(name)-abc/SourcePackages/checkouts/GuestKit/Guest.swift", "")
            let workspace = "\(home.url.path)/\(name)/App.xcodeproj"
            try home.write(
                "Data/\(name)-abc/info.plist",
                "<plist><dict><key>WorkspacePath</key><string>\(workspace)</string></dict></plist>")
        }
        let data = home.url.path + "/Data"
        #expect(XcodeCheckouts.folders(for: root, in: data) == [data + "/Shop-abc/SourcePackages/checkouts"])
    }
}
