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
        let parts = folded()
        let lines =
            parts.shown.map { line(for: $0, path: $0.location.path, palette: palette) } + parts.folds.map(\.printable)
        guard showsSummary else { return lines.asLines }
        let closing = palette.paint(summary, result.passes(strict: isStrict) ? .green : .red)
        let steps = result.advice.nextSteps.map { "Next: \($0)." }
        return (lines + (lines.isEmpty ? [] : [""]) + shortRemarks.map(\.printable) + [closing] + steps + fixLine)
            .asLines
    }

    private var fixLine: [String] {
        let (safe, unsafe) = result.advice.fixes
        let command = "l10n check --fix" + (result.advice.revision.map { " --since \($0.printable)" } ?? "")
        guard safe > 0 else {
            return unsafe > 0
                ? [
                    "`\(command) --unsafe-fixes` mends \(unsafe.counted("finding")), by dropping or rewriting text."
                ] : []
        }
        return [
            "`\(command)` mends \(safe.counted("finding"))"
                + (unsafe > 0 ? ", and \(unsafe) more with --unsafe-fixes." : ".")
        ]
    }

    private var shortRemarks: [String] {
        let spots = result.advice.blindSpots
        let remarks = Set(spots.map(\.remark))
        let shown = folds ? Self.shownBlindSpots : spots.count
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
        // Errors are told apart by language, so that one language's many cannot hide another's few.
        struct Kind: Hashable {
            let rule: String
            let severity: Severity
            let language: String?

            var name: String { "\(rule) \(severity.rawValue)s" + (language.map { " for \($0)" } ?? "") }
        }
        let all = result.findings
        let absent = Dictionary(
            grouping: all.indices.filter { all[$0].language.map(result.advice.absentLanguages.contains) == true }
        ) {
            all[$0].language ?? ""
        }.filter { $0.value.count > 1 }
        let runs = Dictionary(
            grouping: all.indices.filter { absent.isEmpty || absent[all[$0].language ?? ""] == nil }
        ) {
            Kind(
                rule: all[$0].rule, severity: all[$0].severity,
                language: all[$0].severity == .error ? all[$0].language : nil)
        }
        let totals = runs.mapValues(\.count)
        var limits = totals.mapValues { $0 > Self.longRun ? Self.longRun / 2 : $0 }
        if limits.values.reduce(0, +) > Self.screenful {
            let share = max(1, Self.screenful / totals.count - 1)
            limits = totals.mapValues { $0 > share + 1 ? share : $0 }
        }
        let shown = runs.flatMap { $0.value.prefix(limits[$0.key] ?? 0) }.sorted().map { all[$0] }
        let wholeLanguages = absent.sorted { $0.key.precedes($1.key) }.map { language, findings in
            "\(all[findings[0]].severity): no table has \(language), so \(findings.count.counted("text is", "texts are")) missing; pass --all to see them [\(all[findings[0]].rule)]"
        }
        let cuts = totals.sorted { $0.key.name.precedes($1.key.name) }.compactMap { kind, total in
            limits[kind].flatMap { total > $0 ? "… and \(total - $0) more \(kind.name); pass --all to see them." : nil }
        }
        return (shown, wholeLanguages + cuts)
    }
}
