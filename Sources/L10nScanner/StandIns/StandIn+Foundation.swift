import L10nProgram

extension StandIn {
    static let foundation: StandIn = StandIn(
        module: "Foundation",
        """
        protocol _LocalizedLiteral: ExpressibleByStringInterpolation {}
        struct LocalizedStringResource: _LocalizedLiteral {
            @_lookup init(@_key stringLiteral key: String)
            @_lookup init(
                _ key: String.LocalizationValue, table: String? = default, locale: Any = default, bundle: Any = default,
                comment: StaticString? = default)
            init(
                _ key: StaticString, defaultValue: String.LocalizationValue, table: String? = default,
                locale: Any = default, bundle: Any = default, comment: StaticString? = default)
            var key: String
        }
        extension String {
            struct LocalizationValue: _LocalizedLiteral {
                @_lookup(conversion) init(@_key _ value: String)
                @_lookup(conversion) init(@_key stringLiteral value: String)
            }
            @_lookup init(
                localized key: LocalizationValue, table: String? = default, bundle: Any = default, locale: Any = default,
                comment: StaticString? = default)
            @_disfavoredOverload init(localized resource: LocalizedStringResource)
            init?(data: Data, encoding: Any)
            init?(bytes: Any, encoding: Any)
            static func localizedStringWithFormat(_ format: String, _ arguments: Any...) -> String
        }
        struct AttributedString: ExpressibleByStringLiteral {
            @_lookup init(
                localized key: String.LocalizationValue, options: Any = default, table: String? = default,
                bundle: Any = default, locale: Any = default, comment: StaticString? = default)
        }
        @_lookup func NSLocalizedString(
            @_key _ key: String, tableName: String? = default, bundle: Bundle = default, value: String = default,
            comment: String
        ) -> String
        @_lookup(anyTable, anyBundle) func CFBundleCopyLocalizedString(_ bundle: Any, @_key _ key: Any, _rest: Any...) -> Any
        extension StringProtocol {
            var capitalized: String
            var localizedCapitalized: String
            var localizedLowercase: String
            var localizedUppercase: String
            var removingPercentEncoding: String?
            func appending(_ other: some StringProtocol) -> String
            func components(separatedBy separator: Any) -> [String]
            func trimmingCharacters(in set: Any) -> String
            func replacingOccurrences(of old: Any, with new: Any, options: Any = default, range: Any = default) -> String
            func lowercased(with locale: Locale?) -> String
            func uppercased(with locale: Locale?) -> String
        }
        protocol LocalizedError: Error { var errorDescription: String? }
        /// Every format that gives a number or a date as text. An attributed one is interpolated alike.
        protocol _Formattable { func formatted(_ style: Any = default) -> String }
        extension Numeric: _Formattable {}
        extension Sequence: _Formattable {}
        extension Duration: _Formattable {}
        struct CGFloat: BinaryFloatingPoint {}
        typealias StringLiteralType = String
        typealias TimeInterval = Double
        typealias NSInteger = Int
        typealias OSStatus = Int32
        typealias pid_t = Int32
        struct Decimal: _Formattable, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral {}
        struct CGSize { var width, height: CGFloat }
        struct CGPoint { var x, y: CGFloat }
        struct CGRect {
            var width, height, minX, midX, maxX, minY, midY, maxY: CGFloat
            var size: CGSize
            var origin: CGPoint
        }
        func round<T: FloatingPoint>(_ value: T) -> T
        func floor<T: FloatingPoint>(_ value: T) -> T
        func ceil<T: FloatingPoint>(_ value: T) -> T
        func sqrt<T: FloatingPoint>(_ value: T) -> T
        func pow<T: FloatingPoint>(_ base: T, _ exponent: T) -> T
        struct Date: _Formattable, _Strideable {
            static var now: Date
            var description: String
            var timeIntervalSinceNow: TimeInterval
            var timeIntervalSince1970: TimeInterval
            func timeIntervalSince(_ date: Date) -> TimeInterval
            func addingTimeInterval(_ interval: TimeInterval) -> Date
            func formatted(date: Any, time: Any) -> String
        }
        struct DateComponents { var era, year, month, day, hour, minute, second, weekday, weekOfYear: Int? }
        struct Calendar {
            static var current: Calendar
            func component(_ component: Any, from date: Date) -> Int
            func dateComponents(_ components: Any, from start: Any, to end: Any = default) -> DateComponents
        }
        struct Locale {
            static var current: Locale
            var identifier: String
            func localizedString(forIdentifier identifier: String) -> String?
            func localizedString(forLanguageCode code: String) -> String?
            func localizedString(forRegionCode code: String) -> String?
        }
        struct TimeZone { var identifier: String }
        struct Measurement<UnitType>: _Formattable {
            var value: Double
            func converted(to unit: Any) -> Measurement<UnitType>
        }
        struct UUID { var uuidString, description: String }
        struct Data: RandomAccessCollection { typealias Element = UInt8 }
        struct IndexPath { var row, section, item: Int }
        struct IndexSet: Collection { typealias Element = Int }
        struct URL: _Formattable {
            init?(string: String, relativeTo base: URL? = default)
            var absoluteString, path, relativePath, lastPathComponent, pathExtension, description: String
            var host, scheme, query: String?
            var pathComponents: [String]
            func path(percentEncoded: Bool = default) -> String
            func host(percentEncoded: Bool = default) -> String?
            func appendingPathComponent(_ name: String, isDirectory: Bool = default) -> URL
            func appending(path: Any) -> URL
            func deletingLastPathComponent() -> URL
            func deletingPathExtension() -> URL
        }
        class NSObject { var description: String }
        class NSString: NSObject, ExpressibleByStringLiteral {
            @_lookup static func localizedUserNotificationString(@_key forKey key: String, arguments: Any) -> String
            @_lookup(anyBundle) static func deferredLocalizedIntentsString(@_key with key: String, _rest: Any...) -> NSString
        }
        class NSAttributedString: NSObject { @_lookup init(localized key: String.LocalizationValue, _rest: Any...) }
        class NSUserNotification: NSObject { @_shown var title, subtitle, informativeText: String? }
        class UndoManager: NSObject { func setActionName(@_shown _ name: String) }
        class NSNumber: NSObject, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral {
            var intValue: Int
            var doubleValue: Double
            var stringValue: String
        }
        class NSError: NSObject, Error {
            var code: Int
            var domain: String
        }
        class HTTPURLResponse: NSObject { var statusCode: Int }
        class Progress: NSObject {
            var fractionCompleted: Double
            var completedUnitCount, totalUnitCount: Int64
        }
        class Bundle: NSObject {
            static var main: Bundle
            var bundleIdentifier: String?
            var bundlePath: String
            var bundleURL: URL
            @_lookup(anyBundle) func localizedString(@_key forKey key: String, value: String?, table: String?) -> String
            @_lookup(anyBundle) func localizedAttributedString(@_key forKey key: String, _rest: Any...) -> NSAttributedString
        }
        class JSONDecoder { func decode<T>(_ type: T.Type, from data: Any) -> T }
        class PropertyListDecoder { func decode<T>(_ type: T.Type, from data: Any) -> T }
        class ProcessInfo: NSObject {
            static var processInfo: ProcessInfo
            var processName, hostName, operatingSystemVersionString: String
        }
        class UserDefaults: NSObject {
            static var standard: UserDefaults
            func string(forKey key: String) -> String?
            func integer(forKey key: String) -> Int
            func double(forKey key: String) -> Double
        }
        class Formatter: NSObject { func string(for value: Any?) -> String? }
        class DateFormatter: Formatter {
            func string(from date: Date) -> String
            static func localizedString(from date: Date, dateStyle: Any, timeStyle: Any) -> String
        }
        class NumberFormatter: Formatter {
            func string(from number: Any) -> String?
            static func localizedString(from number: Any, number style: Any) -> String
        }
        class DateComponentsFormatter: Formatter { func string(from start: Any, to end: Date = default) -> String? }
        class RelativeDateTimeFormatter: Formatter { func localizedString(for date: Date, relativeTo other: Date) -> String }
        class MeasurementFormatter: Formatter { func string(from measurement: Any) -> String }
        class ListFormatter: Formatter { static func localizedString(byJoining strings: [String]) -> String }
        class ByteCountFormatter: Formatter {
            func string(fromByteCount count: Int64) -> String
            static func string(fromByteCount count: Int64, countStyle: Any) -> String
        }
        """)
}
