import L10nSyntax

/// Where a localized type is written down, so that `.init(text)` there is a lookup.
package enum TypedLiterals {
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
