import L10nFormats
import L10nModel
import L10nText

/// The texts that the user gives for one language of a key.
package struct GivenTexts {
    package let language: Language
    let units: [TextUnit]

    init(_ language: Language, _ units: [TextUnit]) {
        self.language = language
        self.units = units
    }

    /// The names are `es`, `es.plural.one`, or `es.one` for short. A name without a variant gets `variant`.
    package static func parse(_ texts: [String: String], variant: String?) throws -> [GivenTexts] {
        var units: [Language: [TextUnit]] = [:]
        for (name, text) in texts.sorted(by: { $0.key.precedes($1.key) }) {
            let parts = name.split(separator: ".", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
            let language = try Language.parse(parts[0])
            let path = try (parts.dropFirst().first ?? variant).map(path) ?? .plain
            guard units[language]?.contains(where: { $0.path == path }) != true else {
                throw L10nError.failure("two texts are given for one language\(path.suffix); keep one")
            }
            units[language, default: []].append(TextUnit(ByteString(text), path: path))
        }
        return units.sorted { $0.key < $1.key }.map { GivenTexts($0, $1) }
    }

    private static func path(_ id: String) throws -> VariantPath {
        guard let path = VariantPath(shortID: id) else {
            throw L10nError.failure("'\(id)' is not a variant; write one such as plural.one or device.ipad")
        }
        return path
    }

    /// The edits that store the texts in `entry`, and what the language then holds.
    func update(of entry: Entry, in table: Table) throws -> (edits: [TableEdit], result: Localization) {
        var base = entry
        var given = units
        var clearing: [TableEdit] = []
        let isPlainPlural = units.allSatisfy { $0.path.steps.count == 1 && $0.path.pluralCategory != nil }
        let hasVariants = entry[language]?.variants.isEmpty == false
        if isPlainPlural, !hasVariants {
            if let other = flatTextAsOtherForm(of: entry, in: table) {
                given.append(other)
            }
            base.localizations = LocalizationList(entry.localizations.filter { $0.language != language })
            if entry[language] != nil {
                clearing = [TableEdit(entry.key, .clear(language))]
            }
        }
        if isPlainPlural, !table.isCatalog {
            return try legacyUpdate(of: base, in: table, forms: given)
        }
        let update = LocalizationUpdate(entry: base, table: table, language: language, units: given)
        try requireNoFault(in: update, entry: entry, table: table)
        return (clearing + update.edits, update.result)
    }

    /// A flat text that gains plural forms is their `other`, unless that is given.
    private func flatTextAsOtherForm(of entry: Entry, in table: Table) -> TextUnit? {
        let other = VariantPath([.plural("other")])
        guard !units.contains(where: { $0.path == other }) else { return nil }
        let isSource = language == table.sourceLanguage
        let shown = isSource ? table.sourceText(of: entry) : entry[language]
        guard let flat = shown?.plain, !flat.text.isEmpty else { return nil }
        return TextUnit(flat.text, state: isSource ? .translated : flat.state, path: other)
    }

    /// A `.stringsdict` keeps plural forms in a variable.
    private func legacyUpdate(of entry: Entry, in table: Table, forms: [TextUnit]) throws
        -> (edits: [TableEdit], result: Localization)
    {
        if let variable = onlyVariable(of: entry, in: table) {
            let cases = forms.map {
                TextUnit($0.text, state: $0.state, path: VariantPath(variable.steps + $0.path.steps))
            }
            let update = LocalizationUpdate(entry: entry, table: table, language: language, units: cases)
            try requireNoFault(in: update, entry: entry, table: table)
            return (update.edits, update.result)
        }
        let subject = "\(entry.key.quoted) in \(language)"
        if let stored = entry[language] {
            let example = stored.variants.first?.path.description ?? ""
            throw L10nError.refusal("\(subject) has several variables; name one, as in \(language).\(example)")
        }
        guard forms.contains(where: { $0.path.pluralCategory == "other" }) else {
            throw L10nError.refusal(
                "\(subject) lacks plural.other, which the app falls back on; pass --text \(language).other=TEXT")
        }
        var plural = Localization(language)
        for form in forms {
            plural.append(form)
        }
        let result = plural.inLegacyShape
        return (TableEdit.writing(result, key: entry.key), result)
    }

    /// The one variable of the language's text. A new language takes the source's, if that is its whole text.
    private func onlyVariable(of entry: Entry, in table: Table) -> VariantPath? {
        guard let model = entry[language] ?? entry[table.sourceLanguage], model.substitutions.count == 1 else {
            return nil
        }
        if entry[language] == nil {
            guard let text = model.plain?.text, Placeholder.shape(of: text).count == 1 else { return nil }
        }
        return model.substitutions.first?.path
    }

    private func requireNoFault(in update: LocalizationUpdate, entry: Entry, table: Table) throws {
        guard let fault = update.fault else { return }
        var message = "\(entry.key.quoted) in \(language) \(fault)"
        let model = entry[language] ?? table.sourceText(of: entry)
        let variants = model?.map(\.path.description).filter { !$0.isEmpty } ?? []
        if !variants.isEmpty {
            message += "; choose a --variant from \(variants.joined(separator: ", "))"
        } else if fault.hasPrefix("lacks plural.other") {
            message += "; pass --text \(language).other=TEXT"
        }
        throw L10nError.refusal(message, at: table[entry.key].map { table.location(of: $0) })
    }
}

extension [GivenTexts] {
    /// These texts, with those of one language in front.
    func withFirst(_ language: Language) -> [GivenTexts] {
        filter { $0.language == language } + filter { $0.language != language }
    }
}

extension Localization {
    /// One text that shows all its arguments, as a declaration's default value must.
    var fullText: ByteString {
        guard let top = counterpart(of: .plain) else { return .empty }
        let splices = Placeholder.all(in: top.text).compactMap { placeholder -> Splice? in
            guard case .substitution(let name) = placeholder.kind else { return nil }
            guard let variable = substitution(named: name, from: top.path) else { return nil }
            let number = ByteString("%" + (variable.specifier ?? "lld"))
            let other = self[variable.path.appending(.plural("other"))]?.text ?? .empty
            var form = other.replacingAll("%arg", with: number)
            if Placeholder.all(in: form).isEmpty {
                form = number + " " + form
            }
            return Splice(placeholder.range, form)
        }
        return top.text.applying(splices)
    }
}
