import L10nModel
import L10nText

/// Writes coverage by table and language.
package struct CoverageReport {
    package enum Format: String, CaseIterable, Sendable {
        case text, json, markdown, html
    }

    let coverage: Coverage
    let readiness: Readiness
    let projectName: String
    private let palette: Palette

    package init(_ coverage: Coverage, readiness: Readiness, projectName: String, palette: Palette) {
        self.readiness = readiness
        self.coverage = coverage
        self.projectName = projectName
        self.palette = palette
    }

    package func text(_ format: Format) -> String {
        switch format {
        case .text: plainText
        case .json: json
        case .markdown: markdown
        case .html: html
        }
    }

    /// Table names, with the path for those that share a name.
    var tableLabels: [String] {
        let counts = Dictionary(coverage.tables.map { ($0.name, 1) }, uniquingKeysWith: +)
        return coverage.tables.map { counts[$0.name] == 1 ? $0.name : $0.path }
    }

    private var plainText: String {
        let width = (coverage.languages.map(\.count).max() ?? 0) + 2
        var lines =
            [palette.paint(readiness.headline + ".", readiness.canShip ? .green : .red)]
            + (readiness.obstacles + readiness.caveats).map { "  " + $0.printable } + [""]
        lines += coverage.languages.map { language in
            let total = coverage.total(for: language)
            let filled = total.percent * 24 / 100
            let waiting = total.total == 0 ? 0 : (total.translated + total.needsReview) * 24 / total.total - filled
            let bar =
                palette.paint(String(repeating: "█", count: filled), .green)
                + palette.paint(String(repeating: "▒", count: waiting), .yellow)
                + palette.paint(String(repeating: "░", count: 24 - filled - waiting), .dim)
            let notes =
                ["\(total.translated) of \(total.total)"] + gaps(total)
                + (coverage.requiredLanguages.contains(language) ? ["required"] : [])
            return
                "\(language.printable.padded(to: width))\(bar) \("\(total.percent)%".padded(to: 6))\(notes.joined(separator: ", "))"
        }

        let labels = tableLabels.map(\.printable)
        let labelWidth = min(48, labels.map(\.count).max() ?? 0)
        lines.append("")
        for (label, table) in zip(labels, coverage.tables) {
            let open = coverage.languages.compactMap { language in
                table.counts[language].flatMap { $0.percent == 100 ? nil : "\(language.printable) \($0.percent)%" }
            }
            let shown =
                open.isEmpty
                ? "complete"
                : open.prefix(8).joined(separator: ", ") + (open.count > 8 ? " and \(open.count - 8) more" : "")
            lines.append(
                "\(label.padded(to: labelWidth))  \(table.progress.count.counted("key").padded(to: 11))\(shown)")
        }
        return lines.asLines
    }

    func gaps(_ counts: Coverage.Counts) -> [String] {
        (counts.missing > 0 ? ["\(counts.missing) missing (\(counts.missingWords.counted("word")))"] : [])
            + (counts.needsReview > 0
                ? ["\(counts.needsReview) to review (\(counts.reviewWords.counted("word")))"] : [])
    }

    private var json: String {
        func fields(_ language: String, _ counts: Coverage.Counts) -> JSONValue {
            [
                "language": JSONValue(language), "required": JSONValue(coverage.requiredLanguages.contains(language)),
                "total": JSONValue(counts.total),
                "translated": JSONValue(counts.translated), "needsReview": JSONValue(counts.needsReview),
                "missing": JSONValue(counts.missing),
                "percent": JSONValue(counts.percent), "missingWords": JSONValue(counts.missingWords),
                "reviewWords": JSONValue(counts.reviewWords),
            ]
        }
        let tables: [JSONValue] = coverage.tables.map { table in
            let languages = coverage.languages.compactMap { language in
                table.counts[language].map { fields(language, $0) }
            }
            return [
                "table": JSONValue(table.name), "path": JSONValue(table.path), "keys": JSONValue(table.progress.count),
                "languages": .array(languages),
            ]
        }
        return JSONValue.document([
            "languages": .array(coverage.languages.map { fields($0, coverage.total(for: $0)) }),
            "tables": .array(tables), "canShip": JSONValue(readiness.canShip),
            "obstacles": .array(readiness.obstacles.map { JSONValue($0) }),
        ])
    }

    private var markdown: String {
        let remarks = (readiness.obstacles + readiness.caveats).map { "- " + $0.markdownEscaped }
        var lines =
            ["### Localization coverage", "", "**\(readiness.headline).**", ""] + remarks
            + (remarks.isEmpty ? [] : [""])
        lines += [
            "| Language | Coverage | Translated | To review | Missing | Words left |", "|---|--:|--:|--:|--:|--:|",
        ]

        for language in coverage.languages {
            let total = coverage.total(for: language)
            let name =
                language.markdownEscaped + (coverage.requiredLanguages.contains(language) ? " (required)" : "")
            lines.append(
                [
                    name, "\(total.percent)%", "\(total.translated)", "\(total.needsReview)", "\(total.missing)",
                    "\(total.missingWords + total.reviewWords)",
                ]
                .markdownRow)
        }
        lines += [
            "", "<details><summary>By table</summary>", "",
            (["Table"] + coverage.languages.map(\.markdownEscaped)).markdownRow,
        ]
        lines.append("|---|" + String(repeating: "--:|", count: coverage.languages.count))
        for (label, table) in zip(tableLabels, coverage.tables) {
            lines.append(
                ([label.markdownEscaped] + coverage.languages.map { "\(table.counts[$0]?.percent ?? 100)%" })
                    .markdownRow)
        }
        return (lines + ["", "</details>"]).asLines
    }
}
