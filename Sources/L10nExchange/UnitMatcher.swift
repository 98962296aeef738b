import L10nFormats
import L10nModel
import L10nText

/// Finds the entry that a unit is for. `original` is only ever compared, never opened.
struct UnitMatcher {
    enum Match {
        case found(EntryID, path: VariantPath, isStringsdictUnit: Bool)
        /// The reason follows "it".
        case failure(String)
        /// No table has its key any more.
        case gone(String)
    }

    struct Candidates {
        let tables: [Int]
        /// False when `original` names no table, so that only its keys can tell.
        let areNamed: Bool
        /// Whether the file names a folder that none of them is in.
        var areGuessed: Bool = false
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

    /// The tables that a file's `original` may mean: by its path from their project or from the root, then by a unique
    /// suffix, then by name alone. l10n starts at the root wherever Xcode's path could mean another table.
    func tables(for original: String, language: Language, isOwnExport: Bool) throws -> Candidates {
        let path = ByteString(original).replacingAll("\\", with: "/").string
        if let broken = project.brokenTables.first(where: { $0.name == path.fileStem && $0.affects(language) }) {
            throw L10nError(.failure, broken.problems)
        }
        guard let named = tablesByName[path.fileStem] else {
            // Xcode exports the Info.plist of every target, also of those that have no table for it.
            let isUnowned = path.fileStem.hasSuffix(Table.infoPlistName)
            return Candidates(tables: isUnowned ? [] : editable, areNamed: isUnowned)
        }
        let folders = path.folder.pathNames.filter { $0.fileExtension != "lproj" && $0 != "." }
        func tables(from start: (Table) -> String) -> [Int] {
            named.filter {
                XcodePaths.name(of: project.tables[$0], from: start(project.tables[$0])).dropLast() == folders[...]
            }
        }
        let fromRoot = tables { _ in "" }
        let fromProject = tables { XcodePaths.projectFolder(of: $0, builds: project.builds) }
        var fitting = fromProject.isEmpty || (isOwnExport && !fromRoot.isEmpty) ? fromRoot : fromProject
        if fitting.isEmpty {
            fitting = named.filter { Self.endsAlike(project.tables[$0].folder, folders) }
        }
        guard !fitting.isEmpty else { return Candidates(tables: named, areNamed: true, areGuessed: !folders.isEmpty) }
        // A folder in mid-migration has the table in both formats.
        let isCatalog = !path.fileExtension.hasPrefix("strings")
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
            if candidates.areGuessed, let first = found.first, project.tables[first.table].role == .infoPlist,
                found.count > 1 || !project.builds.targets(of: project.tables[first.table]).isEmpty
            {
                return .gone("the project has no such table")
            }
            if found.count > 1 {
                return .failure("could belong to \(listOfPaths(found.map(\.table)))")
            }
            guard let only = found.first else { continue }
            let path = project.tables[only.table].path
            guard !project.settings.excludes(path) else { return .failure("belongs to \(path), which is excluded") }
            return match(unit, at: address, with: only)
        }
        guard candidates.areNamed, !candidates.tables.isEmpty else { return .gone("no table has its key") }
        return .gone("its key is not in \(listOfPaths(candidates.tables))")
    }

    func match(_ unit: TranslationUnit, at address: TranslationUnit.Address, with id: EntryID) -> Match {
        guard let variant = address.variant else { return .failure("names a variant that cannot be read") }
        let isLegacyRow = unit.fitsAnyFile && !project.tables[id.table].isCatalog
        return .found(id, path: variant, isStringsdictUnit: address.isInStringsdict || isLegacyRow)
    }

    private func listOfPaths(_ tables: [Int]) -> String {
        tables.map { project.tables[$0].path }.joined(separator: " or ")
    }

}
