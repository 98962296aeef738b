import L10nLoading
import L10nModel
import L10nText
import L10nUsage

/// Finds the commit that removed each key's last mention, in one pass over the log from its newest commit.
struct KeyHistory {
    private(set) var lastUses: [EntryID: KeyReport.LastUse] = [:]
    let isShallow: Bool

    private let search: KeySearch
    private var commit: KeyReport.LastUse?
    /// For the commit that is being read: the lines that mention each key, those removed less those added.
    private var balance: [EntryID: Int] = [:]

    private static let extensions: [String] = ["swift", "m", "mm", "h", "storyboard", "xib", "plist"]

    init(of ids: [EntryID], in project: Project, usage: Usage, root: String, progress: (Int) -> Void) throws {
        let git = Git(folder: root)
        search = usage.search(for: ids, in: project)
        isShallow = try git.isShallow()
        guard !ids.isEmpty else { return }
        var count = 0
        try git.readPatches(ofFilesWith: Self.extensions) { line in
            if line.first == 0 {
                closeCommit()
                commit = Self.commit(in: line)
                count += 1
                progress(count)
            } else if line[0] == .minus, !line.hasPrefix("--- ") {
                read(line.slice(from: 1).trimmed, change: 1)
            } else if line[0] == .plus, !line.hasPrefix("+++ ") {
                read(line.slice(from: 1).trimmed, change: -1)
            }
            return lastUses.count < ids.count
        }
        closeCommit()
    }

    private static func commit(in header: ByteString) -> KeyReport.LastUse? {
        let fields = header.components(separatedBy: 0).map(\.string)
        guard fields.count == 4 else { return nil }
        return KeyReport.LastUse(commit: fields[1], date: fields[2], subject: fields[3])
    }

    /// A line that was commented out counts as removed.
    private mutating func read(_ code: ByteString, change: Int) {
        guard !code.hasPrefix("//"), code.includes(byte: .quote) || code.includes(byte: .dot) else { return }
        for mention in search.mentions(in: code, isAppCode: true) where mention.isClear {
            balance[mention.entry, default: 0] += change
        }
    }

    private mutating func closeCommit() {
        for (id, count) in balance where count > 0 && lastUses[id] == nil {
            lastUses[id] = commit
        }
        balance = [:]
    }
}
