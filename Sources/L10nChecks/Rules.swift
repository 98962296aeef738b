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
        KeyAsText(), FlatCount(), UnshippedFile(), BrokenProject(), UnknownLanguage(), UntranslatedSystemText(),
        GlossaryTerm(), TextTooLong(), SameAsSource(), InconsistentTranslation(), EdgeWhitespace(),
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

    /// A rule's description. For an unknown id it throws, and names the nearest one.
    package static func info(for id: String) throws -> RuleInfo {
        guard let info = infos.first(where: { $0.id == id }) else {
            throw L10nError.failure(
                "there is no rule named '\(id)'\(Suggestion.hint(for: id, among: ids)) (`l10n rules` lists them)")
        }
        return info
    }

    /// The ids of the rules that the config leaves on.
    package static func ids(enabledBy settings: Settings) -> [String] {
        selected(by: settings, only: [], skip: []).map(\.info.id)
    }

    /// `only` also turns on rules that are off. Nothing turns off the report of an unread file.
    static func selected(by settings: Settings, only: [String], skip: [String]) -> [any Rule] {
        all.filter { rule in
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
