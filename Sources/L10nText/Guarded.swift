import Dispatch

/// A value that several threads change.
package final class Guarded<Value>: @unchecked Sendable {
    private let queue: DispatchQueue = DispatchQueue(label: "guarded")
    /// Touched only on `queue`.
    private var value: Value

    package init(_ value: Value) {
        self.value = value
    }

    package func update<Result>(_ body: (inout Value) throws -> Result) rethrows -> Result {
        try queue.sync { try body(&value) }
    }
}
