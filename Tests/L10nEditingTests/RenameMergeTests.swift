import Foundation
import L10nText
import Testing

@testable import L10nTestSupport

struct RenameMergeTests {
    private func merged(_ base: String, _ first: String, _ second: String) throws -> [String] {
        try [(first, second), (second, first)].map { ours, theirs in
            let app = try Sandbox(["base": base, "ours": ours, "theirs": theirs])
            app.run("merge base ours theirs")
            return try app.read("ours")
        }
    }

    @Test func aTranslationFollowsARenamedKeyOfACatalog() throws {
        let (bare, full) = (entry(["en": "Mast"]), entry(["en": "Mast", "es": "Palo"]))
        let results = try merged(
            catalog(["a": bare, "m": done]), catalog(["m": done, "z": bare]), catalog(["a": full, "m": done]))
        #expect(results == Array(repeating: catalog(["m": done, "z": full]), count: 2))
    }

    @Test func aCorrectionFollowsASwapInAStringsFile() throws {
        let results = try merged(
            "a = Palo;\nb = Vela;\n", "\"b\" = Palo;\n\"a\" = Vela;\n", "a = \"Mástil\";\nb = Vela;\n")
        #expect(results == Array(repeating: "\"b\" = \"Mástil\";\n\"a\" = Vela;\n", count: 2))
    }

    @Test func anEditOfADeletedKeyStillClashes() throws {
        let app = try Sandbox(["base": "a = Palo;\n", "ours": "b = Vela;\n", "theirs": "a = Poste;\n"])
        #expect(app.run("merge base ours theirs", expecting: 1).err.contains("both sides changed 'a'"))
    }
}
