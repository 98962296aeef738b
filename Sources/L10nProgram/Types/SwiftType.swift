import L10nSyntax

/// The type of a value. Optionals, arrays and dictionaries are named types like any other.
package indirect enum SwiftType: Hashable {
    /// A literal that can still become any type of its kind.
    package enum Literal {
        case integer, float, string, none

        /// What a type conforms to that can take it.
        var protocolName: String {
            switch self {
            case .integer: "ExpressibleByIntegerLiteral"
            case .float: "ExpressibleByFloatLiteral"
            case .string: "ExpressibleByStringLiteral"
            case .none: "ExpressibleByNilLiteral"
            }
        }
    }

    /// Cannot tell.
    case unknown
    case nominal(NominalType, arguments: [SwiftType])
    case tuple([SwiftType], labels: [String])
    case function([SwiftType], result: SwiftType)
    /// That of `Int.self`, and of a type's name before a dot.
    case metatype(SwiftType)
    case composition([SwiftType])
    /// A generic parameter, by its declaration.
    case parameter(SyntaxNode)
    /// `Base.Name`, where the base is still generic.
    case dependent(SwiftType, name: String)
    /// `Self` in a protocol or in its extension.
    case protocolSelf(NominalType)
    case literal(Literal)

    static var void: SwiftType { .tuple([], labels: []) }

    package var nominal: NominalType? {
        if case .nominal(let type, _) = self {
            type
        } else {
            nil
        }
    }

    /// `String` or `String.LocalizationValue`, if a stand-in declares it.
    package var standInName: String? { nominal.flatMap { $0.isStandIn ? $0.fullName : nil } }

    var arguments: [SwiftType] {
        if case .nominal(_, let arguments) = self {
            arguments
        } else {
            []
        }
    }

    var nominalParts: [NominalType] {
        if case .composition(let parts) = self {
            parts.flatMap(\.nominalParts)
        } else {
            nominal.map { [$0] } ?? []
        }
    }

    package var isOptional: Bool { nominal.map { $0.isStandIn && $0.name == "Optional" } ?? false }

    /// Without one level of optional.
    var unwrapped: SwiftType { isOptional ? arguments.first ?? .unknown : self }

    package var withoutOptionals: SwiftType {
        var type = self
        while type.isOptional {
            type = type.unwrapped
        }
        return type
    }

    var isLiteral: Bool {
        if case .literal = self {
            true
        } else {
            false
        }
    }

    var isFunction: Bool {
        if case .function = self {
            true
        } else {
            false
        }
    }

    package var instanceType: SwiftType? {
        if case .metatype(let type) = self {
            type
        } else {
            nil
        }
    }

    private var parts: [SwiftType] {
        switch self {
        case .nominal(_, let parts), .tuple(let parts, _), .composition(let parts): parts
        case .function(let parameters, let result): parameters + [result]
        case .metatype(let inner), .dependent(let inner, _): [inner]
        default: []
        }
    }

    /// Whether it or any type inside it passes the test.
    package func contains(where test: (SwiftType) -> Bool) -> Bool {
        test(self) || parts.contains { $0.contains(where: test) }
    }

    /// How many types it is made of, counted no further than `limit`.
    func size(upTo limit: Int) -> Int {
        var count = 1
        for part in parts where count < limit {
            count += part.size(upTo: limit - count)
        }
        return count
    }

    /// With `change` applied to each type directly inside it.
    func mappingParts(_ change: (SwiftType) -> SwiftType) -> SwiftType {
        switch self {
        case .nominal(let type, let arguments): .nominal(type, arguments: arguments.map(change))
        case .tuple(let elements, let labels): .tuple(elements.map(change), labels: labels)
        case .function(let parameters, let result): .function(parameters.map(change), result: change(result))
        case .metatype(let inner): .metatype(change(inner))
        case .composition(let parts): .composition(parts.map(change))
        case .dependent(let base, let name): .dependent(change(base), name: name)
        default: self
        }
    }
}

extension SwiftType: CustomStringConvertible {
    /// As Swift spells it, without sugar. What cannot be told is `_`.
    package var description: String {
        func list(_ types: [SwiftType]) -> String {
            types.map(\.description).joined(separator: ", ")
        }
        switch self {
        case .unknown, .literal(.none): return "_"
        case .nominal(let type, let arguments):
            return type.fullName + (arguments.isEmpty ? "" : "<\(list(arguments))>")
        case .tuple(let elements, _): return "(\(list(elements)))"
        case .function(let parameters, let result): return "(\(list(parameters))) -> \(result)"
        case .metatype(let inner): return "\(inner).Type"
        case .composition(let parts): return parts.map(\.description).joined(separator: " & ")
        case .parameter(let declaration): return declaration.name
        case .dependent(let base, let name): return "\(base).\(name)"
        case .protocolSelf: return "Self"
        case .literal(let kind): return "\(kind) literal"
        }
    }
}
