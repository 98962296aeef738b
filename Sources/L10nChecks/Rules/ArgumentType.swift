import L10nModel
import L10nText
import L10nUsage

struct ArgumentType: Rule {
    let info: RuleInfo = RuleInfo(
        id: "argument-type", severity: .error, harm: .crash,
        summary: "A call passes a value that its text reads as another type.",
        explanation: """
            A number for `%@` crashes the app, and a string for `%d` or an integer for `%f` shows garbage. Only values \
            whose type can be told are compared.
            """,
        reported: .pair("step", en: "Step %@", es: "Paso %@", with: ["Step.swift": Self.code]),
        accepted: .pair("step", en: "Step %ld", es: "Paso %ld", with: ["Step.swift": Self.code]))

    private static let code: String =
        #"func title(step: Int) -> String { String(format: NSLocalizedString("step", comment: ""), step) }"#

    func check(_ table: CheckedTable, report: inout RuleReport) {
        for (index, entry) in table.entries(having: .percentSign) {
            for call in table.liveCalls(ofEntry: index) where !call.lookup.argumentTypes.isEmpty {
                let file = table.context.project.sources[call.file]
                let passed = call.lookup.argumentTypes
                guard let source = table.model.sourceText(of: entry) else { continue }
                guard let fault = Self.fault(in: source, passing: passed) else { continue }
                report.add(entry, in: table, at: file.location(call.lookup.position), fault)
                break
            }
        }
    }

    private static func fault(in source: Localization, passing passed: [Placeholder.ValueType?]) -> String? {
        guard source.argumentCount == passed.count else { return nil }
        let uses = source.topLevelUnits.flatMap { ArgumentList($0, in: source).uses }
        for use in uses where use.position <= passed.count {
            guard let given = passed[use.position - 1], let read = use.type else { continue }
            guard name(of: given) != name(of: read) else { continue }
            return "reads argument \(use.position) as \(use.spelling), but this call passes \(name(of: given))"
        }
        return nil
    }

    /// Integers of either width pass alike.
    private static func name(of type: Placeholder.ValueType) -> String {
        switch type {
        case .int32, .int64: "an integer"
        case .double: "a floating-point number"
        case .object, .pointer: "a string"
        case .cString, .wideString: "a C string"
        }
    }
}
