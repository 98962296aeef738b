import Dispatch

extension Array where Element: Sendable {
    /// `map` on every core. Results keep their order, so output never depends on thread timing.
    package func parallelMap<Output: Sendable>(_ transform: @Sendable (Element) -> Output) -> [Output] {
        map(inBatchesOf: 1, transform)
    }

    /// As `parallelMap`, where one element is too little work for a task.
    package func batchedMap<Output: Sendable>(_ transform: @Sendable (Element) -> Output) -> [Output] {
        map(inBatchesOf: 64, transform)
    }

    /// Throws the error of the first element that fails.
    package func tryParallelMap<Output: Sendable>(_ transform: @Sendable (Element) throws -> Output) throws -> [Output]
    {
        let results = parallelMap { element in
            Result { try transform(element) }
        }
        return try results.map { try $0.get() }
    }

    private func map<Output: Sendable>(inBatchesOf size: Int, _ transform: @Sendable (Element) -> Output) -> [Output] {
        guard count > size else { return map(transform) }
        return [Output](unsafeUninitializedCapacity: count) { buffer, initialized in
            // Each iteration writes slots of its own.
            nonisolated(unsafe) let slots = buffer
            DispatchQueue.concurrentPerform(iterations: (count + size - 1) / size) { batch in
                for index in batch * size..<Swift.min(count, (batch + 1) * size) {
                    slots.initializeElement(at: index, to: transform(self[index]))
                }
            }
            initialized = count
        }
    }
}
