import L10nModel
import L10nScreen
import L10nText

struct GroupedNumber: Rule {
    let asksProgram: Bool = true
    let info: RuleInfo = RuleInfo(
        id: "grouped-number", severity: .warning, harm: .text,
        summary: "A year, a port or an id gets a thousands separator.",
        explanation: """
            A localized interpolation formats an integer for the locale, so 8089 shows as 8,089. The rule goes by the \
            value's name. Interpolate `String(port)`.
            """,
        reported: .catalog(#""Port %lld": {}"#, with: ["Row.swift": Self.code(value: "port")]),
        accepted: .catalog(#""Port %@": {}"#, with: ["Row.swift": Self.code(value: "String(port)")]))

    private static func code(value: String) -> String {
        #"func row(port: Int) -> Text { Text("Port \(\#(value))") }"#
    }

    func check(_ context: CheckContext, report: inout RuleReport) {
        let numbers = EnglishHabits.labelNumbers(in: context.ownSwiftFiles, usage: context.usage)
        let unseen = UnseenTexts.all(among: numbers.map(\.location), in: context.usage)
        for (code, location) in numbers {
            report.add(
                "\(code.quoted) is formatted for the locale here, as in 8,089; write String(\(code))", at: location,
                key: code, severity: unseen.contains(location) ? .note : nil)
        }
    }
}
