import L10nChecks
import L10nEditing
import L10nFormats
import L10nLoading
import L10nModel
import L10nText
import Testing

@testable import L10nKit
@testable import L10nTestSupport

/// Faulty edits, which no command makes, are refused by their result alone.
struct ProofTests {
    private static let table = "Localizable.xcstrings"
    private static let entries = [
        ("cart.pay", entry(["en": "Pay", "es": unit("Pagar", "needs_review")])),
        ("cart.total", done),
    ]
    private static let code = """
        let pay = String(localized: "cart.pay")
        let total = String(localized: "cart.total")

        """

    /// The refusal of an edit that replaces text in files, or makes or deletes them; empty if it is accepted.
    private func refusal(of app: Sandbox, changing files: [String: String?]) throws -> String {
        let snapshot = try Workspace(directory: app.url.path).folder.loader.snapshot(.factsAndText)
        var draft = Draft()
        draft.changes = files.map { FileChange(path: $0, old: try? app.bytes($0), new: $1.map { Array($0.utf8) }) }
        do {
            try snapshot.proving(draft)
            return ""
        } catch let error as L10nError {
            #expect(error.kind == .refusal)
            return error.description
        }
    }

    private func refusal(replacing old: String, with new: String, in path: String) throws -> String {
        let app = try Sandbox([Self.table: catalog(Self.entries), "A.swift": Self.code])
        let text = try app.read(path)
        try #require(text.contains(old))
        return try refusal(of: app, changing: [path: text.replacingOccurrences(of: old, with: new)])
    }

    @Test func anEditThatChangesNothingOnScreenIsAccepted() throws {
        #expect(try refusal(replacing: "let pay", with: "\n\nlet payment", in: "A.swift") == "")
    }

    @Test(arguments: [
        ("Suma", "Sumo", "the es text of 'cart.total' would change"),
        ("\"es\"", "\"fr\"", "the es text of 'cart.pay' would be lost"),
        ("cart.total", "cart.sum", "'cart.total' would be lost"),
        ("needs_review", "translated", "the es text of 'cart.pay' would pass as finished"),
    ])
    func aTextThatChangesUnaskedIsNamed(old: String, new: String, message: String) throws {
        #expect(try refusal(replacing: old, with: new, in: Self.table).contains(message))
    }

    @Test(arguments: [
        ("\"cart.total\"", "\"cart.pay\""),
        ("\"cart.total\"", "\"cart.total\", table: \"Other\""),
        ("String(localized: \"cart.total\")", "\"cart.total\""),
    ])
    func aLookupThatGoesAstrayIsNamedByItsLine(old: String, new: String) throws {
        let said = try refusal(replacing: old, with: new, in: "A.swift")
        #expect(said.hasPrefix("A.swift:2:31: this line would no longer show the text of 'cart.total'"))
    }

    @Test func twoLookupsMayNotSwap() throws {
        let app = try Sandbox([Self.table: catalog(Self.entries), "A.swift": Self.code])
        let swapped = "let pay = String(localized: \"cart.total\")\nlet total = String(localized: \"cart.pay\")\n"
        #expect(try refusal(of: app, changing: ["A.swift": swapped]).hasPrefix("A.swift:1:"))
    }

    @Test func aLookupMayMoveToAnotherFile() throws {
        let app = try Sandbox([Self.table: catalog(Self.entries), "A.swift": Self.code])
        let lines = Self.code.split(separator: "\n").map(String.init)
        #expect(try refusal(of: app, changing: ["A.swift": lines[0], "B.swift": lines[1]]) == "")
    }

    @Test func aNewErrorIsRefusedButAnOldOneIsNot() throws {
        let typo = "let tax = String(localized: \"cart.tax\")\n"
        #expect(try refusal(replacing: "let pay", with: typo + "let pay", in: "A.swift").contains("[undefined-key]"))
        let app = try Sandbox([Self.table: catalog(Self.entries), "A.swift": Self.code + typo])
        #expect(try refusal(of: app, changing: ["A.swift": typo + Self.code]) == "")
    }

    @Test func aConfigWithEveryRuleOffStillHasItsEditsChecked() throws {
        let rules = Rules.ids.filter { $0 != "invalid-file" }.map { "\"\($0)\": \"off\"" }
        let app = try Sandbox([Self.table: catalog(Self.entries), "A.swift": Self.code])
        try app.write(".l10n.json", "{\"rules\": {\(rules.joined(separator: ", "))}}")
        #expect(try refusal(of: app, changing: ["A.swift": "\n" + Self.code]) == "")
        #expect(try refusal(of: app, changing: ["Other.xcstrings": "{"]).contains("[invalid-file]"))
    }

    @Test func aTableMayNotLeaveATarget() throws {
        let app = try Sandbox([Sandbox.project: synchronizedProject(sharing: [Self.table])])
        try app.write("App/" + Self.table, catalog(Self.entries))
        let said = try refusal(of: app, changing: [Sandbox.project: synchronizedProject(sharing: [])])
        #expect(said.contains("would not reach the target Widget"))
    }

    @Test func aLinkIsFollowedToTheTextsThatWouldGo() throws {
        let app = try Sandbox(["en.lproj/T.strings": "a = Pay;", "es.lproj/T.strings": "a = Pagar;"])
        try app.tool("ln", "-s", "en.lproj", "en-GB.lproj")
        #expect(try refusal(of: app, changing: ["en-GB.lproj/T.strings": nil]).hasPrefix("en.lproj/T.strings:1:1"))
    }

    @Test func aRuleThatOnlyTheConfigMakesAnErrorRefusesNothing() throws {
        let app = try Sandbox(cart: ["total": done])
        try app.write(".l10n.json", #"{"rules": {"unused-key": "error"}}"#)
        app.run("add cart.row.tax --text en=Tax")
        #expect(try app.findings().contains("unused-key cart.row.tax"))
    }

    @Test func syncAddsAKeyWhoseCallIsWrongAlready() throws {
        let code = #"let line = String(format: NSLocalizedString("%@ of %@", comment: ""), name)"#
        let app = try Sandbox([Self.table: catalog(Self.entries), "A.swift": Self.code + code])
        app.run("sync")
        #expect(try app.strings(Self.table)["%@ of %@"] != nil)
    }

    @Test func aKeyGoesWithADeclarationThatUsesAnother() throws {
        let app = try Sandbox(cart: ["line": entry(["en": "Of %@", "es": "De %@"]), "total": done], used: ["total"])
        try app.replace(
            #""cart.row.line", table"#,
            with: #""cart.row.line",\#n defaultValue: "Of \(String(localized: total))", table"#, in: Sandbox.keys)
        app.run("prune")
        #expect(try app.strings().members?.map(\.name) == ["cart.row.total"])
    }
}
