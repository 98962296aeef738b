import L10nModel
import L10nSyntax
import L10nText
import L10nUsage

/// A table with the usage of its keys, and the one definition of what "missing" means.
final class CheckedTable: Sendable {
    enum Gap {
        case absent
        case empty(TextUnit)
        case new(TextUnit)
    }

    /// Without a translation the system shows the plist's own value, which is the same in every language.
    private static let untranslatedInfoKeys: Set<ByteString> = [
        "CFBundleName", "CFBundleDisplayName", "CFBundleSpokenName", "CFBundleGetInfoString",
        "CFBundleShortVersionString",
        "CFBundleVersion", "NSHumanReadableCopyright",
    ]

    let index: Int
    let model: Table
    let usage: [Usage.Key]
    let context: CheckContext
    let hasFullSource: Bool
    /// Where they are, a stale key without a source text is a leftover, and not its own text.
    private let keysAreNames: Bool
    private let isShipped: Bool

    init(_ index: Int, in context: CheckContext) {
        let table = context.project.tables[index]
        self.index = index
        self.context = context
        model = table
        usage = context.usage.keys[index]
        isShipped = !table.folder.pathNames.contains("Preview Content") && context.ships(table)
        hasFullSource = table.hasFullSource
        keysAreNames =
            hasFullSource && table.entriesWithoutSource.contains { table.entries[$0].extractionState == .stale }
            && Share.half.isReached(by: table.entries.count { $0.key.isCompoundName }, of: table.entries.count)
    }

    func id(ofEntry entry: Int) -> EntryID {
        EntryID(table: index, entry: entry)
    }

    func declaration(ofEntry entry: Int) -> KeyDeclaration? {
        usage[entry].declarations.first.map { context.usage.declarations[$0] }
    }

    /// The source text, also where the key or a default value stands for it, and then the translations.
    func allTexts(of entry: Entry) -> [Localization] {
        let source = model.sourceText(of: entry).map { [$0] } ?? []
        return source + entry.localizations.filter { $0.language != model.sourceLanguage }
    }

    /// The calls that surely look the entry up in the app that ships.
    func liveCalls(ofEntry entry: Int) -> [LookupCall] {
        let sources = context.project.sources
        let declarations = usage[entry].declarations.map { context.usage.declarations[$0] }
        // Nobody can mend generated code, and it does no harm until it is called.
        let idle = declarations.filter { sources[$0.file].isGenerated && $0.mentions.isEmpty }.compactMap(\.call)
        return usage[entry].calls.filter { call in
            call.lookup.isCertain && !call.lookup.isInPreview && !sources[call.file].isTest
                && !idle.contains { $0 === call }
        }
    }

    /// The entries with a text, or a key that stands for one, that may have any of `traits`.
    func entries(having traits: TextTraits) -> [(index: Int, entry: Entry)] {
        let indices = model.traitsByEntry.indices.filter { mayHave(traits, entry: $0) }
        return indices.map { ($0, model.entries[$0]) }
    }

    /// Whether a target that copies the table turns Xcode's generated symbols on.
    var buildSetsSymbols: Bool {
        let builds = context.project.builds
        return builds.targets(of: model).contains { builds[$0].settings["STRING_CATALOG_GENERATE_SYMBOLS"] == "YES" }
    }

    /// Whether Xcode generates symbols for the table. Xcode 26 always does for a package.
    var getsSymbols: Bool {
        guard model.isCatalog, model.role == .code else { return false }
        if model.bundle != .app || context.usage.usesGeneratedSymbols {
            return true
        }
        let isInTarget = !context.project.builds.targets(of: model).isEmpty
        if isInTarget {
            return buildSetsSymbols
        }
        return context.project.generatesSymbols
    }

    func mayHave(_ traits: TextTraits, entry: Int) -> Bool {
        !model.traitsByEntry[entry].isDisjoint(with: traits)
    }

    /// The entries whose source text may pass. That quick look spares most entries being read.
    func entries(whoseSourceMay pass: (ByteString) -> Bool) -> [(index: Int, entry: Entry)] {
        model.suspects(bySourceText: pass).map { ($0, model.entries[$0]) }
    }

    /// Those with a source text that has one of the bytes.
    func entries(withSourceHavingAnyOf bytes: [UInt8]) -> [(index: Int, entry: Entry)] {
        func passes(_ text: ByteString) -> Bool {
            bytes.contains(where: text.includes(byte:))
        }
        return entries(whoseSourceMay: passes).filter {
            model.sourceText(of: $0.entry)?.contains { passes($0.text) } == true
        }
    }

    /// Calls `body` for each translation of an entry that has source text.
    func forEachTranslation(of entry: Entry, _ body: (_ translation: Localization, _ source: Localization) -> Void) {
        guard let source = model.sourceText(of: entry) else { return }
        for translation in entry.localizations
        where translation.language != model.sourceLanguage && !translation.isEmpty {
            body(translation, source)
        }
    }

    /// Whether it is a legacy key that only translations have, and that no code is known to ask for.
    func isLeftOver(_ index: Int) -> Bool {
        guard !model.isCatalog, model.role == .code, !model.entries[index].has(model.sourceLanguage) else {
            return false
        }
        let key = usage[index]
        guard key.declarations.isEmpty else { return false }
        if key.verdict == .unused || key.isUnusedByApp || key.isOnlyReadElsewhere {
            return true
        }
        return hasFullSource && key.verdict != .used && key.verdict != .external
    }

    /// Whether it is a left-over key of which the code shows not even a hint.
    func isOrphan(_ index: Int) -> Bool {
        isLeftOver(index) && (usage[index].verdict == .unused || usage[index].verdict == .uncertain)
    }

    /// Whether the language should have the entry. It need not if its file is unread; nor need `en-GB` where the key
    /// would show the English text; nor a language without the form `few` need `files.few`, where code appends the
    /// category to a stem.
    func isExpected(_ index: Int, in language: Language) -> Bool {
        guard !model.unreadLanguages.contains(language) else { return false }
        if language != model.sourceLanguage, !model.entries[index].has(language),
            readsAlikeEverywhere(model.entries[index])
        {
            return false
        }
        if language.isVariant(of: model.sourceLanguage), !model.entries[index].has(language), showsSourceAsKey(index) {
            return false
        }
        guard let number = usage[index].declarations.first, context.usage.declarations[number].call == nil else {
            return true
        }
        let stemLength = context.usage.declarations[number].key.count
        let category = model.entries[index].key.slice(from: stemLength + 1)
        return category.isEmpty || PluralRules.categories(for: language).contains(category.string)
    }

    /// Whether anyone needs the entry in another language.
    func needsTranslation(_ index: Int) -> Bool {
        let entry = model.entries[index]
        guard entry.shouldTranslate, isShipped, !isRetired(index), !isLeftOver(index) else { return false }
        guard model.stores(entry) else {
            let gaps = context.interfaceGaps.value[self.index] ?? []
            return gaps.contains { !$0.isGuess && $0.text.position == entry.position && $0.text.key == entry.key }
        }
        guard let source = entry[model.sourceLanguage] else {
            // What only translations of a storyboard have is left over from a view that is gone.
            if model.needsSourceText {
                return entry.key.hasWords
            }
            return model.isCatalog || !hasFullSource
        }
        if source.hasText {
            return source.contains { $0.text.hasWords }
        }
        return model.needsSourceText && entry.key.hasWords
    }

    /// Whether a language that lacks the entry shows just what a translator would write, as for a unit or the app's name.
    private func readsAlikeEverywhere(_ entry: Entry) -> Bool {
        if model.role == .infoPlist {
            return Self.untranslatedInfoKeys.contains(entry.key)
        }
        guard let source = model.sourceText(of: entry), source.variants.isEmpty, let text = source.plain?.text else {
            return false
        }
        let showsSource = !model.needsSourceText || text == entry.key || model.defaultValues[entry.key] != nil
        guard showsSource else { return false }
        let translationCount = entry.localizations.count - (entry.has(model.sourceLanguage) ? 1 : 0)
        let isKeptByAll =
            translationCount > 2 && text.wordCount < 3
            && entry.localizations.all(withText: text).count == entry.localizations.count
        return isKeptByAll || !context.prose.contains(text)
    }

    /// Whether the source language needs a text. There the key can stand for it, unless it is only a name.
    func lacksSourceText(_ index: Int) -> Bool {
        let entry = model.entries[index]
        guard model.needsSourceText, isShipped, entry.shouldTranslate else { return false }
        guard entry[model.sourceLanguage]?.hasText != true else { return false }
        guard !isRetired(index), !isLeftOver(index), isExpected(index, in: model.sourceLanguage) else { return false }
        if declaration(ofEntry: index)?.isInNamedKeyType == true {
            return true
        }
        guard entry.key.isIdentifier, entry.key.hasWords, !isOwnText(entry) else { return false }
        return !usage[index].calls.contains { $0.lookup.defaultValue != nil }
    }

    static func gap(in translation: Localization?, source: @autoclosure () -> Localization?) -> Gap? {
        guard let translation else { return .absent }
        for unit in translation {
            // A case of a substitution may rightly be empty, as may one that is empty in the source.
            if unit.text.isEmpty,
                unit.path.substitution == nil,
                unit.path.isPlain || source()?[unit.path]?.text.isEmpty != true
            {
                return .empty(unit)
            }
            if unit.state == .new {
                return .new(unit)
            }
        }
        guard translation.isEmpty else { return nil }
        return .absent
    }

    func progress(ofEntry index: Int, in languages: [Language]) -> [TranslationProgress] {
        let entry = model.entries[index]
        let isNeeded = needsTranslation(index)
        let isAlwaysExpected = model.unreadLanguages.isEmpty && usage[index].declarations.isEmpty
        return languages.map { language in
            guard isNeeded else { return .notNeeded }
            let traits = entry.localizations.traits(of: language)
            guard (isAlwaysExpected && traits != nil) || isExpected(index, in: language) else { return .notNeeded }
            if language == model.sourceLanguage {
                return lacksSourceText(index) ? .missing : .translated
            }
            guard let traits else { return .missing }
            if traits.contains(.unfinished), Self.gap(in: entry[language], source: entry[model.sourceLanguage]) != nil {
                return .missing
            }
            if traits.contains(.awaitsReview) {
                return .needsReview
            }
            return .translated
        }
    }

    /// Whether nothing uses the entry, and no declaration shows that it is meant to be.
    private func isRetired(_ index: Int) -> Bool {
        let verdict = usage[index].verdict
        if verdict == .unused, !isDeclaredByHand(index) {
            return true
        }
        guard model.entries[index].extractionState == .stale, verdict != .used else { return false }
        // A hint in the code does not revive a key that only translations have.
        let lacksSource = keysAreNames && !model.entries[index].has(model.sourceLanguage)
        guard verdict != .possiblyUsed || lacksSource else { return false }
        return !context.usage.waivers.isDynamic(model.entries[index].key)
    }

    private func isDeclaredByHand(_ index: Int) -> Bool {
        context.usage.isDeclaredByHand(id(ofEntry: index), in: context.project)
    }

    /// Whether a language that lacks the entry, and so shows its key, shows the source text.
    private func showsSourceAsKey(_ index: Int) -> Bool {
        let entry = model.entries[index]
        guard let source = entry[model.sourceLanguage] else { return !entry.key.isIdentifier || isOwnText(entry) }
        guard !entry.key.isIdentifier else { return false }
        let shape = Placeholder.shape(of: entry.key)
        return source.contains { Placeholder.shape(of: $0.text) == shape }
    }

    /// Whether the key only looks like a name: an address, `e.g.`, or a `Package.swift` that a translator kept.
    private func isOwnText(_ entry: Entry) -> Bool {
        let isAbbreviation = entry.key.last == .dot && entry.key.count < 8
        if isAbbreviation || entry.key.isAddress {
            return true
        }
        return entry.key[0].isUppercase && entry.localizations.contains { $0.plain?.text == entry.key }
    }
}
