import L10nFormats
import L10nModel
import L10nText

/// Keeps a plan from reaching one file by two names.
package struct FileGuard {
    private let project: Project

    package init(_ project: Project) {
        self.project = project
    }

    /// A Mac takes names that differ only in case or normalization for one.
    package func requireDistinctNames(_ changes: [FileChange]) throws {
        let created = changes.filter { $0.old == nil }.map(\.path)
        guard !created.isEmpty else { return }
        let existing = project.paths + changes.filter { $0.old != nil }.map(\.path)
        var spellings = Dictionary(existing.map { ($0.lowercased(), $0) }) { first, _ in first }
        for path in created {
            let twin = spellings.updateValue(path, forKey: path.lowercased())
            guard let twin, ByteString(twin) != ByteString(path) else { continue }
            throw L10nError.refusal(
                "this new file and \(twin) would be one file on a Mac; give both one spelling first", at: Location(path)
            )
        }
    }

    /// Refuses to change a language through another's link. Returns a notice for each language that follows its link.
    func requireOwnLanguages(_ changes: [FileChange]) throws -> [Problem] {
        guard !project.links.isEmpty else { return [] }
        let results = Dictionary(changes.map { ($0.path, $0.new) }) { first, _ in first }
        let tableFiles = project.tables.flatMap { $0.files.map(\.path) }
        let names = Dictionary(grouping: tableFiles, by: project.realPath)
        var notices: [Problem] = []
        for change in changes where change.new != nil {
            let real = project.realPath(of: change.path)
            let otherLanguages = (names[real, default: []] + [real]).uniqued().filter { path in
                guard let language = path.folderLanguage else { return false }
                return language != change.path.folderLanguage && results[path] != change.new
            }
            if real == change.path {
                notices += otherLanguages.map {
                    Problem("this is a link to \(real), and changes with it", at: Location($0))
                }
                continue
            }
            // The same edit may have been asked for under the file's own name too.
            if let other = otherLanguages.first, results[real] != change.new {
                throw L10nError.refusal(
                    "this is a link, so the edit would change \(other) too; replace the link by a copy first",
                    at: Location(change.path))
            }
        }
        return notices
    }
}
