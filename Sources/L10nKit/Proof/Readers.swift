import L10nModel
import L10nText
import L10nUsage

/// The lines that surely read an entry when the app runs.
struct Readers {
    private let project: Project
    private let usage: Usage
    /// The targets that copy each table.
    private let holders: [[Builds.TargetID]]

    init(_ snapshot: Snapshot) {
        project = snapshot.project
        usage = snapshot.usage
        holders = project.tables.map(project.builds.targets(of:))
    }

    func places(of id: EntryID) -> [Location] {
        let key: Usage.Key = usage[id]
        var places: [Location] = key.ownEvidence.filter(\.isProof).map(\.location)
        let strays: [LookupCall] = key.calls.filter { misses($0, table: id.table) }
        if !strays.isEmpty {
            let strayPlaces = Set(strays.map { project.sources[$0.file].location($0.lookup.position) })
            places.removeAll(where: strayPlaces.contains)
        }
        return places.count > 1 ? places.uniqued() : places
    }

    /// The keys that some line asks for in vain: no table has them, or none that the line reads.
    var keysMissed: [ByteString] {
        let unread: [EntryID] = project.entryIDs.filter { id in usage[id].calls.contains { misses($0, table: id.table) }
        }
        return usage.missingKeys.map(\.key) + unread.map { project[$0].key }
    }

    /// Whether a call keeps a key of the table alive without reading it.
    private func misses(_ call: LookupCall, table: Int) -> Bool {
        // A literal that names no table reads the default one.
        if call.lookup.table == .assumed, project.tables[table].name != Table.defaultName { return true }
        guard call.lookup.bundle == .main, !holders[table].isEmpty,
            let bundles = project.builds.mainBundles(of: project.sources[call.file].path)
        else { return false }
        return !bundles.contains(where: holders[table].contains)
    }
}
