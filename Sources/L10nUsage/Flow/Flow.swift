import L10nModel
import L10nScanner
import L10nSyntax
import L10nText

/// Walks backward from each lookup whose key is no literal, to the strings that can arrive there.
///
/// A `KeyWalk` does that within one file, and stops where it meets a parameter. The files that may call that function
/// are opened next, and so on in rounds, until no new wrapper turns up.
struct Flow: Sendable {
    /// By file: the scanner's own lookups and those that the walk found, in source order.
    let lookups: [[Lookup]]
    /// By file: the literals that turned out to be part of a lookup, and so are no evidence by themselves.
    let claimedLiterals: [Set<Position>]

    /// How many wrappers deep a key is followed.
    private static let roundLimit: Int = 8

    init(_ project: Project) {
        let labels = Set(project.sources.flatMap { $0.localizedLabels })
        let given = GivenWrappers(project)
        var walks: [Int: KeyWalk.Result] = [:]
        var followed: Set<Wrapper> = []
        var wrappers: [Wrapper] = []
        var files: [Int] = project.sources.indices.filter {
            project.sources[$0].computedKeys.contains { $0.isLookup(given: labels) }
        }
        for round in 0...Self.roundLimit {
            let byName: [UInt32: [Wrapper]] = Dictionary(grouping: wrappers) { Name.hash(of: $0.signature.name) }
            followed = Set(wrappers)
            let results: [KeyWalk.Result] = files.parallelMap {
                KeyWalk.result(inFile: $0, of: project, wrappers: byName, localizedLabels: labels)
            }
            walks.merge(zip(files, results)) { _, new in new }
            wrappers = given.completing(
                walks.sorted { $0.key < $1.key }.flatMap { project.sources[$0.key].isTest ? [] : $0.value.wrappers })
            files = Self.files(thatMayCall: wrappers.filter { !followed.contains($0) }, in: project)
            if files.isEmpty { followed = Set(wrappers) }
            if files.isEmpty || round == Self.roundLimit { break }
        }
        let unfollowed = Set(wrappers.filter { !followed.contains($0) }.map(\.title))
        let macros: [ByteString] = project.sources.flatMap { $0.macros }.uniqued()
        let foreign: [Int] =
            macros.isEmpty ? [] : project.sources.indices.filter { project.sources[$0].kind == .objectiveC }
        var lookups: [[Lookup]] = project.sources.map { $0.lookups }
        var claimed: [Set<Position>] = Array(repeating: [], count: lookups.count)
        for (file, found) in zip(
            foreign, foreign.parallelMap { Self.lookups(through: macros, in: project.sources[$0], of: project) })
        { lookups[file] = found }
        for (file, walk) in walks {
            (lookups[file], claimed[file]) = (
                walk.merged(with: lookups[file], unfollowed: unfollowed), walk.claimedLiterals
            )
        }
        self.lookups = lookups.map {
            $0.contains { $0.requiredLabel != nil } ? $0.filter { $0.requiredLabel.map(labels.contains) ?? true } : $0
        }
        claimedLiterals = claimed
    }

    private static func files(thatMayCall wrappers: [Wrapper], in project: Project) -> [Int] {
        let names: [UInt32] = wrappers.filter { $0.signature.file == nil }.map { Name.hash(of: $0.signature.name) }
            .uniqued()
        let homes = Set(wrappers.compactMap(\.signature.file))
        return project.sources.indices.filter {
            homes.contains($0) || names.contains(where: project.sources[$0].nameFilter.mayContain)
        }
    }

    /// A macro of Objective-C is a wrapper too.
    private static func lookups(through macros: [ByteString], in file: SourceFile, of project: Project) -> [Lookup] {
        project.text(of: file).map { ForeignScanner.scanObjectiveC($0, path: file.path, macros: macros).lookups } ?? [
            .unseen
        ] + file.lookups
    }
}

extension ComputedKey {
    func isLookup(given localizedLabels: Set<String>) -> Bool { requiredLabel.map(localizedLabels.contains) ?? true }
}

extension Lookup {
    /// Stands for whatever a file looks up that can no longer be read as it was scanned.
    static var unseen: Lookup {
        var lookup = Lookup(key: ByteString([.hole]), form: .built, position: .start)
        (lookup.table, lookup.bundle) = (.unknown, .unknown)
        return lookup
    }
}
