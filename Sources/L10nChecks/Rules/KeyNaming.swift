import L10nModel
import L10nText

struct KeyNaming: Rule {
    let info: RuleInfo = RuleInfo(
        id: RuleID.keyNaming, severity: .warning, summary: "A key does not follow the naming pattern.",
        explanation: """
            Judges the keys that are declared in the convention, or all keys once `naming` is set. By default a key \
            is `<feature>.<section>.<element>`: three segments of letters, digits and `_`, each starting in lower \
            case, with the feature equal to the table's name, ignoring case and `_`. An app that keeps all its \
            features in `Localizable` may have more segments or fewer, and `-` in them. System tables, and tables \
            whose keys are sentences, are exempt. `l10n rename` changes a key everywhere, and `--fix --unsafe-fixes` \
            renames those that only lack the case style.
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
        let check = NamingCheck(
            naming, for: table.model.entries.map(\.key), hasFeatureTables: table.context.usage.hasFeatureTables)
        for index in table.usage.indices where naming != nil || !table.usage[index].declarations.isEmpty {
            guard let fault = check.fault(in: table.model.entries[index].key, table: table.model.name),
                !table.isLeftOver(index)
            else {
                continue
            }
            let entry = table.model.entries[index]
            let mended = check.restyled(entry.key, table: table.model.name)
            let id = EntryID(table: table.index, entry: index)
            report.add(entry, in: table, remedy: mended.map { .rename(id, to: $0) }, fault)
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
