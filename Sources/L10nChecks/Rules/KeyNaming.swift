import L10nModel
import L10nText

struct KeyNaming: Rule {
    let info: RuleInfo = RuleInfo(
        id: RuleID.keyNaming, severity: .warning, summary: "A key does not follow the naming pattern.",
        explanation: """
            Runs in a project that follows the convention, or sets `naming`. By default a key is \
            `<feature>.<section>.<element>`: three segments of letters, digits and `_`, each starting in lower case, \
            with the feature equal to the table's name, ignoring case and `_`. System tables, and tables whose keys \
            are sentences, are exempt. `l10n rename` changes a key everywhere.
            """,
        reported: .pair(
            "cart.total", en: "Total", es: "Importe", table: "Cart",
            with: ["L10nKey+cart.swift": RuleInfo.Example.declaration(of: "cart.total")]),
        accepted: .pair(
            "cart.row.total", en: "Total", es: "Importe", table: "Cart",
            with: ["L10nKey+cart.swift": RuleInfo.Example.declaration(of: "cart.row.total")]))

    func check(_ table: CheckedTable, report: inout RuleReport) {
        let naming = table.context.project.settings.naming
        let followsConvention = table.context.usage.followsConvention
        guard table.model.role == .code,
            naming != nil || followsConvention,
            !hasSentenceKeys(table, isConfigured: naming != nil)
        else { return }
        let check = NamingCheck(naming ?? Settings.Naming(), followsConvention: followsConvention)
        for index in table.usage.indices {
            if let fault = check.fault(in: table.model.entries[index].key, table: table.model.name),
                !table.isLeftOver(index)
            {
                report.add(table.model.entries[index], in: table, fault)
            }
        }
    }

    private func hasSentenceKeys(_ table: CheckedTable, isConfigured: Bool) -> Bool {
        guard table.usage.allSatisfy(\.declarations.isEmpty) else { return false }
        let names = table.model.entries.count { entry in
            if entry.key.isIdentifier {
                return true
            }
            return isConfigured && entry.key[0].isLowercase && !entry.key.includes(byte: .space)
        }
        return !Share.half.isReached(by: names, of: table.model.entries.count)
    }
}
