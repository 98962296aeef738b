import L10nModel
import L10nText

/// Finds keys in the files that no scanner reads, such as a server's code that sends a key in a push notification.
/// It reads them all, so only an edit that takes keys away asks for it.
package enum OutsideMentions {
    /// A file with a NUL this early is no text.
    private static let binaryProbeLength: Int = 8_000
    /// Our own reports name every dead key: the coverage page, JUnit, and a saved `check`.
    private static let reportMarks: [ByteString] = [
        "Choose a cell to see its keys.", "Choose a language to see its keys.", "<testsuite name=\"l10n\"",
        "[unused-key]", "title=unused-key::",
    ]

    /// The first line that names each of `ids`, for those that have one.
    package static func find(_ ids: [EntryID], in project: Project, usage: Usage) -> [EntryID: Location] {
        guard !ids.isEmpty else { return [:] }
        let search = usage.search(for: ids, in: project)
        let found = project.unscannedFiles().parallelMap { file in
            guard let text = file.read() else {
                // What cannot be read may name anything.
                return file.isAppCode ? ids.map { ($0, Location(file.path)) } : []
            }
            guard !text.slice(0..<binaryProbeLength).includes(byte: 0),
                file.isAppCode || !reportMarks.contains(where: text.includes)
            else { return [] }
            var lines = LineCounter(text)
            return search.mentions(in: text, isAppCode: file.isAppCode).map {
                ($0.entry, Location(file.path, lines.position(at: $0.offset)))
            }
        }
        return Dictionary(found.joined()) { first, _ in first }
    }
}
