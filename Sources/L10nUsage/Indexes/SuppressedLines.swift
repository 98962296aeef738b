import L10nModel
import L10nText

/// The lines of one file on which comments silence rules.
struct SuppressedLines: Sendable {
    /// By rule: sorted, and none overlaps another.
    private let ranges: [String: [ClosedRange<Int>]]
    /// Stretches of `all` in which some rule was enabled again. They follow one another.
    private let partial: [Suppression]

    init(_ suppressions: [Suppression]) {
        let sorted = suppressions.ordered { $0.lines.lowerBound < $1.lines.lowerBound }
        func isPartial(_ item: Suppression) -> Bool {
            item.rule == "all" && !item.exceptions.isEmpty
        }
        partial = sorted.filter(isPartial)
        ranges = Dictionary(grouping: sorted.filter { !isPartial($0) }, by: \.rule).mapValues { own in
            own.map(\.lines).reduce(into: []) { merged, next in
                guard let last = merged.last, last.overlaps(next) else { return merged.append(next) }
                merged[merged.count - 1] = last.lowerBound...max(last.upperBound, next.upperBound)
            }
        }
    }

    func covers(_ rule: String, atLine line: Int) -> Bool {
        [rule, "all"].contains {
            ranges[$0]?.suffix(fromFirst: { $0.upperBound >= line }).first?.contains(line) == true
        }
            || partial.suffix(fromFirst: { $0.lines.upperBound >= line }).prefix { $0.lines.contains(line) }
                .contains { $0.covers(rule, atLine: line) }
    }
}
