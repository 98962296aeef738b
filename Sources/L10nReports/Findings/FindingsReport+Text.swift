import L10nModel
import L10nText

/// The report for a person. Unless all is asked for, it is cut to about a screen.
extension FindingsReport {
    /// A longer run of one kind is cut to half of this.
    private static let longRun: Int = 20
    /// Where even that leaves more lines, each kind gets its share of these.
    private static let screenful: Int = 24
    private static let shownBlindSpots: Int = 3

    var plainText: String {
        let parts: (shown: [Finding], folds: [String]) = folded()
        let lines: [String] =
            parts.shown.map { line(for: $0, path: $0.location.path, palette: palette) } + parts.folds.map(\.printable)
        guard showsSummary else { return lines.asLines }
        let closing: String = palette.paint(summary, result.passes(strict: isStrict) ? .green : .red)
        let steps: [String] = result.advice.nextSteps.map { "Next: \($0)." }
        return (lines + (lines.isEmpty ? [] : [""]) + shortRemarks.map(\.printable) + [closing] + steps + fixLine)
            .asLines
    }

    private var fixLine: [String] {
        let (safe, unsafe): (Int, Int) = result.advice.fixes
        guard safe > 0 else {
            return unsafe > 0
                ? [
                    "`l10n check --fix --unsafe-fixes` mends \(unsafe.counted("finding")), by dropping or rewriting text."
                ] : []
        }
        return [
            "`l10n check --fix` mends \(safe.counted("finding"))"
                + (unsafe > 0 ? ", and \(unsafe) more with --unsafe-fixes." : ".")
        ]
    }

    private var shortRemarks: [String] {
        let spots: [Advice.BlindSpot] = result.advice.blindSpots
        let (remarks, shown): (Set<String>, Int) = (
            Set(spots.map(\.remark)), folds ? Self.shownBlindSpots : spots.count
        )
        return result.remarks.filter { !remarks.contains($0) }
            + spots.prefix(shown).map {
                $0.remark + ($0.freedKeyCount.map { " Waiving it alone would free \($0)." } ?? "")
            }
            + (spots.count > shown
                ? ["… and \((spots.count - shown).counted("more blind spot")); pass --all to see them."] : [])
    }

    /// The findings to show, and a line for each run that was cut short.
    private func folded() -> (shown: [Finding], folds: [String]) {
        guard folds else { return (result.findings, []) }
        func isOfAbsentLanguage(_ finding: Finding) -> Bool {
            result.advice.absentLanguages.contains(finding.language ?? "")
        }
        // Errors are told apart by language, so that one language's many cannot hide another's few.
        func kind(_ finding: Finding) -> String {
            "\(finding.rule) \(finding.severity)s"
                + (finding.severity == .error ? finding.language.map { " for \($0)" } ?? "" : "")
        }
        let absent: [String: [Finding]] = Dictionary(grouping: result.findings.filter(isOfAbsentLanguage)) {
            $0.language ?? ""
        }.filter { $0.value.count > 1 }
        let rest: [Finding] = result.findings.filter { absent[$0.language ?? ""] == nil }
        let totals: [String: Int] = Dictionary(rest.map { (kind($0), 1) }, uniquingKeysWith: +)
        var limits: [String: Int] = totals.mapValues { $0 > Self.longRun ? Self.longRun / 2 : $0 }
        if limits.values.reduce(0, +) > Self.screenful {
            let share: Int = max(1, Self.screenful / totals.count - 1)
            limits = totals.mapValues { $0 > share + 1 ? share : $0 }
        }
        var seen: [String: Int] = [:]
        let shown: [Finding] = rest.filter { finding in
            seen[kind(finding), default: 0] += 1
            return seen[kind(finding), default: 0] <= limits[kind(finding), default: 0]
        }
        let wholeLanguages: [String] = absent.sorted { $0.key.precedes($1.key) }.map { language, findings in
            "\(findings[0].severity): no table has \(language), so \(findings.count.counted("text is", "texts are")) missing; pass --all to see them [\(findings[0].rule)]"
        }
        let cuts: [String] = totals.sorted { $0.key.precedes($1.key) }.compactMap { kind, total in
            limits[kind].flatMap { total > $0 ? "… and \(total - $0) more \(kind); pass --all to see them." : nil }
        }
        return (shown, wholeLanguages + cuts)
    }
}
