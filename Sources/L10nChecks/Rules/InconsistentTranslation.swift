import L10nModel
import L10nText

struct InconsistentTranslation: Rule {
    let info: RuleInfo = RuleInfo(
        id: "inconsistent-translation", severity: .warning, isOnByDefault: false,
        summary: "One source text is translated in several ways.",
        explanation: """
            Compares plain texts across all tables, and reports those that differ from the most common translation. \
            The rule is off because context often calls for different words.
            """,
        reported: [
            "en.lproj/Localizable.strings": #""tab" = "Cart"; "title" = "Cart";"#,
            "es.lproj/Localizable.strings": #""tab" = "Cesta"; "title" = "Carrito";"#,
        ],
        accepted: [
            "en.lproj/Localizable.strings": #""tab" = "Cart"; "title" = "Cart";"#,
            "es.lproj/Localizable.strings": #""tab" = "Cesta"; "title" = "Cesta";"#,
        ])

    private struct Use {
        let table: CheckedTable
        let entry: Entry
    }

    func check(_ context: CheckContext, report: inout RuleReport) {
        var usesBySource: [ByteString: [Use]] = [:]
        for table in context.selectedTables.map({ CheckedTable($0, in: context) }) {
            for entry in table.model.entries {
                guard let text = table.model.sourceText(of: entry)?.plain?.text, text.hasWords else { continue }
                usesBySource[text, default: []].append(Use(table: table, entry: entry))
            }
        }
        for (source, uses) in usesBySource where uses.count > 1 {
            for language in uses.flatMap({ $0.entry.localizations.map(\.language) }).uniqued() {
                let texts: [ByteString?] = uses.map { use in
                    guard let unit = use.entry[language]?.plain, unit.state != .new, !unit.text.isEmpty else {
                        return nil
                    }
                    return unit.text
                }
                let present = texts.compactMap { $0 }
                let counts = Dictionary(present.map { ($0, 1) }, uniquingKeysWith: +)
                guard counts.count > 1 else { continue }
                guard let usual = present.max(by: { counts[$0, default: 0] < counts[$1, default: 0] }) else { continue }
                for (use, text) in zip(uses, texts) {
                    guard let text, text != usual, let translation = use.entry[language], let unit = translation.plain
                    else { continue }
                    report.add(
                        use.entry, in: use.table, translation, unit,
                        "translates \(source.quoted) as \(text.quoted), but elsewhere it is \(usual.quoted)")
                }
            }
        }
    }
}
