import L10nModel

/// Literals anywhere, and the patterns that they form.
extension Analysis {
    private struct Found: Sendable {
        var hits: [(evidence: Evidence, entries: [EntryID])] = []
        var patterns: [(text: ByteString, evidence: Evidence)] = []
    }

    mutating func matchLiterals() {
        let batches: [Range<Int>] = stride(from: 0, to: project.sources.count, by: 64).map {
            $0..<min($0 + 64, project.sources.count)
        }
        let found: [Found] = batches.parallelMap { [self] batch in
            var found: Found = Found()
            var seen: Set<ByteString> = []
            for number in batch { collectLiterals(of: number, seenPatterns: &seen, into: &found) }
            return found
        }
        for batch in found {
            for (evidence, entries) in batch.hits {
                for id in entries { add(evidence, to: id) }
            }
            patterns += batch.patterns
        }
    }

    private func collectLiterals(
        of number: Int, seenPatterns: inout Set<ByteString>, into found: inout Found
    ) {
        let file: SourceFile = project.sources[number]
        var hits: [(evidence: Evidence, entries: [EntryID])] = []
        for literal in file.literals {
            if let member = literal.member, declaringMembers[number].contains(Int(member)) { continue }
            let text: ByteString = file.text(literal.text)
            let isTest: Bool = file.isTest || literal.isInPreview
            let entries: [EntryID] = index.entries(for: text)
            if !entries.isEmpty {
                hits.append(
                    (
                        Evidence(
                            file.kind == .swift ? .literal : .resource, at: file.location(literal.position),
                            isTest: isTest), entries
                    ))
            }
            guard file.kind != .data, let pattern = PatternMatcher.pattern(in: text), !seenPatterns.contains(pattern)
            else { continue }
            if !isTest { seenPatterns.insert(pattern) }
            found.patterns.append((pattern, Evidence(.pattern, at: file.location(literal.position), isTest: isTest)))
        }
        let copied: Set<Int> = file.kind == .data || file.isGenerated ? copiedTables(hits.flatMap(\.entries)) : []
        found.hits +=
            copied.isEmpty ? hits : hits.map { ($0.evidence, $0.entries.filter { !copied.contains($0.table) }) }
    }

    /// The tables of which a file names nearly every key, being a copy of them and no user.
    private func copiedTables(_ named: [EntryID]) -> Set<Int> {
        let counts: [Int: Int] = Set(named).reduce(into: [:]) { $0[$1.table, default: 0] += 1 }
        return Set(counts.filter { $1 >= 3 && $1 * 10 >= project.tables[$0].entries.count * 9 }.keys)
    }

    mutating func matchPatterns() {
        var seen: [Bool: Set<ByteString>] = [:]
        let distinct: [(text: ByteString, evidence: Evidence)] = patterns.filter {
            seen[$0.evidence.isTest, default: []].insert($0.text).inserted
        }
        .sorted { !$0.evidence.isTest && $1.evidence.isTest }
        guard !distinct.isEmpty else { return }
        let matcher: PatternMatcher = PatternMatcher(distinct.map(\.text))
        let matches: [[[Int]]] = project.tables.parallelMap { table in
            table.role == .code ? table.entries.map { matcher.patterns(matching: $0.key) } : []
        }
        for (table, rows) in matches.enumerated() {
            for (entry, found) in rows.enumerated() {
                for pattern in found { add(distinct[pattern].evidence, to: EntryID(table: table, entry: entry)) }
            }
        }
    }
}
