import Foundation
import L10nText
import Testing

@testable import L10nTestSupport

struct BulkRenameTests {
    private static let table = "en.lproj/Localizable.strings"

    private func app() throws -> Sandbox {
        try Sandbox([
            Self.table: "\"a.x\" = \"Mast\";\n\"a.y\" = \"Sail\";\n\"a.n %lld\" = \"%lld oars\";\n",
            "A.swift": #"func all(n: Int) { Text("a.x"); Text("a.y"); Text("a.n \(n)") }"#,
        ])
    }

    @Test func aPatternRenamesInterpolatedKeysToo() throws {
        let app = try app()
        app.run("rename a.* boat.*")
        #expect(try app.read("A.swift") == #"func all(n: Int) { Text("boat.x"); Text("boat.y"); Text("boat.n \(n)") }"#)
    }

    @Test(arguments: [
        "old,new\na.x,a.y\na.y,a.x\n", "a.x\ta.y\na.y\ta.x\n",
        "\u{FEFF}Our renames\r\n\r\nNote;New Key;Old Key\r\n;a.y ; a.x\r\n;;\r\n;a.x;a.y\r\n;;a.n %lld",
    ])
    func aSheetSwapsKeysHoweverItIsSaved(sheet: String) throws {
        let app = try app()
        try app.write("names.csv", sheet)
        app.run("rename --map names.csv")
        #expect(try app.read(Self.table).hasPrefix("\"a.y\" = \"Mast\";\n\"a.x\" = \"Sail\";\n"))
        #expect(try app.read("A.swift").contains(#"Text("a.y"); Text("a.x")"#))
    }

    @Test(arguments: [
        ("a.x,b\na.y,b", "'a.x' and 'a.y' would both become 'b'"), ("a.x,a.y", "'a.y' exists already, so 'a.x' cannot"),
        ("a.x,b\na.z,c", "names.csv:2:1: error: no table has the key 'a.z'"),
        ("a.x,b\na.x,c", "has the new name 'b' further up"),
    ])
    func aClashRefusesThePlan(sheet: String, message: String) throws {
        let app = try app()
        try app.write("names.csv", sheet)
        #expect(try app.runChangingNothing("rename --map names.csv", expecting: 1).err.contains(message))
    }

    @Test func declarationsSwapAndMoveTogether() throws {
        let app = try Sandbox(cart: ["a": entry(["en": "Mast", "es": "Palo"]), "b": done])
        try app.write("names.csv", "cart.row.a,cart.row.b\ncart.row.b,cart.row.a\n")
        app.run("rename --map names.csv")
        try app.tool("rm", "names.csv")
        app.run("rename cart.row.* cart.line.*")
        #expect(try app.strings()["cart.line.a"] == done)
        #expect(try app.read(Sandbox.view).contains("Cart.Line.b)\n    _ = Text(L10nKey.Cart.Line.a)"))
        #expect(try !app.read(Sandbox.keys).contains("Row"))
    }

    @Test func theCaseStyleIsAnUnsafeFix() throws {
        let app = try Sandbox(cart: ["no_items": done, "two_ways": done, "twoWays": done])
        try app.write(".l10n.json", #"{"naming": {"case": "camel"}}"#)
        try app.runChangingNothing("check --fix")
        #expect(app.run("check --fix --unsafe-fixes").said.contains("'cart.row.two_ways' keeps its name"))
        #expect(
            try app.strings().members?.map(\.name).sorted() == [
                "cart.row.noItems", "cart.row.twoWays", "cart.row.two_ways",
            ])
    }

    @Test func branchesThatAddToOneSectionOrStartOneFeatureMerge() throws {
        func file(_ names: String...) -> String {
            let members = names.map { "        static let \($0) = LocalizedStringResource(\"cart.\($0)\")\n" }
            return "import Foundation\n\nextension L10nKey {\n    enum Cart {\n\(members.joined())    }\n}\n"
        }
        for base in [file("a"), ""] {
            let app = try Sandbox(["base": base, "ours": file("a", "b"), "theirs": file("a", "c")])
            app.run("merge base ours theirs --path L10nKey+cart.swift")
            #expect(try app.read("ours") == file("a", "b", "c"))
        }
    }
}
