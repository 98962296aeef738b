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
    /// Whether it describes an intent. Its text is empty if the intent has none.
    package var isDescription: Bool = false

    package init(_ kind: Kind, table: String, key: ByteString, texts: [ByteString], at position: Position) {
        self.kind = kind
        self.table = table
        self.key = key
        self.texts = texts
        self.position = position
    }
}
