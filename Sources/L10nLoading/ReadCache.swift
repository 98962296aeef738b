import L10nFormats
import L10nModel
import L10nText

#if canImport(Darwin)
    import Darwin
#elseif canImport(Musl)
    import Musl
#else
    import Glibc
#endif

/// What was made of each file, kept in memory for as long as the file stays the same.
final class ReadCache<Value: Sendable>: Sendable {
    /// No program can set the time of a change of status, so an edit cannot hide behind an old date.
    private struct Stamp: Equatable {
        let inode: UInt64
        let size: Int
        let changed: Int

        init?(of path: String) {
            guard let status = Disk.status(of: path) else { return nil }
            #if canImport(Darwin)
                changed = status.st_ctimespec.tv_sec
            #else
                changed = status.st_ctim.tv_sec
            #endif
            inode = UInt64(status.st_ino)
            size = Int(status.st_size)
        }

        /// A second edit within one tick of the file system's clock would leave the same stamp.
        var isSettled: Bool { time(nil) - changed > 2 }
    }

    private let root: String
    private let values: Guarded<[String: (stamp: Stamp, value: Value)]> = Guarded([:])

    init(root: String) {
        self.root = root
    }

    /// `fits` may turn down a value that was made for another purpose.
    func value(of path: String, fits: (Value) -> Bool = { _ in true }, make: () throws -> Value) rethrows -> Value {
        guard let stamp = Stamp(of: root.appendingPath(path)), stamp.isSettled else { return try make() }
        if let known = values.update({ $0[path] }), known.stamp == stamp, fits(known.value) {
            return known.value
        }
        let value = try make()
        values.update { $0[path] = (stamp, value) }
        return value
    }
}

/// The caches of a process that loads one project again and again.
package struct ReadCaches: Sendable {
    let catalogs: ReadCache<Table>
    let legacyFiles: ReadCache<LegacyFile>
    let sources: ReadCache<(job: ProjectLoader.Job, file: SourceFile?)>

    package init(root: String) {
        catalogs = ReadCache(root: root)
        legacyFiles = ReadCache(root: root)
        sources = ReadCache(root: root)
    }
}
