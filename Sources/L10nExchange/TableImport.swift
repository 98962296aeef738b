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

    private struct Accepted {
        let arrival: Import.Arrival
        let state: TextState
        let outcome: ImportTally.Outcome
        let remark: String?
    }

    let table: Table
    private(set) var edits: [TableEdit] = []
    /// What a changed source text does to other languages. These go first, so that arriving translations prevail.
    private(set) var sourceEdits: [TableEdit] = []
    private(set) var tally: ImportTally = ImportTally()
    /// The localization that the latest stored delivery gave.
    private(set) var latestResult: Localization?
    /// Why the latest rejected delivery was rejected, worded to follow "it".
    private(set) var latestRejection: (path: VariantPath, reason: String)?

    init(table: Table) {
        self.table = table
    }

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
            let decision: Decision =
                if !isShadowed {
                    decide(arrival, in: language, entry: entry, source: source, current: current)
                } else if arrival.text == arrival.unit.source {
                    .pass(.untranslated)
                } else {
                    .skip("the .stringsdict entry of this key is the one that the app shows")
                }
            switch decision {
            case .pass(let outcome): tally.count(outcome, language)
            case .skip(let reason): tally.skip(arrival.unit, language, at: arrival.location, reason)
            case .reject(let reason): return reject(delivery.arrivals, language, culprit: arrival, reason)
            case .store(let state, let outcome, let remark, let mended):
                arrival.text = mended ?? arrival.text
                guard let twin = accepted.first(where: { $0.arrival.path == arrival.path })?.arrival else {
                    accepted.append(Accepted(arrival: arrival, state: state, outcome: outcome, remark: remark))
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
        if !accepted.isEmpty {
            store(accepted, entry: entry, language: language, current: current)
        }
    }

    /// A file sent out before a migration still has stringsdict ids for what is now a plain plural.
    private mutating func adapted(_ arrival: Import.Arrival, to entry: Entry, language: Language) -> Import.Arrival? {
        guard table.isCatalog,
            arrival.isStringsdictUnit,
            let shape = entry[language] ?? entry[table.sourceLanguage],
            shape.substitutions.isEmpty,
            shape.hasPlurals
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
        let isOutdated = Self.isOutdated(unit, at: arrival.path, entry: entry, in: table)
        if let existing, existing.text == arrival.text {
            if isOutdated {
                return .pass(.unchanged)
            }
            return decision(
                onStateOf: arrival, from: existing.state, isSource: current?.language == table.sourceLanguage)
        }
        if isUntouched {
            return .pass(.unchanged)
        }
        guard entry.shouldTranslate, unit.shouldTranslate else { return .skip("it is marked as not to be translated") }
        // Tools fill an untranslated target with its source.
        if unit.state == .new, arrival.text == unit.source {
            return .pass(.untranslated)
        }
        let old = isGap ? nil : existing?.text
        if let decision = decision(onDamageOf: arrival, entry: entry, source: source, old: old) {
            return decision
        }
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
            // The text that the translator has improved on is just as outdated.
            let isCorrection =
                existing?.state.awaitsReview == true && old.flatMap { unit.fingerprint?.matches($0) } == true
            guard isGap || isCorrection else { return .skip("its source text has changed since the export") }
            return .store(
                .needsReview, .forReview, remark: "awaits review, because its source text has changed since the export")
        }
        // Both sides changed it. The translator may be correcting an earlier delivery, so the new text wins, but not in silence.
        var overwritten: String?
        if let old, unit.fingerprint?.matches(old) == false {
            overwritten = "replaces \(old.quoted), which was set after the export"
        }
        guard unit.state == .new || unit.state == .needsReview else {
            return .store(unit.state ?? .translated, isGap ? .added : .changed, remark: overwritten)
        }
        return .store(.needsReview, .forReview, remark: overwritten)
    }

    /// Whether the source text has changed since the export.
    static func isOutdated(_ unit: TranslationUnit, at path: VariantPath, entry: Entry, in table: Table) -> Bool {
        let source = table.sourceText(of: entry)
        if let sent = unit.source {
            // A sentence that was its own key is a source text like any other, once the key has a name.
            let id = unit.address.key == entry.key ? unit.name : .empty
            return !isCurrent(sent, path: path, id: id, source: table.exported(source))
        }
        guard let digest = unit.sourceDigest else { return false }
        return digest != source?.digest
    }

    /// Decides on a text that arrives as it is stored. Only a reviewer's word changes its state.
    private func decision(onStateOf arrival: Import.Arrival, from old: TextState, isSource: Bool) -> Decision {
        let unit = arrival.unit
        guard let state = unit.state, state != old, old != .other else { return .pass(.unchanged) }
        let wasSetByReviewer =
            if let fingerprint = unit.fingerprint {
                fingerprint.state != state
            } else {
                state != .new || arrival.text != unit.source
            }
        guard wasSetByReviewer else { return .pass(.unchanged) }
        if state == .translated {
            return .store(state, .approved)
        }
        guard state == .new else { return .store(state, .forReview) }
        if old == .needsReview || isSource {
            return .pass(.unchanged)
        }
        return .store(.needsReview, .forReview)
    }

    /// Damaged text never replaces a text, and never counts as finished. Nil for a text that is sound.
    private func decision(onDamageOf arrival: Import.Arrival, entry: Entry, source: Localization?, old: ByteString?)
        -> Decision?
    {
        let unit = arrival.unit
        let text = arrival.text
        let advice = "if it is meant, use `l10n set` or an .xlsx file"
        if unit.isFromUntypedCell,
            let old,
            SpreadsheetValues.mayBeConverted(text, from: old),
            unit.fault == nil || unit.fingerprint?.matches(old) == true
        {
            return .skip("a spreadsheet may have made it of \(old.quoted); \(advice)")
        }
        if let fault = unit.fault {
            return .reject(fault)
        }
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
        if mended == old {
            return .pass(.unchanged)
        }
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

    /// Whether the sent text is still the source. Tools respace and renumber it, which is no change of meaning.
    private static func isCurrent(_ sent: ByteString, path: VariantPath, id: ByteString, source: Localization?) -> Bool
    {
        guard let source, source.hasText, sent != id else { return true }
        func wording(_ text: ByteString) -> [Substring] {
            let order: [Substring] = Placeholder.all(in: text).enumerated().map { index, placeholder in
                "\(placeholder.position ?? index + 1)"
            }
            let shape = Placeholder.shape(of: text.replacingAll("\\\"", with: "\""))
            let words = shape.string.split(whereSeparator: \.isWhitespace)
            // Inside a substitution the one number may or may not be spelled with its position.
            if order.count > 1 {
                return words + order
            }
            return words
        }
        let texts = [false, true].compactMap { source.sourceText(for: path, targetIsFlat: $0) }
        return texts.isEmpty || texts.contains { $0 == sent || wording($0) == wording(sent) }
    }

    private mutating func store(_ accepted: [Accepted], entry: Entry, language: Language, current: Localization?) {
        // A phrase list has one state, which the last edit sets, and new phrases are appended in order.
        let hasDoubtfulPhrase = accepted.contains { $0.arrival.path.isPhrase && $0.state == .needsReview }
        func nameLength(_ item: Accepted) -> Int {
            item.arrival.path.steps.last?.name.count ?? 0
        }
        let ordered = accepted.sorted { nameLength($0) < nameLength($1) }
        func update(spelling: (Import.Arrival) -> ByteString) -> LocalizationUpdate {
            let units = ordered.map { item in
                let path = item.arrival.path
                let state = hasDoubtfulPhrase ? .needsReview : item.state
                if current?[path]?.text == item.arrival.text, let stored = entry[language]?[path]?.text {
                    return TextUnit(stored, state: state, path: path)
                }
                return TextUnit(spelling(item.arrival), state: state, path: path)
            }
            return LocalizationUpdate(entry: entry, table: table, language: language, units: units)
        }
        var change = update(spelling: \.text)
        if table.isCatalog, !change.result.substitutions.isEmpty {
            let shape = change.result
            change = update { shape.catalogSpelling(of: $0.text, at: $0.path) }
        }
        let arrivals = accepted.map(\.arrival)
        if let fault = change.fault {
            return reject(arrivals, language, culprit: arrivals[0], fault)
        }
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
            if let remark = item.remark {
                tally.note(item.arrival.unit, at: item.arrival.location, remark)
            }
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
