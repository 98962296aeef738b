import L10nFormats
import L10nModel

/// What a command would change, and what it has to say. Making one writes nothing.
package struct Draft: Sendable {
    package var changes: [FileChange] = []
    /// What the changes do.
    package var summary: [String] = []
    /// What was left alone on purpose. A later round on the result would say it again.
    package var notices: [Problem] = []
    /// What the changes leave for the user to do or to know.
    package var consequences: [Problem] = []
    /// What could not be done although the rest can.
    package var shortfalls: [Problem] = []

    /// Why the work stopped early. The changes hold what was done until then.
    package var failure: Problem?

    package var purpose: Purpose = Purpose()

    package init() {}

    /// Adds a draft that was made from this one's result.
    package mutating func append(_ next: Draft) {
        let places = Dictionary(changes.indices.map { (changes[$0].path, $0) }) { first, _ in first }
        for change in next.changes {
            if let index = places[change.path] {
                changes[index] = FileChange(path: change.path, old: changes[index].old, new: change.new)
            } else {
                changes.append(change)
            }
        }
        changes.removeAll(where: \.isIdle)
        summary += next.summary
        notices = next.notices
        consequences = (consequences + next.consequences).uniqued()
    }
}

extension [Problem] {
    /// Those without a place come first.
    var sortedByLocation: [Problem] { sorted { ($0.location ?? Location("")) < ($1.location ?? Location("")) } }
}
