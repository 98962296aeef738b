import Testing

@testable import L10nTestSupport

/// Commands select keys in the same ways, and need only the tables of those keys.
struct SelectionTests {
    private func app() throws -> Sandbox {
        var files = [
            "App/Code.swift": """
            let a = NSLocalizedString("row.pay", comment: "")
            let b = NSLocalizedString("help.title", tableName: "Help", comment: "")
            """
        ]
        for language in ["en", "es", "fr"] {
            files["App/\(language).lproj/Localizable.strings"] = table("row.pay", "old.one", "old.two", in: language)
            files["App/\(language).lproj/Help.strings"] = table("help.title", "old.three", in: language)
        }
        let app = try Sandbox(files)
        try app.commit()
        return app
    }

    private func table(_ keys: String..., in language: String) -> String {
        keys.map { "\"\($0)\" = \"Text \(language)\";\n" }.joined()
    }

    @Test(arguments: ["keys", "show", "prune --dry-run", "remove --dry-run", "move --to Old --dry-run"])
    func aGlobIsAnOperandOrAMatch(_ command: String) throws {
        let app = try app()
        let said = app.run("\(command) old.* --table Localizable").said
        #expect(said == app.run("\(command) --match old.* --table Localizable").said)
        #expect(said.contains("old.one") && said.contains("old.two"))
        #expect(!said.contains("old.three"))
    }

    @Test func removingByGlobStillSparesKeysInUse() throws {
        #expect(try app().runChangingNothing("remove *", expecting: 1).err.contains("'row.pay' is used here"))
    }

    @Test(
        arguments: ["en", "fr"], ["rename row.pay row.buy", "remove old.one", "move old.one --to Old", "show row.pay"])
    func aBrokenTableLeavesOthersToEdit(language: String, command: String) throws {
        let app = try app()
        try app.write("App/\(language).lproj/Help.strings", "\"help.title\" = ;")
        app.run(command)
    }

    @Test(arguments: ["rename help.title help.head", "remove old.three", "move old.one --to Help", "prune"])
    func aBrokenTableStopsItsOwnEdits(_ command: String) throws {
        for language in ["en", "fr"] {
            let app = try app()
            try app.write("App/\(language).lproj/Help.strings", "\"help.title\" = ;")
            #expect(try app.runChangingNothing(command, expecting: 2).err.contains("Help.strings:1"))
        }
    }

    @Test func aBrokenTranslationStopsOnlyWhatReachesIt() throws {
        let app = try app()
        try app.write("App/fr.lproj/Help.strings", "\"help.title\" = ;")
        try app.runChangingNothing("set help.title --text en=Aid", expecting: 2)
        try app.runChangingNothing("set help.title --text fr=Aide", expecting: 2)
        app.run("set help.title --text es=Ayuda")
        #expect(try app.read("App/es.lproj/Help.strings").contains("Ayuda"))
    }

    @Test(arguments: ["en", "fr"], ["sync", "sync --prune", "fmt --strings", "migrate --delete-legacy"])
    func aCommandForAllTablesDoesTheOthers(language: String, command: String) throws {
        let app = try app()
        try app.write("App/\(language).lproj/Help.strings", "\"help.title\" = ;")
        try app.write("App/New.swift", #"let c = NSLocalizedString("row.new", value: "New", comment: "")"#)
        let before = try app.read("App/en.lproj/Localizable.strings")
        // No key goes while a file that may have it, or that may tell of its use, is unread.
        let isStopped = command == "sync --prune"
        #expect(app.run(command, expecting: isStopped ? 2 : 1).err.contains("Help.strings:1"))
        #expect(((try? app.read("App/en.lproj/Localizable.strings")) == before) == isStopped)
        #expect(try app.read("App/\(language).lproj/Help.strings") == "\"help.title\" = ;")
    }

    @Test func aBrokenTablesKeyIsNotAddedToTheDefaultOne() throws {
        let app = try app()
        try app.write("App/en.lproj/Help.strings", "\"Sign out\" = ;")
        try app.write(
            "App/New.swift",
            """
            import SwiftUI
            func title() -> LocalizedStringKey { "Sign out" }
            struct V: View { var body: some View { Text(title(), tableName: "Help") } }
            """)
        try app.runChangingNothing("sync", expecting: 2)
    }

    @Test func aBrokenDestinationIsNamedOnce() throws {
        let app = try app()
        try app.write("App/en.lproj/Help.strings", "\"help.title\" = ;")
        #expect(app.run("move row.* --to Help", expecting: 2).err.ranges(of: "Help.strings:1").count == 1)
    }

    @Test func aBrokenTranslationHoldsBackOnlyItsOwnLanguage() throws {
        let app = try app()
        try app.write("App/fr.lproj/Help.strings", "\"help.title\" = ;")
        try app.runChangingNothing("export --languages fr --output Out", expecting: 2)
        try app.runChangingNothing("language remove fr --force", expecting: 2)
        #expect(app.run("export --output Out", expecting: 1).err.contains("Help.strings:1"))
        #expect(try app.read("Out/es.xliff").contains("help.title"))
        #expect((try? app.read("Out/fr.xliff")) == nil)
        app.run("language add de")
    }

    @Test(arguments: ["rename help.title help.head", "move help.title --to Old"])
    func anExcludedTranslationKeepsItsKeyThoughItIsBroken(command: String) throws {
        let app = try app()
        try app.write(".l10n.json", #"{"exclude": ["App/fr.lproj"]}"#)
        try app.write("App/fr.lproj/Help.strings", #""help.title" = "Aide"; "help.more" = ;"#)
        #expect(try app.runChangingNothing(command, expecting: 1).err.contains("fr.lproj/Help.strings"))
    }

    @Test func aBrokenCatalogInTheWayOfAMigrationShowsItsFault() throws {
        let app = try app()
        try app.write("App/Help.xcstrings", #"{ "sourceLanguage"#)
        let said = try app.runChangingNothing("migrate App/en.lproj/Help.strings", expecting: 2).err
        #expect(said.contains("App/Help.xcstrings:1:3") && said.contains("no closing quote"))
    }

    @Test func aKeyThatAnUnreadTableSpellsWithEscapesStays() throws {
        let app = try Sandbox([
            "en.lproj/Localizable.strings": #""Say \"hi\"" = "Hi";"#, "en.lproj/Help.strings": #""Say \"hi\"" = ;"#,
        ])
        let result = app.run(["remove", #"Say "hi""#, "--force"], expecting: 2)
        #expect(result.err.contains("Help.strings:1"))
    }

    @Test func aKeyThatAnUnreadTableMayHaveStays() throws {
        let app = try app()
        try app.write("App/en.lproj/Help.strings", "\"row.pay\" = ;")
        try app.runChangingNothing("rename row.pay row.buy", expecting: 2)
    }
}
