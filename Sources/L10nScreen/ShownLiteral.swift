import L10nModel
import L10nText
import L10nUsage

/// A literal with words that reaches the screen.
package struct ShownLiteral: Sendable {
    package enum Kind: Sendable {
        /// A SwiftUI view or modifier looks it up.
        case view(LookupCall)
        case plainString
        /// It is a key by the localized type of what takes it.
        case typed(String)
    }

    package let file: Int
    package let range: Range<Int>
    package let location: Location
    package let text: ByteString
    package let kind: Kind
    /// Where the same string may be needed as it is.
    package var otherUse: Location?
    /// Set where the literal must stay, since it is a raw value or other code looks it up: the line that shows it.
    package var unfitDisplay: Location?
    /// Whether it may be a name, which is the same in every language.
    package var mayBeName: Bool = false
    /// Whether code adds it to a sentence that other texts begin or end.
    package var isPiece: Bool = false
    /// Whether it may never be seen, or need no translation.
    package var isGuess: Bool = false
}
