import L10nChecks
import L10nEditing
import L10nFormats
import L10nModel
import L10nText
import L10nUsage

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
    /// Every key with its verdict, or those that match a pattern in which `*` is any text.
    public func keys(matching pattern: String? = nil) throws -> [KeyReport] {
        try keys(matching: pattern, history: nil).whole()
    }

    /// With `history`, which is told how many commits were read, dead keys get their last use.
    package func keys(matching pattern: String?, history: ((Int) -> Void)?) throws -> Answer<[KeyReport]> {
        let project: Project = loader.load(.report)
        try requireTables(in: project, orCode: false)
        let usage = Usage(project)
        let ids: [EntryID] = try selector(in: project).entries(filteredBy: pattern)
        var answer = Answer(
            value: ids.map { usage.report(on: $0, in: project, brief: pattern == nil) },
            unread: project.tableProblems + project.sourceProblems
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

    /// The texts, states, comment, verdict and uses of the keys that match. A pattern that matches none is a refusal.
    public func details(matching patterns: [String]) throws -> [KeyDetails] {
        let project: Project = try load(.report, needsCode: false)
        let ids: [EntryID] = try selector(in: project).entries(matching: patterns)
        let (usage, required): (Usage, [Language]) = (Usage(project), project.requiredLanguages)
        return ids.map {
            KeyDetails(
                project[$0], in: project.tables[$0.table], report: usage.report(on: $0, in: project), required: required
            )
        }
    }

    /// How much of each table is translated, by the same measure as the rule `missing-translation`.
    public func coverage() throws -> Coverage {
        let project: Project = try load(.report, needsCode: false)
        return CheckContext(project: project, usage: Usage(project)).coverage()
    }

    /// Coverage with the gate's verdict.
    package func status(namesRevision: Bool = true) throws -> Answer<(coverage: Coverage, readiness: Readiness)> {
        let project: Project = loader.load(.report)
        try requireTables(in: project, orCode: false)
        let context = CheckContext(project: project, usage: Usage(project))
        var report: CheckReport = try Checker(
            context, skip: project.settings.rules[RuleID.hardcodedText] == .error ? [] : [RuleID.hardcodedText]
        ).run()
        let errors: Int = report.count(of: .error)
        if let path = configuredBaseline {
            report.findings = try baseline(at: path).newFindings(in: report.findings, tables: project.tables)
        }
        let coverage: Coverage = context.coverage()
        var readiness = Readiness(
            report, acceptedErrors: errors - report.count(of: .error), coverage: coverage, rules: Rules.infos)
        readiness.revision = namesRevision ? Git(folder: root).descriptionOfHead() : nil
        return Answer(value: (coverage, readiness), unread: project.tableProblems)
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

    /// A revision is checked with its own config, so that a branch answers for what its change of config turns up.
    func load(at revision: String, _ depth: ProjectLoader.Depth) throws -> Project {
        let source: MemorySource = try Git(folder: root).files(at: revision, includingSources: depth != .tablesOnly)
        let own: Settings? =
            usesRootConfig && depth != .tablesOnly
            ? source.files[Settings.fileName].flatMap { try? ConfigReader.settings(from: $0) } : nil
        var settings: Settings = own ?? loader.settings
        (settings.languages, settings.dependencies) = (
            languageOverride ?? settings.languages, loader.settings.dependencies
        )
        // Git is not asked for the glossary, so today's stands for that of then.
        if settings.glossaryPath != nil { settings.glossary = loader.settings.glossary }
        var earlier = ProjectLoader(source: source, settings: settings, selection: loader.selection)
        earlier.configPath = loader.configPath
        return earlier.load(depth)
    }
}
