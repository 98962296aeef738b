/// The edit that mends a finding. A rule only states it; a `Transaction` plans it.
package enum Remedy: Hashable, Sendable {
    case markManual(EntryID)
    case markForReview(EntryID, Language)
    /// With its declaration.
    case removeKey(EntryID)

    /// Whether it neither drops nor rewrites any text.
    package var isSafe: Bool {
        switch self {
        case .markManual, .markForReview: true
        case .removeKey: false
        }
    }
}

/// The rules that edits must know by name, because they honour the same waivers.
package enum RuleID {
    package static let unusedKey: String = "unused-key"
    package static let orphanTranslation: String = "orphan-translation"
    package static let undefinedKey: String = "undefined-key"
    package static let extractionState: String = "extraction-state"
    package static let untranslatedSystemText: String = "untranslated-system-text"
    package static let keyNaming: String = "key-naming"
}
