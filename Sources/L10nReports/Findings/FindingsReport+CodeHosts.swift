import L10nModel
import L10nText

/// The formats that GitHub, GitLab and other CI systems read.
extension FindingsReport {
    var github: String {
        let escapes: [Unicode.Scalar: String] = ["%": "%25", "\r": "%0D", "\n": "%0A"]
        let propertyEscapes = escapes.merging([":": "%3A", ",": "%2C"]) { first, _ in first }
        return result.findings.map { finding in
            let level = finding.severity == .note ? "notice" : finding.severity.rawValue
            let place =
                "file=\(repositoryPath(of: finding).escaping(propertyEscapes).printable),line=\(finding.location.line),col=\(finding.location.column)"
            // Past the annotations that it shows, GitHub logs the message alone.
            let message = "\(finding.message) (\(repositoryPath(of: finding)):\(finding.location.line))"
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
        JSONValue.array(
            zip(result.findings, fingerprints).map { finding, fingerprint in
                [
                    "check_name": JSONValue(finding.rule), "description": JSONValue(finding.message),
                    "fingerprint": JSONValue(fingerprint),
                    "severity": finding.severity == .error ? "major" : finding.severity == .warning ? "minor" : "info",
                    "location": [
                        "path": JSONValue(repositoryPath(of: finding)),
                        "lines": ["begin": JSONValue(finding.location.line)],
                    ],
                ]
            }
        ).printed
    }

    var sarif: String {
        let descriptors: [JSONValue] = rules.map {
            [
                "id": JSONValue($0.id), "shortDescription": ["text": JSONValue($0.summary)],
                "fullDescription": ["text": JSONValue($0.explanation)],
                "help": ["text": JSONValue("\($0.explanation) `l10n rules \($0.id)` shows examples.")],
                "defaultConfiguration": [
                    "enabled": JSONValue($0.isOnByDefault), "level": JSONValue($0.severity.rawValue),
                ],
            ]
        }
        var columns = UTF16Columns(readText: readText)
        let results: [JSONValue] = zip(result.findings, fingerprints).map { finding, fingerprint in
            let place: JSONValue = [
                "artifactLocation": [
                    "uri": JSONValue(repositoryPath(of: finding).percentEncoded), "uriBaseId": "%SRCROOT%",
                ],
                "region": [
                    "startLine": JSONValue(finding.location.line),
                    "startColumn": JSONValue(columns.column(of: finding.location)),
                ],
            ]
            return [
                "ruleId": JSONValue(finding.rule), "level": JSONValue(finding.severity.rawValue),
                // In a SARIF message, brackets make a link.
                "message": ["text": JSONValue(finding.message.escaping(["[": "\\[", "]": "\\]"]))],
                "locations": [["physicalLocation": place]], "partialFingerprints": ["l10n/v1": JSONValue(fingerprint)],
            ]
        }
        let run: JSONValue = [
            "tool": [
                "driver": [
                    "name": JSONValue(Product.name), "version": JSONValue(Product.version),
                    "rules": .array(descriptors),
                ]
            ],
            "columnKind": "utf16CodeUnits",
            "invocations": [["executionSuccessful": JSONValue(result.isComplete)]], "results": .array(results),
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
            let stem = [finding.rule, finding.key, finding.language].compactMap { $0 }.joined(separator: " ")
                .markupEscaped
            var name = stem
            while uses[name] != nil {
                uses[stem, default: 0] += 1
                name = "\(stem) (\(uses[stem, default: 0]))"
            }
            uses[name] = 1
            let detail = "\(finding.location): \(finding.severity): \(finding.message)".markupEscaped
            let body =
                finding.severity >= threshold
                ? "<failure type=\"\(finding.rule)\" message=\"\(finding.message.markupEscaped)\">\(detail)</failure>"
                : "<system-out>\(detail)</system-out>"
            return
                "    <testcase classname=\"\(path)\" name=\"\(name)\" file=\"\(path)\" line=\"\(finding.location.line)\">\(body)</testcase>"
        }
        let counts =
            "tests=\"\(max(1, cases.count))\" failures=\"\(result.findings.count { $0.severity >= threshold })\""
        let opening = [
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>", "<testsuites \(counts)>",
            "  <testsuite name=\"l10n\" \(counts)>",
        ]
        return
            (opening + (cases.isEmpty ? ["    <testcase classname=\"l10n\" name=\"check\"/>"] : cases) + [
                "  </testsuite>", "</testsuites>",
            ]).asLines
    }

    var markdown: String {
        let rows = result.findings.map {
            [$0.severity.rawValue, $0.location.pathAndLine.markdownEscaped, $0.message.markdownEscaped, "`\($0.rule)`"]
                .markdownRow
        }
        let table =
            rows.isEmpty ? [] : ["", "| Severity | Place | Finding | Rule |", "|---|---|---|---|"] + rows
        return (["### Localization check", "", summary] + table + result.remarks.flatMap { ["", $0.markdownEscaped] })
            .asLines
    }

    /// Stable when lines move, and distinct for findings that are otherwise alike.
    private var fingerprints: [String] {
        var seen: [ByteString: Int] = [:]
        return result.findings.map { finding in
            let fields = finding.identity.fields
            seen[fields, default: 0] += 1
            return String((fields + "\(seen[fields] ?? 0)").stableHash, radix: 16)
        }
    }
}
