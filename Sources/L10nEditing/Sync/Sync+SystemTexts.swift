import L10nFormats
import L10nModel
import L10nScreen
import L10nText
import L10nUsage

/// Entries for the texts that the system shows, so that they go out with the next export.
extension Sync {
    mutating func addSystemTexts() {
        guard !usage.waivers.turnOff(RuleID.untranslatedSystemText) else { return }
        var added: [TableDestination: Set<ByteString>] = [:]
        for gap in SystemGaps(project).gaps where gap.canBeSynced(in: project) && project.isSelected(gap.location.path)
        {
            let text = gap.text
            guard !usage.waivers.waive(RuleID.untranslatedSystemText, key: text.key, at: gap.location) else { continue }
            if let obstacle = gap.obstacle(in: project) {
                let notice = Problem("\(text.key.quoted) was not added: \(obstacle)", at: gap.location)
                if !transaction.account.notices.contains(notice) {
                    transaction.account.notices.append(notice)
                }
                continue
            }
            guard let destination = destination(for: gap),
                added[destination, default: []].insert(text.key).inserted
            else { continue }
            let table = transaction.tables.table(at: destination)
            transaction.add(edits(adding: text, to: table), to: destination)
            transaction.account.summary.append("\(transaction.tables.path(of: destination)): add \(text.key.quoted)")
        }
    }

    /// `table` is nil for a new catalog.
    private func edits(adding text: SystemText, to table: Table?) -> [TableEdit] {
        let language = table?.sourceLanguage ?? project.sourceLanguage
        var edits = [TableEdit(text.key, .setExtractionState(.extractedWithValue))]
        for (index, value) in text.texts.enumerated() {
            if text.kind != .phrase {
                edits.append(TableEdit(text.key, .setText(language, TextUnit(value, state: .new))))
            } else if table?.isCatalog == false {
                // In a `.strings` file each phrase is its own key.
                edits.append(TableEdit(value, .setText(language, TextUnit(value, state: .new))))
            } else {
                let unit = TextUnit(value, state: .new, path: VariantPath([.phrase(index)]))
                edits.append(TableEdit(text.key, .setText(language, unit)))
            }
        }
        return edits
    }

    private mutating func destination(for gap: ShownText) -> TableDestination? {
        if let own = gap.tables.first {
            if project.settings.excludes(project.tables[own].path) {
                return nil
            }
            return .table(own)
        }
        // One that is there but is another target's, or in none, is for a person to sort out.
        if let other = project.tables.first(where: { $0.name == gap.text.table && $0.folder == gap.folder }) {
            transaction.account.notices.append(
                Problem("\(gap.text.key.quoted) was not added: \(other.path) is not in its target", at: gap.location))
            return nil
        }
        let path = gap.folder.appendingPath(gap.text.table + ".xcstrings")
        if !gap.targets.isEmpty {
            transaction.intent.targets[path] = ((transaction.intent.targets[path] ?? []) + gap.targets).uniqued()
        }
        if project.settings.excludes(path) {
            return nil
        }
        return .newCatalog(path: path)
    }
}
