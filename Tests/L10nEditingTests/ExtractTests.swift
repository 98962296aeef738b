import L10nText
import Testing

@testable import L10nTestSupport

struct ExtractTests {
    private static let catalogPath = "App/Localizable.xcstrings"

    private func keys(_ app: Sandbox, in path: String = catalogPath) throws -> [String] {
        try app.strings(path).members?.map(\.name.string) ?? []
    }

    private func view(_ line: String) -> String {
        "import SwiftUI\nstruct Footer: View {\n    let count: Int\n    let price = 1.5\n    var owner: String?\n    let names: [String]\n    var body: some View {\n        \(line)\n    }\n}\n"
    }

    @Test(
        arguments: [
            (#"Text("Pay now")"#, nil, ["Pay now"]),
            (#"Text("\(count) left of \(names.count - 1)")"#, nil, ["%lld left of %lld"]),
            (#"Text("For \(owner ?? "you"): \(price)")"#, nil, ["For %@: %lf"]),
            (#"if let owner { Text("For \(owner)") }"#, nil, ["For %@"]),
            (#"Text("Only \(price, specifier: "%.1f")")"#, nil, ["Only %.1f"]),
            (#"Button(count > 0 ? "Pay" : "Shop") {}"#, nil, ["Pay", "Shop"]),
            (
                #"label.text = "50% of \(count)""#, #"label.text = String(localized: "50% of \(count)")"#,
                ["50%% of %lld"]
            ),
            (
                #"label.text = String(format: "Got %d items", count)"#,
                #"label.text = String(localized: "Got \(count) items")"#, ["Got %lld items"]
            ),
            (#"label.text = "Hello, " + name"#, #"label.text = String(localized: "Hello, \(name)")"#, ["Hello, %@"]),
        ] as [(String, String?, [String])])
    func theTextIsTheKey(old: String, new: String?, expected: [String]) throws {
        let app = try Sandbox(["App/Footer.swift": view(old)])
        app.run("extract")
        #expect(try app.read("App/Footer.swift") == view(new ?? old))
        #expect(try keys(app) == expected && Set(app.verdicts().values) == ["used"])
        try app.runChangingNothing("extract")
    }

    @Test(arguments: [
        #"Text("For \(owner)")"#, #"Text("For \(names)")"#, #"Text("For \(user.nick)")"#,
        #"Text("Has \(owner?.count)")"#,
        #"let mode = "Dark mode"; Text(mode); save(mode)"#,
    ])
    func whatIsNotSafeIsListed(line: String) throws {
        #expect(
            try Sandbox(["App/Footer.swift": view(line)]).runChangingNothing("extract").out.contains("Footer.swift:8:"))
    }

    @Test func aWaivedTextStays() throws {
        try Sandbox(["App/Footer.swift": view(#"Text("Pay now")  // l10n:disable:this hardcoded-text"#)])
            .runChangingNothing("extract")
    }

    @Test func aLegacyAppKeepsItsWayOfLookingUp() throws {
        let app = try Sandbox(fixture: "XcodeApp")
        try app.write(
            "Shop/App.swift",
            "let a = NSLocalizedString(\"cart.title\", comment: \"\")\nfunc f(n: Int) { label.text = \"\\(n) left\" }\n"
        )
        app.run("extract")
        #expect(
            try app.read("Shop/App.swift").contains(
                #"String.localizedStringWithFormat(NSLocalizedString("%lld left", comment: ""), n)"#))
        #expect(try app.read("Shop/en.lproj/Localizable.strings").contains(#""%lld left" = "%lld left";"#))
    }

    @Test func eachTargetGetsItsFirstCatalog() throws {
        let app = try Sandbox(fixture: "XcodeApp")
        try app.tool("rm", "-r", "Shop/en.lproj", "Shop/es.lproj")
        try app.write("Shop/App.swift", view(#"Text("Pay now"); Text(String(localized: "Help"))"#))
        try app.write("Widget/Widget.swift", "import SwiftUI\nlet total = Text(\"Your total\")")
        app.run("extract")
        #expect(try keys(app, in: "Shop/Localizable.xcstrings") == ["Help", "Pay now"])
        #expect(
            try app.oracle().files(of: "Widget").filter { $0.hasSuffix("xcstrings") } == [
                "Widget/Localizable.xcstrings"
            ])
    }

    @Test func aPackageGetsItsBundleAndItsManifest() throws {
        let manifest = """
            // swift-tools-version: 6.0
            let package = Package(
                name: "Kit",
                platforms: [.iOS(.v17)],
                targets: [.target(name: "Kit"), .testTarget(name: "KitTests", dependencies: [.target(name: "Kit")])]
            )
            """
        let code = #"Text("Pay now"); Button("Shop") {} }; public func f(_ words: String = "Try again") { Text(words)"#
        let app = try Sandbox(["Package.swift": manifest, "Sources/Kit/Footer.swift": view(code)])
        #expect(app.run("extract").out.contains("'Try again' was left"))
        #expect(
            try app.read("Sources/Kit/Footer.swift").contains(
                #"Text("Pay now", bundle: .module); Button(String(localized: "Shop", bundle: .module)) {}"#))
        #expect(try app.read("Package.swift").contains("name: \"Kit\",\n    defaultLocalization: \"en\",\n"))
        #expect(
            try app.read("Package.swift").contains(
                #"[.target(name: "Kit", resources: [.process("Localizable.xcstrings")]), .testTarget"#))
        #expect(try keys(app, in: "Sources/Kit/Localizable.xcstrings") == ["Pay now", "Shop"])
    }

    @Test func theConventionNamesKeysAndSharesEqualTexts() throws {
        let app = try Sandbox(cart: ["total": done])
        try app.write(
            "Features/Cart/Footer.swift",
            view(
                #"Text("Total"); Text(count > 0 ? "Pay now" : "Pay Now"); Button("Pay now") {}; Text("\(count) left")"#)
        )
        try app.write(
            "Features/Wallet/WalletView.swift",
            "struct WalletView { func f() { label.text = \"Wallet\"; label.text = \"You have no cards in this wallet\" } }"
        )
        app.run("extract")
        #expect(
            try keys(app, in: Sandbox.cart) == [
                "cart.footer.leftCount", "cart.footer.payNow", "cart.footer.payNow2", "cart.row.total",
            ])
        #expect(
            try keys(app, in: "Features/Wallet/Wallet.xcstrings") == [
                "wallet.screen.noCardsWallet", "wallet.screen.title",
            ])
        #expect(
            try app.read("Features/Cart/Footer.swift").contains(
                "Text(L10nKey.Cart.Row.total); Text(count > 0 ? L10nKey.Cart.Footer.payNow : L10nKey.Cart.Footer.payNow2)"
            ))
        #expect(try app.read(Sandbox.keys).components(separatedBy: "enum Footer").count == 2)
        #expect(try app.findings("--languages en --skip incomplete-language") == [])
    }

    @Test func aKeyWithAnotherTextIsNotTaken() throws {
        let app = try Sandbox([
            Self.catalogPath: catalog(["Save": entry(["en": "Save changes"])]),
            "App/Footer.swift": view(#"label.text = "Save""#),
        ])
        #expect(try app.runChangingNothing("extract").out.contains("a key for another text"))
    }

    @Test func aTextInsideAnInterpolationGetsAKeyToo() throws {
        let app = try Sandbox(cart: ["total": done])
        try app.write("Features/Cart/Footer.swift", view(#"Text("First \(owner ?? "none at all") wins")"#))
        app.run("extract")
        #expect(
            try keys(app, in: Sandbox.cart) == ["cart.footer.firstWins", "cart.footer.noneAtAll", "cart.row.total"])
    }

    @Test func aNewLookupGoesThroughTheAppsOwnWrapper() throws {
        let app = try Sandbox([
            "Localizable.xcstrings": catalog(["a.a": done, "a.b": done, "a.c": done]),
            "Lookup.swift": #"extension String { var localized: String { NSLocalizedString(self, comment: "") } }"#,
            "Old.swift": #"let all = ["a.a".localized, "a.b".localized, "a.c".localized]"#,
            "New.swift": "import UIKit\nfunc show(label: UILabel) { label.text = \"Set sail now\" }\n",
        ])
        app.run("extract")
        #expect(try app.read("New.swift").contains(#"label.text = "Set sail now".localized }"#))
        #expect(try app.strings("Localizable.xcstrings")["Set sail now"]?["extractionState"] == "manual")
    }
}
