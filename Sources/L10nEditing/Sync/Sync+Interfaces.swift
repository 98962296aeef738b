import L10nFormats
import L10nModel
import L10nScreen
import L10nText
import L10nUsage

/// The tables of storyboards and XIBs follow their files.
extension Sync {
    mutating func updateInterfaceTables() {
        let gaps = InterfaceGaps(project, usage: usage).gapsByTable()
        for (number, table) in project.tables.enumerated() where project.isSelected(table) {
            guard let interface = table.interface, table.unreadLanguages.isEmpty else { continue }
            if table.isCatalog {
                add(gaps[number] ?? [], toCatalog: number)
            }
            let comments = table.commentsByLanguage
            for entry in table.entries {
                guard let text = interface[entry.key] else { continue }
                let edits =
                    if table.isCatalog {
                        table.catalogEdits(updating: entry, to: text)
                    } else {
                        table.legacyEdits(updating: entry, to: text, comments: comments)
                    }
                guard !edits.isEmpty else { continue }
                transaction.add(edits, to: .table(number))
                transaction.account.summary.append(
                    "\(interface.path): \(entry.key.quoted) is now \(text.text.quoted), so its translations await review"
                )
            }
        }
    }

    private mutating func add(_ gaps: [InterfaceGap], toCatalog number: Int) {
        guard !usage.waivers.turnOff(RuleID.untranslatedSystemText), project.languages.count > 1 else { return }
        let table = project.tables[number]
        var added: Set<ByteString> = []
        for gap in gaps {
            let key = gap.text.key
            guard !usage.waivers.waive(RuleID.untranslatedSystemText, key: key, at: gap.location),
                added.insert(key).inserted
            else { continue }
            let edits = [
                TableEdit(key, .setComment(InterfaceComment.comment(for: gap.text))),
                TableEdit(key, .setExtractionState(.extractedWithValue)),
                TableEdit(key, .setText(table.sourceLanguage, TextUnit(gap.text.text, state: .new))),
            ]
            transaction.add(edits, to: .table(number))
            transaction.account.summary.append("\(table.path): add \(key.quoted)")
        }
    }
}

extension Table {
    /// Those of the `.strings` files, by key.
    fileprivate var commentsByLanguage: [Language: [ByteString: ByteString]] {
        var comments: [Language: [ByteString: ByteString]] = [:]
        for file in files where file.format == .strings {
            for entry in (try? StringsDocument(file.bytes).entries) ?? [] {
                comments[language(of: file), default: [:]][entry.key] = entry.commentAbove
            }
        }
        return comments
    }

    /// A source text that someone has written in the catalog is no longer `new`, and stays.
    fileprivate func catalogEdits(updating entry: Entry, to text: InterfaceText) -> [TableEdit] {
        guard entry.extractionState != .manual,
            let stored = entry[sourceLanguage]?.plain,
            stored.state == .new,
            stored.text != text.text
        else { return [] }
        var edits = [TableEdit(entry.key, .setText(sourceLanguage, TextUnit(text.text, state: .new)))]
        if let comment = InterfaceComment.updating(entry.comment, to: text) {
            edits.append(TableEdit(entry.key, .setComment(comment)))
        }
        return edits + editsForReview(of: entry, except: [sourceLanguage])
    }

    /// Only its comment tells which source text a line of a `.strings` file was made from.
    fileprivate func legacyEdits(
        updating entry: Entry, to text: InterfaceText, comments: [Language: [ByteString: ByteString]]
    ) -> [TableEdit] {
        func isOutdated(_ language: Language) -> Bool {
            InterfaceComment.updating(comments[language]?[entry.key], to: text) != nil
        }
        guard !text.isUnseen else { return [] }
        guard let stored = entry[sourceLanguage] else {
            return editsForReview(of: entry, except: languages.filter { !isOutdated($0) })
        }
        // The app shows this line in place of the file's text. It follows only if it was a copy of that.
        let quoted = InterfaceComment.quotedText(in: comments[sourceLanguage]?[entry.key], key: entry.key)
        guard isOutdated(sourceLanguage), stored.plain?.text == quoted, !fixedLanguages.contains(sourceLanguage) else {
            return []
        }
        let update = TableEdit(entry.key, .setText(sourceLanguage, TextUnit(text.text)))
        return [update] + editsForReview(of: entry, except: [sourceLanguage])
    }
}
