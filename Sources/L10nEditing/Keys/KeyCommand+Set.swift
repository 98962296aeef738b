import L10nFormats
import L10nModel
import L10nText
import L10nUsage

extension KeyCommand {
    package mutating func set(
        _ key: ByteString, texts: [(language: Language, text: ByteString)], variant: VariantPath, comment: ByteString?
    ) throws -> Draft {
        let id: EntryID = try find(key)
        let table: Table = project.tables[id.table]
        let entry: Entry = table.entries[id.entry]
        let oldSource: Localization? = table.sourceText(of: entry)
        var list: [TableEdit] = []
        var results: [Localization] = []
        for (language, text) in texts {
            let update = LocalizationUpdate(
                entry: entry, table: table, language: language, units: [TextUnit(text, path: variant)])
            if let fault = update.fault {
                let paths: String =
                    (entry[language] ?? oldSource)?.map(\.path.description).filter { !$0.isEmpty }.joined(
                        separator: ", ") ?? ""
                throw L10nError.refusal(
                    "\(key.quoted) in \(language) \(fault)"
                        + (paths.isEmpty ? "" : "; choose a --variant from \(paths)"), at: table.location(of: entry))
            }
            list += update.edits
            results.append(update.result)
        }
        let newSource: Localization? = results.first { $0.language == table.sourceLanguage }
        try requireMatchingPlaceholders(results, source: newSource ?? oldSource, key: key)
        if let newSource, let oldSource, oldSource.hasText, !newSource.hasSameWording(as: oldSource) {
            if table.isCatalog {
                list += entry.editsForReview(except: texts.map(\.language))
            } else if entry.localizations.contains(where: { old in !texts.contains { $0.language == old.language } }) {
                transaction.account.notices.append(
                    Problem(
                        "the translations of \(key.quoted) need review, which .strings files cannot record",
                        at: table.location(of: entry)))
            }
            if entry.extractionState.isLive, let call = usage[id].calls.first(where: { $0.lookup.defaultValue != nil })
            {
                transaction.account.notices.append(
                    Problem("change this default value too, or the next sync restores it", at: location(of: call)))
            }
        }
        noteNewLanguages(texts.map(\.language))
        if let newSource, newSource.argumentCount != oldSource?.argumentCount ?? newSource.argumentCount {
            let place: Location = usage.declaration(of: id)?.location ?? table.location(of: entry)
            transaction.account.notices.append(
                Problem(
                    "\(key.quoted) now takes \(newSource.argumentCount.counted("argument")); change the code that uses it",
                    at: place))
        }
        if let newSource, let call = usage[id].calls.first(where: { $0.lookup.argumentCount ?? 0 > 0 }),
            let passed = call.lookup.defaultText,
            newSource.argumentCount == call.lookup.argumentCount,
            let mismatch = PlaceholderComparison(source: Localization(.base, plain: TextUnit(passed)), key: key)
                .mismatches(in: newSource).first
        {
            throw L10nError.refusal(
                "the code passes the arguments of \(passed.quoted), but the new text \(mismatch.explanation); change the code first",
                at: location(of: call))
        }
        if let comment {
            guard table.canHoldComment(of: entry) else {
                throw L10nError.refusal(
                    "\(key.quoted) has no entry in the source language's .strings file that could take a comment",
                    at: table.location(of: entry))
            }
            list.append(TableEdit(key, .setComment(comment)))
            if let call = usage[id].calls.first(where: { $0.lookup.comment != nil && $0.lookup.comment != comment }) {
                transaction.account.notices.append(
                    Problem("change this comment too, or the next sync restores it", at: location(of: call)))
            }
        }
        transaction.add(list, to: .table(id.table))
        var draft: Draft = try transaction.draft()
        if !draft.changes.isEmpty { draft.summary = ["\(table.path): set \(key.quoted)"] }
        return draft
    }
}
