import L10nModel
import L10nScreen
import L10nText
import L10nUsage

struct UndefinedKey: Rule {
    let asksProgram: Bool = true
    let info: RuleInfo = RuleInfo(
        id: RuleID.undefinedKey, severity: .error, harm: .text,
        summary: "Code asks for a key that its table does not have.",
        explanation: """
            The app shows the raw key, or the default value in every language. Only a declaration, or a \
            literal that is surely looked up, is reported. The message names the table that has the key, \
            or the nearest key. If the key is new, `l10n sync` adds it. A key of the app's own wrapper whose text \
            only goes to a log is a warning, and is not added. A text that may be a name, or is on a developers' screen, is a \
            note.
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
        let undefined = context.usage.missingKeys.filter { $0.isUndefined && !$0.lacksBundle }
        let unseen = UnseenTexts.all(
            among: undefined.filter { $0.declaration == nil }.map(\.location), in: context.usage)
        // A key is reported once, so a line that users get to comes first.
        let seenFirst =
            undefined.filter { !unseen.contains($0.location) } + undefined.filter { unseen.contains($0.location) }
        let nameTables = Set(undefined.flatMap(\.candidates)).filter { hasKeysLikeNames(tables[$0]) }
        for missing in seenFirst {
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
                case let bundle = context.project.sources[missing.file].bundle, bundle != .app
            {
                message += " in the main bundle"
                if tables.contains(where: { $0.bundle == bundle && $0.name == name }) {
                    message += "; a package reads its own with `bundle: .module`"
                }
            }
            if let holder = missing.holders.first {
                message += "; \(tables[holder].path) has it"
            } else if seen.count <= Self.suggestionLimit,
                let nearest = Suggestion.nearest(to: missing.key, among: keys(of: missing.candidates))
            {
                message += "; did you mean \(nearest.quoted)?"
            }
            let isOnlyLogged = context.loggedKeys.value.contains(missing)
            if isOnlyLogged {
                message += "; only a log gets its text, so it needs no lookup"
            }
            let mayBeKey =
                !missing.key.includes(byte: .space) && !missing.key.isAddress && missing.lookup?.defaultValue == nil
                && missing.candidates.contains(where: nameTables.contains)
            let severity = severity(
                of: missing, isUnseen: unseen.contains(missing.location), mayBeKey: mayBeKey, context: context)
            let canAddEntry = missing.declaration != nil && missing.holders.isEmpty && missing.candidates.count <= 1
            report.add(
                message, at: missing.location, key: missing.key, table: name, tableIndex: missing.candidates.first,
                severity: min(severity, isOnlyLogged ? .warning : .error),
                remedy: canAddEntry ? .addEntry(declaredAt: missing.location) : nil)
        }
    }

    /// By what users see in place of the entry.
    private func severity(of missing: MissingKey, isUnseen: Bool, mayBeKey: Bool, context: CheckContext) -> Severity {
        guard missing.declaration == nil else { return .error }
        let shown = missing.lookup?.defaultText ?? missing.key
        let isHandle = isHandle(shown, among: missing.candidates.map { context.project.tables[$0] })
        let isKeyStyle = shown.isIdentifier && !shown.isAddress
        if isHandle || shown.hasPrefix("com.apple.") {
            return .note
        }
        if !context.prose.contains(shown) && !mayBeKey {
            return .note
        }
        if context.names.mayBeName(shown), !mayBeKey, !isKeyStyle || shown.isFileName {
            return .note
        }
        if isUnseen {
            return isKeyStyle ? .warning : .note
        }
        if isKeyStyle || mayBeKey {
            return .error
        }
        // A library that was copied in looks for a table that apps are free to add.
        let isForeign =
            missing.candidates.isEmpty && missing.holders.isEmpty && missing.lookup?.table.name != Table.defaultName
        let needsTranslation = context.requiredLanguages.contains { $0 != context.project.sourceLanguage }
        return needsTranslation && !isForeign ? .error : .warning
    }

    /// Whether it is spelt as `Ann_Lee` is, and as no key of the tables.
    private func isHandle(_ text: ByteString, among tables: [Table]) -> Bool {
        guard text.isIdentifier, text[0].isUppercase, !text.includes(byte: .dot), !tables.isEmpty else { return false }
        return !tables.contains { table in
            table.entries.contains { $0.key.isIdentifier && $0.key[0].isUppercase }
        }
    }

    /// Whether keys such as `signIn` or `OTP` stand for other texts there, so that one of them on screen is garbage.
    private func hasKeysLikeNames(_ table: Table) -> Bool {
        let names = table.entries.lazy.filter { entry in
            guard !entry.key.includes(byte: .space), !entry.key.isIdentifier,
                entry.key.dropFirst().contains(where: \.isUppercase)
            else { return false }
            return entry[table.sourceLanguage]?.plain.map { $0.text != entry.key } ?? false
        }
        return names.prefix(3).count == 3
    }
}
