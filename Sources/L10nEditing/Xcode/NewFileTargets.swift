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
        legacyTables = Dictionary(project.tables.indices.map { (Purpose.TableName(project.tables[$0]), $0) }) {
            first, _ in first
        }
        builtFiles = Once {
            let tables: [String] = project.tables.filter {
                $0.role == .code && project.builds.copiedFolder(holding: $0.path) == nil
            }.map(\.path)
            let code: [String] = project.sources.filter { $0.kind == .swift && !$0.isTest }.map { $0.path }
            var files: [String: [String]] = [:]
            for path in tables + code where !project.builds.targets(of: path).isEmpty {
                for folder in path.folder.foldersUpward { files[folder, default: []].append(path) }
            }
            return files
        }
    }

    /// Those of the table's other files; or else of the nearest file of its kind, which a like name brings nearer.
    func targets(of path: String) -> [Builds.TargetID] {
        if path.folder.fileExtension == "lproj" {
            return legacyTables[Purpose.TableName(path: path)].map { project.builds.targets(of: project.tables[$0]) }
                ?? []
        }
        let owners: [Builds.TargetID] = path.fileStem == Table.infoPlistName ? owners(ofPlistIn: path.folder) : []
        guard owners.isEmpty else { return owners }
        let isCode: Bool = path.fileExtension == "swift"
        // A declaration is needed wherever the other declarations are.
        let declaration: String? = Self.declaresKeys(path) ? nearest(to: path, where: Self.declaresKeys) : nil
        let model: String? = declaration ?? nearest(to: path) { !isCode || $0.fileExtension == "swift" }
        return model.map { project.builds.targets(of: $0) } ?? []
    }

    private func owners(ofPlistIn folder: String) -> [Builds.TargetID] {
        project.builds.targets.filter { project.builds.infoPlist(of: $0)?.folder == folder }
    }

    private static func declaresKeys(_ path: String) -> Bool {
        path.fileName.hasPrefix(Settings.conventionType) && path.fileExtension == "swift"
    }

    private func nearest(to path: String, where fits: (String) -> Bool) -> String? {
        func likeness(_ other: String) -> (Int, Int) {
            let sharedStart: Int = zip(other.fileName.utf8, path.fileName.utf8).prefix { $0 == $1 }.count
            return (other.fileExtension == path.fileExtension ? 1 : 0, sharedStart)
        }
        for folder in path.folder.foldersUpward {
            let files: [String] = (builtFiles.value[folder] ?? []).filter(fits)
            if let best = files.max(by: { likeness($0) < likeness($1) }) { return best }
        }
        return nil
    }
}
