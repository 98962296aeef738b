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
            let text: SystemText = gap.text
            guard !usage.waivers.waive(RuleID.untranslatedSystemText, key: text.key, at: gap.location) else { continue }
            if let obstacle = gap.obstacle(in: project) {
                let notice = Problem("\(text.key.quoted) was not added: \(obstacle)", at: gap.location)
                if !transaction.account.notices.contains(notice) { transaction.account.notices.append(notice) }
                continue
            }
            guard let destination = destination(for: gap),
                added[destination, default: []].insert(text.key).inserted
            else { continue }
            let table: Table? = transaction.tables.table(at: destination)
            let language: Language = table?.sourceLanguage ?? project.sourceLanguage
            var edits: [TableEdit] = [TableEdit(text.key, .setExtractionState(.extractedWithValue))]
            if text.kind == .phrase, table?.isCatalog != false {
                edits += text.texts.enumerated().map {
                    TableEdit(text.key, .setText(language, TextUnit($1, state: .new, path: VariantPath([.phrase($0)]))))
                }
            } else {
                edits += text.texts.map {
                    TableEdit(text.kind == .phrase ? $0 : text.key, .setText(language, TextUnit($0, state: .new)))
                }
            }
            transaction.add(edits, to: destination)
            transaction.account.summary.append("\(transaction.tables.path(of: destination)): add \(text.key.quoted)")
        }
    }

    private mutating func destination(for gap: ShownText) -> TableDestination? {
        if let own = gap.tables.first { return project.settings.excludes(project.tables[own].path) ? nil : .table(own) }
        // One that is there but is another target's, or in none, is for a person to sort out.
        if let other = project.tables.first(where: { $0.name == gap.text.table && $0.folder == gap.folder }) {
            transaction.account.notices.append(
                Problem("\(gap.text.key.quoted) was not added: \(other.path) is not in its target", at: gap.location))
            return nil
        }
        let path: String = gap.folder.appendingPath(gap.text.table + ".xcstrings")
        if !gap.targets.isEmpty {
            transaction.intent.targets[path] = ((transaction.intent.targets[path] ?? []) + gap.targets).uniqued()
        }
        return project.settings.excludes(path) ? nil : .newCatalog(path: path)
    }
}
