import Dispatch

/// A value that is worked out when it is first asked for, on whichever thread.
package final class Once<Value: Sendable>: @unchecked Sendable {
    private let queue: DispatchQueue = DispatchQueue(label: "once")
    private let work: @Sendable () -> Value
    /// Touched only on `queue`.
    private var result: Value?

    package init(_ work: @escaping @Sendable () -> Value) {
        self.work = work
    }

    /// Has another core work it out meanwhile.
    package func start() {
        DispatchQueue.global().async { _ = self.value }
    }

    package var value: Value {
        queue.sync {
            let value = result ?? work()
            result = value
            return value
        }
    }
}
