import L10nModel
import L10nSyntax
import L10nText

/// One self-contained page. The verdict and the languages are plain HTML; a script draws the keys from embedded data, a page at a time.
extension CoverageReport {
    var html: String {
        let title = "\(projectName.markupEscaped) localization"
        let keys = coverage.tables.reduce(0) { $0 + $1.progress.count }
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
            <p class="quiet">\(keys.counted("key")) in \(coverage.tables.count.counted("table"))\(readiness.revision.map { ", at " + $0.markupEscaped } ?? "").</p>
            \(verdict)
            <h2>Languages</h2>
            <p class="quiet legend"><span class="state0">Translated</span> <span class="state1">To review</span> <span class="state2">Missing</span>
            Choose a language to see its keys.</p>
            <div id="languages">\(coverage.languages.indices.map(card).joined(separator: "\n"))</div>
            <h2 id="list">Keys</h2>
            \(CoveragePage.controls)
            <script type="application/json" id="data">\(embeddedData)</script>
            <script>\(CoveragePage.script)</script>
            </body>
            </html>

            """
    }

    private var verdict: String {
        let items =
            readiness.obstacles.map { "<li>\($0.markupEscaped)</li>" }
            + readiness.caveats.map { "<li class=\"quiet\">\($0.markupEscaped)</li>" }
        let names = coverage.requiredLanguages.map { Language($0).name.markupEscaped }.joined(separator: ", ")
        return """
            <section id="verdict" class="\(readiness.canShip ? "ready" : "blocked")"><h2>\(readiness.headline)</h2>
            \(items.isEmpty ? "" : "<ul>\(items.joined())</ul>")<p class="quiet">Required: \(names).</p></section>
            """
    }

    private func card(ofLanguage column: Int) -> String {
        let code = coverage.languages[column]
        let counts = coverage.total(for: code)
        var parts: [String] = []
        for (state, count) in [counts.translated, counts.needsReview, counts.missing].enumerated() where count > 0 {
            parts.append("<i class=\"bar\(state)\" style=\"flex: \(count)\"></i>")
        }
        var notes = [code.markupEscaped]
        if coverage.requiredLanguages.contains(code) {
            notes.append("required")
        }
        notes += gaps(counts)
        let share = Self.deliveredShare(of: counts)
        return """
            <button data-language="\(column)"><span class="name"><b>\(Language(code).name.markupEscaped)</b> <span>\(share)</span></span>\
            <span class="bar">\(parts.joined())</span><small>\(notes.joined(separator: " · "))</small></button>
            """
    }

    /// How much has been delivered, which includes what awaits review.
    private static func deliveredShare(of counts: Coverage.Counts) -> String {
        if counts.total == counts.translated {
            return "Complete"
        }
        if counts.missing == 0 {
            return "In review"
        }
        let delivered = counts.total - counts.missing
        return "\(delivered * 100 / counts.total)%"
    }

    /// Each key is `[table, key, comment, progress digits, source, [text in each language]]`.
    private var embeddedData: String {
        let languages = coverage.languages.map(Language.init)
        func text(_ localization: Localization?) -> JSONValue {
            guard let localization else { return "" }
            if localization.variants.isEmpty, let plain = localization.plain {
                return .string(plain.text)
            }
            return .array(localization.map { [JSONValue($0.path.description), .string($0.text)] })
        }
        let rows = coverage.tables.enumerated().flatMap { number, item in
            zip(item.table.entries, item.progress).map { entry, progress -> JSONValue in
                let source = item.table.sourceText(of: entry)
                let texts = languages.map { text($0 == item.table.sourceLanguage ? source : entry[$0]) }
                let digits = ByteString(progress.map { UInt8(0x30 + $0.rawValue) })
                return [
                    JSONValue(number), .string(entry.key), .string(entry.comment ?? .empty), .string(digits),
                    text(source), .array(texts),
                ]
            }
        }
        // The required languages come first.
        let unfinished = coverage.languages.firstIndex { coverage.total(for: $0).percent < 100 }
        let firstTranslation =
            unfinished ?? languages.firstIndex { $0 != coverage.tables.first?.table.sourceLanguage } ?? 0
        let data: JSONValue = [
            "languages": .array(
                languages.map { [JSONValue($0.code), JSONValue($0.isRightToLeft), JSONValue($0.name)] }),
            "first": JSONValue(firstTranslation),
            "tables": .array(tableLabels.map { JSONValue($0) }),
            "keys": .array(rows),
        ]
        var bytes: [UInt8] = []
        JSONStyle(colon: ":").write(data, margin: nil, to: &bytes)
        // With no `<` in it, no text can close the script element.
        return ByteString(bytes).replacingAll("<", with: "\\u003c").withControlsEscaped
    }
}
