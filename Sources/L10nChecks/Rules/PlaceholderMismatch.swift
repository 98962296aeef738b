import L10nModel

struct PlaceholderMismatch: Rule {
    let info: RuleInfo = RuleInfo(
        id: RuleID.placeholderMismatch, severity: .error, harm: .crash,
        summary: "A translation reads other arguments than its source text.",
        explanation: """
            A wrong type or an added argument can crash the app. A lost one drops a name or a number, which is an error \
            in a required language and else a warning. An integer of another width is a warning too. Arguments \
            are compared by position and type, in every variant. Reordering with numbers (`%2$@`) is fine, and so is \
            a `zero`, `one` or `two` form without its number. In a text that takes arguments, a percent sign must be `%%`.
            """,
        reported: .pair(en: "%lld in %@", es: "%@ con %lld"), accepted: .pair(en: "%lld in %@", es: "%2$@ con %1$lld"))

    func check(_ table: CheckedTable, report: inout RuleReport) {
        for (index, entry) in table.entries(having: .percentSign) {
            guard let source = table.model.sourceText(of: entry), source.hasText, !table.isLeftOver(index) else {
                continue
            }
            // A predicate editor reads these, and numbers its `%[…]@` pieces too.
            guard !entry.key.includes("%[") else { continue }
            let comparison = PlaceholderComparison(source: source, key: entry.key)
            for localization in entry.localizations.suspects(where: { !comparison.repeatsSpecifiers($0) }) {
                let all = comparison.mismatches(in: localization)
                let crash = all.first { mayCrash($0, entry: index, in: table) }
                guard let mismatch = crash ?? all.first else { continue }
                let isGap =
                    mismatch.kind == .lostValue && table.context.requiredLanguages.contains(localization.language)
                report.add(
                    entry, in: table, localization, mismatch.unit, severity: crash != nil || isGap ? .error : .warning,
                    harm: crash == nil ? .text : .crash, mismatch.explanation)
            }
        }
    }

    private func mayCrash(_ mismatch: PlaceholderComparison.Mismatch, entry: Int, in table: CheckedTable) -> Bool {
        switch mismatch.kind {
        case .misread: return true
        case .lostValue, .spelling: return false
        case .addedArgument(let position):
            // Code may pass more than the source text shows.
            let calls = table.liveCalls(ofEntry: entry)
            return calls.isEmpty || calls.contains { $0.lookup.argumentCount ?? 0 < position }
        }
    }
}
