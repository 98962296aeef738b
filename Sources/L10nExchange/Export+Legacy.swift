import L10nEditing
import L10nFormats
import L10nModel
import L10nText

extension Export {
    /// The `.strings` and `.stringsdict` files. With `onlyUntranslated`, and for a new language, they hold the source
    /// text of what is to do.
    func legacyFiles(for language: Language) throws -> Draft {
        var draft = Draft()
        var count = 0
        var words = 0
        var gaps = 0
        // A service would take a copy of the source text for a translation.
        let fillsGaps = onlyUntranslated || (!project.languages.contains(language) && !order.isForService)
        for (table, items) in tables {
            var edits: [TableEdit] = []
            var written: [TableFile.Format?: [(key: ByteString, unit: TextUnit)]] = [:]
            var sources: [ByteString: Localization] = [:]
            for item in items {
                let key = item.entry.key
                let stored = item.localization(in: language, of: table)
                if !fillsGaps, stored == nil, item.entry.shouldTranslate {
                    gaps += 1
                }
                let paths = Self.paths(source: item.source, target: stored, language: language)
                guard isWanted(item, target: stored, paths: paths, in: table, language: language) else { continue }
                let hasText = stored?.hasText == true
                let texts: Localization? =
                    if fillsGaps, !hasText {
                        Self.template(from: item.source, for: language)
                    } else {
                        stored?.relabelled(language, file: 0)
                    }
                guard let texts, !texts.isEmpty else { continue }
                guard !texts.contains(where: \.path.isPhrase) else {
                    draft.shortfalls.append(
                        Problem(
                            "\(key.quoted) was left out of \(language): a .strings file cannot hold a list of phrases",
                            at: table.location(of: item.entry)))
                    continue
                }
                let comment = [item.entry.comment, item.context.text(for: language)].compactMap { $0 }
                if !comment.isEmpty {
                    edits.append(TableEdit(key, .setComment(comment.joined(by: "\n"))))
                }
                let shaped = table.isCatalog ? texts.inLegacyShape : texts
                edits += TableEdit.writing(shaped, key: key)
                sources[key] = table.sourceText(of: item.entry)
                let format: TableFile.Format = shaped.variants.isEmpty ? .strings : .stringsdict
                written[format, default: []] += shaped.map { (key, $0) }
                let isOpen = !hasText || stored?.contains(where: \.state.awaitsReview) == true
                if language != table.sourceLanguage, item.entry.shouldTranslate, isOpen {
                    for unit in texts {
                        words += item.source.counterpart(of: unit.path)?.text.wordCount ?? 0
                    }
                }
                count += 1
            }
            // Tables that share a name keep their folders apart.
            let hasNamesake = tables.contains { $0.table.name == table.name && $0.table.folder != table.folder }
            let target = Table(
                name: table.name, folder: hasNamesake ? folder.appendingPath(table.folder) : folder, files: [],
                sourceLanguage: language, entries: [], languages: [])
            for file in try target.changes(applying: edits) {
                let lproj = order.isForService ? code(for: language) + ".lproj" : file.path.folder.fileName
                let path = file.path.folder.folder.appendingPath(lproj).appendingPath(file.path.fileName)
                guard !draft.changes.contains(where: { $0.path == path }) else { continue }
                let units = written[TableFile.Format(rawValue: file.path.fileExtension)] ?? []
                let listed = ExportMark.listing(units, sources: sources, after: file.new ?? [])
                draft.changes.append(FileChange(path: path, old: nil, new: ExportMark.adding(to: listed)))
            }
        }
        let path = path(for: language)
        let contents = "\(count.counted("key")) in \(draft.changes.count.counted("file"))"
        draft.summary = ["\(path): \(contents), with \(words.counted("word")) to translate or review"]
        if gaps > 0, !order.isForService {
            draft.notices.append(
                Problem("\(language) lacks \(gaps.counted("key")); pass --untranslated to export what it lacks"))
        }
        return draft
    }

    /// The source text, with the plural forms of the language.
    private static func template(from source: Localization, for language: Language) -> Localization {
        var texts = source.relabelled(language, file: 0)
        // A doubt about the source text is none about its translation.
        for unit in source {
            texts.set(TextUnit(unit.text, path: unit.path))
        }
        for path in paths(source: source, target: nil, language: language) where texts[path] == nil {
            if let text = source.counterpart(of: path)?.text {
                texts.append(TextUnit(text, path: path))
            }
        }
        return texts
    }
}
