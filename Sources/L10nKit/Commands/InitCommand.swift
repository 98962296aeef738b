import L10nChecks
import L10nEditing
import L10nFormats
import L10nLoading
import L10nModel
import L10nText
import L10nUsage

/// `l10n init`: writes a starter config, and a baseline of today's findings.
struct InitCommand {
    private static let baselineName: String = "l10n-baseline.json"

    let folder: ProjectFolder

    func plan(withBaseline: Bool) throws -> Plan {
        let path = folder.configPath
        let existing = try inFile(path) { try Disk.readIfPresent(folder.root.appendingPath(path)) }
        if existing != nil {
            try requireSomethingToAdd(withBaseline: withBaseline)
        }
        var project = folder.loader.load(.facts)
        try folder.requireTables(in: project)

        var config = try ConfigDocument(existing ?? Self.starterConfig(for: project))
        let settings = try ConfigReader.settings(from: config.bytes)
        let requiredBefore = project.requiredLanguages
        if existing == nil {
            project = project.changing {
                $0.settings.languages = settings.languages
                $0.settings.exclude += settings.exclude
            }
        }
        let report = try Checker(CheckContext(project: project, usage: Usage(project))).run()

        var draft = Draft()
        let newLanguages = project.requiredLanguages.filter { !requiredBefore.contains($0) }
        if !newLanguages.isEmpty {
            draft.notices.append(Self.notice(ofRequiring: newLanguages, report: report, withBaseline: withBaseline))
        }
        if existing == nil {
            let tables = project.tables.count.counted("table")
            draft.summary.append("\(path): a starter config for \(tables); run `l10n check` next")
            draft.notices += project.vendoredFolders.map {
                Problem(
                    "\($0) seems to hold others' code, so it is not checked; "
                        + "if it is yours, take it out of \"exclude\"")
            }
        }
        if withBaseline {
            try project.requireReadableCode()
            try UnreadTables(in: project).requireAll()
            let baseline = Baseline(report.findings)
            draft.changes.append(try change(writing: baseline))
            try config.set("baseline", to: Self.baselineName)
            let findings = baseline.count.counted("finding")
            draft.summary.append("\(Self.baselineName): accept \(findings); from now on only new ones fail the gate")
        }
        draft.changes.append(FileChange(path: path, old: existing, new: config.bytes))
        return Plan(draft, root: folder.root)
    }

    /// A config that exists can only gain a baseline.
    private func requireSomethingToAdd(withBaseline: Bool) throws {
        let advice: String
        if let baseline = folder.loader.settings.baseline {
            advice = "`l10n check --write-baseline \(baseline)` renews its baseline"
        } else if withBaseline {
            return
        } else {
            advice = "`l10n init --baseline` gives it a baseline"
        }
        throw L10nError.refusal("the config exists already; " + advice, at: Location(folder.configPath))
    }

    private static func starterConfig(for project: Project) -> [UInt8] {
        let coverage = CheckContext(project: project, usage: Usage(project)).coverage()
        return Array(StarterConfig.text(for: project, coverage: coverage).utf8)
    }

    private static func notice(ofRequiring languages: [Language], report: CheckReport, withBaseline: Bool) -> Problem {
        let codes = languages.map(\.code)
        let errorCount = report.findings.count {
            $0.severity == .error && $0.rule == RuleID.missingTranslation && codes.contains($0.language ?? "")
        }
        var message = "the gate gets stricter: it now requires \(codes.joined(separator: ", ")) too"
        if errorCount > 0, !withBaseline {
            message += ", which gives \(errorCount.counted("error")); `l10n init --baseline` accepts them"
        }
        return Problem(message)
    }

    private func change(writing baseline: Baseline) throws -> FileChange {
        let old = try? folder.loader.source.read(Self.baselineName)
        // A file of that name is replaced only if it is a baseline.
        if old != nil {
            _ = try folder.baseline(at: folder.root.appendingPath(Self.baselineName))
        }
        return FileChange(path: Self.baselineName, old: old, new: baseline.fileText.bytes)
    }
}
