import L10nModel
import L10nText

/// Writes all that is known of some keys.
package enum DetailsReport {
    package static func text(_ keys: [KeyDetails], palette: Palette) -> String {
        keys.map { lines(of: $0, palette: palette).asLines }.joined(separator: "\n")
    }

    package static func json(_ keys: [KeyDetails]) -> String {
        let rows: [JSONValue] = keys.map { key in
            let texts: [JSONValue] = key.texts.map {
                [
                    "language": JSONValue($0.language), "variant": JSONValue($0.variant), "text": JSONValue($0.value),
                    "state": JSONValue($0.state),
                ]
            }
            let own: JSONValue = [
                "comment": JSONValue(key.comment), "shouldTranslate": JSONValue(key.shouldTranslate),
                "texts": .array(texts),
                "missing": .array(key.missingLanguages.map { JSONValue($0) }),
            ]
            return .object((KeysReport.row(of: key.report).members ?? []) + (own.members ?? []))
        }
        return JSONValue.document(["keys": .array(rows)])
    }

    private static func lines(of key: KeyDetails, palette: Palette) -> [String] {
        let report = key.report
        var rows: [(label: String, value: String, aside: String?)] = key.texts.map {
            (
                [$0.language, $0.variant].compactMap { $0 }.joined(separator: "."), $0.value,
                $0.state == "translated" ? nil : $0.state
            )
        }
        if !key.missingLanguages.isEmpty { rows.append(("missing", key.missingLanguages.joined(separator: ", "), nil)) }
        if !key.shouldTranslate { rows.append(("translate", "no", nil)) }
        if let comment = key.comment { rows.append(("comment", comment, nil)) }
        rows.append(("verdict", report.verdict.rawValue, report.reason))
        if let declaration = report.declaration {
            rows.append(("declared", declaration.location.pathAndLine, declaration.symbol))
        }
        rows += report.evidence.map { ($0.kind.rawValue, $0.location.pathAndLine, $0.isTest ? "test or preview" : nil) }
        let width = rows.map(\.label.count).max() ?? 0
        return [palette.paint(report.key.printable, .bold) + " in " + report.path.printable]
            + rows.map { row in
                "  " + palette.paint(row.label.padded(to: width + 2), .dim) + row.value.printable
                    + (row.aside.map { "  " + palette.paint("(\($0.printable))", .yellow) } ?? "")
            }
    }
}
