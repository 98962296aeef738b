import L10nModel
import L10nText

/// A place from which keys might be looked up unseen.
struct PendingBlindSpot: Sendable {
    enum Reach: Sendable {
        case tables([Int])
        /// Code outside the project cannot know its declarations.
        case undeclaredKeys(tables: [Int])
        case entries([EntryID])
    }

    let spot: Usage.BlindSpot
    let reach: Reach
}

extension Analysis {
    mutating func addBlindSpot(_ reason: String, file: Int, at position: Position, reach: PendingBlindSpot.Reach) {
        let source: SourceFile = project.sources[file]
        guard !source.suppresses(Suppression.dynamicKey, atLine: Int(position.line)) else { return }
        blindSpots.append(
            PendingBlindSpot(spot: Usage.BlindSpot(location: source.location(position), reason: reason), reach: reach))
    }

    /// Code that was not read: broken files, dependencies, and the clients of a library.
    mutating func findUnseenCode() {
        let all: [Int] = Array(project.tables.indices)
        for problem in project.unreadCode {
            let spot = Usage.BlindSpot(
                location: problem.location ?? Location(""), reason: "it could not be read to its end")
            blindSpots.append(PendingBlindSpot(spot: spot, reach: .tables(all)))
        }
        let main: [Int] = all.filter {
            project.tables[$0].bundle == .app && project.tables[$0].name == Table.defaultName
        }
        for problem in project.unscannedDependencies {
            let spot = Usage.BlindSpot(
                location: problem.location ?? Location(""), reason: problem.message)
            blindSpots.append(PendingBlindSpot(spot: spot, reach: .undeclaredKeys(tables: main)))
        }
        for declaration in project.isLibrary ? usage.declarations : [] {
            let member: StaticMember = project.sources[declaration.file].members[declaration.member]
            guard member.isPublic else { continue }
            addBlindSpot(
                "the key is public in a library, whose clients are not here", file: declaration.file,
                at: member.position, reach: .entries(declaration.entries))
        }
    }
}
