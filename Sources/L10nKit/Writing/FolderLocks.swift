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

/// Keeps other runs out of the folders that a plan writes in, whatever their roots. A file system without locks
/// goes without.
final class FolderLocks {
    private var handles: [Int32] = []

    /// A folder that is yet to be made is guarded by its nearest parent.
    init(waitingFor folders: [String]) throws {
        var paths: [[UInt64]: String] = [:]
        for folder in Set(folders.map { ByteString($0) }) {
            for path in sequence(first: folder.string, next: \.folder) {
                guard let identity = Disk.identity(of: path) else { continue }
                paths[identity] = path
                break
            }
        }
        Self.allowOpenFiles(paths.count + folders.count)
        // Every run takes them in one order, so that none waits for another that waits for it.
        for (_, path) in paths.sorted(by: { $0.key.lexicographicallyPrecedes($1.key) }) {
            guard let handle = try open(path) else { continue }
            while flock(handle, LOCK_EX) != 0, errno == EINTR {}
        }
    }

    deinit { release() }

    static func isLocked(_ folder: String) -> Bool {
        let handle = openFolder(folder)
        defer {
            if handle >= 0 {
                close(handle)
            }
        }
        return handle >= 0 && flock(handle, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK
    }

    /// Waiting would break the order, so this fails instead.
    func add(newFolder: String) throws {
        guard let handle = try open(newFolder), flock(handle, LOCK_EX | LOCK_NB) != 0, errno == EWOULDBLOCK else {
            return
        }
        throw L10nError.failure("another run is writing here; run the command again")
    }

    func release() {
        for handle in handles {
            close(handle)
        }
        handles = []
    }

    private func open(_ folder: String) throws -> Int32? {
        let handle = openFolder(folder)
        if handle < 0, errno == EMFILE || errno == ENFILE {
            throw Disk.failure("lock every folder of this edit")
        }
        guard handle >= 0 else { return nil }
        handles.append(handle)
        return handle
    }

    /// A Mac allows 256 unless asked, and an app may have more folders with tables.
    private static func allowOpenFiles(_ count: Int) {
        #if canImport(Glibc)
            let resource = Int32(RLIMIT_NOFILE.rawValue)
        #else
            let resource: Int32 = RLIMIT_NOFILE
        #endif
        var limit = rlimit()
        let wanted = rlim_t(count + 128)
        guard getrlimit(resource, &limit) == 0, limit.rlim_cur < wanted else { return }
        limit.rlim_cur = min(wanted, limit.rlim_max)
        setrlimit(resource, &limit)
    }
}

private func openFolder(_ path: String) -> Int32 {
    open(path, O_RDONLY | O_CLOEXEC)
}
