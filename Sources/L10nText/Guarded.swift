import Dispatch

/// A value that several threads change.
package final class Guarded<Value>: @unchecked Sendable {
    private let queue: DispatchQueue = DispatchQueue(label: "guarded")
    /// These two are touched only on `queue`.
    private var value: Value
    private var turns: Int = 0

    package init(_ value: Value) {
        self.value = value
    }

    package func update<Result>(_ body: (inout Value) throws -> Result) rethrows -> Result {
        try queue.sync {
            turns += 1
            return try body(&value)
        }
    }

    /// How often `update` was called, by which a test sees who takes a turn.
    package var updateCount: Int { queue.sync { turns } }
}
