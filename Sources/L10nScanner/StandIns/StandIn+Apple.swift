import L10nProgram

/// Apple's frameworks, as far as they take a localized text, show a string, or tell the type of a value in a text.
///
/// A literal is a key where its expected type conforms to `_LocalizedLiteral`. Overloads that differ only in other
/// arguments are joined into one. These attributes are our own:
///
/// - `@_lookup` on a view, an initializer or a function: the scanner knows its calls by name, with their `table:`,
///   `bundle:` and `comment:`. It may add `anyTable`, `anyBundle`, or `conversion` for a key made from any string.
/// - `@_key` on a parameter that takes its key as a plain string.
/// - `@_shown` on a property or a parameter whose string is put on screen as it is. With `onAnyValue`, the property's
///   name is enough where the receiver's type cannot be told.
extension StandIn {
    package static let apple: [StandIn] =
        [foundation, swiftUI, swiftUIViews, swiftUIModifiers, uiKit, appKit, userNotifications, appIntents]
        + otherFrameworks
}
