import L10nEditing
import L10nFormats
import L10nModel
import L10nText

/// Takes translators' files back in, with nothing lost, nothing reverted and no crash shipped.
package struct Import {
    /// One file that came back.
    package struct Input: Sendable {
        package let path: String
        package internal(set) var batches: [TranslationBatch]
        var notices: [Problem] = []
        /// Set for an exported file of the source language, which tells what each source text was.
        var sourceDigests: (@Sendable (_ key: ByteString) -> String?)?

        package init(path: String, batches: [TranslationBatch]) {
            self.path = path
            self.batches = batches
        }
    }

    /// A unit that was matched to an entry.
    struct Arrival: Sendable {
        let unit: TranslationUnit
        var text: ByteString
        let path: VariantPath
        let isStringsdictUnit: Bool
        let location: Location
    }

    /// All that arrived for one language of one entry.
    struct Delivery: Sendable {
        let entry: Int
        let language: Language
        var arrivals: [Arrival]
    }

    package static func draft(for project: Project, inputs: [Input], language override: Language?, allowsPartial: Bool)
        throws -> Draft
    {
        let languages = ImportLanguages(project: project, override: override)
        let matcher = UnitMatcher(project: project)
        try languages.requireOneLanguage(in: inputs)
        var tally = ImportTally()
        var deliveries: [Int: [Delivery]] = [:]
        var places: [Language: [EntryID: Int]] = [:]
        for input in ReturnedFile.sharingSourceDigests(among: inputs) {
            for batch in input.batches {
                let language = try languages.language(of: batch, in: input.path)
                let tables = try matcher.tables(for: batch.original, language: language)
                tally.include(language)
                for unit in batch.units {
                    let location = Location(input.path, unit.position)
                    guard let text = unit.target, !text.isEmpty, !text.trimmed.isEmpty || unit.source?.hasWords != true
                    else {
                        tally.count(.untranslated, language)
                        continue
                    }
                    switch try matcher.match(unit, among: tables) {
                    case .failure(let reason):
                        if unit.fingerprint?.matches(text) == true {
                            tally.count(.unchanged, language)
                        } else {
                            tally.reject(unit, language, at: location, reason)
                        }
                    case .found(let id, _, _)
                    where unit.fitsAnyFile && project.tables[id.table].sourceLanguage == language:
                        tally.count(.unchanged, language)
                    case .found(let id, let path, let isStringsdictUnit):
                        let place = places[language]?[id] ?? deliveries[id.table]?.count ?? 0
                        if places[language, default: [:]].updateValue(place, forKey: id) == nil {
                            deliveries[id.table, default: []].append(
                                Delivery(entry: id.entry, language: language, arrivals: []))
                        }
                        deliveries[id.table]?[place].arrivals.append(
                            Arrival(
                                unit: unit, text: text, path: path, isStringsdictUnit: isStringsdictUnit,
                                location: location))
                    }
                }
            }
        }
        var transaction = Transaction(project)
        let deliveriesByTable = deliveries.sorted { $0.key < $1.key }
        let results: [(table: Int, importer: TableImport)] = deliveriesByTable.parallelMap { table, list in
            var importer = TableImport(table: project.tables[table])
            for delivery in list {
                importer.take(delivery)
            }
            return (table, importer)
        }
        for (table, importer) in results {
            transaction.add(importer.sourceEdits + importer.edits, to: .table(table))
            tally.merge(importer.tally)
        }
        guard allowsPartial || tally.rejections.isEmpty else {
            let advice = Problem(
                "nothing was imported, because \(tally.rejections.count.counted("unit was", "units were")) rejected; mend the file, or pass --partial to take the rest"
            )
            throw L10nError(.refusal, tally.rejections + [advice])
        }
        var draft = try transaction.draft()
        draft.summary = tally.summary
        draft.notices = inputs.flatMap(\.notices) + tally.notices
        draft.shortfalls = tally.rejections

        return draft
    }
}
