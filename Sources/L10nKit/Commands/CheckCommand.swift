import L10nChecks
import L10nEditing
import L10nFormats
import L10nLoading
import L10nModel
import L10nText
import L10nUsage

/// A check's report with what it was made from, which the remedies of its findings refer to.
package struct Inspection: Sendable {
    package let report: CheckReport
    let context: CheckContext
    package let readText: @Sendable (_ path: String) -> ByteString?

    package var rules: [RuleInfo] { Rules.infos(in: context.project.settings) }
}

/// `l10n check`: runs the rules, and plans the fixes of their findings.
package struct CheckCommand {
    private let folder: ProjectFolder
    private let only: [String]
    private let skip: [String]
    private let revision: String?

    /// The findings that `revision` has too are left out.
    package init(folder: ProjectFolder, only: [String], skip: [String], since revision: String?) {
        self.folder = folder
        self.only = only
        self.skip = skip
        self.revision = revision
    }

    package func inspect(baseline path: String?) throws -> Inspection {
        let baseline = try path.map(folder.baseline)
        let earlier = try earlierProject()
        let project = folder.loader.load(.report)
        try folder.requireTablesOrCode(in: project)
        let context = CheckContext(project: project, usage: Usage(project), earlier: earlier)
        var report = try Checker(context, only: only, skip: skip).run()

        if let earlier, let revision {
            let known = try findings(of: earlier, now: project)
            report.hide(known, in: project, reason: "that \(revision) has too")
        }
        report.advice.revision = revision
        report.advice.fixes = (report.findings.count { $0.fix == .safe }, report.findings.count { $0.fix == .unsafe })
        if let baseline {
            report.hide(baseline, in: project, reason: "in the baseline")
        }
        report.advice.nextSteps = NextSteps.of(report, in: context, hasBaseline: baseline != nil || revision != nil)
        return Inspection(report: report, context: context, readText: folder.loader.text(of:))
    }

    package func planFixes(includesUnsafe: Bool) throws -> Plan {
        let earlier = try earlierProject()
        let snapshot = folder.loader.snapshot(.factsAndText)
        let unread = UnreadTables(in: snapshot.project)
        try snapshot.project.requireReadableCode()
        try unread.requireAllKeys()
        try folder.requireTablesOrCode(in: snapshot.project)
        let known = try earlier.map { try findings(of: $0, now: snapshot.project) }
        var draft = try snapshot.settle { round in
            let context = CheckContext(project: round.project, usage: round.usage, earlier: earlier)
            var findings = try Checker(context, only: only, skip: skip).run().findings
            if let known {
                findings = known.newFindings(in: findings, tables: round.project.tables)
            }
            let remedies = findings.compactMap(\.remedy).filter { $0.isSafe || includesUnsafe }
            return try Fixes.draft(of: remedies, in: round.project, usage: round.usage)
        }.draft
        // Only an unsafe fix takes a key from every language.
        try unread.clear(&draft, languages: includesUnsafe ? nil : [], readingWith: snapshot.loader)
        return Plan(draft, root: folder.root)
    }

    /// Returns how many findings the baseline holds.
    package func writeBaseline(of report: CheckReport, to path: String) throws -> Int {
        let baseline = Baseline(report.findings)
        try ReportFile.save(baseline.fileText.string, to: path, from: folder.directory)
        return baseline.count
    }

    private func earlierProject() throws -> Project? {
        try revision.map { try folder.project(at: $0, .report) }
    }

    private func findings(of revision: Project, now: Project) throws -> Baseline {
        let earlier = revision.changing {
            // Git does not hold the checkouts, so today's stand for those of then.
            $0.dependencies = now.dependencies
            // What is selected now may have been elsewhere.
            $0.selection = []
        }
        let context = CheckContext(project: earlier, usage: Usage(earlier))
        let checker = try Checker(context, only: only, skip: skip, isEarlierRevision: true)
        return Baseline(checker.run().findings)
    }
}

extension CheckReport {
    /// Leaves out the known findings, and remarks how many they were.
    fileprivate mutating func hide(_ known: Baseline, in project: Project, reason: String) {
        let new = known.newFindings(in: findings, tables: project.tables)
        let hiddenCount = findings.count - new.count
        findings = new
        if hiddenCount > 0 {
            remarks.append("Not shown: \(hiddenCount.counted("finding")) \(reason).")
        }
    }
}

extension Baseline {
    var fileText: ByteString { JSONStyle.plain.text(of: json) + "\n" }
}
