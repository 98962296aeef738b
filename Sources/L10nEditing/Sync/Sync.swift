import L10nFormats
import L10nModel
import L10nText
import L10nUsage

/// Brings tables in line with the code. It invents no translation, and guesses no placeholder type or table.
package struct Sync {
    let project: Project
    let usage: Usage
    var edits: TableEdits
    var draft: Draft = Draft()
    var refusals: [Problem] = []

    package static func draft(for project: Project, usage: Usage, prune: Bool) throws -> Draft {
        var sync = Sync(project: project, usage: usage, edits: TableEdits(project))
        var code = SwiftEditor(project)
        for table in project.selectedTables where table.isCatalog { try table.requireNoDuplicates() }
        let pruned: Set<EntryID> = sync.handleUnusedKeys(prune: prune, code: &code)
        sync.addMissingKeys()
        sync.updateEntries(except: pruned)
        guard sync.refusals.isEmpty else { throw L10nError(.refusal, sync.refusals) }
        sync.draft.changes = try sync.edits.changes() + code.changes()
        return sync.draft
    }

    /// Whether the project, not Xcode, looks after the key.
    func isManaged(_ declaration: Declaration?) -> Bool {
        declaration.map { $0.isInNamedKeyType || $0.call == nil } ?? false
    }

    /// Whoever silenced `unused-key` for a key means to keep it.
    private func isWaived(_ id: EntryID) -> Bool {
        let rule = "unused-key"
        let key: ByteString = project.tables[id.table].entries[id.entry].key
        let isSilenced: Bool? = usage.declaration(of: id).map {
            project.sources[$0.file].suppresses(rule, atLine: $0.location.line)
        }
        return isSilenced == true
            || project.settings.ignore.contains { $0.rule == rule && $0.keys.contains { $0.matches(key) } }
    }

    private mutating func handleUnusedKeys(prune: Bool, code: inout SwiftEditor) -> Set<EntryID> {
        var unused: [EntryID] = []
        for (number, table) in project.tables.enumerated() where project.isSelected(table) {
            unused += table.entries.indices.map { EntryID(table: number, entry: $0) }.filter {
                usage[$0].verdict == .unused && !isWaived($0)
            }
        }
        let removal = KeyRemoval(project: project, usage: usage, wanted: prune ? unused : [])
        for id in unused {
            let table: Table = project.tables[id.table]
            let entry: Entry = table.entries[id.entry]
            if !prune {
                draft.notices.append(
                    Problem(
                        "\(entry.key.quoted) is unused; --prune removes it",
                        at: usage.declaration(of: id)?.location ?? table.location(of: entry)))
            } else if let obstacle = removal.obstacles[id] {
                draft.notices.append(
                    Problem("\(entry.key.quoted) is unused but was kept: \(obstacle.message)", at: obstacle.location))
            } else {
                draft.summary.append("\(table.path): remove \(entry.key.quoted)")
            }
        }
        if prune {
            draft.notices += usage.blindSpots.map {
                Problem(
                    "\($0.keyCount.counted("key")) with no visible use cannot be pruned: \($0.reason)", at: $0.location)
            }
        }
        removal.apply(to: &edits, code: &code)
        return Set(removal.removable)
    }
}
