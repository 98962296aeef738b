/// A rule's page in the manual. Its examples run as tests.
package struct RuleInfo: Sendable {
    /// The files of a tiny project.
    package struct Example: Sendable, ExpressibleByDictionaryLiteral {
        package let files: [(path: String, text: String)]

        package init(dictionaryLiteral files: (String, String)...) {
            self.files = files
        }

        package init(files: [(path: String, text: String)]) {
            self.files = files
        }
    }

    package let id: String
    package let severity: Severity
    package let harm: Harm
    package let isOnByDefault: Bool
    package let summary: String
    /// Why it matters, what is exempt, and how to mend it.
    package let explanation: String
    package let reported: Example
    package let accepted: Example
    /// The revision that the examples are compared with, for a rule that needs `--since`.
    package let earlier: Example?

    package init(
        id: String, severity: Severity, harm: Harm = .upkeep, isOnByDefault: Bool = true, summary: String,
        explanation: String,
        earlier: Example? = nil, reported: Example, accepted: Example
    ) {
        self.id = id
        self.severity = severity
        self.harm = harm
        self.isOnByDefault = isOnByDefault
        self.summary = summary
        self.explanation = explanation
        self.earlier = earlier
        self.reported = reported
        self.accepted = accepted
    }

    package var defaultLevel: String { isOnByDefault ? severity.rawValue : "off" }
}
