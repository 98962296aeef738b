import L10nFormats
import L10nModel
import L10nText

/// Finds the entry that a unit is for. `original` is only ever compared, never opened.
struct UnitMatcher {
    enum Match {
        case found(table: Int, entry: Int, path: VariantPath, isStringsdictUnit: Bool)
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
    private let tablesByName: [String: [Int]]

    init(project: Project) {
        self.project = project
        editable = project.tables.indices.filter { !project.settings.excludes(project.tables[$0].path) }
        tablesByName = Dictionary(grouping: project.tables.indices) { project.tables[$0].name }
    }

    /// By path, then by a unique suffix, then by name alone.
    func tables(for original: String, language: Language) throws -> Candidates {
        let path: String = ByteString(original).replacingAll("\\", with: "/").string
        if let broken = project.brokenTables.first(where: { $0.name == path.fileStem && $0.affects(language) }) {
            throw L10nError(.failure, broken.problems)
        }
        guard var named = tablesByName[path.fileStem] else { return Candidates(tables: editable, areNamed: false) }
        let folders: [String] = path.folder.pathNames.filter { $0.fileExtension != "lproj" && $0 != "." }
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
            let sameFormat: [Int] = fitting.filter {
                project.tables[$0].isCatalog == (path.fileExtension == "xcstrings")
            }
            named = sameFormat.isEmpty ? fitting : sameFormat
        }
        return Candidates(tables: named, areNamed: true)
    }

    func match(_ unit: XLIFFUnit, among candidates: Candidates) throws -> Match {
        if !candidates.areNamed, !project.tableProblems.isEmpty { throw L10nError(.failure, project.tableProblems) }
        // Where a tool numbers its ids the name is the key, and a number could be another key by chance.
        for id in [unit.name, unit.id].compactMap({ $0 }) {
            var found: [(table: Int, match: Match)] = candidates.tables.compactMap { table in
                match(id, in: table).map { (table, $0) }
            }
            if found.count > 1 { found.removeAll { project.settings.excludes(project.tables[$0.table].path) } }
            if found.count > 1 {
                return .failure(
                    "could belong to \(found.map { project.tables[$0.table].path }.joined(separator: " or "))")
            }
            guard let only = found.first else { continue }
            let path: String = project.tables[only.table].path
            return project.settings.excludes(path) ? .failure("belongs to \(path), which is excluded") : only.match
        }
        guard candidates.areNamed else { return .failure("has a key that no table has") }
        return .failure(
            "has a key that is not in \(candidates.tables.map { project.tables[$0].path }.joined(separator: " or "))")
    }

    /// A key may itself hold the separator, so the whole id is tried first.
    private func match(_ id: ByteString, in number: Int) -> Match? {
        let table: Table = project.tables[number]
        if let entry = table.index(of: id) {
            return .found(table: number, entry: entry, path: .plain, isStringsdictUnit: false)
        }
        if let (key, path) = Stringsdict.parse(unitID: id), let entry = table.index(of: key) {
            return .found(table: number, entry: entry, path: path, isStringsdictUnit: true)
        }
        let separator: ByteString = XLIFFUnit.variantSeparator
        guard let split = id.indices.last(where: { id.has(separator, at: $0) }),
            let entry = table.index(of: id.slice(0..<split))
        else { return nil }
        guard let path = VariantPath(id: id.slice(from: split + separator.count).string) else {
            return .failure("names a variant that cannot be read")
        }
        return .found(table: number, entry: entry, path: path, isStringsdictUnit: false)
    }
}
