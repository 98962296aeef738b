import L10nSyntax
import L10nText

/// The placeholders that Swift writes for the interpolations of a localized literal.
package enum Interpolations {
    /// The literal as a format string, if the type of each interpolation is known.
    package static func format(of literal: StringLiteral) -> ByteString? {
        let holes: [StringLiteral.Interpolation] = literal.interpolations
        guard !holes.isEmpty else { return literal.value }
        return format(of: literal.value, specifiers: holes.map(specifier))
    }

    /// `text` with a specifier in each hole; nil if one is not known.
    package static func format(of text: ByteString, specifiers: [ByteString?]) -> ByteString? {
        let known: [ByteString] = specifiers.compactMap { $0 }
        let pieces: [ByteString] = text.replacingAll("%", with: "%%").components(separatedBy: .hole)
        guard known.count == specifiers.count, pieces.count == known.count + 1 else { return nil }
        return ByteString(zip(pieces, known + [.empty]).flatMap { $0 + $1 })
    }

    /// The type of a literal, a conversion or a parameter, if interpolation knows it.
    package static func typeName(of value: Expression) -> String? {
        if value.stringLiteral != nil { return "String" }
        let type: Name? =
            value.call.flatMap { $0.callee.isMember ? nil : $0.callee }
            ?? value.name?.parameter?.name.exactType.flatMap { $0.isOptional ? nil : $0.name }
        return type.flatMap { KnownAPIs.specifiersByType[$0.text] == nil ? nil : $0.text }
    }

    package static func specifier(of hole: StringLiteral.Interpolation) -> ByteString? {
        guard let value = hole.arguments.first?.value else { return nil }
        guard let option = hole.arguments.dropFirst().first else {
            return typeName(of: value).flatMap { KnownAPIs.specifiersByType[$0] }
        }
        return option.label == "specifier"
            ? option.value.constantString : ["format", "formatter", "style"].contains(option.label) ? "%@" : nil
    }
}
