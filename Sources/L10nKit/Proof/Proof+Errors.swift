import L10nChecks
import L10nEditing
import L10nModel
import L10nText
import L10nUsage

/// `check` has no new error, but for the gaps of a new key, form or language.
extension Proof {
    /// What stays the same when a key moves to another line, file or table.
    private struct Subject: Hashable {
        let rule: String
        var key: ByteString?
        let language: String?

        init(_ finding: Finding) {
            rule = finding.rule
            key = finding.key.map { ByteString($0) }
            language = finding.language
        }
    }

    func newErrors() throws -> [Problem] {
        let found = try errors(in: after)
        guard !found.isEmpty else { return [] }
        var newKeys: [ByteString: [ByteString]] = [:]
        for (id, place) in purpose.moves {
            newKeys[before.project[id].key, default: []].append(place.key)
        }
        var known: [Subject: Int] = [:]
        for finding in try errors(in: before) {
            let subject = Subject(finding)
            known[subject, default: 0] += 1
            guard let oldKey = subject.key else { continue }
            for newKey in newKeys[oldKey, default: []].uniqued() where newKey != oldKey {
                var renamed = subject
                renamed.key = newKey
                known[renamed, default: 0] += 1
            }
        }
        let expected = ExpectedErrors(self)
        return found.compactMap { finding in
            let subject = Subject(finding)
            if let count = known[subject], count > 0 {
                // Errors about no key are told apart only by their number.
                if subject.key == nil {
                    known[subject] = count - 1
                }
                return nil
            }
            guard !expected.contains(finding) else { return nil }
            return Problem("this would be a new error: \(finding.message) [\(finding.rule)]", at: finding.location)
        }
    }

    /// A rule that only the config makes an error is the team's taste, and breaks no app.
    private func errors(in snapshot: Snapshot) throws -> [Finding] {
        let project = snapshot.project.changing {
            $0.selection = []
            $0.settings.rules = $0.settings.rules.filter { $0.value != .error }
            $0.settings.textRules = []
        }
        var skipped = [RuleID.missingTranslation, RuleID.pluralForms] + Rules.slowAdvice
        if purpose.doublesTables {
            skipped.append(RuleID.duplicateTable)
        }
        if purpose.leavesProjectToUser {
            skipped += [RuleID.brokenProject, RuleID.wrongBundle, RuleID.duplicateTable]
        }
        // The rules go by name, since a config may turn them all off, which `check` itself refuses.
        let checker = try Checker(
            CheckContext(project: project, usage: snapshot.usage), only: Rules.ids(enabledBy: project.settings),
            skip: skipped)
        return checker.run().findings.filter { $0.severity == .error }
    }
}

/// The errors that an edit only brings to light, or that the user has asked for.
private struct ExpectedErrors {
    private let forcedKeys: Set<ByteString>
    /// Keys with a new source text. Their translations go to review, and may not fit the new source text until then.
    private let rewordedKeys: Set<ByteString>
    /// Keys that code looked up in vain, so that no rule could judge those calls.
    private let undefinedKeys: Set<ByteString>

    init(_ proof: Proof) {
        let project = proof.before.project
        forcedKeys = proof.purpose.keysLeftToGenerator.union(proof.purpose.forcedEntries.map { project[$0].key })
        let reworded = proof.purpose.writtenTexts.keys.filter {
            $0.language == project.tables[$0.entry.table].sourceLanguage
        }
        rewordedKeys = Set(reworded.map { project[$0.entry].key })
        undefinedKeys = Set(proof.readersBefore.value.keysMissed.map(Self.shape))
    }

    func contains(_ finding: Finding) -> Bool {
        guard let key = finding.key.map({ ByteString($0) }) else { return false }
        if forcedKeys.contains(key) {
            return true
        }
        if finding.rule == RuleID.placeholderMismatch {
            return rewordedKeys.contains(key)
        }
        return !finding.location.path.isTablePath && undefinedKeys.contains(Self.shape(of: key))
    }

    /// As a finding spells an interpolated key.
    private static func shape(of key: ByteString) -> ByteString {
        Placeholder.shape(of: key).withHolesShown
    }
}
