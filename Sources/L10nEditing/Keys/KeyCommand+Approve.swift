import L10nFormats
import L10nModel
import L10nText

extension KeyCommand {
    /// No pattern means every key. A text that one of `errors` is about stays as it is.
    package mutating func approve(_ patterns: [String], languages: [Language], errors: [Finding]) throws -> Draft {
        if let unknown = languages.first(where: { !project.languages.contains($0) }) {
            throw L10nError.refusal(
                "no table has \(unknown); the languages are \(project.languages.map(\.code).joined(separator: ", "))")
        }
        let faults: [[String?]: Finding] = Dictionary(
            errors.map { ([$0.tableFolder, $0.table, $0.key, $0.language], $0) }
        ) { first, _ in first }
        var counts: [Int: Int] = [:]
        for id in try selector.entries(matching: patterns.isEmpty ? ["*"] : patterns)
        where project[id].localizations.traits.contains(.awaitsReview) {
            let (table, entry): (Table, Entry) = (project.tables[id.table], project[id])
            for language in languages {
                guard let waiting = entry[language]?.filter(\.state.awaitsReview), !waiting.isEmpty else { continue }
                if let fault = faults[[table.folder, table.name, entry.key.string, language.code]] {
                    transaction.account.shortfalls.append(
                        Problem("not approved: \(fault.message); mend it with `l10n set`", at: fault.location))
                    continue
                }
                transaction.add(
                    waiting.map { TableEdit(entry.key, .setText(language, TextUnit($0.text, path: $0.path))) },
                    to: .table(id.table))
                counts[id.table, default: 0] += 1
            }
        }
        transaction.account.summary = counts.sorted { $0.key < $1.key }.map {
            "\(project.tables[$0].path): approve \($1.counted("translation"))"
        }
        return try transaction.draft()
    }
}
