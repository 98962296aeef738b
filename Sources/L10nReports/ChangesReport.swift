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
                switch change.kind {
                case .added: ("+", .green)
                case .removed: ("-", .red)
                case .changed: ("~", .yellow)
                }
            lines.append("  " + palette.paint("\(mark.sign) \(change.title.printable)", mark.colour))
            for detail in change.details {
                let old = detail.old?.quoted ?? "none"
                let new = detail.new?.quoted ?? "none"
                let value =
                    switch change.kind {
                    case .added: new
                    case .removed: old
                    case .changed: "\(old) → \(new)"
                    }
                lines.append("      \(subject(of: detail)): \(value)".printable)
            }
        }
        if !lines.isEmpty {
            lines.append("")
        }
        lines.append(summary(changes))
        return lines.asLines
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
            var rows = change.details.map { [subject(of: $0), $0.old?.string ?? "", $0.new?.string ?? ""] }
            if rows.isEmpty {
                rows = [["", "", ""]]
            }
            for (place, row) in rows.enumerated() {
                let start = place == 0 ? [change.title, change.kind.rawValue] : ["", ""]
                lines.append((start + row).map(\.markdownEscaped).markdownRow)
            }
        }
        return lines.asLines
    }

    package static func json(_ changes: [KeyChange]) -> String {
        let rows: [JSONValue] = changes.map { change in
            let details: [JSONValue] = change.details.map {
                [
                    "language": JSONValue($0.language?.code),
                    "field": JSONValue($0.field),
                    "variant": JSONValue($0.variant),
                    "old": $0.old.map(JSONValue.string) ?? .null,
                    "new": $0.new.map(JSONValue.string) ?? .null,
                ]
            }
            return [
                "table": JSONValue(change.table),
                "path": JSONValue(change.path),
                "key": .string(change.key),
                "change": JSONValue(change.kind.rawValue),
                "details": .array(details),
            ]
        }
        return JSONValue.document(["changes": .array(rows)])
    }

    private static func subject(of detail: KeyChange.Detail) -> String {
        var parts: [String] = []
        if let language = detail.language {
            parts.append(language.code)
        }
        if let variant = detail.variant {
            parts.append(variant)
        }
        if detail.field != "text" {
            parts.append(detail.field)
        }
        return parts.joined(separator: " ")
    }

    private static func summary(_ changes: [KeyChange]) -> String {
        guard !changes.isEmpty else { return "No key changed." }
        let counts = [KeyChange.Kind.added, .changed, .removed].map { kind in
            let count = changes.count { $0.kind == kind }
            return "\(count) \(kind.rawValue)"
        }
        return counts.joined(separator: ", ") + "."
    }
}
