import L10nModel
import L10nText

/// Chooses the lines of the text report: the worst first, and one for each cause.
struct FindingsDigest {
    enum Row {
        /// `rest` tells which other findings it stands for.
        case finding(Finding, rest: String?)
        case summary(String)
    }

    /// Findings that a reader deals with in one go, in the order in which they should.
    private struct Kind: Hashable, Comparable {
        let severity: Severity
        let harm: Harm
        let rule: String

        init(_ finding: Finding) {
            severity = finding.severity
            harm = finding.harm
            rule = finding.rule
        }

        static func < (left: Kind, right: Kind) -> Bool {
            (right.severity, left.harm, left.rule) < (left.severity, right.harm, right.rule)
        }
    }

    /// One fault of one key, in any number of languages.
    private struct Cause: Hashable {
        let table: String?
        let tableFolder: String?
        let key: String?
        /// Set for a finding that is about no language.
        let location: Location?
    }

    /// A kind with more causes than this is cut to half as many.
    private static let longRun: Int = 10
    private static let namedLanguageLimit: Int = 4

    private(set) var rows: [Row] = []
    /// How many findings have no line of their own.
    private(set) var foldedCount: Int = 0

    /// Without a limit, each finding has its line.
    init(_ report: CheckReport, lineLimit: Int?) {
        let kinds = Dictionary(grouping: report.findings, by: Kind.init).ordered { $0.key < $1.key }.map(\.value)
        guard let lineLimit else {
            rows = kinds.joined().map { .finding($0, rest: nil) }
            return
        }
        let runs = kinds.flatMap { Self.runs(in: $0, absentLanguages: report.advice.absentLanguages) }
        for (run, share) in zip(runs, Self.shares(of: lineLimit, among: runs)) where share > 0 {
            rows += Self.rows(for: run, count: share)
        }
        let shownCount = rows.count { row in
            guard case .finding = row else { return false }
            return true
        }
        foldedCount = report.findings.count - shownCount
    }

    /// The findings of one kind, by cause; or all the gaps of the languages that no table has.
    private enum Run {
        case causes([[Finding]])
        case absentLanguages([Finding])

        var wantedLines: Int {
            guard case .causes(let causes) = self else { return 1 }
            // A note asks for no action, so one example of each kind will do.
            let limit = causes[0][0].severity == .note ? 2 : FindingsDigest.longRun
            return causes.count > limit ? limit / 2 : causes.count
        }
    }

    private static func runs(in findings: [Finding], absentLanguages: [String]) -> [Run] {
        func isOfAbsentLanguage(_ finding: Finding) -> Bool {
            finding.language.map(absentLanguages.contains) ?? false
        }
        let absent = findings.filter(isOfAbsentLanguage)
        let others = absent.count > 1 ? findings.filter { !isOfAbsentLanguage($0) } : findings
        let causes = others.grouped { finding in
            Cause(
                table: finding.table, tableFolder: finding.key == nil ? nil : finding.tableFolder, key: finding.key,
                location: finding.language == nil ? finding.location : nil)
        }
        var runs: [Run] = causes.isEmpty ? [] : [.causes(causes.map(\.1))]
        if absent.count > 1 {
            runs.append(.absentLanguages(absent))
        }
        return runs
    }

    /// Every run gets a line before any gets a second, and the worse run comes first.
    private static func shares(of lineLimit: Int, among runs: [Run]) -> [Int] {
        let wanted = runs.map(\.wantedLines)
        var shares = runs.map { _ in 0 }
        var left = lineLimit
        for round in 0..<longRun {
            for index in runs.indices where left > 0 && wanted[index] > round {
                shares[index] += 1
                left -= 1
            }
        }
        return shares
    }

    private static func rows(for run: Run, count: Int) -> [Row] {
        switch run {
        case .absentLanguages(let findings):
            let languages = findings.compactMap(\.language).uniqued().joined(separator: " or ")
            let texts = findings.count.counted("text is", "texts are")
            return [
                .summary(
                    "\(findings[0].severity): no table has \(languages), so \(texts) missing [\(findings[0].rule)]")
            ]
        case .causes(let causes):
            return causes.prefix(count).enumerated().map { index, cause in
                var rest = otherLanguages(of: cause).map { [$0] } ?? []
                if index == count - 1, causes.count > count {
                    rest.append("and \(causes.count - count) more like it")
                }
                return .finding(cause[0], rest: rest.isEmpty ? nil : rest.joined(separator: "; "))
            }
        }
    }

    private static func otherLanguages(of cause: [Finding]) -> String? {
        guard cause.count > 1 else { return nil }
        let languages = cause.compactMap(\.language).uniqued().dropFirst()
        guard !languages.isEmpty else { return "and \(cause.count - 1) more here" }
        let named = languages.prefix(namedLanguageLimit).joined(separator: ", ")
        let others = languages.count - namedLanguageLimit
        return others > 0 ? "also in \(named) and \(others.counted("more language"))" : "also in \(named)"
    }
}
