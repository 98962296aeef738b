import L10nModel
import L10nText

extension Usage {
    /// The project with each call's default value as the source text of an entry that has none.
    package func withDefaultValues(_ original: Project) -> Project {
        var project = original.contents
        for (number, table) in original.tables.enumerated() where table.role == .code {
            for index in table.entriesWithoutSource {
                let id = EntryID(table: number, entry: index)
                // Another target's copy of the table is translated from the same code.
                let readers = self[id].calls.isEmpty ? namesakes(of: id) : [id]
                let values = readers.flatMap { self[$0].calls }.compactMap { $0.lookup.defaultValue }
                if let value = values.first(where: \.isShown) {
                    project.tables[number].defaultValues[table.entries[index].key] = value
                }
            }
        }
        return Project(project)
    }
}

extension Lookup.DefaultValue {
    /// Foundation shows the key in place of an empty one.
    fileprivate var isShown: Bool {
        guard case .text(let text) = self else { return true }
        return !text.isEmpty
    }
}
