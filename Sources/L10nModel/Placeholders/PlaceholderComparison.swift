import L10nText

/// Compares the arguments of translations with those of their source text, by position and type.
package final class PlaceholderComparison {
    package struct Mismatch: Sendable {
        package enum Kind: Equatable, Sendable {
            /// Another type, or a lone percent sign.
            case misread
            case addedArgument(position: Int)
            case lostValue
            /// It still shows the value: an integer of another width, or a specifier with a space in it.
            case spelling
        }

        package let kind: Kind
        package let unit: TextUnit
        /// Continues a sentence that names the translation.
        package let explanation: String
    }

    private let source: Localization
    private let key: ByteString
    private let sourceHasPercentSign: Bool
    /// The specifiers of a source that is one plain text, which most translations repeat exactly.
    private let plainSpecifiers: [ByteString]?
    private lazy var passed: [Int: ArgumentList.Use] = passedArguments(includesProse: false)
    private lazy var passedWithProse: [Int: ArgumentList.Use] = passedArguments(includesProse: true)

    package init(source: Localization, key: ByteString) {
        self.source = source
        self.key = key
        sourceHasPercentSign = source.hasPercentSign
        if source.variants.isEmpty, let plain = source.plain {
            plainSpecifiers = Self.specifiers(in: plain.text)
        } else {
            plainSpecifiers = nil
        }
    }

    /// Every text of `translation` that would crash, show garbage or drop a value.
    package func mismatches(in translation: Localization) -> [Mismatch] {
        guard sourceHasPercentSign || translation.hasPercentSign else { return [] }
        if translation.variants.isEmpty, let plain = translation.plain, repeatsSpecifiers(plain.text) {
            return []
        }
        let substitutionCases = translation.variants.filter { $0.path.substitution != nil }
        let categories = substitutionCases.compactMap(\.path.pluralCategory)
        var found: [Mismatch] = []
        for unit in translation.topLevelUnits where !unit.text.isEmpty {
            for category in ([unit.path.pluralCategory ?? "other"] + categories).uniqued() {
                // What looks like prose is a real specifier if reading it so makes the texts agree.
                guard let mismatch = compare(unit, in: translation, category: category, includesProse: false),
                    compare(unit, in: translation, category: category, includesProse: true) != nil
                else { continue }
                let explanation = mismatch.explanation + Self.hint(for: mismatch.unit.text)
                found.append(Mismatch(kind: mismatch.kind, unit: mismatch.unit, explanation: explanation))
                break
            }
        }
        let lone = lonePercentSigns(in: translation)
        // Where `%on` stands for `%@`, the garbage is worse than the lost value.
        let garbled = lone.filter { $0.kind == .misread }.map(\.unit.path)
        found.removeAll { $0.kind == .lostValue && garbled.contains($0.unit.path) }
        return found + lone.filter { sign in !found.contains { $0.unit.path == sign.unit.path } }
    }

    private static func hint(for text: ByteString) -> String {
        guard text.includes("％") else { return "" }
        return "; its ％ is a full-width sign, so type % in its place"
    }

    private func lonePercentSigns(in translation: Localization) -> [Mismatch] {
        let hasLoneSign = translation.contains { Placeholder.lonePercentSign(in: $0.text, includesProse: true) != nil }
        // Only a text that takes arguments is formatted.
        guard hasLoneSign, source.argumentCount > 0 else { return [] }
        let sourceHasProse = source.contains { Placeholder.all(in: $0.text).contains(where: \.looksLikeProse) }
        return translation.compactMap { unit in
            let category = unit.path.pluralCategory ?? "other"
            let includesProse =
                !sourceHasProse && compare(unit, in: translation, category: category, includesProse: true) != nil
            guard let offset = Placeholder.lonePercentSign(in: unit.text, includesProse: includesProse) else {
                return nil
            }
            let excerpt = unit.text.slice(from: offset).string.prefix(6).prefix { !$0.isNewline }
            // Before a sign that starts no specifier, formatting only drops it.
            let isDropped = offset + 1 == unit.text.count || unit.text[offset + 1] >= 0x80
            let meansPercent = source.contains { $0.text.includes("%%") }
            let advice = meansPercent ? "write %%" : "write %% for a percent sign, or a placeholder of the source text"
            return Mismatch(
                kind: !isDropped ? .misread : meansPercent ? .lostValue : .spelling, unit: unit,
                explanation: "has a lone % in '\(excerpt)', which formatting garbles; \(advice)")
        }
    }

    /// Whether each percent sign starts the source's next specifier, spelled the same.
    package func repeatsSpecifiers(_ text: ByteString) -> Bool {
        guard let plainSpecifiers else { return false }
        var index = 0
        for specifier in plainSpecifiers {
            guard let start = text.find(byte: .percent, from: index), text.has(specifier, at: start) else {
                return false
            }
            index = start + specifier.count
        }
        return text.find(byte: .percent, from: index) == nil
    }

    private static func specifiers(in text: ByteString) -> [ByteString] {
        Placeholder.all(in: text).map { text.slice($0.range) }
    }

    /// What callers pass: the key's own specifiers say it best, then the source's fullest forms.
    private func passedArguments(includesProse: Bool) -> [Int: ArgumentList.Use] {
        let units = source.topLevelUnits
        let fullest = units.filter { $0.path.pluralCategory ?? "other" == "other" }
        let categories = source.substitutions.isEmpty ? ["other"] : PluralRules.allCategories.reversed()
        var passed: [Int: ArgumentList.Use] = [:]
        for unit in fullest + [TextUnit(key)] + units {
            for category in categories {
                let list = ArgumentList(unit, in: source, category: category, includesProse: includesProse)
                for use in list.uses where passed[use.position]?.type == nil {
                    passed[use.position] = use
                }
            }
        }
        return passed
    }

    private func compare(_ unit: TextUnit, in translation: Localization, category: String, includesProse: Bool)
        -> Mismatch?
    {
        let passed = includesProse ? passedWithProse : passed
        let list = ArgumentList(unit, in: translation, category: category, includesProse: includesProse)
        guard list.undefinedSubstitutions.isEmpty else { return nil }
        func mismatch(_ kind: Mismatch.Kind, _ explanation: String, position: Int) -> Mismatch {
            let owners = list.substitutionPositions.filter { $0.value == position }.keys
            let owner = owners.min { $0.description.precedes($1.description) }
            let shown = owner.flatMap { translation.counterpart(of: $0.appending(.plural(category))) }
            return Mismatch(kind: kind, unit: shown ?? unit, explanation: explanation)
        }
        var slight: Mismatch?
        for use in list.uses {
            guard let expected = passed[use.position] else {
                // A plural source need not show its number, but callers pass it all the same.
                if use.position == 1, use.type?.isNumber != false, source.hasPlurals {
                    continue
                }
                return mismatch(
                    .addedArgument(position: use.position),
                    "adds \(use.spelling) as argument \(use.position), which the source text does not have",
                    position: use.position)
            }
            guard let type = use.type, let expectedType = expected.type, type != expectedType else { continue }
            // Picking a case reads the number at either width.
            let areIntegers = [type, expectedType].allSatisfy { $0 == .int32 || $0 == .int64 }
            let areBothShown = use.isShown && expected.isShown
            if areIntegers, !areBothShown {
                continue
            }
            // A source that reads one argument in two ways is at fault itself, and is reported once.
            if translation.language != source.language, sourceReads(use, includesProse: includesProse) {
                continue
            }
            let fault = mismatch(
                areIntegers ? .spelling : .misread,
                "has \(use.spelling) as argument \(use.position), where the source text has \(expected.spelling)",
                position: use.position)
            guard areIntegers else { return fault }
            slight = slight ?? fault
        }
        guard let counterpart = source.counterpart(of: unit.path) else { return slight }
        let mayOmitNumber = category == "zero" || category == "one" || category == "two"
        var selector: Int?
        if unit.path.pluralCategory != nil {
            let numbers = passed.values.filter { $0.type?.isNumber == true }
            selector = numbers.map(\.position).min()
        }
        let sourceList = ArgumentList(counterpart, in: source, category: category, includesProse: includesProse)
        for wanted in sourceList.uses where wanted.isShown {
            if list.uses.contains(where: { $0.position == wanted.position && $0.isShown }) {
                continue
            }
            let picksCase = wanted.position == selector || list.substitutionPositions.values.contains(wanted.position)
            if mayOmitNumber, picksCase {
                continue
            }
            let spaced = "% " + wanted.spelling.slice(from: 1)
            if unit.text.includes(spaced), !unit.text[(unit.text.find(spaced) ?? 0) + spaced.count].isLetter {
                return mismatch(
                    .spelling, "has a space in '\(spaced)'; write \(wanted.spelling)", position: wanted.position)
            }
            return mismatch(
                .lostValue, "lacks \(wanted.spelling), argument \(wanted.position) of the source text",
                position: wanted.position)
        }
        return slight
    }

    private func sourceReads(_ use: ArgumentList.Use, includesProse: Bool) -> Bool {
        let own = source.topLevelUnits.flatMap { ArgumentList($0, in: source, includesProse: includesProse).uses }
        return own.contains { $0.position == use.position && $0.type == use.type }
    }
}
