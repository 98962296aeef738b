import L10nChecks
import L10nLoading
import L10nModel
import L10nUsage

/// `l10n status`: how much is translated, and whether the app can ship.
package struct StatusCommand {
    package struct Status {
        package let coverage: Coverage
        package let readiness: Readiness
    }

    private let folder: ProjectFolder

    package init(folder: ProjectFolder) {
        self.folder = folder
    }

    func coverage() throws -> Coverage {
        let project = try folder.snapshot(.report, needing: nil).project
        return CheckContext(project: project, usage: Usage(project)).coverage()
    }

    package func status(namesRevision: Bool) throws -> PartialResult<Status> {
        let project = folder.loader.load(.report)
        try folder.requireTables(in: project)
        let context = CheckContext(project: project, usage: Usage(project))
        let skipped = Rules.slowAdvice.filter { project.settings.rules[$0] != .error }
        var report = try Checker(context, skip: skipped).run()
        let coverage = context.coverage()
        let gaps = Self.gaps(in: report, coverage: coverage, settings: project.settings)
        report.findings.removeAll { $0.rule == RuleID.missingTranslation && gaps[$0.language ?? ""] != nil }
        let errorCount = report.count(of: .error)
        if let path = folder.configuredBaseline {
            report.findings = try folder.baseline(at: path).newFindings(in: report.findings, tables: project.tables)
        }
        let acceptedCount = errorCount - report.count(of: .error)
        var readiness = Readiness(
            report, gaps: gaps, acceptedErrors: acceptedCount, coverage: coverage,
            rules: Rules.infos(in: project.settings))
        if namesRevision {
            readiness.revision = Git(folder: folder.root).descriptionOfHead()
        }
        return PartialResult(value: Status(coverage: coverage, readiness: readiness), unread: project.tableProblems)
    }

    /// A key under `ignore` is meant to stay as it is, so the rule counts the gaps, unless it is off.
    private static func gaps(in report: CheckReport, coverage: Coverage, settings: Settings) -> [String: Int] {
        let isOff = settings.rules[RuleID.missingTranslation] == .some(nil)
        let findings = report.findings.filter { $0.rule == RuleID.missingTranslation && $0.severity != .note }
        let counts = coverage.requiredLanguages.map { code in
            (code, isOff ? coverage.total(for: code).missing : findings.count { $0.language == code })
        }
        return Dictionary(counts) { first, _ in first }
    }
}
