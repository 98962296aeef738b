import L10nFormats
import L10nModel
import L10nText

/// Reads the targets of a root: from its Xcode projects, and from the manifests of XcodeGen and Tuist.
struct BuildsReader {
    private let source: any FileSource
    private let paths: [String]
    /// The files that a target may have.
    private let buildFiles: [String]
    private var projects: [XcodeProject] = []
    private var problems: [Problem] = []
    private var generators: [String] = []
    /// For each folder that a project is generated in, whether its manifest could be followed.
    private var generatedFolders: [String: Bool] = [:]

    static func builds(of files: [ProjectFile], paths: [String], source: any FileSource) -> Builds {
        let manifests = files.map(\.path).filter { isManifest($0, in: source) }
        let projectFiles = files.filter { $0.kind == .xcodeProject }.map(\.path)
        guard !manifests.isEmpty || !projectFiles.isEmpty else { return Builds() }
        let buildFiles = files.filter {
            $0.kind.isCode || $0.kind.isTable || $0.kind == .interface || $0.kind == .propertyList
        }
        var reader = BuildsReader(source: source, paths: paths, buildFiles: buildFiles.map(\.path))
        reader.readManifests(manifests)
        let doubtful = reader.readProjects(projectFiles)
        var builds = Builds(
            projects: reader.projects, problems: reader.problems, generators: reader.generators, paths: paths,
            wanted: reader.buildFiles)
        builds.doubtfulProjects = doubtful
        return builds
    }

    /// Whether the file with the problem is meant as a project. Any other file of that name gets only a remark.
    static func isOfProject(_ problem: Problem, in source: any FileSource) -> Bool {
        guard let path = problem.location?.path, FileKind(path: path) == .xcodeProject,
            let bytes = try? source.read(path)
        else { return false }
        return ["objects", "<<<<<<<", "\"files\"", "UTF8"].contains(where: ByteString(bytes).includes)
    }

    private static func isManifest(_ path: String, in source: any FileSource) -> Bool {
        let names = ["project.yml", "project.yaml", "Project.swift"]
        guard names.contains(where: path.hasSuffix), names.contains(path.fileName), let bytes = try? source.read(path)
        else { return false }
        let signs: [ByteString] = path.fileExtension == "swift" ? ["ProjectDescription"] : ["targets:", "include:"]
        return signs.contains(where: ByteString(bytes).includes)
    }

    private func read(_ path: String) -> ByteString? {
        (try? source.read(path)).map { ByteString($0) }
    }

    private mutating func readManifests(_ all: [String]) {
        guard !all.isEmpty else { return }
        let sortedFiles = buildFiles.map { ByteString($0) }.ordered()
        let tuistFiles = paths.filter(TuistReader.isOwnFile)
        let results = all.map { path in
            Result {
                path.fileExtension == "swift"
                    ? try TuistReader.manifest(at: path, tuistFiles: tuistFiles, read: read)
                    : try XcodeGenReader.manifest(at: path, read: read)
            }
        }
        let included = Set(results.flatMap { (try? $0.get().includedPaths) ?? [] })
        for (path, result) in zip(all, results) where !included.contains(path) {
            generators.append(path)
            do {
                let manifest = try result.get()
                projects.append(try manifest.project(paths: sortedFiles, read: read))
                generatedFolders[manifest.folder] = true
            } catch {
                problems.append(Problem(error, in: path))
                generatedFolders[path.folder] = false
            }
        }
    }

    /// Returns those whose targets cannot be trusted: damaged ones, and those of a manifest that cannot be followed.
    private mutating func readProjects(_ all: [String]) -> [XcodeProject] {
        var doubtful: [XcodeProject] = []
        for path in all where generatedFolders[path.folder.folder] != true {
            let isGenerated = generatedFolders[path.folder.folder] != nil
            do {
                let project = try ProjectDocument(ByteString(try source.read(path)), at: path).project(read: read)
                if isGenerated {
                    doubtful.append(project)
                } else {
                    projects.append(project)
                }
            } catch {
                problems += isGenerated ? [] : [Problem(error, in: path)]
                doubtful.append(XcodeProject(damaged: read(path) ?? .empty, at: path))
            }
        }
        return doubtful
    }
}
