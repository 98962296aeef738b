import L10nText

/// The app's own function or `String` member that hands its argument on to a lookup.
package struct Wrapper: Hashable, Sendable {
    package struct Parameter: Hashable, Sendable {
        /// Empty for `_`.
        package let label: String
        package let isOptional: Bool
        package let isVariadic: Bool

        package init(label: String, isOptional: Bool, isVariadic: Bool) {
            self.label = label
            self.isOptional = isOptional
            self.isVariadic = isVariadic
        }
    }

    package var name: String
    /// Nil when the signature is not known, as for a name from the config.
    package var parameters: [Parameter]?
    /// Nil when the key is the string that the member is called on.
    package var keyParameter: Int?
    package var tableParameter: Int?
    package var bundleParameter: Int?
    package var defaultParameter: Int?
    /// What the wrapper puts around its argument.
    package var prefix: ByteString = .empty
    package var suffix: ByteString = .empty
    package var table: Lookup.TableName = .unknown
    package var bundle: Lookup.BundleName = .unknown
    /// Whether interpolations in its argument become placeholders.
    package var interpolates: Bool = false
    package var isMethod: Bool = false
    package var isStatic: Bool = false
    /// For the `init` of a type: that type.
    package var owner: String?
    /// The only file that can call it, if it is private.
    package var file: String?

    package init(name: String) { self.name = name }

    /// The initializer as `.init(…)` and `super.init(…)` call it.
    package func asInitializer(of type: String) -> Wrapper {
        var copy: Wrapper = self
        (copy.name, copy.owner) = ("init", type)
        return copy
    }

    /// The initializer as `Type(…)` calls it.
    package var asTypeCall: Wrapper {
        var copy: Wrapper = self
        (copy.name, copy.owner) = (owner ?? name, nil)
        return copy
    }
}
