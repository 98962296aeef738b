import L10nFormats
import L10nModel
import L10nText
import L10nUsage

/// `l10n remove`: deletes keys with their declarations.
package struct RemoveCommand {
    private let project: Project
    private let usage: Usage
    private let selector: KeySelector

    package init(project: Project, usage: Usage, selector: KeySelector) {
        self.project = project
        self.usage = usage
        self.selector = selector
    }

    /// With `force`, an entry goes whatever uses it; its declaration stays if the app needs it to compile.
    package func plan(_ keys: [ByteString], force: Bool) throws -> Draft {
        var transaction = Transaction(project, usage: usage)
        let ids = try keys.flatMap(selector.storedEntries).uniqued()
        let obstacles = transaction.remove(ids, usage: usage)
        let outsideMentions = OutsideMentions.find(ids, in: project, usage: usage)
        var objections: [Problem] = []
        for id in ids {
            let key = project[id].key
            let uses = remainingUses(of: id, outsideMention: outsideMentions[id])
            objections += uses
            if let obstacle = obstacles[id] {
                if uses.isEmpty {
                    let message = "the declaration of \(key.quoted) cannot go: \(obstacle.message)"
                    objections.append(Problem(message, at: obstacle.location))
                }
                transaction.add([TableEdit(key, .remove)], to: .table(id.table))
            }
            transaction.account.summary.append("\(project.tables[id.table].path): remove \(key.quoted)")
        }
        guard force || objections.isEmpty else {
            let advice = Problem("nothing was removed; delete those uses first, or pass --force")
            throw L10nError(.refusal, objections + [advice])
        }
        transaction.account.notices = objections
        if force {
            transaction.account.purpose.forcedEntries = Set(ids)
        }
        return try transaction.draft()
    }

    private func remainingUses(of id: EntryID, outsideMention: Location?) -> [Problem] {
        let key = project[id].key.quoted
        let lines = KeyUses(project: project, usage: usage).possibleUses(of: id).filter { $0.kind != .blindSpot }
        var uses = lines.map { Problem("\(key) \($0.isProof ? "is" : "may be") used here", at: $0.location) }
        if let outsideMention {
            uses.append(Problem("\(key) may be used here", at: outsideMention))
        }
        if usage[id].verdict == .external {
            let table = Location(project.tables[id.table].path)
            uses.append(Problem("\(key) may be read without any code naming it: \(usage[id].reason ?? "")", at: table))
        }
        return uses
    }
}
