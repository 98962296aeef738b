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
        let labels: Set<String> = Self.localizedLabels(in: project)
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
        let exposed: [Wrapper] = wrappers.filter { $0.selector != nil }
        let foreign: [Int] =
            macros.isEmpty && exposed.isEmpty
            ? [] : project.sources.indices.filter { project.sources[$0].kind == .objectiveC }
        var lookups: [[Lookup]] = project.sources.map { $0.lookups }
        var claimed: [Set<Position>] = Array(repeating: [], count: lookups.count)
        for (file, found) in zip(
            foreign,
            foreign.parallelMap { Self.lookups(through: macros, and: exposed, in: project.sources[$0], of: project) })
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

    /// A macro of Objective-C is a wrapper too, and its code may call those of Swift.
    private static func lookups(
        through macros: [ByteString], and wrappers: [Wrapper], in file: SourceFile, of project: Project
    ) -> [Lookup] {
        guard let text = project.text(of: file) else { return [.unseen] + file.lookups }
        let own: [Lookup] =
            macros.isEmpty ? file.lookups : ForeignScanner.scanObjectiveC(text, path: file.path, macros: macros).lookups
        return own
            + wrappers.flatMap { wrapper in
                ObjectiveCCalls.lookups(
                    ofSelector: ByteString(wrapper.selector ?? ""),
                    takesReceiver: wrapper.signature.keyParameter == nil, in: text
                ).map { call in
                    var lookup: Lookup = call
                    lookup.key = wrapper.signature.prefix + call.key + wrapper.signature.suffix
                    (lookup.table, lookup.bundle, lookup.calledWrapper) = (wrapper.table, wrapper.bundle, wrapper.title)
                    return lookup
                }
            }
    }

    /// The names of what has a localized type, and of that type's aliases.
    private static func localizedLabels(in project: Project) -> Set<String> {
        let aliases: [String] = project.localizedAliases
        let hashes = Set(aliases.map(Name.hash))
        let users: [SourceFile] =
            hashes.isEmpty ? [] : project.sources.filter { hashes.contains(where: $0.nameFilter.mayContain) }
        let aliased: [[String]] = users.parallelMap { source in
            guard let file = project.text(of: source).map(SwiftFile.init) else { return [] }
            let scenes = Scenes(file)
            return file.names(hashedAs: hashes).compactMap { TypedLiterals.label(ofType: $0, in: scenes.scene(at: $0)) }
        }
        return Set(project.sources.flatMap { $0.localizedLabels } + aliases + aliased.joined())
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

extension Project {
    /// The aliases of types such as `LocalizedStringKey`, and of those aliases.
    var localizedAliases: [String] {
        let all: [TypeAlias] = sources.flatMap { $0.isTest ? [] : $0.aliases }
        let direct: [String] = all.filter { KnownAPIs.localizedTypes.contains($0.target.last ?? "") }.map(\.name)
        return (direct + all.filter { direct.contains($0.target.last ?? "") }.map(\.name)).uniqued()
    }
}
