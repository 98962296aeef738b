import L10nModel
import L10nText

/// The report for a person. Unless all is asked for, it fits a screen.
extension FindingsReport {
    private static let lineLimit: Int = 40
    private static let remarkLimit: Int = 4

    var plainText: String {
        let footer = showsSummary ? footer : []
        let digest = FindingsDigest(result, lineLimit: folds ? Self.lineLimit - footer.count - 2 : nil)
        var lines = digest.rows.map { row in
            switch row {
            case .finding(let finding, let rest):
                let own = line(for: finding, path: finding.location.path, palette: palette)
                return rest.map { "\(own) \(palette.paint("(\($0.printable))", .bold))" } ?? own
            case .summary(let text): return text.printable
            }
        }
        if digest.foldedCount > 0 {
            lines.append("… and \(digest.foldedCount.counted("more finding")); pass --all to see them.")
        }
        if !lines.isEmpty, showsSummary {
            lines.append("")
        }
        return (lines + footer).asLines
    }

    private var footer: [String] {
        var lines = shortRemarks.map(\.printable)
        lines.append(palette.paint(summary, result.passes(strict: isStrict) ? .green : .red))
        lines += result.advice.nextSteps.map { "Next: \($0)." }
        if let fixLine {
            lines.append(fixLine)
        }
        return lines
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
        guard folds else { return result.remarks + result.advice.questions }
        let aboutSpots = Set(result.advice.blindSpotRemarks)
        var remarks = result.remarks.filter { !aboutSpots.contains($0) }
        if remarks.count > Self.remarkLimit {
            let others = (remarks.count - Self.remarkLimit + 1).counted("more remark")
            remarks = remarks.prefix(Self.remarkLimit - 1) + ["… and \(others); pass --all to see them."]
        }
        return remarks + result.advice.questions
    }
}
