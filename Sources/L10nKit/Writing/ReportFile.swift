import L10nFormats
import L10nLoading
import L10nModel
import L10nText

#if canImport(Darwin)
    import Darwin
#elseif canImport(Musl)
    import Musl
#else
    import Glibc
#endif

/// A report or a baseline, which may also go to a device or a pipe.
package enum ReportFile {
    package static func save(_ text: String, to path: String, from folder: String) throws {
        let target = folder.appendingPath(path)
        guard ![path, Disk.realPath(target) ?? path].contains(where: isProjectFile) else {
            throw L10nError.failure(
                "a report would replace this file of the project; choose another name", at: Location(path))
        }
        guard Disk.kind(of: target) == .other || target.hasPrefix("/dev/") else {
            var writer = Writer(root: folder)
            writer.keepsJournal = false
            let old = try inFile(path) { try Disk.readIfPresent(target) }
            return try writer.apply([FileChange(path: path, old: old, new: Array(text.utf8))])
        }
        let file = open(target, O_WRONLY | O_APPEND | O_CLOEXEC)
        defer {
            if file >= 0 {
                close(file)
            }
        }
        try inFile(path) {
            guard file >= 0, Disk.write(Array(text.utf8), to: file) else { throw Disk.failure("write the file") }
        }
    }

    /// Whether the name is that of a file which a project is made of, in any case of letters, as a Mac would find it.
    private static func isProjectFile(_ path: String) -> Bool {
        let name = path.fileName.lowercased()
        guard let kind = FileKind(path: name) else {
            let kind = name.fileExtension.isEmpty ? name : name.fileExtension
            return ["xliff", "xlf", "podfile"].contains(kind)
        }
        return name == Settings.fileName || (kind != .json && kind != .fields)
    }
}
