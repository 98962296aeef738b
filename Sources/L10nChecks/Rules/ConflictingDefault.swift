import L10nModel
import L10nText
import L10nUsage

struct ConflictingDefault: Rule {
    let info: RuleInfo = RuleInfo(
        id: "conflicting-default", severity: .warning, summary: "Two calls give one key different default values.",
        explanation: """
            A key has one text in each language, so one of the two places shows the other's. Give each its own key, or both \
            the same value.
            """,
        reported: .pair("leave", en: "Go back", es: "Volver", with: ["Row.swift": Self.code(second: "Discard order")]),
        accepted: .pair("leave", en: "Go back", es: "Volver", with: ["Row.swift": Self.code(second: "Go back")]))

    private static func code(second: String) -> String {
        let lines = ["Go back", second].map { #"show(NSLocalizedString("leave", value: "\#($0)", comment: ""))"# }
        return lines.joined(separator: "\n")
    }

    func check(_ table: CheckedTable, report: inout RuleReport) {
        let sources = table.context.project.sources
        for index in table.usage.indices where table.usage[index].calls.count > 1 {
            let defaults: [(text: ByteString, location: Location)] = table.usage[index].calls.compactMap { call in
                guard call.lookup.isCertain, !call.lookup.isInPreview, !sources[call.file].isTest else { return nil }
                return call.lookup.defaultText.map { ($0, sources[call.file].location(call.lookup.position)) }
            }
            guard let first = defaults.first else { continue }
            let shape = Placeholder.shape(of: first.text)
            guard let other = defaults.first(where: { Placeholder.shape(of: $0.text) != shape }) else { continue }
            report.add(
                table.model.entries[index], in: table, at: other.location,
                "has the default value \(other.text.quoted) here, but \(first.text.quoted) at \(first.location.pathAndLine)"
            )
        }
    }
}
