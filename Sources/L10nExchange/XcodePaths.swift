import L10nModel
import L10nText

/// What XLIFF calls each table. Xcode starts at the folder of the project, and imports nothing under another path.
struct XcodePaths: Sendable {
    /// For each table, the folder that its paths start at.
    private var starts: [String]
    private let tables: [Table]
    private let numbers: [String: Int]

    init(_ project: Project) {
        tables = project.tables
        numbers = project.tableNumbersByPath()
        starts = project.tables.map { Self.projectFolder(of: $0, builds: project.builds) }
        // Two projects may each have a table at one path, and a file must tell those apart.
        let names = tables.indices.flatMap { [Self.name(of: tables[$0], from: ""), xcodeName(of: $0)].uniqued() }
        let counts = Dictionary(names.map { ($0, 1) }, uniquingKeysWith: +)
        starts = tables.indices.map { counts[xcodeName(of: $0)] == 1 ? starts[$0] : "" }
    }

    /// That of the project which builds the table, or else of the nearest one around it.
    static func projectFolder(of table: Table, builds: Builds) -> String {
        let builders = builds.targets(of: table).map { builds.projects[$0.project].folder }
        let around = builds.projects.map(\.folder).sorted { $0.count > $1.count }
        return (builders + around).first(where: table.path.isInside) ?? ""
    }

    /// The folders and the name of a table, from a folder around it.
    static func name(of table: Table, from start: String) -> [String] {
        let folder = table.folder.relativePath(from: start) ?? table.folder
        return folder.pathNames.filter { $0.fileExtension != "lproj" } + [table.name]
    }

    private func xcodeName(of number: Int) -> [String] {
        Self.name(of: tables[number], from: starts[number])
    }

    /// `path` is a file of the table, or the storyboard that it translates.
    func original(_ path: String, of table: Table) -> String {
        numbers[table.path].flatMap { path.relativePath(from: starts[$0]) } ?? path
    }
}
