import L10nModel
import L10nText

/// One change to one key, in whichever format its table is stored.
package struct TableEdit: Sendable {
    package enum Action: Sendable {
        /// Makes an entry with no fields. Every action below `rename` makes the entry too.
        case add
        case remove
        case rename(to: ByteString)
        /// Writes a whole catalog entry, with the fields that the model does not know.
        case insert(JSONValue)
        case setComment(ByteString)
        /// Sets the comment in one language's `.strings` file, after its text is set. A catalog has no place for it.
        case annotate(Language, ByteString)
        /// Sets the text in one language's `.strings` file that the key's plural overrides. It holds the comment.
        case setTwin(Language, ByteString)
        case setExtractionState(ExtractionState)
        case setText(Language, TextUnit)
        case define(Language, Substitution)
        /// Drops a language's texts, so that texts of another shape can take their place.
        case clear(Language)
        /// Drops a language with all that is stored of it.
        case removeLanguage(Language)
        case setShouldTranslate(Bool)
        /// Leaves one copy of a key, and of each of its parts, in the file at this path.
        case dropRepeats(inFile: String)
        /// Makes `\u00e9` the escape that was meant.
        case mendEscapes(inFile: String)
    }

    package let key: ByteString
    package let action: Action

    package init(_ key: ByteString, _ action: Action) {
        self.key = key
        self.action = action
    }

    var dropsRepeats: Bool {
        guard case .dropRepeats = action else { return false }
        return true
    }

    /// The edits that write all of `localization`.
    package static func writing(_ localization: Localization, key: ByteString) -> [TableEdit] {
        let definitions = localization.substitutions.map { TableEdit(key, .define(localization.language, $0)) }
        let texts = localization.map { TableEdit(key, .setText(localization.language, $0)) }
        return definitions + texts
    }
}

/// The bytes of a file before and after a plan. Nil means that there is no such file.
package struct FileChange: Sendable {
    package let path: String
    package let old: [UInt8]?
    package let new: [UInt8]?

    package init(path: String, old: [UInt8]?, new: [UInt8]?) {
        self.path = path
        self.old = old
        self.new = new
    }

    /// Whether it changes nothing. Comparing the arrays would go byte by byte, which is several times slower.
    package var isIdle: Bool { old.map { ByteString($0) } == new.map { ByteString($0) } }
}
