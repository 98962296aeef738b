import L10nFormats
import L10nModel
import L10nText

/// Keeps a plan from reaching one file by two names.
package struct FileGuard {
    private let project: Project

    package init(_ project: Project) { self.project = project }

    /// A Mac takes names that differ only in case or normalization for one.
    package func requireDistinctNames(_ changes: [FileChange]) throws {
        let created: [String] = changes.filter { $0.old == nil }.map(\.path)
        guard !created.isEmpty else { return }
        var spellings: [String: String] = Dictionary(
            (project.paths + changes.filter { $0.old != nil }.map(\.path)).map { ($0.lowercased(), $0) }
        ) { first, _ in first }
        for path in created {
            guard let twin = spellings.updateValue(path, forKey: path.lowercased()),
                ByteString(twin) != ByteString(path)
            else { continue }
            throw L10nError.refusal(
                "this new file and \(twin) would be one file on a Mac; give both one spelling first", at: Location(path)
            )
        }
    }

    /// Refuses to change a language through another's link. Returns a notice for each language that follows its link.
    func requireOwnLanguages(_ changes: [FileChange]) throws -> [Problem] {
        guard !project.links.isEmpty else { return [] }
        let results: [String: [UInt8]?] = Dictionary(changes.map { ($0.path, $0.new) }) { first, _ in first }
        let names: [String: [String]] = Dictionary(
            grouping: project.tables.flatMap { $0.files.map(\.path) }, by: project.realPath)
        return try changes.filter { $0.new != nil }.flatMap { change -> [Problem] in
            let real: String = project.realPath(of: change.path)
            let others: [String] = ((names[real] ?? []) + [real]).uniqued().filter {
                Self.languageFolder(of: $0).map { $0 != Self.languageFolder(of: change.path) } == true
                    && results[$0] != change.new
            }
            // The same edit may have been asked for under the file's own name too.
            if let other = others.first, real != change.path, results[real] != change.new {
                throw L10nError.refusal(
                    "this is a link, so the edit would change \(other) too; replace the link by a copy first",
                    at: Location(change.path))
            }
            return real == change.path
                ? others.map { Problem("this is a link to \(real), and changes with it", at: Location($0)) } : []
        }
    }

    private static func languageFolder(of path: String) -> Language? {
        path.folder.fileExtension == "lproj" ? Language(path.folder.fileStem) : nil
    }
}
