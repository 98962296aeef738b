import Foundation
import Testing

@testable import L10nTestSupport

struct AdviceTests {
    @Test(arguments: ["FailingApp", "LegacyApp", "LiteralApp", "NotesApp", "ShopApp", "SwiftGenApp", "XcodeApp"])
    func eachCommandThatCheckRecommendsMakesProgress(fixture: String) throws {
        let said = try Sandbox(fixture: fixture).run("check --all", expecting: nil).said
        let commands = Set(said.matches(of: /`l10n ([^`]+)`/).map { String($0.1) })
        for command in commands {
            let app = try Sandbox(fixture: fixture)
            try app.commit()
            let before = try app.snapshot()
            let line = command.replacingOccurrences(of: " KEY ", with: " cart.summary.advice ")
            let onlyTells =
                line.hasSuffix("--dry-run") || ["rules", "keys", "check --languages"].contains(where: line.hasPrefix)
            let run = app.run(line, expecting: line.hasPrefix("check") ? nil : 0)
            #expect(try onlyTells ? !run.out.isEmpty : app.snapshot() != before, "\(line): \(run.said)")
        }
    }

    /// Each command is refused or leaves something, and names the command that takes the user further.
    @Test(arguments: [
        ("LegacyApp", "migrate", "migrate --delete-legacy"),
        ("SwiftGenApp", "migrate --delete-legacy", "migrate --force"),
        ("ShopApp", "sync", "prune"),
        ("ShopApp", "language remove fr", "language remove fr --force"),
        ("ShopApp", "language add de", "export --languages de --output Translations"),
        ("ShopApp", "init", "init --baseline"),
        ("ShopApp", "extract", "add KEY --from App/ShopApp.swift:12:35"),
        ("NotesApp", "check", "extract"),
    ])
    func whatAnotherCommandRecommendsMakesProgress(fixture: String, command: String, advice: String) throws {
        let app = try Sandbox(fixture: fixture)
        try app.commit()
        #expect(app.run(command, expecting: nil).said.contains("`l10n \(advice)`"))
        let before = try app.snapshot()
        app.run(advice.replacingOccurrences(of: " KEY ", with: " cart.summary.advice "))
        #expect(try app.snapshot() != before)
    }

    @Test func textsWithTwoDoubtsGetOneCommandForBoth() throws {
        let app = try Sandbox([
            "Localizable.xcstrings": catalog([:]),
            "App.swift": """
            func show(label: UILabel, isNew: Bool) {
                let name = isNew ? "Google Drive" : "Apple Music"
                label.text = name
                store(name)
            }
            """,
        ])
        #expect(try app.runChangingNothing("extract").said.contains("`l10n extract --include names,shared`"))
        app.run("extract --include names,shared")
        #expect(try app.read("Localizable.xcstrings").contains("Google Drive"))
    }

    @Test func aRepeatedKeyIsMendedBeforeAnyOtherEdit() throws {
        let app = try Sandbox([
            "Localizable.xcstrings": #"{"sourceLanguage": "en", "version": "1.0", "strings": {"Pay": {}, "Pay": {}}}"#,
            "App.swift": #"let title = String(localized: "Cart")"#,
        ])
        #expect(app.run("check", expecting: 1).said.contains("Next: `l10n check --fix --only duplicate-key`"))
        app.run("check --fix --only duplicate-key")
        app.run("sync")
    }
}
