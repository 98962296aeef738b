import Foundation
import L10nFormats
import L10nModel
import L10nText
import Testing

@testable import L10nTestSupport

struct LegacyFormatTests {
    private func values(_ bytes: [UInt8]) throws -> [ByteString: ByteString] {
        let file = TableFile(path: "en.lproj/T.strings", format: .strings, bytes: bytes)
        return Dictionary(
            uniqueKeysWithValues: try LegacyFile(file).entries.map {
                ($0.key, $0[.english]?.plain?.text ?? "")
            })
    }

    private func edited(_ text: String, _ change: (inout StringsDocument) -> Void) throws -> String {
        var document = try StringsDocument(Array(text.utf8))
        change(&document)
        return ByteString(document.bytes()).string
    }

    @Test(arguments: [
        (#"a = b;"#, "b"), (#"'a' = 'it\'s';"#, "it's"), ("a;", "a"), (#"{ a /* x */ = "1" ; }"#, "1"),
        (#"a = "\U00e9\UD83D\UDE42";"#, "é🙂"),
        (#"a = "\u00e9";"#, "u00e9"), (#"a = "\351\101\n";"#, "ØA\n"), ("a = \"x\r\ny\";", "x\r\ny"),
        ("a = 1; a = 2;", "2"),
        ("a = http://x;", "http://x"), ("a = 1;;", "1"), ("b = (1, {c = <ff>;}); a = 1;", "1"),
    ])
    func theGrammarIsApples(text: String, value: String) throws {
        #expect(try values(Array(text.utf8))["a"] == ByteString(value))
    }

    @Test(arguments: [
        (
            "a = 1;;\nb = 2;\nc = 3;",
            "1:7 Apple's parser stops without an error at the stray ';', so the app loses the 2 entries"
        ),
        ("a = 1;\n/* open\nb = 2;", "2:1 Apple's parser stops without an error at this comment"),
        ("a = 1;\n“b” = 2;", "2:1 Apple's parser stops without an error at the stray '“'"),
        ("a = \"1\"\nb = 2;", "1:8 expected ';'"), ("a = \"1;", "1:5 this string has no closing quote"),
        ("a;\n\"\0b\";", "2:2 the file holds a NUL byte"), ("a;>>>>>>>-;", "1:3 expected a key"),
    ])
    func whatAppleWouldDropIsAnError(text: String, start: String) {
        #expect(syntaxError { _ = try values(Array(text.utf8)) }.hasPrefix(start))
    }

    @Test(arguments: 0..<100) func editsReadBackInEveryEncoding(seed: Int) throws {
        var dice = Dice(seed: seed)
        let encoding = dice.pick(TextEncoding.allCases)
        var bytes = encoding.encode(
            dice.pick(["", "// head", "/* c */\r\nfirst = 1;\r\n\r\nsecond;", "{ first = 1; second = 2; }"]))
        var expected = try values(bytes)
        #expect(try StringsDocument(bytes).bytes() == bytes)
        for _ in 0..<6 {
            var document = try StringsDocument(bytes)
            for _ in 0..<4 {
                let (key, text) = (
                    dice.pick(expected.keys.sorted() + [ByteString(dice.text())]), ByteString(dice.text())
                )
                switch dice.below(5) {
                case 0:
                    document.remove(key)
                    expected[key] = nil
                case 1 where expected[text] == nil:
                    document.rename(key, to: text)
                    expected[text] = expected.removeValue(forKey: key)
                case 2: document.setComment(text, for: key)
                default:
                    document.set(key, to: text)
                    expected[key] = text
                }
            }
            bytes = document.bytes()
            #expect(try values(bytes) == expected)
        }
        #expect(TextEncoding(markOf: bytes) == encoding)
    }

    @Test func commentsBelongToTheirEntries() throws {
        let document = try StringsDocument(
            Array("/* First */\na = 1;\n// \"old\" = \"x\";\nb = 2;\nc = 3; // Beside\n\n/* Far */\n\nd = 4;".utf8))
        #expect(document.entries.map(\.comment) == ["First", nil, "Beside", nil])
    }

    @Test func removalKeepsHeadingsAndSpacing() throws {
        #expect(
            try edited("/* A */\na = 1;\n\n/* B */\nb = 2;\n\n/* C */\nc = 3;\n") { $0.remove("b") }
                == "/* A */\na = 1;\n\n/* C */\nc = 3;\n")
        #expect(try edited("// Alerts\na = 1;\nb = 2;\n") { $0.remove("a") } == "// Alerts\nb = 2;\n")
    }

    @Test func plistsAreReadAndOnlyXMLIsEdited() throws {
        for format in [PropertyListSerialization.PropertyListFormat.xml, .binary] {
            let bytes = Array(
                try PropertyListSerialization.data(
                    fromPropertyList: ["a": "Añadir 🙂", "b": "B"], format: format, options: 0))
            #expect(try values(bytes) == ["a": "Añadir 🙂", "b": "B"])
            let sandbox = try Sandbox(["en.lproj/T.strings": "a = A; b = B; c = C;"])
            try sandbox.write("es.lproj/T.strings", bytes: bytes)
            if format == .binary {
                #expect(
                    try sandbox.runChangingNothing("set a --text es=x", expecting: 2).err.contains(
                        "cannot be edited in place"))
            } else {
                for line in ["set a --text es=<&>", "set c --text es=D", "remove b"] { sandbox.run(line) }
                #expect(try values(sandbox.bytes("es.lproj/T.strings")) == ["a": "<&>", "c": "D"])
            }
        }
    }

    /// This is why binary plists have a reader of their own.
    @Test func theLibraryMergesTwoKeysOfABinaryPlistThatWeKeepApart() throws {
        let objects: [UInt8] = [0xD2, 1, 2, 3, 4, 0x61, 0, 0xE9, 0x62, 0, 0x65, 3, 1, 0x51, 0x61, 0x51, 0x62]
        let offsets: [UInt8] = [8, 13, 16, 21, 23]
        let trailer: [UInt8] = [0, 0, 0, 0, 0, 0, 1, 1] + [5, 0, 25].flatMap { [0, 0, 0, 0, 0, 0, 0, $0] }
        let bytes = Array("bplist00".utf8) + objects + offsets + trailer
        #expect(try values(bytes) == ["\u{E9}": "a", "e\u{301}": "b"])
        #expect(try PropertyListDecoder().decode([String: String].self, from: Data(bytes)).count == 1)
    }

    @Test func unmarkedUTF16IsNamed() {
        let bytes = Array(TextEncoding.utf16LittleEndian.encode("{}").dropFirst(2))
        #expect(syntaxError { _ = try table(bytes) }.contains("UTF-16"))
        #expect(syntaxError { _ = try values(bytes) }.contains("UTF-16"))
    }

    @Test(arguments: [
        ("<!DOCTYPE a [<!ENTITY x \"y\">]><a/>", "declares an XML entity"),
        ("<!DOCTYPE a SYSTEM \"a.dtd\"><a>&nbsp;</a>", "malformed"),
        ("<a>\n<b></a>", "2:"), (String(repeating: "<a>", count: 200), "more than 128"), ("", "empty"),
    ])
    func unsafeOrBrokenXMLIsRefused(text: String, part: String) {
        #expect(syntaxError { _ = try XMLReader.tree(of: Array(text.utf8)) }.contains(part))
    }
}
