import L10nEditing
import L10nFormats
import L10nModel
import L10nText

extension Export {
    /// `.strings` and `.stringsdict` files. With `onlyUntranslated`, and for a new language, they hold the source text of what is to do.
    func legacyFiles(for language: Language) throws -> Draft {
        var draft = Draft()
        var count = 0
        var words = 0
        var gaps = 0
        let fillsGaps = onlyUntranslated || !project.languages.contains(language)
        for (table, items) in tables {
            var edits: [TableEdit] = []
            var written: [TableFile.Format?: [(key: ByteString, unit: TextUnit)]] = [:]
            var sources: [ByteString: Localization] = [:]
            for item in items {
                let key = item.entry.key
                let stored = language == table.sourceLanguage ? item.source : item.entry[language]
                if !fillsGaps, stored == nil, item.entry.shouldTranslate { gaps += 1 }
                guard
                    isWanted(
                        item, target: stored,
                        paths: Self.paths(source: item.source, target: stored, language: language), in: table,
                        language: language),
                    let texts = fillsGaps && stored?.hasText != true
                        ? Self.template(from: item.source, for: language) : stored?.relabelled(language, file: 0),
                    !texts.isEmpty
                else { continue }
                guard !texts.contains(where: \.path.isPhrase) else {
                    draft.shortfalls.append(
                        Problem(
                            "\(key.quoted) was left out of \(language): a .strings file cannot hold a list of phrases",
                            at: table.location(of: item.entry)))
                    continue
                }
                let comment = [item.entry.comment, item.context.text(for: language)].compactMap { $0 }
                let shaped = table.isCatalog ? texts.inLegacyShape : texts
                edits +=
                    (comment.isEmpty
                        ? [] : [TableEdit(key, .setComment(ByteString(Array(comment.joined(separator: [.newline])))))])
                    + TableEdit.writing(shaped, key: key)
                sources[key] = table.sourceText(of: item.entry)
                written[shaped.variants.isEmpty ? .strings : .stringsdict, default: []] += shaped.map { (key, $0) }
                if language != table.sourceLanguage, item.entry.shouldTranslate,
                    stored?.hasText != true || stored?.contains(where: \.state.awaitsReview) == true
                {
                    words += texts.reduce(0) { $0 + (item.source.counterpart(of: $1.path)?.text.wordCount ?? 0) }
                }
                count += 1
            }
            // Tables that share a name keep their folders apart.
            let hasNamesake = tables.contains { $0.table.name == table.name && $0.table.folder != table.folder }
            let target = Table(
                name: table.name, folder: hasNamesake ? folder.appendingPath(table.folder) : folder, files: [],
                sourceLanguage: language, entries: [], languages: [])
            draft.changes += try target.changes(applying: edits).filter { new in
                !draft.changes.contains { $0.path == new.path }
            }.map { file in
                let listed = ExportMark.listing(
                    written[TableFile.Format(rawValue: file.path.fileExtension)] ?? [], sources: sources,
                    after: file.new ?? [])
                return FileChange(path: file.path, old: nil, new: ExportMark.adding(to: listed))
            }
        }
        draft.summary = [
            "\(folder.appendingPath("\(language).lproj")): \(count.counted("key")) in \(draft.changes.count.counted("file")), with \(words.counted("word")) to translate or review"
        ]
        if gaps > 0 {
            draft.notices.append(
                Problem("\(language) lacks \(gaps.counted("key")); pass --untranslated to export what it lacks"))
        }
        return draft
    }

    /// The source text, with the plural forms of the language.
    private static func template(from source: Localization, for language: Language) -> Localization {
        var texts = source.relabelled(language, file: 0)
        // A doubt about the source text is none about its translation.
        for unit in source { texts.set(TextUnit(unit.text, path: unit.path)) }
        for path in paths(source: source, target: nil, language: language) where texts[path] == nil {
            if let text = source.counterpart(of: path)?.text { texts.append(TextUnit(text, path: path)) }
        }
        return texts
    }
}
