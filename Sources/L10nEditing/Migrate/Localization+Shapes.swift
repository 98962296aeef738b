import L10nFormats
import L10nModel
import L10nText

/// A plural is a variable in a `.stringsdict` file, and may be a plain variation in a catalog.
extension Localization {
    /// Why no catalog can hold these legacy texts; nil if one can.
    var obstacleToCatalog: String? {
        if let step = flatMap(\.path.steps).first(where: { $0.axis == "width" || $0.axis == "gender" }) {
            return "varies by \(step.axis), which a catalog cannot express"
        }
        let cases = filter { $0.path.substitution != nil }
        if cases.contains(where: { !LocalizationUpdate.substitutionNames(in: $0.text).isEmpty }) {
            return "has a variable inside another variable, which a catalog cannot express"
        }
        if topLevelUnits.isEmpty {
            return "has no NSStringLocalizedFormatKey"
        }
        if topLevelUnits.contains(where: { !ArgumentList($0, in: self).undefinedSubstitutions.isEmpty }) {
            return "refers to a variable that it does not define"
        }
        let names = substitutions.filter { !isWholeText($0) }.map(\.name)
        if Set(names).count < names.count {
            return "has a variable of one name for several devices, which a catalog cannot express"
        }
        return nil
    }

    var inCatalogShape: Localization {
        var result = Localization(language)
        let flattened = substitutions.filter(isWholeText).map(\.path)
        for unit in self where !flattened.contains(where: { $0.parent == unit.path }) {
            guard let owner = substitutions.first(where: { $0.path == unit.path.substitution }),
                let step = unit.path.steps.last
            else {
                result.append(unit)
                continue
            }
            if flattened.contains(owner.path) {
                result.append(TextUnit(unit.text, state: unit.state, path: owner.path.parent.appending(step)))
            } else {
                let path = VariantPath([.substitution(owner.name), step])
                result.append(TextUnit(withOwnArgument(unit.text, of: owner), state: unit.state, path: path))
            }
        }
        result.substitutions = substitutions.filter { !flattened.contains($0.path) }.map {
            Substitution(
                path: VariantPath([.substitution($0.name)]), argument: argument(of: $0),
                specifier: $0.specifier ?? "lld")
        }
        return result
    }

    /// As Xcode's compiler does it: a plain plural becomes the variable `value`.
    package var inLegacyShape: Localization {
        var result = Localization(language)
        let spelled = spelledOut
        for unit in spelled.topLevelUnits {
            if let category = unit.path.pluralCategory {
                result.appendLegacyForm(unit, category: category, of: spelled)
            } else {
                result.appendLegacyText(unit, of: spelled)
            }
        }
        return result
    }

    /// Appends a text of a catalog, with its own copy of each variable that it refers to.
    private mutating func appendLegacyText(_ unit: TextUnit, of catalog: Localization) {
        append(unit)
        for name in LocalizationUpdate.substitutionNames(in: unit.text).uniqued() {
            guard let substitution = catalog.substitution(named: name, from: unit.path) else { continue }
            let variable = unit.path.appending(.substitution(name))
            substitutions.append(Substitution(path: variable, argument: nil, specifier: substitution.specifier))
            for form in catalog.variants where form.path.substitution == substitution.path {
                let path = VariantPath(variable.steps + form.path.steps.suffix(1))
                append(TextUnit(form.text, state: form.state, path: path))
            }
        }
    }

    /// Appends a form of a catalog's plain plural as a case of the variable `value`, which the first form defines.
    private mutating func appendLegacyForm(_ unit: TextUnit, category: String, of catalog: Localization) {
        let parent = unit.path.parent
        let variable = parent.appending(.substitution("value"))
        let forms = catalog.variants.filter { $0.path.parent == parent }
        let uses = forms.reversed().flatMap { ArgumentList($0, in: catalog).uses }
        let number = uses.first { $0.type?.isNumber == true }
        let position = number?.position ?? 1
        if self[parent] == nil {
            var specifier = "lld"
            if let number {
                let letters = number.spelling.reversed().prefix(while: \.isLetter).reversed()
                specifier = ByteString(Array(letters)).string
            }
            let frame: ByteString = position > 1 ? "%\(position)$#@value@" : "%#@value@"
            append(TextUnit(frame, state: unit.state, path: parent))
            substitutions.append(Substitution(path: variable, argument: nil, specifier: specifier))
        }
        var text = unit.text
        // In a variable, a placeholder without a position would start from the variable's own argument.
        if position > 1 {
            text = Placeholder.numbering(text, evenOne: true)
        }
        append(TextUnit(text, state: unit.state, path: variable.appending(.plural(category))))
    }

    /// Whether the variable is all that its text says, and its cases show its number as their first
    /// argument, without which Xcode does not compile a plain plural.
    private func isWholeText(_ substitution: Substitution) -> Bool {
        let parent = substitution.path.parent
        guard let text = self[parent]?.text, parent.steps.last?.name != "other" else { return false }
        guard text == "%#@\(substitution.name)@" || text == "%1$#@\(substitution.name)@" else { return false }
        guard substitutions.count(where: { $0.path.parent == parent }) == 1 else { return false }
        let cases = variants.filter { $0.path.substitution == substitution.path }
        let uses = cases.flatMap { ArgumentList($0, in: self).uses }
        guard uses.contains(where: { $0.position == 1 }) else { return false }
        return uses.allSatisfy { ($0.position == 1) == ($0.type?.isNumber == true) }
    }

    /// The text with `%arg` for each placeholder that shows the variable's own number.
    private func withOwnArgument(_ text: ByteString, of owner: Substitution) -> ByteString {
        guard let specifier = owner.specifier else { return text }
        let all = Placeholder.all(in: text)
        let firstUnnumbered = all.first { $0.position == nil }
        let own = all.filter { placeholder in
            let body = text.slice(placeholder.bodyStart..<placeholder.range.upperBound)
            guard body == ByteString(specifier) else { return false }
            guard let position = placeholder.position else { return placeholder.range == firstUnnumbered?.range }
            return position == argument(of: owner)
        }
        return text.applying(own.map { Splice($0.range, "%arg") })
    }
}

extension Entry {
    /// The edits that write the entry without its texts.
    package func fieldEdits(key: ByteString) -> [TableEdit] {
        var state = extractionState
        if state == .untracked || state == .unknown {
            state = .manual
        }
        var edits = [TableEdit(key, .setExtractionState(state))]
        if let comment {
            edits.append(TableEdit(key, .setComment(comment)))
        }
        return edits
    }
}

extension Table {
    /// The edits that write all of each entry into another table, under the key that it is paired with.
    func editsCopying(_ copies: [(entry: Entry, key: ByteString)], toCatalog: Bool) throws -> [TableEdit] {
        guard isCatalog, toCatalog, let members = try CatalogDocument(files[0].bytes).value()["strings"]?.members else {
            return try copies.flatMap { try editsConverting($0.entry, as: $0.key, toCatalog: toCatalog) }
        }
        let values = Dictionary(members.map { ($0.name, $0.value) }) { first, _ in first }
        return copies.map { TableEdit($0.key, .insert(values[$0.entry.key] ?? [:])) }
    }

    private func editsConverting(_ entry: Entry, as key: ByteString, toCatalog: Bool) throws -> [TableEdit] {
        var edits = entry.fieldEdits(key: key)
        for localization in entry.localizations {
            if let obstacle = Self.obstacle(toCopying: localization, toCatalog: toCatalog),
                let unit = localization.first
            {
                throw L10nError.refusal("\(entry.key.quoted) \(obstacle)", at: location(of: unit, in: localization))
            }
            var converted = localization
            if toCatalog {
                converted = localization.inCatalogShape
            } else if isCatalog {
                converted = localization.inLegacyShape
            }
            edits += TableEdit.writing(converted, key: key)
        }
        return edits
    }

    private static func obstacle(toCopying localization: Localization, toCatalog: Bool) -> String? {
        if toCatalog {
            return localization.obstacleToCatalog
        }
        guard localization.contains(where: \.path.isPhrase) else { return nil }
        return "is a list of phrases, which .strings files cannot hold"
    }
}
