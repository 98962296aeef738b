import L10nModel
import L10nText

/// The candidates by what they reach. Most reach a whole table, and are counted once for it and not for each key.
struct BlindSpotIndex {
    /// The keys of a table that are declared by hand, or the others.
    private struct Group: Hashable {
        let table: Int
        let isHandDeclared: Bool
    }

    private let spots: [BlindSpot]
    private var byGroup: [Group: [Int]] = [:]
    private var byEntry: [EntryID: [Int]] = [:]
    private let globs: GlobSet
    /// For each glob.
    private var globOwners: [(candidate: Int, tables: Set<Int>)] = []
    private var groupCounts: [Group: Int] = [:]
    private var ownCounts: [Int]

    init(_ candidates: [PossibleBlindSpot]) {
        var all: [Glob] = []
        spots = candidates.map(\.spot)
        ownCounts = candidates.map { _ in 0 }
        for (number, candidate) in candidates.enumerated() {
            switch candidate.reach {
            case .tables(let tables):
                for table in tables.uniqued() {
                    for isHandDeclared in [false, true] {
                        byGroup[Group(table: table, isHandDeclared: isHandDeclared), default: []].append(number)
                    }
                }
            case .lookup(let tables, nil):
                for table in tables.uniqued() {
                    byGroup[Group(table: table, isHandDeclared: false), default: []].append(number)
                }
            case .lookup(let tables, let own?):
                all += own
                globOwners += repeatElement((candidate: number, tables: Set(tables)), count: own.count)
            case .entries(let entries):
                for id in entries {
                    byEntry[id, default: []].append(number)
                }
            }
        }
        globs = GlobSet(all)
    }

    /// Each candidate, with how many of the keys that were asked about it reaches.
    var countedSpots: [BlindSpot] {
        var counted = spots
        for (candidate, count) in ownCounts.enumerated() {
            counted[candidate].keyCount = count
        }
        for (group, count) in groupCounts {
            for candidate in byGroup[group] ?? [] {
                counted[candidate].keyCount += count
            }
        }
        return counted
    }

    /// The first `limit` that reach a key. Ask once for each.
    mutating func spots(reaching id: EntryID, key: ByteString, isHandDeclared: Bool, limit: Int) -> [BlindSpot] {
        guard !spots.isEmpty else { return [] }
        let group = Group(table: id.table, isHandDeclared: isHandDeclared)
        let matching =
            isHandDeclared || globOwners.isEmpty
            ? []
            : globs.matches(of: key.lowercased).filter { globOwners[$0].tables.contains(id.table) }.map {
                globOwners[$0].candidate
            }.uniqued()
        let named = byEntry[id] ?? []
        groupCounts[group, default: 0] += 1
        for candidate in matching + named {
            ownCounts[candidate] += 1
        }
        let reaching = ((byGroup[group] ?? []).prefix(limit) + matching).ordered() + named
        return reaching.prefix(limit).map { spots[$0] }
    }
}
