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
        var lines = parts.shown.map { line(for: $0, path: $0.location.path, palette: palette) }
        lines += parts.folds.map(\.printable)
        guard showsSummary else { return lines.asLines }
        if !lines.isEmpty {
            lines.append("")
        }
        lines += shortRemarks.map(\.printable)
        lines.append(palette.paint(summary, result.passes(strict: isStrict) ? .green : .red))
        lines += result.advice.nextSteps.map { "Next: \($0)." }
        if let fixLine {
            lines.append(fixLine)
        }
        return lines.asLines
    }

    private var fixLine: String? {
        let (safe, unsafe) = result.advice.fixes
        var command = "l10n check --fix"
        if let revision = result.advice.revision {
            command += " --since \(revision.printable)"
        }
        guard safe > 0 else {
            guard unsafe > 0 else { return nil }
            return "`\(command) --unsafe-fixes` mends \(unsafe.counted("finding")), by dropping or rewriting text."
        }
        let line = "`\(command)` mends \(safe.counted("finding"))"
        guard unsafe > 0 else { return line + "." }
        return line + ", and \(unsafe) more with --unsafe-fixes."
    }

    private var shortRemarks: [String] {
        let spots = result.advice.blindSpots
        let aboutSpots = Set(spots.map(\.remark))
        var remarks = result.remarks.filter { !aboutSpots.contains($0) }
        let shown = folds ? Self.shownBlindSpots : spots.count
        for spot in spots.prefix(shown) {
            var remark = spot.remark
            if let freed = spot.freedKeyCount {
                remark += " Waiving it alone would free \(freed)."
            }
            remarks.append(remark)
        }
        if spots.count > shown {
            remarks.append("… and \((spots.count - shown).counted("more blind spot")); pass --all to see them.")
        }
        return remarks
    }

    /// The findings to show, and a line for each run that was cut short.
    private func folded() -> (shown: [Finding], folds: [String]) {
        guard self.folds else { return (result.findings, []) }
        // Errors are told apart by language, so that one language's many cannot hide another's few.
        struct Kind: Hashable {
            let rule: String
            let severity: Severity
            let language: String?

            var name: String { "\(rule) \(severity.rawValue)s" + (language.map { " for \($0)" } ?? "") }
        }
        let all = result.findings
        let ofAbsentLanguages = all.indices.filter { index in
            guard let language = all[index].language else { return false }
            return result.advice.absentLanguages.contains(language)
        }
        let byLanguage = Dictionary(grouping: ofAbsentLanguages) { all[$0].language ?? "" }
        let absent = byLanguage.filter { $0.value.count > 1 }
        let others = all.indices.filter { absent.isEmpty || absent[all[$0].language ?? ""] == nil }
        let runs = Dictionary(grouping: others) { index in
            let severity = all[index].severity
            return Kind(
                rule: all[index].rule, severity: severity, language: severity == .error ? all[index].language : nil)
        }
        let totals = runs.mapValues(\.count)
        var limits = totals.mapValues { $0 > Self.longRun ? Self.longRun / 2 : $0 }
        if limits.values.reduce(0, +) > Self.screenful {
            let share = max(1, Self.screenful / totals.count - 1)
            limits = totals.mapValues { $0 > share + 1 ? share : $0 }
        }
        let kept = runs.flatMap { kind, run in run.prefix(limits[kind] ?? 0) }
        var folds: [String] = []
        for (language, findings) in absent.sorted(by: { $0.key.precedes($1.key) }) {
            let first = all[findings[0]]
            let texts = findings.count.counted("text is", "texts are")
            folds.append(
                "\(first.severity): no table has \(language), so \(texts) missing; pass --all to see them [\(first.rule)]"
            )
        }
        for (kind, total) in totals.sorted(by: { $0.key.name.precedes($1.key.name) }) {
            guard let limit = limits[kind], total > limit else { continue }
            folds.append("… and \(total - limit) more \(kind.name); pass --all to see them.")
        }
        return (kept.sorted().map { all[$0] }, folds)
    }
}
