import L10nFormats
import L10nModel
import L10nText

extension Table {
    /// The edits that write each entry into another table with all its comments, and a notice of each text that the
    /// app never showed and that has no place there.
    func editsMoving(_ moves: [(entry: Entry, key: ByteString)], toCatalog: Bool) throws
        -> (edits: [TableEdit], notices: [Problem])
    {
        var edits: [TableEdit] = try editsCopying(moves, toCatalog: toCatalog)
        guard !isCatalog else { return (edits, []) }
        let comments = LegacyComments(of: self)
        var twinFiles: [ByteString: Set<String>] = [:]
        for (entry, key) in moves {
            let varied: [LegacyComments.File] =
                toCatalog ? [] : comments.files.filter { entry[$0.language]?.isVaried == true }
            var languages: Set<Language> = []
            for file in varied {
                guard let text = file.strings.value(of: entry.key), languages.insert(file.language).inserted else {
                    continue
                }
                edits.append(TableEdit(key, .setTwin(file.language, text)))
                twinFiles[entry.key, default: []].insert(file.path)
            }
            edits += comments.edits(for: entry, as: key, toCatalog: toCatalog)
        }
        let keys: Set<ByteString> = Set(moves.map(\.entry.key))
        let overridden: [OverriddenText] = try files.indices.flatMap { number in
            overriddenTexts(
                among: try LegacyFile(files[number]).entries.filter { keys.contains($0.key) }, inFile: number)
        }
        return (
            edits,
            repeatNotices(where: keys.contains)
                + overridden.filter { twinFiles[$0.key]?.contains($0.location.path) != true }.map(\.notice)
        )
    }
}

extension Localization {
    /// Whether only a `.stringsdict` can hold it.
    fileprivate var isVaried: Bool { !substitutions.isEmpty || contains { !$0.path.isPlain } }
}
