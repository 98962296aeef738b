import L10nModel
import L10nText

/// Writes what changed between two revisions, by key and language.
package enum ChangesReport {
    package static func text(_ changes: [KeyChange], palette: Palette) -> String {
        var lines: [String] = []
        for (index, change) in changes.enumerated() {
            if index == 0 || changes[index - 1].path != change.path {
                lines.append(palette.paint(change.path.printable, .bold))
            }
            let mark: (sign: String, colour: Palette.Colour) =
                change.kind == .added ? ("+", .green) : change.kind == .removed ? ("-", .red) : ("~", .yellow)
            lines.append("  " + palette.paint("\(mark.sign) \(change.title.printable)", mark.colour))
            for detail in change.details {
                let sides = [detail.old, detail.new].map { $0?.quoted ?? "none" }
                let value =
                    change.kind == .changed ? sides.joined(separator: " → ") : sides[change.kind == .added ? 1 : 0]
                lines.append("      \(subject(of: detail)): \(value)".printable)
            }
        }
        return (lines + (lines.isEmpty ? [] : [""]) + [summary(changes)]).asLines
    }

    package static func markdown(_ changes: [KeyChange]) -> String {
        var lines = ["### Localization changes", "", summary(changes)]
        for (index, change) in changes.enumerated() {
            if index == 0 || changes[index - 1].path != change.path {
                lines += [
                    "", "#### \(change.path.markdownEscaped)", "", "| Key | Change | What | Before | After |",
                    "|---|---|---|---|---|",
                ]
            }
            let rows = change.details.map { [subject(of: $0), $0.old?.string ?? "", $0.new?.string ?? ""] }
            for (place, row) in (rows.isEmpty ? [["", "", ""]] : rows).enumerated() {
                lines.append(
                    ((place == 0 ? [change.title, change.kind.rawValue] : ["", ""]) + row).map(\.markdownEscaped)
                        .markdownRow)
            }
        }
        return lines.asLines
    }

    package static func json(_ changes: [KeyChange]) -> String {
        let rows: [JSONValue] = changes.map { change in
            let details: [JSONValue] = change.details.map {
                [
                    "language": JSONValue($0.language?.code), "field": JSONValue($0.field),
                    "variant": JSONValue($0.variant),
                    "old": $0.old.map(JSONValue.string) ?? .null, "new": $0.new.map(JSONValue.string) ?? .null,
                ]
            }
            return [
                "table": JSONValue(change.table), "path": JSONValue(change.path), "key": .string(change.key),
                "change": JSONValue(change.kind.rawValue), "details": .array(details),
            ]
        }
        return JSONValue.document(["changes": .array(rows)])
    }

    private static func subject(of detail: KeyChange.Detail) -> String {
        [detail.language?.code, detail.variant, detail.field == "text" ? nil : detail.field].compactMap { $0 }.joined(
            separator: " ")
    }

    private static func summary(_ changes: [KeyChange]) -> String {
        guard !changes.isEmpty else { return "No key changed." }
        return [KeyChange.Kind.added, .changed, .removed].map { kind in
            "\(changes.count { $0.kind == kind }) \(kind.rawValue)"
        }.joined(separator: ", ") + "."
    }
}
