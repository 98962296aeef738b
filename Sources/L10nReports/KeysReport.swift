import L10nModel
import L10nText

/// Writes every key with its verdict and evidence.
package enum KeysReport {
    package static func text(
        _ keys: [KeyReport], showsAllEvidence: Bool, showsHistory: Bool, showsSummary: Bool, palette: Palette
    )
        -> String
    {
        var lines: [String] = []
        var path: String?
        for key in keys {
            if key.path != path { lines += (path == nil ? [] : [""]) + [palette.paint(key.path.printable, .bold)] }
            path = key.path
            let colour: Palette.Colour =
                key.verdict == .unused ? .red : key.verdict == .uncertain || key.verdict == .testOnly ? .yellow : .green
            lines.append("  \(palette.paint(key.verdict.rawValue.padded(to: 14), colour))\(key.key.printable)")
            let shown = showsAllEvidence ? key.evidence : Array(key.evidence.prefix(3))
            var details =
                key.declaration.map { ["declared as \($0.symbol) at \($0.location.pathAndLine)"] } ?? []
            details += key.reason.map { [$0] } ?? []
            details +=
                key.lastUse.map { ["last used before \($0.commit.prefix(7)) of \($0.date): \($0.subject)"] }
                ?? (showsHistory && [.unused, .uncertain].contains(key.verdict)
                    ? ["no commit removed a use of it"] : [])
            details += shown.map {
                "\($0.kind.rawValue) at \($0.location.pathAndLine)\($0.isTest ? " (test or preview)" : "")"
            }
            if shown.count < key.evidence.count {
                details.append("and \(key.evidence.count - shown.count) more; pass --match to see them")
            }
            lines += details.map { String(repeating: " ", count: 18) + palette.paint($0.printable, .dim) }
        }
        guard showsSummary else { return lines.asLines }
        let counts = Verdict.allCases.compactMap { verdict in
            let count = keys.count { $0.verdict == verdict }
            return count == 0 ? nil : "\(count) \(verdict.rawValue)"
        }
        return
            (lines
            + (keys.isEmpty
                ? ["No key matches."] : ["", "\(keys.count.counted("key")): \(counts.joined(separator: ", "))."]))
            .asLines
    }

    package static func json(_ keys: [KeyReport], showsHistory: Bool) -> String {
        let rows: [JSONValue] = keys.map { key in
            let row: JSONValue = row(of: key)
            guard showsHistory else { return row }
            let lastUse: JSONValue? = key.lastUse.map {
                ["commit": JSONValue($0.commit), "date": JSONValue($0.date), "subject": JSONValue($0.subject)]
            }
            return .object((row.members ?? []) + [JSONValue.Member("lastUse", lastUse ?? .null)])
        }
        return JSONValue.document(["keys": .array(rows)])
    }

    static func row(of key: KeyReport) -> JSONValue {
        let declaration: JSONValue? = key.declaration.map {
            [
                "symbol": JSONValue($0.symbol), "path": JSONValue($0.location.path),
                "line": JSONValue($0.location.line),
            ]
        }
        let evidence: [JSONValue] = key.evidence.map {
            [
                "kind": JSONValue($0.kind.rawValue), "path": JSONValue($0.location.path),
                "line": JSONValue($0.location.line), "test": JSONValue($0.isTest),
            ]
        }
        return [
            "key": JSONValue(key.key), "table": JSONValue(key.table), "path": JSONValue(key.path),
            "verdict": JSONValue(key.verdict.rawValue),
            "reason": JSONValue(key.reason), "declaration": declaration ?? .null, "evidence": .array(evidence),
        ]
    }
}
