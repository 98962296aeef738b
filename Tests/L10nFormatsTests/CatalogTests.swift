import L10nFormats
import L10nModel
import L10nText
import Testing

@testable import L10nTestSupport

struct CatalogTests {
    /// The reader compares most members with an earlier one, which must hide no fault and move no position.
    @Test func repeatedMembersAreReadAsTheFirstOnes() throws {
        func member(_ language: String, _ text: String, state: String = "translated") -> String {
            #""\#(language)":{"stringUnit":{"state":"\#(state)","value":"\#(text)"}}"#
        }
        func read(_ entries: [[String]]) throws -> Table {
            let lines = entries.enumerated().map { #""k\#($0)":{"localizations":{\#($1.joined(separator: ","))}}"# }
            let text =
                "{\"sourceLanguage\":\"en\",\"version\":\"1.0\",\"strings\":{\n\(lines.joined(separator: ",\n"))}}"
            return try CatalogReader.table(
                from: TableFile(path: "A.xcstrings", format: .catalog, bytes: Array(text.utf8)))
        }
        let (en, pt) = (member("en", "A"), member("pt-BR", "B"))
        let table = try read([
            [en, pt], [en, pt], [pt, en], [member("en", #"\"é"#), member("pt-BR", "C", state: "new")], [en, pt, en],
            [en, member("pt_BR", "D"), pt],
        ])
        let texts = table.entries.map { $0.localizations.flatMap { $0 }.map { "\($0.text) \($0.state)" } }
        #expect(texts[2] == ["B translated", "A translated"])
        #expect(texts[3] == ["\"é translated", "C new"])
        #expect(table.defects.map(\.key) == ["k4", "k5"])
        let places = table.entries.prefix(2).map { $0.localizations.flatMap { $0 }.map(\.position) }
        #expect(places[1] == places[0].map { Position(line: 3, column: Int($0.column)) })
        #expect(throws: SyntaxError.self) { try read([[en, pt], [en, member("pt-BR", "\t")]]) }
    }

    private func edited(_ text: String, _ edits: TableEdit...) throws -> String {
        var document = try CatalogDocument(Array(text.utf8))
        for edit in edits { document.apply(edit) }
        return ByteString(document.bytes()).string
    }

    @Test(arguments: 0..<150) func readingThenWritingKeepsEveryByte(seed: Int) throws {
        var dice = Dice(seed: seed)
        let bytes = dice.catalogBytes()
        var document = try CatalogDocument(bytes)
        #expect(document.bytes() == bytes)
        // Setting each text to what it is opens every node of the tree.
        for entry in try table(bytes).entries {
            for edit in entry.localizations.flatMap({ TableEdit.writing($0, key: entry.key) }) { document.apply(edit) }
        }
        #expect(document.bytes() == bytes)
    }

    @Test(arguments: 0..<150) func anySequenceOfEditsReadsBackAsMade(seed: Int) throws {
        var dice = Dice(seed: seed)
        let bytes = dice.catalogBytes()
        var document = try CatalogDocument(bytes)
        var expected = Dictionary(
            uniqueKeysWithValues: try table(bytes).entries.map {
                ($0.key, (comment: $0.comment, texts: [Language: ByteString]()))
            })
        for _ in 0..<25 {
            let key = dice.pick(expected.keys.sorted() + [ByteString(dice.text())])
            let text = ByteString(dice.text() + "\u{1}")
            switch dice.below(4) {
            case 0:
                document.apply(TableEdit(key, .remove))
                expected[key] = nil
            case 1 where expected[text] == nil:
                document.apply(TableEdit(key, .rename(to: text)))
                expected[text] = expected.removeValue(forKey: key)
            case 2:
                document.apply(TableEdit(key, .setComment(text)))
                expected[key, default: (nil, [:])].comment = text
            default:
                let language = Language(dice.pick(["de", "fr", "pt-BR"]))
                document.apply(TableEdit(key, .setText(language, TextUnit(text))))
                expected[key, default: (nil, [:])].texts[language] = text
            }
        }
        let result = try table(document.bytes())
        #expect(result.entries.map(\.key) == KeyOrder.sorted(Array(expected.keys)) { $0 })
        for entry in result.entries {
            #expect(entry.comment == expected[entry.key]?.comment)
            for (language, text) in expected[entry.key]?.texts ?? [:] { #expect(entry[language]?.plain?.text == text) }
        }
        #expect(TextEncoding(markOf: document.bytes()) == TextEncoding(markOf: bytes))
    }

    @Test func newKeysFollowXcodesOrderAndLayout() throws {
        let added = try edited(
            catalog(["step2": [:], "step10": done]), TableEdit("step3", .add),
            TableEdit("a", .setExtractionState(.manual)))
        #expect(added == catalog(["a": ["extractionState": "manual"], "step2": [:], "step3": [:], "step10": done]))
        #expect(try edited(catalog(["a": done]), TableEdit("a", .remove)) == catalog([:] as KeyValuePairs))
    }

    @Test func oneLineObjectsStayOnOneLine() throws {
        let text = #"{"sourceLanguage": "en", "strings": {"b": {}, "c": {},}, "version": "1.0"}"#
        #expect(
            try edited(text, TableEdit("a", .add))
                == #"{"sourceLanguage": "en", "strings": {"a": {}, "b": {}, "c": {},}, "version": "1.0"}"#)
    }

    @Test func aLanguageKeepsTheFilesSpelling() throws {
        let text = catalog(["a": entry(["pt_BR": "A"]), "b": entry(["en": "B"])])
        let result = try edited(text, TableEdit("b", .setText(Language("pt-br"), TextUnit("C"))))
        #expect(result == catalog(["a": entry(["pt_BR": "A"]), "b": entry(["en": "B", "pt_BR": "C"])]))
    }

    @Test func repeatedBytesGiveTheSamePositionsAndStates() throws {
        let read = try table(catalog(["a": entry(["de": "A", "en": "B\n", "es": unit("C", "new"), "fr": "D"])]))
            .entries[0]
        #expect(
            read.localizations.map { "\($0.plain?.position.line ?? 0):\($0.plain?.position.column ?? 0)" } == [
                "10:13", "16:13", "22:13", "28:13",
            ])
        #expect(read.localizations.map(\.plain?.state) == [.translated, .translated, .new, .translated])
        #expect(read[.english]?.plain?.text == "B\n")
    }

    @Test(arguments: [
        ("{\n<<<<<<< HEAD\n", "2:1 a Git conflict marker"), ("{\"strings\": {", "1:14 expected a name"),
        ("{ // note\n}", "1:3 expected a name in double quotes but found '/'; this file cannot hold comments"),
        (#"{"x": "\q"}"#, "1:8 this is not a valid JSON escape"),
        (#"{"x": "\ud800"}"#, "1:8 this is not a valid JSON escape"),
        (#"{"x": 01}"#, "1:7 expected a value"), (#"{"version": "2.0"}"#, "1:2 catalog version '2.0'"),
        (#"{"strings": {}, "version": "1.3"}"#, "1:1 the catalog has no \"sourceLanguage\""),
        ("{\"x\":" + String(repeating: "[", count: 500), "1:133 the JSON is nested more than 128"),
    ])
    func faultsAreNamedWithTheirPlace(text: String, start: String) {
        #expect(syntaxError { _ = try table(text) }.hasPrefix(start))
    }

    @Test func aRepeatedLanguageIsADuplicate() throws {
        let read = try table(catalog(["a": entry(["en": "A", "es": "B", "en": "C"])]))
        #expect(
            read.defects.map(\.kind) == [
                .duplicate(firstLine: 10, part: "language 'en'", isHarmless: false, lastWins: false)
            ])
        #expect(read["a"]?[.english]?.plain?.text == "A")
    }

    @Test func latin1IsNamed() {
        #expect(
            syntaxError { _ = try table(Array("{\"x\": \"".utf8) + [0xF1, 0x22, 0x7D]) }.hasPrefix(
                "1:8 byte 0xF1 is not UTF-8"))
    }
}
