import L10nModel
import L10nText

#if canImport(Darwin)
    import Darwin
#elseif canImport(Musl)
    import Musl
#else
    import Glibc
#endif

/// The file system, by absolute paths. Its errors give the cause but not the path, which callers spell as the user
/// does.
package enum Disk {
    package enum Kind {
        case file, folder, link, other
    }

    package struct Item: Sendable {
        package let name: String
        package let kind: Kind
    }

    package static var currentFolder: String { realPath(".") ?? "/" }

    package static func failure(_ action: String) -> L10nError {
        .failure("cannot \(action): \(String(cString: strerror(errno)))")
    }

    /// What is at `path`, after following links; nil if nothing is.
    package static func kind(of path: String) -> Kind? {
        status(of: path).map { kind(ofMode: $0.st_mode) }
    }

    /// Whether anything is at `path`. A link counts, wherever it leads.
    package static func exists(_ path: String) -> Bool {
        var status = stat()
        return lstat(path, &status) == 0
    }

    package static func status(of path: String) -> stat? {
        var status = stat()
        guard stat(path, &status) == 0 else { return nil }
        return status
    }

    /// The file's device and inode, which are equal for two paths to one file.
    package static func identity(of path: String) -> [UInt64]? {
        status(of: path).map { [UInt64(truncatingIfNeeded: $0.st_dev), UInt64($0.st_ino)] }
    }

    package static func realPath(_ path: String) -> String? {
        guard let resolved = realpath(path, nil) else { return nil }
        defer { free(resolved) }
        return String(cString: resolved)
    }

    /// An absolute path without links or `..` in its folders. The last name may be a link, or not exist.
    package static func resolve(_ path: String, from folder: String) -> String {
        let joined = folder.appendingPath(path)
        if kind(of: joined) == .folder, let real = realPath(joined) {
            return real
        }
        let trimmed = "/" + joined.pathNames.filter { $0 != "." }.joined(separator: "/")
        guard trimmed != "/" else { return trimmed }
        let parent = resolve(trimmed.folder, from: "/")
        if trimmed.fileName == ".." {
            return parent.folder
        }
        return parent.appendingPath(trimmed.fileName)
    }

    package static func list(_ folder: String) throws -> [Item] {
        guard let stream = opendir(folder) else { throw failure("list the folder") }
        defer { closedir(stream) }
        let nameOffset = MemoryLayout<dirent>.offset(of: \.d_name) ?? 0
        var items: [Item] = []
        while let entry = readdir(stream) {
            let name = String(
                cString: (UnsafeRawPointer(entry) + nameOffset).assumingMemoryBound(to: CChar.self))
            if name == "." || name == ".." {
                continue
            }
            switch Int(entry.pointee.d_type) {
            case Int(DT_REG): items.append(Item(name: name, kind: .file))
            case Int(DT_DIR): items.append(Item(name: name, kind: .folder))
            default:
                var status = stat()
                if lstat(folder.appendingPath(name), &status) == 0 {
                    items.append(Item(name: name, kind: kind(ofMode: status.st_mode)))
                }
            }
        }
        return items
    }

    package static func read(_ path: String) throws -> [UInt8] {
        let file = open(path, O_RDONLY | O_CLOEXEC)
        guard file >= 0 else { throw failure("read the file") }
        defer { close(file) }
        return try read(from: file, limit: Limits.fileMegabytes << 20)
    }

    /// The file's bytes; nil if there is no such file.
    package static func readIfPresent(_ path: String) throws -> [UInt8]? {
        guard kind(of: path) != nil else { return nil }
        return try read(path)
    }

    /// What an edit replaces or deletes at a path: a file's bytes, or where a link to a folder leads. Nil if nothing is
    /// there.
    package static func contents(of path: String) throws -> [UInt8]? {
        var status = stat()
        guard lstat(path, &status) == 0, kind(ofMode: status.st_mode) == .link, kind(of: path) == .folder else {
            return try readIfPresent(path)
        }
        var destination: [CChar] = Array(repeating: 0, count: Int(PATH_MAX))
        let length = readlink(path, &destination, destination.count)
        guard length >= 0 else { throw failure("read the link") }
        return destination.prefix(length).map(UInt8.init(bitPattern:))
    }

    package static func read(from file: Int32, limit: Int) throws -> [UInt8] {
        var status = stat()
        guard fstat(file, &status) == 0 else { throw failure("read the file") }
        let isRegular = kind(ofMode: status.st_mode) == .file
        var bytes: [UInt8] = []
        while Int(status.st_size) <= limit, bytes.count <= limit {
            let wanted = isRegular ? Int(status.st_size) - bytes.count : 1 << 16
            let chunk = try [UInt8](unsafeUninitializedCapacity: wanted) { buffer, count in
                repeat {
                    count = systemRead(file, buffer.baseAddress, wanted)
                } while count < 0 && errno == EINTR
                guard count < 0 else { return }
                count = 0
                throw failure("read the file")
            }
            if bytes.isEmpty {
                bytes = chunk
            } else {
                bytes += chunk
            }
            if chunk.isEmpty || (isRegular && chunk.count == wanted) {
                return bytes
            }
        }
        throw L10nError.failure(
            "the file is larger than \(Limits.fileMegabytes) MB, which is the limit; split it, or exclude it")
    }

    /// What a pipe has for now; nil at its end.
    package static func readSome(from pipe: Int32) -> [UInt8]? {
        let chunk = [UInt8](unsafeUninitializedCapacity: 1 << 16) { buffer, count in
            repeat {
                count = systemRead(pipe, buffer.baseAddress, buffer.count)
            } while count < 0 && errno == EINTR
            count = max(0, count)
        }
        if chunk.isEmpty {
            return nil
        }
        return chunk
    }

    /// Makes a new file and syncs it. It gets the owner and the mode of `original`.
    package static func create(_ path: String, holding bytes: [UInt8], like original: stat?) throws {
        let file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
        guard file >= 0 else { throw failure("write in its folder") }
        defer { close(file) }
        if let original {
            _ = fchown(file, original.st_uid, original.st_gid)
            guard fchmod(file, original.st_mode & 0o7777) == 0 else { throw failure("keep the file's mode") }
        }
        guard write(bytes, to: file), fsync(file) == 0 || errno == EINVAL else { throw failure("write the file") }
    }

    /// Returns false on an error, which `errno` then names.
    package static func write(_ bytes: [UInt8], to file: Int32) -> Bool {
        bytes.withUnsafeBytes { buffer in
            var done = 0
            while done < buffer.count {
                let count = systemWrite(file, buffer.baseAddress?.advanced(by: done), buffer.count - done)
                if count < 0, errno != EINTR, errno != EAGAIN {
                    return false
                }
                done += max(0, count)
            }
            return true
        }
    }

    private static func kind(ofMode mode: mode_t) -> Kind {
        switch mode & S_IFMT {
        case S_IFREG: .file
        case S_IFDIR: .folder
        case S_IFLNK: .link
        default: .other
        }
    }
}

// Inside `Disk`, its own methods hide these two.
private func systemRead(_ file: Int32, _ buffer: UnsafeMutableRawPointer?, _ count: Int) -> Int {
    read(file, buffer, count)
}

private func systemWrite(_ file: Int32, _ buffer: UnsafeRawPointer?, _ count: Int) -> Int {
    write(file, buffer, count)
}
