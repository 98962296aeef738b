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
    /// For files that name no table.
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

    /// By path, then by a unique suffix, then by name alone.
    func tables(for original: String, language: Language) throws -> Candidates {
        let path = ByteString(original).replacingAll("\\", with: "/").string
        if let broken = project.brokenTables.first(where: { $0.name == path.fileStem && $0.affects(language) }) {
            throw L10nError(.failure, broken.problems)
        }
        guard var named = tablesByName[path.fileStem] else { return Candidates(tables: editable, areNamed: false) }
        let folders = path.folder.pathNames.filter { $0.fileExtension != "lproj" && $0 != "." }
        let preferences: [(Table) -> Bool] = [
            { $0.folder.pathNames == folders },
            {
                $0.folder.pathNames.reversed().starts(with: folders.reversed())
                    || (!$0.folder.isEmpty && folders.reversed().starts(with: $0.folder.pathNames.reversed()))
            },
        ]
        if let fitting = preferences.lazy.map({ fits in named.filter { fits(project.tables[$0]) } }).first(where: {
            !$0.isEmpty
        }) {
            // A folder in mid-migration has the table in both formats.
            let sameFormat = fitting.filter {
                project.tables[$0].isCatalog == (path.fileExtension == "xcstrings")
            }
            named = sameFormat.isEmpty ? fitting : sameFormat
        }
        return Candidates(tables: named, areNamed: true)
    }

    func match(_ unit: TranslationUnit, among candidates: Candidates) throws -> Match {
        if !candidates.areNamed, !project.tableProblems.isEmpty { throw L10nError(.failure, project.tableProblems) }
        for address in [unit.address] + unit.otherAddresses {
            var found = (candidates.areNamed ? candidates.tables : editableByKey.value[address.key] ?? [])
                .compactMap { table in
                    project.tables[table].index(of: address.key).map { EntryID(table: table, entry: $0) }
                }
            if found.count > 1 { found.removeAll { project.settings.excludes(project.tables[$0.table].path) } }
            if found.count > 1 {
                return .failure(
                    "could belong to \(found.map { project.tables[$0.table].path }.joined(separator: " or "))")
            }
            guard let only = found.first else { continue }
            let path = project.tables[only.table].path
            guard !project.settings.excludes(path) else { return .failure("belongs to \(path), which is excluded") }
            guard let variant = address.variant else { return .failure("names a variant that cannot be read") }
            return .found(
                only, path: variant,
                isStringsdictUnit: address.isInStringsdict
                    || (unit.fitsAnyFile && !project.tables[only.table].isCatalog))
        }
        guard candidates.areNamed else { return .failure("has a key that no table has") }
        return .failure(
            "has a key that is not in \(candidates.tables.map { project.tables[$0].path }.joined(separator: " or "))")
    }

}
