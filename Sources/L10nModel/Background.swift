import Dispatch

/// A value that another core works out meanwhile.
package final class Background<Value: Sendable>: @unchecked Sendable {
    private let queue: DispatchQueue = DispatchQueue(label: "background")
    private let work: @Sendable () -> Value
    /// Touched only on `queue`.
    private lazy var result: Value = work()

    package init(_ work: @escaping @Sendable () -> Value) {
        self.work = work
        queue.async { _ = self.result }
    }

    /// Waits until it is there.
    package var value: Value { queue.sync { result } }
}

/// Freeing a large value takes a while, which a caller that is about to exit need not wait for.
package func releaseLater(_ value: some Sendable) {
    DispatchQueue.global(qos: .background).asyncAfter(deadline: .now() + .milliseconds(200)) {
        withExtendedLifetime(value) {}
    }
}
