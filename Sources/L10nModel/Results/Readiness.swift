import L10nText

/// Whether the app can ship: `check` has no error, and no required language has a text that is missing or awaits review.
package struct Readiness: Sendable {
    /// What fails the release's gate, a sentence each.
    package private(set) var obstacles: [String] = []
    /// What does not, but should be known.
    package private(set) var caveats: [String] = []
    /// The commit that this describes, and whether the files have changed since.
    package var revision: String?

    /// `report` is without the findings of the baseline, of which `acceptedErrors` are errors. `gaps` counts the missing
    /// texts of each required language, which no baseline excuses.
    package init(_ report: CheckReport, gaps: [String: Int], acceptedErrors: Int, coverage: Coverage, rules: [RuleInfo])
    {
        let errors = report.findings.filter { $0.severity == .error }
        let errorsByRule = Dictionary(grouping: errors, by: \.rule)
        for code in coverage.requiredLanguages {
            let name = Language(code).name
            let counts = coverage.total(for: code)
            if let gaps = gaps[code], gaps > 0 {
                var lack = gaps.counted("text")
                if gaps == counts.missing, counts.missingWords > 0 {
                    lack += " (\(counts.missingWords.counted("word")))"
                }
                obstacles.append("\(name) lacks \(lack).")
            }
            if counts.needsReview > 0 {
                let words = counts.reviewWords.counted("word")
                obstacles.append("\(name) has \(counts.needsReview.counted("text")) (\(words)) to review.")
            }
        }
        for rule in rules {
            let own = errorsByRule[rule.id] ?? []
            guard !own.isEmpty else { continue }
            let summary = rule.summary.filter { $0 != "`" }.dropLast()
            obstacles.append("\(summary): \(own.count.counted("case")).")
        }
        if obstacles.isEmpty, !report.isComplete {
            obstacles = ["A file could not be read."]
        }
        if acceptedErrors > 0 {
            caveats.append("The baseline accepts \(acceptedErrors.counted("known error")).")
        }
    }

    package var canShip: Bool { obstacles.isEmpty }

    package var headline: String { canShip ? "Ready to ship" : "Not ready to ship" }
}
