import L10nModel
import L10nText

/// Tells which of a project's dependencies are here, and reads their code.
struct DependencyFinder: Sendable {
    /// Folders in which a dependency keeps what no app links.
    private static let unshippedFolders: Set<String> = [
        "Example", "Examples", "Demo", "Demos", "Sample", "Samples", "Target Support Files",
    ]

    /// Those among the project's own folders, which are scanned as its code is, but neither checked nor edited.
    let innerFolders: [String]
    private let source: any FileSource
    private let listing: Listing
    private let projects: [XcodeProject]
    private let outerFolders: [String]
    private let submodules: [Dependency]

    /// `given` are relative to the root, or absolute.
    init(source: any FileSource, listing: Listing, projects: [XcodeProject], given: [String]) {
        let text =
            listing.paths.contains(".gitmodules") ? ByteString((try? source.read(".gitmodules")) ?? []) : .empty
        let all = DependencyList.submodules(in: text)
        func files(in folder: String) -> [String] {
            listing.paths.filter { $0.isInside(folder) }
        }
        let inner = given.filter { !$0.isEmpty && !files(in: $0).isEmpty }
        self.source = source
        self.listing = listing
        self.projects = projects
        // A submodule of tables alone holds the app's own translations.
        innerFolders = inner + all.map(\.name).filter { files(in: $0).contains { FileKind(path: $0)?.isCode == true } }
        outerFolders = listing.dependencyFolders + given.filter { !inner.contains($0) }
        submodules = DependencyList.isWaived(by: text) ? [] : all.filter { files(in: $0.name).isEmpty }
    }

    var dependencies: Dependencies {
        let files = Once {
            outerFolders.flatMap { folder in
                source.files(below: folder).filter { Self.isEvidence($0.relativePath(from: folder) ?? $0) }
            }.uniqued()
        }
        let reader = SourceReader(source: source, keepsText: false)
        let sources = Once {
            files.value.compactMap(ProjectFile.init).parallelMap {
                reader.read($0, placement: Placement(bundle: .app, isTest: false))
            }.compactMap { $0 }
        }
        let absent = Once { absentOnes(given: files.value) }
        var dependencies = Dependencies()
        dependencies.absent = { absent.value }
        dependencies.readSources = { sources.value }
        return dependencies
    }

    /// One is here if a folder of its name holds code. Headers beside a binary are none.
    private func absentOnes(given outer: [String]) -> [Dependency] {
        let code = (outer + listing.paths.filter { path in innerFolders.contains(where: path.isInside) })
            .filter {
                FileKind(path: $0)?.isCode == true && !$0.fileExtension.hasPrefix("h")
            }
        var known = Set(code.map(\.folder).uniqued().flatMap(\.pathNames).map { $0.lowercased() })
        let lists: [(path: String, text: ByteString)] = DependencyList.fileNames.flatMap { name in
            listing.paths.filter { path in
                path.hasSuffix(name) && path.fileName == name && isAppsOwn(path)
            }
        }.compactMap { path in (try? source.read(path)).map { (path, ByteString($0)) } }
        let waived = Set(lists.filter { DependencyList.isWaived(by: $0.text) }.map(\.path))
        let listed = lists.flatMap { path, text -> [Dependency] in
            let isLock = ["lock", "resolved"].contains(path.fileExtension) && path.fileName != "Package.resolved"
            guard !waived.contains(isLock ? path.folder.appendingPath(path.fileStem) : path) else { return [] }
            let elsewhere = DependencyList.localFolders(in: text, at: path).filter { folder in
                folder.hasPrefix("..") || !listing.paths.contains { $0.isInside(folder) }
            }
            return DependencyList.dependencies(in: text, at: path)
                + elsewhere.map { Dependency(name: $0.fileName, at: Location(path)) }
        }
        let packages = projects.filter { isAppsOwn($0.path) }.flatMap(DependencyList.packages)
        return submodules.filter { submodule in
            !outer.contains { $0.isInside(submodule.name) } && !known.contains(submodule.name.fileName.lowercased())
        }
            + (listed + packages).filter { known.insert($0.name.lowercased()).inserted }
    }

    private func isAppsOwn(_ path: String) -> Bool {
        Self.isShipped(path) && !innerFolders.contains(where: path.isInside)
    }

    private static func isShipped(_ path: String) -> Bool {
        !path.folder.pathNames.contains { ProjectLayout.isTestFolder($0) || unshippedFolders.contains($0) }
    }

    private static func isEvidence(_ path: String) -> Bool {
        FileKind(path: path).map { $0.isCode || $0 == .interface } == true && isShipped(path)
    }
}
