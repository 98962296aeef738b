import L10nChecks
import L10nModel
import L10nText

/// The texts that one entry lacks in one language.
package struct Gap: Sendable {
    package struct Form: Equatable, Sendable {
        package let path: VariantPath
        /// What is to be translated.
        package let source: ByteString
        /// The text that awaits review, and is to be replaced.
        package var draft: ByteString?
    }

    package let id: EntryID
    package let language: Language
    /// The source text, as a translator sees it.
    package let source: Localization
    package let forms: [Form]
    /// Texts without a word, such as a bare `%#@count@`, which are the same in every language.
    let copies: [Form]
    /// Whether a text of the state `new` is somebody's draft, and so no gap.
    let hasDraft: Bool

    /// Whether the texts that await review count as lacking.
    package let includesDrafts: Bool

    /// Nil for an entry without source text.
    package init?(_ id: EntryID, language: Language, in project: Project, includesDrafts: Bool = false) {
        let table = project.tables[id.table]
        let entry = project[id]
        guard language != table.sourceLanguage else { return nil }
        guard let source = table.exportedSource(of: entry), source.hasText else { return nil }
        // Xcode fills a new language with copies of the source text.
        func isStandIn(_ unit: TextUnit) -> Bool {
            if unit.text.isEmpty {
                if unit.state == .new {
                    return true
                }
                return unit.path.substitution == nil && source[unit.path]?.text.isEmpty != true
            }
            guard unit.state == .new else { return false }
            if unit.text == entry.key {
                return true
            }
            let shape = Placeholder.shape(of: unit.text)
            return source.contains { Placeholder.shape(of: $0.text) == shape }
        }
        var target = table.exported(entry[language])
        if let stored = target, stored.variants.isEmpty, stored.allSatisfy(isStandIn) {
            target = nil
        }
        let categories = PluralRules.categories(for: language) + ["zero"]
        let paths = Export.paths(source: source, target: target, language: language).filter { path in
            guard target?[path] == nil, let category = path.pluralCategory else { return true }
            return categories.contains(category)
        }
        let open: [Form] = paths.compactMap { path in
            let stored = target?[path].flatMap { isStandIn($0) ? nil : $0 }
            if let stored, !includesDrafts || !stored.state.awaitsReview || !stored.text.hasWords {
                return nil
            }
            let isFlat = paths.count == 1 && path.isPlain
            let text = Self.sourceText(for: path, in: source, language: language, isFlat: isFlat)
            return text.map { Form(path: path, source: $0, draft: stored?.text) }
        }
        self.id = id
        self.language = language
        self.source = source
        self.includesDrafts = includesDrafts
        forms = open.filter(\.source.hasWords)
        copies = open.filter { !$0.source.hasWords }
        hasDraft = target?.contains { $0.state == .new && !isStandIn($0) } ?? false
    }

    package func isOpen(_ path: VariantPath) -> Bool {
        (forms + copies).contains { $0.path == path }
    }

    /// The text to translate for a form. "One item" will not do where the same form also serves 21.
    private static func sourceText(for path: VariantPath, in source: Localization, language: Language, isFlat: Bool)
        -> ByteString?
    {
        guard let own = source.sourceText(for: path, targetIsFlat: isFlat) else { return nil }
        guard let category = path.pluralCategory else { return own }
        let samples = PluralRules.samples(of: category, in: language)
        guard samples.contains(where: { (Int($0) ?? 0) > 2 }) else { return own }
        let otherPath = path.parent.appending(.plural("other"))
        guard let other = source.counterpart(of: otherPath)?.text else { return own }
        let lacksNumber = Placeholder.all(in: own).count < Placeholder.all(in: other).count
        if lacksNumber {
            return other
        }
        return own
    }
}

/// The gaps of the selected tables, by the measure of the rule `missing-translation`.
package struct GapSearch: Sendable {
    package private(set) var gaps: [Gap] = []
    /// What the gate finds missing, but a machine cannot or must not fill.
    package private(set) var notices: [Problem] = []

    package init(
        in context: CheckContext, languages: [Language], includesDrafts: Bool, where isWanted: (EntryID) -> Bool
    ) {
        let project = context.project
        for language in languages {
            for id in context.unfinishedEntries(in: language, includesDrafts: includesDrafts).filter(isWanted) {
                let table = project.tables[id.table]
                let entry = project[id]
                func note(_ message: String) {
                    notices.append(Problem("\(entry.key.quoted) \(message)", at: table.location(of: entry)))
                }
                guard let gap = Gap(id, language: language, in: project, includesDrafts: includesDrafts) else {
                    guard language != table.sourceLanguage, !entry.has(language) else { continue }
                    if table.needsSourceText {
                        note("has no \(table.sourceLanguage) text to translate; add one with `l10n set`")
                    } else {
                        notices.append(
                            Problem(
                                "some keys were left, since their source text is in a storyboard, an intent definition or Info.plist",
                                at: Location(table.path)))
                    }
                    continue
                }
                if gap.hasDraft {
                    note("has a text in \(language) that is marked as new, and stays; finish it with `l10n set`")
                }
                if !gap.forms.isEmpty || !gap.copies.isEmpty {
                    gaps.append(gap)
                }
            }
        }
        notices = notices.uniqued()
    }
}
