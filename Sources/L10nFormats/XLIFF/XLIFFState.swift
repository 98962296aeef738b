import L10nModel
import L10nText

/// How far a target has come, in the words of the standard and of each vendor. The most doubtful word holds.
enum XLIFFState {
    private static let memoQConfirmed: Set<ByteString> = [
        "ManuallyConfirmed", "Reviewer1Confirmed", "Reviewer2Confirmed", "Proofread",
    ]
    private static let guesses: Set<ByteString> = ["fuzzy-match", "mt-suggestion", "tm-suggestion", "id-match"]
    /// The words by which a state that a tool made up counts as finished.
    private static let finishedWords: [ByteString] = [
        "translated", "final", "approved", "reviewed", "confirmed", "complete", "signed", "proofread",
    ]
    private static let doubtfulWords: [ByteString] = [
        "draft", "reject", "fuzzy", "pending", "progress", "needs", "machine", "partial", "suggest", "pretrans",
        "pre-trans", "untrans", "unapproved", "unreviewed", "unconfirmed", "incomplete", "not",
    ]

    /// The state of a target in XLIFF 1.2; nil when the file gives none.
    static func state(of target: XMLTree, in unit: XMLTree) -> TextState? {
        let state = target["state"].map(\.lowercased)
        let qualifier = target["state-qualifier"] ?? .empty
        let isApproved = unit["approved"] == "yes"
        if qualifier.hasPrefix("rejected") || isVendorsDraft(unit) {
            return .needsReview
        }
        if let state {
            if state.hasPrefix("needs-review") || state == "needs-adaptation" {
                return .needsReview
            }
            if state == "new" || state.hasPrefix("needs-") {
                return isApproved ? .translated : .new
            }
            if !isFinished(state) {
                return .needsReview
            }
        }
        if state == "final" || state == "signed-off" {
            return .translated
        }
        if qualifier == "leveraged-mt" {
            return .machineTranslated
        }
        if isApproved {
            return .translated
        }
        if guesses.contains(qualifier) || isDoubtful(qualifier) {
            return .needsReview
        }
        // Beside `translated`, "not approved" says only that no proofreader has seen it.
        if state != nil {
            return .translated
        }
        if unit["approved"] == "no" {
            return .needsReview
        }
        return nil
    }

    /// The state of a segment in XLIFF 2.
    static func state(ofSegment segment: XMLTree) -> TextState? {
        let detail = segment["subState"] ?? .empty
        guard let state = segment["state"] else { return isDoubtful(detail) ? .needsReview : nil }
        if state == "initial" {
            return .new
        }
        if detail.hasPrefix("l10n:") {
            guard state == "translated" else { return .translated }
            return TextState(rawValue: detail.slice(from: 5).string)
        }
        guard isFinished(state.lowercased), !isDoubtful(detail) else { return .needsReview }
        return .translated
    }

    /// Trados gives each segment a level, memoQ gives the unit a status, and Phrase counts its confirmations.
    private static func isVendorsDraft(_ unit: XMLTree) -> Bool {
        let levels = unit.child("seg-defs")?.children.map { $0["conf"] ?? "Draft" } ?? []
        if levels.contains(where: { $0 == "Draft" || $0 == "Unspecified" || $0.hasPrefix("Rejected") }) {
            return true
        }
        if let status = unit["status"], !memoQConfirmed.contains(status), !isFinished(status.lowercased) {
            return true
        }
        return unit["confirmed"] == "0" || unit["confirmed"] == "false"
    }

    private static func isFinished(_ state: ByteString) -> Bool {
        finishedWords.contains(where: state.includes) && !isDoubtful(state)
    }

    private static func isDoubtful(_ state: ByteString) -> Bool {
        !state.isEmpty && doubtfulWords.contains(where: state.lowercased.includes)
    }

}
