import L10nText
import Testing

@testable import L10nTestSupport

/// After an edit, the app shows and does what it did.
struct BehaviourTests {
    private func app(_ code: String, more: [String: String] = [:]) throws -> Sandbox {
        try Sandbox(
            more.merging(["Localizable.xcstrings": catalog([:]), "A.swift": "import SwiftUI\n" + code]) { own, _ in own
            })
    }

    @Test(arguments: [
        """
        let item = NSMenuItem(title: "Water plants", action: nil, keyEquivalent: "")
        func run(_ sender: NSMenuItem) { if sender.title == "Water plants" { water() } }
        """,
        """
        let paces = ["Every day", "Every week"]
        let picker = Picker(selection: $pace) { ForEach(paces, id: \\.self) { Text($0) } } label: { icon }
        """,
        """
        let field = NSTextField()
        func suggest() { field.stringValue = "pump the beds" }
        func save() { pump.run(field.stringValue) }
        """,
        #"func f(label: UILabel, name: String) { var line = name; line += " was watered"; label.text = line }"#,
    ])
    func aTextThatCodeNeedsIsLeftAndListed(code: String) throws {
        #expect(try app(code).runChangingNothing("extract").said.contains("was left"))
    }

    @Test(arguments: [
        ("litres: Double", "litres", #"String(localized: "Now \(String(litres)) here")"#),
        ("port: Int", "port", #"String(localized: "Now \(String(port)) here")"#),
        ("count: Int", "count", #"String(localized: "Now \(count) here")"#),
        ("bed: Bed", "bed.kind", #"String(localized: "Now \(String(describing: bed.kind)) here")"#),
    ])
    func aValueKeepsItsLook(parameter: String, value: String, result: String) throws {
        let sandbox = try app("func f(label: UILabel, \(parameter)) { label.text = \"Now \\(\(value)) here\" }")
        sandbox.run("extract")
        #expect(try sandbox.read("A.swift").contains(result))
    }

    @Test(arguments: [
        #"final class Page { var titles = [String](); func f(label: UILabel) { titles.append("Water now"); label.text = titles[0] } }"#,
        #"func f(label: UILabel) { var line = ""; line += "Water now"; label.text = line }"#,
        #"func f(label: UILabel) { let line = "Water now"; label.text = line; UIAccessibility.post(notification: .announcement, argument: line) }"#,
        #"func f(menu: NSMenu) { menu.items = [.init(title: "Water now", action: nil, keyEquivalent: "")] }"#,
        #"final class Bold: NSTextField { convenience init(_ line: String) { self.init(labelWithString: line) } }; let bold = Bold("Water now")"#,
        #"func f() { let note = NSUserNotification(); note.subtitle = "Water now" }"#,
    ])
    func aTextThatIsOnlyShownIsTaken(code: String) throws {
        let sandbox = try app(code)
        sandbox.run("extract")
        #expect(try sandbox.read("A.swift").contains(#"String(localized: "Water now")"#))
    }

    @Test func oneCommandTakesAGroupThatWasLeft() throws {
        let sandbox = try app(
            """
            func f(label: UILabel, isNew: Bool) {
                let line = isNew ? "A new bed" : "An old bed"
                label.text = line
                library.keep(line)
            }
            """)
        #expect(try sandbox.runChangingNothing("extract").said.contains("`l10n extract --include shared`"))
        try sandbox.runChangingNothing("extract --include all", expecting: 2)
        sandbox.run("extract --include shared")
        #expect(
            try sandbox.read("A.swift").contains(#"String(localized: "A new bed") : String(localized: "An old bed")"#))
    }

    @Test(arguments: [
        (#"list.navigationTitle("a")"#, #"list.navigationTitle(Text("a", tableName: "Other"))"#),
        (#"Button("a") {}"#, #"Button(String(localized: "a", table: "Other")) {}"#),
        (#"Button("a") {}.environment(\.locale, chosen)"#, #"Button(LocalizedStringResource("a", table: "Other"))"#),
    ])
    func aMovedTitleKeepsItsLocale(code: String, result: String) throws {
        let sandbox = try app(
            "let row = " + code, more: ["Localizable.xcstrings": catalog(["a": entry(["en": "Beds"])])])
        sandbox.run("move a --to Other")
        #expect(try sandbox.read("A.swift").contains(result))
    }

    @Test func aResourceWhoseKeyIsLookedUpStays() throws {
        let sandbox = try app(
            """
            func row(title: LocalizedStringResource) -> Text { Text(LocalizedStringKey(title.key)) }
            let first = row(title: "a")
            """, more: ["Localizable.xcstrings": catalog(["a": entry(["en": "Beds"])])])
        #expect(try sandbox.runChangingNothing("move a --to Other", expecting: 1).said.contains("A.swift:2"))
    }

    @Test func keysAreNamedForTheirRoleAndIntentsKeepTheirLiterals() throws {
        let sandbox = try Sandbox(cart: ["total": done])
        try sandbox.write(
            "Features/Cart/Terms.swift",
            """
            import AppIntents
            struct Terms: AppIntent {
                static let title: LocalizedStringResource = "Open the basket"
                var rows: some View { Text("See [terms](https://example.com/a)"); Button("Retry") {}; Button("Copy URL") {} }
            }
            """)
        sandbox.run("extract")
        let code = try sandbox.read("Features/Cart/Terms.swift")
        for part in [".seeTerms)", ".retryButton)", ".copyUrlButton)", #"= "Open the basket""#] {
            #expect(code.contains(part))
        }
    }

    @Test func aNewFileHasItsNeighboursHeader() throws {
        let sandbox = try Sandbox(cart: ["total": done])
        let header =
            "// L10nKey+cart.swift\n// Created by the team on 1/1/26.\n// swiftlint:disable nesting\nimport Foundation\n"
        try sandbox.write(Sandbox.keys, header + sandbox.read(Sandbox.keys) + "// swiftlint:enable nesting\n")
        sandbox.run("add dock.screen.title --text en=Dock")
        let code = try sandbox.read("Features/Dock/L10nKey+dock.swift")
        #expect(code.hasPrefix("// L10nKey+dock.swift\n// swiftlint:disable nesting\n\nimport Foundation\n"))
        #expect(code.hasSuffix("}\n\n// swiftlint:enable nesting\n"))
    }
}
