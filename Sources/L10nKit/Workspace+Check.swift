import L10nChecks
import L10nEditing
import L10nFormats
import L10nModel
import L10nText
import L10nUsage

/// A check's report with what it was made from, which the remedies of its findings refer to.
package struct Inspection: Sendable {
    package let report: CheckReport
    let context: CheckContext
    package let readText: @Sendable (_ path: String) -> ByteString?
}

/// The gate, and its fixes.
extension Workspace {
    /// Runs the rules. A file that cannot be read is a finding, and makes the report incomplete.
    ///
    /// - Parameters:
    ///   - only: The ids of the rules to run, even those that are off; empty for the configured ones.
    ///   - skip: The ids of rules not to run.
    ///   - baseline: A file of findings to leave out, in place of the one that the config names.
    ///   - revision: A git revision whose findings are left out.
    public func check(only: [String] = [], skip: [String] = [], baseline: String? = nil, since revision: String? = nil)
        throws -> CheckReport
    {
        try inspect(only: only, skip: skip, baseline: baseline ?? configuredBaseline, since: revision).report
    }

    /// Mends the findings that have a ``Finding/fix``, also those in the baseline, until none is left. `includesUnsafe` adds
    /// the fixes that drop or rewrite text.
    public func planFixes(
        only: [String] = [], skip: [String] = [], since revision: String? = nil, includesUnsafe: Bool = false
    ) throws -> Plan {
        let earlier: Project? = try revision.map { try load(at: $0, .report) }
        let snapshot: Snapshot = loader.snapshot(.factsAndText)
        try requireReadable(snapshot.project, needsCode: true)
        try requireTables(in: snapshot.project, orCode: true)
        let old: Baseline? = try earlier.map { try findings(of: $0, now: snapshot.project, only: only, skip: skip) }
        let draft: Draft = try snapshot.settle { round in
            let project: Project = round.project
            let usage: Usage = round.usage
            let all: [Finding] = try Checker(
                CheckContext(project: project, usage: usage, earlier: earlier), only: only, skip: skip
            ).run().findings
            let remedies: [Remedy] = (old?.newFindings(in: all, tables: project.tables) ?? all).compactMap(\.remedy)
            return try Fixes.draft(of: remedies.filter { $0.isSafe || includesUnsafe }, in: project, usage: usage)
        }.draft
        return Plan(draft, root: root)
    }

    /// As an absolute path.
    package var configuredBaseline: String? { loader.settings.baseline.map(root.appendingPath) }

    package func inspect(only: [String], skip: [String], baseline: String?, since revision: String?) throws
        -> Inspection
    {
        let known: Baseline? = try baseline.map(self.baseline)
        let earlier: Project? = try revision.map { try load(at: $0, .report) }
        let project: Project = loader.load(.report)
        try requireTables(in: project, orCode: true)
        let context = CheckContext(project: project, usage: Usage(project), earlier: earlier)
        var report: CheckReport = try Checker(context, only: only, skip: skip).run()
        func hide(_ old: Baseline, _ reason: String) {
            let count: Int = report.findings.count
            report.findings = old.newFindings(in: report.findings, tables: project.tables)
            if count > report.findings.count {
                report.remarks.append("Not shown: \((count - report.findings.count).counted("finding")) \(reason).")
            }
        }
        if let earlier, let revision {
            hide(try findings(of: earlier, now: project, only: only, skip: skip), "that \(revision) has too")
        }
        report.advice.revision = revision
        report.advice.fixes = (report.findings.count { $0.fix == .safe }, report.findings.count { $0.fix == .unsafe })
        if let known { hide(known, "in the baseline") }
        report.advice.nextSteps = NextSteps.of(report, in: context, hasBaseline: known != nil || revision != nil)
        return Inspection(report: report, context: context, readText: loader.text(of:))
    }

    func baseline(at path: String) throws -> Baseline {
        try inFile(path.relativePath(from: root) ?? path) {
            try Baseline(
                json: try JSONReader.value(of: try TextEncoding.text(of: try Disk.read(directory.appendingPath(path)))))
        }
    }

    private func findings(of revision: Project, now: Project, only: [String], skip: [String]) throws -> Baseline {
        var earlier: Project = revision
        // Git does not hold the checkouts, so today's stand for those of then. What is selected now may have been elsewhere.
        (earlier.dependencies, earlier.selection) = (now.dependencies, [])
        return Baseline(
            try Checker(
                CheckContext(project: earlier, usage: Usage(earlier)), only: only, skip: skip, isEarlierRevision: true
            ).run().findings)
    }

    /// Returns how many findings the baseline holds.
    package func writeBaseline(of report: CheckReport, to path: String) throws -> Int {
        let baseline = Baseline(report.findings)
        try ReportFile.save(JSONStyle.plain.text(of: baseline.json).string + "\n", to: path, from: directory)
        return baseline.count
    }
}
