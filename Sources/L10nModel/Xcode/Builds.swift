import L10nText

/// Which targets of which projects build each file.
@usableFromInline
package struct Builds: Sendable {
    @usableFromInline
    package struct TargetID: QuickHashable, Comparable, Sendable {
        package let project: Int
        package let target: Int

        package init(project: Int, target: Int) {
            self.project = project
            self.target = target
        }

        @usableFromInline package var hashWord: UInt64 { UInt64(truncatingIfNeeded: project &<< 32 ^ target) }

        @usableFromInline
        package static func < (left: TargetID, right: TargetID) -> Bool {
            (left.project, left.target) < (right.project, right.target)
        }
    }

    /// A file that is asked about. A Mac finds it in any case of letters.
    private struct WantedFile {
        let path: String
        let loweredPath: String
        let loweredFolder: String

        init(_ path: String) {
            self.path = path
            loweredPath = path.lowercased()
            loweredFolder = loweredPath.folder
        }
    }

    /// The targets that copy a folder as it is, and those that own it as a synchronized folder.
    private struct FolderTargets {
        var copying: [Int] = []
        var owning: Set<Int> = []
    }

    package private(set) var projects: [XcodeProject] = []
    /// Projects that do not parse and manifests that cannot be followed. What they build cannot be told.
    package private(set) var problems: [Problem] = []
    /// The manifests of XcodeGen and Tuist.
    package private(set) var generators: [String] = []
    /// Damaged projects, and those of manifests that cannot be followed. Only their settings and packages count.
    package var doubtfulProjects: [XcodeProject] = []
    private var apps: [TargetID] = []
    private var targetsByPath: [String: [TargetID]] = [:]
    /// Where a package or a pod builds the files.
    private var packageFolders: [String] = []
    private var podFolders: [String] = []
    /// What a project lists as one item. Where that is a folder, it is copied as it is.
    private var wholeItems: Set<String> = []

    package init() {}

    /// `paths` are all files of the root, of which only the `wanted` ones are asked about later.
    package init(projects: [XcodeProject], problems: [Problem], generators: [String], paths: [String], wanted: [String])
    {
        self.projects = projects
        self.problems = problems
        self.generators = generators
        guard !projects.isEmpty else { return }
        apps = targets.filter { self[$0].kind == .app }
        packageFolders = paths.filter { $0.hasSuffix("/Package.swift") }.map(\.folder)
        podFolders = paths.filter { $0.hasSuffix(".podspec") }.map(\.folder)
        wholeItems = Set(projects.flatMap { $0.members.map(\.path) + $0.explicitFolders })
        let neighbours = wanted.map(WantedFile.init).chunked { $0.loweredFolder == $1.loweredFolder }
        targetsByPath.reserveCapacity(wanted.count)
        for number in projects.indices {
            addTargets(ofProject: number, to: neighbours)
        }
    }

    /// Each run of `neighbours` shares a folder.
    private mutating func addTargets(ofProject number: Int, to neighbours: [[WantedFile]]) {
        let project = projects[number]
        let listed = Dictionary(project.members.map { ($0.path.lowercased(), $0.targets) }, uniquingKeysWith: +)
        let folders = Dictionary(project.folders.map { ($0.path.lowercased(), $0) }) { first, _ in first }
        let exceptions = project.folders.flatMap(\.exceptions)
        let flips = Dictionary(exceptions.map { ($0.path.lowercased(), [$0.target]) }, uniquingKeysWith: +)

        var byFolder: [String: FolderTargets] = [:]
        func targets(around folder: String) -> FolderTargets {
            if let known = byFolder[folder] {
                return known
            }
            let isTop = folder.isEmpty || folder == "/"
            var found = isTop ? FolderTargets() : targets(around: folder.folder)
            found.copying += listed[folder] ?? []
            if let owners = folders[folder]?.owners {
                found.owning.formUnion(owners)
            }
            if let flipped = flips[folder] {
                found.owning.formSymmetricDifference(flipped)
            }
            byFolder[folder] = found
            return found
        }

        for files in neighbours {
            let around = targets(around: files[0].loweredFolder)
            let usualOwners = around.owning.ordered()
            let isLocalized = files[0].loweredFolder.fileExtension == "lproj"
            for file in files {
                var flipped = flips[file.loweredPath] ?? []
                if isLocalized {
                    flipped += flips[file.loweredPath.withoutLanguageFolder] ?? []
                }
                var all = listed[file.loweredPath] ?? []
                all += around.copying
                if flipped.isEmpty {
                    all += usualOwners
                } else {
                    all += around.owning.symmetricDifference(flipped).ordered()
                }
                guard !all.isEmpty else { continue }
                if all.count > 1 {
                    all = all.uniqued()
                }
                targetsByPath[file.path, default: []] += all.lazy.map { TargetID(project: number, target: $0) }
            }
        }
    }

    /// The same projects, for files that are not there yet.
    package func asking(about paths: [String]) -> Builds {
        Builds(
            projects: paths.isEmpty ? [] : projects, problems: problems, generators: generators, paths: [],
            wanted: paths)
    }

    package subscript(id: TargetID) -> XcodeProject.Target { projects[id.project].targets[id.target] }

    package var targets: [TargetID] {
        projects.indices.flatMap { project in
            projects[project].targets.indices.map { TargetID(project: project, target: $0) }
        }
    }

    package func targets(of path: String) -> [TargetID] {
        guard !targetsByPath.isEmpty else { return [] }
        return targetsByPath[path] ?? []
    }

    package func targets(of table: Table) -> [TargetID] {
        table.files.flatMap { targets(of: $0.path) }.uniqued()
    }

    package func infoPlist(of id: TargetID) -> String? {
        guard let path = self[id].settings["INFOPLIST_FILE"] else { return nil }
        return projects[id.project].folder.appendingPath(path).standardizedPath
    }

    /// The bundles that `Bundle.main` can be for the code in a file; nil where that is not known.
    package func mainBundles(of path: String) -> [TargetID]? {
        let shipping = targets(of: path).filter { self[$0].kind != .test }
        guard !shipping.isEmpty, shipping.allSatisfy({ self[$0].kind.isMainBundle }) else { return nil }
        return shipping
    }

    /// The apps and extensions that compile the file. For a framework's code, it is every app.
    package func possibleMainBundles(of path: String) -> [TargetID] {
        isOnlyInLibraries(path) ? apps : targets(of: path).filter { self[$0].kind.isMainBundle }
    }

    package func isOnlyInLibraries(_ path: String) -> Bool {
        let kinds = targets(of: path).map { self[$0].kind }
        return kinds.contains(.library) && !kinds.contains(where: \.isMainBundle)
    }

    /// The bundle or folder reference around a file. No compiler looks into it, and no lookup in the bundle around it.
    package func copiedFolder(holding path: String) -> String? {
        path.withoutLanguageFolder.folder.foldersUpward.first {
            ["bundle", "help", "framework", "pass"].contains($0.fileExtension) || wholeItems.contains($0)
        }
    }

    /// Whether a file outside packages is surely in no target.
    package func leavesOut(_ path: String) -> Bool {
        isInNoTarget(path) && !packageFolders.contains(where: path.isInside)
    }

    /// For a file that a package's manifest gives to no target: whether it lies where no target would look either.
    package func leavesOutOfItsPackage(_ path: String) -> Bool {
        guard isInNoTarget(path),
            let inner = packageFolders.compactMap(path.relativePath).min(by: { $0.count < $1.count })
        else { return false }
        return !inner.pathNames.contains { ["Sources", "Source", "src", "Resources"].contains($0) }
    }

    private func isInNoTarget(_ path: String) -> Bool {
        guard problems.isEmpty, generators.isEmpty, targets(of: path).isEmpty else { return false }
        guard !podFolders.contains(where: path.isInside) else { return false }
        return projects.contains { project in
            let buildsFiles = !project.members.isEmpty || !project.folders.isEmpty
            return buildsFiles && path.isInside(project.folder)
        }
    }
}

extension String {
    /// `App/Main.strings` for `App/es.lproj/Main.strings`.
    package var withoutLanguageFolder: String {
        guard folder.fileExtension == "lproj" else { return self }
        return folder.folder.appendingPath(fileName)
    }
}
