import L10nFormats
import L10nModel
import L10nSyntax
import L10nText
import L10nUsage

/// Brings tables in line with the code. It invents no translation, and guesses no placeholder type or table.
package struct Sync {
    let project: Project
    let usage: Usage
    var transaction: Transaction
    var refusals: [Problem] = []

    package static func draft(for project: Project, usage: Usage, prune: Bool) throws -> Draft {
        var sync = Sync(project: project, usage: usage, transaction: Transaction(project))
        for table in project.selectedTables where table.isCatalog { try table.requireNoDuplicates() }
        let pruned: Set<EntryID> = sync.handleUnusedKeys(prune: prune)
        sync.addMissingKeys()
        sync.addSystemTexts()
        sync.updateEntries(except: pruned)
        guard sync.refusals.isEmpty else { throw L10nError(.refusal, sync.refusals) }
        return try sync.transaction.draft()
    }

    /// Whether the project, not Xcode, looks after the key.
    func isManaged(_ declaration: KeyDeclaration?) -> Bool {
        declaration.map { $0.isInNamedKeyType || $0.call == nil } ?? false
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
    private mutating func handleUnusedKeys(prune: Bool) -> Set<EntryID> {
        let selected: [Bool] = project.tables.map(project.isSelected)
        let candidates: [EntryID] = project.entryIDs.filter {
            selected[$0.table] && usage.keys[$0.table][$0.entry].verdict == .unused
        }
        let unused: [EntryID] = candidates.filter { !isWaived($0) }
        guard prune else {
            transaction.account.notices += unused.map {
                Problem(
                    "\(project[$0].key.quoted) is unused; --prune removes it",
                    at: usage.declaration(of: $0)?.location ?? project.tables[$0.table].location(of: project[$0]))
            }
            return []
        }
        var obstacles: [EntryID: Problem] = OutsideMentions.find(unused, in: project, usage: usage).mapValues {
            Problem("this line may name it; list it under \"keep\", or use `l10n remove --force`", at: $0)
        }
        obstacles.merge(transaction.add(unused.filter { obstacles[$0] == nil }.map(Remedy.removeKey), usage: usage)) {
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
        if case let unread = project.unreadDependencies, !unread.isEmpty {
            transaction.account.notices.append(
                Problem(
                    "\(Dependency.listing(unread)) could not be read, and \(unread.count == 1 ? "is" : "are") taken to use no key that is declared here or named like the app's own"
                ))
        }
        transaction.account.notices += usage.blindSpots.map {
            Problem("\($0.keyCount.counted("key")) with no visible use cannot be pruned: \($0.reason)", at: $0.location)
        }
        return Set(unused.filter { obstacles[$0] == nil })
    }
}
