import Foundation
import L10nText
import Testing

@testable import L10nTestSupport

struct ServiceFolderTests {
    private static let table = "App/Localizable.xcstrings"

    private func app(format: String = "xliff") throws -> Sandbox {
        try Sandbox([
            ".l10n.json": """
            {"languages": ["en", "nb"],
             "exchange": {"folder": "Out", "format": "\(format)", "languageCodes": {"nb": "no_NO", "en": "en_US"}, "exclude": ["own.*"]}}
            """,
            Self.table: catalog([
                "boat.mast": entry(["en": "Mast", "nb": "Stang"]), "boat.sail": entry(["en": "Sail"]), "own.name": done,
            ]),
            "App/A.swift": #"let all = [Text("boat.mast"), Text("boat.sail"), Text("own.name")]"#,
        ])
    }

    @Test(arguments: [
        ("xliff", "xliff"), ("xliff2", "xliff"), ("xcloc", "xcloc"), ("strings", "lproj"), ("csv", "csv"),
        ("xlsx", "xlsx"),
    ])
    func theFolderChangesOnlyWithATextInEveryFormat(format: String, ending: String) throws {
        let app = try app(format: format)
        try app.runChangingNothing("export --check", expecting: 1)
        let said = app.run("export").out
        #expect(app.exists("Out/en_US.\(ending)") && app.exists("Out/no_NO.\(ending)"))
        #expect(
            said.split(separator: "\n")[0].contains(format == "strings" ? "with 0 words" : "2 units, 0 to translate"))
        try app.write(
            "App/A.swift",
            #"struct Deck { func row() { Button("boat.mast") {}; Text("boat.sail"); Text("own.name") } }"#)
        try app.runChangingNothing("export --check")
        try app.runChangingNothing("import")
        #expect(try app.verdicts().count == 3)
        for edit in ["set boat.mast --text en=Spar", "set boat.sail --text nb=Seil", "rename boat.sail boat.cloth"] {
            app.run(edit)
            try app.runChangingNothing("export --check", expecting: 1)
            app.run("export")
            try app.runChangingNothing("export --check")
        }
        #expect(try !app.snapshot().keys.contains { $0.contains("unimported") })
    }

    @Test(arguments: [
        ("xliff", "Out/no_NO.xliff"), ("xliff2", "Out/no_NO.xliff"), ("csv", "Out/no_NO.csv"),
        ("xcloc", "Out/no_NO.xcloc/Localized Contents/no_NO.xliff"), ("strings", "Out/no_NO.lproj/Localizable.strings"),
    ])
    func aTranslationIsKeptUntilItIsImportedAndFollowsItsKey(format: String, path: String) throws {
        let app = try app(format: format)
        app.run("export")
        try app.replace("Stang", with: "Master", in: path)
        app.run("rename boat.mast ship.pole")
        let waiting = try app.read(path)
        #expect(app.run("export", expecting: 1).err.contains("run `l10n import`"))
        #expect(try app.read(path) == waiting)
        #expect(app.run("import").out.contains("'boat.mast' is now 'ship.pole'"))
        #expect(try app.strings(Self.table)["ship.pole"] == entry(["en": "Mast", "nb": "Master"]))
        try app.runChangingNothing("export --check")
        // The folder is in step again, so a later fix is not undone.
        app.run("set ship.pole --text nb=Mast")
        app.run("import")
        #expect(try app.strings(Self.table)["ship.pole"] == entry(["en": "Mast", "nb": "Mast"]))
    }

    @Test func translationsFollowASwapAndARewordedKeyButNotARemovedOne() throws {
        let app = try Sandbox(
            cart: [
                "a": entry(["en": "Mast"]), "b": entry(["en": "Sail"]), "c": entry(["en": "Oar", "es": "Pala"]),
                "d": entry(["en": "Keel"]),
            ])
        app.run("export --languages es --output .out")
        for (source, target) in [("Mast", "Palo"), ("Sail", "Vela"), ("Keel", "Quilla")] {
            try app.replace(
                "\(source)</source>", with: "\(source)</source><target>\(target)</target>", in: ".out/es.xliff")
        }
        try app.replace("Pala", with: "Remo", in: ".out/es.xliff")
        try app.write(".names.csv", "cart.row.a,cart.row.b\ncart.row.b,cart.row.a\ncart.row.c,cart.row.oar\n")
        for line in ["rename --map .names.csv", "set cart.row.oar --text en=Oars", "remove cart.row.d --force"] {
            app.run(line)
        }
        #expect(app.run("import .out").out.contains("'cart.row.d' was skipped: its key is not in"))
        #expect(
            try app.strings() == [
                "cart.row.a": entry(["en": "Sail", "es": "Vela"]), "cart.row.b": entry(["en": "Mast", "es": "Palo"]),
                "cart.row.oar": entry(["en": "Oars", "es": unit("Remo", "needs_review")]),
            ])
    }

    @Test func anotherKeyWithTheSameSourceKeepsItsTranslation() throws {
        let app = try Sandbox(cart: ["verb": entry(["en": "Open"]), "state": entry(["en": "Open", "es": "Abierto"])])
        app.run("export --languages es --untranslated --output .out")
        try app.replace("Open</source>", with: "Open</source><target>Abrir</target>", in: ".out/es.xliff")
        app.run("remove cart.row.verb --force")
        #expect(try app.runChangingNothing("import .out").out.contains("1 skipped"))
    }

    @Test(arguments: ["../Out", "/tmp/Out", ".", ".git/Out", "Link"]) func theFolderLiesInsideTheRoot(folder: String)
        throws
    {
        let (app, other) = (try app(), try Sandbox())
        try app.tool("ln", "-s", other.url.path, "Link")
        try app.write(".l10n.json", #"{"exchange": {"folder": "\#(folder)"}}"#)
        #expect(app.run("export", expecting: 2).err.contains("root"))
        #expect(try other.snapshot().count == 1)
    }

    @Test func pathsStartAtTheXcodeProjectAndOldOnesStillImport() throws {
        let app = try Sandbox([
            "ios/project.yml": "name: App\ntargets: {App: {type: application, platform: iOS, sources: [.]}}\n",
            "ios/Localizable.xcstrings": catalog(["Go": entry(["en": "Go"])]),
            "ios/Widget/Localizable.xcstrings": catalog(["Go": entry(["en": "Go"])]),
            "ios/Base.lproj/Main.storyboard":
                #"<document type="com.apple.InterfaceBuilder3.CocoaTouch.Storyboard.XIB"><label text="Go" id="a-1"/></document>"#,
            "ios/mul.lproj/Main.xcstrings": catalog(["a-1.text": entry(["en": "Go"])]),
        ])
        app.run("export --languages es --output Out")
        let originals = try app.read("Out/es.xliff").matches(of: /original="([^"]*)"/).map(\.1)
        #expect(originals == ["Localizable.xcstrings", "Widget/Localizable.xcstrings", "Base.lproj/Main.storyboard"])
        for (original, id, table, text) in [
            ("Localizable.xcstrings", "Go", "Localizable", "Ir"),
            ("ios/Localizable.xcstrings", "Go", "Localizable", "Ve"),
            ("Base.lproj/Main.storyboard", "a-1.text", "mul.lproj/Main", "Ir"),
            ("ios/mul.lproj/Main.xcstrings", "a-1.text", "mul.lproj/Main", "Ve"),
        ] {
            try app.write("es.xliff", xliff(transUnit(id, "Go", text), original: original))
            app.run("import es.xliff")
            #expect(
                try app.strings("ios/\(table).xcstrings")[ByteString(id)] == entry(["en": "Go", "es": JSONValue(text)]))
        }
    }

    @Test func theReleaseGateWaitsForReviewAndNoBaselineExcusesAGap() throws {
        let app = try Sandbox(cart: ["total": done])
        app.run("status --check")
        app.run("set cart.row.total --text en=Sum")
        for format in ["text", "html", "markdown"] {
            #expect(app.run("status --check --format \(format)", expecting: 1).out.contains("Not ready to ship"))
        }
        app.run("approve --languages es")
        app.run("status --check")
        app.run("add cart.row.tax --text en=Tax")
        app.run("init --baseline")
        app.run("check")
        #expect(app.run("status --check", expecting: 1).out.contains("Spanish lacks 1 text"))
    }
}
