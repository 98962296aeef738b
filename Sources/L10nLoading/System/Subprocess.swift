import Dispatch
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
package enum Subprocess {
    package struct Result {
        package let succeeded: Bool
        package let output: ByteString
        package let errors: String
    }

    /// What a program is given besides its arguments, and what ends it early.
    package struct Terms {
        let input: [UInt8]
        /// Readable at `secretPath`, through a pipe, so that it is in no argument and on no disk. At most `secretLimit`
        /// bytes.
        let secret: [UInt8]?
        let outputLimit: Int
        let isCancelled: (() -> Bool)?

        package init(
            input: [UInt8] = [], secret: [UInt8]? = nil, outputLimit: Int = Int(UInt32.max),
            isCancelled: (() -> Bool)? = nil
        ) {
            self.input = input
            self.secret = secret
            self.outputLimit = outputLimit
            self.isCancelled = isCancelled
        }
    }

    package static let secretPath: String = "/dev/fd/3"
    /// What a pipe holds before anyone reads it.
    static let secretLimit: Int = 8_192
    /// Keeps a program that starts on one thread from inheriting the pipe of another.
    private static let launches: DispatchQueue = DispatchQueue(label: "launches")

    package static func run(_ arguments: [String], on terms: Terms) throws -> Result {
        try run(arguments, on: terms, pipe: nil, meanwhile: {})
    }

    /// The first argument names a program on the PATH.
    package static func run(_ arguments: [String], input: [UInt8] = []) throws -> Result {
        try run(arguments, on: Terms(input: input))
    }

    /// Hands on output of any size, line by line. The program is stopped, and counts as successful, once `read` returns
    /// false.
    static func readLines(of arguments: [String], _ read: (ByteString) -> Bool) throws -> Result {
        var ends: [Int32] = [-1, -1]
        guard pipe(&ends) == 0 else { throw Disk.failure("make a pipe") }
        for end in ends {
            _ = fcntl(end, F_SETFD, FD_CLOEXEC)
        }
        defer {
            for end in ends {
                close(end)
            }
        }
        var wantsMore = true
        let result = try run(arguments, on: Terms(), pipe: ends[1]) {
            close(ends.removeLast())
            var rest: [UInt8] = []
            while wantsMore, let chunk = Disk.readSome(from: ends[0]) {
                rest += chunk
                guard chunk.contains(.newline) else { continue }
                let lines = ByteString(rest).components(separatedBy: .newline)
                wantsMore = lines.dropLast().allSatisfy(read)
                rest = lines.last?.bytes ?? []
            }
            close(ends.removeLast())
        }
        guard wantsMore else { return Result(succeeded: true, output: .empty, errors: "") }
        return result
    }

    private static func run(_ arguments: [String], on terms: Terms, pipe: Int32?, meanwhile: () -> Void) throws
        -> Result
    {
        let streams = (0..<3).compactMap { _ in tmpfile() }
        defer {
            for stream in streams {
                fclose(stream)
            }
        }
        let files = streams.map { fileno($0) }
        guard files.count == 3, Disk.write(terms.input, to: files[0]), lseek(files[0], 0, SEEK_SET) == 0 else {
            throw Disk.failure("make a temporary file")
        }
        let process = try launches.sync {
            let secret = try terms.secret.map { [try filledPipe($0)] } ?? []
            defer {
                for end in secret {
                    close(end)
                }
            }
            return try launch(arguments, streams: [files[0], pipe ?? files[1], files[2]] + secret)
        }
        meanwhile()
        let status = wait(for: process, writingTo: files[1], on: terms)
        let written = try files.dropFirst().map { file in
            guard lseek(file, 0, SEEK_END) <= terms.outputLimit else {
                throw L10nError.failure(
                    "\(arguments[0]) gave more than \(terms.outputLimit >> 20) MB, which is the limit")
            }
            lseek(file, 0, SEEK_SET)
            return ByteString(try Disk.read(from: file, limit: terms.outputLimit))
        }
        return Result(succeeded: status == 0, output: written[0], errors: written[1].trimmed.string)
    }

    /// Returns the exit status. The process is killed once it is cancelled or has written too much.
    private static func wait(for process: pid_t, writingTo file: Int32, on terms: Terms) -> Int32 {
        let options = terms.isCancelled == nil ? 0 : WNOHANG
        var status: Int32 = -1
        while true {
            let ended = waitpid(process, &status, options)
            let isRunning = ended == 0 || (ended < 0 && errno == EINTR)
            guard isRunning else { return status }
            var output = stat()
            let isOverLimit = fstat(file, &output) == 0 && output.st_size > terms.outputLimit
            if isOverLimit || terms.isCancelled?() == true {
                kill(process, SIGKILL)
            }
            usleep(2_000)
        }
    }

    /// Returns the end to read from.
    private static func filledPipe(_ bytes: [UInt8]) throws -> Int32 {
        var ends: [Int32] = [-1, -1]
        guard pipe(&ends) == 0 else { throw Disk.failure("make a pipe") }
        defer { close(ends[1]) }
        _ = Disk.write(Array(bytes.prefix(secretLimit)), to: ends[1])
        return ends[0]
    }

    private static func launch(_ arguments: [String], streams: [Int32]) throws -> pid_t {
        #if canImport(Darwin)
            var actions: posix_spawn_file_actions_t?
        #else
            var actions = posix_spawn_file_actions_t()
        #endif
        posix_spawn_file_actions_init(&actions)
        defer { posix_spawn_file_actions_destroy(&actions) }
        for (stream, file) in streams.enumerated() {
            posix_spawn_file_actions_adddup2(&actions, file, Int32(stream))
        }
        let words = arguments.map { strdup($0) }
        defer {
            for word in words {
                free(word)
            }
        }
        var process: pid_t = 0
        let error = posix_spawnp(&process, arguments[0], &actions, nil, words + [nil], environ)
        guard error == 0 else {
            throw L10nError.failure(
                "cannot run \(arguments[0]): \(String(cString: strerror(error))); is it on the PATH?")
        }
        return process
    }
}
