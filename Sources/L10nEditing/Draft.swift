import L10nFormats
import L10nModel

/// What a command would change, and what it has to say. Making one writes nothing.
package struct Draft: Sendable {
    package var changes: [FileChange] = []
    /// What the changes do.
    package var summary: [String] = []
    /// What was left alone on purpose, or is for the user to do.
    package var notices: [Problem] = []
    /// What could not be done although the rest can.
    package var shortfalls: [Problem] = []

    package init() {}

    /// Adds a draft that was made from this one's result.
    package mutating func append(_ next: Draft) {
        for change in next.changes {
            if let index = changes.firstIndex(where: { $0.path == change.path }) {
                changes[index] = FileChange(path: change.path, old: changes[index].old, new: change.new)
            } else {
                changes.append(change)
            }
        }
        changes.removeAll(where: \.isIdle)
        summary += next.summary
        notices = next.notices
    }
}

/// Edits to several tables, old and new, turned into file changes at the end.
struct TableEdits {
    enum Destination: Hashable {
        case table(Int)
        case newCatalog(path: String)
    }

    let project: Project
    private var edits: [Destination: [TableEdit]] = [:]

    init(_ project: Project) { self.project = project }

    mutating func add(_ list: [TableEdit], to destination: Destination) {
        if !list.isEmpty { edits[destination, default: []] += list }
    }

    func path(of destination: Destination) -> String {
        switch destination {
        case .table(let index): project.tables[index].path
        case .newCatalog(let path): path
        }
    }

    func table(at destination: Destination) -> Table? {
        if case .table(let index) = destination { project.tables[index] } else { nil }
    }

    func changes() throws -> [FileChange] {
        let project: Project = project
        let language: Language = project.sourceLanguage
        let changes: [FileChange] = try edits.sorted { path(of: $0.key).precedes(path(of: $1.key)) }.tryParallelMap {
            destination, edits in
            switch destination {
            case .table(let index): try project.tables[index].changes(applying: edits, siblings: project.tables)
            case .newCatalog(let path): [try Table.newCatalog(at: path, sourceLanguage: language, edits: edits)]
            }
        }.flatMap { $0 }
        try project.requireNotExcluded(changes)
        return changes
    }
}

extension Project {
    /// A table is in use although one of its languages is excluded, so an edit can reach that file.
    func requireNotExcluded(_ changes: [FileChange]) throws {
        guard let change = changes.first(where: { settings.excludes($0.path) }) else { return }
        throw L10nError.refusal(
            "this file would have to change, but it is excluded; take it out of \"exclude\" first",
            at: Location(change.path))
    }
}

extension Entry {
    /// The edits that send every finished translation to review, after the source text has changed.
    func editsForReview(except kept: [Language]) -> [TableEdit] {
        localizations.filter { !kept.contains($0.language) }.flatMap { localization in
            localization.filter { $0.state != .new && $0.state != .needsReview && !$0.text.isEmpty }.map {
                TableEdit(key, .setText(localization.language, TextUnit($0.text, state: .needsReview, path: $0.path)))
            }
        }
    }
}
