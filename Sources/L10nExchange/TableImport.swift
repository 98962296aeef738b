import L10nEditing
import L10nFormats
import L10nModel
import L10nText

/// Decides what each arriving text does to one table.
struct TableImport: Sendable {
    private enum Decision {
        /// `mended` takes the place of a text that arrived damaged.
        case store(TextState, ImportTally.Outcome, remark: String? = nil, mended: ByteString? = nil)
        case pass(ImportTally.Outcome)
        case skip(String)
        /// The reason follows "it".
        case reject(String)
    }

    private typealias Accepted = (
        arrival: Import.Arrival, state: TextState, outcome: ImportTally.Outcome, remark: String?
    )

    let table: Table
    private(set) var edits: [TableEdit] = []
    /// What a changed source text does to other languages. These go first, so that arriving translations prevail.
    private(set) var sourceEdits: [TableEdit] = []
    private(set) var tally: ImportTally = ImportTally()
    /// Of the latest delivery that was stored, and of the latest that was rejected. The reason follows "it".
    private(set) var latestResult: Localization?
    private(set) var latestRejection: (path: VariantPath, reason: String)?

    init(table: Table) { self.table = table }

    mutating func take(_ delivery: Import.Delivery) {
        let entry = table.entries[delivery.entry]
        let language = delivery.language
        let source = table.exported(table.sourceText(of: entry))
        let current = language == table.sourceLanguage ? source : table.exported(entry[language])
        let hasPluralUnits =
            delivery.arrivals.contains(where: \.isStringsdictUnit) || table.isInStringsdict(entry[language])
        var accepted: [Accepted] = []
        for var arrival in delivery.arrivals.compactMap({ adapted($0, to: entry, language: language) }) {
            let isShadowed =
                !table.isCatalog && hasPluralUnits && !arrival.isStringsdictUnit && arrival.path.isPlain
            let decision =
                isShadowed
                ? (arrival.text == arrival.unit.source
                    ? .pass(.untranslated) : .skip("the .stringsdict entry of this key is the one that the app shows"))
                : decide(arrival, in: language, entry: entry, source: source, current: current)
            switch decision {
            case .pass(let outcome): tally.count(outcome, language)
            case .skip(let reason): tally.skip(arrival.unit, language, at: arrival.location, reason)
            case .reject(let reason): return reject(delivery.arrivals, language, culprit: arrival, reason)
            case .store(let state, let outcome, let remark, let mended):
                arrival.text = mended ?? arrival.text
                guard let twin = accepted.first(where: { $0.arrival.path == arrival.path })?.arrival else {
                    accepted.append((arrival, state, outcome, remark))
                    continue
                }
                guard twin.text != arrival.text else {
                    tally.count(.unchanged, language)
                    continue
                }
                return reject(
                    accepted.map(\.arrival) + [arrival], language, culprit: arrival,
                    "also arrives at \(twin.location.pathAndLine), with another text")
            }
        }
        if !accepted.isEmpty { store(accepted, entry: entry, language: language, current: current) }
    }

    /// A file sent out before a migration still has stringsdict ids for what is now a plain plural.
    private mutating func adapted(_ arrival: Import.Arrival, to entry: Entry, language: Language) -> Import.Arrival? {
        guard table.isCatalog, arrival.isStringsdictUnit, let shape = entry[language] ?? entry[table.sourceLanguage],
            shape.substitutions.isEmpty, shape.hasPlurals
        else { return arrival }
        guard arrival.path.pluralCategory != nil || arrival.text.hasWords else {
            tally.count(.unchanged, language)
            return nil
        }
        let path = VariantPath(arrival.path.steps.filter { !$0.isSubstitution })
        return Import.Arrival(
            unit: arrival.unit, text: arrival.text, path: path, isStringsdictUnit: true, location: arrival.location)
    }

    private func decide(
        _ arrival: Import.Arrival, in language: Language, entry: Entry, source: Localization?, current: Localization?
    )
        -> Decision
    {
        let unit = arrival.unit
        let existing = current?[arrival.path]
        let isUntouched = unit.fingerprint?.matches(arrival.text) ?? false
        let isGap = existing.map { $0.text.isEmpty || $0.state == .new } ?? true
        let isOutdated =
            unit.source.map { !Self.isCurrent($0, path: arrival.path, id: unit.name, source: source) }
            ?? unit.sourceDigest.map { $0 != table.sourceText(of: entry)?.digest } ?? false
        if existing?.text == arrival.text {
            // Only a reviewer's word changes the state of a text that is the same.
            guard !isOutdated, let state = unit.state, let old = existing?.state, state != old,
                old != .other,
                unit.fingerprint.map({ $0.state != state }) ?? (state != .new || arrival.text != unit.source)
            else { return .pass(.unchanged) }
            guard state == .new else { return .store(state, state == .translated ? .approved : .forReview) }
            return old == .needsReview || current?.language == table.sourceLanguage
                ? .pass(.unchanged) : .store(.needsReview, .forReview)
        }
        if isUntouched { return .pass(.unchanged) }
        guard entry.shouldTranslate, unit.shouldTranslate else { return .skip("it is marked as not to be translated") }
        // Tools fill an untranslated target with its source.
        if unit.state == .new, arrival.text == unit.source { return .pass(.untranslated) }
        let old = isGap ? nil : existing?.text
        if let decision = decision(onDamageOf: arrival, entry: entry, source: source, old: old) { return decision }
        if unit.hasCodes, !Self.restoresSource(unit, path: arrival.path, source: source) {
            return .reject(
                "has inline codes that do not give back today's source text; export it again, or have the tool keep the codes' text"
            )
        }
        if unit.mayComeFromCodePage,
            CodePages.mayHaveLostLetters(arrival.text, in: language, source: source?.map(\.text) ?? [])
        {
            let doubt = "a code page may have lost some of its letters"
            guard isGap else { return .skip("\(doubt); if it is meant, use `l10n set`") }
            return .store(.needsReview, .forReview, remark: "awaits review, because \(doubt)")
        }
        if isOutdated {
            guard isGap else { return .skip("its source text has changed since the export") }
            return .store(
                .needsReview, .forReview, remark: "awaits review, because its source text has changed since the export")
        }
        // Both sides changed it. The translator may be correcting an earlier delivery, so the new text wins, but not in silence.
        let overwritten = existing.flatMap {
            !isGap && unit.fingerprint?.matches($0.text) == false
                ? "replaces \($0.text.quoted), which was set after the export" : nil
        }
        guard unit.state == .new || unit.state == .needsReview else {
            return .store(unit.state ?? .translated, isGap ? .added : .changed, remark: overwritten)
        }
        return .store(.needsReview, .forReview, remark: overwritten)
    }

    /// Damaged text never replaces a text, and never counts as finished. Nil for a text that is sound.
    private func decision(onDamageOf arrival: Import.Arrival, entry: Entry, source: Localization?, old: ByteString?)
        -> Decision?
    {
        let unit = arrival.unit
        let text = arrival.text
        let advice = "if it is meant, use `l10n set` or an .xlsx file"
        if unit.isFromUntypedCell, let old, SpreadsheetValues.mayBeConverted(text, from: old),
            unit.fault == nil || unit.fingerprint?.matches(old) == true
        {
            return .skip("a spreadsheet may have made it of \(old.quoted); \(advice)")
        }
        if let fault = unit.fault { return .reject(fault) }
        let original = source?.counterpart(of: arrival.path)?.text ?? unit.source ?? .empty
        if unit.isFromUntypedCell, SpreadsheetValues.isSurelyConverted(text, source: original) {
            return .reject("is \(text.quoted), which a spreadsheet has made of what was typed; \(advice)")
        }
        if unit.isFromUntypedCell, let old, CodePages.hasOnlyLostAccents(text, of: old) {
            return .skip("a code page may have made it of \(old.quoted); \(advice)")
        }
        let originals = source?.map(\.text) ?? unit.source.map { [$0] } ?? []
        guard let damage = TextDamage.of(text, key: entry.key, source: originals, old: old) else { return nil }
        guard let mended = damage.mended else { return .reject(damage.explanation) }
        if mended == old { return .pass(.unchanged) }
        guard old == nil, !unit.hasCodes else { return .reject(damage.explanation) }
        return .store(
            .needsReview, .forReview, remark: "was escaped twice, and awaits review as \(mended.quoted)", mended: mended
        )
    }

    /// The codes of a target are read as those of its source are, so they are right if the source comes out right.
    private static func restoresSource(_ unit: TranslationUnit, path: VariantPath, source: Localization?) -> Bool {
        guard let sent = unit.source else { return true }
        let texts = [false, true].compactMap { source?.sourceText(for: path, targetIsFlat: $0) }
        return texts.isEmpty || texts.contains { Placeholder.shape(of: $0) == Placeholder.shape(of: sent) }
    }

    /// Tools respace and renumber the source, which is no change of meaning.
    private static func isCurrent(_ sent: ByteString, path: VariantPath, id: ByteString, source: Localization?) -> Bool
    {
        guard let source, source.hasText, sent != id else { return true }
        func wording(_ text: ByteString) -> [Substring] {
            let order: [Substring] = Placeholder.all(in: text).enumerated().map { "\($1.position ?? $0 + 1)" }
            // Inside a substitution the one number may or may not be spelled with its position.
            return Placeholder.shape(of: text.replacingAll("\\\"", with: "\"")).string.split(
                whereSeparator: \.isWhitespace) + (order.count > 1 ? order : [])
        }
        let texts = [false, true].compactMap { source.sourceText(for: path, targetIsFlat: $0) }
        return texts.isEmpty || texts.contains { $0 == sent || wording($0) == wording(sent) }
    }

    private mutating func store(_ accepted: [Accepted], entry: Entry, language: Language, current: Localization?) {
        // A phrase list has one state, which the last edit sets, and new phrases are appended in order.
        let hasDoubtfulPhrase = accepted.contains { $0.arrival.path.isPhrase && $0.state == .needsReview }
        let ordered = accepted.sorted {
            ($0.arrival.path.steps.last?.name.count ?? 0) < ($1.arrival.path.steps.last?.name.count ?? 0)
        }
        func update(spelling: (Import.Arrival) -> ByteString) -> LocalizationUpdate {
            let units = ordered.map { item in
                let isSameText = current?[item.arrival.path]?.text == item.arrival.text
                let text =
                    (isSameText ? entry[language]?[item.arrival.path]?.text : nil) ?? spelling(item.arrival)
                return TextUnit(text, state: hasDoubtfulPhrase ? .needsReview : item.state, path: item.arrival.path)
            }
            return LocalizationUpdate(entry: entry, table: table, language: language, units: units)
        }
        var change = update(spelling: \.text)
        if table.isCatalog, !change.result.substitutions.isEmpty {
            change = update { [shape = change.result] in shape.catalogSpelling(of: $0.text, at: $0.path) }
        }
        let arrivals = accepted.map(\.arrival)
        if let fault = change.fault { return reject(arrivals, language, culprit: arrivals[0], fault) }
        if let source = table.sourceText(of: entry), source.hasText {
            let comparison = PlaceholderComparison(source: source, key: entry.key)
            let old = entry[language].map { comparison.mismatches(in: $0).map(\.unit.path) } ?? []
            for mismatch in comparison.mismatches(in: change.result) {
                let culprit = arrivals.first { $0.path == mismatch.unit.path }
                if culprit != nil || !old.contains(mismatch.unit.path) {
                    return reject(arrivals, language, culprit: culprit ?? arrivals[0], mismatch.explanation)
                }
            }
            if language == table.sourceLanguage, !change.result.hasSameWording(as: source) {
                sourceEdits += table.editsForReview(of: entry, except: [language])
            }
        }
        edits += change.edits
        latestResult = change.result
        for item in accepted {
            tally.count(item.outcome, language)
            if let remark = item.remark { tally.note(item.arrival.unit, at: item.arrival.location, remark) }
        }
    }

    /// The variants of a key go in together or not at all.
    private mutating func reject(
        _ arrivals: [Import.Arrival], _ language: Language, culprit: Import.Arrival, _ reason: String
    ) {
        tally.reject(culprit.unit, language, at: culprit.location, reason)
        latestRejection = (culprit.path, reason)
        for other in arrivals where other.location != culprit.location || other.path != culprit.path {
            tally.skip(other.unit, language, at: other.location, "another unit of its key was rejected")
        }
    }
}
