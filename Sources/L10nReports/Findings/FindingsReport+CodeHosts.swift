import L10nModel
import L10nText

/// The formats that GitHub, GitLab and other CI systems read.
extension FindingsReport {
    var github: String {
        let escapes: [Unicode.Scalar: String] = ["%": "%25", "\r": "%0D", "\n": "%0A"]
        let propertyEscapes = escapes.merging([":": "%3A", ",": "%2C"]) { first, _ in first }
        return result.findings.map { finding in
            let level = finding.severity == .note ? "notice" : finding.severity.rawValue
            let path = repositoryPath(of: finding)
            let file = path.escaping(propertyEscapes).printable
            let place = "file=\(file),line=\(finding.location.line),col=\(finding.location.column)"
            // Past the annotations that it shows, GitHub logs the message alone.
            let message = "\(finding.message) (\(path):\(finding.location.line))"
            return "::\(level) \(place),title=\(finding.rule)::\(message.escaping(escapes).printable)"
        }.asLines
    }

    /// What to say beside the annotations, if GitHub will not show them all.
    package var githubOverflow: Problem? {
        let shownOfEachLevel = 10
        guard Severity.allCases.contains(where: { result.count(of: $0) > shownOfEachLevel }) else { return nil }
        return Problem(
            "GitHub annotates only \(shownOfEachLevel) findings of each level; this log has all \(result.findings.count), and so would --format markdown in the job's summary"
        )
    }

    /// GitLab's Code Quality report.
    var gitlab: String {
        let issues: [JSONValue] = zip(result.findings, fingerprints).map { finding, fingerprint in
            let severity: JSONValue =
                switch finding.severity {
                case .error: "major"
                case .warning: "minor"
                case .note: "info"
                }
            return [
                "check_name": JSONValue(finding.rule),
                "description": JSONValue(finding.message),
                "fingerprint": JSONValue(fingerprint),
                "severity": severity,
                "location": [
                    "path": JSONValue(repositoryPath(of: finding)),
                    "lines": ["begin": JSONValue(finding.location.line)],
                ],
            ]
        }
        return JSONValue.array(issues).printed
    }

    var sarif: String {
        let descriptors: [JSONValue] = rules.map {
            [
                "id": JSONValue($0.id),
                "shortDescription": ["text": JSONValue($0.summary)],
                "fullDescription": ["text": JSONValue($0.explanation)],
                "help": ["text": JSONValue($0.explanation)],
                "defaultConfiguration": [
                    "enabled": JSONValue($0.isOnByDefault),
                    "level": JSONValue($0.severity.rawValue),
                ],
            ]
        }
        var columns = UTF16Columns(readText: readText)
        let results: [JSONValue] = zip(result.findings, fingerprints).map { finding, fingerprint in
            let place: JSONValue = [
                "artifactLocation": [
                    "uri": JSONValue(repositoryPath(of: finding).percentEncoded),
                    "uriBaseId": "%SRCROOT%",
                ],
                "region": [
                    "startLine": JSONValue(finding.location.line),
                    "startColumn": JSONValue(columns.column(of: finding.location)),
                ],
            ]
            return [
                "ruleId": JSONValue(finding.rule),
                "level": JSONValue(finding.severity.rawValue),
                // In a SARIF message, brackets make a link.
                "message": ["text": JSONValue(finding.message.escaping(["[": "\\[", "]": "\\]"]))],
                "locations": [["physicalLocation": place]],
                "partialFingerprints": ["l10n/v1": JSONValue(fingerprint)],
            ]
        }
        let run: JSONValue = [
            "tool": [
                "driver": [
                    "name": JSONValue(Product.name),
                    "version": JSONValue(Product.version),
                    "rules": .array(descriptors),
                ]
            ],
            "columnKind": "utf16CodeUnits",
            "invocations": [["executionSuccessful": JSONValue(result.isComplete)]],
            "results": .array(results),
        ]
        let log: JSONValue = [
            "$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run],
        ]
        return log.printed
    }

    /// A finding that fails the gate is a failed test; any other is a passed one with output.
    var junit: String {
        let threshold: Severity = isStrict ? .warning : .error
        var uses: [String: Int] = [:]
        let cases = result.findings.map { finding in
            let path = repositoryPath(of: finding).markupEscaped
            // GitLab drops a test whose name it has seen.
            let parts = [finding.rule, finding.key, finding.language].compactMap { $0 }
            let stem = parts.joined(separator: " ").markupEscaped
            var name = stem
            while uses[name] != nil {
                uses[stem, default: 0] += 1
                name = "\(stem) (\(uses[stem, default: 0]))"
            }
            uses[name] = 1
            let detail = "\(finding.location): \(finding.severity): \(finding.message)".markupEscaped
            let body =
                if finding.severity >= threshold {
                    "<failure type=\"\(finding.rule)\" message=\"\(finding.message.markupEscaped)\">\(detail)</failure>"
                } else {
                    "<system-out>\(detail)</system-out>"
                }
            return
                "    <testcase classname=\"\(path)\" name=\"\(name)\" file=\"\(path)\" line=\"\(finding.location.line)\">\(body)</testcase>"
        }
        let failures = result.findings.count { $0.severity >= threshold }
        let counts = "tests=\"\(max(1, cases.count))\" failures=\"\(failures)\""
        var lines = [
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>",
            "<testsuites \(counts)>",
            "  <testsuite name=\"l10n\" \(counts)>",
        ]
        lines += cases
        if cases.isEmpty {
            lines.append("    <testcase classname=\"l10n\" name=\"check\"/>")
        }
        lines += ["  </testsuite>", "</testsuites>"]
        return lines.asLines
    }

    var markdown: String {
        var lines = ["### Localization check", "", summary]
        if !result.findings.isEmpty {
            lines += ["", "| Severity | Place | Finding | Rule |", "|---|---|---|---|"]
        }
        for finding in result.findings {
            let place = finding.location.pathAndLine.markdownEscaped
            let cells = [finding.severity.rawValue, place, finding.message.markdownEscaped, "`\(finding.rule)`"]
            lines.append(cells.markdownRow)
        }
        for remark in result.remarks {
            lines += ["", remark.markdownEscaped]
        }
        return lines.asLines
    }

    /// A hash for each finding that is stable when lines move, and distinct for findings that are otherwise alike.
    private var fingerprints: [String] {
        var seen: [ByteString: Int] = [:]
        return result.findings.map { finding in
            let fields = finding.identity.fields
            seen[fields, default: 0] += 1
            return String((fields + "\(seen[fields] ?? 0)").stableHash, radix: 16)
        }
    }
}
