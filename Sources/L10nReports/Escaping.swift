import L10nModel
import L10nText

/// Users' text stays text in every format.
extension String {
    func escaping(_ replacements: [Unicode.Scalar: String]) -> String {
        var result = ""
        for scalar in unicodeScalars {
            if let replacement = replacements[scalar] {
                result += replacement
            } else {
                result.unicodeScalars.append(scalar)
            }
        }
        return result
    }

    /// The text for XML and HTML, in content or in a quoted attribute.
    var markupEscaped: String { printable.escaping(Self.markupEscapes) }

    /// The text for Markdown on one line, in a table or not. Nothing in it becomes a link, a mention or HTML.
    var markdownEscaped: String {
        let text = ByteString(printable.escaping(Self.markdownEscapes))
        // A space of no width breaks what GitHub would link of itself: an address, `www.` and `GH-12`.
        let breaks = text.indices.filter { index in
            func follows(_ word: ByteString) -> Bool {
                text.slice(Swift.max(0, index - word.count)..<index).lowercased == word
            }
            if text.has("://", at: index) {
                return true
            }
            if text[index] == .dot {
                return follows("www")
            }
            return text[index] == .minus && follows("gh") && text[index + 1].isDigit
        }
        return text.applying(breaks.map { Splice(at: $0, "&#8203;") }).string
    }

    var percentEncoded: String {
        var result = ""
        for byte in utf8 {
            if byte.isAlphanumeric || "-._~/".utf8.contains(byte) {
                result.unicodeScalars.append(Unicode.Scalar(byte))
            } else {
                result += byte < 16 ? "%0" : "%"
                result += String(byte, radix: 16, uppercase: true)
            }
        }
        return result
    }

    private static let markupEscapes: [Unicode.Scalar: String] = [
        "&": "&amp;", "<": "&lt;", ">": "&gt;", "\"": "&quot;",
    ]

    private static let markdownEscapes: [Unicode.Scalar: String] = {
        var escapes: [Unicode.Scalar: String] = [
            "&": "&amp;", "<": "&lt;", ">": "&gt;", "@": "@&#8203;", "#": "\\#&#8203;",
        ]
        for scalar in "\\`*_[]|~$".unicodeScalars {
            escapes[scalar] = "\\\(scalar)"
        }
        return escapes
    }()
}

extension JSONValue {
    /// The value as a document. The `tool` field lets a later scan tell our reports from an app's data.
    static func document(_ members: KeyValuePairs<ByteString, JSONValue>) -> String {
        let header = [Member("version", JSONValue(1)), Member("tool", JSONValue(Product.name))]
        let body = members.map { Member($0.key, $0.value) }
        return JSONValue.object(header + body).printed
    }

    var printed: String { JSONStyle.plain.text(of: self).withControlsEscaped + "\n" }
}

extension [String] {
    /// Each element on a line of its own.
    package var asLines: String {
        if isEmpty {
            return ""
        }
        return joined(separator: "\n") + "\n"
    }

    var markdownRow: String { "| " + joined(separator: " | ") + " |" }
}

extension ByteString {
    /// JSON allows the controls beyond ASCII in a string, but a terminal would obey them.
    var withControlsEscaped: String {
        guard contains(where: { $0 >= 0x7F }) else { return string }
        var result = ""
        for scalar in string.unicodeScalars {
            if scalar.value >= 0x7F, scalar.steersDisplay {
                result += "\\u" + String(scalar.value + 0x10000, radix: 16).dropFirst()
            } else {
                result.unicodeScalars.append(scalar)
            }
        }
        return result
    }
}
