import L10nModel
import L10nScanner
import L10nText

/// What literals outside any lookup say: they spell a key, or form a pattern.
struct LiteralEvidence: Sendable {
    private(set) var sightings: [Sighting] = []
    private(set) var patterns: [KeyPattern] = []

    /// A data file that names this much of a table is a copy of it, and no user.
    private static let copyShare: Share = Share(9, in: 10)
    private static let smallestCopy: Int = 3

    private var quota: HintQuota = HintQuota()

    private init() {}

    init(_ project: Project, index: KeyIndex, declared: KeyTypes, claimed: [Set<Position>]) {
        let batches: [LiteralEvidence] = project.sources.indices.batches.parallelMap { batch in
            var found = LiteralEvidence()
            var seen: Set<ByteString> = []
            for number in batch {
                found.read(
                    Self.withLiterals(project.sources[number], in: project, index: index), index: index,
                    declaring: declared.declaringMembers[number],
                    claimed: claimed[number], seenPatterns: &seen)
            }
            return found
        }
        (sightings, patterns) = (batches.flatMap(\.sightings), batches.flatMap(\.patterns))
    }

    /// Of a large data file, only the strings that are keys are ever held in memory.
    private static func withLiterals(_ file: SourceFile, in project: Project, index: KeyIndex) -> SourceFile {
        guard let layout = file.unscannedData, let text = project.readText(file.path) else { return file }
        var facts: SourceFacts = ForeignScanner.scan(text, as: layout, path: file.path) {
            !index.entries(for: $0).isEmpty
        }
        facts.isTest = file.isTest
        return SourceFile(facts)
    }

    private mutating func read(
        _ file: SourceFile, index: KeyIndex, declaring: Set<Int>, claimed: Set<Position>,
        seenPatterns: inout Set<ByteString>
    ) {
        var own: [Sighting] = []
        let isCode: Bool = file.kind != .data
        var text = ByteString(file.pool.bytes)
        for literal in file.literals {
            if let member = literal.member, declaring.contains(Int(member)) { continue }
            if !claimed.isEmpty, literal.member == nil, !literal.isRepeated, claimed.contains(literal.position) {
                continue
            }
            text.move(to: literal.text.range)
            let isTest: Bool = file.isTest || literal.isInPreview
            if case let entries = index.entries(for: text), !entries.isEmpty,
                !isCode || file.isGenerated || quota.allows(entries, isTest: isTest)
            {
                own.add(
                    Evidence(
                        file.kind == .swift ? .literal : .resource, at: file.location(literal.position), isTest: isTest),
                    for: entries)
            }
            guard isCode, let pattern = PatternMatcher.pattern(in: text), !seenPatterns.contains(pattern) else {
                continue
            }
            if !isTest { seenPatterns.insert(pattern) }
            patterns.append(KeyPattern(text: pattern, location: file.location(literal.position), isTest: isTest))
        }
        if !isCode || file.isGenerated {
            let counts: [Int: Int] = Set(own.map(\.entry)).reduce(into: [:]) { $0[$1.table, default: 0] += 1 }
            let copied: [Int: Int] = counts.filter {
                $1 >= Self.smallestCopy && Self.copyShare.isReached(by: $1, of: index.tables[$0].entries.count)
            }
            own.removeAll { copied[$0.entry.table] != nil }
        }
        sightings += own
    }
}

extension Range<Int> {
    /// Parts that are worth a task each, where one index is too little work.
    var batches: [Range<Int>] {
        stride(from: lowerBound, to: upperBound, by: 64).map { $0..<Swift.min($0 + 64, upperBound) }
    }
}
