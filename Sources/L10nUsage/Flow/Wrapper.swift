import L10nModel
import L10nText

/// A parameter, or the `self` of a `String` member, whose value ends in a lookup. The walk goes on at its callers.
struct Wrapper: Hashable, Sendable {
    struct Parameter: Hashable, Sendable {
        /// Empty for `_`.
        let label: String
        var isOptional: Bool = false
        var isVariadic: Bool = false
    }

    /// What tells its calls apart, and the keys that they give.
    struct Signature: Hashable, Sendable {
        var name: String
        /// For an initializer that is called as `init`: its type.
        var owner: String?
        /// Nil when they are not known, as for a name from the config.
        var parameters: [Parameter]?
        /// Nil when the key is the string that the member is called on.
        var keyParameter: Int?
        /// What the wrapper puts around its argument.
        var prefix: ByteString = .empty
        var suffix: ByteString = .empty
        /// The index of the only file that can call it, if it is private.
        var file: Int?
    }

    var signature: Signature
    var tableParameter: Int?
    var bundleParameter: Int?
    var defaultParameter: Int?
    var table: Lookup.TableName = .unknown
    var bundle: Lookup.BundleName = .unknown
    /// Whether interpolations in its argument become placeholders.
    var interpolates: Bool = false
    var isMethod: Bool = false
    var isStatic: Bool = false
    /// For a library's member: the ways of using it that the app does not define itself.
    var libraryUses: Set<MemberSignature>?
    /// Whether it does something with its argument besides looking it up, such as loading an image of that name.
    var hasOtherJob: Bool = false

    /// The name by which lookups refer to it.
    var title: String { signature.owner ?? signature.name }

    /// The initializer of `type`, as `Type(…)` calls it and as `.init(…)` does.
    func asInitializers(of type: String) -> [Wrapper] {
        var (byType, byName): (Wrapper, Wrapper) = (self, self)
        (byType.signature.name, byType.signature.owner) = (type, nil)
        (byName.signature.name, byName.signature.owner) = ("init", type)
        return [byType, byName]
    }
}
