import L10nFormats
import L10nModel
import L10nText
import L10nUsage

extension KeyCommand {
    /// With `force`, an entry goes whatever uses it; its declaration stays if the app needs it to compile.
    package mutating func remove(_ keys: [ByteString], force: Bool) throws -> Draft {
        let ids: [EntryID] = try keys.uniqued().map(selector.entry)
        let obstacles: [EntryID: Problem] = transaction.remove(ids, usage: usage)
        let outside: [EntryID: Location] = OutsideMentions.find(ids, in: project, usage: usage)
        var objections: [Problem] = []
        for id in ids {
            let table: Table = project.tables[id.table]
            let key: ByteString = table.entries[id.entry].key
            var own: [Problem] = possibleUses(of: id).filter { $0.kind != .blindSpot }.map {
                Problem("\(key.quoted) \($0.isProof ? "is" : "may be") used here", at: $0.location)
            }
            if let place = outside[id] { own.append(Problem("\(key.quoted) may be used here", at: place)) }
            if usage[id].verdict == .external {
                own.append(
                    Problem("\(key.quoted) is not ours to judge: \(usage[id].reason ?? "")", at: Location(table.path)))
            }
            if let obstacle = obstacles[id] {
                if own.isEmpty {
                    own.append(
                        Problem(
                            "the declaration of \(key.quoted) cannot go: \(obstacle.message)", at: obstacle.location))
                }
                transaction.add([TableEdit(key, .remove)], to: .table(id.table))
            }
            objections += own
            transaction.account.summary.append("\(table.path): remove \(key.quoted)")
        }
        guard force || objections.isEmpty else {
            throw L10nError(
                .refusal, objections + [Problem("nothing was removed; delete those uses first, or pass --force")])
        }
        transaction.account.notices = objections
        if force { transaction.account.purpose.forcedEntries = Set(ids) }
        return try transaction.draft()
    }
}
