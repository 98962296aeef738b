import L10nModel

struct ArgumentCount: Rule {
    let info: RuleInfo = RuleInfo(
        id: "argument-count", severity: .error,
        summary: "A call passes another number of arguments than its text takes.",
        explanation: """
            With too few, the app reads garbage or crashes; a spare one is a warning, since a value is merely not shown. \
            Only certain cases \
            are reported: a lookup that is the format of `String(format:)` or `localizedStringWithFormat`, and a \
            `defaultValue` with interpolations.
            """,
        reported: .pair(
            "paid", en: "%1$@ paid %2$@", es: "%1$@ pagó %2$@",
            with: ["Pay.swift": #"let text = String(format: NSLocalizedString("paid", comment: ""), name)"#]),
        accepted: .pair(
            "paid", en: "%1$@ paid %2$@", es: "%1$@ pagó %2$@",
            with: ["Pay.swift": #"let text = String(format: NSLocalizedString("paid", comment: ""), name, sum)"#]))

    func check(_ table: CheckedTable, report: inout RuleReport) {
        for index in table.usage.indices {
            // One call is reported for each key, and too few arguments are the graver fault.
            for call in table.usage[index].calls.sorted(by: {
                $0.lookup.argumentCount ?? 0 < $1.lookup.argumentCount ?? 0
            })
            where call.lookup.argumentCount != nil && call.lookup.isCertain && call.lookup.form == .whole {
                let entry: Entry = table.model.entries[index]
                guard let passed = call.lookup.argumentCount, let source = table.model.sourceText(of: entry),
                    source.hasText,
                    case let file = table.context.project.sources[call.file], !file.isTest, !takes(passed, source)
                else { continue }
                report.add(
                    entry, in: table, at: file.location(call.lookup.position),
                    severity: passed > source.argumentCount ? .warning : nil,
                    "takes \(source.argumentCount.counted("argument")), but this call passes \(passed)")
                break
            }
        }
    }

    /// A specifier that runs into a word may be real, so either reading will do.
    private func takes(_ count: Int, _ source: Localization) -> Bool {
        source.argumentCount == count
            || source.topLevelUnits.map { ArgumentList($0, in: source, includesProse: true).count }.max() == count
    }
}
