import L10nModel
import L10nScanner
import L10nText

/// What literals outside any lookup say: they spell a key, or form a pattern.
struct LiteralEvidence: Sendable {
    struct Subject: Hashable, Sendable {
        let text: ByteString
        /// The path of a file that copies some table, and so speaks only for the others.
        var copy: String?
    }

    private(set) var evidence: EvidenceBySubject<Subject> = EvidenceBySubject()
    private(set) var patterns: [KeyPattern] = []

    /// A data file that names this much of a table is a copy of it, and no user.
    private static let copyShare: Share = Share(9, in: 10)
    private static let smallestCopy: Int = 3

    private struct SpelledKey {
        let text: ByteString
        let entries: [EntryID]
        let line: Evidence
    }

    private init() {}

    init(_ project: Project, index: KeyIndex, declared: KeyTypes, claimed: [Set<Position>]) {
        let batches = project.sources.indices.batches.parallelMap { batch in
            var found = LiteralEvidence()
            for number in batch {
                found.read(
                    Self.withLiterals(project.sources[number], index: index), index: index,
                    declaring: declared.declaringMembers[number],
                    claimed: claimed[number])
            }
            return found
        }
        for batch in batches {
            evidence.add(batch.evidence)
        }
        patterns = batches.flatMap(\.patterns)
    }

    /// Of a large data file, only the strings that are keys are ever held in memory.
    private static func withLiterals(_ file: SourceFile, index: KeyIndex) -> SourceFile {
        guard let layout = file.unscannedData, let text = file.read() else { return file }
        var facts = ForeignScanner.scan(text, as: layout, path: file.path) {
            !index.entries(for: $0).isEmpty
        }
        facts.isTest = file.isTest
        return SourceFile(facts, read: file.read)
    }

    private mutating func read(_ file: SourceFile, index: KeyIndex, declaring: Set<Int>, claimed: Set<Position>) {
        var spelled: [SpelledKey] = []
        var text = ByteString(file.pool.bytes)
        for literal in file.literals {
            if let member = literal.member, declaring.contains(Int(member)) {
                continue
            }
            if !claimed.isEmpty, literal.member == nil, claimed.contains(literal.position) {
                continue
            }
            text.move(to: literal.text.range)
            let isTest = file.isTest || literal.isInPreview
            let entries = index.entries(for: text)
            if !entries.isEmpty {
                let kind: Evidence.Kind = file.kind == .swift ? .literal : .resource
                let line = Evidence(kind, at: file.location(literal.position), isTest: isTest)
                spelled.append(SpelledKey(text: text, entries: entries, line: line))
            }
            if file.kind != .data, let pattern = PatternMatcher.pattern(in: text) {
                patterns.append(
                    KeyPattern(
                        text: pattern, location: file.location(literal.position), isTest: isTest, isLookedUp: false))
            }
        }
        let copied = Self.tablesCopied(by: file, spelling: spelled, index: index)
        guard !copied.isEmpty else {
            for key in spelled {
                evidence.add(key.line, about: Subject(text: key.text), for: key.entries)
            }
            return
        }
        for key in spelled {
            let entries = key.entries.filter { !copied.contains($0.table) }
            evidence.add(key.line, about: Subject(text: key.text, copy: file.path), for: entries)
        }
    }

    /// A plist or a storyboard is never a copy: the app or the system looks its strings up, however many they are.
    private static func tablesCopied(by file: SourceFile, spelling keys: [SpelledKey], index: KeyIndex) -> Set<Int> {
        guard file.isGenerated || (file.kind == .data && !file.isPlistOrInterface) else { return [] }
        var counts: [Int: Int] = [:]
        for id in Set(keys.flatMap(\.entries)) {
            counts[id.table, default: 0] += 1
        }
        let copied = counts.filter { table, count in
            count >= smallestCopy && copyShare.isReached(by: count, of: index.tables[table].entries.count)
        }
        return Set(copied.keys)
    }
}
