import L10nFormats
import L10nModel
import L10nText

/// The texts that the user gives for one language of a key.
package struct GivenTexts {
    let language: Language
    let units: [TextUnit]

    init(_ language: Language, _ units: [TextUnit]) { (self.language, self.units) = (language, units) }

    /// The names are `es`, `es.plural.one`, or `es.one` for short. A name without a variant gets `variant`.
    package static func parse(_ texts: [String: String], variant: String?) throws -> [GivenTexts] {
        var units: [Language: [TextUnit]] = [:]
        for (name, text) in texts.sorted(by: { $0.key.precedes($1.key) }) {
            let language: Language = try Language.parse(String(name.prefix { $0 != "." }))
            let own: String? = name.contains(".") ? String(name.drop { $0 != "." }.dropFirst()) : variant
            let path: VariantPath = try own.map(path) ?? .plain
            guard units[language]?.contains(where: { $0.path == path }) != true else {
                throw L10nError.failure("two texts are given for one language\(path.suffix); keep one")
            }
            units[language, default: []].append(TextUnit(ByteString(text), path: path))
        }
        return units.sorted { $0.key < $1.key }.map { GivenTexts($0, $1) }
    }

    private static func path(_ id: String) throws -> VariantPath {
        guard let path = VariantPath(shortID: id)
        else {
            throw L10nError.failure("'\(id)' is not a variant; write one such as plural.one or device.ipad")
        }
        return path
    }

    /// The edits that store them in `entry`, and what its texts then are. A flat text that gains plural forms is their `other`.
    func update(of entry: Entry, in table: Table) throws -> (edits: [TableEdit], result: Localization) {
        var (base, given, edits): (Entry, [TextUnit], [TableEdit]) = (entry, units, [])
        let other = VariantPath([.plural("other")])
        let stored: Localization? = entry[language]
        if units.allSatisfy({ $0.path.steps.count == 1 && $0.path.pluralCategory != nil }) {
            if stored?.variants.isEmpty != false {
                let shown: Localization? = language == table.sourceLanguage ? table.sourceText(of: entry) : stored
                if let flat = shown?.plain, !flat.text.isEmpty, !units.contains(where: { $0.path == other }) {
                    let state: TextState = language == table.sourceLanguage ? .translated : flat.state
                    given.append(TextUnit(flat.text, state: state, path: other))
                }
                base.localizations = LocalizationList(entry.localizations.filter { $0.language != language })
                if stored != nil, table.isCatalog { edits = [TableEdit(entry.key, .clear(language))] }
            }
            if !table.isCatalog { return try legacyUpdate(of: base, in: table, forms: given) }
        }
        let update = try checked(
            LocalizationUpdate(entry: base, table: table, language: language, units: given), entry: entry, table: table)
        return (edits + update.edits, update.result)
    }

    /// A `.stringsdict` keeps plural forms in a variable.
    private func legacyUpdate(of entry: Entry, in table: Table, forms: [TextUnit]) throws -> (
        edits: [TableEdit], result: Localization
    ) {
        let model: Localization? = entry[language] ?? entry[table.sourceLanguage]
        guard let variable = model?.substitutions.first?.path, model?.substitutions.count == 1,
            entry[language] != nil || model?.plain.map({ Placeholder.shape(of: $0.text).count }) == 1
        else {
            guard entry[language] == nil, forms.contains(where: { $0.path.pluralCategory == "other" }) else {
                throw L10nError.refusal(
                    entry[language] == nil
                        ? "\(entry.key.quoted) in \(language) lacks plural.other, which the app falls back on; pass --text \(language).other=TEXT"
                        : "\(entry.key.quoted) in \(language) has several variables; name one, as in \(language).\(model?.variants.first?.path.description ?? "")"
                )
            }
            var plural = Localization(language)
            for form in forms { plural.append(form) }
            return (TableEdit.writing(plural.inLegacyShape, key: entry.key), plural.inLegacyShape)
        }
        let cases: [TextUnit] = forms.map {
            TextUnit($0.text, state: $0.state, path: VariantPath(variable.steps + $0.path.steps))
        }
        let update = try checked(
            LocalizationUpdate(entry: entry, table: table, language: language, units: cases), entry: entry, table: table
        )
        return (update.edits, update.result)
    }

    private func checked(_ update: LocalizationUpdate, entry: Entry, table: Table) throws -> LocalizationUpdate {
        guard let fault = update.fault else { return update }
        let paths: [String] =
            (entry[language] ?? table.sourceText(of: entry))?.map(\.path.description).filter { !$0.isEmpty } ?? []
        let advice: String =
            !paths.isEmpty
            ? "; choose a --variant from \(paths.joined(separator: ", "))"
            : fault.hasPrefix("lacks plural.other") ? "; pass --text \(language).other=TEXT" : ""
        throw L10nError.refusal(
            "\(entry.key.quoted) in \(language) \(fault)\(advice)",
            at: table.index(of: entry.key) == nil ? nil : table.location(of: entry))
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
        return top.text.applying(
            Placeholder.all(in: top.text).compactMap { placeholder in
                guard case .substitution(let name) = placeholder.kind,
                    let variable = substitution(named: name, from: top.path)
                else { return nil }
                let number = ByteString("%" + (variable.specifier ?? "lld"))
                let form: ByteString =
                    self[variable.path.appending(.plural("other"))]?.text.replacingAll("%arg", with: number) ?? .empty
                return Splice(placeholder.range, Placeholder.all(in: form).isEmpty ? number + " " + form : form)
            })
    }
}
