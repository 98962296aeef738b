import L10nModel
import L10nText

/// A string that is built at run time, with a hole for each part that is not known.
struct KeyPattern: Sendable {
    let text: ByteString
    let location: Location
    let isTest: Bool
    /// Whether it stands in a lookup. Elsewhere, words around a value are far more often a sentence than a key.
    var isLookedUp: Bool = true
}

/// The keys that patterns could give.
struct PatternEvidence: Sendable {
    private struct Subject: Hashable {
        let text: ByteString
        let isLookedUp: Bool
    }

    private(set) var keyEvidence: [SharedKeyEvidence] = []

    init(_ project: Project, patterns: [KeyPattern]) {
        let texts = patterns.map(\.text).uniqued()
        guard !texts.isEmpty else { return }
        let matcher = PatternMatcher(texts)
        let tables = project.tables.indices.filter { project.tables[$0].hasEntriesForCode }
        let matches: [[(pattern: Int, entry: EntryID)]] = tables.parallelMap { table in
            let entries = project.tables[table].entries
            return entries.indices.flatMap { entry in
                matcher.patterns(matching: entries[entry].key).map { ($0, EntryID(table: table, entry: entry)) }
            }
        }
        var entries: [ByteString: [EntryID]] = [:]
        for match in matches.joined() {
            entries[texts[match.pattern], default: []].append(match.entry)
        }
        let names = entries.mapValues { $0.filter { !project[$0].key.includes(byte: .space) } }
        var evidence = EvidenceBySubject<Subject>()
        for pattern in patterns {
            let line = Evidence(.pattern, at: pattern.location, isTest: pattern.isTest)
            let subject = Subject(text: pattern.text, isLookedUp: pattern.isLookedUp)
            evidence.add(line, about: subject, for: (pattern.isLookedUp ? entries : names)[pattern.text] ?? [])
        }
        keyEvidence = evidence.keyEvidence
    }
}
