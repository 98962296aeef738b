import L10nModel
import L10nSyntax
import L10nText
import L10nUsage

/// Tells which key type the code of a file can use. A module that sees none gets its own.
final class KeyModules {
    /// The code that shares one key type.
    final class Module {
        let bundle: BundleID
        let convention: Convention
        /// The file that defines the type, which may be new.
        let path: String
        /// Those that build its files.
        let targets: [Builds.TargetID]
        /// The newest lookups that all of those have.
        let lookups: BuildLimits.Lookups

        init(
            bundle: BundleID, convention: Convention, path: String, targets: [Builds.TargetID],
            lookups: BuildLimits.Lookups
        ) {
            self.bundle = bundle
            self.convention = convention
            self.path = path
            self.targets = targets
            self.lookups = lookups
        }

        var isNew: Bool { convention.homes[bundle] == nil }
    }

    let convention: Convention
    private let usage: Usage
    private let sources: OpenSources
    private var modules: [BundleID: Module] = [:]
    private var homesByBundle: [BundleID: BundleID] = [:]

    private var project: Project { sources.project }

    init(usage: Usage, sources: OpenSources) {
        self.usage = usage
        self.sources = sources
        convention = Convention(adoptedBy: sources.project, usage: usage)
    }

    func module(for use: LiteralUse) throws -> Module {
        let file = project.sources[use.call.file]
        let home = home(of: file.bundle)
        let module = modules[home] ?? makeModule(home, table: project.tables[use.id.table])
        modules[home] = module
        if home == file.bundle {
            try requireBuilt(module.path, by: module.targets, with: file)
            try use.literal.requireInternalNames()
        } else if !imports(home, inFile: use.call.file) || use.bundle != .main {
            throw L10nError.refusal("the keys in \(module.path) are another module's, which this lookup cannot use")
        }
        return module
    }

    /// Throws unless each target that builds `file` builds the one at `path`.
    func requireBuilt(_ path: String?, with file: SourceFile) throws {
        guard let path else { return }
        try requireBuilt(path, by: project.builds.targets(of: path), with: file)
    }

    private func requireBuilt(_ path: String, by builders: [Builds.TargetID], with file: SourceFile) throws {
        guard file.bundle == .app, !project.isInPackage(path) else { return }
        guard let other = project.builds.targets(of: file.path).first(where: { !builders.contains($0) }) else { return }
        throw L10nError.refusal("the target \(project.builds[other].name) does not build \(path); add that file to it")
    }

    /// A second type of the same name would hide one that the module imports.
    private func home(of bundle: BundleID) -> BundleID {
        if convention.homes[bundle] != nil {
            return bundle
        }
        if let known = homesByBundle[bundle] {
            return known
        }
        let shared = convention.homes.sorted { $0.value < $1.value }.first { other, file in
            project.sources[file].scopes.contains { $0.path == [convention.root] && $0.isPublic }
                && files(of: bundle).contains { imports(other, inFile: $0) }
        }
        homesByBundle[bundle] = shared?.key ?? bundle
        return shared?.key ?? bundle
    }

    private func imports(_ bundle: BundleID, inFile file: Int) -> Bool {
        guard case .target(let folder) = bundle else { return false }
        return sources[file].importedModules.contains(folder.fileName)
    }

    private func files(of bundle: BundleID) -> [Int] {
        project.ownSwiftFiles.filter { project.sources[$0].bundle == bundle }
    }

    private func makeModule(_ bundle: BundleID, table: Table) -> Module {
        let users = files(of: bundle).filter { !usage.lookups[$0].isEmpty }.map { project.sources[$0] }
        if let home = convention.homes[bundle].map({ project.sources[$0] }) {
            return Module(
                bundle: bundle, convention: convention.seen(from: home), path: home.path,
                targets: project.builds.targets(of: home.path), lookups: sources.limits.lookups(in: home))
        }
        var folder = table.folder
        if case .target(let target) = bundle {
            folder = target
        } else if table.bundle != .app || project.builds.copiedFolder(holding: table.path) != nil {
            folder = CatalogHomes(project).newPath(named: table.name, in: .app).folder
        }
        folder = folder.appendingPath(convention.root)
        let path = folder.appendingPath(convention.root + ".swift")
        return Module(
            bundle: bundle, convention: convention.module(bundle, inFolder: folder), path: path,
            targets: builders(ofNewFile: path, among: users.flatMap { project.builds.targets(of: $0.path) }.uniqued()),
            lookups: users.map(sources.limits.lookups).min() ?? .resource)
    }

    /// A manifest is never edited, so the file goes to the targets that build all the code around it. Where there is
    /// none, the user is told to take it in.
    private func builders(ofNewFile path: String, among wanted: [Builds.TargetID]) -> [Builds.TargetID] {
        let editable = wanted.filter { !project.builds.projects[$0.project].isGenerated }
        guard editable != wanted else { return wanted }
        let built = project.ownSwiftFiles.map { project.sources[$0].path }.filter {
            !project.builds.targets(of: $0).isEmpty
        }
        var folder = path.folder
        while !folder.isEmpty, !built.contains(where: { $0.isInside(folder) }) {
            folder = folder.folder
        }
        let around = built.filter { $0.isInside(folder) }.map(project.builds.targets)
        let owners = wanted.filter { target in around.allSatisfy { $0.contains(target) } }
        guard !owners.isEmpty else { return wanted }
        return wanted.filter { owners.contains($0) || editable.contains($0) }
    }
}
