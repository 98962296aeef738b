import L10nEditing
import L10nLoading
import L10nModel

/// `l10n extract`: localizes every hard-coded text.
struct ExtractCommand {
    let folder: ProjectFolder

    func plan(accepting doubts: Set<Extraction.Doubt>) throws -> Plan {
        let snapshot = folder.loader.snapshot(.factsAndText)
        let unread = UnreadTables(in: snapshot.project)
        try snapshot.project.requireReadableCode()
        try unread.requireAllKeys()
        guard snapshot.project.codeFileCount > 0 else {
            throw L10nError.failure("there is no source code in \(folder.root); run this in the app's folder")
        }
        let settled = try snapshot.settle { try Extraction.draft(for: $0.project, usage: $0.usage, accepting: doubts) }
        var draft = settled.draft
        let result = settled.result
        // Lookups that the code had already now have a table to be in.
        let makesFirstTable = snapshot.project.tables.isEmpty && !draft.changes.isEmpty
        if makesFirstTable, let lookups = try? Sync.addingLookups(to: result.project, usage: result.usage) {
            try result.proving(lookups)
            draft.append(lookups)
            draft.notices = settled.draft.notices
        }
        try unread.clear(&draft, languages: [snapshot.project.sourceLanguage], readingWith: snapshot.loader)
        return Plan(draft, root: folder.root)
    }
}
