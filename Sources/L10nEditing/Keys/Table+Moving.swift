import L10nFormats
import L10nModel
import L10nText

extension Table {
    private typealias OpenStrings = (file: TableFile, language: Language, strings: StringsDocument)

    /// The edits that write each entry into another table with all its comments, and a notice of each text that the
    /// app never showed and that has no place there.
    func editsMoving(_ moves: [(entry: Entry, key: ByteString)], toCatalog: Bool) throws
        -> (edits: [TableEdit], notices: [Problem])
    {
        var edits: [TableEdit] = try editsCopying(moves, toCatalog: toCatalog)
        guard !isCatalog else { return (edits, []) }
        let documents: [OpenStrings] = files.compactMap { file in
            guard file.format == .strings, let strings = try? StringsDocument(file.bytes) else { return nil }
            return (file, language(of: file), strings)
        }
        var twinFiles: [ByteString: Set<String>] = [:]
        for (entry, key) in moves {
            let varied: [OpenStrings] = toCatalog ? [] : documents.filter { entry[$0.language]?.isVaried == true }
            var languages: Set<Language> = []
            for (file, language, strings) in varied {
                guard let text = strings.value(of: entry.key), languages.insert(language).inserted else { continue }
                edits.append(TableEdit(key, .setTwin(language, text)))
                twinFiles[entry.key, default: []].insert(file.path)
            }
            edits += Self.editsKeepingComments(of: entry, as: key, in: documents, toCatalog: toCatalog)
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

    /// A catalog has one comment for all languages.
    private static func editsKeepingComments(
        of entry: Entry, as key: ByteString, in documents: [OpenStrings], toCatalog: Bool
    ) -> [TableEdit] {
        func joined(_ comments: [ByteString]) -> ByteString {
            ByteString([UInt8](comments.uniqued().joined(separator: [.newline])))
        }
        let own: [(language: Language, comment: ByteString)] = documents.flatMap { _, language, strings in
            strings.comments(of: entry.key).map { (language, $0) }
        }
        guard toCatalog else {
            return own.map(\.language).uniqued().map { language in
                TableEdit(key, .annotate(language, joined(own.filter { $0.language == language }.map(\.comment))))
            }
        }
        let all: ByteString = joined(own.map(\.comment).filter { $0 != LegacyFile.noComment })
        return all.isEmpty || all == entry.comment ? [] : [TableEdit(key, .setComment(all))]
    }
}

extension Localization {
    /// Whether only a `.stringsdict` can hold it.
    fileprivate var isVaried: Bool { !substitutions.isEmpty || contains { !$0.path.isPlain } }
}
