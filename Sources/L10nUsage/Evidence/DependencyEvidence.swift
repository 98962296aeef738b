import L10nModel
import L10nText

/// What the dependencies that are present say about the keys of the app's main bundle.
struct DependencyEvidence {
    private(set) var keyEvidence: [KeyEvidence] = []
    private(set) var sharedEvidence: [SharedKeyEvidence] = []
    private(set) var blindSpots: [PossibleBlindSpot] = []

    /// `own` has the lookups that the app has without them.
    init(
        _ code: ProjectCode, index: KeyIndex, declared: KeyTypes, lookups own: [[Lookup]], undecided: [EntryID],
        waivers: Waivers
    ) {
        let project = code.project
        // A project that cannot be read may build a package's folder into the app.
        let knowsTargets = project.builds.problems.isEmpty
        let wanted = Set(undecided.filter { !knowsTargets || project.tables[$0.table].bundle == .app })
        guard !wanted.isEmpty, case let foreign = project.dependencies.readSources(), !foreign.isEmpty else { return }
        let whole = project.changing { $0.sources += foreign }
        let search = WrapperSearch(ProjectCode(whole))
        var patterns: [KeyPattern] = []
        var unknownKeys: [LookupCall] = []
        for (number, file) in whole.sources.enumerated() where !file.isTest {
            let isForeign = number >= project.sources.count
            let known = isForeign ? [] : Set(own[number].map { $0.callee.offset })
            for lookup in search.lookups[number]
            where !known.contains(lookup.callee.offset) && lookup.bundle != .module && !lookup.isInPreview {
                let location = file.location(lookup.position)
                if lookup.form != .built {
                    let resolution = index.resolve(lookup, in: file)
                    keyEvidence.add(Evidence(.lookup, at: location), for: resolution.found)
                    let inPackages = resolution.elsewhere.filter { !index.isInApp[$0.table] }
                    keyEvidence.add(Evidence(.resource, at: location), for: inPackages)
                } else if lookup.key.isPattern {
                    patterns.append(KeyPattern(text: lookup.key, location: location, isTest: false))
                } else if !isForeign, lookup.bundle == .main, !lookup.isWrapperBody {
                    // What a dependency looks up by itself comes from its own literals.
                    unknownKeys.append(LookupCall(file: number, lookup: lookup))
                }
            }
        }
        let claimed = Array(search.claimedLiterals[project.sources.count...])
        let literals = Array(foreign.indices).batchedMap {
            Self.literals(in: foreign[$0], claimed: claimed[$0], index: index)
        }
        let walked = FlowEvidence(
            code, index: index, declared: declared, calls: unknownKeys, undecided: undecided, waivers: waivers)
        keyEvidence = (keyEvidence + literals.joined() + walked.keyEvidence).filter { wanted.contains($0.entry) }
        sharedEvidence = PatternEvidence(project, patterns: patterns).keyEvidence.filter { wanted.contains($0.entry) }
        blindSpots = walked.blindSpots
    }

    private static func literals(in file: SourceFile, claimed: Set<Position>, index: KeyIndex) -> [KeyEvidence] {
        var found: [KeyEvidence] = []
        for literal in file.literals where !file.isTest && !literal.isInPreview && !claimed.contains(literal.position) {
            found.add(
                Evidence(file.kind == .swift ? .literal : .resource, at: file.location(literal.position)),
                for: index.entries(for: file.text(literal.text)))
        }
        return found
    }
}
