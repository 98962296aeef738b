import L10nModel
import L10nText
import L10nUsage

/// How grave a finding can be at most, given who can meet its defect.
struct Exposure: Sendable {
    /// Their subject is the very fact that something does not ship.
    private static let rulesAboutShipping: Set<String> = [UnshippedFile().info.id, RuleID.brokenProject]

    private let context: CheckContext
    private let unbuiltFiles: Set<String>
    private let filesWithDebugCode: [String: SourceFile]

    init(_ context: CheckContext) {
        let project = context.project
        self.context = context
        unbuiltFiles =
            project.builds.projects.isEmpty ? [] : Set(project.sources.filter(project.isUnbuilt).map { $0.path })
        let withDebugCode = project.sources.filter { !$0.debugLines.isEmpty }
        filesWithDebugCode = Dictionary(withDebugCode.map { ($0.path, $0) }) { first, _ in first }
    }

    /// Whether it is about code or a file that no release has. No setting makes that fail the gate.
    func isOutsideReleases(_ finding: Finding, table number: Int?) -> Bool {
        if !isReleased(finding.location) {
            return true
        }
        guard let number, context.unshippedFiles.contains(finding.location.path),
            !Self.rulesAboutShipping.contains(finding.rule)
        else { return false }
        // A gap is reported at whichever file has the key.
        let language = finding.language.map(Language.init).flatMap { context.requiredLanguages.contains($0) ? nil : $0 }
        return !context.ships(context.project.tables[number], in: language)
    }

    /// A defect of a text needs a user who gets to see the text.
    func severity(of finding: Finding, inEntry id: EntryID) -> Severity {
        guard finding.harm == .crash || finding.harm == .text, !context.usage.isDeclaredByHand(id, in: context.project)
        else { return finding.severity }
        let key = context.usage[id]
        switch key.verdict {
        case .unused, .testOnly: return .note
        case .uncertain:
            let isLikelyDead =
                !key.doubts.isEmpty && key.doubts.allSatisfy { $0 == .openLookup || $0 == .absentDependency }
            guard isLikelyDead else { return finding.severity }
            return finding.harm == .crash ? min(finding.severity, .warning) : .note
        case .used: return key.hasEvidence { !$0.isTest && isReleased($0.location) } ? finding.severity : .note
        case .possiblyUsed, .external: return finding.severity
        }
    }

    private func isReleased(_ place: Location) -> Bool {
        !unbuiltFiles.contains(place.path)
            && filesWithDebugCode[place.path]?.isOnlyInDebugBuilds(line: place.line) != true
    }
}
