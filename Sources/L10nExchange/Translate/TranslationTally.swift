import L10nModel
import L10nText

/// How many keys a run filled, and from where.
package struct TranslationTally {
    package var recalled: [Proposal] = []
    package var answered: [Proposal] = []
    private let gaps: [Gap]
    private let languages: [Language]

    package init(gaps: [Gap], languages: [Language]) {
        self.gaps = gaps
        self.languages = languages
    }

    /// A line for each language. `host` is the service's, if one was asked.
    package func summary(host: String?) -> [String] {
        languages.map { language in
            let wanted = gaps.count { $0.language == language }
            let own = recalled.count { $0.gap.language == language }
            let sent = answered.count { $0.gap.language == language }
            guard wanted > 0 else { return "\(language): nothing is missing" }
            var parts = ["\(own.counted("key")) from the project's own translations"]
            if let host {
                parts.append("\(sent) from \(host)")
            }
            parts.append("\(wanted - own - sent) left")
            return "\(language): " + parts.joined(separator: ", ")
        }
    }
}
