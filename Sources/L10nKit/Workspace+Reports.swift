import L10nChecks
import L10nFormats
import L10nModel
import L10nText
import L10nUsage

/// A check's report with what it was made from, which the remedies of its findings refer to.
package struct Inspection: Sendable {
    package let report: CheckReport
    let context: CheckContext

    package var readText: (_ path: String) -> ByteString? { context.project.readText }
}

/// What could be told although some files may not have been read.
package struct Answer<Value> {
    package var value: Value
    let unread: [Problem]
    package var notices: [Problem] = []

    /// Throws unless every file was read.
    @discardableResult
    package func whole() throws -> Value {
        guard unread.isEmpty else { throw L10nError(.failure, unread) }
        return value
    }
}

extension Workspace {
    /// Runs the rules. A file that cannot be read is a finding, and makes the report incomplete.
    ///
    /// - Parameters:
    ///   - only: The ids of the rules to run, even those that are off; empty for the configured ones.
    ///   - skip: The ids of rules not to run.
    ///   - baseline: A file of findings to leave out.
    ///   - revision: A git revision whose findings are left out.
    public func check(only: [String] = [], skip: [String] = [], baseline: String? = nil, since revision: String? = nil)
        throws -> CheckReport
    {
        try inspect(only: only, skip: skip, baseline: baseline, since: revision).report
    }

    package func inspect(only: [String], skip: [String], baseline: String?, since revision: String?) throws
        -> Inspection
    {
        let known: Baseline? = try baseline.map { path in
            try inFile(path) {
                let bytes: [UInt8] = try Disk.read(directory.appendingPath(path))
                return try Baseline(json: try JSONReader.value(of: try TextEncoding.text(of: bytes)))
            }
        }
        var earlier: Project? = try revision.map { try load(at: $0, .report) }
        let project: Project = loader.load(.report)
        // Git does not hold the checkouts, so today's stand for those of then.
        earlier?.dependencies = project.dependencies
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
        if var earlier, let revision {
            // What is selected now may have been elsewhere then.
            earlier.selection = []
            hide(
                Baseline(
                    try Checker(
                        CheckContext(project: earlier, usage: Usage(earlier)), only: only, skip: skip,
                        isEarlierRevision: true
                    ).run()
                        .findings), "that \(revision) has too")
        }
        if let known { hide(known, "in the baseline") }
        report.advice.nextSteps = NextSteps.of(report, in: context, hasBaseline: known != nil || revision != nil)
        return Inspection(report: report, context: context)
    }

    /// Every key with its verdict, or those that match a pattern in which `*` is any text.
    public func keys(matching pattern: String? = nil) throws -> [KeyReport] {
        try keys(matching: pattern, history: nil).whole()
    }

    /// With `history`, which is told how many commits were read, dead keys get their last use.
    package func keys(matching pattern: String?, history: ((Int) -> Void)?) throws -> Answer<[KeyReport]> {
        let project: Project = loader.load(.report)
        try requireTables(in: project, orCode: false)
        let usage = Usage(project)
        let glob: Glob? = pattern.map(Glob.init)
        let isSelected: [Bool] = project.tables.map(project.isSelected)
        let ids: [EntryID] = project.entryIDs.filter { isSelected[$0.table] && glob?.matches(project[$0].key) != false }
        var answer = Answer(
            value: ids.map { usage.report(on: $0, in: project) }, unread: project.tableProblems + project.sourceProblems
        )
        guard let history else { return answer }
        let log = try KeyHistory(
            of: ids.filter { [.unused, .uncertain].contains(usage[$0].verdict) }, in: project, usage: usage, root: root,
            progress: history)
        for (place, id) in ids.enumerated() { answer.value[place].lastUse = log.lastUses[id] }
        if log.isShallow {
            answer.notices = [
                Problem("this is a shallow clone, so most last uses are out of reach; run `git fetch --unshallow`")
            ]
        }
        return answer
    }

    /// How much of each table is translated, by the same measure as the rule `missing-translation`.
    public func coverage() throws -> Coverage { try readableCoverage().whole() }

    package func readableCoverage() throws -> Answer<Coverage> {
        let project: Project = loader.load(.report)
        try requireTables(in: project, orCode: false)
        return Answer(
            value: CheckContext(project: project, usage: Usage(project)).coverage(), unread: project.tableProblems)
    }

    package func changes(since revision: String) throws -> [KeyChange] {
        let earlier: Project = try load(at: revision, .tablesOnly)
        guard earlier.tableProblems.isEmpty else {
            throw L10nError(
                .failure, earlier.tableProblems.map { Problem("in \(revision): \($0.message)", at: $0.location) })
        }
        let project: Project = try load(.tablesOnly, needsCode: false, mayBeEmpty: !earlier.tables.isEmpty)
        return TableComparison.changes(from: earlier.selectedTables, to: project.selectedTables)
    }

    /// Returns how many findings the baseline holds.
    package func writeBaseline(of report: CheckReport, to path: String) throws -> Int {
        let baseline = Baseline(report.findings)
        try ReportFile.save(JSONStyle.plain.text(of: baseline.json).string + "\n", to: path, from: directory)
        return baseline.count
    }

    /// A revision is checked with its own config, so that a branch answers for what its change of config turns up.
    private func load(at revision: String, _ depth: ProjectLoader.Depth) throws -> Project {
        let source: MemorySource = try Git(folder: root).files(at: revision, includingSources: depth != .tablesOnly)
        let own: Settings? =
            usesRootConfig && depth != .tablesOnly
            ? source.files[Settings.fileName].flatMap { try? ConfigReader.settings(from: $0) } : nil
        var settings: Settings = own ?? loader.settings
        (settings.languages, settings.dependencies) = (
            languageOverride ?? settings.languages, loader.settings.dependencies
        )
        var earlier = ProjectLoader(source: source, settings: settings, selection: loader.selection)
        earlier.configPath = loader.configPath
        return earlier.load(depth)
    }
}
