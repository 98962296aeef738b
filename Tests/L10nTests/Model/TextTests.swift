import L10nModel
import Testing

struct TextTests {
    @Test func keysAreComparedByTheirBytes() {
        #expect(Set<ByteString>(["caf\u{E9}", "cafe\u{301}"]).count == 2)
        #expect(ByteString("xxcart.row.totalxx").slice(2..<16) == "cart.row.total")
        #expect(ByteString("xxcart.row.totalxx").slice(2..<16).hashValue == ByteString("cart.row.total").hashValue)
    }

    @Test(arguments: 0...17) func stringsAndBytesHashAlike(length: Int) {
        let text = String(repeating: "a", count: length)
        #expect(text.quickHash.wide == ByteString(text).quickHash.wide)
    }

    @Test func keysSortAsInXcode() {
        let sorted: [ByteString] = [
            "", " a", "_a", "-a", "%@", "$1", "2", "10", "a", "A", "á", "ab", "step2", "step10", "zh-Hans", "zh-Hant",
            "zh-HK",
        ]
        #expect(KeyOrder.sorted(sorted.reversed()) { $0 } == sorted)
    }

    @Test(arguments: [
        ("pt_BR", "pt-BR"), ("pt-br", "pt-BR"), ("English", "en"), ("ZH_hans", "zh-Hans"), ("es-419", "es-419"),
    ])
    func spellingsNameOneLanguage(spelling: String, code: String) { #expect(Language(spelling).code == code) }

    @Test(arguments: [
        ("es", "one other"), ("fr", "one other"), ("ru", "one few many other"), ("ja", "other"),
        ("he", "one two other"),
    ])
    func pluralCategoriesAreXcodes(code: String, categories: String) {
        #expect(PluralRules.categories(for: Language(code)).joined(separator: " ") == categories)
    }

    @Test(arguments: [
        ("cart.title", true), ("pay_now", true), ("Cart", false), ("Done.", false), ("See a.b", false),
        ("https://example.com/a", false),
    ])
    func identifiers(text: String, isIdentifier: Bool) { #expect(ByteString(text).isIdentifier == isIdentifier) }

    @Test func globs() {
        #expect(Glob("*.*.button").matches("cart.row.deep.button"))
        #expect(!Glob("a*a").matches("a"))
        #expect(PathGlob("Vendor/**").matches("Vendor/Kit/A.swift"))
        #expect(PathGlob("Generated").matches("App/Generated/A.swift"))
        #expect(!PathGlob("App/*.swift").matches("App/Deep/A.swift"))
    }

    @Test func suggestionsAreNear() {
        #expect(Suggestion.hint(for: "chekc", among: ["sync", "check"]) == "; did you mean 'check'?")
        #expect(Suggestion.hint(for: "zzz", among: ["sync", "check"]).isEmpty)
    }

    @Test(arguments: 0..<100) func aLineDiffRebuildsTheNewText(seed: Int) {
        var dice = Dice(seed: seed)
        let texts = (0..<2).map { _ in ByteString((0..<dice.below(30)).map { _ in "\(dice.below(6))\n" }.joined()) }
        let diff = LineDiff(texts[0], texts[1])
        var lines = diff.oldLines
        for hunk in diff.hunks.reversed() { lines.replaceSubrange(hunk.old, with: diff.newLines[hunk.new]) }
        #expect(lines == diff.newLines)
    }
}
