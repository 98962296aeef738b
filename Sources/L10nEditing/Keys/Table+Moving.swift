import L10nFormats
import L10nModel
import L10nText

extension Table {
    /// The edits that write each entry into another table with all its comments, and a notice of each text that the
    /// app never showed and that has no place there.
    func editsMoving(_ moves: [(entry: Entry, key: ByteString)], toCatalog: Bool) throws
        -> (edits: [TableEdit], notices: [Problem])
    {
        var edits = try editsCopying(moves, toCatalog: toCatalog)
        guard !isCatalog else { return (edits, []) }
        let comments = LegacyComments(of: self)
        var twinFiles: [ByteString: Set<String>] = [:]
        for (entry, key) in moves {
            // A plural may have a plain text of the same key beside it, in the language's `.strings` file.
            var languages: Set<Language> = []
            for file in comments.files where !toCatalog && entry[file.language]?.isVaried == true {
                guard let text = file.strings.value(of: entry.key), languages.insert(file.language).inserted else {
                    continue
                }
                edits.append(TableEdit(key, .setTwin(file.language, text)))
                twinFiles[entry.key, default: []].insert(file.path)
            }
            edits += comments.edits(for: entry, as: key, toCatalog: toCatalog)
        }
        let keys = Set(moves.map(\.entry.key))
        var notices = repeatNotices(where: keys.contains)
        for (number, file) in files.enumerated() {
            let entries = try LegacyFile(file).entries.filter { keys.contains($0.key) }
            let overridden = overriddenTexts(among: entries, inFile: number)
            notices += overridden.filter { twinFiles[$0.key]?.contains(file.path) != true }.map(\.notice)
        }
        return (edits, notices)
    }
}

extension Localization {
    /// Whether only a `.stringsdict` can hold it.
    fileprivate var isVaried: Bool { !substitutions.isEmpty || contains { !$0.path.isPlain } }
}
