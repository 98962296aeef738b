import L10nModel
import L10nText

/// What symbolic links mean for the deletion of a legacy table.
struct LinkedTable {
    private let table: Table
    private let project: Project
    /// The links that lead to the table's files, or to their `.lproj` folders.
    private let inbound: [String]

    init(_ table: Table, in project: Project) {
        let realPaths = table.files.filter { project.links[$0.path] == nil }.map { project.realPath(of: $0.path) }
        let own = Set(realPaths + realPaths.map(\.folder))
        self.table = table
        self.project = project
        inbound = project.links.filter { own.contains($0.value) }.keys.sorted { $0.precedes($1) }
    }

    /// Why the table must stay as it is.
    var obstacle: String? {
        let home = project.realPath(of: table.folder)
        if home.hasPrefix("/") {
            return "it is reached through a link, and lies outside the root"
        }
        for file in table.files where file.language != nil {
            let real = project.realPath(of: file.path.folder)
            if real.folder != home {
                return "\(file.path.folder) is a link to \(real), which others may use"
            }
        }
        let paths = Set(table.files.flatMap { [$0.path, $0.path.folder] })
        return inbound.first { !paths.contains($0) }.map { "\($0) is a link to it, and would lose its texts" }
    }

    /// The links to the table's language folders, such as `es-MX.lproj` for `es.lproj`.
    var ownFolderLinks: [String] { inbound.filter { $0.fileExtension == "lproj" } }
}
