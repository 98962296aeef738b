import L10nModel
import L10nText

/// Writes all that is known of some keys.
package enum DetailsReport {
    private struct Row {
        let label: String
        let value: String
        var aside: String?
    }

    package static func text(_ keys: [KeyDetails], palette: Palette) -> String {
        keys.map { lines(of: $0, palette: palette).asLines }.joined(separator: "\n")
    }

    package static func json(_ keys: [KeyDetails]) -> String {
        let rows: [JSONValue] = keys.map { key in
            let texts: [JSONValue] = key.texts.map {
                [
                    "language": JSONValue($0.language),
                    "variant": JSONValue($0.variant),
                    "text": JSONValue($0.value),
                    "state": JSONValue($0.state),
                ]
            }
            let own: JSONValue = [
                "comment": JSONValue(key.comment),
                "shouldTranslate": JSONValue(key.shouldTranslate),
                "texts": .array(texts),
                "missing": .array(key.missingLanguages.map { JSONValue($0) }),
            ]
            return .object((KeysReport.row(of: key.report).members ?? []) + (own.members ?? []))
        }
        return JSONValue.document(["keys": .array(rows)])
    }

    private static func lines(of key: KeyDetails, palette: Palette) -> [String] {
        let rows = rows(of: key)
        let width = rows.map(\.label.count).max() ?? 0
        var lines = [palette.paint(key.report.key.printable, .bold) + " in " + key.report.path.printable]
        for row in rows {
            var line = "  " + palette.paint(row.label.padded(to: width + 2), .dim) + row.value.printable
            if let aside = row.aside {
                line += "  " + palette.paint("(\(aside.printable))", .yellow)
            }
            lines.append(line)
        }
        return lines
    }

    private static func rows(of key: KeyDetails) -> [Row] {
        var rows = key.texts.map { text in
            var row = Row(label: text.variant.map { "\(text.language).\($0)" } ?? text.language, value: text.value)
            if text.state != "translated" {
                row.aside = text.state
            }
            return row
        }
        if !key.missingLanguages.isEmpty {
            rows.append(Row(label: "missing", value: key.missingLanguages.joined(separator: ", ")))
        }
        if !key.shouldTranslate {
            rows.append(Row(label: "translate", value: "no"))
        }
        if let comment = key.comment {
            rows.append(Row(label: "comment", value: comment))
        }
        let report = key.report
        rows.append(Row(label: "verdict", value: report.verdict.rawValue, aside: report.reason))
        if let declaration = report.declaration {
            rows.append(Row(label: "declared", value: declaration.location.pathAndLine, aside: declaration.symbol))
        }
        for evidence in report.evidence {
            let aside = evidence.isTest ? "test or preview" : nil
            rows.append(Row(label: evidence.kind.rawValue, value: evidence.location.pathAndLine, aside: aside))
        }
        return rows
    }
}
