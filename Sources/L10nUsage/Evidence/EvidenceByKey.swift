import L10nModel

/// One piece of evidence for one entry.
struct KeyEvidence: Sendable {
    let entry: EntryID
    let evidence: Evidence
}

extension [KeyEvidence] {
    mutating func add(_ evidence: Evidence, for entries: [EntryID]) {
        for entry in entries {
            append(KeyEvidence(entry: entry, evidence: evidence))
        }
    }
}

/// All that is known about each entry, before any verdict.
struct EvidenceByKey: Sendable {
    private(set) var keys: [[Usage.Key]]

    init(
        _ project: Project, declared: KeyTypes, calls: [(call: LookupCall, entry: EntryID)],
        keyEvidence: [[KeyEvidence]]
    ) {
        keys = project.tables.map { Array(repeating: Usage.Key(), count: $0.entries.count) }
        for number in declared.declarations.indices {
            for id in declared.declarations[number].entries {
                keys[id.table][id.entry].declarations.append(number)
            }
        }
        for (call, id) in calls {
            keys[id.table][id.entry].calls.append(call)
        }
        add(keyEvidence.joined())
    }

    /// The entries that shipping code is not yet known to use.
    func undecided(in project: Project) -> [EntryID] {
        keys.indices.filter { project.tables[$0].hasEntriesForCode }.flatMap { table in
            let unproven = keys[table].indices.filter { !keys[table][$0].hasShippingEvidence }
            return unproven.map { EntryID(table: table, entry: $0) }.filter {
                project.tables[table].isForCode(project[$0].key)
            }
        }
    }

    /// Hands them over, so that the next stage changes them without a copy.
    mutating func takeKeys() -> [[Usage.Key]] {
        defer { keys = [] }
        return keys
    }

    mutating func add(_ keyEvidence: some Sequence<KeyEvidence>) {
        for keyEvidence in keyEvidence {
            keys[keyEvidence.entry.table][keyEvidence.entry.entry].ownEvidence.append(keyEvidence.evidence)
        }
    }

    mutating func add(shared keyEvidence: [SharedKeyEvidence]) {
        for keyEvidence in keyEvidence {
            keys[keyEvidence.entry.table][keyEvidence.entry.entry].sharedEvidence.append(keyEvidence.evidence)
        }
    }
}
