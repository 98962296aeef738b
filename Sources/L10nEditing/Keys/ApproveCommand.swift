import L10nFormats
import L10nModel
import L10nText

/// `l10n approve`: marks the texts that await review as translated.
package struct ApproveCommand {
    /// One language of one key, as a finding names it.
    private struct Subject: Hashable {
        let folder: String?
        let table: String?
        let key: String?
        let language: String?
    }

    private let project: Project
    private let selector: KeySelector
    private let errors: [Subject: Finding]

    /// A text that one of `errors` is about stays as it is.
    package init(project: Project, selector: KeySelector, errors: [Finding]) {
        self.project = project
        self.selector = selector
        let pairs = errors.map {
            (Subject(folder: $0.tableFolder, table: $0.table, key: $0.key, language: $0.language), $0)
        }
        self.errors = Dictionary(pairs) { first, _ in first }
    }

    /// No pattern means every key.
    package func plan(_ patterns: [String], languages: [Language]) throws -> Draft {
        if let unknown = languages.first(where: { !project.languages.contains($0) }) {
            let known = project.languages.map(\.code).joined(separator: ", ")
            throw L10nError.refusal("no table has \(unknown); the languages are \(known)")
        }
        var transaction = Transaction(project)
        var counts: [Int: Int] = [:]
        let ids = try selector.entries(matching: patterns)
        for id in ids where project[id].localizations.traits.contains(.awaitsReview) {
            let entry = project[id]
            for language in languages {
                guard let waiting = entry[language]?.filter(\.state.awaitsReview), !waiting.isEmpty else { continue }
                if let error = error(about: id, in: language) {
                    transaction.account.shortfalls.append(
                        Problem("not approved: \(error.message); mend it with `l10n set`", at: error.location))
                    continue
                }
                let edits = waiting.map { TableEdit(entry.key, .setText(language, TextUnit($0.text, path: $0.path))) }
                transaction.add(edits, to: .table(id.table))
                counts[id.table, default: 0] += 1
            }
        }
        for (table, count) in counts.sorted(by: { $0.key < $1.key }) {
            transaction.account.summary.append("\(project.tables[table].path): approve \(count.counted("translation"))")
        }
        return try transaction.draft()
    }

    private func error(about id: EntryID, in language: Language) -> Finding? {
        let table = project.tables[id.table]
        return errors[
            Subject(folder: table.folder, table: table.name, key: project[id].key.string, language: language.code)]
    }
}
