import L10nText

/// Which targets of which Xcode projects build each file.
package struct Builds: Sendable {
    package struct TargetID: Hashable, Comparable, Sendable {
        package let project: Int
        package let target: Int

        package init(project: Int, target: Int) {
            self.project = project
            self.target = target
        }

        package static func < (left: TargetID, right: TargetID) -> Bool {
            (left.project, left.target) < (right.project, right.target)
        }
    }

    package private(set) var projects: [XcodeProject] = []
    /// Projects that do not parse, and are otherwise ignored.
    package private(set) var problems: [Problem] = []
    /// The configs of XcodeGen and Tuist. Their projects may be out of date, so they are neither read nor edited.
    package private(set) var generators: [String] = []
    private var targetsByPath: [String: [TargetID]] = [:]
    /// Where a package or a pod builds the files.
    private var otherFolders: [String] = []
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
        otherFolders = paths.filter { $0.hasSuffix(".podspec") || $0.hasSuffix("/Package.swift") }.map(\.folder)
        wholeItems = Set(projects.flatMap { $0.members.map(\.path) + $0.explicitFolders })
        // A Mac finds a file in any case of letters.
        let neighbours: [[(path: String, lowered: String, folder: String)]] = wanted.map { path in
            let lowered = path.lowercased()
            return (path, lowered, lowered.folder)
        }.chunked { $0.folder == $1.folder }
        targetsByPath.reserveCapacity(wanted.count)
        for (number, project) in projects.enumerated() {
            let listed = Dictionary(
                project.members.map { ($0.path.lowercased(), $0.targets) }, uniquingKeysWith: +)
            let folders = Dictionary(
                project.folders.map { ($0.path.lowercased(), $0) }
            ) { first, _ in first }
            let flips = Dictionary(
                project.folders.flatMap(\.exceptions).map { ($0.path.lowercased(), [$0.target]) }, uniquingKeysWith: +)
            var byFolder: [String: (copying: [Int], owning: Set<Int>)] = [:]
            func targets(around folder: String) -> (copying: [Int], owning: Set<Int>) {
                if let known = byFolder[folder] { return known }
                var found: (copying: [Int], owning: Set<Int>) =
                    folder.isEmpty || folder == "/" ? ([], []) : targets(around: folder.folder)
                found.copying += listed[folder] ?? []
                if let owners = folders[folder]?.owners { found.owning.formUnion(owners) }
                if let flipped = flips[folder] { found.owning.formSymmetricDifference(flipped) }
                byFolder[folder] = found
                return found
            }
            for files in neighbours {
                let (copying, owning) = targets(around: files[0].folder)
                let usual = owning.sorted()
                let isLocalized = files[0].folder.fileExtension == "lproj"
                for (path, lowered, _) in files {
                    let flipped =
                        (flips[lowered] ?? []) + (isLocalized ? flips[lowered.withoutLanguageFolder] ?? [] : [])
                    var all = listed[lowered] ?? []
                    all += copying + (flipped.isEmpty ? usual : owning.symmetricDifference(flipped).sorted())
                    guard !all.isEmpty else { continue }
                    targetsByPath[path, default: []] += (all.count > 1 ? all.uniqued() : all).lazy.map {
                        TargetID(project: number, target: $0)
                    }
                }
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

    package func targets(of path: String) -> [TargetID] { targetsByPath.isEmpty ? [] : targetsByPath[path] ?? [] }

    package func targets(of table: Table) -> [TargetID] { table.files.flatMap { targets(of: $0.path) }.uniqued() }

    package func infoPlist(of id: TargetID) -> String? {
        self[id].settings["INFOPLIST_FILE"].map { projects[id.project].folder.appendingPath($0).standardizedPath }
    }

    /// The bundles that `Bundle.main` can be for the code in a file; nil where that is not known.
    package func mainBundles(of path: String) -> [TargetID]? {
        let shipping = targets(of: path).filter { self[$0].kind != .test }
        return shipping.isEmpty || shipping.contains { self[$0].kind != .mainBundle } ? nil : shipping
    }

    /// The bundle or folder reference around a file. No compiler looks into it, and no lookup in the bundle around it.
    package func copiedFolder(holding path: String) -> String? {
        path.withoutLanguageFolder.folder.foldersUpward.first {
            ["bundle", "help", "framework", "pass"].contains($0.fileExtension) || wholeItems.contains($0)
        }
    }

    /// Whether a file outside packages is surely in no target.
    package func leavesOut(_ path: String) -> Bool {
        problems.isEmpty && generators.isEmpty && targets(of: path).isEmpty
            && !otherFolders.contains(where: path.isInside)
            && projects.contains { path.isInside($0.folder) && !($0.members.isEmpty && $0.folders.isEmpty) }
    }
}

extension String {
    /// `App/Main.strings` for `App/es.lproj/Main.strings`.
    package var withoutLanguageFolder: String {
        folder.fileExtension == "lproj" ? folder.folder.appendingPath(fileName) : self
    }
}
