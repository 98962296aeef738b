import L10nModel

/// Lines that each speak for several entries, as a literal does for every table that has its key. They are stored once,
/// since a copy for each entry would grow with the square of the tables.
final class SharedEvidence: Sendable {
    /// Those of shipping code come first.
    let lines: [Evidence]

    fileprivate init(_ lines: [Evidence]) {
        self.lines = lines.filter { !$0.isTest } + lines.filter(\.isTest)
    }

    var isOnlyInTests: Bool { lines.first?.isTest ?? true }
}

/// Shared evidence for one of its entries.
struct SharedKeyEvidence: Sendable {
    let entry: EntryID
    let evidence: SharedEvidence
}

/// Collects lines by their subject, such as the text of a literal. All lines of a subject speak for the same entries.
struct EvidenceBySubject<Subject: Hashable & Sendable>: Sendable {
    private struct Group {
        let subject: Subject
        let entries: [EntryID]
        var lines: [Evidence] = []
    }

    private var groups: [Group] = []
    private var places: [Subject: Int] = [:]

    mutating func add(_ line: Evidence, about subject: Subject, for entries: [EntryID]) {
        guard !entries.isEmpty else { return }
        groups[place(of: subject, entries: entries)].lines.append(line)
    }

    var keyEvidence: [SharedKeyEvidence] { evidenceWithSubjects.map(\.keyEvidence) }

    var evidenceWithSubjects: [(subject: Subject, keyEvidence: SharedKeyEvidence)] {
        groups.flatMap { group in
            let evidence = SharedEvidence(group.lines)
            return group.entries.map { (group.subject, SharedKeyEvidence(entry: $0, evidence: evidence)) }
        }
    }

    private mutating func place(of subject: Subject, entries: [EntryID]) -> Int {
        if let known = places[subject] {
            return known
        }
        places[subject] = groups.count
        groups.append(Group(subject: subject, entries: entries))
        return groups.count - 1
    }
}
