import L10nChecks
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
        let project = try folder.snapshot(.report, needsCode: false).project
        return CheckContext(project: project, usage: Usage(project)).coverage()
    }

    package func status(namesRevision: Bool) throws -> PartialResult<Status> {
        let project = folder.loader.load(.report)
        try folder.requireTables(in: project)
        let context = CheckContext(project: project, usage: Usage(project))
        let skipped = Rules.slowAdvice.filter { project.settings.rules[$0] != .error }
        var report = try Checker(context, skip: skipped).run()
        let errorCount = report.count(of: .error)
        if let path = folder.configuredBaseline {
            report.findings = try folder.baseline(at: path).newFindings(in: report.findings, tables: project.tables)
        }
        let coverage = context.coverage()
        let acceptedCount = errorCount - report.count(of: .error)
        var readiness = Readiness(
            report, acceptedErrors: acceptedCount, coverage: coverage, rules: Rules.infos(in: project.settings))
        if namesRevision {
            readiness.revision = Git(folder: folder.root).descriptionOfHead()
        }
        return PartialResult(value: Status(coverage: coverage, readiness: readiness), unread: project.tableProblems)
    }
}
