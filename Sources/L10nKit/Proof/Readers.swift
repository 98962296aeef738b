import L10nModel
import L10nText
import L10nUsage

/// Finds the lines that surely read an entry when the app runs.
struct Readers: Sendable {
    let project: Project
    let usage: Usage
    /// One for each table.
    let memberships: [Builds.TableMembership]

    init(_ snapshot: Snapshot) {
        project = snapshot.project
        usage = snapshot.usage
        memberships = project.tables.map(project.builds.membership(of:))
    }

    func places(of id: EntryID) -> [Location] {
        let key = usage[id]
        var places = key.ownEvidence.filter(\.isProof).map(\.location)
        let strays = key.calls.filter { misses($0, table: id.table) }
        if !strays.isEmpty {
            let strayPlaces = Set(strays.map { project.sources[$0.file].location($0.lookup.position) })
            places.removeAll(where: strayPlaces.contains)
        }
        guard places.count > 1 else { return places }
        return places.uniqued()
    }

    /// The keys that some line asks for in vain: no table has them, or none that the line reads.
    var keysMissed: [ByteString] {
        let unread = project.entryIDs.filter { id in
            usage[id].calls.contains { misses($0, table: id.table) }
        }
        return usage.missingKeys.map(\.key) + unread.map { project[$0].key }
    }

    /// Whether a call keeps a key of the table alive without reading it.
    private func misses(_ call: LookupCall, table: Int) -> Bool {
        // A literal that names no table reads the default one.
        if call.lookup.table == .assumed, project.tables[table].name != Table.defaultName {
            return true
        }
        guard call.lookup.bundle == .main else { return false }
        return memberships[table].isInNoTarget(building: project.sources[call.file].path)
    }
}
