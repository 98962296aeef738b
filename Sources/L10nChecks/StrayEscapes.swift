import L10nText

/// The escapes of HTML, Android and JSON, which a tool left in a text and which show as they are.
enum StrayEscapes {
    private static let meanings: [(escape: ByteString, character: ByteString)] = [
        ("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&apos;", "'"), ("&#39;", "'"), ("&#039;", "'"),
        ("&#x27;", "'"), ("&#34;", "\""), ("&nbsp;", "\u{A0}"), ("&#160;", "\u{A0}"), ("&hellip;", "…"),
        ("&amp;", "&"), ("\\'", "'"), ("\\\"", "\""),
    ]

    /// The first one, unless the text is markup or code. `source` is nil for a source text.
    static func first(in text: ByteString, source: ByteString?) -> ByteString? {
        meanings.map(\.escape).first { escape in
            guard text.includes(escape) else { return false }
            if escape[0] == .backslash {
                return source?.includes(byte: .backslash) != true && !text.includes("\\\\")
                    && !text.includes(escape.slice(from: 1) + escape)
            }
            return !isHTML(source ?? text) && source?.includes(escape) != true
        }
    }

    static func mended(_ text: ByteString, source: ByteString?) -> ByteString {
        meanings.reduce(text) { text, meaning in
            guard first(in: meaning.escape, source: source) != nil else { return text }
            return text.replacingAll(meaning.escape, with: meaning.character)
        }
    }

    private static func isHTML(_ text: ByteString) -> Bool {
        text.includes("</") || text.includes("<br") || text.includes("/>")
    }
}
