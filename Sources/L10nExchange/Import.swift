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
        let renamedKeys = RenamedKeys(project: project, matcher: matcher)
        try languages.requireOneLanguage(in: inputs)
        var tally = ImportTally()
        var deliveries: [Int: [Delivery]] = [:]
        var places: [Language: [EntryID: Int]] = [:]
        for input in ReturnedFile.sharingSourceDigests(among: inputs) {
            var units: [RenamedKeys.Placed] = []
            for batch in input.batches {
                let language = try languages.language(of: batch, in: input.path)
                let tables = try matcher.tables(for: batch.original, language: language, isOwnExport: batch.isOwnExport)
                tally.include(language)
                guard batch.units.contains(where: { $0.translation != nil }) || tables.areNamed else {
                    for _ in batch.units {
                        tally.count(.untranslated, language)
                    }
                    continue
                }
                units += try batch.units.map {
                    RenamedKeys.Placed(
                        unit: $0, language: language, candidates: tables, match: try matcher.match($0, among: tables))
                }
            }
            let followed = Set(renamedKeys.follow(&units))
            try requireKnownKey(among: units, in: input)
            for (index, placed) in units.enumerated() {
                let (unit, language) = (placed.unit, placed.language)
                let location = Location(input.path, unit.position)
                guard let text = unit.translation else {
                    tally.count(.untranslated, language)
                    continue
                }
                switch placed.match {
                case .failure where unit.fingerprint?.matches(text) == true,
                    .gone where unit.fingerprint?.matches(text) == true:
                    tally.count(.unchanged, language)
                case .failure(let reason): tally.reject(unit, language, at: location, reason)
                case .gone(let reason): tally.skip(unit, language, at: location, reason)
                case .found(let id, _, _) where unit.fitsAnyFile && project.tables[id.table].sourceLanguage == language:
                    tally.count(.unchanged, language)
                case .found(let id, let path, let isStringsdictUnit):
                    let isNews = unit.fingerprint?.matches(text) != true && project[id][language]?[path]?.text != text
                    if followed.contains(index), isNews {
                        tally.note(unit, at: location, "is now \(project[id].key.quoted)")
                    }
                    let place = places[language]?[id] ?? deliveries[id.table]?.count ?? 0
                    if places[language, default: [:]].updateValue(place, forKey: id) == nil {
                        deliveries[id.table, default: []].append(
                            Delivery(entry: id.entry, language: language, arrivals: []))
                    }
                    deliveries[id.table]?[place].arrivals.append(
                        Arrival(
                            unit: unit, text: text, path: path, isStringsdictUnit: isStringsdictUnit, location: location
                        ))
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

    /// A key that is gone blocks nothing, but a file with no table and no key of this app is another's.
    private static func requireKnownKey(among units: [RenamedKeys.Placed], in input: Input) throws {
        let isForeign = units.allSatisfy {
            guard case .gone = $0.match else { return false }
            return !$0.candidates.areNamed
        }
        guard let first = units.first, isForeign else { return }
        throw L10nError.refusal(
            "no table has \(first.unit.name.quoted), or any other key of this file; check that it is this app's",
            at: Location(input.path, first.unit.position))
    }
}

extension TranslationUnit {
    /// Nil for a target that is absent or blank.
    fileprivate var translation: ByteString? {
        guard let target, !target.isEmpty, !target.trimmed.isEmpty || source?.hasWords != true else { return nil }
        return target
    }
}
