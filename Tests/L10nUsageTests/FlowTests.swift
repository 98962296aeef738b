import Testing

@testable import L10nTestSupport

/// A string takes a seeded way through an app to a lookup. If it starts as a literal, the table's other key is dead;
/// if it comes from outside, either key may be asked for.
struct FlowTests {
    /// `IN` is the string that comes in, and `#` the number of the step. Each gives its declarations, a file for each,
    /// and the expression by which the string goes on.
    private static let steps: [(files: [String], out: String)] = [
        (["let constant# = IN"], "constant#"),
        (["enum Names# { static let first = IN }"], "Names#.first"),
        (["func result#() -> String {\n    guard isReady else { return \"row.n0\" }\n    return IN\n}"], "result#()"),
        (
            [
                "func pick#(_ side: Side) -> String {\n    switch side {\n    case .left: \"row.n1\"\n    default: IN\n    }\n}"
            ], "pick#(.right)"
        ),
        (
            ["func local#() -> String {\n    var word = \"row.n2\"\n    if isLarge { word = IN }\n    return word\n}"],
            "local#()"
        ),
        (["func same#(_ text: String, times: Int = 1) -> String { text }"], "same#(IN)"),
        (["struct Row# { let title: String }", "let row# = Row#(title: IN)"], "row#.title"),
        (
            ["struct Cell# { var count = 0\n    let caption#: String }", "let cell#: Cell# = .init(caption#: IN)"],
            "cell#.caption#"
        ),
        (
            [
                "final class Model# { var name: String?\n    init(name: String) { self.name = name } }",
                "let model# = Model#(name: IN)",
            ], "(model#.name ?? \"row.n3\")"
        ),
        (
            [
                "final class Store# { static let shared = Store#()\n    var text = \"row.n4\" { didSet { save() } } }",
                "func fill#() { Store#.shared.text = IN }",
            ], "Store#.shared.text"
        ),
        (
            [
                "class Base# { var label: String { \"row.n5\" } }\nlet base#: Base# = make()",
                "class Sub#: Base# { override var label: String { IN } }",
            ], "base#.label"
        ),
        (
            [
                "protocol Titled# { var title: String { get } }\nlet titled#: any Titled# = make()",
                "struct Page#: Titled# { var title: String { get { IN } set {} } }",
            ], "titled#.title"
        ),
        (["let list# = [\"row.n6\", IN]"], "list#[index]"),
        (
            ["func gather#() -> [String] {\n    var all: [String] = []\n    all.append(IN)\n    return all\n}"],
            "gather#().sorted().first!"
        ),
        (["let pair# = (word: IN, size: 1)"], "pair#.word"),
        (["let table# = [1: IN]"], "table#[code]!"),
        (
            [
                "func loop#() -> String {\n    for word in [IN] where !word.isEmpty { return word }\n    return \"row.n7\"\n}"
            ], "loop#()"
        ),
        (
            ["func unwrap#(_ text: String?) -> String {\n    if let text { return text }\n    return \"row.n8\"\n}"],
            "unwrap#(IN)"
        ),
        (["struct Item# { let key: String }", "let items# = [Item#(key: IN)]"], "items#.map { $0.key }[0]"),
        (["struct Tab# { let name: String }", "let tabs#: [Tab#] = [Tab#(name: IN)]"], "tabs#.map(\\.name).last!"),
        (
            [
                "enum Event# {\n    case said#(Int, String)\n    var word: String {\n        switch self {\n        case let .said#(_, word): return word\n        }\n    }\n}",
                "let event#: Event# = .said#(1, IN)",
            ], "event#.word"
        ),
        (["extension String { var same#: String { self } }"], "(IN).same#"),
        (["let lazy#: String = {\n    let word = IN\n    return word\n}()"], "lazy#"),
        (["struct Box#<Value> { let word: String }", "let box# = Box#<Int>(word: IN)"], "box#.word"),
        (["let known# = [404: \"row.n1\"]"], "known#[code, default: IN]"),
        (["let grid# = [[\"row.n2\"], [IN]]"], "grid#[path.section][path.row]"),
        (
            [
                "func kept#() -> String {\n    var pair = (word: \"row.n3\", size: 1)\n    pair.word = IN\n    return pair.word\n}"
            ], "kept#()"
        ),
        (
            [
                "extension Array { mutating func stack#(_ item: Element) { append(item) } }",
                "func piled#() -> [String] {\n    var pile = [\"row.n4\"]\n    pile.stack#(IN)\n    return pile\n}",
            ], "piled#().filter { $0 != tail }.first!"
        ),
        ([], "(isOn ? IN : \"row.n0\")"), ([], "(IN).lowercased()"), ([], "\"\\(IN)\".lowercased()"),
        ([], "String(IN)"),
    ]

    /// Each can give any text.
    private static let outsideSources: [(code: String, value: String)] = [
        ("", "reply.status"),
        ("struct Reply: Decodable { var word = \"row.n0\" }\nlet reply: Reply = fetch()", "reply.word"),
        ("struct Draft { let title: String }\nlet draft = Draft(title: \"row.n0\")", "notification.title"),
        (
            "struct Form { @State var typed = \"row.n0\"\n    var body: some View { TextField(\"\", text: $typed) } }\nlet form = Form()",
            "form.typed"
        ),
        ("struct Prefs { @AppStorage(\"last\") static var last = \"row.n0\" }", "Prefs.last"),
        ("func read() -> String {\n    var line = \"row.n0\"\n    scan(&line)\n    return line\n}", "read()"),
        ("func grow() -> String {\n    var line = \"\"\n    line += tail\n    return line\n}", "grow()"),
        ("var last = \"row.n0\"\nfunc load() { session.get { reply in last = reply } }", "last"),
        (
            "var kept = \"row.n0\"\nfunc keep(_ word: String) { kept = word }\nlet handler = Handler(onWord: keep)",
            "kept"
        ),
        (
            "var heard = \"row.n0\"\nclass Ear: SpeechDelegate { func speech(didHear word: String) { heard = word } }",
            "heard"
        ),
        (
            "class Bus { var news = \"row.n0\"\n    func start() { feed.assign(to: \\.news, on: self) } }\nlet bus = Bus()",
            "bus.news"
        ),
        ("func longer(_ word: String) -> String { isDone ? word : longer(word + tail) }", "longer(\"\")"),
        (
            "class Chip: UIButton { var key = \"row.n0\" }\nlet chip = Chip()\nfunc set(view: UIView) { (view as! Chip).key = typed }",
            "chip.key"
        ),
        (
            "class Note { var typed = \"row.n0\" }\nlet note = Note()\nlet field = TextField(\"\", text: self.$note.typed)",
            "note.typed"
        ),
        (
            "struct Note { var typed = \"row.n0\" }\nlet notes = [Note()]\nlet list = ForEach($notes) { row in TextField(\"\", text: row.typed) }",
            "notes[0].typed"
        ),
        (
            "struct Note { var typed = \"row.n0\" }\nlet note = Note()\nfunc row(_ own: Binding<Note>) { TextField(\"\", text: own.typed) }",
            "note.typed"
        ),
        ("struct Reply: Hashable & Codable { var word = \"row.n0\" }\nlet reply: Reply = fetch()", "reply.word"),
        ("struct Reply: JSONModel { var word = \"row.n0\" }\nlet reply = Reply()", "reply.word"),
        ("@Decoded struct Reply { var word = \"row.n0\" }\nlet reply = Reply()", "reply.word"),
        (
            "class Reply: NSObject { @objc var word = \"row.n0\" }\nlet reply = Reply()\nreply.setValuesForKeys(json)",
            "reply.word"
        ),
        (
            "func pick() -> String {\n#if DEBUG\nlet word = typed\n#else\nlet word = \"row.n0\"\n#endif\nreturn word\n}",
            "pick()"
        ),
        ("func pick() -> String {\n    @AppStorage(\"last\") var word = \"row.n0\"\n    return word\n}", "pick()"),
        ("var said = \"row.n0\"\nfunc read() { said ?= readLine() }", "said"),
        ("var said = \"row.n0\"\nstruct Keeper { func callAsFunction(_ new: String) { said = new } }", "said"),
        (
            "var said = \"row.n0\"\nclass Finder: UISearchBarDelegate { func searchBar(_ bar: UISearchBar, textDidChange new: String) { said = new }\n    func reset() { searchBar(bar, textDidChange: \"row.n1\") } }",
            "said"
        ),
        (
            "protocol Made { init(word: String) }\nstruct Page: Made { let word: String }\nlet page: Page = make()",
            "page.word"
        ),
        ("var first = \"row.n0\"\nfunc swap() { (first, second) = pair() }", "first"),
    ]

    private static let lookups = [
        "NSLocalizedString(IN, comment: \"\")", "Text(LocalizedStringKey(IN))", "tr(IN)", "(IN).localized",
        "[IN].map(tr)",
        "String(localized: .init(IN))", "ForEach([IN], id: \\.self) { key in Text(LocalizedStringKey(key)) }",
    ]

    private func verdicts(from source: (code: String, value: String), through steps: [Int], to lookup: String) throws
        -> [String: String]
    {
        let filler = (0..<9).map { "row.n\($0)" }
        var files = [
            "Localizable.xcstrings": catalog((filler + ["live", "dead"]).map { ($0, done) }),
            "Source.swift": source.code,
            "Rows.swift": filler.map { "show(tr(\"\($0)\"), \"\($0)\".localized)\n" }.joined(),
            "Words.swift": """
            func tr(_ key: String) -> String { NSLocalizedString(key, comment: "") }
            extension String { var localized: String { tr(self) } }
            """,
        ]
        var value = source.value
        for (number, step) in steps.map({ Self.steps[$0] }).enumerated() {
            func filled(_ text: String) -> String {
                text.replacingOccurrences(of: "#", with: "\(number)").replacingOccurrences(of: "IN", with: value)
            }
            for (place, text) in step.files.enumerated() { files["Step\(number)-\(place).swift"] = filled(text) }
            value = filled(step.out)
        }
        files["View.swift"] = "func body() { show(\(lookup.replacingOccurrences(of: "IN", with: value))) }"
        return try Sandbox(files).verdicts()
    }

    @Test(arguments: steps.indices) func eachStepIsFollowed(step: Int) throws {
        let found = try verdicts(from: ("", "\"live\""), through: [step], to: Self.lookups[0])
        #expect(found["live"] != "unused" && found["dead"] == "unused", "\(Self.steps[step])")
    }

    @Test(arguments: outsideSources.indices) func textFromOutsideIsABlindSpot(source: Int) throws {
        #expect(
            try verdicts(from: Self.outsideSources[source], through: [], to: Self.lookups[0])["dead"] == "uncertain")
    }

    @Test(arguments: 0..<150) func noLiveKeyIsEverUnused(seed: Int) throws {
        var dice = Dice(seed: seed)
        let steps = (0...dice.below(4)).map { _ in dice.below(Self.steps.count) }
        let lookup = dice.pick(Self.lookups)
        #expect(
            try verdicts(from: dice.pick(Self.outsideSources), through: steps, to: lookup)["dead"] == "uncertain",
            "\(steps) \(lookup)")
        // No literal spells the key that arrives.
        let built = try verdicts(
            from: ("let head = \"LI\"", "(head + \"VE\").lowercased()"), through: steps, to: lookup)
        #expect(built["live"] == "possibly-used" && built["dead"] == "unused", "\(steps) \(lookup)")
    }
}
