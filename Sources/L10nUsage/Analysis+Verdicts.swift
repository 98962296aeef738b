import L10nModel
import L10nText

/// From evidence to a verdict for each key.
extension Analysis {
    mutating func decideVerdicts() {
        var spotsByTable: [Int: [(spot: Int, undeclaredOnly: Bool)]] = [:]
        var spotsByEntry: [EntryID: [Int]] = [:]
        for (number, pending) in blindSpots.enumerated() {
            switch pending.reach {
            case .tables(let tables):
                for table in tables.uniqued() { spotsByTable[table, default: []].append((number, false)) }
            case .undeclaredKeys(let tables):
                for table in tables { spotsByTable[table, default: []].append((number, true)) }
            case .entries(let entries): for id in entries { spotsByEntry[id, default: []].append(number) }
            }
        }
        var spots: [Usage.BlindSpot] = blindSpots.map(\.spot)
        let loadedFiles: [String: Location] = tablesLoadedAsFiles()
        for (number, table) in project.tables.enumerated() {
            var undeclaredUnused: [EntryID] = []
            let loader: Location? = loadedFiles[table.name]
            for index in table.entries.indices {
                let id = EntryID(table: number, entry: index)
                guard !settle(id, in: table, loadedAt: loader) else { continue }
                let isDeclared: Bool = !usage[id].declarations.isEmpty
                let reaching: [Int] =
                    (spotsByEntry[id] ?? [])
                    + (spotsByTable[number] ?? []).filter { !($0.undeclaredOnly && isDeclared) }.map(\.spot)
                for spot in reaching { spots[spot].keyCount += 1 }
                if let first = reaching.first {
                    usage[id].evidence = reaching.prefix(4).map { Evidence(.blindSpot, at: spots[$0].location) }
                    doubt(id, "\(spots[first].location.pathAndLine) is a blind spot: \(spots[first].reason)")
                } else if !isDeclared, table.entries[index].extractionState.isLive {
                    doubt(id, "Xcode has not marked it stale")
                } else if !isDeclared {
                    undeclaredUnused.append(id)
                }
            }
            guard undeclaredUnused.count * 3 > table.entries.count else { continue }
            let reason: String =
                "more than a third of table \(table.name) looks unused, which suggests a way of using keys that l10n does not know"
            for id in undeclaredUnused { doubt(id, reason) }
            spots.append(
                Usage.BlindSpot(location: Location(table.path), reason: reason, keyCount: undeclaredUnused.count))
        }
        var seen: Set<String> = []
        usage.blindSpots = spots.filter { $0.keyCount > 0 && seen.insert($0.location.pathAndLine).inserted }.sorted {
            $0.location < $1.location
        }
    }

    /// Gives the verdict if it needs no thought about blind spots.
    private mutating func settle(_ id: EntryID, in table: Table, loadedAt loader: Location?) -> Bool {
        let evidence: [Evidence] = usage[id].evidence
        let isUsed: Bool = evidence.contains { $0.isProof && !$0.isTest }
        if table.role != .code {
            (usage[id].verdict, usage[id].reason) = (.external, "the system reads this table")
        } else if isUsed {
            usage[id].verdict = .used
        } else if project.settings.keep.contains(where: { $0.matches(table.entries[id.entry].key) }) {
            (usage[id].verdict, usage[id].reason) = (.external, "it is listed under \"keep\"")
        } else if evidence.contains(where: { !$0.isTest }) {
            usage[id].verdict = .possiblyUsed
        } else if let loader {
            (usage[id].verdict, usage[id].reason) = (.external, "\(loader.pathAndLine) loads this table as a file")
        } else if !evidence.isEmpty {
            usage[id].verdict = .testOnly
        } else if !usage.hasSources {
            doubt(id, "there is no source code under the root")
        } else {
            return false
        }
        return true
    }

    private mutating func doubt(_ id: EntryID, _ reason: String) {
        (usage[id].verdict, usage[id].reason) = (.uncertain, reason)
    }

    /// `path(forResource: "Name", ofType: "strings")` and `"Name.strings"`, by table name.
    private func tablesLoadedAsFiles() -> [String: Location] {
        // Apps find their default table's file to tell which languages they have, and still look its keys up.
        let undecided: [Int] = project.tables.indices.filter {
            usage.keys[$0].contains { $0.declarations.isEmpty && $0.evidence.isEmpty }
        }
        let names: Set<String> = Set(undecided.map { project.tables[$0].name }).subtracting([Table.defaultName])
        guard !names.isEmpty else { return [:] }
        let found: [[(String, Location)]] = project.sources.parallelMap { file in
            guard file.kind != .data, !file.isTest, file.pool.includes("strings") else { return [] }
            return file.literals.indices.compactMap { index in
                let text: ByteString = file.text(file.literals[index].text)
                let name: String? =
                    text == "strings" && index > 0
                    ? file.text(file.literals[index - 1].text).string
                    : text.hasSuffix(".strings") ? text.string.fileStem : nil
                return name.flatMap {
                    names.contains($0)
                        ? ($0, file.location(file.literals[index].position)) : nil
                }
            }
        }
        return Dictionary(found.joined()) { first, _ in first }
    }
}
