import L10nEditing
import L10nFormats
import L10nModel
import L10nText

extension Export {
    /// `.strings` and `.stringsdict` files. With `onlyUntranslated` they hold the source text of what is to do.
    func legacyFiles(for language: Language) throws -> Draft {
        var draft = Draft()
        var count = 0
        for (table, items) in tables {
            var edits: [TableEdit] = []
            for item in items {
                let key: ByteString = item.entry.key
                let stored: Localization? = language == table.sourceLanguage ? item.source : item.entry[language]
                guard
                    isWanted(
                        item, target: stored,
                        paths: Self.paths(source: item.source, target: stored, language: language), in: table,
                        language: language),
                    let texts = (onlyUntranslated && stored?.hasText != true ? item.source : stored)?.relabelled(
                        language, file: 0), !texts.isEmpty
                else { continue }
                guard !texts.contains(where: \.path.isPhrase) else {
                    draft.shortfalls.append(
                        Problem(
                            "\(key.quoted) was left out of \(language): a .strings file cannot hold a list of phrases",
                            at: table.location(of: item.entry)))
                    continue
                }
                edits +=
                    (item.entry.comment.map { [TableEdit(key, .setComment($0))] } ?? [])
                    + TableEdit.writing(table.isCatalog ? texts.inLegacyShape : texts, key: key)
                count += 1
            }
            // Tables that share a name keep their folders apart.
            let hasNamesake: Bool = tables.contains { $0.table.name == table.name && $0.table.folder != table.folder }
            let target = Table(
                name: table.name, folder: hasNamesake ? folder.appendingPath(table.folder) : folder, files: [],
                sourceLanguage: language, entries: [], languages: [])
            draft.changes += try target.changes(applying: edits).filter { new in
                !draft.changes.contains { $0.path == new.path }
            }.map {
                FileChange(path: $0.path, old: nil, new: ExportMark.adding(to: $0.new ?? []))
            }
        }
        draft.summary = [
            "\(folder.appendingPath("\(language).lproj")): \(count.counted("key")) in \(draft.changes.count.counted("file"))"
        ]
        return draft
    }
}
