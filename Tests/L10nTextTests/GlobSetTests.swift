import L10nText
import Testing

@testable import L10nTestSupport

/// A set of patterns must answer as its patterns do one by one.
struct GlobSetTests {
    private func spell(_ pieces: [String], upTo count: Int, with dice: inout Dice) -> String {
        (0..<dice.below(count + 1)).map { _ in dice.pick(pieces) }.joined()
    }

    @Test(arguments: 0..<8) func keys(seed: Int) {
        var dice = Dice(seed: seed)
        let pieces = ["a", "b", "ab", ".", "aba", "é", String(repeating: "ab", count: 30)]
        let globs = (0..<60).map { _ in Glob(spell(pieces + ["*", "*", "*"], upTo: 4, with: &dice)) }
        let set = GlobSet(globs)
        for _ in 0..<100 {
            let key = ByteString(spell(pieces, upTo: 5, with: &dice))
            let expected = globs.indices.filter { globs[$0].matches(key) }
            #expect(set.matches(of: key) == expected)
            #expect(set.matches(of: key, limit: 2) == Array(expected.prefix(2)))
        }
    }

    @Test(arguments: 0..<8) func paths(seed: Int) {
        var dice = Dice(seed: seed)
        let pieces = ["App", "/", "/", "Caf\u{E9}", "Cafe\u{301}", ".swift", "p"]
        let globs = (0..<40).map { _ in PathGlob(spell(pieces + ["*", "**/"], upTo: 4, with: &dice)) }
        let set = PathGlobSet(globs)
        for _ in 0..<100 {
            let path = spell(pieces, upTo: 5, with: &dice)
            #expect(set.matches(of: path) == globs.indices.filter { globs[$0].matches(path) })
        }
    }
}
