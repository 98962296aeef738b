import L10nModel
import L10nText

struct ChangedNumber: Rule {
    let info: RuleInfo = RuleInfo(
        id: "changed-number", severity: .warning, harm: .text,
        summary: "A translation has another number than its source text.",
        explanation: """
            It was copied from a neighbour, or the source text changed and the translation did not. Only a text with one \
            number, of up to three digits and between spaces, is compared, and 1 is left out, since a language may write \
            "1 day" for "24 hours".
            """,
        reported: .pair(en: "In 5 minutes", es: "En 3 minutos"), accepted: .pair(en: "In 5 minutes", es: "En 5 minutos")
    )

    func check(_ table: CheckedTable, report: inout RuleReport) {
        for (index, entry) in table.entries(whoseSourceMay: { $0.contains(where: \.isDigit) }) {
            let source = entry.localizations.plainText(in: table.model.sourceLanguage)?.text
            guard (source ?? entry.key).contains(where: \.isDigit),
                let text = source ?? table.model.sourceText(of: entry)?.plain?.text,
                let number = Self.onlyNumber(in: text)
            else { continue }
            let suspects = entry.localizations.suspects { !$0.includes(number) }
            for texts in suspects where table.needsTranslation(index) {
                guard let unit = texts.plain, unit.state != .new, !unit.state.awaitsReview,
                    let other = Self.onlyNumber(in: unit.text), other != number
                else { continue }
                report.add(entry, in: table, texts, unit, "has \(other), where the source text has \(number)")
            }
        }
    }

    private static func onlyNumber(in text: ByteString) -> ByteString? {
        // A rate such as mg/dL may have been converted.
        guard !text.includes(byte: .slash) else { return nil }
        let words = Placeholder.shape(of: text).components(separatedBy: .space).filter { $0.contains(where: \.isDigit) }
        guard words.count == 1, let number = words.first, number.count <= 3, number.allSatisfy(\.isDigit) else {
            return nil
        }
        return number == "1" ? nil : number
    }
}
