import L10nChecks
import L10nEditing
import L10nFormats
import L10nModel
import L10nText
import L10nUsage

/// Plans that change the config.
extension Workspace {
    private static let baselineName: String = "l10n-baseline.json"

    /// Requires the languages, and adds them to the Xcode projects, `CFBundleLocalizations` and the legacy tables.
    public func planAddLanguages(_ codes: [String]) throws -> Plan {
        try planLanguages { try $0.adding(try codes.map(Language.parse).uniqued()) }
    }

    /// The reverse. Without `force`, a language that has translations is a refusal.
    public func planRemoveLanguages(_ codes: [String], force: Bool = false) throws -> Plan {
        try planLanguages { try $0.removing(try codes.map(Language.parse).uniqued(), force: force) }
    }

    /// Writes a starter config. With `baseline`, it also accepts today's findings, in a config that exists too.
    public func planConfig(baseline: Bool = false) throws -> Plan {
        let old: [UInt8]? = try inFile(configPath) { try Disk.readIfPresent(root.appendingPath(configPath)) }
        guard old == nil || (baseline && loader.settings.baseline == nil) else {
            let advice: String =
                loader.settings.baseline.map { "`l10n check --write-baseline \($0)` renews its baseline" }
                ?? "`l10n init --baseline` gives it a baseline"
            throw L10nError.refusal("the config exists already; " + advice, at: Location(configPath))
        }
        var project: Project = loader.load(.facts)
        try requireTables(in: project, orCode: false)
        var draft = Draft()
        var config = try ConfigDocument(
            old
                ?? Array(
                    StarterConfig.text(
                        for: project, coverage: CheckContext(project: project, usage: Usage(project)).coverage()
                    ).utf8))
        let before: [Language] = project.requiredLanguages
        let settings: Settings = try ConfigReader.settings(from: config.bytes)
        if old == nil {
            (project.settings.languages, project.settings.exclude) = (
                settings.languages, project.settings.exclude + settings.exclude
            )
        }
        let report: CheckReport = try Checker(CheckContext(project: project, usage: Usage(project))).run()
        let added: [String] = project.requiredLanguages.filter { !before.contains($0) }.map(\.code)
        let errors: Int = report.findings.count {
            $0.severity == .error && $0.rule == RuleID.missingTranslation && added.contains($0.language ?? "")
        }
        if !added.isEmpty {
            draft.notices = [
                Problem(
                    "the gate gets stricter: it now requires \(added.joined(separator: ", ")) too"
                        + (errors == 0 || baseline
                            ? "" : ", which gives \(errors.counted("error")); `l10n init --baseline` accepts them"))
            ]
        }
        if old == nil {
            draft.summary = [
                "\(configPath): a starter config for \(project.tables.count.counted("table")); run `l10n check` next"
            ]
            draft.notices += StarterConfig.vendoredFolders(in: project).map {
                Problem(
                    "\($0) seems to hold others' code, so it is not checked; if it is yours, take it out of \"exclude\""
                )
            }
        }
        if baseline {
            try requireReadable(project, needsCode: true)
            let known = Baseline(report.findings)
            let earlier: [UInt8]? = try? loader.source.read(Self.baselineName)
            if earlier != nil { _ = try self.baseline(at: root.appendingPath(Self.baselineName)) }
            try config.set("baseline", to: Self.baselineName)
            draft.changes = [
                FileChange(
                    path: Self.baselineName, old: earlier, new: (JSONStyle.plain.text(of: known.json) + "\n").bytes)
            ]
            draft.summary.append(
                "\(Self.baselineName): accept \(known.count.counted("finding")); from now on only new ones fail the gate"
            )
        }
        draft.changes.append(FileChange(path: configPath, old: old, new: config.bytes))
        return Plan(draft, root: root)
    }

    private func planLanguages(by work: (Languages) throws -> Draft) throws -> Plan {
        let snapshot: Snapshot = try snapshot(.tablesOnly, needsCode: false)
        let languages = Languages(project: snapshot.project, configPath: configPath) { [root] in
            try? Disk.contents(of: root.appendingPath($0))
        }
        return try plan(try work(languages), on: snapshot)
    }
}
