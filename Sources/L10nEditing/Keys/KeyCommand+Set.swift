import L10nFormats
import L10nModel
import L10nText
import L10nUsage

extension KeyCommand {
    package mutating func set(
        _ key: ByteString, texts: [GivenTexts], comment: ByteString?, shouldTranslate: Bool?
    ) throws -> Draft {
        let id: EntryID = try selector.entry(key)
        let table: Table = project.tables[id.table]
        let entry: Entry = table.entries[id.entry]
        let oldSource: Localization? = table.sourceText(of: entry)
        var list: [TableEdit] = []
        var results: [Localization] = []
        var updated: Entry = entry
        var review: [TableEdit] = []
        // The source comes first, since a translation may borrow from it.
        for own in texts.filter({ $0.language == table.sourceLanguage })
            + texts.filter({ $0.language != table.sourceLanguage })
        {
            let update: (edits: [TableEdit], result: Localization) = try own.update(of: updated, in: table)
            updated.localizations = LocalizationList(
                updated.localizations.filter { $0.language != own.language } + [update.result])
            list += update.edits
            results.append(update.result)
            guard own.language == table.sourceLanguage, let oldSource, oldSource.hasText,
                !update.result.hasSameWording(as: oldSource)
            else { continue }
            // Where the source only gains a form, whoever gives that form has seen the language's others.
            let onlyGains: Bool = Set(oldSource.map(\.text)).isSubset(of: update.result.map(\.text))
            review = table.editsForReview(of: entry, except: onlyGains ? texts.map(\.language) : [own.language])
            updated.localizations = LocalizationList(updated.localizations.map { $0.applying(review) })
        }

        let newSource: Localization? = results.first { $0.language == table.sourceLanguage }
        try requireMatchingPlaceholders(results, source: newSource ?? oldSource, key: key)
        noteNewLanguages(texts.map(\.language))
        if let newSource { try updateCode(of: id, from: oldSource, to: newSource) }
        if let shouldTranslate {
            guard table.isCatalog else {
                throw L10nError.refusal(
                    "a .strings file cannot record that; run `l10n migrate` first, or list the key under \"ignore\" for missing-translation",
                    at: table.location(of: entry))
            }
            list.append(TableEdit(key, .setShouldTranslate(shouldTranslate)))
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
        // The marks for review go first, so that the texts which are given prevail.
        transaction.add(review + list, to: .table(id.table))
        var draft: Draft = try transaction.draft()
        if !draft.changes.isEmpty { draft.summary = ["\(table.path): set \(key.quoted)"] }
        return draft
    }
}

extension Localization {
    fileprivate func applying(_ edits: [TableEdit]) -> Localization {
        var result: Localization = self
        for edit in edits {
            if case .setText(language, let unit) = edit.action { result.set(unit) }
        }
        return result
    }
}
