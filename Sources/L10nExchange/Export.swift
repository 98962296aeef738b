import L10nEditing
import L10nFormats
import L10nModel
import L10nText

/// Makes a file for each target language.
package struct Export: Sendable {
    /// What is asked for.
    package struct Order: Sendable {
        /// The folder, and the service's codes and exclusions if it has any.
        package var destination: ExchangeFolder
        /// Nil for the required languages and all others present.
        package var languages: [Language]?
        /// Those that get no file, since a table could not be read in them.
        package var unreadLanguages: [Language] = []
        package var onlyUntranslated: Bool = false
        /// Whether it is for a service, which wants a file for the source language too.
        package var isForService: Bool = false

        package init(to destination: ExchangeFolder, languages: [Language]?) {
            self.destination = destination
            self.languages = languages
        }
    }

    /// An entry that can be exported, with what does not depend on the target language.
    final class Item: Sendable {
        let entry: Entry
        let source: Localization
        let note: ByteString?
        let context: TranslatorNotes.Note
        /// Its one unit without a target, if it is in a catalog and no language has variants. That is so for nearly all.
        let plainUnit: TranslationUnit?

        init(entry: Entry, source: Localization, note: ByteString?, context: TranslatorNotes.Note, isInCatalog: Bool) {
            self.context = context
            self.entry = entry
            self.source = source
            self.note = note
            let isPlain =
                isInCatalog && !entry.localizations.traits.contains(.variants) && source.substitutions.isEmpty
            guard isPlain, let plain = source.plain else {
                plainUnit = nil
                return
            }
            var unit = TranslationUnit(
                name: entry.key, address: TranslationUnit.Address(entry.key), of: entry, note: note)
            unit.source = plain.text
            plainUnit = unit
        }

        func localization(in language: Language, of table: Table) -> Localization? {
            if language == table.sourceLanguage {
                return source
            }
            return entry[language]
        }
    }

    let project: Project
    let order: Order
    let paths: XcodePaths
    private(set) var tables: [(table: Table, items: [Item])] = []
    private var draft: Draft = Draft()

    var format: FileFormat { order.destination.format }
    var folder: String { order.destination.path }
    var onlyUntranslated: Bool { order.onlyUntranslated }

    func code(for language: Language) -> String {
        order.destination.code(for: language)
    }

    func path(for language: Language) -> String {
        folder.appendingPath("\(code(for: language)).\(format.fileExtension)")
    }

    /// The changes have no old bytes: what is in the output folder is for the caller to look up.
    /// The `unread` entries are left out.
    package static func draft(for project: Project, order: Order, notes: TranslatorNotes, unread: Set<EntryID>) throws
        -> Draft
    {
        var export = Export(project: project, order: order, paths: XcodePaths(project))
        let format = order.destination.format
        let selected = project.selectedTables
        for number in project.tables.indices where project.isSelected(project.tables[number]) {
            export.collect(number, notes: notes, unread: unread)
        }
        let present = Set(selected.flatMap(\.languages)).subtracting([.documentation])
        let all = (project.requiredLanguages + present.sorted()).uniqued()
        let targets = all.filter { language in
            format == .strings || order.isForService || selected.contains { $0.sourceLanguage != language }
        }
        let languages = order.languages.map(project.standIns) ?? targets
        guard !languages.isEmpty || !order.unreadLanguages.isEmpty else {
            throw L10nError.failure("the project has only its source language; name a target with --languages")
        }
        var draft = export.draft
        draft.notices += project.settings.glossary.notices
        for odd in languages where Language(validating: odd.code) == nil {
            let table = selected.first { $0.languages.contains(odd) }
            let location = table.map { Location($0.path) }
            draft.shortfalls.append(Problem("'\(odd)' is not a language code, so it was not exported", at: location))
        }
        let valid = languages.filter { Language(validating: $0.code) != nil && !order.unreadLanguages.contains($0) }
        if let twins = valid.grouped(by: { export.code(for: $0).lowercased() }).first(where: { $0.elements.count > 1 })
        {
            throw L10nError.failure(
                "\(twins.elements[0]) and \(twins.elements[1]) would share a file; give each its own under \"languageCodes\""
            )
        }
        let parts = try valid.tryParallelMap { [export] language in
            switch format {
            case .strings: try export.legacyFiles(for: language)
            case .xlsx, .csv: export.sheet(for: language)
            case .xliff, .xliff2, .xcloc: try export.xliff(for: language)
            }
        }
        for part in parts {
            draft.changes += part.changes
            draft.summary += part.summary
            draft.shortfalls += part.shortfalls
            draft.notices += part.notices
        }
        return draft
    }

    private mutating func collect(_ number: Int, notes: TranslatorNotes, unread: Set<EntryID>) {
        let table = project.tables[number]
        let needsXML = [.xliff, .xliff2, .xcloc].contains(format)
        var items: [Item] = []
        var withoutSource = 0
        for (index, entry) in table.entries.enumerated() where !unread.contains(EntryID(table: number, entry: index)) {
            func leaveOut(_ reason: String) {
                draft.shortfalls.append(
                    Problem("\(entry.key.quoted) was left out: \(reason)", at: table.location(of: entry)))
            }
            guard !order.destination.excludedKeys.contains(where: { $0.matches(entry.key) }) else { continue }
            var source = table.sourceText(of: entry) ?? Self.interfaceText(of: entry, in: table)
            if entry.key.isIdentifier, table.needsSourceText, source?.hasText == false {
                source = nil
            }
            if source == nil, format == .strings {
                source = Localization(table.sourceLanguage)
            }
            guard let source else {
                if !table.needsSourceText {
                    withoutSource += 1
                } else if entry.shouldTranslate {
                    leaveOut("it has no \(table.sourceLanguage) text to translate; add one with `l10n set`")
                }
                continue
            }
            guard !needsXML || (XMLWriter.canHold(entry.key) && source.allSatisfy { XMLWriter.canHold($0.text) }) else {
                leaveOut("it holds a control character, which XML cannot store")
                continue
            }
            let note = entry.comment.map { XMLWriter.canHold($0) ? $0 : ByteString($0.string.printable) }
            let context = notes.note(for: EntryID(table: number, entry: index), source: source)
            items.append(Item(entry: entry, source: source, note: note, context: context, isInCatalog: table.isCatalog))
        }
        if withoutSource > 0 {
            draft.notices.append(
                Problem(
                    "\(withoutSource.counted("key")) left out: their source text is in a storyboard or Info.plist, not in the table",
                    at: Location(table.path)))
        }
        tables.append((table, items.sorted { $0.entry.key < $1.entry.key }))
    }

    /// The source text that Xcode's comment quotes, for a view that is not in a file that can be read.
    static func interfaceText(of entry: Entry, in table: Table) -> Localization? {
        guard table.role == .interface, let text = InterfaceComment.quotedText(in: entry.comment, key: entry.key) else {
            return nil
        }
        return Localization(table.sourceLanguage, plain: TextUnit(text))
    }

    static func summary(of path: String, units: some Sequence<TranslationUnit>) -> String {
        var count = 0
        var open = 0
        var words = 0
        for unit in units {
            count += 1
            if unit.isOpen {
                open += 1
                words += unit.source?.wordCount ?? 0
            }
        }
        return "\(path): \(count.counted("unit")), \(open) to translate or review, with \(words.counted("word"))"
    }

    /// The paths that a translation needs: those of its own shape, or else the source's, with the plural
    /// forms of its language.
    static func paths(source: Localization, target: Localization?, language: Language) -> [VariantPath] {
        if source.variants.isEmpty, target?.variants.isEmpty ?? true {
            return [.plain]
        }
        var shape = source
        if let target, target.hasText || !target.variants.isEmpty {
            shape = target
        }
        guard !shape.variants.isEmpty else { return [.plain] }
        let groups = shape.variants.filter { $0.path.pluralCategory != nil }.map(\.path.parent).uniqued()
        let pluralForms = groups.flatMap { group in
            PluralRules.categories(for: language).map { group.appending(.plural($0)) }
        }
        return (shape.map(\.path) + pluralForms).uniqued()
    }

    func isWanted(_ item: Item, target: Localization?, paths: [VariantPath], in table: Table, language: Language)
        -> Bool
    {
        guard onlyUntranslated else { return true }
        guard item.entry.shouldTranslate,
            language != table.sourceLanguage,
            item.source.contains(where: { $0.text.hasWords })
        else { return false }
        return paths.contains { path in
            guard let unit = target?[path] else { return true }
            let isBlank = unit.text.isEmpty && path.substitution == nil
            return unit.state == .new || unit.state.awaitsReview || isBlank
        }
    }
}
