import L10nModel
import L10nText

struct MalformedPlural: Rule {
    let info: RuleInfo = RuleInfo(
        id: "malformed-plural", severity: .error, harm: .build,
        summary: "A plural is built in a way that Xcode or Foundation cannot use.",
        explanation: """
            Xcode does not compile a catalog's source plural in which no form shows the number, or one with two counts and no \
            substitution. A `.stringsdict` entry shows its key or garbage without `NSStringLocalizedFormatKey`, or if a \
            variable lacks `NSStringFormatSpecTypeKey`. A variable without `NSStringFormatValueTypeKey` is a warning, and \
            so is a form of an unknown name, which is never shown.
            """,
        reported: .catalog(Self.example(other: "Items")), accepted: .catalog(Self.example(other: "%lld items")))

    private static func example(other: String) -> String {
        #""items": {"localizations": {"en": {"variations": {"plural": {\#n    "other": {"stringUnit": {"state": "translated", "value": "\#(other)"}}}}}}}"#
    }

    func check(_ table: CheckedTable, report: inout RuleReport) {
        for defect in table.model.defects {
            guard case .untypedVariable(let name) = defect.kind else { continue }
            report.add(
                defect, in: table,
                "does not give the variable '\(name)' the NSStringFormatSpecTypeKey 'NSStringPluralRuleType'; add it")
        }
        for (_, entry) in table.entries(having: .variants) {
            for texts in entry.localizations.having(.variants) {
                if table.model.name != Table.shortcutsName, let (unit, explanation) = table.model.buildFault(of: texts)
                {
                    report.add(entry, in: table, texts, unit, explanation)
                } else if !table.model.isCatalog, texts.topLevelUnits.isEmpty, let unit = texts.first {
                    let variable = texts.substitutions.first?.name ?? "count"
                    report.add(
                        entry, in: table, language: texts.language, at: table.model.location(of: unit, in: texts),
                        "in \(texts.language) has no NSStringLocalizedFormatKey; add one, such as %#@\(variable)@")
                } else if !table.model.isCatalog, let unit = Self.formWithoutValueType(in: texts) {
                    report.add(
                        entry, in: table, language: texts.language, at: table.model.location(of: unit, in: texts),
                        severity: .warning,
                        "in \(texts.language) has no NSStringFormatValueTypeKey, so it may show as (null); add one, such as d"
                    )
                } else if let unit = texts.first(where: Self.hasUnknownCategory) {
                    report.add(
                        entry, in: table, texts, unit, severity: .warning,
                        "is no plural form; the forms are \(PluralRules.allCategories.joined(separator: ", "))")
                }
            }
        }
    }

    private static func formWithoutValueType(in texts: Localization) -> TextUnit? {
        let untyped = texts.substitutions.filter { $0.specifier == nil }.map(\.path)
        return texts.variants.first { $0.path.pluralCategory != nil && untyped.contains($0.path.parent) }
    }

    private static func hasUnknownCategory(_ unit: TextUnit) -> Bool {
        guard let category = unit.path.pluralCategory else { return false }
        return !PluralRules.allCategories.contains(category)
    }
}
