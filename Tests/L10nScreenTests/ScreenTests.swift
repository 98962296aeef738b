import Testing

@testable import L10nTestSupport

/// A literal that reaches the screen through the app's own code is hard-coded; one that goes elsewhere is not.
struct ScreenTests {
    private static let views = """
        struct EmptyState: View {
            let title: String
            var detail: String?
            var icon = "star"
            var body: some View {
                Text(title)
                Image(icon)
                if let detail { Text(detail.uppercased()) }
            }
        }
        func toast(_ message: String, log line: String = "") { label.text = message; logger.info("\\(line)") }
        func tr(_ key: String) -> String { NSLocalizedString(key, comment: "") }

        """

    private func severities(_ code: String, besides other: String = "") throws -> [String] {
        let app = try Sandbox([
            "Localizable.xcstrings": catalog(["cart.title": done]), "Views.swift": Self.views, "Code.swift": code,
            "Other.swift": other,
        ])
        let report = try json(app.run("check --format json --only hardcoded-text").out)
        return report["findings"]?.elements?.compactMap { $0["severity"]?.text?.string } ?? []
    }

    @Test(arguments: [
        #"let view = EmptyState(title: "No items")"#,
        #"let view = EmptyState(title: name, detail: isNew ? "No items" : nil)"#,
        #"func f() { toast("No items in " + name) }"#, #"func f() { let words = "No items"; toast(words) }"#,
        #"func f(_ words: String = "No items") { toast(words) }"#,
        #"func f() { for word in ["No items"] { toast(word) } }"#,
        #"struct Tabs { let all = ["No items"]; var body: some View { ForEach(all, id: \.self) { Text($0) } } }"#,
        "enum Tab { case a\n var title: String { switch self { case .a: \"No items\" } } }\nfunc f(tab: Tab) { view.navigationTitle(tab.title) }",
        "enum Load { case failed(String) }\nlet load = Load.failed(\"No items\")\nfunc f() { if case .failed(let why) = load { toast(why) } }",
        "func f() { let words = switch size { case .none: \"No items\"\n default: name }\n toast(words) }",
        #"func f() { let words = "No items"; view.accessibilityDragPoint(.center, description: words) }"#,
        #"func f() { let words = "No items"; view.accessibilityDropPoint(.top, description: words) }"#,
        #"func f() { toast({ return "No items" }()) }"#,
        #"class List: UITableViewController { func tableView(_ view: UITableView, titleForHeaderInSection: Int) -> String? { "No items" }; func f() { style(tableView) } }"#,
        #"struct Row { let key: LocalizedStringKey }; let row = Row(key: "No items")"#,
        #"struct Box<Item> { let words: String; var body: some View { Text(words) } }; let box = Box<Int>(words: "No items")"#,
    ])
    func isShown(code: String) throws { #expect(try severities(code) == ["warning"]) }

    @Test(arguments: [
        #"func f() { let words = "No items"; toast(words); if words == last { return } }"#,
        #"struct Failure: LocalizedError { var errorDescription: String? { "No items" } }"#,
        #"struct Tab { let words = "No items" }; func f(tab: Tab, all: [Tab]) { toast(tab.words); save(all.map(\.words)) }"#,
        #"struct Tab: Identifiable { let id = "No items" }; func f(tab: Tab) { toast(tab.id) }"#,
        #"@Model class Tab { var words = "No items" }; func f(tab: Tab) { toast(tab.words) }"#,
        #"struct Tab { @Stored var words = "No items"; func f() { toast(words) } }"#,
        #"struct Tab { @State var words = "No items"; func f() { toast(words); Picker(name, selection: $words) {} } }"#,
        #"class Tab { var words = "" { willSet { save(newValue) } }; func f() { words = "No items"; toast(words) } }"#,
        #"func words() -> String { "No items" }; func f() { toast(words()); save(words) }"#,
        #"let view = ForEach([(words: "No items", size: 1)], id: \.words) { Text($0.words) }"#,
        "enum Load: Codable { case failed(String) }\nlet load = Load.failed(\"No items\")\nfunc f() { if case .failed(let why) = load { toast(why) } }",
        "enum Load { case failed(String) }\nlet load = Load.failed(\"No items\")\nfunc f() { switch load { case .failed(\"none\"): retry()\n case .failed(let why): toast(why) } }",
    ])
    func isAGuess(code: String) throws { #expect(try severities(code) == ["note"]) }

    @Test(arguments: [
        #"func f() { toast(name, log: "No items") }"#, #"let view = EmptyState(title: name, icon: "No items")"#,
        #"func f() { toast(tr("No items")) }"#,
        #"func f() { let words = "No items"; print(words) }"#, #"func f() { toast(String("No items")) }"#,
        #"#Preview { EmptyState(title: "No items") }"#, #"let view = EmptyState(title: "Kz")"#,
        #"let sampleView = EmptyState(title: "No items")"#, #"let view = EmptyState(title: "WPA Enterprise")"#,
        #"func f() { toast(String(localized: "cart.title", defaultValue: "No items")); print("No items") }"#,
        #"struct Job { let title = "No items" }; func f(other: Page) { toast(other.title) }"#,
    ])
    func isNotShown(code: String) throws { #expect(try severities(code) == []) }

    @Test(arguments: [
        #"func f(scene: UIWindowScene) { scene.subtitle = "No items" }"#,
        #"func f(scene: UIWindowScene) { scene.title = "No items" }"#,
        #"let tab = UITab(title: "No items", image: nil, identifier: "Empty list") { _ in Page() }"#,
        #"func f(tab: UITab) { tab.subtitle = "No items" }"#,
        #"func f(item: NSTabViewItem) { item.label = "No items" }"#,
        #"func f(column: NSTableColumn) { column.title = "No items" }"#,
    ])
    func aControlShowsItsString(code: String) throws {
        #expect(try severities("import UIKit\nimport AppKit\n" + code) == ["warning"])
    }

    @Test func aControlsStringNeedsNoImportInItsFile() throws {
        #expect(try severities(#"func f(column: NSTableColumn) { column.title = "No items" }"#) == ["warning"])
    }

    @Test func aPropertyOfAnUnknownTypeIsNotShown() throws {
        #expect(try severities("import AppKit\n" + #"func f() { library.job.label = "No items" }"#) == [])
    }

    @Test func everyStepOfACircleHasItsUses() throws {
        let code = """
            var first = "No items"
            var second = "No orders"
            func f() { second = first; first = second; toast(second); save(first) }
            """
        #expect(try severities(code) == ["note", "note"])
    }

    @Test func aKeyThatOnlyALogGetsFailsNoGateAndIsNotAdded() throws {
        let app = try Sandbox([
            "Localizable.xcstrings": catalog(["cart.title": done]), "Views.swift": Self.views,
            "Code.swift": #"func f() { toast(tr("cart.title")); logger.info(tr("cart.loaded")) }"#,
        ])
        let report = app.run("check").out
        #expect(report.contains("only a log gets its text"))
        #expect(!report.contains("l10n sync"))
        #expect(try app.runChangingNothing("sync").said.contains("cart.loaded"))
        try app.write("More.swift", #"func g() { toast(tr("cart.loaded")) }"#)
        app.run("check", expecting: 1)
    }

    @Test func aPrivateTypesMemberLeavesItsFileOnlyThroughAProtocol() throws {
        let other = #"private enum Words { static let empty = tr("cart.title") }; func f() { toast(Words.empty) }"#
        #expect(try severities(#"private enum Words { static let empty = "No items" }"#, besides: other) == [])
        #expect(
            try severities(
                #"private struct Empty: Page { var heading: String { "No items" } }"#,
                besides: "protocol Page { var heading: String { get } }; func f(page: Page) { toast(page.heading) }")
                == ["warning"])
    }
}
