import L10nText

@usableFromInline
package enum ExtractionState: String, Sendable {
    /// No state in the file: Xcode took the key from code.
    case extracted = ""
    case extractedWithValue = "extracted_with_value"
    case manual, stale, migrated
    /// A state that a later Xcode adds.
    case unknown
    /// The format has no such field.
    case untracked

    /// Whether Xcode found the key in code at its last build.
    package var isLive: Bool { self == .extracted || self == .extractedWithValue }
}

/// One key of a table, in all its languages.
package struct Entry: Sendable {
    package let key: ByteString
    package var position: Position
    /// The index in the table of the file that `position` is in.
    package var file: Int = 0
    package var comment: ByteString?
    package var isCommentGenerated: Bool = false
    package var extractionState: ExtractionState = .extracted
    package var shouldTranslate: Bool = true
    package var generatesSymbol: Bool = true
    package var localizations: LocalizationList = LocalizationList()

    package init(key: ByteString, position: Position = .start) {
        self.key = key
        self.position = position
    }

    package subscript(language: Language) -> Localization? {
        localizations.localization(in: language)
    }

    /// Whether it gets a symbol, where Xcode generates them.
    package var getsSymbol: Bool { extractionState == .manual && generatesSymbol }

    package func has(_ language: Language) -> Bool {
        localizations.traits(of: language) != nil
    }

    /// Whether the language has texts, none of them empty or `new`.
    package func isFinished(in language: Language) -> Bool {
        localizations.traits(of: language)?.contains(.unfinished) == false
    }

    /// The texts in `language`, or the key, which stands for them when there are none.
    package func source(in language: Language) -> Localization {
        self[language] ?? Localization(language, file: file, plain: TextUnit(key, state: .new, position: position))
    }
}

/// An entry, by its place among a project's tables.
@usableFromInline
package struct EntryID: QuickHashable, Sendable {
    package let table: Int
    package let entry: Int

    package init(table: Int, entry: Int) {
        self.table = table
        self.entry = entry
    }

    @usableFromInline package var hashWord: UInt64 { UInt64(truncatingIfNeeded: table &<< 32 ^ entry) }
}
