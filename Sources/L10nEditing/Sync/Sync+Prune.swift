import L10nFormats
import L10nModel
import L10nSyntax
import L10nText
import L10nUsage

/// Keys that nothing uses.
extension Sync {
    /// Plans only the removals. With `takesUncertain`, the pattern vouches for the keys that a blind spot reaches.
    package static func pruning(_ asked: [EntryID], in project: Project, usage: Usage, takesUncertain: Bool)
        throws -> Draft
    {
        var sync = Sync(project: project, usage: usage, transaction: Transaction(project, usage: usage))
        _ = try sync.removeUnusedKeys(among: asked, takesUncertain: takesUncertain)
        return try sync.transaction.draft()
    }

    /// Whoever has silenced the finding about an unused key means to keep that key.
    private func isWaived(_ id: EntryID) -> Bool {
        let table = project.tables[id.table]
        let entry = project[id]
        if usage.waivers.waive(RuleID.unusedKey, key: entry.key, at: home(of: id)) {
            return true
        }
        let isOrphan =
            !table.isCatalog && table.role == .code && !entry.has(table.sourceLanguage)
            && usage[id].declarations.isEmpty
        guard isOrphan else { return usage.waivers.turnOff(RuleID.unusedKey) }
        if usage.waivers.turnOff(RuleID.orphanTranslation) {
            return true
        }
        return entry.localizations.contains { translation in
            translation.contains { unit in
                usage.waivers.waive(
                    RuleID.orphanTranslation, key: entry.key, language: translation.language.code,
                    at: table.location(of: unit, in: translation))
            }
        }
    }

    /// Where a finding about the key points: at its declaration, or else at its entry.
    private func home(of id: EntryID) -> Location {
        usage.declaration(of: id)?.location ?? project.tables[id.table].location(of: project[id])
    }

    mutating func reportUnusedKeys() throws {
        for id in try KeySelector(project).entries() where usage[id].verdict == .unused && !isWaived(id) {
            let message = "\(project[id].key.quoted) is unused; `l10n prune` removes it"
            transaction.account.notices.append(Problem(message, at: home(of: id)))
        }
    }

    /// Returns the keys that go.
    mutating func removeUnusedKeys(among asked: [EntryID], takesUncertain: Bool = false) throws -> Set<EntryID> {
        let candidates = asked.filter { id in
            usage[id].verdict == .unused || (takesUncertain && usage[id].verdict == .uncertain)
        }
        let unused = candidates.filter { !isWaived($0) }
        let removed = remove(unused)
        if candidates.count > unused.count {
            let keys = (candidates.count - unused.count).counted("unused key was", "unused keys were")
            transaction.account.notices.append(
                Problem("\(keys) kept, because a comment or the config silences the finding"))
        }
        if !takesUncertain {
            reportUnreadDependencies()
            reportUncertainKeys(among: asked)
        }
        return removed
    }

    /// Removes the keys that nothing holds back, and returns them.
    private mutating func remove(_ ids: [EntryID]) -> Set<EntryID> {
        var obstacles = OutsideMentions.find(ids, in: project, usage: usage).mapValues {
            Problem("this line may name it; list it under \"keep\", or use `l10n remove --force`", at: $0)
        }
        let unmentioned = ids.filter { obstacles[$0] == nil }
        obstacles.merge(transaction.remove(unmentioned, usage: usage)) { first, _ in first }
        for id in ids {
            let key = project[id].key.quoted
            if let obstacle = obstacles[id] {
                transaction.account.notices.append(
                    Problem("\(key) is unused but was kept: \(obstacle.message)", at: obstacle.location))
            } else {
                transaction.account.summary.append("\(project.tables[id.table].path): remove \(key)")
            }
        }
        return Set(ids.filter { obstacles[$0] == nil })
    }

    private mutating func reportUnreadDependencies() {
        let unread = project.unreadDependencies
        guard !unread.isEmpty else { return }
        let verb = unread.count == 1 ? "is" : "are"
        let message =
            "\(Dependency.listing(unread, limit: 5)) could not be read, "
            + "and \(verb) taken to use no key that is plainly the app's own"
        transaction.account.notices.append(Problem(message))
    }

    private mutating func reportUncertainKeys(among ids: [EntryID]) {
        let count = ids.count { usage[$0].verdict == .uncertain }
        guard count > 0 else { return }
        let message =
            "\(count.counted("uncertain key stays", "uncertain keys stay")); `l10n keys` tells why, "
            + "and `l10n prune --uncertain --match GLOB` removes those that you name"
        transaction.account.notices.append(Problem(message))
        transaction.account.notices += usage.questions(about: ids, in: project).map { Problem($0) }
    }
}
