import L10nFormats
import L10nModel
import L10nText
import L10nUsage

/// States, comments and source texts of the entries that exist.
extension Sync {
    mutating func updateEntries(except pruned: Set<EntryID>) {
        for (number, table) in project.tables.enumerated() where project.isSelected(table) && table.role == .code {
            for (index, entry) in table.entries.enumerated() {
                let id = EntryID(table: number, entry: index)
                guard !pruned.contains(id) else { continue }
                let calls: [LookupCall] = usage[id].calls.filter { call in
                    let source: SourceFile = project.sources[call.file]
                    return !source.isTest && !source.isGenerated && !call.lookup.isInPreview
                        && !project.settings.excludes(source.path)
                }
                let becomesManual: Bool =
                    table.isCatalog && entry.extractionState != .manual && isManaged(usage.declaration(of: id))
                    && !usage.waivers.waive(
                        RuleID.extractionState, key: entry.key, at: table.location(of: entry),
                        declaredAt: usage.declaration(of: id)?.location)
                var updates: [(what: String, edits: [TableEdit])] = []
                if let comment = Self.newComment(of: entry, in: table, calls: calls) {
                    updates.append(("comment", [TableEdit(entry.key, .setComment(comment))]))
                }
                // Xcode would take a stale entry up again, unless it cannot see the call.
                let isExtracted: Bool =
                    entry.extractionState.isLive
                    || (entry.extractionState == .stale && calls.allSatisfy { $0.lookup.calledWrapper == nil })
                if let list = sourceTextEdits(
                    for: entry, in: table, calls: calls, isExtracted: isExtracted,
                    isManual: becomesManual || !isExtracted)
                {
                    updates.append(("source text", list))
                }
                if becomesManual {
                    updates.append(("extraction state", [TableEdit(entry.key, .setExtractionState(.manual))]))
                }
                guard !updates.isEmpty else { continue }
                transaction.add(updates.flatMap(\.edits), to: .table(number))
                transaction.account.summary.append(
                    "\(table.path): set the \(updates.map(\.what).joined(separator: " and ")) of \(entry.key.quoted)")
            }
        }
    }

    /// Xcode gives a key that has several comments all of them, one on each line.
    static func comment(of lookups: [Lookup]) -> ByteString? {
        let comments: [ByteString] = lookups.compactMap(\.comment).filter { !$0.trimmed.isEmpty }
        return comments.isEmpty ? nil : ByteString(Array(comments.uniqued().sorted().joined(separator: [.newline])))
    }

    /// That of the code, with the translators' remarks that a migration has kept. Nil if the entry has it already.
    private static func newComment(of entry: Entry, in table: Table, calls: [LookupCall]) -> ByteString? {
        guard let own = comment(of: calls.map(\.lookup)), table.canHoldComment(of: entry) else { return nil }
        let remarks: [ByteString] = LegacyComments.remarks(in: entry.comment ?? .empty, of: table)
        let whole: ByteString = ([own] + remarks.filter { !own.includes($0) }).joined(by: "\n")
        return says(whole, entry) ? nil : whole
    }

    /// Lines are compared as a set. An extracted entry may have more, from uses that only the compiler sees.
    private static func says(_ comment: ByteString, _ entry: Entry) -> Bool {
        func lines(_ text: ByteString) -> Set<ByteString> {
            // genstrings copies a comment with its escapes.
            Set(
                text.replacingAll("*/", with: "* /").replacingAll("\\\"", with: "\"").replacingAll("\\n", with: "\n")
                    .components(separatedBy: .newline).map(\.trimmed).filter {
                        !$0.isEmpty
                    })
        }
        let stored: Set<ByteString> = lines(entry.comment ?? .empty)
        return entry.extractionState == .manual ? stored == lines(comment) : stored.isSuperset(of: lines(comment))
    }

    private mutating func sourceTextEdits(
        for entry: Entry, in table: Table, calls: [LookupCall], isExtracted: Bool, isManual: Bool
    )
        -> [TableEdit]?
    {
        let texts: [ByteString] = calls.compactMap(\.lookup.defaultText).uniqued()
        let stored: Localization? = entry[table.sourceLanguage]
        let hasText: Bool = stored?.hasText ?? false
        guard let text = texts.first, stored?.variants.isEmpty ?? true, isExtracted || !hasText else {
            return nil
        }
        let old: ByteString = stored?.plain?.text ?? entry.key
        guard
            !texts.contains(where: { Placeholder.shape(of: $0) == Placeholder.shape(of: old) })
                || (stored == nil && entry.key.isIdentifier && text != old)
        else { return nil }
        guard texts.count == 1 else {
            transaction.account.notices.append(
                Problem(
                    "\(entry.key.quoted) has \(texts.count) different default values in code, so its text was left alone",
                    at: table.location(of: entry)))
            return nil
        }
        var list: [TableEdit] = [
            TableEdit(entry.key, .setText(table.sourceLanguage, TextUnit(text, state: isManual ? .translated : .new)))
        ]
        if !isManual { list.append(TableEdit(entry.key, .setExtractionState(.extractedWithValue))) }
        let replacesText: Bool = hasText || (!entry.key.isIdentifier && isExtracted)
        return replacesText ? list + table.editsForReview(of: entry, except: [table.sourceLanguage]) : list
    }
}

extension Table {
    /// Property lists have no place for a comment.
    func canHoldComment(of entry: Entry) -> Bool {
        isCatalog
            || (files.indices.contains(entry.file) && entry[sourceLanguage] != nil
                && !PlistDocument.recognizes(files[entry.file].bytes))
    }
}
