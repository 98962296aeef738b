import L10nText
import Testing

@testable import L10nTestSupport

/// `sync` adds the keys that the compiler would, and `check` misses them.
struct TypedKeyTests {
    private static let model = """
        import SwiftUI
        typealias Title = LocalizedStringResource
        struct Row: View { let title: LocalizedStringKey; var id = "" }
        class Notice { var text: Title?; init(_ text: Title) {} }
        class Warning: Notice {}
        struct Order { let count: Int; let total: Double; let code: UInt32; let name: String; let date: Date }
        """

    private func app(_ code: String, keys: [String] = []) throws -> Sandbox {
        try Sandbox([
            "Localizable.xcstrings": catalog(keys.map { ($0, entry(["en": JSONValue($0), "es": JSONValue($0)])) }),
            "Model.swift": Self.model,
            "A.swift":
                "import SwiftUI\nimport Charts\nimport AppIntents\nfunc f(order: Order, notice: Notice) { \(code) }",
        ])
    }

    private func synced(_ app: Sandbox) throws -> [String] {
        app.run("sync")
        try app.runChangingNothing("sync --check")
        return try (app.strings("Localizable.xcstrings").members ?? []).map(\.name.string).sorted()
    }

    @Test(arguments: [
        (#"Row(title: "Cart", id: "row")"#, ["Cart"]), (#"notice.text = "Saved""#, ["Saved"]),
        (#"Warning("Full")"#, ["Full"]),
        (#"let rows: [Row] = [.init(title: "cart.title")]"#, ["cart.title"]),
        (#"let a: Title = .init("Pay", comment: "c")"#, ["Pay"]),
        (#"Row(title: order.count > 0 ? "Pay" : "Shop")"#, ["Pay", "Shop"]), (#"Text("•")"#, ["•"]),
        (#"BarMark(x: .value("Day", 1), y: .value("Sales", 2))"#, ["Day", "Sales"]),
        (#"Alert(title: .init("Oops"))"#, ["Oops"]),
        (#"view.accessibilityInputLabels(["Buy", "Pay"])"#, ["Buy", "Pay"]),
        (#"view.accessibilityDragPoint(.center, description: "Move")"#, ["Move"]),
        (#"view.accessibilityDropPoint(.top, description: "Insert", isEnabled: on)"#, ["Insert"]),
        (#"Summary("Open \(\.$note)")"#, ["Open ${note}"]), (#"SharePreview("Photo", image: image)"#, ["Photo"]),
        (#"Text(order.count > 0 ? "Pay" : order.name); print("Done")"#, []),
        (#"Text(library.name ?? "Nobody"); view.help(on ? "Stop" : library.name ?? "Go")"#, []),
    ])
    func aLiteralIsAKeyWhereItsTypeSaysSo(code: String, keys: [String]) throws {
        #expect(try synced(app(code)) == keys)
    }

    @Test(arguments: [
        (#"Text("\(order.count) left")"#, "%lld left"), (#"Text("\(order.total)% of \(order.code)")"#, "%lf%% of %u"),
        (#"String(localized: "Hi, \(order.name)")"#, "Hi, %@"),
        (#"Row(title: "\(order.date) - \(Image("a"))")"#, "%@ - %@"),
        (#"Text("At \(speed, specifier: "%.1f")")"#, "At %.1f"), (#"Text("For \(price, format: .number)")"#, "For %@"),
    ])
    func anInterpolationGetsThePlaceholderOfItsType(code: String, key: String) throws {
        #expect(try synced(app(code)) == [key])
    }

    @Test func aTypeThatCannotBeToldIsListedAndStillFailsTheGate() throws {
        let app = try app(#"String(localized: "\(library.size) left")"#)
        #expect(try app.runChangingNothing("sync").out.contains("A.swift:4:"))
        #expect(try app.findings("--only undefined-key").count == 1)
    }

    @Test func anEntryOfAnotherTypeServesOnlyTheLineThatAsksForIt() throws {
        let both = #"Text("\(order.name) left"); Text("\(order.count) left")"#
        #expect(try synced(app(both, keys: ["%@ left"])) == ["%@ left", "%lld left"])
        let one = try app(#"Text("\(order.count) left")"#, keys: ["%@ left"])
        #expect(try one.findings("--only unmatched-key") == ["unmatched-key %@ left"])
    }

    @Test func aKeyThatIsMeantToBeBuiltIsNotAdded() throws {
        let app = try app(#"Text(LocalizedStringKey("status.\(order.name)"))"#, keys: ["status.idle"])
        #expect(try synced(app) == ["status.idle"])
    }

    @Test func aWrappersMissingKeysAreReportedHoweverManyTheyAre() throws {
        let app = try app(
            #"_ = ["a.a".tr, "a.b".tr, "a.c".tr, "a.d".tr]; Shop().tr("no.key"); Cart().tr("a.e")"#, keys: ["a.a"])
        try app.write(
            "Tr.swift",
            """
            extension String { var tr: String { NSLocalizedString(self, comment: "") } }
            struct Cart { func tr(_ key: String) -> String { NSLocalizedString(key, comment: "") } }
            struct Shop { func tr(_ row: String) -> String { "<tr>" + row } }
            """)
        #expect(try app.findings("--only undefined-key") == ["a.b", "a.c", "a.d", "a.e"].map { "undefined-key " + $0 })
    }

    @Test func anAppsOwnViewThatTakesAStringLooksNothingUp() throws {
        let app = try app(#"Tab("home.id", index: 1)"#)
        try app.write("Tab.swift", "struct Tab { init(_ id: String, index: Int) {} }")
        #expect(try synced(app) == [])
    }

    @Test func noKeyGoesIntoATableThatItsTargetLacks() throws {
        let app = try Sandbox([
            Sandbox.project: synchronizedProject(sharing: []), "App/Localizable.xcstrings": catalog([:]),
            "Widget/W.swift": #"let a = Text("Next stop")"#,
        ])
        app.run("sync")
        #expect(try app.strings("App/Localizable.xcstrings")["Next stop"] == nil)
        #expect(try app.strings("Widget/Localizable.xcstrings")["Next stop"] != nil)
    }
}
