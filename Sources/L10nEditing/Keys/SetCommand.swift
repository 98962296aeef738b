import L10nFormats
import L10nModel
import L10nText
import L10nUsage

/// `l10n set`: changes a key's texts, its comment, or whether it is translated.
package struct SetCommand {
    private struct TextChanges {
        /// The edits that send other translations to review.
        var review: [TableEdit] = []
        var edits: [TableEdit] = []
        /// What the given languages hold afterwards.
        var results: [Localization] = []
    }

    private let project: Project
    private let usage: Usage
    private let selector: KeySelector

    package init(project: Project, usage: Usage, selector: KeySelector) {
        self.project = project
        self.usage = usage
        self.selector = selector
    }

    package func plan(_ key: ByteString, texts: [GivenTexts], comment: ByteString?, shouldTranslate: Bool?) throws
        -> Draft
    {
        var transaction = Transaction(project, usage: usage)
        let id = try selector.entry(key)
        let table = project.tables[id.table]
        let entry = project[id]
        let changes = try textChanges(giving: texts, to: entry, in: table)

        let oldSource = table.sourceText(of: entry)
        let newSource = changes.results.first { $0.language == table.sourceLanguage }
        let validator = KeyValidator(project: project, usage: usage)
        try validator.requireMatchingPlaceholders(changes.results, source: newSource ?? oldSource, key: key)
        transaction.account.notices += validator.noticesOfNewLanguages(in: texts)
        if let newSource {
            let update = SourceTextUpdate(project: project, usage: usage, id: id, old: oldSource, new: newSource)
            try update.addCodeEdits(to: &transaction)
        }

        // The marks for review go first, so that the texts which are given prevail.
        var edits = changes.review + changes.edits
        if let shouldTranslate {
            guard table.isCatalog else {
                let migration = table.role == .interface ? "" : "run `l10n migrate` first, or "
                throw L10nError.refusal(
                    "a .strings file cannot record that; \(migration)list the key under \"ignore\" for missing-translation",
                    at: table.location(of: entry))
            }
            edits.append(TableEdit(key, .setShouldTranslate(shouldTranslate)))
        }
        if let comment {
            guard table.canHoldComment(of: entry) else {
                throw L10nError.refusal(
                    "\(key.quoted) has no entry in the source language's .strings file that could take a comment",
                    at: table.location(of: entry))
            }
            edits.append(TableEdit(key, .setComment(comment)))
            if let notice = noticeOfOtherComment(than: comment, for: id) {
                transaction.account.notices.append(notice)
            }
        }
        transaction.add(edits, to: .table(id.table))

        var draft = try transaction.draft()
        if !draft.changes.isEmpty {
            draft.summary = ["\(table.path): set \(key.quoted)"]
        }
        return draft
    }

    private func textChanges(giving texts: [GivenTexts], to entry: Entry, in table: Table) throws -> TextChanges {
        var changes = TextChanges()
        var updated = entry
        // The source comes first, since a translation may borrow from it.
        for given in texts.withFirst(table.sourceLanguage) {
            let update = try given.update(of: updated, in: table)
            let others = updated.localizations.filter { $0.language != given.language }
            updated.localizations = LocalizationList(others + [update.result])
            changes.edits += update.edits
            changes.results.append(update.result)

            guard given.language == table.sourceLanguage, let oldSource = table.sourceText(of: entry) else { continue }
            guard oldSource.hasText, !update.result.hasSameWording(as: oldSource) else { continue }
            // Where the source only gains a form, whoever gives that form has seen the language's others.
            let onlyGains = Set(oldSource.map(\.text)).isSubset(of: update.result.map(\.text))
            let reviewed = onlyGains ? texts.map(\.language) : [given.language]
            changes.review = table.editsForReview(of: entry, except: reviewed)
            updated.localizations = LocalizationList(updated.localizations.map { $0.applying(changes.review) })
        }
        return changes
    }

    private func noticeOfOtherComment(than comment: ByteString, for id: EntryID) -> Problem? {
        let call = usage[id].calls.first {
            $0.lookup.comment != nil && $0.lookup.comment != comment && !project.sources[$0.file].isGenerated
        }
        guard let call else { return nil }
        let location = KeyUses(project: project, usage: usage).location(of: call)
        return Problem("change this comment too, or the next sync restores it", at: location)
    }
}

extension Localization {
    fileprivate func applying(_ edits: [TableEdit]) -> Localization {
        var result = self
        for edit in edits {
            if case .setText(language, let unit) = edit.action {
                result.set(unit)
            }
        }
        return result
    }
}
