import L10nModel

/// A place that leaves some keys uncertain.
package struct BlindSpot: Sendable {
    package let location: Location
    package let reason: String
    package internal(set) var keyCount: Int = 0
}

/// A place from which keys might be looked up unseen. It is a `BlindSpot` if it reaches one that has no evidence.
struct Opening: Sendable {
    enum Reach: Sendable {
        case tables([Int])
        /// Code outside the project cannot know its declarations.
        case undeclaredKeys(tables: [Int])
        case entries([EntryID])
    }

    let spot: BlindSpot
    let reach: Reach
    /// False where no comment can speak for what was not read.
    let canBeWaived: Bool

    init(_ reason: String, at location: Location?, reach: Reach, canBeWaived: Bool = true) {
        spot = BlindSpot(location: location ?? Location(""), reason: reason)
        self.reach = reach
        self.canBeWaived = canBeWaived
    }
}

/// Code that was not read: broken files, dependencies, and the clients of a library.
enum UnseenCode {
    static func blindSpots(in project: Project, declared: KeyTypes) -> [Opening] {
        let all = Array(project.tables.indices)
        let main: [Int] = all.filter {
            project.tables[$0].bundle == .app && project.tables[$0].name == Table.defaultName
        }
        let exported: [KeyDeclaration] =
            project.isLibrary ? declared.declarations.filter { project.member(of: $0).isPublic } : []
        var openings: [Opening] = project.unreadCode.map {
            Opening("it could not be read to its end", at: $0.location, reach: .tables(all), canBeWaived: false)
        }
        openings += project.absentFiles.prefix(1).map {
            Opening(
                "a sparse checkout leaves out \(project.absentFiles.count.counted("file")), such as this one; run `git sparse-checkout disable`",
                at: Location($0), reach: .tables(all), canBeWaived: false)
        }
        openings += project.unscannedDependencies.map {
            Opening($0.message, at: $0.location, reach: .undeclaredKeys(tables: main))
        }
        return openings
            + exported.map {
                Opening(
                    "the key is public in a library, whose clients are not here", at: $0.location,
                    reach: .entries($0.entries))
            }
    }
}
