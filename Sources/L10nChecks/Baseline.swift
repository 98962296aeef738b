import L10nModel
import L10nText

/// Findings that are known already, by what stays the same when lines move and messages are reworded.
package struct Baseline: Sendable {
    private static let version: Int = 1
    private var counts: [Finding.Identity: Int] = [:]

    /// An unread file can never be accepted.
    package init(_ findings: [Finding]) {
        for finding in findings where finding.rule != InvalidFile.id { counts[finding.identity, default: 0] += 1 }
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
                rule: rule.string, table: row["table"]?.text?.string, path: row["path"]?.text?.string,
                key: row["key"]?.text,
                language: row["language"]?.text?.string)
            counts[identity, default: 0] += min(max(0, row["count"]?.integer ?? 1), 1_000_000)
        }
    }

    package var count: Int { counts.values.reduce(0, +) }

    package var json: JSONValue {
        let rows: [JSONValue] = counts.map { ($0.key.fields, $0.key, $0.value) }.sorted { $0.0 < $1.0 }.map {
            _, identity, count in
            let row: JSONValue = [
                "rule": JSONValue(identity.rule), "table": JSONValue(identity.table), "path": JSONValue(identity.path),
                "key": identity.key.map(JSONValue.string) ?? .null, "language": JSONValue(identity.language),
                "count": JSONValue(count > 1 ? count : nil),
            ]
            return .object(row.members?.filter { $0.value != .null } ?? [])
        }
        return ["version": JSONValue(Self.version), "tool": JSONValue(Product.name), "baseline": .array(rows)]
    }

    /// The findings that this baseline does not cover. A table that has moved is known by its name alone.
    package func newFindings(in findings: [Finding], tables: [Table]) -> [Finding] {
        let places: Set<[String?]> = Set(tables.map { [$0.name, $0.folder] })
        var remaining: [Finding.Identity: Int] = [:]
        for (var identity, count) in counts {
            if identity.table != nil, !places.contains([identity.table, identity.path]) { identity.path = nil }
            remaining[identity, default: 0] += count
        }
        return findings.filter { finding in
            var identity: Finding.Identity = finding.identity
            if identity.table != nil, remaining[identity, default: 0] == 0 { identity.path = nil }
            guard finding.rule != InvalidFile.id, let count = remaining[identity], count > 0 else { return true }
            remaining[identity] = count - 1
            return false
        }
    }
}
