import L10nModel

struct EdgeWhitespace: Rule {
    let info: RuleInfo = RuleInfo(
        id: "edge-whitespace", severity: .warning, isOnByDefault: false,
        summary: "A translation starts or ends with other white space than its source.",
        explanation: """
            A stray space shifts a label, and a lost one joins two words. The rule is off because some scripts set \
            their punctuation without spaces.
            """,
        reported: .pair(en: "Cart", es: "Cesta "), accepted: .pair(en: "Cart", es: "Cesta"))

    func check(_ table: CheckedTable, report: inout RuleReport) {
        for entry in table.model.entries {
            table.forEachTranslation(of: entry) { translation, source in
                for unit in translation where !unit.text.isEmpty {
                    guard let original = source.counterpart(of: unit.path)?.text.string else { continue }
                    let text = unit.text.string
                    let startDiffers = text.first?.isWhitespace != original.first?.isWhitespace
                    guard startDiffers || text.last?.isWhitespace != original.last?.isWhitespace else { continue }
                    return report.add(
                        entry, in: table, translation, unit,
                        "differs from the source text in the white space at its \(startDiffers ? "start" : "end")")
                }
            }
        }
    }
}
