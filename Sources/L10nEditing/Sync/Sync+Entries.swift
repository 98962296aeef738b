import L10nFormats
import L10nModel
import L10nText
import L10nUsage

/// States, comments and source texts of the entries that exist.
extension Sync {
    mutating func updateEntries(except pruned: Set<EntryID>) {
        for (number, table) in project.tables.enumerated() where project.isSelected(table) && table.role == .code {
            // A changed text must send all its translations to review.
            guard table.unreadLanguages.isEmpty else { continue }
            for index in table.entries.indices {
                let id = EntryID(table: number, entry: index)
                if !pruned.contains(id) {
                    update(id, in: table)
                }
            }
        }
    }

    private mutating func update(_ id: EntryID, in table: Table) {
        let entry = table.entries[id.entry]
        let calls = usage[id].calls.filter(isInAppCode)
        let becomesManual = shouldBecomeManual(id, in: table)
        // Xcode would take a stale entry up again, unless it cannot see the call.
        let isRevived = entry.extractionState == .stale && calls.allSatisfy { $0.lookup.calledWrapper == nil }
        let isExtracted = entry.extractionState.isLive || isRevived

        var edits: [TableEdit] = []
        var changedParts: [String] = []
        if let comment = Self.newComment(of: entry, in: table, calls: calls) {
            edits.append(TableEdit(entry.key, .setComment(comment)))
            changedParts.append("comment")
        }
        let textEdits = sourceTextEdits(
            for: entry, in: table, calls: calls, isExtracted: isExtracted, isManual: becomesManual || !isExtracted)
        if !textEdits.isEmpty {
            edits += textEdits
            changedParts.append("source text")
        }
        if becomesManual {
            edits.append(TableEdit(entry.key, .setExtractionState(.manual)))
            changedParts.append("extraction state")
        }
        guard !edits.isEmpty else { return }
        transaction.add(edits, to: .table(id.table))
        transaction.account.summary.append(
            "\(table.path): set the \(changedParts.joined(separator: " and ")) of \(entry.key.quoted)")
    }

    private func isInAppCode(_ call: LookupCall) -> Bool {
        let source = project.sources[call.file]
        if source.isTest || source.isGenerated || call.lookup.isInPreview {
            return false
        }
        return !project.settings.excludes(source.path)
    }

    private func shouldBecomeManual(_ id: EntryID, in table: Table) -> Bool {
        let entry = table.entries[id.entry]
        guard table.isCatalog, entry.extractionState != .manual else { return false }
        guard let declaration = usage.declaration(of: id), isManaged(declaration) else { return false }
        return !usage.waivers.waive(
            RuleID.extractionState, key: entry.key, at: table.location(of: entry), declaredAt: declaration.location)
    }

    /// Xcode gives a key that has several comments all of them, one on each line.
    static func comment(of lookups: [Lookup]) -> ByteString? {
        let comments = lookups.compactMap { $0.comment }.filter { !$0.trimmed.isEmpty }
        if comments.isEmpty {
            return nil
        }
        return comments.uniqued().sorted().joined(by: "\n")
    }

    /// The code's comment, with the translators' remarks that a migration has kept. Nil if the entry has it already.
    private static func newComment(of entry: Entry, in table: Table, calls: [LookupCall]) -> ByteString? {
        guard let own = comment(of: calls.map(\.lookup)), table.canHoldComment(of: entry) else { return nil }
        let remarks = LegacyComments.remarks(in: entry.comment ?? .empty, of: table)
        let whole = ([own] + remarks.filter { !own.includes($0) }).joined(by: "\n")
        if hasComment(entry, whole) {
            return nil
        }
        return whole
    }

    /// Compares lines as a set. An extracted entry may have more, from uses that only the compiler sees.
    private static func hasComment(_ entry: Entry, _ comment: ByteString) -> Bool {
        let stored = lines(ofComment: entry.comment ?? .empty)
        let wanted = lines(ofComment: comment)
        if entry.extractionState == .manual {
            return stored == wanted
        }
        return stored.isSuperset(of: wanted)
    }

    private static func lines(ofComment comment: ByteString) -> Set<ByteString> {
        // genstrings copies a comment with its escapes.
        let plain = comment.replacingAll("*/", with: "* /").replacingAll("\\\"", with: "\"").replacingAll(
            "\\n", with: "\n")
        return Set(plain.components(separatedBy: .newline).map(\.trimmed).filter { !$0.isEmpty })
    }

    /// The edits that make the code's default value the entry's source text.
    private mutating func sourceTextEdits(
        for entry: Entry, in table: Table, calls: [LookupCall], isExtracted: Bool, isManual: Bool
    ) -> [TableEdit] {
        let texts = calls.compactMap(\.lookup.defaultText).uniqued()
        let stored = entry[table.sourceLanguage]
        let hasText = stored?.hasText ?? false
        guard let text = texts.first, stored?.variants.isEmpty ?? true, isExtracted || !hasText else { return [] }

        let old = stored?.plain?.text ?? entry.key
        let isUpToDate = texts.contains { Placeholder.shape(of: $0) == Placeholder.shape(of: old) }
        let lacksText = stored == nil && entry.key.isIdentifier && text != old
        guard !isUpToDate || lacksText else { return [] }
        guard texts.count == 1 else {
            let message =
                "\(entry.key.quoted) has \(texts.count) different default values in code, so its text was left alone"
            transaction.account.notices.append(Problem(message, at: table.location(of: entry)))
            return []
        }

        let unit = TextUnit(text, state: isManual ? .translated : .new)
        var edits = [TableEdit(entry.key, .setText(table.sourceLanguage, unit))]
        if !isManual {
            edits.append(TableEdit(entry.key, .setExtractionState(.extractedWithValue)))
        }
        let replacesText = hasText || (!entry.key.isIdentifier && isExtracted)
        if replacesText {
            edits += table.editsForReview(of: entry, except: [table.sourceLanguage])
        }
        return edits
    }
}

extension Table {
    /// Property lists have no place for a comment.
    func canHoldComment(of entry: Entry) -> Bool {
        if isCatalog {
            return true
        }
        guard files.indices.contains(entry.file), entry[sourceLanguage] != nil else { return false }
        return !PlistDocument.recognizes(files[entry.file].bytes)
    }
}
