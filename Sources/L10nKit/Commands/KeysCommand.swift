import L10nEditing
import L10nLoading
import L10nModel
import L10nText
import L10nUsage

/// `l10n keys` and the tool `list_keys`: keys with their verdicts.
package struct KeysCommand {
    package struct ListedKey {
        /// The table's name, or its path where names repeat.
        package let table: String
        package let report: KeyReport
        package let sourceText: ByteString?
    }

    private let folder: ProjectFolder

    package init(folder: ProjectFolder) {
        self.folder = folder.withXcodeCheckouts
    }

    /// With `history`, which is told how many commits were read, dead keys get their last use.
    package func reports(matching pattern: String?, table: String?, history: ((Int) -> Void)? = nil) throws
        -> PartialResult<[KeyReport]>
    {
        let project = folder.loader.load(.report)
        try folder.requireTables(in: project)
        let usage = Usage(project)
        let ids = try folder.selector(in: project, table: table).entries(filteredBy: pattern)
        let reports = ids.map { usage.report(on: $0, in: project, brief: pattern == nil) }
        var result = PartialResult(value: reports, unread: project.tableProblems + project.sourceProblems)
        guard let history else { return result }

        let dead = ids.filter { usage[$0].verdict == .unused || usage[$0].verdict == .uncertain }
        let log = try KeyHistory(of: dead, in: project, usage: usage, root: folder.root, progress: history)
        for (index, id) in ids.enumerated() {
            result.value[index].lastUse = log.lastUses[id]
        }
        if log.isShallow {
            result.notices.append(
                Problem("this is a shallow clone, so most last uses are out of reach; run `git fetch --unshallow`"))
        }
        return result
    }

    /// `text` is looked for in keys and source texts, in any case.
    package func page(
        matching pattern: String?, containing text: String?, table: String?, verdict: Verdict?, range: Range<Int>
    ) throws -> Page<ListedKey> {
        let project = try folder.snapshot(.report, needing: nil).project
        if verdict != nil {
            try project.requireReadableCode()
        }
        let usage = Usage(project)
        let selector = folder.selector(in: project, table: table)
        func source(of id: EntryID) -> Localization? {
            project.tables[id.table].sourceText(of: project[id])
        }

        var ids = try selector.entries(filteredBy: pattern)
        if let verdict {
            ids = ids.filter { usage[$0].verdict == verdict }
        }
        if let text {
            let needle = ByteString(text).lowercased
            ids = ids.filter { id in
                let texts = [project[id].key] + (source(of: id)?.map(\.text) ?? [])
                return texts.contains { $0.lowercased.includes(needle) }
            }
        }
        let items = ids[range.clamped(to: ids.indices)].map { id in
            ListedKey(
                table: selector.name(ofTable: id.table), report: usage.report(on: id, in: project, brief: true),
                sourceText: source(of: id)?.counterpart(of: .plain)?.text)
        }
        return Page(total: ids.count, items: items)
    }
}
