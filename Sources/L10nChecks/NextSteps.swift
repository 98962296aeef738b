import L10nModel
import L10nText

/// The one or two commands that would do most about a check's findings.
package enum NextSteps {
    /// With more findings than this, a team will want the gate on before all are mended.
    private static let manyFindings: Int = 20

    package static func of(_ report: CheckReport, in context: CheckContext, hasBaseline: Bool) -> [String] {
        let findings = report.findings.filter { $0.severity > .note }
        let rules = Set(findings.map(\.rule))
        let absent = report.advice.absentLanguages
        let source = context.project.sourceLanguage.code
        let hasGaps = findings.contains { finding in
            finding.rule == RuleID.missingTranslation && finding.language != source
                && !absent.contains(finding.language ?? "")
        }
        // Until a file can be read, what else is found says little.
        guard report.isComplete || !rules.isSubset(of: [InvalidFile.id]) else { return [] }
        let lacksLanguages = !absent.isEmpty && !findings.isEmpty
        let namesLanguages = context.project.settings.languages != nil

        var steps: [String] = []
        // No command edits a catalog that has a key twice.
        let repeats = findings.filter { $0.rule == RuleID.duplicateKey && $0.remedy?.isSafe == true }
        if repeats.contains(where: { $0.location.path.fileExtension == TableFile.Format.catalog.rawValue }) {
            return ["`l10n check --fix --only duplicate-key` drops the repeated keys, which keep a catalog from edits"]
        }
        if lacksLanguages, !namesLanguages {
            steps.append("`l10n init` writes a config that asks only for the languages that the app has")
        }
        // `sync` leaves a key that only a log gets.
        let loggedKeys = context.usage.missingKeys.filter(context.loggedKeys.value.contains).map(\.key.string)
        let missingKeys = Set(findings.filter { $0.rule == RuleID.undefinedKey }.compactMap(\.key))
        if !missingKeys.isSubset(of: loggedKeys) || rules.contains(RuleID.extractionState) {
            steps.append("`l10n sync --dry-run` shows the entries that the code asks for")
        }
        if report.isComplete, hasGaps || (lacksLanguages && namesLanguages) {
            steps.append("`l10n export --untranslated --output Translations` writes the gaps out for translators")
        }
        if report.isComplete, rules.contains(RuleID.unusedKey) {
            steps.append("`l10n prune --dry-run` shows what would go with the unused keys")
        }
        if findings.contains(where: { $0.rule == RuleID.hardcodedText && $0.location.path.isSwiftPath }) {
            steps.append("`l10n extract --dry-run` shows how the hard-coded texts would be localized")
        }
        if findings.count > manyFindings, report.isComplete, !hasBaseline {
            steps.append("`l10n init --baseline` accepts today's findings")
        }
        guard steps.isEmpty else { return Array(steps.prefix(2)) }
        guard let gravest = findings.filter({ Rules.ids.contains($0.rule) }).max(by: { $0.severity < $1.severity })
        else { return [] }
        return ["`l10n rules \(gravest.rule)` explains that rule"]
    }
}
