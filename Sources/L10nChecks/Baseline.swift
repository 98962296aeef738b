import L10nModel
import L10nText

/// Findings that are known already, by what stays the same when lines move and messages are reworded.
package struct Baseline: Sendable {
    private struct Row: Hashable, Sendable {
        var identity: Finding.Identity
        /// The gravest finding that it covers. Nil, in a file written before rows had one, covers any.
        var severity: Severity?
    }

    private static let version: Int = 1

    private var counts: [Row: Int] = [:]

    /// Accepts the findings, except those about an unread file.
    package init(_ findings: [Finding]) {
        for finding in findings where finding.rule != InvalidFile.id {
            counts[Row(identity: finding.identity, severity: finding.severity), default: 0] += 1
        }
    }

    package init(json: JSONValue) throws {
        guard let version = json["version"]?.integer, let rows = json["baseline"]?.elements else {
            throw SyntaxError("this is not a baseline; write one with `l10n check --write-baseline FILE`")
        }
        guard version == Self.version else {
            throw SyntaxError("this baseline has version \(version), which needs a later l10n")
        }
        for row in rows {
            guard let rule = row["rule"]?.text else {
                throw SyntaxError("an item of this baseline has no \"rule\"; write the baseline again")
            }
            let identity = Finding.Identity(
                rule: rule.string,
                table: row["table"]?.text?.string,
                path: row["path"]?.text?.string,
                key: row["key"]?.text,
                language: row["language"]?.text?.string)
            let severity = try row["severity"]?.text.map { name in
                guard let severity = Severity(rawValue: name.string) else {
                    throw SyntaxError("\(name.quoted) is no severity; write the baseline again")
                }
                return severity
            }
            let count = row["count"]?.integer ?? 1
            counts[Row(identity: identity, severity: severity), default: 0] += min(max(0, count), 1_000_000)
        }
    }

    package var count: Int { counts.values.reduce(0, +) }

    package var json: JSONValue {
        let keyed = counts.keys.map { (fields: $0.identity.fields, row: $0) }
        let sorted = keyed.ordered { left, right in
            if left.fields != right.fields {
                return left.fields < right.fields
            }
            return left.row.severity ?? .error < right.row.severity ?? .error
        }
        let rows: [JSONValue] = sorted.map { _, own in
            let identity = own.identity
            let severity = own.severity ?? .error
            let count = counts[own, default: 0]
            let row: JSONValue = [
                "rule": JSONValue(identity.rule),
                "table": JSONValue(identity.table),
                "path": JSONValue(identity.path),
                "key": identity.key.map(JSONValue.string) ?? .null,
                "language": JSONValue(identity.language),
                "severity": JSONValue(severity.rawValue),
                "count": JSONValue(count > 1 ? count : nil),
            ]
            return .object(row.members?.filter { $0.value != .null } ?? [])
        }
        return ["version": JSONValue(Self.version), "tool": JSONValue(Product.name), "baseline": .array(rows)]
    }

    /// The findings that this baseline does not cover. A table that has moved is known by its name alone.
    package func newFindings(in findings: [Finding], tables: [Table]) -> [Finding] {
        let places: Set<[String?]> = Set(tables.map { [$0.name, $0.folder] })
        var remaining: [Row: Int] = [:]
        for (var row, count) in counts {
            if row.identity.table != nil, !places.contains([row.identity.table, row.identity.path]) {
                row.identity.path = nil
            }
            remaining[row, default: 0] += count
        }
        var isCovered = findings.map { _ in false }
        // The gravest go first, so that a warning cannot use up the row of an error.
        for severity in Severity.allCases.reversed() {
            let covering = Severity.allCases.filter { $0 >= severity } + [nil]
            for (index, finding) in findings.enumerated()
            where finding.severity == severity && finding.rule != InvalidFile.id {
                var moved = finding.identity
                if moved.table != nil {
                    moved.path = nil
                }
                let rows = [finding.identity, moved].flatMap { identity in
                    covering.map { Row(identity: identity, severity: $0) }
                }
                guard let row = rows.first(where: { remaining[$0, default: 0] > 0 }) else { continue }
                remaining[row, default: 0] -= 1
                isCovered[index] = true
            }
        }
        return findings.indices.filter { !isCovered[$0] }.map { findings[$0] }
    }
}
