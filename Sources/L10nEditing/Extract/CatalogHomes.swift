import L10nModel
import L10nText

/// Which tables the code of a file reads, and where a new one belongs.
final class CatalogHomes {
    private let project: Project
    private var folders: [Builds.TargetID?: String] = [:]

    init(_ project: Project) {
        self.project = project
    }

    /// Whether there is an app whose main bundle could hold a table.
    private(set) lazy var hasApp: Bool = project.sources.contains {
        $0.bundle == .app && $0.kind != .data && !$0.isTest
    }

    /// A file that several targets share needs the key in the table of each. A new one comes with the targets that it must join.
    func tables(named name: String, in bundle: BundleID, readBy file: SourceFile) -> [(
        destination: TableDestination, targets: [Builds.TargetID]
    )] {
        let namesakes = project.tables.indices.filter {
            project.tables[$0].name == name && project.tables[$0].bundle == bundle
                && !project.settings.excludes(project.tables[$0].path)
        }
        guard bundle == .app, let readers = project.builds.mainBundles(of: file.path) ?? mainTarget.map({ [$0] }) else {
            let nearest = namesakes.max { closeness(of: $0, to: file) < closeness(of: $1, to: file) }
            return [(nearest.map(TableDestination.table) ?? .newCatalog(path: newPath(named: name, in: bundle)), [])]
        }
        return readers.map { reader in
            let path = newPath(named: name, of: reader)
            let own =
                namesakes.first { project.builds.targets(of: project.tables[$0]).contains(reader) }
                ?? namesakes.first { project.tables[$0].folder == path.folder }
            return (own.map(TableDestination.table) ?? .newCatalog(path: path), [reader])
        }
    }

    func newPath(named name: String, in bundle: BundleID) -> String {
        guard case .target(let target) = bundle else {
            return folder(of: mainTarget).appendingPath(name + ".xcstrings")
        }
        return withResources(target).appendingPath(name + ".xcstrings")
    }

    func newPath(named name: String, of target: Builds.TargetID) -> String {
        folder(of: target).appendingPath(name + ".xcstrings")
    }

    /// The app is taken to be the first target, as Xcode's templates have it.
    private var mainTarget: Builds.TargetID? { project.builds.targets.first { project.builds[$0].kind.isMainBundle } }

    private func closeness(of table: Int, to file: SourceFile) -> (Int, Int) {
        (
            zip(project.tables[table].folder.pathNames, file.path.pathNames).prefix { $0 == $1 }.count,
            project.tables[table].entries.count
        )
    }

    /// The deepest one that holds most of the target's own code, short of a folder of views or the like.
    private func folder(of target: Builds.TargetID?) -> String {
        if let known = folders[target] {
            return known
        }
        let code = project.sources.filter { $0.kind != .data && !$0.isTest && $0.bundle == .app }
        let own = code.map { $0.path }.filter { path in
            target.map { project.builds.targets(of: path) == [$0] } ?? true
        }
        let paths =
            own.isEmpty
            ? code.map { $0.path }.filter { path in target.map(project.builds.targets(of: path).contains) ?? true }
            : own
        var folder = target.map { project.builds.projects[$0.project].folder } ?? ""
        let start = folder
        while folder == start || !paths.contains(where: { $0.folder == folder }) {
            let inner = Dictionary(
                grouping: paths.compactMap { $0.folder.relativePath(from: folder)?.pathNames.first }
            ) { $0 }
            guard let most = inner.max(by: { ($0.value.count, $1.key) < ($1.value.count, $0.key) }),
                most.value.count * 2 > paths.count,
                folder == start || most.value.count == paths.count
            else { break }
            folder = folder.appendingPath(most.key)
        }
        folders[target] = withResources(folder)
        return withResources(folder)
    }

    private func withResources(_ folder: String) -> String {
        let inner = folder.appendingPath("Resources")
        return project.paths.contains { $0.isInside(inner) } ? inner : folder
    }
}
