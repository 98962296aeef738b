import L10nModel
import L10nText
import L10nUsage

struct UndefinedKey: Rule {
    let info: RuleInfo = RuleInfo(
        id: RuleID.undefinedKey, severity: .error, summary: "Code asks for a key that its table does not have.",
        explanation: """
            The app shows the raw key, or the default value in every language. Only a declaration, or a \
            literal that is surely looked up, is reported. The message names the table that has the key, \
            or the nearest key. If the key is new, `l10n sync` adds it. A key of the app's own wrapper whose text \
            only goes to a log is a warning, and is not added.
            """,
        reported: .pair(en: "Cart", es: "Cesta", with: ["Cart.swift": #"let title = String(localized: "cart.titel")"#]),
        accepted: .pair(en: "Cart", es: "Cesta", with: ["Cart.swift": #"let title = String(localized: "cart.title")"#]))

    /// Suggestions cost a pass over a table each, and nobody reads thousands of them.
    private static var suggestionLimit: Int { 200 }

    func check(_ context: CheckContext, report: inout RuleReport) {
        let tables = context.project.tables
        var seen: Set<ByteString> = []
        var keysByTables: [[Int]: [ByteString]] = [:]
        func keys(of numbers: [Int]) -> [ByteString] {
            if let known = keysByTables[numbers] {
                return known
            }
            let keys = numbers.flatMap { table in
                tables[table].entries.indices.map { tables[table].entries[$0].key }
            }
            keysByTables[numbers] = keys
            return keys
        }
        for missing in context.usage.missingKeys where missing.isUndefined && !missing.lacksBundle {
            let name =
                missing.lookup?.table.name ?? missing.candidates.first.map { tables[$0].name } ?? Table.defaultName
            let path = missing.location.path
            let isExcluded =
                context.project.settings.excludes(path)
                || context.usage.waivers.waive(info.id, key: missing.key, at: missing.location)
            let isSelected =
                context.project.isSelected(path)
                || missing.candidates.contains { context.project.isSelected(tables[$0]) }
            guard !isExcluded, isSelected, seen.insert("\(missing.candidates)\(name)\0" + missing.key).inserted else {
                continue
            }
            var message =
                if missing.candidates.isEmpty {
                    "\(missing.key.quoted) is looked up in table \(name), which does not exist"
                } else {
                    "\(missing.key.quoted) is not in table \(name)"
                }
            if missing.lookup?.bundle == .main,
                missing.candidates.isEmpty,
                context.project.sources[missing.file].bundle != .app
            {
                message += " in the main bundle; a package reads its own with `bundle: .module`"
            }
            if let holder = missing.holders.first {
                message += "; \(tables[holder].path) has it"
            } else if seen.count <= Self.suggestionLimit,
                let nearest = Suggestion.nearest(to: missing.key, among: keys(of: missing.candidates))
            {
                message += "; did you mean \(nearest.quoted)?"
            }
            let isOnlyLogged = context.loggedKeys.contains(missing)
            if isOnlyLogged {
                message += "; only a log gets its text, so it needs no lookup"
            }
            let canAddEntry = missing.declaration != nil && missing.holders.isEmpty && missing.candidates.count <= 1
            report.add(
                message, at: missing.location, key: missing.key, table: name, tableIndex: missing.candidates.first,
                severity: isOnlyLogged ? .warning : nil,
                remedy: canAddEntry ? .addEntry(declaredAt: missing.location) : nil)
        }
    }
}
