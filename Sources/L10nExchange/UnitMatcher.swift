import L10nFormats
import L10nModel
import L10nText

/// Finds the entry that a unit is for. `original` is only ever compared, never opened.
struct UnitMatcher {
    enum Match {
        case found(EntryID, path: VariantPath, isStringsdictUnit: Bool)
        /// The reason follows "it".
        case failure(String)
    }

    struct Candidates {
        let tables: [Int]
        /// False when `original` names no table, so that only its keys can tell.
        let areNamed: Bool
    }

    private let project: Project
    private let editable: [Int]
    /// The editable tables that have each key, for files that name no table.
    private let editableByKey: Once<[ByteString: [Int]]>
    private let tablesByName: [String: [Int]]

    init(project: Project) {
        self.project = project
        editable = project.tables.indices.filter { !project.settings.excludes(project.tables[$0].path) }
        editableByKey = Once { [editable] in
            editable.reduce(into: [:]) { tables, table in
                for entry in project.tables[table].entries where tables[entry.key]?.last != table {
                    tables[entry.key, default: []].append(table)
                }
            }
        }
        tablesByName = Dictionary(grouping: project.tables.indices) { project.tables[$0].name }
    }

    /// The tables that a file's `original` may mean: by path, then by a unique suffix, then by name alone.
    func tables(for original: String, language: Language) throws -> Candidates {
        let path = ByteString(original).replacingAll("\\", with: "/").string
        if let broken = project.brokenTables.first(where: { $0.name == path.fileStem && $0.affects(language) }) {
            throw L10nError(.failure, broken.problems)
        }
        guard let named = tablesByName[path.fileStem] else { return Candidates(tables: editable, areNamed: false) }
        let folders = path.folder.pathNames.filter { $0.fileExtension != "lproj" && $0 != "." }
        var fitting = named.filter { project.tables[$0].folder.pathNames == folders }
        if fitting.isEmpty {
            fitting = named.filter { Self.endsAlike(project.tables[$0].folder, folders) }
        }
        guard !fitting.isEmpty else { return Candidates(tables: named, areNamed: true) }
        // A folder in mid-migration has the table in both formats.
        let isCatalog = path.fileExtension == "xcstrings"
        let sameFormat = fitting.filter { project.tables[$0].isCatalog == isCatalog }
        return Candidates(tables: sameFormat.isEmpty ? fitting : sameFormat, areNamed: true)
    }

    /// Whether one of the two paths is the end of the other.
    private static func endsAlike(_ folder: String, _ names: [String]) -> Bool {
        let own = folder.pathNames.reversed()
        if own.starts(with: names.reversed()) {
            return true
        }
        return !folder.isEmpty && names.reversed().starts(with: own)
    }

    func match(_ unit: TranslationUnit, among candidates: Candidates) throws -> Match {
        if !candidates.areNamed, !project.tableProblems.isEmpty {
            throw L10nError(.failure, project.tableProblems)
        }
        for address in [unit.address] + unit.otherAddresses {
            let tables =
                if candidates.areNamed {
                    candidates.tables
                } else {
                    editableByKey.value[address.key] ?? []
                }
            var found = tables.compactMap { table in
                project.tables[table].index(of: address.key).map { EntryID(table: table, entry: $0) }
            }
            if found.count > 1 {
                found.removeAll { project.settings.excludes(project.tables[$0.table].path) }
            }
            if found.count > 1 {
                return .failure("could belong to \(listOfPaths(found.map(\.table)))")
            }
            guard let only = found.first else { continue }
            let path = project.tables[only.table].path
            guard !project.settings.excludes(path) else { return .failure("belongs to \(path), which is excluded") }
            guard let variant = address.variant else { return .failure("names a variant that cannot be read") }
            let isLegacyRow = unit.fitsAnyFile && !project.tables[only.table].isCatalog
            return .found(only, path: variant, isStringsdictUnit: address.isInStringsdict || isLegacyRow)
        }
        guard candidates.areNamed else { return .failure("has a key that no table has") }
        return .failure("has a key that is not in \(listOfPaths(candidates.tables))")
    }

    private func listOfPaths(_ tables: [Int]) -> String {
        tables.map { project.tables[$0].path }.joined(separator: " or ")
    }

}
