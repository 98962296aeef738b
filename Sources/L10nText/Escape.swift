/// A character that is spelled as JSON, HTML or a URL would spell it.
package struct Escape {
    package enum Kind: Sendable {
        /// `\n`, `\"` or `\u00e9`.
        case backslash
        /// `&amp;` or `&#39;`.
        case entity
        /// `%2F`.
        case percent
    }

    private static let names: [ByteString: ByteString] = [
        "amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'", "nbsp": "\u{A0}", "hellip": "…", "ndash": "–",
        "mdash": "—", "lsquo": "‘", "rsquo": "’", "ldquo": "“", "rdquo": "”", "bdquo": "„", "laquo": "«", "raquo": "»",
        "iexcl": "¡", "iquest": "¿", "copy": "©", "reg": "®", "trade": "™", "euro": "€", "deg": "°", "middot": "·",
        "bull": "•", "shy": "\u{AD}", "szlig": "ß", "sol": "/", "plus": "+", "equals": "=", "colon": ":", "lowbar": "_",
        "period": ".", "hyphen": "-",
    ]
    private static let controls: [ByteString: ByteString] = [
        "n": "\n", "r": "\r", "t": "\t", "\"": "\"", "'": "'", "\\": "\\", "/": "/",
    ]
    private static let longestEntity: Int = 10

    package let kind: Kind
    package let range: Range<Int>
    /// Nil for an entity that is not in our list, such as `&eacute;`.
    package let meaning: ByteString?

    package static func all(in text: ByteString, of kinds: [Kind]) -> [Escape] {
        var found: [Escape] = []
        var index = 0
        while index < text.count {
            guard let escape = escape(in: text, at: index), kinds.contains(escape.kind) else {
                index += 1
                continue
            }
            found.append(escape)
            index = escape.range.upperBound
        }
        return found
    }

    /// The text with its escapes replaced by their meanings, even those that were escaped more than once.
    package static func undoing(_ kinds: [Kind], in text: ByteString) -> ByteString {
        var result = text
        for _ in 0..<8 {
            let splices = all(in: result, of: kinds).compactMap { escape in
                escape.meaning.map { Splice(escape.range, $0) }
            }
            guard !splices.isEmpty else { break }
            result = result.applying(splices)
        }
        return result
    }

    private static func escape(in text: ByteString, at start: Int) -> Escape? {
        switch text[start] {
        case .backslash: return backslashEscape(in: text, at: start)
        case UInt8(ascii: "&"): return entity(in: text, at: start)
        case .percent:
            guard let byte = number(in: text, at: start + 1, digits: 2) else { return nil }
            return Escape(kind: .percent, range: start..<start + 3, meaning: ByteString([UInt8(byte)]))
        default: return nil
        }
    }

    private static func backslashEscape(in text: ByteString, at start: Int) -> Escape? {
        if let meaning = controls[text.slice(start + 1..<start + 2)] {
            return Escape(kind: .backslash, range: start..<start + 2, meaning: meaning)
        }
        if text[start + 1] == UInt8(ascii: "x"), let code = number(in: text, at: start + 2, digits: 2) {
            return Escape(kind: .backslash, range: start..<start + 4, meaning: character(code))
        }
        if text.has("u{", at: start + 1),
            let end = text.slice(0..<start + 10).find(byte: .closeBrace, from: start),
            let code = UInt32(text.slice(start + 3..<end).string, radix: 16)
        {
            return Escape(kind: .backslash, range: start..<end + 1, meaning: character(code))
        }
        // A character outside the basic plane takes two.
        var units: [UInt16] = []
        var end = start
        while text[end] == .backslash,
            text[end + 1].lowercased == UInt8(ascii: "u"),
            let unit = number(in: text, at: end + 2, digits: 4)
        {
            units.append(UInt16(unit))
            end += 6
        }
        guard !units.isEmpty else { return nil }
        let meaning = ByteString(String(decoding: units, as: UTF16.self))
        return Escape(kind: .backslash, range: start..<end, meaning: meaning)
    }

    private static func entity(in text: ByteString, at start: Int) -> Escape? {
        guard let end = text.slice(0..<start + longestEntity + 2).find(byte: .semicolon, from: start) else {
            return nil
        }
        let name = text.slice(start + 1..<end)
        let meaning = name[0] == .pound ? character(numbered: name) : names[name]
        // `R&D;` and `Q&As;` are none.
        let isName = name.count >= 3 && name.allSatisfy(\.isLetter) && name.dropFirst(2).allSatisfy(\.isLowercase)
        guard meaning != nil || isName else { return nil }
        return Escape(kind: .entity, range: start..<end + 1, meaning: meaning)
    }

    /// The character that `#39` or `#x27` stands for.
    private static func character(numbered name: ByteString) -> ByteString? {
        if name[1].lowercased == UInt8(ascii: "x") {
            return UInt32(name.slice(from: 2).string, radix: 16).flatMap(character)
        }
        return UInt32(name.slice(from: 1).string).flatMap(character)
    }

    private static func character(_ code: UInt32) -> ByteString? {
        Unicode.Scalar(code).map { ByteString(String($0)) }
    }

    private static func number(in text: ByteString, at start: Int, digits: Int) -> UInt32? {
        let values = (start..<start + digits).compactMap { text[$0].hexValue }
        guard values.count == digits else { return nil }
        return values.reduce(0) { $0 * 16 + $1 }
    }
}
