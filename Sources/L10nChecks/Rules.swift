import L10nModel
import L10nText

/// Every rule, in the manual's order.
package enum Rules {
    static let all: [any Rule] = [
        MissingTranslation(), IncompleteLanguage(), UndefinedKey(), UnusedKey(), MaybeUnusedKey(), KeyNaming(),
        DeclaredExtractionState(), MisplacedDeclaration(), HardcodedText(), InvalidFile(), DuplicateKey(),
        DuplicateTable(), StrayEntry(), PlaceholderMismatch(), PluralForms(), ArgumentCount(), WrongBundle(),
        NeedsReview(), OutdatedTranslation(), OrphanTranslation(), BrokenMarkup(), GarbledText(), SymbolCollision(),
        InvalidSymbol(), MalformedPlural(), ArgumentType(), UnmatchedKey(), UnfitLookup(), ConflictingDefault(),
        KeyAsText(), FlatCount(), ComparedText(), GluedSentence(), CapitalsWithoutLocale(), GroupedNumber(),
        WrongScript(), ChangedNumber(), RejectedIntent(), UnshippedFile(), BrokenProject(), UnknownLanguage(),
        UntranslatedSystemText(),
        GlossaryTerm(), TextTooLong(), SameAsSource(), InconsistentTranslation(), EdgeWhitespace(), MissingComment(),
    ]

    package static let infos: [RuleInfo] = all.map(\.info)

    package static let ids: [String] = infos.map(\.id)

    /// The ids of the rules that need nothing but a translation and its source.
    package static var aboutOneText: [String] {
        [
            BrokenMarkup().info, GarbledText().info, GlossaryTerm().info, KeyAsText().info, PluralForms().info,
            TextTooLong().info,
        ].map(\.id)
    }

    /// The ids of those that take time, and that give no error unless the config says so.
    package static var slowAdvice: [String] {
        [
            HardcodedText().info, FlatCount().info, ComparedText().info, GluedSentence().info,
            CapitalsWithoutLocale().info, GroupedNumber().info, SameAsSource().info, EdgeWhitespace().info,
            WrongScript().info, ChangedNumber().info, IncompleteLanguage().info, NeedsReview().info, KeyNaming().info,
        ].map(\.id)
    }

    /// With the team's own.
    package static func infos(in settings: Settings) -> [RuleInfo] {
        infos + settings.textRules.map { TeamRule($0).info }
    }

    /// A rule's description. For an unknown id it throws, and names the nearest one.
    package static func info(for id: String, in settings: Settings = Settings()) throws -> RuleInfo {
        let known = infos(in: settings)
        guard let info = known.first(where: { $0.id == id }) else {
            let hint = Suggestion.hint(for: id, among: known.map(\.id))
            throw L10nError.failure("there is no rule named '\(id)'\(hint) (`l10n rules` lists them)")
        }
        return info
    }

    /// The ids of the rules that the config leaves on.
    package static func ids(enabledBy settings: Settings) -> [String] {
        selected(by: settings, only: [], skip: []).map(\.info.id)
    }

    /// `only` also turns on rules that are off. Nothing turns off the report of an unread file.
    static func selected(by settings: Settings, only: [String], skip: [String]) -> [any Rule] {
        (all + settings.textRules.map(TeamRule.init)).filter { rule in
            let id = rule.info.id
            if id == InvalidFile.id {
                return true
            }
            if skip.contains(id) {
                return false
            }
            if !only.isEmpty {
                return only.contains(id)
            }
            guard let level = settings.rules[id] else { return rule.info.isOnByDefault }
            return level != nil
        }
    }
}
