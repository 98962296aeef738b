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
            if key.path != path {
                if path != nil {
                    lines.append("")
                }
                lines.append(palette.paint(key.path.printable, .bold))
            }
            path = key.path
            let verdict = palette.paint(key.verdict.rawValue.padded(to: 14), colour(of: key.verdict))
            lines.append("  \(verdict)\(key.key.printable)")
            let details = details(of: key, showsAllEvidence: showsAllEvidence, showsHistory: showsHistory)
            lines += details.map { String(repeating: " ", count: 18) + palette.paint($0.printable, .dim) }
        }
        if showsSummary {
            lines += summary(of: keys)
        }
        return lines.asLines
    }

    private static func colour(of verdict: Verdict) -> Palette.Colour {
        switch verdict {
        case .unused: .red
        case .uncertain, .testOnly: .yellow
        case .used, .possiblyUsed, .external: .green
        }
    }

    private static func details(of key: KeyReport, showsAllEvidence: Bool, showsHistory: Bool) -> [String] {
        var details: [String] = []
        if let declaration = key.declaration {
            details.append("declared as \(declaration.symbol) at \(declaration.location.pathAndLine)")
        }
        if let reason = key.reason {
            details.append(reason)
        }
        if let use = key.lastUse {
            details.append("last used before \(use.commit.prefix(7)) of \(use.date): \(use.subject)")
        } else if showsHistory, key.verdict == .unused || key.verdict == .uncertain {
            details.append("no commit removed a use of it")
        }
        let shown = key.evidence.prefix(showsAllEvidence ? .max : 3)
        for evidence in shown {
            var line = "\(evidence.kind.rawValue) at \(evidence.location.pathAndLine)"
            if evidence.isTest {
                line += " (test or preview)"
            }
            details.append(line)
        }
        if shown.count < key.evidence.count {
            details.append("and \(key.evidence.count - shown.count) more; pass --match to see them")
        }
        return details
    }

    private static func summary(of keys: [KeyReport]) -> [String] {
        guard !keys.isEmpty else { return ["No key matches."] }
        var counts: [String] = []
        for verdict in Verdict.allCases {
            let count = keys.count { $0.verdict == verdict }
            if count > 0 {
                counts.append("\(count) \(verdict.rawValue)")
            }
        }
        return ["", "\(keys.count.counted("key")): \(counts.joined(separator: ", "))."]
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
                "symbol": JSONValue($0.symbol),
                "path": JSONValue($0.location.path),
                "line": JSONValue($0.location.line),
            ]
        }
        let evidence: [JSONValue] = key.evidence.map {
            [
                "kind": JSONValue($0.kind.rawValue),
                "path": JSONValue($0.location.path),
                "line": JSONValue($0.location.line),
                "test": JSONValue($0.isTest),
            ]
        }
        return [
            "key": JSONValue(key.key),
            "table": JSONValue(key.table),
            "path": JSONValue(key.path),
            "verdict": JSONValue(key.verdict.rawValue),
            "reason": JSONValue(key.reason),
            "declaration": declaration ?? .null,
            "evidence": .array(evidence),
        ]
    }
}
