import L10nText

/// Whether the app can ship, for a reader who does not run the gate.
package struct Readiness: Sendable {
    /// What fails the gate, a sentence each.
    package private(set) var obstacles: [String] = []
    /// What does not, but should be known.
    package private(set) var caveats: [String] = []
    /// The commit that this describes, and whether the files have changed since.
    package var revision: String?

    /// `report` is without the findings of the baseline, of which `acceptedErrors` are errors.
    package init(_ report: CheckReport, acceptedErrors: Int, coverage: Coverage, rules: [RuleInfo]) {
        let errors = Dictionary(
            grouping: report.findings.filter { $0.severity == .error }, by: \.rule)
        for code in coverage.requiredLanguages {
            let name = Language(code).name
            let counts = coverage.total(for: code)
            let gaps = errors[RuleID.missingTranslation]?.count { $0.language == code } ?? 0
            let words =
                gaps == counts.missing && counts.missingWords > 0 ? " (\(counts.missingWords.counted("word")))" : ""
            if gaps > 0 { obstacles.append("\(name) lacks \(gaps.counted("text"))\(words).") }
            if counts.needsReview > 0 {
                caveats.append(
                    "\(name) has \(counts.needsReview.counted("text")) (\(counts.reviewWords.counted("word"))) to review."
                )
            }
        }
        for rule in rules {
            let count =
                errors[rule.id]?.count {
                    rule.id != RuleID.missingTranslation || !coverage.requiredLanguages.contains($0.language ?? "")
                } ?? 0
            if count > 0 {
                obstacles.append("\(rule.summary.filter { $0 != "`" }.dropLast()): \(count.counted("case")).")
            }
        }
        if obstacles.isEmpty, !report.isComplete { obstacles = ["A file could not be read."] }
        if acceptedErrors > 0 { caveats.append("The baseline accepts \(acceptedErrors.counted("known error")).") }
    }

    package var canShip: Bool { obstacles.isEmpty }

    package var headline: String { canShip ? "Ready to ship" : "Not ready to ship" }
}
