import L10nModel
import L10nSyntax

/// Literals that are keys because of a declared type, as in `var title: LocalizedStringKey { "cart.title" }`.
package enum TypedLiterals {
    static func site(of literal: StringLiteral, in scene: Scene) -> LookupSite? {
        guard literal.mayBeTypedByDeclaration, isLocalized(literal.expression, in: scene), !literal.isJoined,
            literal.member == nil
        else { return nil }
        let site = LookupSite(literal.expression, callee: nil, kind: .value, in: scene)
        (site.lookup.table, site.lookup.bundle, site.lookup.isCertain) = (.assumed, .unknown, false)
        site.setKey(literal.expression)
        return site
    }

    static func isLocalized(_ value: Expression, in scene: Scene) -> Bool {
        value.initializedType?.isLocalizedType ?? (scene.hasLocalizedResult && value.mayBeResult)
    }

    /// The property or argument label that has `type`. An argument without a label is known by what it is passed to.
    package static func label(ofType type: Name, in scene: Scene) -> String? {
        guard let label = type.annotated else { return type.payloadLabel?.text }
        guard label.spells("_") else { return label.text }
        return scene.member?.kind == .initializer ? scene.type?.name : scene.member?.name?.text
    }
}
