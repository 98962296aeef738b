import L10nModel
import L10nText
import L10nUsage

/// Runs the rules, then applies severities, suppression and order.
package struct Checker: Sendable {
    private let context: CheckContext
    private let rules: [any Rule]
    private let unbuiltFiles: Set<String>

    package init(_ context: CheckContext, only: [String] = [], skip: [String] = [], isEarlierRevision: Bool = false)
        throws
    {
        for id in only + skip { _ = try Rules.info(for: id) }
        self.context = context
        unbuiltFiles =
            context.project.builds.projects.isEmpty
            ? [] : Set(context.project.sources.filter(context.project.isUnbuilt).map { $0.path })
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
        let tables = [nil] + context.selectedTables.parallelMap { CheckedTable($0, in: context) }
        // A large table is shared out by rule, and many small ones by table.
        let keyCount = context.selectedTables.reduce(0) { $0 + project.tables[$1].entries.count }
        let jobs: [(table: CheckedTable?, rules: [any Rule])] = tables.flatMap { table in
            (table.map { $0.model.entries.count * 16 < keyCount } == true ? [rules] : rules.map { [$0] }).map {
                (table, $0)
            }
        }
        let findings = jobs.parallelMap { job in
            job.rules.flatMap { rule in
                var report = RuleReport(rule.info)
                if let table = job.table {
                    rule.check(table, report: &report)
                } else {
                    rule.check(context, report: &report)
                }
                return report.items.compactMap(reportable)
            }
        }
        var report = CheckReport(
            findings: Finding.inOrder(findings.flatMap { $0 }),
            tableCount: context.selectedTables.count,
            keyCount: keyCount,
            sourceFileCount: project.codeFileCount,
            remarks: remarks(), isComplete: project.tableProblems.isEmpty && project.sourceProblems.isEmpty)
        report.advice.absentLanguages = absentLanguages.map(\.code)
        report.advice.blindSpots = context.usage.blindSpots.sorted {
            ($0.soleKeyCount, $0.keyCount) > ($1.soleKeyCount, $1.keyCount)
        }.map {
            Advice.BlindSpot(remark: $0.remark, freedKeyCount: $0.canBeWaived ? $0.soleKeyCount : nil)
        }
        return report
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
        let declaration = item.table.flatMap { table in
            key.flatMap(project.tables[table].index).flatMap {
                context.usage.declaration(of: EntryID(table: table, entry: $0))
            }
        }
        guard !project.settings.excludes(path), finding.language != Language.documentation.code,
            project.isSelected(path) || item.table.map({ project.isSelected(project.tables[$0]) }) == true,
            !context.usage.waivers.waive(
                finding.rule, key: key, language: finding.language, at: finding.location,
                declaredAt: declaration?.location)
        else { return nil }
        finding.tableFolder = item.table.map { project.tables[$0].folder }
        if case let severity?? = project.settings.rules[finding.rule] { finding.severity = severity }
        if unbuiltFiles.contains(path) { finding.severity = .note }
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
        if !context.usage.hasSources {
            remarks.append("There is no source file under the root, so the rules about key usage did not run.")
        }
        for source in context.project.sources
        where !source.suppressions.isEmpty && context.project.isSelected(source.path) {
            for rule in source.suppressions.map(\.rule).uniqued().sorted()
            where !(Rules.ids + ["all", Suppression.dynamicKey]).contains(rule) {
                remarks.append(
                    "A comment in \(source.path) disables '\(rule)', which is no rule\(Suggestion.hint(for: rule, among: Rules.ids + [Suppression.dynamicKey]))"
                )
            }
        }
        return remarks
            + context.usage.blindSpots.map(\.remark)
    }
}

extension BlindSpot {
    fileprivate var remark: String {
        "Blind spot at \(location.pathAndLine): \(reason) (\(keyCount.counted("key")) uncertain)."
    }
}
