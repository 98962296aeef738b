@_exported import Dispatch

public struct Data: Sequence, Sendable {
    public init() {}
    public init(_ bytes: some Sequence<UInt8>) {}
    public func base64EncodedString() -> String { fatalError() }
    public func makeIterator() -> IndexingIterator<[UInt8]> { fatalError() }
}

extension String {
    public enum Encoding: Sendable {
        case utf8, utf16LittleEndian, utf16BigEndian, utf32LittleEndian, utf32BigEndian
    }

    public init?(bytes: some Sequence<UInt8>, encoding: Encoding) { fatalError() }
    public func data(using encoding: Encoding) -> Data? { fatalError() }
}

public class JSONDecoder {
    public enum KeyDecodingStrategy {
        case useDefaultKeys, convertFromSnakeCase
    }

    public var keyDecodingStrategy: KeyDecodingStrategy = .useDefaultKeys

    public init() {}
    public func decode<Value: Decodable>(_ type: Value.Type, from data: Data) throws -> Value { fatalError() }
}

public class ProcessInfo: @unchecked Sendable {
    public class var processInfo: ProcessInfo { fatalError() }
    public var environment: [String: String] { fatalError() }
}

public struct URLQueryItem {
    public var name: String
    public var value: String?
}

public struct URLComponents {
    public var scheme: String?
    public var host: String?
    public var port: Int?
    public var password: String?
    public var path: String
    public var queryItems: [URLQueryItem]?
    public var string: String? { fatalError() }

    public init?(string: String) { fatalError() }
}

public struct Date {
    public enum Strategy {
        case iso8601
    }

    public var timeIntervalSinceNow: Double { fatalError() }

    public init(_ text: String, strategy: Strategy) throws { fatalError() }
}
