import L10nFormats
import L10nModel
import L10nText

/// Puts new texts into one language of an entry, and keeps its shape one that Xcode can build.
package struct LocalizationUpdate {
    package private(set) var result: Localization
    package private(set) var edits: [TableEdit] = []
    /// Why the texts do not fit, to follow the key in a sentence.
    package private(set) var fault: String?
    private let key: ByteString

    private static let devices: Set<String> = [
        "appletv", "applevision", "applewatch", "ipad", "iphone", "ipod", "mac", "other",
    ]

    package init(entry: Entry, table: Table, language: Language, units: [TextUnit]) {
        key = entry.key
        result = entry[language] ?? Localization(language)
        let source: Localization = entry.source(in: table.sourceLanguage)
        if let odd = units.first(where: {
            result[$0.path] == nil && source[$0.path] == nil && !Self.isWellFormed($0.path, isCatalog: table.isCatalog)
        }) {
            fault = "cannot have the variant \(odd.path)"
            return
        }
        if units.contains(where: { Self.clashes($0.path, with: result) }) {
            guard result.allSatisfy({ $0.state == .new || $0.text.isEmpty }), language != table.sourceLanguage else {
                fault =
                    "does not fit the stored text, which "
                    + (result.variants.first.map { "has variants such as \($0.path)" } ?? "has no variants")
                return
            }
            result = Localization(language)
            edits.append(TableEdit(key, .clear(language)))
        }
        // A list of phrases has one state, which a phrase that stays as it is must keep.
        let keptPhrase: TextUnit? = result.first { old in
            old.path.isPhrase && old.state != .translated && !units.contains { $0.path == old.path }
        }
        for var unit in units {
            if unit.path.isPhrase, unit.state == .translated, let keptPhrase { unit.state = keptPhrase.state }
            guard !Self.clashes(unit.path, with: result) else {
                fault = "is given both as one text and as variants"
                return
            }
            set(unit)
        }
        complete(from: source, canMarkNew: table.isCatalog)
        // A fault that was there before must not keep the user from mending one text at a time.
        if fault == nil, let new = table.buildFault(of: result), entry[language].flatMap(table.buildFault) == nil,
            table.buildFault(of: source) == nil || new.unit.path.isPhrase
        {
            fault = new.explanation
        }
    }

    /// Definitions go before the texts, so that a `.stringsdict` variable starts with its type.
    private var firstTextEdit: Int {
        edits.firstIndex { if case .setText(_, let unit) = $0.action { !unit.path.isPlain } else { false } }
            ?? edits.count
    }

    private mutating func set(_ unit: TextUnit) {
        result.set(unit)
        edits.append(TableEdit(key, .setText(result.language, unit)))
    }

    /// Adds from the source what the new texts cannot stand without. As in Xcode, it gets the state `new`.
    private mutating func complete(from source: Localization, canMarkNew: Bool) {
        var borrowed: [TextUnit] = []
        if result.topLevelUnits.isEmpty { borrowed += source.topLevelUnits }
        let fallback = VariantPath.Step("device", "other")
        if result.contains(where: { $0.path.steps.first?.axis == fallback.axis }),
            !result.contains(where: { $0.path.steps.first == fallback })
        {
            borrowed += source.topLevelUnits.filter { $0.path.steps.first == fallback }
        }
        // Where no state can say that it is untranslated, source text must not pass for a translation.
        if !canMarkNew, let unit = borrowed.first(where: \.text.hasWords) {
            fault = "lacks a translation of \(unit.text.quoted), without which its other texts cannot stand"
            return
        }
        var groups: [VariantPath] = result.variants.filter { $0.path.pluralCategory != nil }.map(\.path.parent)
        for unit in result + borrowed {
            for name in Self.substitutionNames(in: unit.text)
            where result.substitution(named: name, from: unit.path) == nil {
                groups.append(
                    source.substitution(named: name, from: unit.path)?.path ?? VariantPath([.substitution(name)]))
            }
        }
        var cases: [TextUnit] = []
        for group in groups.uniqued() where result[group.appending(.plural("other"))] == nil {
            let other: VariantPath = group.appending(.plural("other"))
            guard let text = source.counterpart(of: other)?.text, canMarkNew else {
                fault = "lacks \(other), which the app falls back on"
                return
            }
            cases.append(TextUnit(text, path: other))
        }
        for unit in borrowed + cases {
            set(TextUnit(unit.text, state: unit.text.hasWords ? .new : .translated, path: unit.path))
        }
        for path in result.variants.compactMap(\.path.substitution).uniqued()
        where !result.substitutions.contains(where: { $0.path == path }) {
            var substitution: Substitution =
                source.substitutions.first { $0.path == path }
                ?? Substitution(path: path, argument: nil, specifier: "lld")
            result.substitutions.append(substitution)
            guard
                let position = result.topLevelUnits.lazy.compactMap({ [result] in
                    ArgumentList($0, in: result).substitutionPositions[path]
                }).first ?? source.argument(of: substitution)
            else {
                fault = "has cases for '\(substitution.name)', which none of its texts refers to"
                return
            }
            substitution.argument = canMarkNew ? source.argument(of: substitution) ?? position : nil
            result.substitutions[result.substitutions.count - 1] = substitution
            edits.insert(TableEdit(key, .define(result.language, substitution)), at: firstTextEdit)
        }
    }

    static func substitutionNames(in text: ByteString) -> [String] {
        Placeholder.all(in: text).compactMap { if case .substitution(let name) = $0.kind { name } else { nil } }
    }

    /// A node holds either a text or variants along one axis.
    private static func clashes(_ path: VariantPath, with localization: Localization) -> Bool {
        guard path.substitution == nil, localization[path] == nil else { return false }
        return localization.topLevelUnits.contains { other in
            let shared: Int = zip(path.steps, other.path.steps).prefix { $0 == $1 }.count
            return path.steps.dropFirst(shared).first?.axis != other.path.steps.dropFirst(shared).first?.axis
        }
    }

    private static func isWellFormed(_ path: VariantPath, isCatalog: Bool) -> Bool {
        let hasValidNames: Bool = path.steps.allSatisfy { step in
            if step.isPlural { return PluralRules.allCategories.contains(step.name) }
            return step.isPhrase || step.axis == "width"
                ? UInt16(step.name) != nil : step.isSubstitution || devices.contains(step.name)
        }
        let shapes: [String] =
            isCatalog ? ["plural", "device plural", "stringSet"] : ["width", "device substitutions plural"]
        return hasValidNames
            && (shapes + ["", "device", "substitutions plural"]).contains(path.steps.map(\.axis).joined(separator: " "))
    }
}
