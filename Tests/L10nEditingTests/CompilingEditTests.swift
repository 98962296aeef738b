import Foundation
import L10nText
import Testing

@testable import L10nTestSupport

/// What each command writes into Swift goes through the compiler, for old and new systems.
struct CompilingEditTests {
    /// `N` stands for a number that keeps names apart, and `WORDS` for a text.
    private static let lines = [
        #"func rowN() -> some View { Text("WORDS") }"#,
        #"func rowN(total: Int) -> some View { Text("WORDS \(total)") }"#,
        #"func rowN() -> some View { Button("WORDS") {} }"#,
        #"func rowN(isOn: Bool) -> some View { Button(isOn ? "WORDS" : "WORDS again") {} }"#,
        #"func rowN() -> some View { Button("See **WORDS**") {} }"#,
        #"func rowN() -> some View { Label("WORDS", systemImage: "star") }"#,
        #"func rowN() -> some View { Label("WORDS", glyphN: 1) }; "#
            + #"extension Label { init(_ key: LocalizedStringKey, glyphN: Int) { self.init(key, systemImage: "") } }"#,
        #"func rowN(list: Text) -> some View { list.navigationBarTitle("WORDS") }"#,
        #"func rowN(label: UILabel) { label.text = "WORDS" }"#,
        #"func rowN(label: UILabel, port: Int, share: Double) { label.text = "WORDS \(port), \(share)" }"#,
        #"func rowN(label: UILabel, name: Substring, count: Int) { label.text = "WORDS \(name), \(count)" }"#,
        #"enum FailureN: LocalizedError { case full; var errorDescription: String? { "WORDS failed." } }"#,
        #"enum FailureN: LocalizedError { case full(Int); var errorDescription: String? { "WORDS: \(Int(2))." } }"#,
    ]

    private func app(seed: Int, system: Int, isIsolated: Bool, isConventional: Bool) throws -> Sandbox {
        var dice = Dice(seed: seed)
        let code = Self.lines.shuffled(using: &dice).enumerated().map { place, line in
            line.replacingOccurrences(of: "WORDS", with: "Water \(dice.pick(["roses", "tulips"])) now \(place)")
                .replacingOccurrences(of: "N(", with: "\(seed)x\(place)(")
                .replacingOccurrences(of: "N:", with: "\(seed)x\(place):")
        }
        let lookup =
            system >= 16
            ? #"LocalizedStringResource("cart.row.total", table: "Cart")"#
            : system == 15
                ? #"String(localized: "cart.row.total", table: "Cart")"#
                : #"NSLocalizedString("cart.row.total", tableName: "Cart", comment: "")"#
        var files = [
            "project.yml": """
            name: App
            options: {deploymentTarget: {iOS: "\(system).0"}}
            settings: {SWIFT_DEFAULT_ACTOR_ISOLATION: \(isIsolated ? "MainActor" : "nonisolated")}
            targets: {App: {type: application, platform: iOS, sources: [App]}}
            """,
            "App/Cart/Screen.swift": code.joined(separator: "\n") + "\n",
        ]
        if isConventional {
            files["App/L10nKey.swift"] = "enum L10nKey {}\n"
            files["App/Cart/L10nKey+cart.swift"] =
                "extension L10nKey {\n    enum Cart {\n        enum Row {\n            static let total = \(lookup)\n        }\n    }\n}\n"
            files["App/Cart/Cart.xcstrings"] = catalog(["cart.row.total": entry(["en": "Total"])])
        } else {
            files["App/Localizable.xcstrings"] = catalog([:])
        }
        return try Sandbox(files)
    }

    @Test(arguments: [14, 15, 16, 26], [false, true]) func everyEditCompiles(system: Int, isIsolated: Bool) throws {
        var code = systemStandIns
        for variant in 0..<5 {
            let seed = system * 10 + variant + (isIsolated ? 5 : 0)
            let isConventional = variant < 2
            let app = try app(seed: seed, system: system, isIsolated: isIsolated, isConventional: isConventional)
            let before = try app.read("App/Cart/Screen.swift").split(separator: "\n")
            if variant.isMultiple(of: 2) {
                app.run("extract")
            } else {
                for line in 1...Self.lines.count {
                    app.run("add cart.row.text\(line) --from App/Cart/Screen.swift:\(line)", expecting: nil)
                }
            }
            if isConventional {
                app.run("add cart.row.left --text en=%lld")
                app.run("set cart.row.left --text en=%@")
                app.run("rename cart.row.total cart.footer.sum")
            } else if variant == 4 {
                app.run("sync")
                #expect(app.run("declare").out.contains("define L10nKey"))
            } else {
                app.run("move * --to Garden --partial", expecting: nil)
            }
            let after = try app.read("App/Cart/Screen.swift").split(separator: "\n")
            #expect(before.count { !after.contains($0) } >= 8, "seed \(seed)")
            code += try app.snapshot().keys.filter(\.isSwiftPath).sorted().map(app.read).joined()
                .replacingOccurrences(of: "L10nKey", with: "L10nKey\(seed)")
                .replacingOccurrences(of: "import Foundation", with: "")
                .replacingOccurrences(of: "import SwiftUI", with: "")
        }
        let all = try Sandbox(["All.swift": code])
        let compiler = try all.tool(
            "swiftc", "-typecheck", "-swift-version", "6", "-diagnostic-style", "llvm",
            "-default-isolation", isIsolated ? "MainActor" : "nonisolated",
            system >= 15 ? "-DIOS15" : "-DIOS14", system >= 16 ? "-DIOS16" : "-DIOS14", "All.swift")
        #expect(compiler.code == 0, "\(compiler.out)")
    }
}
