import L10nText
import Testing

@testable import L10nTestSupport

struct TextTests {
    @Test func keysAreComparedByTheirBytes() {
        #expect(Set<ByteString>(["caf\u{E9}", "cafe\u{301}"]).count == 2)
        #expect(ByteString("xxcart.row.totalxx").slice(2..<16) == "cart.row.total")
        #expect(ByteString("xxcart.row.totalxx").slice(2..<16).hashValue == ByteString("cart.row.total").hashValue)
    }

    @Test(arguments: ["", "a", "cart", "cart.row.total", "é.", "row", "totals", "xcart"])
    func aLiteralIsFoundAsItsBytesAre(word: String) {
        let text = ByteString("xxcart.row.totalé.xx").slice(2..<19)
        let bytes = ByteString(word)
        #expect(text.includes(word) == text.includes(bytes))
        #expect(text.hasPrefix(word) == text.hasPrefix(bytes))
        #expect(text.hasSuffix(word) == text.hasSuffix(bytes))
        for start in -1...18 { #expect(text.has(word, at: start) == text.has(bytes, at: start)) }
    }

    @Test func runsAreTheLongestStretchesThatPass() {
        #expect(ByteString("xx a  bc dxx").slice(2..<10).runs { $0 != .space } == ["a", "bc", "d"])
        #expect(ByteString("  ").runs { $0 != .space }.isEmpty)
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

    @Test(arguments: 0..<200) func searchesAndOrderAgreeWithTheLibrary(seed: Int) {
        var dice = Dice(seed: seed)
        let alphabet: [UInt8] = [0, 1, 0x61, 0x60, 0x80, 0xFF]
        func bytes(upTo limit: Int) -> [UInt8] {
            (0..<dice.below(limit)).map { _ in alphabet[dice.below(2 + seed % 5)] }
        }
        let (text, other, needle, start) = (bytes(upTo: 40), bytes(upTo: 20), bytes(upTo: 4) + [1], dice.below(10))
        // What stands around a slice must not count.
        let slice = ByteString(needle + text + needle, needle.count..<needle.count + text.count)
        #expect(
            slice.find(ByteString(needle), from: start)
                == text.indices.dropFirst(start).first { text[$0...].starts(with: needle) })
        #expect(slice.find(byte: 0, from: start) == text.dropFirst(start).firstIndex(of: 0))
        #expect(slice.isASCII == text.allSatisfy { $0 < 0x80 })
        for second in [other, text, text + [0], Array(text.prefix(9)) + other] {
            #expect((slice < ByteString(second)) == text.lexicographicallyPrecedes(second))
            #expect((ByteString(second) < slice) == second.lexicographicallyPrecedes(text))
        }
    }

    @Test(arguments: [
        ["", "", "", "", ""], ["/", "/", "", "", ""], ["/a.b", "/", "a.b", "a", "b"], ["a.b/c", "a.b", "c", "c", ""],
        ["Café/es.lproj/Menü.v2.strings", "Café/es.lproj", "Menü.v2.strings", "Menü.v2", "strings"],
        [".x", "", ".x", "", "x"],
    ])
    func partsOfPaths(parts: [String]) {
        let path = parts[0]
        #expect([path, path.folder, path.fileName, path.fileStem, path.fileExtension] == parts)
        #expect(path.pathNames == path.split(separator: "/").map(String.init))
        #expect(path.isInside(path.folder) && path.isInside(path))
        #expect((path + "x").isInside(path) == (path.isEmpty || path == "/"))
    }

    @Test func aFilterOfAFilesNamesIsRarelyWrong() {
        var filter = HashFilter(capacity: 256)
        let hashes = (0..<10_200).map { "name\($0)".quickHash.narrow }
        for hash in hashes.prefix(200) { filter.insert(hash) }
        #expect(hashes.prefix(200).allSatisfy(filter.mayContain))
        #expect(hashes.dropFirst(200).count(where: filter.mayContain) < 100)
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
