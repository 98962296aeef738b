import L10nModel
import L10nSyntax
import L10nText
import L10nUsage

/// A table with the usage of its keys, and the one definition of what "missing" means.
struct CheckedTable: Sendable {
    enum Gap {
        case absent
        case empty(TextUnit)
        case new(TextUnit)
    }

    let index: Int
    let model: Table
    let usage: [Usage.Key]
    let context: CheckContext
    /// False where the source language's file is nearly empty because the keys are the text.
    private let hasFullSource: Bool
    private let entryTraits: [TextTraits]
    private let isShipped: Bool

    init(_ index: Int, in context: CheckContext) {
        let table = context.project.tables[index]
        self.index = index
        self.context = context
        model = table
        usage = context.usage.keys[index]
        entryTraits = table.traitsByEntry
        isShipped = !table.folder.pathNames.contains("Preview Content")
        hasFullSource =
            !table.isCatalog
            && Share.half.isReached(by: table.entries.count { $0.has(table.sourceLanguage) }, of: table.entries.count)
    }

    func id(ofEntry entry: Int) -> EntryID { EntryID(table: index, entry: entry) }

    func declaration(ofEntry entry: Int) -> KeyDeclaration? {
        usage[entry].declarations.first.map { context.usage.declarations[$0] }
    }

    /// The entries with a text, or a key that stands for one, that may have any of `traits`.
    func entries(having traits: TextTraits) -> [(index: Int, entry: Entry)] {
        entryTraits.indices.filter { !entryTraits[$0].isDisjoint(with: traits) }.map { ($0, model.entries[$0]) }
    }

    /// Whether a target that copies the table turns Xcode's generated symbols on.
    var buildSetsSymbols: Bool {
        let builds = context.project.builds
        return builds.targets(of: model).contains { builds[$0].settings["STRING_CATALOG_GENERATE_SYMBOLS"] == "YES" }
    }

    /// Xcode 26 always generates them for a package.
    var getsSymbols: Bool {
        let isInTarget = !context.project.builds.targets(of: model).isEmpty
        return model.isCatalog && model.role == .code
            && (model.bundle != .app || context.usage.usesGeneratedSymbols
                || (isInTarget ? buildSetsSymbols : context.project.generatesSymbols))
    }

    func mayHave(_ traits: TextTraits, entry: Int) -> Bool { !entryTraits[entry].isDisjoint(with: traits) }

    /// A quick look at the source text, which spares most translations being read.
    func sourceText(of entry: Entry, hasAnyOf bytes: [UInt8]) -> Bool {
        if let plain = entry.localizations.plainText(in: model.sourceLanguage) {
            return bytes.contains { plain.text.includes(byte: $0) }
        }
        return model.sourceText(of: entry)?.contains { unit in bytes.contains { unit.text.includes(byte: $0) } } == true
    }

    /// Calls `body` for each translation of an entry that has source text.
    func forEachTranslation(of entry: Entry, _ body: (_ translation: Localization, _ source: Localization) -> Void) {
        guard let source = model.sourceText(of: entry) else { return }
        for translation in entry.localizations
        where translation.language != model.sourceLanguage && !translation.isEmpty {
            body(translation, source)
        }
    }

    /// A legacy key that only translations have, and that no code is known to ask for.
    func isLeftOver(_ index: Int) -> Bool {
        guard !model.isCatalog, model.role == .code, !model.entries[index].has(model.sourceLanguage) else {
            return false
        }
        let key = usage[index]
        return key.declarations.isEmpty
            && (key.verdict == .unused || (hasFullSource && key.verdict != .used && key.verdict != .external))
    }

    /// A left-over key of which the code shows not even a hint.
    func isOrphan(_ index: Int) -> Bool {
        isLeftOver(index) && (usage[index].verdict == .unused || usage[index].verdict == .uncertain)
    }

    /// False for a language whose file is unread; for `en-GB` where the key would show the English text; and for `files.few` in a language without that form, where
    /// code appends the category to a stem.
    func isExpected(_ index: Int, in language: Language) -> Bool {
        guard !model.unreadLanguages.contains(language) else { return false }
        if language.isVariant(of: model.sourceLanguage), !model.entries[index].has(language), showsSourceAsKey(index) {
            return false
        }
        guard let number = usage[index].declarations.first, context.usage.declarations[number].call == nil else {
            return true
        }
        let category = model.entries[index].key.slice(
            from: context.usage.declarations[number].key.count + 1)
        return category.isEmpty || PluralRules.categories(for: language).contains(category.string)
    }

    /// Whether anyone needs the entry in another language.
    func needsTranslation(_ index: Int) -> Bool {
        let entry = model.entries[index]
        guard entry.shouldTranslate, isShipped, !isRetired(index), !isLeftOver(index) else { return false }
        guard let source = entry[model.sourceLanguage] else {
            // What only translations of a storyboard have is left over from a view that is gone.
            return model.needsSourceText ? entry.key.hasWords : !hasFullSource
        }
        return source.hasText ? source.contains { $0.text.hasWords } : model.needsSourceText && entry.key.hasWords
    }

    /// In the source language the key can stand for the text, unless it is only a name.
    func lacksSourceText(_ index: Int) -> Bool {
        let entry = model.entries[index]
        guard model.needsSourceText, isShipped, entry[model.sourceLanguage]?.hasText != true, entry.shouldTranslate,
            !isRetired(index), !isLeftOver(index), isExpected(index, in: model.sourceLanguage)
        else { return false }
        if declaration(ofEntry: index)?.isInNamedKeyType == true { return true }
        return entry.key.isIdentifier && entry.key.hasWords && !isOwnText(entry)
            && !usage[index].calls.contains { $0.lookup.defaultValue != nil }
    }

    static func gap(in translation: Localization?, source: @autoclosure () -> Localization?) -> Gap? {
        guard let translation else { return .absent }
        for unit in translation {
            // A case of a substitution may rightly be empty, as may one that is empty in the source.
            if unit.text.isEmpty, unit.path.substitution == nil,
                unit.path.isPlain || source()?[unit.path]?.text.isEmpty != true
            {
                return .empty(unit)
            }
            if unit.state == .new { return .new(unit) }
        }
        return translation.isEmpty ? .absent : nil
    }

    func progress(ofEntry index: Int, in languages: [Language]) -> [TranslationProgress] {
        let entry = model.entries[index]
        let isNeeded = needsTranslation(index)
        let isAlwaysExpected = model.unreadLanguages.isEmpty && usage[index].declarations.isEmpty
        return languages.map { language in
            guard isNeeded else { return .notNeeded }
            let traits = entry.localizations.traits(of: language)
            guard (isAlwaysExpected && traits != nil) || isExpected(index, in: language) else { return .notNeeded }
            if language == model.sourceLanguage { return lacksSourceText(index) ? .missing : .translated }
            guard let traits,
                !traits.contains(.unfinished)
                    || Self.gap(in: entry[language], source: entry[model.sourceLanguage]) == nil
            else { return .missing }
            return traits.contains(.awaitsReview) ? .needsReview : .translated
        }
    }

    /// An entry that nothing uses, unless a declaration shows that it is meant to be.
    private func isRetired(_ index: Int) -> Bool {
        let verdict = usage[index].verdict
        return (verdict == .unused && usage[index].declarations.isEmpty)
            || (model.entries[index].extractionState == .stale && verdict != .used && verdict != .possiblyUsed)
    }

    /// Whether a language that lacks the entry, and so shows its key, shows the source text.
    private func showsSourceAsKey(_ index: Int) -> Bool {
        let entry = model.entries[index]
        guard let source = entry[model.sourceLanguage] else { return !entry.key.isIdentifier || isOwnText(entry) }
        return !entry.key.isIdentifier
            && source.contains { Placeholder.shape(of: $0.text) == Placeholder.shape(of: entry.key) }
    }

    /// A key that only looks like a name: an address, or one such as `Package.swift` or `e.g.` that a translator kept.
    private func isOwnText(_ entry: Entry) -> Bool {
        entry.key.isAddress || entry.key.last == .dot && entry.key.count < 8
            || (entry.key[0].isUppercase && entry.localizations.contains { $0.plain?.text == entry.key })
    }
}
