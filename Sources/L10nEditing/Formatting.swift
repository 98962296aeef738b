import L10nFormats
import L10nModel
import L10nText

/// Rewrites catalogs in Xcode's layout and order, and on request `.strings` files in that of their keys.
package enum Formatting {
    /// What an Xcode project calls UTF-16, with a byte order mark and in either order.
    private static let wideEncodings: [ByteString] = ["10", "2415919360", "2483028224"]

    package static func draft(for project: Project, includesStrings: Bool) throws -> Draft {
        let catalogs = try project.selectedTables.filter(\.isCatalog).flatMap { table in
            try table.requireNoDuplicates()
            return table.files
        }
        let legacy = project.selectedTables.flatMap(\.files).filter { file in
            includesStrings && file.format == .strings && project.isSelected(file.path)
                && project.realPath(of: file.path) == file.path && !PlistDocument.recognizes(file.bytes)
        }
        let changes = try (catalogs + legacy).tryParallelMap { file in
            let bytes = try inFile(file.path) {
                try file.format == .catalog
                    ? CatalogDocument(file.bytes).formatted() : StringsDocument(file.bytes).sortedBytes()
            }
            return FileChange(path: file.path, old: file.bytes, new: bytes)
        }.filter { !$0.isIdle }
        let projects = project.builds.projects.compactMap { change(of: $0, encoding: changes.map(\.path)) }
        var transaction = Transaction(project)
        transaction.add(changes + projects)
        transaction.account.summary =
            changes.map {
                "\($0.path): not "
                    + ($0.path.hasSuffix(".strings") ? "sorted, or not UTF-8" : "in Xcode's layout and order")
            }
            + projects.map { "\($0.path): calls them UTF-16" }
        return try transaction.draft()
    }

    /// Xcode reads a file in the encoding that the project names.
    private static func change(of xcode: XcodeProject, encoding paths: [String]) -> FileChange? {
        let names = paths.filter { $0.hasSuffix(".strings") }.map {
            ByteString($0.folder.fileName.appendingPath($0.fileName))
        }
        guard !xcode.isGenerated, !names.isEmpty else { return nil }
        let lines = xcode.text.components(separatedBy: .newline).map { line in
            guard line.includes("fileEncoding = "), names.contains(where: line.includes) else { return line }
            return wideEncodings.reduce(line) {
                $0.replacingAll("fileEncoding = " + $1 + ";", with: "fileEncoding = 4;")
            }
        }
        let change = FileChange(path: xcode.path, old: xcode.text.bytes, new: lines.joined(by: "\n").bytes)
        return change.isIdle ? nil : change
    }
}
