import L10nFormats
import L10nModel
import L10nScreen
import L10nText
import L10nUsage

/// Entries for keys that code asks for in vain.
extension Sync {
    /// Two tables of a bundle cannot differ by case alone, since their files would be one on a Mac.
    private struct TableSlot: Hashable {
        let bundle: BundleID
        let name: String

        init(_ name: String, in bundle: BundleID) {
            self.bundle = bundle
            self.name = name.lowercased()
        }
    }

    private struct Slots {
        var tables: [TableSlot: [Int]] = [:]
        /// The first declaration that asks for a table in vain.
        var firstAskers: [TableSlot: MissingKey] = [:]

        init(project: Project, usage: Usage) {
            for (index, table) in project.tables.enumerated() {
                tables[TableSlot(table.name, in: table.bundle), default: []].append(index)
            }
            for missing in usage.missingKeys.reversed() where missing.declaration != nil {
                guard let name = missing.lookup?.table.name else { continue }
                firstAskers[TableSlot(name, in: project.sources[missing.file].bundle)] = missing
            }
        }
    }

    mutating func addMissingKeys(where isWanted: (MissingKey) -> Bool = { _ in true }) {
        let slots = Slots(project: project, usage: usage)
        let firstTables = FirstTables(project, usage: usage)
        let loggedKeys = LoggedKeys(usage)
        var order: [(destination: TableDestination, key: ByteString)] = []
        var askers: [TableDestination: [ByteString: [MissingKey]]] = [:]
        for missing in usage.missingKeys where isWanted(missing) && !project.settings.excludes(missing.location.path) {
            guard isSelected(missing), belongsInTable(missing, gainsCatalog: firstTables.path(for: missing) != nil)
            else { continue }
            // An accessor that has lost its entry, and that nothing uses, goes too.
            if let declaration = missing.declaration.map({ usage.declarations[$0] }),
                project.sources[declaration.file].isGenerated, declaration.mentions.isEmpty
            {
                continue
            }
            if usage.waivers.waive(RuleID.undefinedKey, key: missing.key, at: missing.location) {
                continue
            }
            guard !loggedKeys.contains(missing) else {
                leave(missing, "only a log gets its text; drop the lookup, or add the key with `l10n add`")
                continue
            }
            guard let key = key(for: missing),
                let destination = destination(for: missing, among: slots, or: firstTables)
            else {
                continue
            }
            if askers[destination]?[key] == nil {
                order.append((destination, key))
            }
            askers[destination, default: [:]][key, default: []].append(missing)
        }
        for (destination, key) in order {
            add(key, askedBy: askers[destination]?[key] ?? [], to: destination)
            transaction.account.summary.append("\(transaction.tables.path(of: destination)): add \(key.quoted)")
        }
    }

    private func isSelected(_ missing: MissingKey) -> Bool {
        if missing.candidates.isEmpty || missing.targetWithoutTable != nil {
            return project.isSelected(missing.location.path)
        }
        return missing.candidates.contains { project.isSelected(project.tables[$0]) }
    }

    /// Xcode keeps a literal without words in a catalog, but nobody does in a `.strings` file.
    private func belongsInTable(_ missing: MissingKey, gainsCatalog: Bool) -> Bool {
        guard missing.declaration == nil, !missing.key.hasWords else { return !missing.seemsBuilt }
        let hasCatalog =
            missing.targetWithoutTable == nil && missing.candidates.contains { project.tables[$0].isCatalog }
        return missing.lookup?.calledWrapper == nil && (hasCatalog || gainsCatalog)
    }

    private mutating func leave(_ missing: MissingKey, _ reason: String) {
        transaction.account.notices.append(
            Problem("\(missing.key.quoted) was not added: \(reason)", at: missing.location))
    }

    private mutating func key(for missing: MissingKey) -> ByteString? {
        let isHardcodedText = !missing.isUndefined && !usage.declarations.isEmpty && missing.lookup?.form == .whole
        if missing.declaration == nil, usage.followsConvention || isHardcodedText {
            // Hard-coded text in a project with a key type is for `check` to report, not for a table.
            if missing.isUndefined {
                leave(missing, "in the convention a key is declared first, which `l10n add` does")
            }
            return nil
        }
        var key: ByteString? = missing.key
        if let lookup = missing.lookup, lookup.form == .interpolated {
            key = lookup.typedKey
        }
        guard let key, key.firstInvalidUTF8 == nil else {
            leave(
                missing,
                "the type of an interpolation decides its key, and cannot be told; write it as String(…) or Int(…), or build in Xcode"
            )
            return nil
        }
        return key
    }

    private mutating func destination(for missing: MissingKey, among slots: Slots, or firstTables: FirstTables)
        -> TableDestination?
    {
        let name = missing.lookup?.table.name ?? Table.defaultName
        if let target = missing.targetWithoutTable {
            return firstTable(of: target, named: name, for: missing, among: firstTables)
        }
        let slot = TableSlot(name, in: project.sources[missing.file].bundle)
        let candidates = candidateTables(for: missing, named: name, namesakes: slots.tables[slot] ?? [])
        guard candidates.count <= 1 else {
            let paths = candidates.map { project.tables[$0].path }.joined(separator: " or ")
            let cause = project.builds.problems.first.map {
                ", since \($0.location?.pathAndLine ?? "") cannot be read (\($0.message))"
            }
            leave(missing, "it could belong to \(paths)\(cause ?? ""); choose with `l10n sync --table PATH`")
            return nil
        }
        if let table = candidates.first {
            if project.settings.excludes(project.tables[table].path) {
                return nil
            }
            return .table(table)
        }
        guard missing.declaration != nil else {
            leave(missing, "its bundle has no table named \(name)")
            return nil
        }
        if let obstacle = obstacle(toNewTable: name, for: missing, in: slot, among: slots) {
            refusals.append(Problem(obstacle, at: missing.location))
            return nil
        }
        // Declarations in several folders share the catalog beside the first.
        let first = slots.firstAskers[slot] ?? missing
        return .newCatalog(path: first.location.path.folder.appendingPath(name + ".xcstrings"))
    }

    private mutating func firstTable(
        of target: Builds.TargetID, named name: String, for missing: MissingKey, among firstTables: FirstTables
    ) -> TableDestination? {
        guard !missing.lacksBundle else {
            leave(missing, "the main bundle has no table named \(name); pass the framework's bundle")
            return nil
        }
        guard let path = firstTables.path(for: missing), (try? transaction.prepareCatalog(at: path)) != nil else {
            leave(
                missing,
                "the target \(project.builds[target].name) has no table named \(name); add one of the app's to it, or let `l10n extract` give it its own"
            )
            return nil
        }
        transaction.intent.targets[path] = [target]
        return .newCatalog(path: path)
    }

    private func candidateTables(for missing: MissingKey, named name: String, namesakes: [Int]) -> [Int] {
        let source = project.sources[missing.file]
        var candidates = missing.candidates
        if missing.declaration != nil {
            if candidates.isEmpty {
                candidates = namesakes.filter { project.tables[$0].name == name }
            }
            let beside = candidates.filter { project.tables[$0].folder == source.path.folder }
            if beside.count == 1 {
                candidates = beside
            }
        }
        if candidates.count > 1, missing.lookup?.table == .assumed {
            candidates = usage.tables(candidates, extractedFrom: source)
        }
        if candidates.count > 1, missing.lookup?.bundle == .main, chosenTable == nil {
            let readers = project.builds.possibleMainBundles(of: source.path)
            let read = candidates.filter {
                project.builds.targets(of: project.tables[$0]).contains(where: readers.contains)
            }
            candidates = read.isEmpty ? candidates : read
        }
        guard let chosenTable, candidates.contains(chosenTable) else { return candidates }
        return [chosenTable]
    }

    /// Why the table that a declaration names must not be made; nil if it can be.
    private func obstacle(toNewTable name: String, for missing: MissingKey, in slot: TableSlot, among slots: Slots)
        -> String?
    {
        if let number = slots.tables[slot]?.first ?? missing.holders.first {
            let meant = project.tables[number]
            return "\(missing.key.quoted) names the table '\(name)', which does not exist; "
                + "did you mean '\(meant.name)' (\(meant.path))?"
        }
        guard name.isSafeFileName else {
            return "'\(name)' cannot be the name of a table's file; change the declaration"
        }
        if let other = slots.firstAskers[slot]?.lookup?.table.name, other != name {
            return "the new table is spelled both '\(other)' and '\(name)'; use one spelling"
        }
        return nil
    }

    private mutating func add(
        _ key: ByteString, askedBy askers: [MissingKey], to destination: TableDestination
    ) {
        let lookups = askers.compactMap(\.lookup)
        let table = transaction.tables.table(at: destination)
        let language = table?.sourceLanguage ?? project.sourceLanguage
        // Xcode cannot see through a wrapper, and would mark such an entry stale.
        let isManual = askers.contains {
            isManaged($0.declaration.map { usage.declarations[$0] }) || $0.lookup?.calledWrapper != nil
        }
        var text = lookups.lazy.compactMap(\.defaultText).first
        var list = [TableEdit(key, .add)]
        if let comment = Self.comment(of: lookups) {
            list.append(TableEdit(key, .setComment(comment)))
        }
        if text == nil, let unknown = askers.first(where: { $0.lookup?.defaultValue != nil }) {
            transaction.account.notices.append(
                Problem(
                    "\(key.quoted) has no text yet, since the type of a placeholder in its default value is not known; give it with `l10n set`",
                    at: unknown.location))
        }
        if isManual {
            list.append(TableEdit(key, .setExtractionState(.manual)))
        } else if text != nil {
            list.append(TableEdit(key, .setExtractionState(.extractedWithValue)))
        }
        if text == nil, !isManual, Placeholder.numbering(key) != key {
            text = Placeholder.numbering(key)
        }
        // A `.strings` entry cannot be without a value. An empty one keeps the gap in sight of `check`.
        if text == nil, table?.isCatalog == false {
            let isOwnText = !key.isIdentifier && !lookups.isEmpty
            text = isOwnText ? key : .empty
        }
        if let text {
            list.append(TableEdit(key, .setText(language, TextUnit(text, state: isManual ? .translated : .new))))
        }
        transaction.add(list, to: destination)
    }
}
