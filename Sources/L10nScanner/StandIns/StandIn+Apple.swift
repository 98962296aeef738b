import L10nProgram

/// Apple's frameworks, as far as they take a localized text or tell the type of a value in one.
///
/// A literal is a key where its expected type conforms to `_LocalizedLiteral`. Overloads that differ only in other
/// arguments are joined into one.
extension StandIn {
    package static let apple: [StandIn] =
        [foundation, swiftUI, swiftUIViews, swiftUIModifiers, appIntents] + otherFrameworks
}
