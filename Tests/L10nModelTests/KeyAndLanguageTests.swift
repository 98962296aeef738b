import L10nModel
import L10nText
import Testing

@testable import L10nTestSupport

struct KeyAndLanguageTests {
    /// A trailing `’` changes no symbol, but takes a key off the quick path for ASCII.
    @Test(arguments: 0..<100) func aSymbolIsTheSameByBytesAndByCharacters(seed: Int) {
        var dice = Dice(seed: seed)
        let pieces = ["a", "bc", "D", "EF", "1", "_", ".", " ", "'", "-"]
        let key = ByteString((0..<dice.below(10)).map { _ in pieces[dice.below(pieces.count)] }.joined())
        #expect(key.xcodeSymbol == (key + "’").xcodeSymbol)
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
}
