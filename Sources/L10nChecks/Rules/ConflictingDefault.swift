import L10nModel
import L10nText
import L10nUsage

struct ConflictingDefault: Rule {
    let info: RuleInfo = RuleInfo(
        id: "conflicting-default", severity: .warning,
        summary: "A default value differs from another, or from the table.",
        explanation: """
            A key has one text in each language, so one of the two places shows the other's. Give each its own key, or both \
            the same value. A table's text also wins over a default value that was edited later. That is a warning for a \
            declared key, and else a note; `l10n set` changes both.
            """,
        reported: .pair("leave", en: "Go back", es: "Volver", with: ["Row.swift": Self.code(second: "Discard order")]),
        accepted: .pair("leave", en: "Go back", es: "Volver", with: ["Row.swift": Self.code(second: "Go back")]))

    private static func code(second: String) -> String {
        let lines = ["Go back", second].map { #"show(NSLocalizedString("leave", value: "\#($0)", comment: ""))"# }
        return lines.joined(separator: "\n")
    }

    func check(_ table: CheckedTable, report: inout RuleReport) {
        let sources = table.context.project.sources
        for index in table.usage.indices
        where table.usage[index].calls.contains(where: { $0.lookup.defaultValue != nil }) {
            let defaults: [(text: ByteString, location: Location)] = table.usage[index].calls.compactMap { call in
                guard call.lookup.isCertain, !call.lookup.isInPreview, !sources[call.file].isTest else { return nil }
                return call.lookup.defaultText.map { ($0, sources[call.file].location(call.lookup.position)) }
            }
            guard let first = defaults.first else { continue }
            let shape = Placeholder.shape(of: first.text)
            guard let other = defaults.first(where: { Placeholder.shape(of: $0.text) != shape }) else {
                reportOverridden(first, ofEntry: index, in: table, report: &report)
                continue
            }
            report.add(
                table.model.entries[index], in: table, at: other.location,
                "has the default value \(other.text.quoted) here, but \(first.text.quoted) at \(first.location.pathAndLine)"
            )
        }
    }

    /// Xcode and `sync` keep an extracted text in step with the code, and a generator follows its table.
    private func reportOverridden(
        _ value: (text: ByteString, location: Location), ofEntry index: Int, in table: CheckedTable,
        report: inout RuleReport
    ) {
        let entry = table.model.entries[index]
        let isDeclared = table.context.usage.isDeclaredByHand(table.id(ofEntry: index), in: table.context.project)
        guard let texts = entry[table.model.sourceLanguage], texts.variants.isEmpty, let unit = texts.plain,
            unit.state != .new, value.text.hasWords, value.text != entry.key,
            isDeclared || table.usage[index].declarations.isEmpty,
            Placeholder.shape(of: unit.text) != Placeholder.shape(of: value.text)
        else { return }
        report.add(
            entry, in: table, at: value.location, severity: isDeclared ? .warning : .note,
            "has the default value \(value.text.quoted), but the app shows the table's \(unit.text.quoted)")
    }
}
