import L10nModel
import L10nText

/// The comment in which Xcode quotes a view's source text: `Class = "UILabel"; text = "Pay"; ObjectID = "a1";`.
package enum InterfaceComment {
    package static func comment(for text: InterfaceText) -> ByteString {
        // Xcode spells an element of a list with its whole key.
        let name = text.property.hasSuffix("]") ? text.key : ByteString(text.property)
        var fields: [(name: ByteString, value: ByteString)] = [
            ("Class", ByteString(text.viewClass)), (name, text.text), ("ObjectID", text.objectID),
        ]
        if let note = text.note {
            fields.append(("Note", note))
        }
        return fields.map { "\($0.name) = \(StringsEscapes.quoted($0.value));" }.joined(by: " ")
    }

    /// Nil for a comment of another form.
    package static func quotedText(in comment: ByteString?, key: ByteString) -> ByteString? {
        guard let comment, let range = rangeOfQuotedText(in: comment, key: key) else { return nil }
        return StringsEscapes.decode(comment.slice(range))
    }

    /// The comment with today's text in place of the one that it quotes. Nil if it quotes no other.
    package static func updating(_ comment: ByteString?, to text: InterfaceText) -> ByteString? {
        guard let comment, let range = rangeOfQuotedText(in: comment, key: text.key) else { return nil }
        // A comment cannot hold its own end.
        let spellings = [text.text, text.text.replacingAll("*/", with: "* /")]
        guard let old = StringsEscapes.decode(comment.slice(range)), !spellings.contains(old) else { return nil }
        let withQuotes = range.lowerBound - 1..<range.upperBound + 1
        return comment.applying([Splice(withQuotes, StringsEscapes.quoted(text.text))])
    }

    /// Xcode does not always escape the quotes in a text, so the text ends where the next field starts.
    private static func rangeOfQuotedText(in comment: ByteString, key: ByteString) -> Range<Int>? {
        guard let dot = key.find(byte: .dot) else { return nil }
        let opening = key.slice(from: dot + 1) + " = \""
        guard let field = comment.find(opening) else { return nil }
        let start = field + opening.count
        guard let end = comment.find("\"; ObjectID = \"", from: start) else { return nil }
        return start..<end
    }
}
