import L10nText

/// What the walk knows of Swift's and Apple's own members.
enum SystemNames {
    /// Strings that Apple's types give, so that a value of unknown type may have one from outside.
    static let textMembers: Set<String> = [
        "title", "subtitle", "body", "name", "text", "message", "label", "value", "key", "string", "stringValue",
        "description",
        "localizedDescription", "errorDescription", "identifier", "displayName", "path", "host", "reason", "domain",
        "placeholder",
        "type", "category", "rawValue", "id", "code", "content", "status", "state",
    ]
    /// The texts of views that a storyboard sets.
    static let interfaceTexts: Set<String> = [
        "text", "title", "placeholder", "currentTitle", "stringValue", "placeholderString", "prompt", "toolTip",
        "label",
        "titleForSegment", "alternateTitle", "accessibilityLabel", "accessibilityHint",
    ]
    static let caseChanges: Set<String> = [
        "capitalized", "localizedCapitalized", "lowercased", "uppercased", "localizedLowercase", "localizedUppercase",
    ]
    /// Each gives one item of a collection.
    static let itemMembers: Set<String> = [
        "first", "last", "randomElement", "min", "max", "removeFirst", "removeLast", "popLast", "element",
    ]
    /// Each gives some or all items of a collection.
    static let selectingMethods: Set<String> = [
        "filter", "sorted", "reversed", "shuffled", "prefix", "suffix", "dropFirst", "dropLast", "values", "keys",
        "lazy", "enumerated",
    ]
    /// Each tells of a collection without giving an item.
    static let collectionProperties: Set<String> = [
        "count", "description", "debugDescription", "offset", "indices", "startIndex", "endIndex",
    ]
    static let mappingMethods: Set<String> = ["map", "compactMap", "flatMap"]
    /// Each hands its closure the items of its receiver.
    static let iteratingMethods: Set<String> = mappingMethods.union([
        "forEach", "filter", "first", "sorted", "contains", "allSatisfy",
    ])
    static let iteratingViews: Set<String> = ["ForEach", "List"]
    static let neverReturning: Set<String> = ["fatalError", "preconditionFailure"]
    /// Property wrappers and attributes that give a property no value of their own. A storyboard's are evidence already.
    static let plainAttributes: Set<String> = [
        "State", "Published", "MainActor", "ObservationIgnored", "IBInspectable", "objc", "available",
        "usableFromInline", "Observable", "objcMembers", "IBDesignable", "propertyWrapper", "frozen", "main",
        "dynamicMemberLookup", "preconcurrency",
    ]
    /// A type that inherits one of these gets its properties from stored data.
    static let decodedTypes: Set<String> = ["Codable", "Decodable", "NSManagedObject", "NSCoding", "NSSecureCoding"]
    /// Methods that Swift calls where the code does not name them.
    static let implicitlyCalled: Set<String> = [
        "callAsFunction", "dynamicallyCall", "appendInterpolation", "buildBlock", "buildExpression",
        "buildPartialBlock",
        "buildOptional", "buildEither", "buildArray", "buildFinalResult",
    ]

    /// Protocols through which the system hands a method no string.
    static let quietProtocols: Set<String> = [
        "String", "Int", "View", "Equatable", "Hashable", "Identifiable", "Sendable", "CaseIterable", "Codable",
        "Error", "ObservableObject",
        "NSObject", "Comparable",
    ]

    private static let plainProtocols: Set<String> = [
        "", "AnyObject", "Encodable", "RawRepresentable", "OptionSet", "App", "Scene", "Shape", "Layout", "Commands",
        "Widget", "Tip",
        "Operation", "Thread", "Formatter", "Sequence", "Animatable", "Transferable", "TimelineEntry", "Observable",
        "Actor", "UInt", "UInt8", "Double",
    ]
    private static let plainProtocolEndings: [String] = [
        "Delegate", "DataSource", "Style", "Modifier", "Content", "Convertible", "Error", "Literal", "Interpolation",
        "Provider", "Collection", "Key",
    ]

    /// Whether a protocol or a class of the system's is known to set no property of a type that inherits it.
    static func leavesPropertiesAlone(_ type: String) -> Bool {
        quietProtocols.contains(type) || plainProtocols.contains(type)
            || (isApples(type) && !type.hasPrefix("JSON") && !type.hasPrefix("XML"))
            || plainProtocolEndings.contains { type.hasSuffix($0) && type != $0 }
    }

    /// Stands for one whose name is not known.
    static let someAppleType: String = "NSSomething"

    /// `UILabel` or `NSMenuItem`, as opposed to an alias or a generic parameter.
    static func isApples(_ type: String) -> Bool { type.count > 3 && type.prefix(3).allSatisfy(\.isUppercase) }
}
