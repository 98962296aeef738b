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
        if contains(where: { $0.path.substitution != nil && !LocalizationUpdate.substitutionNames(in: $0.text).isEmpty }
        ) {
            return "has a variable inside another variable, which a catalog cannot express"
        }
        if topLevelUnits.isEmpty { return "has no NSStringLocalizedFormatKey" }
        if topLevelUnits.contains(where: { !ArgumentList($0, in: self).undefinedSubstitutions.isEmpty }) {
            return "refers to a variable that it does not define"
        }
        let kept: [Substitution] = substitutions.filter { !isWholeText($0) }
        return Set(kept.map(\.name)).count < kept.count
            ? "has a variable of one name for several devices, which a catalog cannot express" : nil
    }

    var inCatalogShape: Localization {
        var result = Localization(language)
        let flattened: [VariantPath] = substitutions.filter(isWholeText).map(\.path)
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
                result.append(
                    TextUnit(
                        withOwnArgument(unit.text, of: owner), state: unit.state,
                        path: VariantPath([.substitution(owner.name), step])))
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
        let spelled: Localization = spelledOut
        for unit in spelled.topLevelUnits {
            guard let category = unit.path.pluralCategory else {
                result.append(unit)
                for name in LocalizationUpdate.substitutionNames(in: unit.text).uniqued() {
                    guard let substitution = substitution(named: name, from: unit.path) else { continue }
                    let path: VariantPath = unit.path.appending(.substitution(name))
                    result.substitutions.append(
                        Substitution(path: path, argument: nil, specifier: substitution.specifier))
                    for form in spelled.variants where form.path.substitution == substitution.path {
                        result.append(
                            TextUnit(
                                form.text, state: form.state, path: VariantPath(path.steps + form.path.steps.suffix(1)))
                        )
                    }
                }
                continue
            }
            let variable: VariantPath = unit.path.parent.appending(.substitution("value"))
            let forms: [TextUnit] = spelled.variants.filter { $0.path.parent == unit.path.parent }
            let number: ArgumentList.Use? = forms.reversed().lazy.flatMap { ArgumentList($0, in: spelled).uses }
                .first { $0.type?.isNumber == true }
            let position: Int = number?.position ?? 1
            if result[unit.path.parent] == nil {
                let specifier: String? = number.map {
                    ByteString(Array($0.spelling.reversed().prefix(while: \.isLetter).reversed())).string
                }
                let frame: ByteString = position > 1 ? "%\(position)$#@value@" : "%#@value@"
                result.append(TextUnit(frame, state: unit.state, path: unit.path.parent))
                result.substitutions.append(Substitution(path: variable, argument: nil, specifier: specifier ?? "lld"))
            }
            // In a variable, a placeholder without a position would start from the variable's own argument.
            let text: ByteString = position > 1 ? Placeholder.numbering(unit.text, evenOne: true) : unit.text
            result.append(TextUnit(text, state: unit.state, path: variable.appending(.plural(category))))
        }
        return result
    }

    /// Whether the variable is all that its text says, and its cases show its number as their first
    /// argument, without which Xcode does not compile a plain plural.
    private func isWholeText(_ substitution: Substitution) -> Bool {
        let parent: VariantPath = substitution.path.parent
        guard let text = self[parent]?.text, text == "%#@\(substitution.name)@" || text == "%1$#@\(substitution.name)@",
            parent.steps.last?.name != "other", substitutions.count(where: { $0.path.parent == parent }) == 1
        else { return false }
        let uses: [ArgumentList.Use] = variants.filter { $0.path.substitution == substitution.path }.flatMap {
            ArgumentList($0, in: self).uses
        }
        return !uses.isEmpty && uses.allSatisfy { ($0.position == 1) == ($0.type?.isNumber == true) }
            && uses.contains { $0.position == 1 }
    }

    private func withOwnArgument(_ text: ByteString, of owner: Substitution) -> ByteString {
        guard let specifier = owner.specifier else { return text }
        let all: [Placeholder] = Placeholder.all(in: text)
        let first: Placeholder? = all.first { $0.position == nil }
        let own: [Placeholder] = all.filter { placeholder in
            let isOwn: Bool =
                placeholder.position.map { $0 == argument(of: owner) } ?? (placeholder.range == first?.range)
            return isOwn && text.slice(placeholder.bodyStart..<placeholder.range.upperBound) == ByteString(specifier)
        }
        return text.applying(own.map { Splice($0.range, "%arg") })
    }
}

extension Entry {
    /// The edits that write the entry without its texts.
    package func fieldEdits(key: ByteString) -> [TableEdit] {
        let state: ExtractionState =
            extractionState == .untracked || extractionState == .unknown ? .manual : extractionState
        return [TableEdit(key, .setExtractionState(state))] + (comment.map { [TableEdit(key, .setComment($0))] } ?? [])
    }
}

extension Table {
    /// The edits that write all of each entry into another table, under the key that it is paired with.
    func editsCopying(_ copies: [(entry: Entry, key: ByteString)], toCatalog: Bool) throws -> [TableEdit] {
        guard isCatalog, toCatalog, let members = try CatalogDocument(files[0].bytes).value()["strings"]?.members else {
            return try copies.flatMap { try editsConverting($0.entry, as: $0.key, toCatalog: toCatalog) }
        }
        let values: [ByteString: JSONValue] = Dictionary(members.map { ($0.name, $0.value) }) { first, _ in first }
        return copies.map { TableEdit($0.key, .insert(values[$0.entry.key] ?? [:])) }
    }

    private func editsConverting(_ entry: Entry, as key: ByteString, toCatalog: Bool) throws -> [TableEdit] {
        try entry.fieldEdits(key: key)
            + entry.localizations.flatMap { localization in
                let obstacle: String? =
                    toCatalog
                    ? localization.obstacleToCatalog
                    : localization.contains(where: \.path.isPhrase)
                        ? "is a list of phrases, which .strings files cannot hold" : nil
                if let obstacle, let unit = localization.first {
                    throw L10nError.refusal("\(entry.key.quoted) \(obstacle)", at: location(of: unit, in: localization))
                }
                return TableEdit.writing(
                    toCatalog ? localization.inCatalogShape : isCatalog ? localization.inLegacyShape : localization,
                    key: key)
            }
    }
}
