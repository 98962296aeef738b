import L10nText
import Testing

@testable import L10nTestSupport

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

    @Test(arguments: TextEncoding.allCases) func everyEncodingKeepsItsMarkAndText(encoding: TextEncoding) throws {
        let text: ByteString = "caf\u{E9} cafe\u{301} \u{FEFF}🙂\r\n"
        let bytes = encoding.encode(text)
        #expect(TextEncoding(markOf: bytes) == encoding)
        #expect(try TextEncoding.text(of: bytes) == text)
    }

    @Test(arguments: [[0xFF, 0xFE, 0x41, 0, 0x42], [0xFF, 0xFE, 0, 0xD8, 0x41, 0]] as [[UInt8]])
    func halfACharacterIsAnError(bytes: [UInt8]) {
        #expect(throws: SyntaxError.self) { try TextEncoding.text(of: bytes) }
    }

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
