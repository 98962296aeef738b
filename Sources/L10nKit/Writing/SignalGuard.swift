import Dispatch

#if canImport(Darwin)
    import Darwin
#elseif canImport(Musl)
    import Musl
#else
    import Glibc
#endif

/// Holds back Ctrl-C and its kin while files are written, and delivers them afterwards.
package struct SignalGuard: Sendable {
    private static let signals: [Int32] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT]
    /// Guards `holders` and `earlierActions`, since a library's user may apply plans on several threads.
    private static let queue: DispatchQueue = DispatchQueue(label: "signals")
    nonisolated(unsafe) private static var holders: Int = 0
    nonisolated(unsafe) private static var earlierActions: [Int32: sigaction] = [:]
    /// All that a handler may touch.
    nonisolated(unsafe) private static var pending: sig_atomic_t = 0

    /// A signal is for the first holder to act on, so that one which stops the work does not stop its being saved.
    private let isOutermost: Bool

    package init() {
        isOutermost = Self.queue.sync {
            Self.holders += 1
            guard Self.holders == 1 else { return false }
            Self.pending = 0
            for number in Self.signals {
                var earlier = sigaction()
                sigaction(number, nil, &earlier)
                Self.earlierActions[number] = earlier
                let replaced = signal(number) { SignalGuard.pending = $0 }
                // `nohup` and the like have asked for it to be ignored.
                if unsafeBitCast(replaced, to: Int.self) == unsafeBitCast(SIG_IGN, to: Int.self) {
                    signal(number, SIG_IGN)
                }
            }
            return true
        }
    }

    package var wasInterrupted: Bool { isOutermost && Self.pending != 0 }

    /// Drops a signal that the holder has dealt with, so that it is not delivered.
    package func dismiss() {
        Self.pending = 0
    }

    package func release() {
        Self.queue.sync {
            Self.holders -= 1
            guard Self.holders == 0 else { return }
            for (number, var action) in Self.earlierActions {
                sigaction(number, &action, nil)
            }
            if Self.pending != 0 {
                kill(getpid(), Self.pending)
            }
        }
    }
}
