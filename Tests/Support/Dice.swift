import L10nFormats
import L10nModel
import L10nText

/// Seeded randomness, and random catalogs with every shape and awkward text.
struct Dice: RandomNumberGenerator {
    private var state: UInt64

    private static let words = [
        "cart", "Cart", "step2", "step10", "caf\u{E9}", "cafe\u{301}", "\"", "\\", "\n", "\r\n", "\t", " ", "<b>",
        "&amp;", "]]>",
        "漢字", "🙂", "سلة", "\u{A0}", "\u{2028}", "'", "/*", "*/", ";", "=", ".", "_", "{", "}", ",",
    ]

    init(seed: Int) { state = UInt64(seed) }

    mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        var value = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
        value = (value ^ value >> 27) &* 0x94D0_49BB_1331_11EB
        return value ^ value >> 31
    }

    mutating func below(_ limit: Int) -> Int { Int.random(in: 0..<limit, using: &self) }

    mutating func pick<Element>(_ elements: [Element]) -> Element { elements[below(elements.count)] }

    mutating func text() -> String {
        (0..<below(3)).map { _ in pick(Self.words) }.joined() + "word"
            + (0..<below(3)).map { _ in pick(Self.words) }.joined()
    }

    mutating func keys(_ count: Int) -> [ByteString] {
        KeyOrder.sorted((0..<count).map { _ in ByteString(text()) }.uniqued()) { $0 }
    }

    mutating func node(shape: Int) -> JSONValue {
        func counted(_ specifier: String) -> JSONValue { JSONValue(specifier + " " + text()) }
        switch shape {
        case 0: return plural(["one": counted("%lld"), "other": counted("%lld")])
        case 1: return varied("device", ["mac": JSONValue(text()), "other": JSONValue(text())])
        case 2:
            return varied(
                "device",
                ["iphone": plural(["one": counted("%lld"), "other": counted("%lld")]), "other": counted("%lld")])
        case 3:
            return substituted(
                "%1$@ " + text() + " %#@count@", argument: 2, ["one": counted("%arg"), "other": counted("%arg")])
        case 4: return ["stringSet": ["state": "translated", "values": [JSONValue(text()), JSONValue(text())]]]
        default: return unit(text())
        }
    }

    /// Every entry has English, and perhaps Spanish of the same shape.
    mutating func entries(_ count: Int) -> [(String, JSONValue)] {
        keys(count).map { key in
            let shape = below(9)
            return (
                key.string,
                below(2) == 0
                    ? entry(["en": node(shape: shape)]) : entry(["en": node(shape: shape), "es": node(shape: shape)])
            )
        }
    }

    /// A catalog in one of the layouts and encodings in which people save them.
    mutating func catalogBytes() -> [UInt8] {
        var style = JSONStyle(
            lineEnding: pick(["\n", "\r\n"]), colon: pick([" : ", ": ", ":"]), spreadsEmptyContainers: below(2) == 0)
        style.indent = pick(["  ", "    ", "\t"])
        let value: JSONValue = [
            "future": [.token("1.50"), .null], "sourceLanguage": "en", "strings": object(entries(below(8))),
            "version": "1.0",
        ]
        var bytes: [UInt8] = []
        style.write(value, margin: below(4) == 0 ? nil : .empty, to: &bytes)
        return pick([TextEncoding.utf8, .utf8, .utf8WithMark, .utf16LittleEndian]).encode(
            ByteString(bytes) + pick(["", "\n"]))
    }
}
