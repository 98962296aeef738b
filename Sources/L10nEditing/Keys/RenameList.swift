import L10nFormats
import L10nModel
import L10nText

/// Tells which keys get which names: by two patterns, or by a sheet of old and new names.
package struct RenameList {
    private static let oldHeadings: Set<String> = ["old", "from", "before", "current", "key", "name"]
    private static let newHeadings: Set<String> = ["new", "to", "after", "rename to", "renamed"]

    private let project: Project
    private let selector: KeySelector

    package init(project: Project, selector: KeySelector) {
        self.project = project
        self.selector = selector
    }

    /// Each `*` in `new` stands for what the one in the same place in `old` has matched.
    package func renamings(from old: String, to new: String) throws -> [RenameCommand.Renaming] {
        let pattern = Glob(old)
        let template = Glob(new).pieces
        guard pattern.pieces.count > 1, !selector.has(ByteString(old)) else {
            return [(try selector.storedEntry(ByteString(old)), ByteString(new))]
        }
        guard template.count == 1 || template.count == pattern.pieces.count else {
            throw L10nError.failure("'\(old)' and '\(new)' need the same number of *")
        }
        return try selector.entries(matching: [old]).compactMap { id in
            guard project.tables[id.table].stores(project[id]), let captures = pattern.captures(in: project[id].key)
            else { return nil }
            let key = template[0] + zip(captures, template.dropFirst()).map { $0 + $1 }.joined(by: .empty)
            return key == project[id].key ? nil : (id, key)
        }
    }

    /// A row without a new name leaves its key as it is.
    package func renamings(inSheet bytes: [UInt8], at path: String) throws -> [RenameCommand.Renaming] {
        func isFirst(_ row: Sheet.Row) -> Bool {
            Self.columns(headedBy: row) != nil || (row.cells.count > 1 && key(in: row.cells[0]) != nil)
        }
        let sheets = try inFile(path) { try Sheet.all(in: bytes, isHeader: isFirst) }
        guard let (first, body) = sheets.lazy.compactMap({ $0.table(where: isFirst) }).first else {
            throw L10nError.failure(
                "no row has a key of this project and its new name; head the two columns 'old' and 'new'",
                at: Location(path))
        }
        let headed = Self.columns(headedBy: first)
        let columns = headed ?? (first.cells[0].column, first.cells[1].column)
        var names: [EntryID: ByteString] = [:]
        var renamings: [RenameCommand.Renaming] = []
        var problems: [Problem] = []
        for row in (headed == nil ? [first] : []) + body where Self.columns(headedBy: row) == nil {
            guard let new = row[columns.new]?.text.trimmed, !new.isEmpty else { continue }
            do {
                guard let cell = row[columns.old] else { throw L10nError.refusal("this row has no old name") }
                let id = try selector.storedEntry(key(in: cell) ?? cell.text.trimmed)
                if let earlier = names.updateValue(new, forKey: id) {
                    guard earlier != new else { continue }
                    throw L10nError.refusal("\(project[id].key.quoted) has the new name \(earlier.quoted) further up")
                }
                if new != project[id].key.trimmed {
                    renamings.append((id, new))
                }
            } catch let error as L10nError {
                problems += error.problems.map { Problem($0.message, at: Location(path, row.position)) }
            }
        }
        guard problems.isEmpty else { throw L10nError(.refusal, problems + [Problem("nothing was renamed")]) }
        return renamings
    }

    private func key(in cell: Sheet.Cell) -> ByteString? {
        [cell.text, cell.text.trimmed].first(where: selector.has)
    }

    private static func columns(headedBy row: Sheet.Row) -> (old: Int, new: Int)? {
        func column(_ headings: Set<String>) -> Int? {
            row.cells.first { cell in
                let heading = cell.heading
                return headings.contains { [$0, "\($0) key", "\($0) name", "\($0)key"].contains(heading) }
            }?.column
        }
        guard let old = column(oldHeadings), let new = column(newHeadings) else { return nil }
        return (old, new)
    }
}
