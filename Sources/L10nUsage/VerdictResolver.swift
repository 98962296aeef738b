import L10nModel
import L10nText

/// From evidence and blind spots to a verdict for each key.
struct VerdictResolver {
    private(set) var keys: [[Usage.Key]]
    /// Those that leave some key uncertain.
    private(set) var blindSpots: [BlindSpot] = []

    /// When more of a table looks unused, an idiom that we lack is likelier than so many dead keys.
    private static let suspiciousShare: Share = Share(1, in: 3)
    /// How many blind spots are listed as a key's evidence.
    private static let shownSpotLimit: Int = 4

    init(
        _ project: Project, evidenceByKey: EvidenceByKey, waivers: Waivers, declared: KeyTypes,
        blindSpots all: [PossibleBlindSpot]
    ) {
        keys = evidenceByKey.keys
        let candidates = all.filter {
            !$0.spot.canBeWaived || !waivers.silence(Suppression.dynamicKey, at: $0.spot.location)
        }
        var reach = BlindSpotIndex(candidates)
        let loadedFiles = Self.tablesLoadedAsFiles(in: project, keys: keys)
        let hasSources = project.codeFileCount > 0
        // Code reaches such a key through its declaration, also where another table has a copy.
        lazy var declaredKeys = Set(declared.declarations.map(\.key))
        var spots = candidates.map(\.spot)
        for (number, table) in project.tables.enumerated() {
            var undeclaredUnused: [Int] = []
            let loader = loadedFiles[table.name]
            for index in table.entries.indices {
                let isKept = waivers.keep(table.entries[index].key)
                let isForCode = table.isForCode(table.entries[index].key)
                guard
                    !keys[number][index].settle(
                        isForCode: isForCode, isKept: isKept, loadedAt: loader, hasSources: hasSources)
                else { continue }
                let isDeclared = !keys[number][index].declarations.isEmpty
                let isHandDeclared = keys[number][index].declarations.contains {
                    !project.sources[declared.declarations[$0].file].isGenerated
                }
                let reaching = reach.candidates(
                    to: EntryID(table: number, entry: index), key: table.entries[index].key,
                    isHandDeclared: isHandDeclared, limit: Self.shownSpotLimit)
                let isLiveForXcode =
                    !isDeclared && table.interface == nil && table.entries[index].extractionState.isLive
                if reaching.count == 1, !isLiveForXcode {
                    spots[reaching[0]].soleKeyCount += 1
                }

                if let first = reaching.first.map({ spots[$0] }) {
                    keys[number][index].ownEvidence = reaching.map {
                        Evidence(.blindSpot, at: spots[$0].location)
                    }
                    keys[number][index].doubt("\(first.location.pathAndLine) is a blind spot: \(first.reason)")
                    keys[number][index].isUnusedByApp = reaching.allSatisfy { !candidates[$0].isInApp }
                } else if isLiveForXcode {
                    keys[number][index].doubt("Xcode has not marked it stale")
                } else if let interface = table.interface {
                    keys[number][index].reason = "its view is no longer in \(interface.path)"
                } else if !isDeclared, !declaredKeys.contains(table.entries[index].key) {
                    undeclaredUnused.append(index)
                }
            }
            guard Self.suspiciousShare.isExceeded(by: undeclaredUnused.count, of: table.entries.count) else { continue }
            let reason =
                "more than a third of table \(table.name) looks unused, which suggests a way of using keys that l10n does not know"
            for index in undeclaredUnused {
                keys[number][index].doubt(reason)
            }
            spots.append(
                BlindSpot(
                    location: Location(table.path), reason: reason, canBeWaived: false, keyCount: undeclaredUnused.count
                ))
        }
        for (candidate, count) in reach.keyCounts.enumerated() {
            spots[candidate].keyCount += count
        }
        var seen: Set<String> = []
        blindSpots = spots.filter { $0.keyCount > 0 && seen.insert($0.location.pathAndLine).inserted }.sorted {
            $0.location < $1.location
        }
    }

    /// `path(forResource: "Name", ofType: "strings")` and `"Name.strings"`, by table name.
    private static func tablesLoadedAsFiles(in project: Project, keys: [[Usage.Key]]) -> [String: Location] {
        let undecided = project.tables.indices.filter {
            keys[$0].contains { $0.declarations.isEmpty && !$0.hasEvidence }
        }
        // Apps find their default table's file to tell which languages they have, and still look its keys up.
        let names = Set(undecided.map { project.tables[$0].name }).subtracting([Table.defaultName])
        guard !names.isEmpty else { return [:] }
        let found: [[(table: String, loader: Location)]] = project.sources.parallelMap { file in
            guard file.kind != .data, !file.isTest, file.pool.includes("strings") else { return [] }
            return file.literals.indices.compactMap { index in
                let text = file.text(file.literals[index].text)
                let name =
                    text == "strings" && index > 0
                    ? file.text(file.literals[index - 1].text).string
                    : text.hasSuffix(".strings") ? text.string.fileStem : nil
                return name.flatMap { names.contains($0) ? ($0, file.location(file.literals[index].position)) : nil }
            }
        }
        return Dictionary(found.joined().map { ($0.table, $0.loader) }) { first, _ in first }
    }
}

extension Usage.Key {
    /// Gives the verdict if it needs no thought about blind spots.
    fileprivate mutating func settle(isForCode: Bool, isKept: Bool, loadedAt loader: Location?, hasSources: Bool)
        -> Bool
    {
        if !isForCode {
            verdict = .external
            reason = "the system reads this table"
        } else if ownEvidence.contains(where: { $0.isProof && !$0.isTest }) {
            verdict = .used
        } else if isKept {
            verdict = .external
            reason = "it is listed under \"keep\""
        } else if hasShippingEvidence {
            verdict = .possiblyUsed
        } else if let loader {
            verdict = .external
            reason = "\(loader.pathAndLine) loads this table as a file"
        } else if hasEvidence {
            verdict = .testOnly
        } else if !hasSources {
            doubt("there is no source code under the root")
        }
        return verdict != .unused
    }

    fileprivate mutating func doubt(_ why: String) {
        verdict = .uncertain
        reason = why
    }
}
