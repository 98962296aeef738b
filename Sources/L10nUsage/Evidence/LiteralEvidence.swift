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

    /// The literals of one file that spell a key or form a pattern. Finding them needs no other stage.
    struct Hints: Sendable {
        fileprivate let file: SourceFile
        fileprivate var keys: [(literal: Literal, entries: [EntryID])] = []
        fileprivate var patterns: [(literal: Literal, text: ByteString)] = []

        init(in scanned: SourceFile, index: KeyIndex) {
            file = scanned.unscannedData.map { LiteralEvidence.withLiterals(scanned, as: $0, index: index) } ?? scanned
            var text = ByteString(file.pool.bytes)
            for literal in file.literals {
                text.move(to: literal.text.range)
                if case let entries = index.entries(for: text), !entries.isEmpty {
                    keys.append((literal, entries))
                }
                if file.kind != .data, let pattern = PatternMatcher.pattern(in: text) {
                    patterns.append((literal, pattern))
                }
            }
        }
    }

    /// `hints` and `claimed` are by file.
    init(_ hints: [Hints], index: KeyIndex, declared: KeyTypes, claimed: [Set<Position>]) {
        for (number, own) in hints.enumerated() where !own.keys.isEmpty || !own.patterns.isEmpty {
            read(own, index: index, declaring: declared.declaringMembers[number], claimed: claimed[number])
        }
    }

    /// Of a large data file, only the strings that are keys are ever held in memory.
    private static func withLiterals(_ file: SourceFile, as layout: SourceFacts.DataLayout, index: KeyIndex)
        -> SourceFile
    {
        guard let text = file.read() else { return file }
        var facts = ForeignScanner.scan(text, as: layout, path: file.path) {
            !index.entries(for: $0).isEmpty
        }
        facts.isTest = file.isTest
        return SourceFile(facts, read: file.read)
    }

    private mutating func read(_ hints: Hints, index: KeyIndex, declaring: Set<Int>, claimed: Set<Position>) {
        let file = hints.file
        func standsAlone(_ literal: Literal) -> Bool {
            literal.member.map { !declaring.contains(Int($0)) } ?? !claimed.contains(literal.position)
        }
        for (literal, text) in hints.patterns where standsAlone(literal) {
            patterns.append(
                KeyPattern(
                    text: text, location: file.location(literal.position), isTest: file.isTest || literal.isInPreview,
                    isLookedUp: false))
        }
        let keys = hints.keys.filter { standsAlone($0.literal) }
        let copied = Self.tablesCopied(by: file, spelling: keys.flatMap(\.entries), index: index)
        let kind: Evidence.Kind = file.kind == .swift ? .literal : .resource
        for (literal, entries) in keys {
            evidence.add(
                Evidence(kind, at: file.location(literal.position), isTest: file.isTest || literal.isInPreview),
                about: Subject(text: file.text(literal.text), copy: copied.isEmpty ? nil : file.path),
                for: copied.isEmpty ? entries : entries.filter { !copied.contains($0.table) })
        }
    }

    /// A plist or a storyboard is never a copy: the app or the system looks its strings up, however many they are.
    private static func tablesCopied(by file: SourceFile, spelling entries: [EntryID], index: KeyIndex) -> Set<Int> {
        guard file.isGenerated || (file.kind == .data && !file.isPlistOrInterface) else { return [] }
        var counts: [Int: Int] = [:]
        for id in Set(entries) {
            counts[id.table, default: 0] += 1
        }
        let copied = counts.filter { table, count in
            count >= smallestCopy && copyShare.isReached(by: count, of: index.tables[table].entries.count)
        }
        return Set(copied.keys)
    }
}
