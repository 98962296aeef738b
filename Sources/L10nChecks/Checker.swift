import L10nModel
import L10nText
import L10nUsage

/// Runs the rules, then applies severities, suppression and order.
package struct Checker: Sendable {
    /// Rules that one thread runs, on each of some tables. Nil stands for the project.
    private struct Job: Sendable {
        let tables: [CheckedTable?]
        let rules: [any Rule]
    }

    private let context: CheckContext
    private let rules: [any Rule]
    private let namedRules: Set<String>
    private let exposure: Exposure

    package init(_ context: CheckContext, only: [String] = [], skip: [String] = [], isEarlierRevision: Bool = false)
        throws
    {
        for id in only + skip {
            _ = try Rules.info(for: id, in: context.project.settings)
        }
        namedRules = Set(only + context.project.settings.rules.keys)
        self.context = context
        exposure = Exposure(context)
        rules = Rules.selected(by: context.project.settings, only: only, skip: skip)
        guard rules.count > 1 || only.contains(InvalidFile.id) else {
            throw L10nError.failure("no rule is left to run; change --only, --skip or the config")
        }
        if only == [OutdatedTranslation().info.id], context.earlierTables == nil, !isEarlierRevision {
            throw L10nError.failure("\(only[0]) compares with an earlier revision; pass --since REV")
        }
    }

    package func run() -> CheckReport {
        let project = context.project
        let keyCount = context.selectedTables.reduce(0) { $0 + project.tables[$1].entries.count }
        let findings = jobs(keyCount: keyCount).parallelMap { job in
            job.tables.flatMap { table in job.rules.flatMap { self.findings(of: $0, in: table) } }
        }
        let blindSpotRemarks = context.usage.blindSpots.map(\.remark)
        var report = CheckReport(
            findings: Finding.inOrder(findings.flatMap { $0 }),
            tableCount: context.selectedTables.count,
            keyCount: keyCount,
            sourceFileCount: project.codeFileCount,
            remarks: remarks() + blindSpotRemarks,
            isComplete: project.tableProblems.allSatisfy(project.isInUnshippedFile) && project.sourceProblems.isEmpty)
        report.advice.absentLanguages = absentLanguages.map(\.code)
        report.advice.blindSpotRemarks = blindSpotRemarks
        if !blindSpotRemarks.isEmpty {
            let ids = context.selectedTables.flatMap { table in
                project.tables[table].entries.indices.map { EntryID(table: table, entry: $0) }
            }
            report.advice.questions = context.usage.questions(about: ids, in: project)
        }
        return report
    }

    private func jobs(keyCount: Int) -> [Job] {
        // Any rule may need these, and would else ask the program out of turn.
        _ = context.interfaceGaps.value
        let tables = [nil] + context.selectedTables.parallelMap { CheckedTable($0, in: context) }
        // These would only wait for each other. In one order, no answer hangs on the timing of threads.
        let serial = Job(tables: tables, rules: rules.filter(\.asksProgram))
        let others = rules.filter { !$0.asksProgram }
        // A large table is shared out by rule, and many small ones by table.
        return [serial]
            + tables.flatMap { table -> [Job] in
                if let table, table.model.entries.count * 16 < keyCount {
                    return [Job(tables: [table], rules: others)]
                }
                return others.map { Job(tables: [table], rules: [$0]) }
            }
    }

    private func findings(of rule: any Rule, in table: CheckedTable?) -> [Finding] {
        let info = rule.info
        var report = RuleReport(info, isAskedFor: namedRules.contains(info.id))
        if let table {
            rule.check(table, report: &report)
        } else {
            rule.check(context, report: &report)
        }
        return report.items.compactMap(reportable)
    }

    private var absentLanguages: [Language] {
        context.requiredLanguages.filter { !context.presentLanguages.contains($0) }
    }

    private func reportable(_ item: RuleReport.Item) -> Finding? {
        let project = context.project
        var finding = item.finding
        guard finding.rule != InvalidFile.id else { return finding }
        let path = finding.location.path
        let key = finding.key.map { ByteString($0) }
        guard !project.settings.excludes(path), finding.language != Language.documentation.code else { return nil }
        guard project.isSelected(path) || item.table.map({ project.isSelected(project.tables[$0]) }) == true else {
            return nil
        }
        let id = item.table.flatMap { table in
            key.flatMap(project.tables[table].index).map { EntryID(table: table, entry: $0) }
        }
        let declaredAt = id.flatMap(context.usage.declaration)?.location
        let isWaived = context.usage.waivers.waive(
            finding.rule, key: key, language: finding.language, at: finding.location, declaredAt: declaredAt)
        guard !isWaived else { return nil }
        finding.tableFolder = item.table.map { project.tables[$0].folder }
        if let id {
            finding.severity = exposure.severity(of: finding, inEntry: id)
        }
        if case let severity?? = project.settings.rules[finding.rule] {
            finding.severity = severity
        }
        if exposure.isOutsideReleases(finding, table: item.table) {
            finding.severity = .note
        }
        return finding
    }

    private func remarks() -> [String] {
        var remarks: [String] = []
        let present = context.presentLanguages
        let absent = absentLanguages
        if !absent.isEmpty, !present.isEmpty, rules.contains(where: { $0 is MissingTranslation }) {
            let example = present.prefix(3).map { "\"\($0)\"" }.joined(separator: ", ")
            remarks.append(
                "No table has \(absent.map(\.code).joined(separator: " or ")). To require other languages, pass --languages, "
                    + "or put \"languages\": [\(example)] in \(Settings.fileName).")
        }
        remarks += context.project.builds.problems.map {
            "\($0.location?.pathAndLine ?? "") is ignored, since it cannot be read: \($0.message)."
        }
        remarks += context.project.settings.glossary.notices.map { "\($0.location?.pathAndLine ?? ""): \($0.message)." }
        if case let vendored = context.project.vendoredFolders, !vendored.isEmpty {
            remarks.append(
                "Not checked, as others' code: \(vendored.joined(separator: ", ")). To choose for yourself, set \"exclude\" in \(Settings.fileName)."
            )
        }
        if !context.usage.hasSources {
            remarks.append("There is no source file under the root, so the rules about key usage did not run.")
        }
        let names = Rules.infos(in: context.project.settings).map(\.id) + [Suppression.dynamicKey]
        for source in context.project.sources {
            guard !source.suppressions.isEmpty, context.project.isSelected(source.path) else { continue }
            let disabled = source.suppressions.map(\.rule).uniqued().ordered()
            for rule in disabled where rule != "all" && !names.contains(rule) {
                let hint = Suggestion.hint(for: rule, among: names)
                remarks.append("A comment in \(source.path) disables '\(rule)', which is no rule\(hint)")
            }
        }
        return remarks
    }
}

extension BlindSpot {
    fileprivate var remark: String {
        "Blind spot at \(location.pathAndLine): \(reason) (\(keyCount.counted("key")) uncertain)."
    }
}
