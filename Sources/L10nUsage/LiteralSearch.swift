import L10nModel
import L10nText

/// Finds the literals that spell a key or form a pattern.
struct LiteralSearch: Sendable {
    struct Found: Sendable {
        var hits: [(evidence: Evidence, entries: [EntryID])] = []
        var patterns: [(text: ByteString, evidence: Evidence)] = []
    }

    let project: Project
    let index: KeyIndex
    let declaringMembers: [Set<Int>]

    /// In the order of the files.
    func run() -> [Found] {
        project.sources.indices.batches.parallelMap { batch in
            var found = Found()
            var seen: Set<ByteString> = []
            for number in batch { collect(inFile: number, seenPatterns: &seen, into: &found) }
            return found
        }
    }

    private func collect(
        inFile number: Int, seenPatterns: inout Set<ByteString>, into found: inout Found
    ) {
        let file: SourceFile = project.sources[number]
        var hits: [(evidence: Evidence, entries: [EntryID])] = []
        let isCode: Bool = file.kind != .data
        var text = ByteString(file.pool.bytes)
        for literal in file.literals {
            if let member = literal.member, declaringMembers[number].contains(Int(member)) { continue }
            text.move(to: literal.text.range)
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
            guard isCode, let pattern = PatternMatcher.pattern(in: text), !seenPatterns.contains(pattern)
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
}

extension Range<Int> {
    /// Parts that are worth a task each, where one index is too little work.
    var batches: [Range<Int>] {
        stride(from: lowerBound, to: upperBound, by: 64).map { $0..<Swift.min($0 + 64, upperBound) }
    }
}
