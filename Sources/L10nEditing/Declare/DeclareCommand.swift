import L10nFormats
import L10nModel
import L10nSyntax
import L10nText
import L10nUsage

/// `l10n declare`: gives the keys that code spells as literals members of the key type, and rewrites their uses.
package struct DeclareCommand {
    private let project: Project
    private let usage: Usage
    private let selector: KeySelector

    package init(project: Project, usage: Usage, selector: KeySelector) {
        self.project = project
        self.usage = usage
        self.selector = selector
    }

    /// No pattern means every key.
    package func plan(_ patterns: [String]) throws -> Draft {
        let matched = try selector.entries(matching: patterns)
        let wanted = matched.filter { project.tables[$0.table].role == .code && project[$0].key.hasWords }
        // One lookup may read like-named tables of several targets, so those go together.
        let keys = wanted.grouped { [project[$0].key, ByteString(project.tables[$0.table].name)] }.map(\.elements)
        let start = Adoption(project: project, usage: usage, ids: wanted)
        var notices: [Problem] = []
        func leave(_ ids: [EntryID], because error: any Error) throws {
            guard let refusal = error as? L10nError, refusal.kind == .refusal else { throw error }
            let place = project.tables[ids[0].table].location(of: project[ids[0]])
            notices += refusal.problems.prefix(1).map {
                Problem("\(project[ids[0]].key.quoted) was left: \($0.message)", at: $0.location ?? place)
            }
        }
        let adoption = try keys.attemptEach(
            from: start, step: { ids, adoption in try adoption.declare(ids) }, onFailure: leave
        ).state
        var draft = try adoption.draft()
        let listed = (notices + adoption.leftUses).sortedByLocation
        draft.notices = listed + noticeOfUnspelledKeys(among: wanted) + draft.notices
        return draft
    }

    private func noticeOfUnspelledKeys(among ids: [EntryID]) -> [Problem] {
        let unspelled = ids.filter { usage[$0].calls.isEmpty && usage[$0].declarations.isEmpty }
        guard let first = unspelled.first else { return [] }
        let keys = unspelled.count.counted("key is", "keys are")
        return [
            Problem("\(keys) in no lookup, such as \(project[first].key.quoted); `l10n keys` tells what else uses them")
        ]
    }
}
