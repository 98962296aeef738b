/// Just enough of Apple's types for `swiftc` to check edited code on any system.
let standIns = """
    struct LocalizedStringResource: ExpressibleByStringLiteral {
        struct Value: ExpressibleByStringInterpolation {
            struct StringInterpolation: StringInterpolationProtocol {
                init(literalCapacity: Int, interpolationCount: Int) {}
                mutating func appendLiteral(_ literal: String) {}
                mutating func appendInterpolation(_ value: String) {}
                mutating func appendInterpolation(_ value: Int) {}
                mutating func appendInterpolation(_ value: Double, specifier: String) {}
            }
            init(stringLiteral: String) {}
            init(stringInterpolation: StringInterpolation) {}
        }
        init(stringLiteral: String) {}
        init(_ key: StaticString, defaultValue: Value = "", table: String) {}
    }
    struct Text { init(_ resource: LocalizedStringResource) {} }
    extension String { init(localized: LocalizedStringResource) { self = "" } }
    final class Label { var text = "" }
    func NSLocalizedString(_ key: String, comment: String) -> String { key }

    """
