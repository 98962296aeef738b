import Dispatch

/// A value that another core works out meanwhile.
package final class Background<Value: Sendable>: @unchecked Sendable {
    private let queue: DispatchQueue = DispatchQueue(label: "background")
    /// Touched only on `queue`, where the work is first in line.
    private var results: [Value] = []

    package init(_ work: @escaping @Sendable () -> Value) {
        queue.async { self.results = [work()] }
    }

    /// The result of the work. Reading it waits until the work is done.
    package var value: Value { queue.sync { results[0] } }
}
