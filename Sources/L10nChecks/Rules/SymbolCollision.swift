import L10nModel
import L10nText

struct SymbolCollision: Rule {
    let info: RuleInfo = RuleInfo(
        id: "symbol-collision", severity: .warning, harm: .build,
        summary: "Two manual keys give the same Xcode symbol.",
        explanation: """
            Runs in a package, and in a project that sets `STRING_CATALOG_GENERATE_SYMBOLS` or uses generated symbols. The generated \
            code would declare one name twice, which is an error where a target has that setting. Rename a key, or set `generatesSymbol` to false for one.
            """,
        reported: .catalog(
            #""cart.total": {"extractionState": "manual"}"#, #""cart_total": {"extractionState": "manual"}"#,
            with: ["Cart.swift": "let total = Text(.cartTotal)"]),
        accepted: .catalog(
            #""cart.total": {"extractionState": "manual"}"#, #""cart.tax": {"extractionState": "manual"}"#,
            with: ["Cart.swift": "let total = Text(.cartTotal)"]))

    func check(_ table: CheckedTable, report: inout RuleReport) {
        guard table.getsSymbols else { return }
        var owners: [String: Entry] = [:]
        for entry in table.model.entries where entry.getsSymbol {
            let name = entry.key.xcodeSymbol
            // Swift allows an emoji in a name, so Xcode need not drop it.
            let emoji =
                entry.key.isASCII
                ? [] : entry.key.string.unicodeScalars.filter(\.properties.isEmojiPresentation).map(\.value)
            let signature = "\(name)\(emoji)/\(entry.source(in: table.model.sourceLanguage).argumentCount)"
            guard let owner = owners[signature] else {
                if !name.isEmpty {
                    owners[signature] = entry
                }
                continue
            }
            report.add(
                entry, in: table, severity: table.buildSetsSymbols ? .error : nil,
                "and \(owner.key.quoted) (line \(owner.position.line)) both give the symbol '\(name)'"
            )
        }
    }

}
