import Foundation
import L10nKit
import Testing

@testable import L10nTestSupport

/// Text from outside reaches a lookup by a way that is easy to miss. The same code with a literal shows that the walk
/// really follows that way, and does not only give up.
struct HiddenFlowTests {
    /// `IN` is the text, and `---` starts another file. Each looks a key up with `tr`.
    private static let followed = [
        "var groups = [\"row\": [1]]\nfunc add() { groups[IN, default: []].append(1) }\nfunc f() { for key in groups.keys { tr(key) } }",
        "var groups = [1: [\"row\"]]\nfunc add() { groups[2, default: [IN]].append(\"row\") }\nfunc f() { tr(groups[2]![0]) }",
        "var words = [1: \"row\"]\nfunc add() { words.merge([1: \"row\"]) { old, _ in IN } }\nfunc f() { tr(words[1]!) }",
        "struct _Row { let word: String }\nlet row = _Row(word: IN)\nfunc f(row: _Row) { tr(row.word) }",
        "struct row { let word: String }\nlet first = row(word: IN)\nfunc f(item: row) { tr(item.word) }",
        """
        class Page { var word = "row"; required init(word: String) { self.word = word } }
        let kind = Page.self
        func f(page: Page) { tr(page.word) }
        ---
        let page = kind.init(word: IN)
        """,
        """
        protocol Keeper { func keep(_ word: String) }
        var kept = "row"
        struct Box: Keeper { func keep(_ word: String = IN) { kept = word } }
        func f() { Box().keep("row"); tr(kept) }
        """,
        """
        struct Phone { var word = "row" }
        struct Desk { var word: String { IN } }
        #if os(iOS)
        typealias Device = Phone
        #else
        typealias Device = Desk
        #endif
        func f(device: Device) { tr(device.word) }
        """,
        """
        enum Event { case first(String), second(String) }
        let events: [Event] = [.first(IN), .second("row")]
        func f(event: Event) { switch event { case .first(let word): fallthrough
        case .second(let word): tr(word) } }
        """,
        """
        enum Event { case said(who: String = "row", word: String = "row", place: String) }
        let event = Event.said(word: IN, place: "row")
        func f(event: Event) { if case .said(_, let word, _) = event { tr(word) } }
        """,
        """
        struct Row {
            var stored = "row"
            var word: String {
                @storageRestrictions(initializes: stored) init(first) { stored = first }
                get { stored }
            }
        }
        let row = Row(word: IN)
        func f(row: Row) { tr(row.stored) }
        """,
        """
        var kept = "row"
        class Box: NSObject { @objc func keep(_ word: String) { kept = word } }
        func f(box: Box, any: AnyObject) { box.keep("row"); any.keep(IN); tr(kept) }
        """,
        """
        protocol Titled { var word: String { get } }
        struct Plain: Titled { let word = "row" }
        func f(item: Titled) { tr(item.word) }
        ---
        protocol Page where Self: Titled {}
        ---
        struct Live: Page { var word: String { IN } }
        """,
        """
        struct Key: ExpressibleByStringLiteral { let word: String; init(stringLiteral value: String) { word = value } }
        let key = Key(stringLiteral: IN)
        func f(key: Key) { let word = key.word; tr(word) }
        """,
        """
        struct Row {
            let word: String
            #if DEBUG
            init() { word = "row" }
            #endif
        }
        let row = Row(word: IN)
        func f(row: Row) { tr(row.word) }
        """,
        "func f(_ word: consuming String) { word = IN; tr(word) }\nf(\"row\")",
    ]

    private static let notFollowed = [
        "var word = \"row\"\nfunc map() { word <- IN }\nfunc f() { tr(word) }",
        "var word = \"row\"\nfunc map() { IN >> word }\nfunc f() { tr(word) }",
        "var word = \"row\"\nfunc map() { ((word, size), count) = IN }\nfunc f() { tr(word) }",
        "var word = \"row\"\nfunc map() { word.camelize(); save() }\nfunc f() { tr(word) }",
        "var words = [\"row\"]\nfunc set() { words.current = IN }\nfunc f() { tr(words[0]) }",
        "let words: NSMutableArray = [\"row\"]\nfunc set() { words.add(IN) }\nfunc f() { tr(words[0] as! String) }",
        """
        extension Array where Element == String { mutating func load() { append(IN) } }
        var words = ["row"]
        func f() { words.load(); tr(words[0]) }
        """,
        """
        extension Dictionary { subscript(word key: Key) -> String { IN } }
        let words = [1: "row"]
        func f() { tr(words[word: 1]) }
        """,
        "let word = \"row\"\nfunc f() { tr(\"\\(reversing: word)\") }",
        "@Joined var word: String { \"de\"; \"ad\" }\nfunc f() { tr(word) }",
        "import Feed\nstruct Draft { let headline = \"row\" }\nfunc f() { tr(latest().headline) }",
        """
        var kept = "row"
        class Box { func keep(_ word: String) { kept = word } }
        func f(box: Box) { box.keep("row"); listen(Box.keep); tr(kept) }
        """,
        """
        var kept = "row"
        class Box { func keep(_ word: String) { kept = word } }
        func f(box: Box) { box.keep("row"); listen(resolve().keep); tr(kept) }
        """,
        """
        import Speech
        var kept = "row"
        class Ear {}
        extension Ear: Listening { func didHear(_ word: String) { kept = word } }
        func f(ear: Ear) { ear.didHear("row"); tr(kept) }
        """,
        """
        import Speech
        class Ear {}
        extension Ear: Listening { func didHear(_ word: String) { tr(word) } }
        func f(ear: Ear) { ear.didHear("row") }
        """,
        """
        struct Note { var word = "row" }
        struct Editor { let note: Binding<Note> }
        func f(editor: Editor, note: Note) { TextField("", text: editor.note.word); tr(note.word) }
        """,
        """
        struct List { init(_ words: [String], each: (String) -> Void) { each(IN) } }
        let list = List(["row"]) { word in tr(word) }
        """,
        "enum R { static let shared = connect() }\nfunc f() { tr(R.shared.reply) }",
    ]

    private func verdict(of code: String, with text: String) throws -> String? {
        try sandbox(code, with: text).verdicts()["dead"]
    }

    private func sandbox(_ code: String, with text: String) throws -> Sandbox {
        let filler = ["row", "head", "foot", "side"]
        var files = [
            "Localizable.xcstrings": catalog((filler + ["dead"]).map { ($0, done) }),
            "Words.swift": "func tr(_ key: String) -> String { NSLocalizedString(key, comment: \"\") }",
            "Rows.swift": filler.map { "show(tr(\"\($0)\"))\n" }.joined(),
        ]
        for (number, file) in code.components(separatedBy: "---\n").enumerated() {
            files["File\(number).swift"] = file.replacingOccurrences(of: "IN", with: text)
        }
        return try Sandbox(files)
    }

    @Test(arguments: followed + notFollowed) func textFromOutsideKeepsEveryKey(code: String) throws {
        #expect(try verdict(of: code, with: "readLine()!") == "uncertain")
    }

    @Test(arguments: followed) func aLiteralKeepsNoOtherKey(code: String) throws {
        #expect(try verdict(of: code, with: "\"row\"") == "unused")
    }

    /// A Mac gives a thread this much.
    @Test(arguments: [
        (0..<300).map { "let word\($0) = word\($0 + 1).lowercased()\n" }.joined() + "tr(word0)",
        (0..<300).map { "func pass\($0)(_ text: String) { pass\($0 + 1)(text.uppercased()) }\n" }.joined()
            + "pass0(\"No items\")\ntr(readLine()!)",
        "tr(IN" + String(repeating: ".lowercased()", count: 2_000) + ")",
    ])
    func aLongWayFitsASmallStack(code: String) async throws {
        let app = try sandbox(code, with: "readLine()!")
        let directory = app.url.path
        let verdict = await withCheckedContinuation { continuation in
            let thread = Thread {
                let workspace = try? Workspace(directory: directory)
                _ = try? workspace?.check()
                continuation.resume(returning: try? workspace?.keys().first { $0.key == "dead" }?.verdict)
            }
            thread.stackSize = 512 << 10
            thread.start()
        }
        #expect(verdict == .uncertain && app.exists("Words.swift"))
    }

    @Test func anEmptyListLeavesTheRestOfAKey() throws {
        let code =
            "let parts: [String] = []\nlet start = \"DE\"\nfunc f() { tr((start + IN + parts.joined()).lowercased()) }"
        #expect(try verdict(of: code, with: "\"AD\"") == "possibly-used")
    }
}
