import L10nFormats
import L10nModel
import L10nText

/// Reads the files of one table, and tells what the table is for.
struct TableLoader: Sendable {
    private enum ParsedFile: Sendable {
        case catalog(Table)
        case legacy(LegacyFile)
    }

    let source: any FileSource
    let settings: Settings
    let caches: ReadCaches?
    let layout: ProjectLayout
    let links: [String: String]
    let keepsBytes: Bool

    func load(_ members: [ProjectFile]) -> ProjectLoader.Loaded {
        var problems: [Problem] = []
        var contents: [LegacyFile] = []
        var catalog: Table?
        var unreadFiles: [TableFile] = []
        for (member, result) in zip(members, members.parallelMap { member in Result { try parse(member) } }) {
            switch result {
            case .success(.catalog(let table)): catalog = table
            case .success(.legacy(let file)): contents.append(file)
            case .failure(let error):
                unreadFiles.append(member.tableFile(holding: []))
                if members.count == 1 || !settings.excludes(member.path) {
                    problems.append(Problem(error, in: member.path))
                }
            }
        }
        let unread = unreadFiles.map(\.language)
        let first = members.first?.path ?? ""
        let folder = first.folder.fileExtension == "lproj" ? first.folder.folder : first.folder
        lazy var development = layout.developmentLanguage(in: folder)
        // A broken translation leaves the other languages to be checked, but a broken source leaves nothing.
        let isUsable =
            (catalog != nil || !contents.isEmpty)
            && !unread.contains { $0 == nil || $0 == .base || $0?.primary == development.primary }
        let broken =
            problems.isEmpty && isUsable
            ? nil
            : Project.BrokenTable(
                name: first.fileStem, paths: members.map(\.path), problems: problems,
                languages: isUsable ? unread.compactMap { $0 } : nil)
        guard isUsable else { return .table(nil, broken) }
        var table =
            catalog
            ?? LegacyTableReader.table(
                name: first.fileStem, folder: folder, contents: contents, developmentLanguage: development)
        table.unreadLanguages = unread.compactMap { $0 }
        table.unreadPaths = unreadFiles.map(\.path)
        table.isExport = !table.isCatalog && table.files.allSatisfy { ExportMark.isIn($0.bytes) }
        table.interfaceFile = layout.interfaceFile(of: table)
        table.role = layout.role(of: table)
        table.bundle = layout.placement(of: folder).bundle
        table = joinedWithInterface(table)
        guard keepsBytes else {
            table.discardBytes()
            return .table(table, broken)
        }
        table.fixedLanguages = table.files.filter { file in
            links[file.path] != nil || links[file.path.folder] != nil || settings.excludes(file.path)
                || PlistDocument.isBinary(file.bytes)
        }.compactMap(\.language)
        return .table(table, broken)
    }

    private func parse(_ member: ProjectFile) throws -> ParsedFile {
        func file() throws -> TableFile {
            member.tableFile(holding: try source.read(member.path))
        }
        guard member.kind == .table(.catalog) else {
            return .legacy(
                try caches?.legacyFiles.value(of: member.path) { try LegacyFile(file()) } ?? LegacyFile(file()))
        }
        return .catalog(
            try caches?.catalogs.value(of: member.path) { try CatalogReader.table(from: file()) }
                ?? CatalogReader.table(from: file()))
    }

    private func joinedWithInterface(_ table: Table) -> Table {
        guard table.role == .interface else { return table }
        let paths = layout.interfaces(namedLike: table)
        let base = table.folder.appendingPath("Base.lproj")
        guard let own = paths.first(where: { $0.folder == base && $0.fileStem == table.name }),
            let bytes = try? source.read(own)
        else { return table }
        return table.joined(withInterface: bytes, at: own) {
            paths.filter { $0 != own }.map { try? source.read($0) }
        }
    }
}
