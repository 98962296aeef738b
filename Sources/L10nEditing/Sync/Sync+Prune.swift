import L10nFormats
import L10nModel
import L10nSyntax
import L10nText
import L10nUsage

/// Keys that nothing uses.
extension Sync {
    /// Only removes. With `takesUncertain`, the pattern vouches for the keys that a blind spot reaches.
    package static func pruning(_ project: Project, usage: Usage, matching pattern: String?, takesUncertain: Bool)
        throws
        -> Draft
    {
        var sync = Sync(project: project, usage: usage, transaction: Transaction(project))
        _ = try sync.handleUnusedKeys(prune: true, matching: pattern, takesUncertain: takesUncertain)
        return try sync.transaction.draft()
    }

    /// Whoever has silenced the finding about an unused key means to keep that key.
    private func isWaived(_ id: EntryID) -> Bool {
        let (table, entry): (Table, Entry) = (project.tables[id.table], project[id])
        if usage.waivers.waive(
            RuleID.unusedKey, key: entry.key, at: usage.declaration(of: id)?.location ?? table.location(of: entry))
        {
            return true
        }
        guard !table.isCatalog, !entry.has(table.sourceLanguage), usage[id].declarations.isEmpty else {
            return usage.waivers.turnOff(RuleID.unusedKey)
        }
        return usage.waivers.turnOff(RuleID.orphanTranslation)
            || entry.localizations.contains { translation in
                translation.contains {
                    usage.waivers.waive(
                        RuleID.orphanTranslation, key: entry.key, language: translation.language.code,
                        at: table.location(of: $0, in: translation))
                }
            }
    }

    /// Returns the keys that go.
    mutating func handleUnusedKeys(prune: Bool, matching pattern: String? = nil, takesUncertain: Bool = false) throws
        -> Set<EntryID>
    {
        let asked: [EntryID] = try KeySelector(project).entries(filteredBy: pattern)
        let candidates: [EntryID] = asked.filter {
            usage[$0].verdict == .unused || (takesUncertain && usage[$0].verdict == .uncertain)
        }
        let unused: [EntryID] = candidates.filter { !isWaived($0) }
        guard prune else {
            transaction.account.notices += unused.map {
                Problem(
                    "\(project[$0].key.quoted) is unused; `l10n prune` removes it",
                    at: usage.declaration(of: $0)?.location ?? project.tables[$0.table].location(of: project[$0]))
            }
            return []
        }
        var obstacles: [EntryID: Problem] = OutsideMentions.find(unused, in: project, usage: usage).mapValues {
            Problem("this line may name it; list it under \"keep\", or use `l10n remove --force`", at: $0)
        }
        obstacles.merge(transaction.remove(unused.filter { obstacles[$0] == nil }, usage: usage)) {
            first, _ in first
        }
        for id in unused {
            if let obstacle = obstacles[id] {
                transaction.account.notices.append(
                    Problem(
                        "\(project[id].key.quoted) is unused but was kept: \(obstacle.message)", at: obstacle.location))
            } else {
                transaction.account.summary.append("\(project.tables[id.table].path): remove \(project[id].key.quoted)")
            }
        }
        if candidates.count > unused.count {
            transaction.account.notices.append(
                Problem(
                    "\((candidates.count - unused.count).counted("unused key was", "unused keys were")) kept, because a comment or the config silences the finding"
                ))
        }
        if case let unread = project.unreadDependencies, !unread.isEmpty, !takesUncertain {
            transaction.account.notices.append(
                Problem(
                    "\(Dependency.listing(unread)) could not be read, and \(unread.count == 1 ? "is" : "are") taken to use no key that is declared here or named like the app's own"
                ))
        }
        let doubtful: Int = takesUncertain ? 0 : asked.count { usage[$0].verdict == .uncertain }
        if doubtful > 0 {
            transaction.account.notices += (pattern == nil ? usage.blindSpots : []).map {
                Problem(
                    "\($0.keyCount.counted("key")) with no visible use cannot be pruned: \($0.reason)", at: $0.location)
            }
            transaction.account.notices.append(
                Problem(
                    "\(doubtful.counted("uncertain key stays", "uncertain keys stay")); `l10n keys` tells why, and `l10n prune --uncertain --match GLOB` removes those that you name"
                ))
        }
        return Set(unused.filter { obstacles[$0] == nil })
    }
}
