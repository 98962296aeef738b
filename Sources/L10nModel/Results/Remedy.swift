import L10nText

/// The edit that mends a finding. A rule only states it; `Fixes` plans it.
package indirect enum Remedy: Hashable, Sendable {
    case markManual(EntryID)
    case markForReview(EntryID, Language)
    /// For the key that is declared at this place.
    case addEntry(declaredAt: Location)
    /// To the file of this name, by its index among the declarations.
    case moveDeclaration(Int, fileName: String)
    case dropRepeats(table: Int, key: ByteString, path: String, losesText: Bool)
    case dropTranslation(EntryID, Language)
    case replaceText(EntryID, Language, VariantPath, ByteString)
    case mendEscapes(table: Int, key: ByteString, path: String)
    case rename(EntryID, to: ByteString)

    /// Whether it neither drops nor rewrites any text or key.
    package var isSafe: Bool {
        switch self {
        case .markManual, .markForReview, .addEntry, .moveDeclaration: true
        case .dropRepeats(_, _, _, let losesText): !losesText
        case .dropTranslation, .replaceText, .mendEscapes, .rename: false
        }
    }
}

/// The rules that edits must know by name, because they honour the same waivers.
package enum RuleID {
    package static let pluralForms: String = "plural-forms"
    package static let unusedKey: String = "unused-key"
    package static let orphanTranslation: String = "orphan-translation"
    package static let undefinedKey: String = "undefined-key"
    package static let extractionState: String = "extraction-state"
    package static let untranslatedSystemText: String = "untranslated-system-text"
    package static let hardcodedText: String = "hardcoded-text"
    package static let needsReview: String = "needs-review"
    package static let missingTranslation: String = "missing-translation"
    package static let keyNaming: String = "key-naming"
    package static let duplicateKey: String = "duplicate-key"
    package static let duplicateTable: String = "duplicate-table"
    package static let brokenProject: String = "broken-project"
    package static let wrongBundle: String = "wrong-bundle"
    package static let placeholderMismatch: String = "placeholder-mismatch"
}
