import L10nModel
import L10nText

/// The units that a translator gets, whatever file is to carry them.
extension Export {
    /// The units of an entry, or none if it is not wanted. `name` gives what the file will call a unit.
    func units(of item: Item, in table: Table, language: Language, name: (TranslationUnit.Address) -> ByteString)
        -> [TranslationUnit]
    {
        let stored = item.localization(in: language, of: table)
        let paths = Self.paths(source: item.source, target: stored, language: language)
        guard isWanted(item, target: stored, paths: paths, in: table, language: language) else { return [] }
        let isInStringsdict =
            table.isInStringsdict(stored) || (!table.isCatalog && paths.count > 1)
            || (stored == nil && table.isInStringsdict(item.source))
        let source = table.exported(item.source)
        let target = table.exported(stored)
        let context = item.context.text(for: language)
        return paths.map { path in
            let address = TranslationUnit.Address(item.entry.key, variant: path, isInStringsdict: isInStringsdict)
            var unit = TranslationUnit(name: name(address), address: address, of: item.entry, note: item.note)
            unit.context = context
            unit.source = source?.sourceText(for: path, targetIsFlat: paths.count == 1) ?? unit.name
            if let text = target?[path] {
                // A source text is nothing to translate, whatever Xcode has marked it as.
                let state = language == table.sourceLanguage ? .translated : text.state
                unit.setTarget(text.text, state: state, showsState: table.isCatalog || state.awaitsReview)
            }
            return unit
        }
    }

    /// The one unit of a catalog's plain text, without building its localization; nil for any other entry.
    func plainUnit(of item: Item, in table: Table, language: Language) -> TranslationUnit? {
        guard !onlyUntranslated,
            var unit = item.plainUnit,
            language != table.sourceLanguage,
            let target = item.entry.localizations.plainText(in: language)
        else { return nil }
        unit.setTarget(target.text, state: target.state, showsState: true)
        unit.context = item.context.text(for: language)
        return unit
    }
}

extension TranslationUnit {
    init(name: ByteString, address: Address, of entry: Entry, note: ByteString?) {
        self.init(name: name, address: address)
        self.note = note
        isNoteGenerated = entry.isCommentGenerated
        shouldTranslate = entry.shouldTranslate
        fingerprint = Fingerprint(.empty, state: .new)
    }

    fileprivate mutating func setTarget(_ text: ByteString, state: TextState, showsState: Bool) {
        target = text
        self.state = showsState ? state : nil
        fingerprint = Fingerprint(text, state: state)
    }
}

extension Localization {
    /// What a translator sees as the source of the unit at `path`.
    func sourceText(for path: VariantPath, targetIsFlat: Bool) -> ByteString? {
        if variants.isEmpty, path.isPlain {
            return plain?.text
        }
        guard let text = counterpart(of: path)?.text else { return nil }
        // A bare `%#@count@` says nothing to someone who writes one text for every number.
        guard targetIsFlat, let only = substitutions.first, substitutions.count == 1, text == "%#@\(only.name)@" else {
            return text
        }
        return counterpart(of: only.path.appending(.plural("other")))?.text ?? text
    }
}
