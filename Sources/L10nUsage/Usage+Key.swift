import L10nModel

extension Usage {
    /// The verdict on one entry, and what it rests on.
    package struct Key: Sendable {
        private static let briefLineCount: Int = 8

        package internal(set) var verdict: Verdict = .unused
        package internal(set) var reason: String?
        /// Those of the blind spots that leave it `uncertain`.
        package internal(set) var doubts: [BlindSpot.Cause] = []
        /// Indices into `declarations`.
        package internal(set) var declarations: [Int] = []
        /// The calls that look it up in its own table.
        package internal(set) var calls: [LookupCall] = []
        /// The lines that mean this entry in particular. All proofs are among them.
        package internal(set) var ownEvidence: [Evidence] = []
        var sharedEvidence: [SharedEvidence] = []

        /// Whether it is `uncertain` only for a dependency that is not here.
        package var isUnusedByApp: Bool { doubts == [.absentDependency] }

        /// Every line that may use it.
        package var evidence: [Evidence] { evidence(sharedLineLimit: .max) }

        var briefEvidence: [Evidence] { evidence(sharedLineLimit: Self.briefLineCount) }

        /// Whether lookups of its key are all that speaks for it, and they read other tables.
        package var isOnlyReadElsewhere: Bool {
            hasEvidence && briefEvidence.allSatisfy { $0.kind == .otherTable }
        }

        var hasEvidence: Bool { !ownEvidence.isEmpty || !sharedEvidence.isEmpty }

        package func hasEvidence(where fits: (Evidence) -> Bool) -> Bool {
            ownEvidence.contains(where: fits) || briefEvidence.contains(where: fits)
        }

        var hasShippingEvidence: Bool {
            ownEvidence.contains { !$0.isTest } || sharedEvidence.contains { !$0.isOnlyInTests }
        }

        private func evidence(sharedLineLimit limit: Int) -> [Evidence] {
            guard !sharedEvidence.isEmpty else { return ownEvidence }
            // A lookup is on record for all entries of its key, but is no lookup in another table for the one that it reads.
            let own = Set(ownEvidence.map(\.location))
            var lines = ownEvidence
            for shared in sharedEvidence {
                let end = lines.count + min(limit, shared.lines.count)
                for line in shared.lines where line.kind != .otherTable || !own.contains(line.location) {
                    guard lines.count < end else { break }
                    lines.append(line)
                }
            }
            return lines
        }
    }
}
