import L10nModel
import L10nText

/// A string that is built at run time, with a hole for each part that is not known.
struct KeyPattern: Sendable {
    let text: ByteString
    let location: Location
    let isTest: Bool
}

/// The keys that patterns could give. Each pattern counts where it first stands.
struct PatternEvidence {
    private(set) var sightings: [Sighting] = []

    init(_ project: Project, patterns: [KeyPattern]) {
        var seen: [Bool: Set<ByteString>] = [:]
        let distinct: [KeyPattern] = patterns.filter { seen[$0.isTest, default: []].insert($0.text).inserted }.sorted {
            !$0.isTest && $1.isTest
        }
        guard !distinct.isEmpty else { return }
        let matcher = PatternMatcher(distinct.map(\.text))
        sightings = project.tables.indices.filter { project.tables[$0].role == .code }.parallelMap { table in
            let entries: [Entry] = project.tables[table].entries
            return entries.indices.flatMap { entry in
                matcher.patterns(matching: entries[entry].key).map {
                    Sighting(
                        entry: EntryID(table: table, entry: entry),
                        evidence: Evidence(.pattern, at: distinct[$0].location, isTest: distinct[$0].isTest))
                }
            }
        }.flatMap { $0 }
    }
}
