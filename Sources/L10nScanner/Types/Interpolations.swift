import L10nProgram
import L10nSyntax
import L10nText

/// The placeholders that Swift writes for the interpolations of a localized literal.
package enum Interpolations {
    /// The types that we know to be taken as they are. Swift describes any other value as a string.
    package static let specifiersByType: [String: ByteString] = [
        "Int": "%lld", "Int64": "%lld", "Int32": "%d", "Int16": "%d", "Int8": "%d", "UInt": "%llu", "UInt64": "%llu",
        "UInt32": "%u", "UInt16": "%u", "UInt8": "%u", "Double": "%lf", "CGFloat": "%lf", "Float": "%f",
        "String": "%@", "Substring": "%@", "LocalizedStringResource": "%@", "AttributedString": "%@",
    ]
    /// An argument after the value that turns it into text.
    private static let formatLabels: Set<String> = ["format", "formatter", "style", "default"]

    /// `text` with a specifier in each hole; nil if one is not known.
    package static func format(of text: ByteString, specifiers: [ByteString?]) -> ByteString? {
        let known = specifiers.compactMap { $0 }
        let pieces = text.replacingAll("%", with: "%%").components(separatedBy: .hole)
        guard known.count == specifiers.count, pieces.count == known.count + 1 else { return nil }
        return ByteString(zip(pieces, known + [.empty]).flatMap { $0 + $1 })
    }

    /// What `specifier:` or `format:` makes of a value, whatever its type.
    package static func specifier(forOption label: String, value: ByteString?) -> ByteString? {
        label == "specifier" ? value : formatLabels.contains(label) ? "%@" : nil
    }
}

extension Program {
    /// The key that Swift makes of a localized literal. Nil if the type of an interpolation cannot be told.
    package func format(of literal: SyntaxNode) -> ByteString? {
        guard let text = literal.stringValue else { return nil }
        let holes = literal.children(.interpolation).map(\.items)
        return holes.isEmpty
            ? text : Interpolations.format(of: text, specifiers: holes.map(specifier(ofInterpolation:)))
    }

    private func specifier(ofInterpolation arguments: [SyntaxNode]) -> ByteString? {
        guard let first = arguments.first, let value = first[.value] else { return nil }
        // A parameter of an App Intent, as in `\(\.$note)`.
        if value.kind == .keyPath, let name = value[.value]?.name, name.hasPrefix("$") {
            return "${\(name.dropFirst())}"
        }
        if ["timerInterval", "localized"].contains(first.label) {
            return "%@"
        }
        guard first.label.isEmpty else { return nil }
        guard let option = arguments.dropFirst().first else { return specifier(for: concrete(type(of: value))) }
        return Interpolations.specifier(forOption: option.label, value: option[.value]?.stringValue)
    }

    private func specifier(for type: SwiftType) -> ByteString? {
        if let known = type.standInName.flatMap({ Interpolations.specifiersByType[$0] }) {
            return known
        }
        // A library's type may be an alias of a number, and a protocol may stand for one.
        guard let nominal = type.nominal, !nominal.isForeign, !conforms(type, to: "Numeric") else { return nil }
        return "%@"
    }

    /// The name of a value's type, if interpolation takes that type as it is.
    package func interpolatedType(of value: SyntaxNode) -> String? {
        concrete(type(of: value)).standInName.flatMap { Interpolations.specifiersByType[$0] == nil ? nil : $0 }
    }
}
