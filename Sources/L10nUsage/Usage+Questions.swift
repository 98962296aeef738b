import L10nModel
import L10nText

/// What only the team knows about its uncertain keys. One setting answers each question.
extension Usage {
    /// How many lookups a question names.
    private static let namedLookupLimit: Int = 3

    /// At most two: about keys that arrive at run time, and about dependencies that are not here.
    package func questions(about ids: [EntryID], in project: Project) -> [String] {
        func heldKeys(by cause: BlindSpot.Cause) -> String? {
            let count = ids.count { self[$0].doubts.contains(cause) }
            return count == 0 ? nil : count.counted("uncertain key")
        }
        var questions: [String] = []
        if let keys = heldKeys(by: .openLookup) {
            questions.append(
                "Which keys arrive at run time? \(openLookups) may get \(keys). "
                    + "List those that do under \"dynamicKeys\" in \(Settings.fileName); [] says that none does.")
        }
        if let keys = heldKeys(by: .absentDependency) {
            let absent = project.unreadDependencies
            let verb = absent.count == 1 ? "is" : "are"
            questions.append(
                "Does a dependency read the app's keys? \(Dependency.listing(absent, limit: 2)) \(verb) not here, and may read \(keys). "
                    + "Have Xcode or CocoaPods check them out before `l10n prune`, or put \"ignoreDependencies\": [\"*\"] in \(Settings.fileName)."
            )
        }
        return questions
    }

    /// "A.swift:3, B.swift:9 and 4 more lookups", those first that reach most keys.
    private var openLookups: String {
        let spots = blindSpots.filter { $0.cause == .openLookup }.ordered { $0.keyCount > $1.keyCount }
        let named = spots.prefix(Self.namedLookupLimit).map(\.location.pathAndLine).joined(separator: ", ")
        let others = spots.count - Self.namedLookupLimit
        return others > 0 ? "\(named) and \(others.counted("more lookup"))" : named
    }
}
