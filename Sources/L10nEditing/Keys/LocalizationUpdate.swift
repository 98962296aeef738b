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
        let source = entry.source(in: table.sourceLanguage)
        let newPaths = units.map(\.path).filter { result[$0] == nil && source[$0] == nil }
        if let odd = newPaths.first(where: { !Self.isWellFormed($0, isCatalog: table.isCatalog) }) {
            fault = "cannot have the variant \(odd)"
            return
        }
        if units.contains(where: { Self.clashes($0.path, with: result) }) {
            guard result.allSatisfy({ $0.state == .new || $0.text.isEmpty }), language != table.sourceLanguage else {
                let shape = result.variants.first.map { "has variants such as \($0.path)" } ?? "has no variants"
                fault = "does not fit the stored text, which \(shape)"
                return
            }
            result = Localization(language)
            edits.append(TableEdit(key, .clear(language)))
        }
        // A list of phrases has one state, which a phrase that stays as it is must keep.
        let keptPhrase = result.first { old in
            old.path.isPhrase && old.state != .translated && !units.contains { $0.path == old.path }
        }
        for var unit in units {
            if unit.path.isPhrase, unit.state == .translated, let keptPhrase {
                unit.state = keptPhrase.state
            }
            guard !Self.clashes(unit.path, with: result) else {
                fault = "is given both as one text and as variants"
                return
            }
            set(unit)
        }
        complete(from: source, canMarkNew: table.isCatalog)
        // A fault that was there before must not keep the user from mending one text at a time.
        guard fault == nil, let new = table.buildFault(of: result) else { return }
        guard entry[language].flatMap(table.buildFault) == nil else { return }
        if table.buildFault(of: source) == nil || new.unit.path.isPhrase {
            fault = new.explanation
        }
    }

    /// The index of the first edit of a variant. Definitions go there, so that a variable starts with its type.
    private var firstTextEdit: Int {
        let index = edits.firstIndex { edit in
            guard case .setText(_, let unit) = edit.action else { return false }
            return !unit.path.isPlain
        }
        return index ?? edits.count
    }

    private mutating func set(_ unit: TextUnit) {
        result.set(unit)
        edits.append(TableEdit(key, .setText(result.language, unit)))
    }

    /// Adds from the source what the new texts cannot stand without. As in Xcode, it gets the state `new`.
    private mutating func complete(from source: Localization, canMarkNew: Bool) {
        let borrowed = missingTopLevelUnits(of: source)
        // Where no state can say that it is untranslated, source text must not pass for a translation.
        if !canMarkNew, let unit = borrowed.first(where: \.text.hasWords) {
            fault = "lacks a translation of \(unit.text.quoted), without which its other texts cannot stand"
            return
        }
        var fallbacks: [TextUnit] = []
        for plural in plurals(with: borrowed, from: source) {
            let other = plural.appending(.plural("other"))
            guard result[other] == nil else { continue }
            guard let text = source.counterpart(of: other)?.text, canMarkNew else {
                fault = "lacks \(other), which the app falls back on"
                return
            }
            fallbacks.append(TextUnit(text, path: other))
        }
        for unit in borrowed + fallbacks {
            set(TextUnit(unit.text, state: unit.text.hasWords ? .new : .translated, path: unit.path))
        }
        defineSubstitutions(like: source, numbersArguments: canMarkNew)
    }

    /// The source's texts that the result lacks: its frame for variables, or its text for other devices.
    private func missingTopLevelUnits(of source: Localization) -> [TextUnit] {
        var units: [TextUnit] = []
        if result.topLevelUnits.isEmpty {
            units += source.topLevelUnits
        }
        let fallback = VariantPath.Step("device", "other")
        let firstSteps = result.compactMap(\.path.steps.first)
        if firstSteps.contains(where: { $0.axis == fallback.axis }), !firstSteps.contains(fallback) {
            units += source.topLevelUnits.filter { $0.path.steps.first == fallback }
        }
        return units
    }

    /// The paths of the plurals that the result has, or that one of its texts refers to.
    private func plurals(with borrowed: [TextUnit], from source: Localization) -> [VariantPath] {
        var paths = result.variants.filter { $0.path.pluralCategory != nil }.map(\.path.parent)
        for unit in result + borrowed {
            for name in Self.substitutionNames(in: unit.text) {
                guard result.substitution(named: name, from: unit.path) == nil else { continue }
                let model = source.substitution(named: name, from: unit.path)
                paths.append(model?.path ?? VariantPath([.substitution(name)]))
            }
        }
        return paths.uniqued()
    }

    /// Defines each variable of which the result has only the cases.
    private mutating func defineSubstitutions(like source: Localization, numbersArguments: Bool) {
        for path in result.variants.compactMap(\.path.substitution).uniqued() {
            if result.substitutions.contains(where: { $0.path == path }) {
                continue
            }
            let model = source.substitutions.first { $0.path == path }
            var substitution = model ?? Substitution(path: path, argument: nil, specifier: "lld")
            result.substitutions.append(substitution)
            let positions = result.topLevelUnits.compactMap { ArgumentList($0, in: result).substitutionPositions[path] }
            guard let position = source.argument(of: substitution) ?? positions.first else {
                fault = "has cases for '\(substitution.name)', which none of its texts refers to"
                return
            }
            substitution.argument = numbersArguments ? position : nil
            result.substitutions[result.substitutions.count - 1] = substitution
            edits.insert(TableEdit(key, .define(result.language, substitution)), at: firstTextEdit)
        }
    }

    static func substitutionNames(in text: ByteString) -> [String] {
        Placeholder.all(in: text).compactMap { placeholder in
            guard case .substitution(let name) = placeholder.kind else { return nil }
            return name
        }
    }

    /// A node holds either a text or variants along one axis.
    private static func clashes(_ path: VariantPath, with localization: Localization) -> Bool {
        guard path.substitution == nil, localization[path] == nil else { return false }
        return localization.topLevelUnits.contains { other in
            let shared = zip(path.steps, other.path.steps).prefix { $0 == $1 }.count
            return path.steps.dropFirst(shared).first?.axis != other.path.steps.dropFirst(shared).first?.axis
        }
    }

    private static func isWellFormed(_ path: VariantPath, isCatalog: Bool) -> Bool {
        let hasValidNames = path.steps.allSatisfy { step in
            if step.isPlural {
                return PluralRules.allCategories.contains(step.name)
            }
            if step.isPhrase || step.axis == "width" {
                return UInt16(step.name) != nil
            }
            return step.isSubstitution || devices.contains(step.name)
        }
        guard hasValidNames else { return false }
        switch path.steps.map(\.axis).joined(separator: " ") {
        case "", "device", "substitutions plural": return true
        case "plural", "device plural", "stringSet": return isCatalog
        case "width", "device substitutions plural": return !isCatalog
        default: return false
        }
    }
}
