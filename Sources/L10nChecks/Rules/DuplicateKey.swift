import L10nModel
import L10nText

struct DuplicateKey: Rule {
    let info: RuleInfo = RuleInfo(
        id: RuleID.duplicateKey, severity: .error, summary: "A file has the same key twice.",
        explanation: """
            Usually the trace of a merge. In a catalog the first copy counts, and no command rewrites the file until \
            one is deleted; a language or case that an entry has twice is reported too. In `.strings` the last copy \
            counts. Equal values, or a language that is not required, make it a warning. `--fix` drops a copy that is equal or empty, and with \
            `--unsafe-fixes` it keeps the one that counts.
            """,
        reported: .catalog(#""Cart": {}"#, #""Cart": {}"#), accepted: .catalog(#""Cart": {}"#, #""Pay": {}"#))

    func check(_ table: CheckedTable, report: inout RuleReport) {
        var seen: Set<ByteString> = []
        for wantsHarmless in [false, true] {
            for defect in table.model.defects {
                guard case .duplicate(let firstLine, let part, let isHarmless, let lastWins) = defect.kind,
                    isHarmless == wantsHarmless,
                    seen.insert("\(defect.location.path)\0" + defect.key).inserted
                else { continue }
                let isOptional =
                    !table.model.isCatalog && defect.language.map(table.context.requiredLanguages.contains) == false
                let winner = lastWins ? "last" : "first"
                let effect = isHarmless ? "with the same text" : "and only the \(winner) counts"
                let subject = part.map { "\(defect.key.quoted) has \($0)" } ?? "\(defect.key.quoted) is"
                report.add(
                    "\(subject) on both line \(firstLine) and line \(defect.location.line), \(effect); delete one",
                    at: defect.location,
                    key: defect.key, table: table.model.name, tableIndex: table.index, language: defect.language,
                    severity: isHarmless || isOptional ? .warning : nil,
                    remedy: .dropRepeats(
                        table: table.index, key: defect.key, path: defect.location.path, losesText: !defect.isRedundant)
                )
            }
        }
    }
}
