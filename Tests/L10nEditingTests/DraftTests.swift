import L10nFormats
import L10nKit
import Testing

@testable import L10nTestSupport

/// A text that awaits review does so until someone approves it, in a legacy table too.
struct DraftTests {
    private static let spanish = "es.lproj/Localizable.strings"
    private static let plurals = "es.lproj/Localizable.stringsdict"
    private static let mark = "l10n:needs-review"

    private func app(spanish: String = "\"a\" = \"Pagar\"; /* \(mark) */\n") throws -> Sandbox {
        try Sandbox([
            "en.lproj/Localizable.strings": "\"a\" = \"Pay\";\n", Self.spanish: spanish,
            "A.swift": #"let a = NSLocalizedString("a", comment: "")"#,
        ])
    }

    private func drafts(in app: Sandbox) throws -> [String] { try app.findings("--only needs-review") }

    @Test(arguments: [
        ("a = b; /* # */\n", "a = b;\n"),
        ("a = b; // #\r\n", "a = b;\r\n"),
        ("a = b; // Short #\n", "a = b; // Short\n"),
        ("a = b; /* Short # */\n", "a = b; /* Short */\n"),
        ("/* # */\na = b;\n", "a = b;\n"),
        ("/* # */ a = b;\n", "a = b;\n"),
        ("/* Button */\n/* # */\na = b;\n", "/* Button */\na = b;\n"),
        ("/* # */\n/* Button */\na = b;\n", "/* Button */\na = b;\n"),
        ("/* Button\n   # */\na = b;\n", "/* Button */\na = b;\n"),
        ("// Button\n// #\na = b;\n", "// Button\na = b;\n"),
        ("a = b /* # */;\n", "a = b;\n"),
        ("a = b; /* Short */ /* # */\n// End\n", "a = b; /* Short */\n// End\n"),
        ("a = b; /* Short */ // #", "a = b; /* Short */"),
        ("/*# Button*/\na = b;\n", "/*Button*/\na = b;\n"),
    ])
    func aMarkCountsWhereverItIsWrittenAndGoesWithApproval(marked: String, approved: String) throws {
        let app = try app(spanish: marked.replacingOccurrences(of: "#", with: Self.mark))
        #expect(try drafts(in: app) == ["needs-review a es"])
        app.run("check --strict", expecting: 1)
        app.run("approve --languages es")
        #expect(try app.read(Self.spanish) == approved)
        app.run("check --strict")
    }

    @Test(arguments: ["a = b;\n", "a = b; // Short\n", "/* Button */\na = b; /* Short */\n", "a = b; c = d;"])
    func aNewSourceTextMarksItsTranslationsAndApprovalGivesTheFileBack(text: String) throws {
        let app = try app(spanish: text)
        app.run("set a --text en=Buy")
        #expect(try drafts(in: app) == ["needs-review a es"])
        app.run("approve --languages es")
        #expect(try app.read(Self.spanish) == text)
    }

    @Test func aMarkIsNotLeftToTheNextEntry() throws {
        let app = try app(spanish: "/* \(Self.mark) */\nold = x;\na = b;\n")
        app.run("remove old")
        #expect(try app.read(Self.spanish) == "a = b;\n")
    }

    @Test(arguments: [
        "rename a b", "move a --to Other", "move a --to Other.xcstrings", "migrate --delete-legacy", "sync --prune",
    ])
    func aDraftSurvives(command: String) throws {
        let app = try app()
        app.run(command)
        #expect(try drafts(in: app).count == 1)
        #expect(try Workspace(directory: app.url.path).details(matching: ["*"]).map(\.comment) == [nil])
    }

    @Test(arguments: ["xliff", "xliff2", "csv", "xlsx", "strings"]) func aDraftGoesOutAndComesBack(format: String)
        throws
    {
        let app = try app()
        #expect(app.run("export --untranslated --languages es --format \(format) --output Out").out.contains("1 word"))
        try app.runChangingNothing("import Out")
    }

    @Test func aReviewerApprovesItInTheFileThatComesBack() throws {
        let app = try app()
        app.run("export --languages es --output Out")
        try app.replace("needs-review-l10n", with: "translated", in: "Out/es.xliff")
        app.run("import Out")
        #expect(try app.read(Self.spanish) == "\"a\" = \"Pagar\";\n")
    }

    @Test func aVendorsDraftIsMarked() throws {
        let app = try app(spanish: "\"a\" = \"Pagar\";\n")
        let unit = transUnit("a", "Pay", "Pegar", state: "needs-review-translation")
        try app.write("es.xliff", xliff(unit, original: "en.lproj/Localizable.strings"))
        app.run("import es.xliff")
        #expect(try app.read(Self.spanish) == "\"a\" = \"Pegar\"; /* \(Self.mark) */\n")
    }

    @Test func aPluralIsADraftUntilAllItsFormsAreSet() throws {
        let app = try app(spanish: "a = b;\n")
        let forms = ["en.one=%d day", "en.other=%d days", "es.one=%d día", "es.other=%d días"]
        try app.write("B.swift", #"let n = NSLocalizedString("n", comment: "")"#)
        app.run(["add", "n"] + forms.flatMap { ["--text", $0] })
        let approved = try app.read(Self.plurals)
        app.run(["set", "n", "--text", "en.other=%d nights"])
        #expect(try app.read(Self.plurals).contains("\t<!-- \(Self.mark) -->\n\t<key>n</key>"))
        app.run(["set", "n", "--text", forms[2]])
        #expect(try drafts(in: app) == ["needs-review n es"])
        app.run(["set", "n", "--text", forms[2], "--text", forms[3]])
        #expect(try app.read(Self.plurals) == approved)
    }

    @Test(arguments: ["new", "needs_review"]) func aFlatTextKeepsItsStateAsTheOtherForm(state: String) throws {
        let english = plural(["one": "%lld file", "other": "%lld files"])
        let app = try Sandbox([Sandbox.cart: catalog(["n": entry(["en": english, "fr": unit("%lld files", state)])])])
        app.run(["set", "n", "--text", "fr.one=%lld fichier"])
        let french = try app.strings()["n"]?["localizations"]?["fr"]
        #expect(french == plural(["one": "%lld fichier", "other": unit("%lld files", state)]))
    }

    @Test func aFormThatIsNotGivenWithANewSourceTextAwaitsReview() throws {
        let texts = entry([
            "en": plural(["one": "%d day", "other": "%d days"]), "es": plural(["one": "%d día", "other": "%d días"]),
        ])
        let app = try Sandbox([Sandbox.cart: catalog(["n": texts])])
        app.run(["set", "n", "--text", "en.one=%d night", "--text", "en.other=%d nights", "--text", "es.one=%d noche"])
        let spanish = try app.strings()["n"]?["localizations"]?["es"]
        #expect(spanish == plural(["one": "%d noche", "other": unit("%d días", "needs_review")]))
    }

    @Test func onePhraseApprovesNoOther() throws {
        let app = try Sandbox([
            Sandbox.cart: catalog([
                "go": entry([
                    "en": ["stringSet": ["state": "translated", "values": ["Go", "Run"]]],
                    "es": ["stringSet": ["state": "needs_review", "values": ["Ir", "Run"]]],
                ])
            ])
        ])
        app.run("set go --text es.stringSet.0=Ve")
        #expect(try app.strings()["go"]?["localizations"]?["es"]?["stringSet"]?["state"] == "needs_review")
    }

    @Test(arguments: [
        ("a = 1; /* # */\n", "a = 1; /* # */\nb = 2;\n", "a = 1;\n", false),
        ("a = 1;\n", "a = 1;\nb = 2;\n", "a = 3; /* # */\n", true),
        ("a = 1;\n", "a = 3;\n", "a = 3; /* # */\n", true),
        ("a = 1;\n", "a = 1; /* # */\n", "a = 3;\n", false),
    ])
    func aMarkMergesWithItsText(base: String, ours: String, theirs: String, isDraft: Bool) throws {
        let sides = ["base": base, "ours": ours, "theirs": theirs]
        let app = try Sandbox(sides.mapValues { $0.replacingOccurrences(of: "#", with: Self.mark) })
        app.run("merge base ours theirs")
        #expect(try StringsDocument(app.bytes("ours")).entries[0].awaitsReview == isDraft)
    }
}
