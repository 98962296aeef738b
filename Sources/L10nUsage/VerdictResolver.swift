import L10nModel
import L10nText

/// From evidence and blind spots to a verdict for each key.
struct VerdictResolver {
    private(set) var keys: [[Usage.Key]]
    /// Those that leave some key uncertain.
    private(set) var blindSpots: [BlindSpot] = []

    /// How many blind spots are listed as a key's evidence.
    private static let shownSpotLimit: Int = 4

    init(
        _ project: Project, keys undecided: consuming [[Usage.Key]], waivers: Waivers, declared: KeyTypes,
        blindSpots all: [PossibleBlindSpot]
    ) {
        keys = consume undecided
        let candidates = all.filter { !$0.isWaived(by: waivers) }
        var indexes = BlindSpot.Cause.allCases.map { cause in
            BlindSpotIndex(candidates.filter { $0.spot.cause == cause })
        }
        let loadedFiles = Self.tablesLoadedAsFiles(in: project, keys: keys)
        let hasSources = project.codeFileCount > 0
        for (number, table) in project.tables.enumerated() {
            let loader = loadedFiles[table.name]
            let isRead = keys[number].contains { $0.hasEvidence || !$0.declarations.isEmpty }
            for index in table.entries.indices {
                let key = table.entries[index].key
                let setting = waivers.isDynamic(key) ? "dynamicKeys" : waivers.keep(key) ? "keep" : nil
                let isSettled = keys[number][index].settle(
                    isForCode: table.isForCode(key), listedUnder: setting, loadedAt: loader, hasSources: hasSources)
                guard !isSettled else { continue }
                let declarations = keys[number][index].declarations.map { declared.declarations[$0] }
                let isHandDeclared = declarations.contains { !project.sources[$0.file].isGenerated }
                let spots = indexes.indices.flatMap {
                    indexes[$0].spots(
                        reaching: EntryID(table: number, entry: index), key: key, isHandDeclared: isHandDeclared,
                        limit: Self.shownSpotLimit)
                }
                if !spots.isEmpty {
                    keys[number][index].doubt(behind: spots, limit: Self.shownSpotLimit)
                } else if let interface = table.interface {
                    keys[number][index].reason = "its view is no longer in \(interface.path)"
                } else if declarations.isEmpty, table.entries[index].extractionState.isLive {
                    keys[number][index].doubt("Xcode has not marked it stale")
                } else if !isRead {
                    keys[number][index].doubt(
                        "no code is seen to read table \(table.name) at all, so it may be read in a way that l10n does not know"
                    )
                }
            }
        }
        var seen: Set<String> = []
        blindSpots = indexes.flatMap(\.countedSpots).filter {
            $0.keyCount > 0 && seen.insert($0.location.pathAndLine).inserted
        }.ordered { $0.location < $1.location }
    }

    /// `path(forResource: "Name", ofType: "strings")` and `"Name.strings"`, by table name.
    private static func tablesLoadedAsFiles(in project: Project, keys: [[Usage.Key]]) -> [String: Location] {
        let undecided = project.tables.indices.filter {
            keys[$0].contains { $0.declarations.isEmpty && !$0.hasEvidence }
        }
        // Apps find their default table's file to tell which languages they have, and still look its keys up.
        let names = Set(undecided.map { project.tables[$0].name }).subtracting([Table.defaultName])
        guard !names.isEmpty else { return [:] }
        let ending: ByteString = "strings"
        let found: [[(table: String, loader: Location)]] = project.sources.batchedMap { file in
            guard file.kind != .data, !file.isTest, file.pool.includes(ending) else { return [] }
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
    fileprivate mutating func settle(
        isForCode: Bool, listedUnder setting: String?, loadedAt loader: Location?, hasSources: Bool
    )
        -> Bool
    {
        if !isForCode {
            verdict = .external
            reason = "the system reads this table"
        } else if ownEvidence.contains(where: { $0.isProof && !$0.isTest }) {
            verdict = .used
        } else if let setting {
            verdict = .external
            reason = "it is listed under \"\(setting)\""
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

    fileprivate mutating func doubt(behind spots: [BlindSpot], limit: Int) {
        ownEvidence = spots.prefix(limit).map { Evidence(.blindSpot, at: $0.location) }
        doubts = spots.map(\.cause).uniqued()
        doubt("\(spots[0].location.pathAndLine) is a blind spot: \(spots[0].reason)")
    }

    fileprivate mutating func doubt(_ why: String) {
        verdict = .uncertain
        reason = why
    }
}
