import L10nModel
import L10nText

/// Writes the result of a check. It knows no rule, only what it is told about them.
package struct FindingsReport {
    package enum Format: String, CaseIterable, Sendable {
        case text, json, xcode, github, gitlab, sarif, junit, markdown
    }

    let result: CheckReport
    let rules: [RuleInfo]
    /// The project's root, as an absolute path.
    let root: String
    /// The root's path inside its git repository, from which code hosts count.
    let repositoryFolder: String
    /// Gives a file of the project, for a format that counts columns in characters.
    package var readText: (_ path: String) -> ByteString? = { _ in nil }
    package var isStrict: Bool = false
    package var folds: Bool = true
    package var showsSummary: Bool = true
    package var palette: Palette = Palette(isEnabled: false)

    package init(_ result: CheckReport, rules: [RuleInfo], root: String, repositoryFolder: String) {
        self.result = result
        self.rules = rules
        self.root = root
        self.repositoryFolder = repositoryFolder
    }

    package func text(_ format: Format) -> String {
        switch format {
        case .text: plainText
        case .json: json
        case .xcode:
            result.findings.map {
                line(for: $0, path: root.appendingPath($0.location.path), palette: Palette(isEnabled: false))
            }.asLines
        case .github: github
        case .gitlab: gitlab
        case .sarif: sarif
        case .junit: junit
        case .markdown: markdown
        }
    }

    var summary: String {
        let counts: [String] = Severity.allCases.reversed().filter { result.count(of: $0) > 0 }.map {
            result.count(of: $0).counted($0.rawValue)
        }
        return (counts.isEmpty ? "No findings" : counts.joined(separator: ", "))
            + " in \(result.tableCount.counted("table")), \(result.keyCount.counted("key")) and \(result.sourceFileCount.counted("source file"))."
    }

    func repositoryPath(of finding: Finding) -> String { repositoryFolder.appendingPath(finding.location.path) }

    private func line(for finding: Finding, path: String, palette: Palette) -> String {
        let place: String = palette.paint(
            "\(path.printable):\(finding.location.line):\(finding.location.column):", .bold)
        return
            "\(place) \(palette.paint(finding.severity)): \(finding.message.printable) \(palette.paint("[\(finding.rule)]", .dim))"
    }

    /// The findings to show, and a line for each long run that was cut short.
    func folded() -> (shown: [Finding], folds: [String]) {
        guard folds else { return (result.findings, []) }
        // Errors are told apart by language, so that one language's many cannot hide another's few.
        func kind(_ finding: Finding) -> String {
            "\(finding.rule) \(finding.severity)s"
                + (finding.severity == .error ? finding.language.map { " for \($0)" } ?? "" : "")
        }
        let totals: [String: Int] = Dictionary(result.findings.map { (kind($0), 1) }, uniquingKeysWith: +).filter {
            $0.value > 20
        }
        var seen: [String: Int] = [:]
        let shown: [Finding] = result.findings.filter { finding in
            guard totals[kind(finding)] != nil else { return true }
            seen[kind(finding), default: 0] += 1
            return seen[kind(finding), default: 0] <= 10
        }
        return (
            shown,
            totals.sorted { $0.key.precedes($1.key) }.map {
                "… and \($0.value - 10) more \($0.key); pass --all to see them."
            }
        )
    }

    private var plainText: String {
        let parts: (shown: [Finding], folds: [String]) = folded()
        let lines: [String] =
            parts.shown.map { line(for: $0, path: $0.location.path, palette: palette) } + parts.folds.map(\.printable)
        guard showsSummary else { return lines.asLines }
        let closing: String = palette.paint(summary, result.passes(strict: isStrict) ? .green : .red)
        return (lines + (lines.isEmpty ? [] : [""]) + result.remarks.map(\.printable) + [closing]).asLines
    }

    private var json: String {
        let findings: [JSONValue] = result.findings.map {
            [
                "rule": JSONValue($0.rule), "severity": JSONValue($0.severity.rawValue),
                "message": JSONValue($0.message),
                "path": JSONValue($0.location.path), "line": JSONValue($0.location.line),
                "column": JSONValue($0.location.column),
                "table": JSONValue($0.table), "key": JSONValue($0.key), "language": JSONValue($0.language),
            ]
        }
        let summary: JSONValue = [
            "errors": JSONValue(result.count(of: .error)), "warnings": JSONValue(result.count(of: .warning)),
            "notes": JSONValue(result.count(of: .note)),
            "tables": JSONValue(result.tableCount), "keys": JSONValue(result.keyCount),
            "sourceFiles": JSONValue(result.sourceFileCount),
            "remarks": .array(result.remarks.map { JSONValue($0) }),
        ]
        return JSONValue.document(["findings": .array(findings), "summary": summary])
    }
}
