extension StandIn {
    package static let standardLibrary: [StandIn] = [basics, numbers, collections, strings, concurrency]

    private static let basics: StandIn = StandIn(
        module: "Swift",
        """
        protocol Any {}
        protocol AnyObject {}
        typealias Void = ()
        enum Never {}
        struct Bool: Hashable {
            init(_ value: Bool)
            init?(_ text: String)
            var description: String
            static func random() -> Bool
        }
        enum Optional<Wrapped> {
            case none, some(Wrapped)
            func map<U>(_ transform: (Wrapped) -> U) -> U?
            func flatMap<U>(_ transform: (Wrapped) -> U?) -> U?
            var debugDescription: String
        }
        enum Result<Success, Failure> {
            case success(Success), failure(Failure)
            func get() -> Success
            func map<U>(_ transform: (Success) -> U) -> Result<U, Failure>
        }
        protocol Error { var localizedDescription: String }
        protocol Equatable {}
        protocol Hashable { var hashValue: Int }
        protocol Comparable {}
        protocol Sendable {}
        protocol Codable {}
        protocol Decodable {}
        protocol Encodable {}
        protocol Identifiable {
            associatedtype ID
            var id: ID
        }
        protocol CustomStringConvertible { var description: String }
        protocol CaseIterable { static var allCases: [Self] }
        protocol RawRepresentable {
            associatedtype RawValue
            init?(rawValue: RawValue)
            var rawValue: RawValue
        }
        protocol ExpressibleByArrayLiteral {}
        protocol ExpressibleByIntegerLiteral {}
        protocol ExpressibleByFloatLiteral {}
        protocol ExpressibleByStringLiteral {}
        protocol ExpressibleByStringInterpolation: ExpressibleByStringLiteral {}
        protocol OptionSet: ExpressibleByArrayLiteral { func contains(_ member: Self) -> Bool }
        class AnyKeyPath {}
        class KeyPath<Root, Value>: AnyKeyPath {}
        class WritableKeyPath<Root, Value>: KeyPath<Root, Value> {}
        class ReferenceWritableKeyPath<Root, Value>: WritableKeyPath<Root, Value> {}
        struct ObjectIdentifier: Hashable {}
        /// A result builder takes any number of these, and their modifiers keep their type.
        protocol _Built {}
        /// A distance can be added to it.
        protocol _Strideable {}
        /// Members that have one type wherever a library declares them.
        protocol _AnyLibraryType {
            var count: Int
            var isEmpty: Bool
            var localizedDescription: String
            var uuidString: String
            var absoluteString: String
            var lastPathComponent: String
            var capitalized: String
            var localizedCapitalized: String
            func lowercased() -> String
            func uppercased() -> String
            func formatted() -> String
            func joined(separator: String) -> String
            func trimmingCharacters(in set: Any) -> String
            func replacingOccurrences(of old: Any, with new: Any) -> String
        }
        /// Names that libraries give to their texts, so that a value of unknown type may have one from outside.
        protocol _AnyLibraryText {
            var title, subtitle, body, name, text, message, label, value, key, string, identifier, displayName: Any
            var reason, placeholder, type, category, content, status, state: Any
        }
        func min<T>(_ first: T, _ others: T...) -> T
        func max<T>(_ first: T, _ others: T...) -> T
        func abs<T>(_ value: T) -> T
        func type<T>(of value: T) -> T.Type
        """)

    private static let numbers: StandIn = StandIn(
        module: "Swift",
        """
        protocol Numeric: ExpressibleByIntegerLiteral, Hashable, CustomStringConvertible {
            static var zero: Self
            static func random(in range: Any) -> Self
        }
        protocol BinaryInteger: Numeric {
            init(_ value: some Numeric)
            init?(_ text: some StringProtocol, radix: Int = default)
            init?(exactly value: Any)
            init(truncatingIfNeeded value: Any)
            init(clamping value: Any)
            init(bitPattern: Any)
            static var min: Self
            static var max: Self
            func isMultiple(of other: Self) -> Bool
            func signum() -> Self
            func quotientAndRemainder(dividingBy other: Self) -> (quotient: Self, remainder: Self)
        }
        protocol FixedWidthInteger: BinaryInteger {}
        protocol FloatingPoint: Numeric, ExpressibleByFloatLiteral {
            init(_ value: some Numeric)
            init?(_ text: some StringProtocol)
            init?(exactly value: Any)
            static var pi: Self
            static var infinity: Self
            var magnitude: Self
            var isNaN: Bool
            var isFinite: Bool
            func rounded(_ rule: Any = default) -> Self
            func squareRoot() -> Self
            func truncatingRemainder(dividingBy other: Self) -> Self
        }
        protocol BinaryFloatingPoint: FloatingPoint {}
        struct Int: FixedWidthInteger {}
        struct Int8: FixedWidthInteger {}
        struct Int16: FixedWidthInteger {}
        struct Int32: FixedWidthInteger {}
        struct Int64: FixedWidthInteger {}
        struct UInt: FixedWidthInteger {}
        struct UInt8: FixedWidthInteger {}
        struct UInt16: FixedWidthInteger {}
        struct UInt32: FixedWidthInteger {}
        struct UInt64: FixedWidthInteger {}
        struct Float: BinaryFloatingPoint {}
        struct Double: BinaryFloatingPoint {}
        typealias Float32 = Float
        typealias Float64 = Double
        typealias CInt = Int32
        """)

    private static let collections: StandIn = StandIn(
        module: "Swift",
        """
        protocol Sequence<Element> {
            func map<T>(_ transform: (Element) -> T) -> [T]
            func compactMap<T>(_ transform: (Element) -> T?) -> [T]
            func flatMap<S: Sequence>(_ transform: (Element) -> S) -> [S.Element]
            func filter(_ isIncluded: (Element) -> Bool) -> [Element]
            func forEach(_ body: (Element) -> Void)
            func reduce<T>(_ initial: T, _ next: (T, Element) -> T) -> T
            func reduce<T>(into initial: T, _ update: (T, Element) -> Void) -> T
            func first(where test: (Element) -> Bool) -> Element?
            func contains(_ element: Element) -> Bool
            func contains(where test: (Element) -> Bool) -> Bool
            func allSatisfy(_ test: (Element) -> Bool) -> Bool
            func count(where test: (Element) -> Bool) -> Int
            func min(by order: (Element, Element) -> Bool = default) -> Element?
            func max(by order: (Element, Element) -> Bool = default) -> Element?
            func sorted(by order: (Element, Element) -> Bool = default) -> [Element]
            func sorted(using comparator: Any) -> [Element]
            func shuffled() -> [Element]
            func reversed() -> some Collection<Element>
            func enumerated() -> some Collection<(offset: Int, element: Element)>
            func joined(separator: String) -> String
            var lazy: some _Lazy<Element>
        }
        protocol _Lazy<Element>: Collection {
            func map<T>(_ transform: (Element) -> T) -> some _Lazy<T>
            func compactMap<T>(_ transform: (Element) -> T?) -> some _Lazy<T>
            func flatMap<S: Sequence>(_ transform: (Element) -> S) -> some _Lazy<S.Element>
            func filter(_ isIncluded: (Element) -> Bool) -> some _Lazy<Element>
        }
        extension Sequence {
            func prefix(_ count: Int) -> some Collection<Element>
        }
        protocol Collection<Element>: Sequence {
            associatedtype Index
            associatedtype SubSequence
            var count: Int
            var isEmpty: Bool
            var first: Element?
            var last: Element?
            var startIndex: Index
            var endIndex: Index
            subscript(position: Index) -> Element
            func last(where test: (Element) -> Bool) -> Element?
            func firstIndex(of element: Element) -> Index?
            func firstIndex(where test: (Element) -> Bool) -> Index?
            func lastIndex(of element: Element) -> Index?
            func lastIndex(where test: (Element) -> Bool) -> Index?
            func randomElement() -> Element?
            func prefix(_ count: Int) -> SubSequence
            func prefix(while test: (Element) -> Bool) -> SubSequence
            func suffix(_ count: Int) -> SubSequence
            func drop(while test: (Element) -> Bool) -> SubSequence
            func dropFirst(_ count: Int = default) -> SubSequence
            func dropLast(_ count: Int = default) -> SubSequence
        }
        protocol BidirectionalCollection<Element>: Collection {}
        protocol RandomAccessCollection<Element>: Collection {}
        protocol _List<Element>: RandomAccessCollection, ExpressibleByArrayLiteral {
            typealias Index = Int
            typealias SubSequence = ArraySlice<Element>
            var indices: Range<Int>
            subscript(bounds: Range<Int>) -> ArraySlice<Element>
            subscript(bounds: ClosedRange<Int>) -> ArraySlice<Element>
            subscript(bounds: PartialRange<Int>) -> ArraySlice<Element>
            func append(_ element: Element)
            func append(contentsOf elements: [Element])
            func insert(_ element: Element, at index: Int)
            func remove(at index: Int) -> Element
            func removeFirst() -> Element
            func removeLast() -> Element
            func popLast() -> Element?
            func removeAll(where test: (Element) -> Bool)
            func sort(by order: (Element, Element) -> Bool)
        }
        struct Array<Element>: _List {
            init()
            init(_ elements: some Sequence<Element>)
            init(repeating element: Element, count: Int)
        }
        struct ArraySlice<Element>: _List {}
        struct Set<Element>: Collection, ExpressibleByArrayLiteral {
            init()
            init(_ elements: some Sequence<Element>)
            func filter(_ isIncluded: (Element) -> Bool) -> Set<Element>
            func union(_ other: Any) -> Set<Element>
            func intersection(_ other: Any) -> Set<Element>
            func subtracting(_ other: Any) -> Set<Element>
            func insert(_ element: Element) -> (inserted: Bool, memberAfterInsert: Element)
            func remove(_ element: Element) -> Element?
        }
        struct Dictionary<Key, Value>: Collection {
            typealias Element = (key: Key, value: Value)
            struct Index {}
            init()
            init<S: Sequence>(grouping values: S, by key: (S.Element) -> Key)
            var keys: some Collection<Key>
            var values: some Collection<Value>
            subscript(key: Key) -> Value?
            subscript(key: Key, default value: Value) -> Value
            func filter(_ isIncluded: (Element) -> Bool) -> [Key: Value]
            func mapValues<T>(_ transform: (Value) -> T) -> [Key: T]
            func compactMapValues<T>(_ transform: (Value) -> T?) -> [Key: T]
            func removeValue(forKey key: Key) -> Value?
        }
        struct Range<Bound>: RandomAccessCollection {
            typealias Element = Bound
            var lowerBound: Bound
            var upperBound: Bound
        }
        struct ClosedRange<Bound>: RandomAccessCollection {
            typealias Element = Bound
            var lowerBound: Bound
            var upperBound: Bound
        }
        /// Any range that is open at one end.
        struct PartialRange<Bound>: Sequence { typealias Element = Bound }
        func zip<A: Sequence, B: Sequence>(_ first: A, _ second: B) -> some Sequence<(A.Element, B.Element)>
        func stride<T>(from start: T, to end: T, by step: Any) -> some Sequence<T>
        func stride<T>(from start: T, through end: T, by step: Any) -> some Sequence<T>
        """)

    private static let strings: StandIn = StandIn(
        module: "Swift",
        """
        protocol StringProtocol: Collection, Hashable, CustomStringConvertible, ExpressibleByStringInterpolation {
            typealias Element = Character
            typealias SubSequence = Substring
            typealias Index = String.Index
            subscript(bounds: Range<String.Index>) -> Substring
            subscript(bounds: ClosedRange<String.Index>) -> Substring
            subscript(bounds: PartialRange<String.Index>) -> Substring
            var utf8: some Collection<UInt8>
            var utf16: some Collection<UInt16>
            func lowercased() -> String
            func uppercased() -> String
            func hasPrefix(_ prefix: Any) -> Bool
            func hasSuffix(_ suffix: Any) -> Bool
            func contains(_ other: some StringProtocol) -> Bool
            func filter(_ isIncluded: (Character) -> Bool) -> String
            func split(separator: Any, maxSplits: Int = default, omittingEmptySubsequences: Bool = default) -> [Substring]
        }
        struct String: StringProtocol {
            struct Index {}
            init()
            init(_ value: Any)
            init(describing value: Any)
            func replacing(_ old: Any, with new: Any) -> String
        }
        struct Substring: StringProtocol {}
        struct StaticString: ExpressibleByStringLiteral {}
        struct Character: Hashable, ExpressibleByStringLiteral {
            func lowercased() -> String
            func uppercased() -> String
        }
        """)

    private static let concurrency: StandIn = StandIn(
        module: "Swift",
        """
        struct Task<Success, Failure> {
            init(priority: Any = default, operation: () -> Success)
            var value: Success
        }
        struct AsyncStream<Element> {}
        struct AsyncThrowingStream<Element, Failure> {}
        class MainActor { static func run<T>(body: () -> T) -> T }
        struct Duration {}
        """)
}
