import L10nText
import Testing

@testable import L10nTestSupport

/// What a merge must keep besides entries: the other side's order and comments, and earlier resolutions.
struct MergeHistoryTests {
    private func merged(base: String, ours: String, theirs: String, expecting code: Int32 = 0) throws -> String {
        let sandbox = try Sandbox(["base": base, "ours": ours, "theirs": theirs])
        sandbox.run("merge base ours theirs", expecting: code)
        return try sandbox.read("ours")
    }

    private func rows(_ pairs: String) -> String {
        pairs.split(separator: " ").map { "\"\($0.prefix(1))\" = \"\($0)\";\n" }.joined()
    }

    private func spanish(_ pairs: String) -> String {
        catalog(pairs.split(separator: " ").map { (String($0.prefix(1)), entry(["es": JSONValue(String($0))])) })
    }

    @Test(arguments: [false, true]) func theirSortingIsKept(isCatalog: Bool) throws {
        let file = isCatalog ? spanish : rows
        #expect(try merged(base: file("d b c a"), ours: file("d2 b c a"), theirs: file("a b c d")) == file("a b c d2"))
        let clash = try merged(base: file("d b c a"), ours: file("d2 b c a"), theirs: file("a b c d3"), expecting: 1)
        #expect(try #require(ByteString(clash).find("d2")) < #require(ByteString(clash).find("d3")))
    }

    @Test(arguments: [("/* Of 2024 */\n\n", "/* Of 2020 */\n\n"), ("", "/* Of 2020 */\n\n"), ("/* Of 2024 */\n\n", "")])
    func theirEditOfAFreeCommentIsKept(theirs: String, base: String) throws {
        #expect(
            try merged(base: base + rows("a"), ours: base + rows("a b"), theirs: theirs + rows("a c")) == theirs
                + rows("a b c"))
    }

    @Test(arguments: [false, true]) func aBaseThatOnceClashedStillMerges(isCatalog: Bool) throws {
        let file = isCatalog ? spanish : rows
        let base = try merged(base: file("a b c"), ours: file("a1 b c"), theirs: file("a2 b c"), expecting: 1)
        #expect(try merged(base: base, ours: file("a3 b2 c"), theirs: file("a3 b c2")) == file("a3 b2 c2"))
        // Each side settled the old clash in its own favour.
        #expect(try merged(base: base, ours: file("a1 b c"), theirs: file("a2 b c"), expecting: 1) == base)
    }

    @Test func diffShowsAChangedSourceLanguage() throws {
        let sandbox = try Sandbox(cart: ["total": done])
        try sandbox.commit()
        try sandbox.replace("\"sourceLanguage\" : \"en\"", with: "\"sourceLanguage\" : \"es\"", in: Sandbox.cart)
        #expect(sandbox.run("diff").out.contains("~ (the table)\n      sourceLanguage: 'en' → 'es'"))
    }
}
