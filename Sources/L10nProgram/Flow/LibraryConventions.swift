/// What libraries do to values, where no type says so.
enum LibraryConventions {
    // MARK: Collections

    /// Each gives one element of its receiver.
    static let elementMembers: Set<String> = [
        "first", "last", "randomElement", "min", "max", "removeFirst", "removeLast", "popLast",
    ]
    /// Each gives some or all elements of its receiver.
    static let selectingMembers: Set<String> = [
        "filter", "sorted", "reversed", "shuffled", "prefix", "suffix", "dropFirst", "dropLast", "values", "lazy",
    ]
    static let mappingMethods: Set<String> = ["map", "compactMap", "flatMap"]
    /// Each hands its closure two elements to compare.
    static let orderingMethods: Set<String> = ["sorted", "sort", "min", "max"]
    /// Each hands its closure the elements of its receiver.
    static let iteratingMethods: Set<String> = mappingMethods.union(orderingMethods).union([
        "forEach", "filter", "first", "contains", "allSatisfy",
    ])
    /// Each hands its closure the elements of its first argument.
    static let iteratingViews: Set<String> = ["ForEach", "List"]
    /// How the names of methods start that put something into their receiver.
    private static let addingVerbs: [String] = [
        "append", "prepend", "insert", "add", "push", "enqueue", "update", "merge", "formUnion", "replace", "write",
    ]
    private static let rearrangingMethods: Set<String> = [
        "popLast", "popFirst", "sort", "shuffle", "reverse", "swapAt", "move", "reserveCapacity", "subtract",
        "formIntersection",
    ]
    static let neverReturning: Set<String> = ["fatalError", "preconditionFailure"]

    /// Swift's own operators that change neither side.
    static let readingOperators: Set<String> = [
        "+", "-", "*", "/", "%", "??", "==", "!=", "<", ">", "<=", ">=", "===", "!==", "~=", "&&", "||", "!", "...",
        "..<",
    ]

    /// Whether a method of a collection only drops elements or moves them.
    static func onlyRearranges(_ method: String) -> Bool {
        method.hasPrefix("remove") || rearrangingMethods.contains(method)
    }

    static func addsToItsReceiver(_ method: String) -> Bool {
        addingVerbs.contains { verb in method.hasPrefix(verb) && !method.dropFirst(verb.count).hasPrefix("ing") }
    }

    // MARK: Properties

    /// Property wrappers and attributes that give a property no value of their own.
    static let plainAttributes: Set<String> = [
        "State", "Binding", "Published", "MainActor", "ObservationIgnored", "IBInspectable", "objc", "available",
        "usableFromInline", "Observable", "objcMembers", "IBDesignable", "propertyWrapper", "frozen", "main",
        "dynamicMemberLookup", "preconcurrency",
    ]
    /// A type that inherits one of these gets its properties from stored data.
    static let decodedTypes: Set<String> = ["Codable", "Decodable", "NSManagedObject", "NSCoding", "NSSecureCoding"]
    private static let plainProtocols: Set<String> = [
        "Shape", "Layout", "Commands", "Widget", "Tip", "Operation", "Thread", "Animatable", "Transferable",
        "TimelineEntry", "Observable", "Actor",
    ]
    private static let plainProtocolEndings: [String] = [
        "Delegate", "DataSource", "Style", "Modifier", "Content", "Convertible", "Error", "Literal", "Interpolation",
        "Provider", "Collection", "Key",
    ]

    /// Whether a protocol or a class that no stand-in declares is known to set no property of a type that inherits it.
    static func leavesPropertiesAlone(_ type: String) -> Bool {
        if plainProtocols.contains(type) {
            return true
        }
        if isApples(type), !type.hasPrefix("JSON"), !type.hasPrefix("XML") {
            return true
        }
        return plainProtocolEndings.contains { type.hasSuffix($0) && type != $0 }
    }

    /// `UILabel` or `NSMenuItem`, as opposed to a library's alias.
    static func isApples(_ type: String) -> Bool {
        type.count > 3 && type.prefix(3).allSatisfy(\.isUppercase)
    }

    // MARK: Functions

    /// The labels of the initializers that Swift calls for a string literal.
    static let stringLiteralLabels: Set<String> = [
        "stringLiteral", "unicodeScalarLiteral", "extendedGraphemeClusterLiteral",
    ]
    /// Methods that Swift calls where the code does not name them.
    static let implicitlyCalled: Set<String> = [
        "callAsFunction", "dynamicallyCall", "appendInterpolation", "appendLiteral", "buildBlock", "buildExpression",
        "buildPartialBlock", "buildOptional", "buildEither", "buildArray", "buildFinalResult",
    ]
}
