import L10nModel
import L10nSyntax
import L10nText

/// One self-contained page. The heat map is plain HTML; a script draws the keys from embedded data, a page at a time.
extension CoverageReport {
    var html: String {
        let title = "\(projectName.markupEscaped) localization"
        let keys: Int = coverage.tables.reduce(0) { $0 + $1.progress.count }
        return """
            <!DOCTYPE html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
            <link rel="icon" href="data:,">
            <title>\(title)</title>
            <style>\(CoveragePage.style)</style>
            </head>
            <body>
            <h1>\(title)</h1>
            <p class="quiet">\(keys.counted("key")) in \(coverage.tables.count.counted("table")) and \(coverage.languages.count.counted("language")).
            Choose a cell to see its keys. <a href="#search">Skip to the keys</a></p>
            <div class="map">\(heatMap)</div>
            \(CoveragePage.controls)
            <script type="application/json" id="data">\(embeddedData)</script>
            <script>\(CoveragePage.script)</script>
            </body>
            </html>

            """
    }

    private var heatMap: String {
        func row(_ label: String, table: String, counts: (String) -> Coverage.Counts?) -> String {
            let cells: [String] = coverage.languages.enumerated().map { column, language in
                guard let counts = counts(language), counts.total > 0 else {
                    return "<td><button tabindex=\"-1\" data-t=\"\(table)\" data-l=\"\(column)\">–</button></td>"
                }
                let heat: Int =
                    counts.percent == 100
                    ? 4 : counts.percent >= 90 ? 3 : counts.percent >= 60 ? 2 : counts.percent > 0 ? 1 : 0
                let detail: String =
                    "\(label), \(language.markupEscaped): \(counts.missing) missing, \(counts.needsReview) to review"
                return
                    "<td><button tabindex=\"-1\" class=\"heat\(heat)\" data-t=\"\(table)\" data-l=\"\(column)\" title=\"\(detail)\">\(counts.percent)%</button></td>"
            }
            return "<tr><th scope=\"row\">\(label)</th>\(cells.joined())</tr>\n"
        }
        let head: [String] = coverage.languages.map {
            "<th scope=\"col\">\($0.markupEscaped)\(coverage.requiredLanguages.contains($0) ? "<small>required</small>" : "")</th>"
        }
        let rows: [String] = zip(tableLabels, coverage.tables).enumerated().map { index, pair in
            row(pair.0.markupEscaped, table: "\(index)") { pair.1.counts[$0] }
        }
        return
            "<table id=\"map\" aria-label=\"Coverage by table and language\"><thead><tr><td></td>\(head.joined())</tr></thead>\n<tbody>"
            + row("All tables", table: "", counts: coverage.total) + rows.joined() + "</tbody></table>"
    }

    /// Each key is `[table, key, comment, progress digits, source, [text in each language]]`.
    private var embeddedData: String {
        let languages: [Language] = coverage.languages.map(Language.init)
        func text(_ localization: Localization?) -> JSONValue {
            guard let localization else { return "" }
            if localization.variants.isEmpty, let plain = localization.plain { return .string(plain.text) }
            return .array(localization.map { [JSONValue($0.path.description), .string($0.text)] })
        }
        let rows: [JSONValue] = coverage.tables.enumerated().flatMap { number, item in
            zip(item.table.entries, item.progress).map { entry, progress -> JSONValue in
                let source: Localization? = item.table.sourceText(of: entry)
                let texts: [JSONValue] = languages.map { text($0 == item.table.sourceLanguage ? source : entry[$0]) }
                let digits = ByteString(progress.map { UInt8(0x30 + $0.rawValue) })
                return [
                    JSONValue(number), .string(entry.key), .string(entry.comment ?? .empty), .string(digits),
                    text(source), .array(texts),
                ]
            }
        }
        let firstTranslation: Int = languages.firstIndex { $0 != coverage.tables.first?.table.sourceLanguage } ?? 0
        let data: JSONValue = [
            "languages": .array(languages.map { [JSONValue($0.code), JSONValue($0.isRightToLeft)] }),
            "first": JSONValue(firstTranslation),
            "tables": .array(tableLabels.map { JSONValue($0) }), "keys": .array(rows),
        ]
        var bytes: [UInt8] = []
        JSONStyle(colon: ":").write(data, margin: nil, to: &bytes)
        // With no `<` in it, no text can close the script element.
        return ByteString(bytes).replacingAll("<", with: "\\u003c").withControlsEscaped
    }
}
