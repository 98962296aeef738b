@_exported import Darwin

public enum DispatchTimeInterval: Sendable {
    case seconds(Int)
}

public struct DispatchTime: Sendable {
    public static func now() -> DispatchTime { fatalError() }
    public static func + (time: DispatchTime, seconds: Double) -> DispatchTime { fatalError() }
    public static func + (time: DispatchTime, interval: DispatchTimeInterval) -> DispatchTime { fatalError() }
}

public enum DispatchTimeoutResult: Sendable {
    case success, timedOut
}

public class DispatchSemaphore: @unchecked Sendable {
    public init(value: Int) {}
    @discardableResult public func signal() -> Int { fatalError() }
    public func wait(timeout: DispatchTime) -> DispatchTimeoutResult { fatalError() }
}

public class DispatchQueue: @unchecked Sendable {
    public init(label: String) {}
    public class func global() -> DispatchQueue { fatalError() }
    public class func concurrentPerform(iterations: Int, execute: @Sendable (Int) -> Void) {}
    public func sync<Value>(execute: () throws -> Value) rethrows -> Value { fatalError() }
    public func async(execute: @escaping @Sendable () -> Void) {}
}

public protocol DispatchSourceTimer {
    func schedule(deadline: DispatchTime, repeating: Double)
    func setEventHandler(handler: (() -> Void)?)
    func activate()
    func cancel()
}

public class DispatchSource {
    public class func makeTimerSource(queue: DispatchQueue?) -> any DispatchSourceTimer { fatalError() }
}
