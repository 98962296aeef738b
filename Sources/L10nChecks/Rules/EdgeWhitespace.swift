import L10nModel
import L10nScreen
import L10nText

struct EdgeWhitespace: Rule {
    let asksProgram: Bool = true
    let info: RuleInfo = RuleInfo(
        id: "edge-whitespace", severity: .warning, harm: .text,
        summary: "A translation starts or ends with other white space than its source.",
        explanation: """
            Where code joins the text with another, a lost space runs two words together. Languages that write without \
            spaces are exempt. If the config or `--only` names the rule, every difference is reported, since a stray \
            space shifts a label.
            """,
        reported: .pair(en: " and more", es: "y más"), accepted: .pair(en: " and more", es: " y más"))

    private static let languagesWithoutSpaces: Set<String> = ["ja", "km", "ko", "lo", "my", "th", "yue", "zh"]

    func check(_ table: CheckedTable, report: inout RuleReport) {
        let takesAll = report.isAskedFor
        for (index, entry) in table.entries(whoseSourceMay: { takesAll || Self.hasEdgeSpace($0) }) {
            guard takesAll || table.model.sourceText(of: entry)?.first.map({ Self.hasEdgeSpace($0.text) }) == true
            else { continue }
            lazy var joins = TextJoins.sides(of: table.id(ofEntry: index), in: table.context.usage)
            table.forEachTranslation(of: entry) { translation, source in
                for unit in translation where !unit.text.isEmpty && unit.path.substitution == nil {
                    guard let original = source.counterpart(of: unit.path)?.text.string else { continue }
                    let text = unit.text.string
                    let start = (original.first, text.first)
                    let end = (original.last, text.last)
                    let side: String
                    if takesAll {
                        guard Self.differs(start) || Self.differs(end) else { continue }
                        side = Self.differs(start) ? "start" : "end"
                    } else if Self.languagesWithoutSpaces.contains(translation.language.primary) {
                        continue
                    } else if Self.isLost(start), original.dropFirst().first?.isLowercase == true || joins.before {
                        side = "start"
                    } else if Self.isLost(end), joins.after {
                        side = "end"
                    } else {
                        continue
                    }
                    return report.add(
                        entry, in: table, translation, unit,
                        "differs from the source text in the white space at its \(side)")
                }
            }
        }
    }

    private static func hasEdgeSpace(_ text: ByteString) -> Bool {
        text.first == .space || text.last == .space
    }

    private static func differs(_ edge: (source: Character?, translation: Character?)) -> Bool {
        edge.source?.isWhitespace != edge.translation?.isWhitespace
    }

    /// A comma or an apostrophe rightly has no space beside it.
    private static func isLost(_ edge: (source: Character?, translation: Character?)) -> Bool {
        guard edge.source == " ", let own = edge.translation else { return false }
        return own.isLetter || own.isNumber || own == "%" || own == "@"
    }
}
