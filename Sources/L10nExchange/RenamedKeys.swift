import L10nFormats
import L10nModel
import L10nText

/// Finds what a key was renamed to while its file was away, by its source text and by the translation that it had.
/// It needs no record of renames, and so also follows those that were made by hand or on another branch.
struct RenamedKeys {
    /// A unit, with what its key leads to today.
    struct Placed {
        let unit: TranslationUnit
        let language: Language
        let candidates: UnitMatcher.Candidates
        var match: UnitMatcher.Match
    }

    private struct Former: Hashable {
        let key: ByteString
        let language: Language
        let tables: [Int]
    }

    private let project: Project
    private let matcher: UnitMatcher
    /// The entries by the wording and by the digest of their source texts.
    private let bySource: Once<[ByteString: [EntryID]]>

    init(project: Project, matcher: UnitMatcher) {
        self.project = project
        self.matcher = matcher
        bySource = Once {
            var index: [ByteString: [EntryID]] = [:]
            for id in Self.movableEntries(of: project) {
                let table = project.tables[id.table]
                guard let source = table.sourceText(of: project[id]) else { continue }
                let texts = table.exported(source)?.map(\.text) ?? []
                for mark in (texts.map(Self.wording) + [ByteString(source.digest)]).uniqued() {
                    index[mark, default: []].append(id)
                }
            }
            return index
        }
    }

    private static func movableEntries(of project: Project) -> [EntryID] {
        let isMovable = project.tables.map { $0.role == .code && !project.settings.excludes($0.path) }
        return project.entryIDs.filter { isMovable[$0.table] }
    }

    private static func wording(_ text: ByteString) -> ByteString {
        Placeholder.shape(of: text).trimmed
    }

    /// Leads the units of one file to their keys' new entries. Returns the indices of those that it has led elsewhere.
    func follow(_ units: inout [Placed]) -> [Int] {
        var settled: [Language: Set<EntryID>] = [:]
        var strays: [Int] = []
        for (index, placed) in units.enumerated() {
            if case .found(let id, let path, _) = placed.match, hasSource(of: placed.unit, at: path, id: id) {
                settled[placed.language, default: []].insert(id)
            } else if case .failure = placed.match {
                continue
            } else {
                strays.append(index)
            }
        }
        let keys = strays.grouped {
            Former(key: units[$0].unit.address.key, language: units[$0].language, tables: units[$0].candidates.tables)
        }
        guard strays.contains(where: { units[$0].unit.target?.isEmpty == false }) else { return [] }
        var byTranslation: [Language: [ByteString: [EntryID]]] = [:]
        let claims = keys.compactMap { former, indices -> (language: Language, id: EntryID, indices: [Int])? in
            let own = indices.map { units[$0] }
            let taken = settled[former.language] ?? []
            if case .found(let id, _, _) = own[0].match, taken.contains(id) {
                return nil
            }
            var heirs = heirs(bySourceOf: own).filter { !taken.contains($0) }
            if heirs.isEmpty, case .gone = own[0].match {
                byTranslation[former.language] =
                    byTranslation[former.language] ?? index(ofTranslationsIn: former.language)
                let delivered = own.compactMap(\.unit.target).map { Fingerprint($0, state: .new) }
                let marks = (own.compactMap(\.unit.fingerprint) + delivered).map(\.digest)
                heirs = marks.flatMap { byTranslation[former.language]?[$0] ?? [] }.uniqued().filter {
                    !taken.contains($0)
                }
            }
            return likeliest(of: heirs, for: former).map { (former.language, $0, indices) }
        }
        // Where two keys lay claim to one entry, one of them was removed, and nothing tells which.
        let undisputed = claims.grouped { [$0.language.code, "\($0.id)"] }.filter { $0.elements.count == 1 }.map(
            \.elements[0])
        for claim in undisputed {
            for index in claim.indices {
                units[index].match = matcher.match(units[index].unit, at: units[index].unit.address, with: claim.id)
            }
        }
        return undisputed.flatMap(\.indices)
    }

    private func hasSource(of unit: TranslationUnit, at path: VariantPath, id: EntryID) -> Bool {
        let table = project.tables[id.table]
        return table.role != .code || !TableImport.isOutdated(unit, at: path, entry: project[id], in: table)
    }

    /// The entries that have the key's source text, and no other translation than the key had.
    private func heirs(bySourceOf units: [Placed]) -> [EntryID] {
        let marks = units.compactMap { $0.unit.source.map(Self.wording) ?? $0.unit.sourceDigest.map { ByteString($0) } }
        return marks.flatMap { bySource.value[$0] ?? [] }.uniqued().filter { id in
            units.allSatisfy { placed in
                let (unit, path) = (placed.unit, placed.unit.address.variant ?? .plain)
                guard hasSource(of: unit, at: path, id: id) else { return false }
                let stored = project.tables[id.table].exported(project[id][placed.language])?[path]
                guard let stored, !stored.text.isEmpty, stored.state != .new else { return true }
                // A tool may have dropped the fingerprint, and then a key of the same table is the one.
                let isLikely = unit.fingerprint == nil && placed.candidates.tables.contains(id.table)
                return stored.text == unit.target || unit.fingerprint?.matches(stored.text) == true || isLikely
            }
        }
    }

    /// For a key whose source text has changed too, so that its old translation awaits review.
    private func index(ofTranslationsIn language: Language) -> [ByteString: [EntryID]] {
        var index: [ByteString: [EntryID]] = [:]
        for id in Self.movableEntries(of: project) where project[id].localizations.traits.contains(.awaitsReview) {
            for unit in project[id][language].map(Array.init) ?? [] where unit.state.awaitsReview && unit.text.hasWords
            {
                index[Fingerprint(unit.text, state: unit.state).digest, default: []].append(id)
            }
        }
        return index
    }

    /// Of several, the one in the same table whose name has most in common with the old one.
    private func likeliest(of heirs: [EntryID], for former: Former) -> EntryID? {
        let words = Set(former.key.nameWords)
        let scores = heirs.map { id in
            2 * words.intersection(project[id].key.nameWords).count + (former.tables.contains(id.table) ? 1 : 0)
        }
        guard let best = scores.max(), scores.count(where: { $0 == best }) == 1 else { return nil }
        return scores.firstIndex(of: best).map { heirs[$0] }
    }
}
