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
        var lines = [palette.paint(readiness.headline + ".", readiness.canShip ? .green : .red)]
        lines += (readiness.obstacles + readiness.caveats).map { "  " + $0.printable }
        lines.append("")

        let width = (coverage.languages.map(\.count).max() ?? 0) + 2
        for language in coverage.languages {
            let total = coverage.total(for: language)
            var notes = ["\(total.translated) of \(total.total)"] + gaps(total)
            if coverage.requiredLanguages.contains(language) {
                notes.append("required")
            }
            let name = language.printable.padded(to: width)
            let percent = "\(total.percent)%".padded(to: 6)
            lines.append("\(name)\(bar(of: total)) \(percent)\(notes.joined(separator: ", "))")
        }
        lines.append("")

        let labels = tableLabels.map(\.printable)
        let labelWidth = min(48, labels.map(\.count).max() ?? 0)
        for (label, table) in zip(labels, coverage.tables) {
            let keys = table.progress.count.counted("key").padded(to: 11)
            lines.append("\(label.padded(to: labelWidth))  \(keys)\(openLanguages(of: table))")
        }
        return lines.asLines
    }

    private func bar(of counts: Coverage.Counts) -> String {
        let width = 24
        let filled = counts.percent * width / 100
        var waiting = 0
        if counts.total > 0 {
            let delivered = counts.translated + counts.needsReview
            waiting = delivered * width / counts.total - filled
        }
        return palette.paint(String(repeating: "█", count: filled), .green)
            + palette.paint(String(repeating: "▒", count: waiting), .yellow)
            + palette.paint(String(repeating: "░", count: width - filled - waiting), .dim)
    }

    private func openLanguages(of table: Coverage.TableCoverage) -> String {
        let open: [String] = coverage.languages.compactMap { language in
            guard let counts = table.counts[language], counts.percent != 100 else { return nil }
            return "\(language.printable) \(counts.percent)%"
        }
        guard !open.isEmpty else { return "complete" }
        let limit = 8
        let shown = open.prefix(limit).joined(separator: ", ")
        guard open.count > limit else { return shown }
        return "\(shown) and \(open.count - limit) more"
    }

    func gaps(_ counts: Coverage.Counts) -> [String] {
        var gaps: [String] = []
        if counts.missing > 0 {
            gaps.append("\(counts.missing) missing (\(counts.missingWords.counted("word")))")
        }
        if counts.needsReview > 0 {
            gaps.append("\(counts.needsReview) to review (\(counts.reviewWords.counted("word")))")
        }
        return gaps
    }

    private var json: String {
        func fields(_ language: String, _ counts: Coverage.Counts) -> JSONValue {
            [
                "language": JSONValue(language),
                "required": JSONValue(coverage.requiredLanguages.contains(language)),
                "total": JSONValue(counts.total),
                "translated": JSONValue(counts.translated),
                "needsReview": JSONValue(counts.needsReview),
                "missing": JSONValue(counts.missing),
                "percent": JSONValue(counts.percent),
                "missingWords": JSONValue(counts.missingWords),
                "reviewWords": JSONValue(counts.reviewWords),
            ]
        }
        let tables: [JSONValue] = coverage.tables.map { table in
            let languages = coverage.languages.compactMap { language in
                table.counts[language].map { fields(language, $0) }
            }
            return [
                "table": JSONValue(table.name),
                "path": JSONValue(table.path),
                "keys": JSONValue(table.progress.count),
                "languages": .array(languages),
            ]
        }
        return JSONValue.document([
            "languages": .array(coverage.languages.map { fields($0, coverage.total(for: $0)) }),
            "tables": .array(tables),
            "canShip": JSONValue(readiness.canShip),
            "obstacles": .array(readiness.obstacles.map { JSONValue($0) }),
        ])
    }

    private var markdown: String {
        let remarks = (readiness.obstacles + readiness.caveats).map { "- " + $0.markdownEscaped }
        var lines = ["### Localization coverage", "", "**\(readiness.headline).**", ""]
        if !remarks.isEmpty {
            lines += remarks + [""]
        }
        lines += [
            "| Language | Coverage | Translated | To review | Missing | Words left |", "|---|--:|--:|--:|--:|--:|",
        ]

        for language in coverage.languages {
            let total = coverage.total(for: language)
            var name = language.markdownEscaped
            if coverage.requiredLanguages.contains(language) {
                name += " (required)"
            }
            let numbers = [total.translated, total.needsReview, total.missing, total.missingWords + total.reviewWords]
            let cells = [name, "\(total.percent)%"] + numbers.map(String.init)
            lines.append(cells.markdownRow)
        }
        lines += [
            "", "<details><summary>By table</summary>", "",
            (["Table"] + coverage.languages.map(\.markdownEscaped)).markdownRow,
        ]
        lines.append("|---|" + String(repeating: "--:|", count: coverage.languages.count))
        for (label, table) in zip(tableLabels, coverage.tables) {
            let percents = coverage.languages.map { "\(table.counts[$0]?.percent ?? 100)%" }
            lines.append(([label.markdownEscaped] + percents).markdownRow)
        }
        return (lines + ["", "</details>"]).asLines
    }
}
