import L10nText

/// A text that the system shows, and looks up in a table of its own.
package struct SystemText: Sendable {
    package enum Kind: Sendable {
        case permission, phrase, intent, setting
    }

    package let kind: Kind
    package let table: String
    package let key: ByteString
    /// The text; or all phrases of an App Shortcut.
    package let texts: [ByteString]
    package let position: Position

    package init(_ kind: Kind, table: String, key: ByteString, texts: [ByteString], at position: Position) {
        (self.kind, self.table, self.key, self.texts, self.position) = (kind, table, key, texts, position)
    }
}
