import L10nModel

struct PluralForms: Rule {
    let info: RuleInfo = RuleInfo(
        id: RuleID.pluralForms, severity: .error, harm: .text,
        summary: "A plural lacks a form that its language needs.",
        explanation: """
            The app falls back on `other`, which is bad grammar for those numbers: an error in a required language, and else a \
            warning. The categories are CLDR's, without the `many` that Romance languages keep for millions, and without \
            those for fractions where the count is an integer; extra ones such as `zero` are allowed. A reference \
            to an undefined substitution is reported too. A single text where the source has plurals is a warning, \
            if the language has several forms; so is a `one` form without its number where it also covers 21 or 101.
            """,
        reported: .catalog(example(categories: ["other"])), accepted: .catalog(example(categories: ["one", "other"])))

    /// A noun stays as it is after a number there.
    private static let languagesThatCountInTheSingular: Set<String> = ["az", "fa", "hu", "ka", "kk", "tr", "uz"]

    private static func example(categories: [String]) -> String {
        let forms = categories.map { category in
            let noun = category == "one" ? "item" : "items"
            return #"    "\#(category)": {"stringUnit": {"state": "translated", "value": "%lld \#(noun)"}}"#
        }
        return #""%lld items": {"localizations": {"en": {"variations": {"plural": {\#n"#
            + forms.joined(separator: ",\n") + "}}}}}"
    }

    func check(_ table: CheckedTable, report: inout RuleReport) {
        for (_, entry) in table.entries(having: [.variants, .percentSign]) {
            let sourceHasPlurals = entry[table.model.sourceLanguage]?.hasPlurals ?? false
            for localization in entry.localizations.suspects(where: { sourceHasPlurals || $0.includes(byte: .pound) }) {
                guard let first = localization.first else { continue }
                let isTranslation = localization.language != table.model.sourceLanguage
                let needed = PluralRules.categories(for: localization.language)
                if let (unit, name) = undefinedSubstitution(in: localization) {
                    report.add(
                        entry, in: table, localization, unit,
                        "refers to the substitution '\(name)', which it does not define")
                } else if isTranslation, localization.allSatisfy({ $0.state == .new || $0.text.isEmpty }) {
                    continue
                } else if let (unit, missing) = missingCategories(in: localization, needed: needed) {
                    let forms = missing.map { "'\($0)'" }.joined(separator: ", ")
                    let noun = missing.count == 1 ? "form" : "forms"
                    report.add(
                        entry, in: table, language: localization.language,
                        at: table.model.location(of: unit, in: localization),
                        severity: severity(ofLacking: missing, in: localization.language, table: table),
                        "in \(localization.language)\(unit.path.parent.suffix) lacks the plural \(noun) \(forms)")
                } else if let unit = oneWithoutItsNumber(in: localization) {
                    report.add(
                        entry, in: table, localization, unit, severity: .warning,
                        "does not show its number, but this form is also used for 101 and others")
                } else if sourceHasPlurals, !localization.hasPlurals, needed.count > 1,
                    !Self.languagesThatCountInTheSingular.contains(localization.language.primary)
                {
                    report.add(
                        entry, in: table, localization, first, severity: .warning,
                        "has one text for every number, but the source text has plural forms")
                }
            }
        }
    }

    private func undefinedSubstitution(in localization: Localization) -> (TextUnit, String)? {
        for unit in localization {
            for placeholder in Placeholder.all(in: unit.text) {
                if case .substitution(let name) = placeholder.kind,
                    localization.substitution(named: name, from: unit.path) == nil
                {
                    return (unit, name)
                }
            }
        }
        return nil
    }

    private func missingCategories(in localization: Localization, needed: [String]) -> (TextUnit, [String])? {
        for unit in localization.variants where unit.path.pluralCategory != nil {
            let absent = needed.filter { localization[unit.path.parent.appending(.plural($0))] == nil }
            let missing = absent.filter { category in
                category == "other" || !PluralRules.isOnlyForFractions(category, in: localization.language)
                    || countsFractions(localization)
            }
            if !missing.isEmpty {
                return (unit, missing)
            }
        }
        return nil
    }

    private func countsFractions(_ texts: Localization) -> Bool {
        texts.topLevelUnits.contains { ArgumentList($0, in: texts).uses.contains { $0.type == .double } }
    }

    /// Without `other` there is no text to fall back on.
    private func severity(ofLacking forms: [String], in language: Language, table: CheckedTable) -> Severity {
        if forms.contains("other"), !PluralRules.isOnlyForFractions("other", in: language) {
            return .error
        }
        if forms == ["other"] {
            return .note
        }
        return table.context.requiredLanguages.contains(language) ? .error : .warning
    }

    private func oneWithoutItsNumber(in localization: Localization) -> TextUnit? {
        guard PluralRules.oneCoversMore(in: localization.language) else { return nil }
        func count(_ unit: TextUnit?) -> Int {
            unit.map { Placeholder.all(in: $0.text).count } ?? 0
        }
        return localization.variants.first { unit in
            guard unit.path.pluralCategory == "one", unit.state != .new, !unit.text.isEmpty else { return false }
            let other = localization[unit.path.parent.appending(.plural("other"))]
            return count(unit) < count(other)
        }
    }
}
