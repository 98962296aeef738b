import L10nKit
import L10nText
import Testing

@testable import L10nTestSupport

/// No file that holds someone's work is replaced or deleted by accident.
struct OverwriteTests {
    private let legacy = [
        "App/en.lproj/Localizable.strings": "/* Below the list */\n\"total\" = \"Total\";\n",
        "App/es.lproj/Localizable.strings": "\"total\" = \"Suma\";\n",
    ]

    private func copies(in sandbox: Sandbox) throws -> [String] {
        try sandbox.snapshot().keys.filter { $0.contains(".unimported") }
    }

    @Test(arguments: ["xliff", "xliff2", "xcloc", "strings"]) func anUntouchedExportIsJustReplaced(format: String)
        throws
    {
        let sandbox = try Sandbox(cart: [
            "total": done, "items": entry(["en": plural(["one": "%lld item", "other": "%lld items"])]),
        ])
        sandbox.run("export --output Out --format \(format)")
        sandbox.run("set cart.row.total --text en=Sum --text es=Importe")
        sandbox.run("set cart.row.items --variant plural.one --text en=%lld-thing")
        sandbox.run("export --output Out --format \(format)")
        #expect(try copies(in: sandbox).isEmpty)
    }

    @Test(arguments: [
        ("strings", "Out/es.lproj/Cart.strings", "Suma", "Importe"), ("xliff", "Out/es.xliff", "Suma", "Suma & resto"),
        ("xliff", "Out/es.xliff", "tool-id=\"l10n\"", "tool-id=\"other\""),
        ("xliff", "Out/es.xliff", ">Suma<", ">Total<"),
        ("xliff", "Out/es.xliff", "<note/>", "<note/><note from=\"translator\">Which total?</note>"),
        ("xliff", "Out/es.xliff", "state=\"translated\"", "state=\"needs-review-l10n\""),
        ("xcloc", "Out/es.xcloc/Localized Contents/es.xliff", "Suma", "Importe"),
    ])
    func aTouchedExportIsKept(format: String, path: String, old: String, new: String) throws {
        let sandbox = try Sandbox(cart: ["total": done])
        sandbox.run("export --output Out --format \(format)")
        try sandbox.replace(old, with: new, in: path)
        let touched = try sandbox.read(path)
        sandbox.run("export --output Out --format \(format)")
        #expect(try sandbox.read(path + ".unimported") == touched)
    }

    @Test func noLinkLeadsAnExportOrAReportToATable() throws {
        let sandbox = try Sandbox(legacy)
        try sandbox.tool("ln", "-s", "App", ".out")
        try sandbox.tool("ln", "-s", "App/es.lproj/Localizable.strings", "report.txt")
        try sandbox.runChangingNothing("export --format strings --output .out", expecting: 2)
        for path in ["report.txt", "App/es.lproj/Localizable.STRINGS", "App/Info.plist"] {
            try sandbox.runChangingNothing("check --output \(path)", expecting: 2)
        }
    }

    @Test(arguments: [
        ("en.lproj", "App/fr.lproj"), ("../en.lproj/Localizable.strings", "App/fr.lproj/Localizable.strings"),
    ])
    func aLinkedLanguageIsNotEditedThroughItsLink(target: String, link: String) throws {
        let sandbox = try Sandbox(legacy)
        try sandbox.tool("mkdir", "-p", link.folder)
        try sandbox.tool("ln", "-s", target, link)
        #expect(
            try sandbox.runChangingNothing("set total --text fr=Somme", expecting: 1).err.contains(
                "replace the link by a copy"))
        #expect(sandbox.run("set total --text en=Sum").out.contains("changes with it"))
        sandbox.run("remove total")
        #expect(try !sandbox.read("App/en.lproj/Localizable.strings").contains("total"))
    }

    @Test func migrateDeletesNothingThatOthersReachOrOwn() throws {
        let outside = try Sandbox(legacy)
        let sandbox = try Sandbox(["App/en.lproj/Localizable.strings": "\"total\" = \"Total\";"])
        try sandbox.tool("ln", "-s", outside.url.path + "/App/es.lproj", "App/es.lproj")
        #expect(
            sandbox.run("migrate --delete-legacy").out.contains("skipped")
                && outside.exists("App/es.lproj/Localizable.strings"))

        try outside.tool("mkdir", "-p", "Widget/es.lproj")
        try outside.tool("ln", "-s", "../../App/es.lproj/Localizable.strings", "Widget/es.lproj")
        #expect(
            try outside.runChangingNothing("migrate --delete-legacy").out.contains(
                "Widget/es.lproj/Localizable.strings is a link"))
    }

    @Test func migrateIntoACatalogKeepsComments() throws {
        let sandbox = try Sandbox(legacy)
        try sandbox.write("App/Localizable.xcstrings", catalog(["total": done]))
        sandbox.run("migrate --delete-legacy")
        #expect(try sandbox.strings("App/Localizable.xcstrings")["total"]?["comment"] == "Below the list")
    }

    @Test func twoFoldersForOneLanguageAreReported() throws {
        let sandbox = try Sandbox(legacy)
        try sandbox.write("App/English.lproj/Localizable.strings", "\"total\" = \"Old\";\n")
        #expect(try sandbox.findings() == ["duplicate-table en"])
        try sandbox.runChangingNothing("migrate --delete-legacy", expecting: 1)
        sandbox.run("set total --text en=New")
        #expect(try sandbox.read("App/en.lproj/Localizable.strings").contains("New"))
    }

    @Test(arguments: [("Localizable", "localizable"), ("Caf\u{E9}", "Cafe\u{301}")])
    func namesThatAreOneFileOnAMacAreRefused(first: String, second: String) throws {
        let sandbox = try Sandbox(["en.lproj/\(first).strings": "a = Pay;", "es.lproj/\(second).strings": "a = Pagar;"])
        #expect(try sandbox.findings("--only duplicate-table") == ["duplicate-table"])
        try sandbox.runChangingNothing("migrate --delete-legacy", expecting: 1)
    }
}
