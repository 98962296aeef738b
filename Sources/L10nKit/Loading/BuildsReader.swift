import L10nFormats
import L10nModel
import L10nText

/// Reads the Xcode projects of a root.
enum BuildsReader {
    static func builds(of files: [ProjectFile], paths: [String], source: any FileSource) -> Builds {
        let generators = files.filter { file in
            ["project.yml", "project.yaml", "Project.swift"].contains {
                file.path.hasSuffix($0) && file.path.fileName == $0
            }
                && (try? source.read(file.path)).map {
                    ByteString($0).includes(file.kind == .swift ? "ProjectDescription" : "targets:")
                } == true
        }.map(\.path)
        let own = files.filter { file in
            file.kind == .xcodeProject && !generators.contains { $0.folder == file.path.folder.folder }
        }.map(\.path)
        var projects: [XcodeProject] = []
        var problems: [Problem] = []
        for path in own {
            do {
                let document = try ProjectDocument(ByteString(try source.read(path)), at: path)
                projects.append(try document.project { (try? source.read($0)).map { ByteString($0) } })
            } catch {
                problems.append(Problem(error, in: path))
            }
        }
        return Builds(
            projects: projects, problems: problems, generators: generators, paths: paths,
            wanted: projects.isEmpty
                ? []
                : files.filter {
                    $0.kind.isCode || $0.kind.isTable || $0.kind == .interface || $0.kind == .propertyList
                }.map(\.path))
    }

    /// Whether the file with the problem is meant as a project. Any other file of that name gets only a remark.
    static func isOfProject(_ problem: Problem, in source: any FileSource) -> Bool {
        guard let path = problem.location?.path, let bytes = try? source.read(path) else { return false }
        return ["objects", "<<<<<<<", "\"files\"", "UTF8"].contains(where: ByteString(bytes).includes)
    }
}
