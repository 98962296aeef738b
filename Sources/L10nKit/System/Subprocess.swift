import L10nModel
import L10nText

#if canImport(Darwin)
    import Darwin
#elseif canImport(Musl)
    import Musl
#else
    import Glibc
#endif

/// Runs a program without a shell. Its streams are temporary files, so that none can fill up and block it.
enum Subprocess {
    struct Result {
        let succeeded: Bool
        let output: ByteString
        let errors: String
    }

    /// The first argument names a program on the PATH.
    static func run(_ arguments: [String], input: [UInt8] = []) throws -> Result {
        try run(arguments, input: input, pipe: nil, meanwhile: {})
    }

    /// For output of any size. The program is stopped, and counts as successful, once `read` returns false.
    static func readLines(of arguments: [String], _ read: (ByteString) -> Bool) throws -> Result {
        var ends: [Int32] = [-1, -1]
        guard pipe(&ends) == 0 else { throw Disk.failure("make a pipe") }
        for end in ends { _ = fcntl(end, F_SETFD, FD_CLOEXEC) }
        defer { for end in ends { close(end) } }
        var wantsMore = true
        let result: Result = try run(arguments, input: [], pipe: ends[1]) {
            close(ends.removeLast())
            var rest: [UInt8] = []
            while wantsMore, let chunk = Disk.readSome(from: ends[0]) {
                rest += chunk
                guard chunk.contains(.newline) else { continue }
                let lines: [ByteString] = ByteString(rest).components(separatedBy: .newline)
                wantsMore = lines.dropLast().allSatisfy(read)
                rest = lines.last?.bytes ?? []
            }
            close(ends.removeLast())
        }
        return wantsMore ? result : Result(succeeded: true, output: .empty, errors: "")
    }

    private static func run(_ arguments: [String], input: [UInt8], pipe: Int32?, meanwhile: () -> Void) throws -> Result
    {
        let streams: [UnsafeMutablePointer<FILE>] = (0..<3).compactMap { _ in tmpfile() }
        defer { for stream in streams { fclose(stream) } }
        let files: [Int32] = streams.map { fileno($0) }
        guard files.count == 3, Disk.write(input, to: files[0]), lseek(files[0], 0, SEEK_SET) == 0 else {
            throw Disk.failure("make a temporary file")
        }
        #if canImport(Darwin)
            var actions: posix_spawn_file_actions_t?
        #else
            var actions = posix_spawn_file_actions_t()
        #endif
        posix_spawn_file_actions_init(&actions)
        defer { posix_spawn_file_actions_destroy(&actions) }
        for (stream, file) in files.enumerated() {
            posix_spawn_file_actions_adddup2(&actions, stream == 1 ? pipe ?? file : file, Int32(stream))
        }
        let words: [UnsafeMutablePointer<CChar>?] = arguments.map { strdup($0) }
        defer { for word in words { free(word) } }
        var process: pid_t = 0
        let error: Int32 = posix_spawnp(&process, arguments[0], &actions, nil, words + [nil], environ)
        guard error == 0 else {
            throw L10nError.failure(
                "cannot run \(arguments[0]): \(String(cString: strerror(error))); is it on the PATH?")
        }
        meanwhile()
        var status: Int32 = -1
        while waitpid(process, &status, 0) < 0, errno == EINTR {}
        let written: [ByteString] = try files.dropFirst().map { file in
            lseek(file, 0, SEEK_SET)
            return ByteString(try Disk.read(from: file, limit: Int(UInt32.max)))
        }
        return Result(succeeded: status == 0, output: written[0], errors: written[1].trimmed.string)
    }
}
