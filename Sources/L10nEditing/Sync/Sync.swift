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
    /// The table that gets a key which several could hold.
    var chosenTable: Int?
    var refusals: [Problem] = []

    package static func draft(for project: Project, usage: Usage, prune: Bool, selector: KeySelector) throws -> Draft {
        var sync = Sync(project: project, usage: usage, transaction: Transaction(project, usage: usage))
        sync.transaction.updatesAllAccessors = true
        sync.chosenTable = try selector.chosenTable()
        for table in project.selectedTables where table.isCatalog {
            try table.requireNoDuplicates()
        }
        var pruned: Set<EntryID> = []
        if prune {
            pruned = try sync.removeUnusedKeys(among: KeySelector(project).entries())
        } else {
            try sync.reportUnusedKeys()
        }
        sync.addMissingKeys()
        sync.addSystemTexts()
        sync.updateInterfaceTables()
        sync.updateEntries(except: pruned)
        guard sync.refusals.isEmpty else { throw L10nError(.refusal, sync.refusals) }
        return try sync.transaction.draft()
    }

    /// Adds only the keys that code asks for outside a view.
    package static func addingLookups(to project: Project, usage: Usage) throws -> Draft {
        var sync = Sync(project: project, usage: usage, transaction: Transaction(project, usage: usage))
        sync.addMissingKeys { $0.lookup?.isView != true }
        return try sync.transaction.draft()
    }

    /// Whether the project, not Xcode, looks after the key.
    func isManaged(_ declaration: KeyDeclaration?) -> Bool {
        guard let declaration else { return false }
        return declaration.isInNamedKeyType || declaration.call == nil
    }
}
