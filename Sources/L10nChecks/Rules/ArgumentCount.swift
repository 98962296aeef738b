import L10nModel
import L10nUsage

struct ArgumentCount: Rule {
    let info: RuleInfo = RuleInfo(
        id: "argument-count", severity: .error, harm: .crash,
        summary: "A call passes another number of arguments than its text takes.",
        explanation: """
            With too few, the app reads garbage or crashes; a spare one is a note, since it is merely not shown. \
            Only certain cases are reported: a lookup that is the format of `String(format:)` or `localizedStringWithFormat`, a \
            helper that formats its variadic arguments, a `defaultValue` with interpolations, and a text that goes \
            straight to a view, which fills in nothing.
            """,
        reported: .pair(
            "paid", en: "%1$@ paid %2$@", es: "%1$@ pagó %2$@",
            with: ["Pay.swift": #"let text = String(format: NSLocalizedString("paid", comment: ""), name)"#]),
        accepted: .pair(
            "paid", en: "%1$@ paid %2$@", es: "%1$@ pagó %2$@",
            with: ["Pay.swift": #"let text = String(format: NSLocalizedString("paid", comment: ""), name, sum)"#]))

    func check(_ table: CheckedTable, report: inout RuleReport) {
        for index in table.usage.indices {
            let calls = table.usage[index].calls
            guard calls.contains(where: { $0.lookup.argumentCount != nil || table.mayHave(.percentSign, entry: index) })
            else { continue }
            // One call is reported for each key, and too few arguments are the graver fault.
            let wrong = wrongCounts(of: index, in: table)
            guard let (passed, location) = wrong.min(by: { $0.passed < $1.passed }) else { continue }
            let entry = table.model.entries[index]
            guard let wanted = table.model.sourceText(of: entry)?.argumentCount else { continue }
            report.add(
                entry, in: table, at: location, severity: passed > wanted ? .note : nil,
                "takes \(wanted.counted("argument")), but this call passes \(passed)")
        }
    }

    private func wrongCounts(of index: Int, in table: CheckedTable) -> [(passed: Int, location: Location)] {
        let project = table.context.project
        var counts: [(passed: Int, location: Location)] = table.liveCalls(ofEntry: index).compactMap { call in
            guard let count = call.lookup.argumentCount, call.lookup.form == .whole else { return nil }
            // A text that is shown as its key is spelled may well be about placeholders.
            let mayBeShownAsKey = call.lookup.isShownUnformatted || call.lookup.calledWrapper != nil
            if count <= 0, mayBeShownAsKey, call.lookup.key.includes(byte: .percent) {
                return nil
            }
            return (count, project.sources[call.file].location(call.lookup.position))
        }
        if table.mayHave(.percentSign, entry: index),
            let declaration = table.declaration(ofEntry: index),
            declaration.lookup.map({ $0.argumentCount == nil && $0.form == .whole }) == true,
            let shown = declaration.mentions.first(where: {
                $0.isCertain && $0.reference.traits.contains(.shownAsItIs) && !project.sources[$0.file].isTest
            })
        {
            counts.append((0, project.sources[shown.file].location(shown.reference.position)))
        }
        guard !counts.isEmpty, let source = table.model.sourceText(of: table.model.entries[index]), source.hasText
        else { return [] }
        return counts.filter { !takes($0.passed, source) }
    }

    /// Whether the source takes so many arguments. A specifier that runs into a word may be real, so either reading will do.
    private func takes(_ count: Int, _ source: Localization) -> Bool {
        if source.argumentCount == count {
            return true
        }
        let countsWithProse = source.topLevelUnits.map { ArgumentList($0, in: source, includesProse: true).count }
        return countsWithProse.max() == count
    }
}
