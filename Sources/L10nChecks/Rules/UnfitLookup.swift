import L10nModel
import L10nText
import L10nUsage

struct UnfitLookup: Rule {
    let info: RuleInfo = RuleInfo(
        id: "unfit-lookup", severity: .warning, harm: .text,
        summary: "Code reads a text in a way that ignores its plural forms, its inflection or the app's fallback.",
        explanation: """
            `String(format:)` without a locale never picks the forms `two`, `few` or `many`; use \
            `String.localizedStringWithFormat`. Inflection marks work only in an `AttributedString` or a `Text`, so through \
            a plain `String` they show as they are, which is an error where that string goes straight to a view. \
            And where the app's own wrapper falls back on the source language, a call that goes round it shows the key in \
            each language that has a gap.
            """,
        reported: .catalog(
            #""^[%lld parcel](inflect: true)": {}"#,
            with: ["Row.swift": #"let title = String(localized: "^[\(count) parcel](inflect: true)")"#]),
        accepted: .catalog(
            #""^[%lld parcel](inflect: true)": {}"#,
            with: ["Row.swift": #"let title = Text("^[\(count) parcel](inflect: true)")"#]))

    func check(_ table: CheckedTable, report: inout RuleReport) {
        reportCallsWithoutFallback(in: table, report: &report)
        for (index, entry) in table.entries(having: [.variants, .brackets]) {
            let calls = table.liveCalls(ofEntry: index)
            func location(_ call: LookupCall) -> Location {
                table.context.project.sources[call.file].location(call.lookup.position)
            }
            if let call = calls.first(where: { $0.lookup.isFormattedWithoutLocale }),
                let texts = entry.localizations.having(.variants).first(where: Self.hasRarerForms)
            {
                report.add(
                    entry, in: table, at: location(call),
                    "has \(texts.language) plural forms that String(format:) never picks; use String.localizedStringWithFormat"
                )
            } else if let call = calls.first(where: { $0.lookup.givesPlainString }),
                table.model.sourceText(of: entry)?.contains(where: { $0.text.includes(TextMarks.inflection) }) == true
            {
                // The string may yet be handed to something that reads Markdown.
                let isShown = call.lookup.isShownUnformatted
                report.add(
                    entry, in: table, at: location(call), severity: isShown ? .error : nil,
                    "has inflection marks, which a plain String shows as they are; use AttributedString(localized:)")
            }
        }
    }

    private func reportCallsWithoutFallback(in table: CheckedTable, report: inout RuleReport) {
        guard table.context.hasFallbackWrapper.value,
            let wrapper = table.usage.lazy.flatMap(\.calls).compactMap({ $0.lookup.calledWrapper }).first
        else { return }
        let model = table.model
        let languages = model.languages.filter { table.context.ships(model, in: $0) }
        for index in model.unfinishedEntries(in: languages) where table.usage[index].declarations.isEmpty {
            let entry = model.entries[index]
            guard entry.key.isIdentifier, !entry.key.isAddress, let gap = languages.first(where: { !entry.has($0) })
            else { continue }
            for call in table.liveCalls(ofEntry: index)
            where call.lookup.calledWrapper == nil && call.lookup.defaultValue == nil {
                report.add(
                    entry, in: table, at: table.context.project.sources[call.file].location(call.lookup.position),
                    "shows as the key in \(gap), which lacks it; look it up through '\(wrapper)', as other code does")
            }
        }
    }

    private static func hasRarerForms(_ texts: Localization) -> Bool {
        let rarer = PluralRules.categories(for: texts.language).filter {
            ["two", "few", "many"].contains($0)
        }
        let formsDiffer = Set(texts.variants.map(\.text)).count > 1
        return formsDiffer && texts.variants.contains { rarer.contains($0.path.pluralCategory ?? "") }
    }
}
