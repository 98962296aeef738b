/// Apple's lookups and views with the system that each needs. `-D IOS15` and `-D IOS16` bring in the later ones.
let systemStandIns = """
    nonisolated struct Interpolation: StringInterpolationProtocol {
        init(literalCapacity: Int, interpolationCount: Int) {}
        mutating func appendLiteral(_ literal: String) {}
        mutating func appendInterpolation(_ value: String) {}
        mutating func appendInterpolation(_ value: Int) {}
        mutating func appendInterpolation(_ value: Double) {}
        #if IOS16
        mutating func appendInterpolation(_ value: LocalizedStringResource) {}
        #endif
    }
    nonisolated struct LocalizedStringKey: ExpressibleByStringInterpolation {
        init(stringLiteral: String) {}
        init(stringInterpolation: Interpolation) {}
    }
    nonisolated func NSLocalizedString(_ key: String, tableName: String? = nil, value: String = "", comment: String)
        -> String
    { key }
    nonisolated protocol LocalizedError: Error { var errorDescription: String? { get } }
    extension String {
        nonisolated static func localizedStringWithFormat(_ format: String, _ values: Any...) -> String { format }
    }
    protocol View {}
    struct Text: View {
        init(_ key: LocalizedStringKey, tableName: String? = nil) {}
        @_disfavoredOverload init(_ text: some StringProtocol) {}
    }
    struct Button: View {
        init(_ key: LocalizedStringKey, action: () -> Void) {}
        @_disfavoredOverload init(_ text: some StringProtocol, action: () -> Void) {}
    }
    struct Label: View {
        init(_ key: LocalizedStringKey, systemImage: String) {}
        @_disfavoredOverload init(_ text: some StringProtocol, systemImage: String) {}
    }
    extension View {
        func navigationBarTitle(_ key: LocalizedStringKey) -> Self { self }
        func navigationBarTitle(_ text: Text) -> Self { self }
        @_disfavoredOverload func navigationBarTitle(_ text: some StringProtocol) -> Self { self }
    }
    final class UILabel { var text: String? }

    #if IOS15
    extension String {
        nonisolated struct LocalizationValue: ExpressibleByStringInterpolation {
            init(stringLiteral: String) {}
            init(stringInterpolation: Interpolation) {}
        }
        nonisolated init(localized: LocalizationValue, table: String? = nil) { self = "" }
        nonisolated init(localized: StaticString, defaultValue: LocalizationValue, table: String? = nil) { self = "" }
    }
    #endif

    #if IOS16
    nonisolated struct LocalizedStringResource: ExpressibleByStringInterpolation, Sendable {
        init(stringLiteral: String) {}
        init(stringInterpolation: Interpolation) {}
        init(_ key: String.LocalizationValue, table: String? = nil) {}
        init(_ key: StaticString, defaultValue: String.LocalizationValue, table: String? = nil) {}
    }
    extension String { @_disfavoredOverload nonisolated init(localized: LocalizedStringResource) { self = "" } }
    extension Text { @_disfavoredOverload init(_ resource: LocalizedStringResource) {} }
    extension Button { @_disfavoredOverload init(_ resource: LocalizedStringResource, action: () -> Void) {} }
    extension Label { @_disfavoredOverload init(_ resource: LocalizedStringResource, systemImage: String) {} }
    #endif

    """
