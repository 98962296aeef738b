import L10nProgram
import L10nSyntax

/// Literals that are keys because their place asks for a localized type.
extension Program {
    /// Such as `LocalizedStringKey`. Nil if the literal is a plain string, and where that cannot be told.
    package func localizedType(of literal: SyntaxNode) -> String? {
        var type = expectedType(at: literal).withoutOptionals
        // The compiler takes the first argument of `.init("…")` for a key too.
        if let argument = literal.parent,
            argument.place == 0,
            argument.label.isEmpty,
            let call = argument.parent?.parent,
            call[.callee]?.name == "init",
            call[.callee]?[.base] == nil,
            !conforms(type, to: LocalizedNames.marker)
        {
            type = expectedType(at: call).withoutOptionals
        }
        return isLocalized(type) ? type.nominal?.name : nil
    }

    /// Whether a literal of the type is a key.
    package func isLocalized(_ type: SwiftType) -> Bool {
        type.standInName != nil && conforms(type, to: LocalizedNames.marker)
    }

    /// Whether it is one of the types in which a wrapper can take its key.
    package func isString(_ type: SwiftType) -> Bool {
        let plain = concrete(type).withoutOptionals
        if ["NSString", "StaticString", "String.LocalizationValue"].contains(plain.standInName) {
            return true
        }
        return conforms(plain, to: "StringProtocol")
    }

    /// Whether it is a number or a truth value.
    package func isScalar(_ type: SwiftType) -> Bool {
        let plain = concrete(type).withoutOptionals
        return plain.standInName == "Bool" || (plain.standInName != nil && conforms(plain, to: "Numeric"))
    }
}
