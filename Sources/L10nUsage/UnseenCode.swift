import L10nModel
import L10nText

/// Code that was not read: broken files, absent dependencies, and the clients of a library.
struct UnseenCode {
    private(set) var blindSpots: [PossibleBlindSpot] = []

    init(_ project: Project, declared: KeyTypes, evidenceByKey: EvidenceByKey, undecided: [EntryID]) {
        guard !undecided.isEmpty else { return }
        let all = PossibleBlindSpot.Reach.tables(Array(project.tables.indices))
        let reason = "it could not be read to its end"
        blindSpots = project.unreadFolders.map {
            PossibleBlindSpot(.unreadCode, reason, at: $0.location, reach: all)
        }
        for file in project.sources where file.problem != nil {
            let named: PossibleBlindSpot.Reach? = file.read().map {
                .entries(
                    Self.entries(
                        namedIn: $0, among: undecided, project: project, declared: declared,
                        evidenceByKey: evidenceByKey))
            }
            blindSpots.append(
                PossibleBlindSpot(.unreadCode, reason, at: file.problem?.location, reach: named ?? all))
        }
        blindSpots += project.absentFiles.prefix(1).map {
            PossibleBlindSpot(
                .unreadCode,
                "a sparse checkout leaves out \(project.absentFiles.count.counted("file")), such as this one; run `git sparse-checkout disable`",
                at: Location($0), reach: all)
        }
        if case let absent = project.unreadDependencies, let first = absent.first {
            let scheme = OwnKeys(project, undecided: undecided, declared: declared, dependencies: absent)
            let verb = absent.count == 1 ? "is" : "are"
            blindSpots.append(
                PossibleBlindSpot(
                    .absentDependency,
                    "\(Dependency.listing(absent, limit: 2)) may read the app's keys, and \(verb) not here",
                    at: first.location, reach: .entries(undecided.filter { !scheme.contains($0) })))
        }
        blindSpots += declared.declarations.filter { project.isLibrary && project.member(of: $0).isPublic }.map {
            PossibleBlindSpot(
                .libraryClient, "the key is public in a library, whose clients are not here", at: $0.location,
                reach: .entries($0.entries))
        }
    }

    /// As plain text, since its strings and comments cannot be told apart.
    private static func entries(
        namedIn source: ByteString, among ids: [EntryID], project: Project, declared: KeyTypes,
        evidenceByKey: EvidenceByKey
    ) -> [EntryID] {
        let text = (try? TextEncoding.text(of: source.bytes)) ?? source
        guard !text.includes(byte: 0) else { return ids }
        func symbols(of id: EntryID) -> [[String]] {
            evidenceByKey.keys[id.table][id.entry].declarations.map { declared.declarations[$0].symbol }
        }
        let quoted = Set(KeySearch(ids, in: project, symbols: symbols).mentions(in: text, isAppCode: true).map(\.entry))
        return ids.filter { id in
            quoted.contains(id) || text.includes("\"" + project[id].key)
                || symbols(of: id).contains { text.includes(ByteString($0.last ?? "")) }
        }
    }
}
