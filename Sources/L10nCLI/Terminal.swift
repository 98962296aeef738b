import Dispatch
import L10nKit
import L10nLoading

#if canImport(Darwin)
    import Darwin
#elseif canImport(Musl)
    import Musl
#else
    import CAllocator
    import Glibc
#endif

/// The process's real streams, with a line of progress for a long run.
final class Terminal: @unchecked Sendable {
    /// Guards every stored property, and keeps progress from interleaving with output.
    private let queue: DispatchQueue = DispatchQueue(label: "terminal")
    private var timer: (any DispatchSourceTimer)?
    private var seconds: Int = 0
    private var activity: String = "working"
    private var outputError: Int32?

    init() {
        // Both would kill the process, perhaps between two files; as errors they are handled.
        signal(SIGPIPE, SIG_IGN)
        signal(SIGXFSZ, SIG_IGN)
        #if canImport(Glibc)
            // By default a thread's heap grows a page at a time, and each step stalls the other threads.
            mallopt(M_TOP_PAD, 32 << 20)
            // Small blocks that are kept apart must all be joined again later, which costs more than it saves.
            mallopt(M_MXFAST, 0)
            // Only a large buffer gets pages of its own, which go back to the system with it.
            mallopt(M_MMAP_THRESHOLD, 1 << 20)
        #endif
        guard isatty(STDERR_FILENO) == 1,
            Self.variable("TERM") != "dumb",
            !CommandLine.arguments.contains(where: { $0 == "--quiet" || $0 == "-q" })
        else { return }
        timer = DispatchSource.makeTimerSource(queue: queue)
        timer?.schedule(deadline: .now() + 1, repeating: 1)
        timer?.setEventHandler { [self] in
            seconds += 1
            _ = Disk.write(Array("\rl10n: \(activity)… \(seconds) s\u{1B}[K".utf8), to: STDERR_FILENO)
        }
        timer?.activate()
    }

    var environment: Environment {
        let usesColour =
            isatty(STDOUT_FILENO) == 1 && Self.variable("NO_COLOR").isEmpty && Self.variable("TERM") != "dumb"
        var environment = Environment(
            directory: Disk.currentFolder, usesColour: usesColour, write: { self.write($0, to: STDOUT_FILENO) },
            writeError: { self.write($0, to: STDERR_FILENO) })
        environment.isTerminal = isatty(STDOUT_FILENO) == 1
        environment.progress = { text in self.queue.sync { self.activity = text } }
        environment.variable = { name in getenv(name).map { String(cString: $0) } }
        environment.readInput = { Disk.readSome(from: STDIN_FILENO) }
        environment.ownsSignals = true
        environment.finish = { self.finish(with: $0) }
        return environment
    }

    /// A reader that went away, as `head` does, leaves the exit code as it is. Any other lost output is a failure.
    func finish(with code: ExitCode) -> Never {
        write("", to: STDOUT_FILENO)
        guard let error = queue.sync(execute: { outputError }), error != EPIPE else { exit(code.rawValue) }
        write("l10n: error: cannot write the output: \(String(cString: strerror(error)))\n", to: STDERR_FILENO)
        exit(ExitCode.failure.rawValue)
    }

    private func write(_ text: String, to file: Int32) {
        queue.sync {
            timer?.cancel()
            if seconds > 0 {
                _ = Disk.write(Array("\r\u{1B}[K".utf8), to: STDERR_FILENO)
            }
            seconds = 0
            if !Disk.write(Array(text.utf8), to: file), file == STDOUT_FILENO {
                outputError = errno
            }
        }
    }

    private static func variable(_ name: String) -> String {
        getenv(name).map { String(cString: $0) } ?? ""
    }
}
