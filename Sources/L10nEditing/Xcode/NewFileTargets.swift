import L10nModel
import L10nText

/// Tells which targets a new file belongs in, by the files around it.
struct NewFileTargets {
    private let project: Project
    private let legacyTables: [Purpose.TableName: Int]
    /// Under each folder, the Swift files and tables below it that some target builds.
    private let builtFiles: Once<[String: [String]]>

    init(_ project: Project) {
        self.project = project
        let names = project.tables.map { Purpose.TableName($0) }
        legacyTables = Dictionary(zip(names, names.indices)) { first, _ in first }
        builtFiles = Once {
            let tables = project.tables.filter {
                $0.role == .code && project.builds.copiedFolder(holding: $0.path) == nil
            }.map(\.path)
            let code = project.sources.filter { $0.kind == .swift && !$0.isTest }.map { $0.path }
            var files: [String: [String]] = [:]
            for path in tables + code where !project.builds.targets(of: path).isEmpty {
                for folder in path.folder.foldersUpward {
                    files[folder, default: []].append(path)
                }
            }
            return files
        }
    }

    /// The targets of the table's other files, or else of the nearest file of its kind. A like name brings one nearer.
    func targets(of path: String) -> [Builds.TargetID] {
        if path.folderLanguage != nil {
            guard let table = legacyTables[Purpose.TableName(path: path)] else { return [] }
            return project.builds.targets(of: project.tables[table])
        }
        if path.fileStem == Table.infoPlistName {
            let owners = owners(ofPlistIn: path.folder)
            if !owners.isEmpty {
                return owners
            }
        }
        // A declaration is needed wherever the other declarations are.
        if Self.declaresKeys(path), let model = nearest(to: path, where: Self.declaresKeys) {
            return project.builds.targets(of: model)
        }
        let isCode = path.fileExtension == "swift"
        guard let model = nearest(to: path, where: { !isCode || $0.fileExtension == "swift" }) else { return [] }
        return project.builds.targets(of: model)
    }

    private func owners(ofPlistIn folder: String) -> [Builds.TargetID] {
        project.builds.targets.filter { project.builds.infoPlist(of: $0)?.folder == folder }
    }

    private static func declaresKeys(_ path: String) -> Bool {
        path.fileName.hasPrefix(Settings.conventionType) && path.fileExtension == "swift"
    }

    private func nearest(to path: String, where fits: (String) -> Bool) -> String? {
        func likeness(_ other: String) -> (Int, Int) {
            let sharedStart = zip(other.fileName.utf8, path.fileName.utf8).prefix { $0 == $1 }.count
            return (other.fileExtension == path.fileExtension ? 1 : 0, sharedStart)
        }
        for folder in path.folder.foldersUpward {
            let files = (builtFiles.value[folder] ?? []).filter(fits)
            if let best = files.max(by: { likeness($0) < likeness($1) }) {
                return best
            }
        }
        return nil
    }
}
