import L10nModel
import L10nText

/// Literals anywhere, and the patterns that they form.
extension Analysis {
    mutating func add(literals: [LiteralSearch.Found]) {
        for batch in literals {
            for (evidence, entries) in batch.hits {
                for id in entries { add(evidence, to: id) }
            }
            patterns += batch.patterns
        }
    }

    mutating func matchPatterns() {
        var seen: [Bool: Set<ByteString>] = [:]
        let distinct: [(text: ByteString, evidence: Evidence)] = patterns.filter {
            seen[$0.evidence.isTest, default: []].insert($0.text).inserted
        }
        .sorted { !$0.evidence.isTest && $1.evidence.isTest }
        guard !distinct.isEmpty else { return }
        let matcher = PatternMatcher(distinct.map(\.text))
        let matches: [[[Int]]] = project.tables.parallelMap { table in
            table.role == .code ? table.entries.indices.map { matcher.patterns(matching: table.entries[$0].key) } : []
        }
        for (table, rows) in matches.enumerated() {
            for (entry, found) in rows.enumerated() {
                for pattern in found { add(distinct[pattern].evidence, to: EntryID(table: table, entry: entry)) }
            }
        }
    }
}
