import L10nProgram
import L10nSyntax

/// Literals that are keys because their place asks for a localized type.
extension Program {
    /// Such as `LocalizedStringKey`. Nil if the literal is a plain string, and where that cannot be told.
    package func localizedType(of literal: SyntaxNode) -> String? {
        var type = expectedType(at: literal).withoutOptionals
        // The compiler takes the first argument of `.init("…")` for a key too.
        if let argument = literal.parent, argument.place == 0, argument.label.isEmpty,
            let call = argument.parent?.parent,
            call[.callee]?.name == "init", call[.callee]?[.base] == nil, !conforms(type, to: LocalizedNames.marker)
        {
            type = expectedType(at: call).withoutOptionals
        }
        return type.standInName != nil && conforms(type, to: LocalizedNames.marker) ? type.nominal?.name : nil
    }
}
