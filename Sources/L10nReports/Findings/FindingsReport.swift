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
        case .xcode: xcode
        case .github: github
        case .gitlab: gitlab
        case .sarif: sarif
        case .junit: junit
        case .markdown: markdown
        }
    }

    private var xcode: String {
        let lines = result.findings.map { finding in
            line(for: finding, path: root.appendingPath(finding.location.path), palette: Palette(isEnabled: false))
        }
        return lines.asLines
    }

    var summary: String {
        let present = Severity.allCases.reversed().filter { result.count(of: $0) > 0 }
        let counts = present.map { result.count(of: $0).counted($0.rawValue) }
        let findings = counts.isEmpty ? "No findings" : counts.joined(separator: ", ")
        let tables = result.tableCount.counted("table")
        let keys = result.keyCount.counted("key")
        let files = result.sourceFileCount.counted("source file")
        return "\(findings) in \(tables), \(keys) and \(files)."
    }

    func repositoryPath(of finding: Finding) -> String {
        repositoryFolder.appendingPath(finding.location.path)
    }

    func line(for finding: Finding, path: String, palette: Palette) -> String {
        let place = palette.paint("\(path.printable):\(finding.location.line):\(finding.location.column):", .bold)
        let rule = palette.paint("[\(finding.rule)]", .dim)
        return "\(place) \(palette.paint(finding.severity)): \(finding.message.printable) \(rule)"
    }

    private var json: String {
        let findings: [JSONValue] = result.findings.map {
            [
                "rule": JSONValue($0.rule),
                "severity": JSONValue($0.severity.rawValue),
                "message": JSONValue($0.message),
                "path": JSONValue($0.location.path),
                "line": JSONValue($0.location.line),
                "column": JSONValue($0.location.column),
                "table": JSONValue($0.table),
                "key": JSONValue($0.key),
                "language": JSONValue($0.language),
                "fix": JSONValue($0.fix?.rawValue),
            ]
        }
        let summary: JSONValue = [
            "errors": JSONValue(result.count(of: .error)),
            "warnings": JSONValue(result.count(of: .warning)),
            "notes": JSONValue(result.count(of: .note)),
            "tables": JSONValue(result.tableCount),
            "keys": JSONValue(result.keyCount),
            "sourceFiles": JSONValue(result.sourceFileCount),
            "remarks": .array(result.remarks.map { JSONValue($0) }),
        ]
        return JSONValue.document(["findings": .array(findings), "summary": summary])
    }
}
