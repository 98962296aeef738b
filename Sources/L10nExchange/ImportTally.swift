import L10nFormats
import L10nModel

/// What became of each unit of an import.
struct ImportTally: Sendable {
    enum Outcome: String, CaseIterable {
        case added, changed, approved
        case forReview = "kept for review"
        case unchanged
        case untranslated = "not translated"
        case skipped, rejected
    }

    private var counts: [Language: [Outcome: Int]] = [:]
    private(set) var notices: [Problem] = []
    private(set) var rejections: [Problem] = []

    mutating func include(_ language: Language) {
        counts[language, default: [:]][.added, default: 0] += 0
    }

    mutating func count(_ outcome: Outcome, _ language: Language) {
        counts[language, default: [:]][outcome, default: 0] += 1
    }

    mutating func note(_ unit: TranslationUnit, at location: Location, _ message: String) {
        notices.append(Problem("\(unit.name.quoted) \(message)", at: location))
    }

    mutating func skip(_ unit: TranslationUnit, _ language: Language, at location: Location, _ reason: String) {
        count(.skipped, language)
        note(unit, at: location, "was skipped: \(reason)")
    }

    /// `reason` follows "it".
    mutating func reject(_ unit: TranslationUnit, _ language: Language, at location: Location, _ reason: String) {
        count(.rejected, language)
        rejections.append(Problem("\(unit.name.quoted) was rejected: it \(reason)", at: location))
    }

    mutating func merge(_ other: ImportTally) {
        counts.merge(other.counts) { $0.merging($1, uniquingKeysWith: +) }
        notices += other.notices
        rejections += other.rejections
    }

    var summary: [String] {
        let always: [Outcome] = [.added, .changed, .forReview, .skipped, .rejected]
        return counts.sorted { $0.key < $1.key }.map { language, counts in
            let shown = Outcome.allCases.filter { always.contains($0) || counts[$0] != nil }
            let parts = shown.map { "\(counts[$0] ?? 0) \($0.rawValue)" }
            return "\(language): " + parts.joined(separator: ", ")
        }
    }
}
