import L10nModel
import L10nSyntax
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
    /// The variadic parameter whose values fill the text in.
    var formatParameter: Int?
    /// Whether it formats the text even when it is given no value.
    var alwaysFormats: Bool = false
    var table: Lookup.TableName = .unknown
    var bundle: Lookup.BundleName = .unknown
    /// Whether interpolations in its argument become placeholders.
    var interpolates: Bool = false
    var isMethod: Bool = false
    var isStatic: Bool = false
    /// The type that it is a member of.
    var typeName: String?
    /// For a library's member: the ways of using it that the app does not define itself.
    var libraryUses: Set<MemberSignature>?
    /// How its selector starts, if Objective-C can call it.
    var selector: String?
    /// Whether it does something with its argument besides looking it up, such as loading an image of that name.
    var hasOtherJob: Bool = false

    var takesOnlyKey: Bool { !interpolates && signature.parameters?.count == (signature.keyParameter == nil ? 0 : 1) }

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

extension Wrapper.Parameter {
    init(_ parameter: L10nSyntax.Parameter) {
        self.init(label: parameter.label, isOptional: parameter.defaultValue != nil, isVariadic: parameter.isVariadic)
    }
}

extension [Wrapper.Parameter] {
    /// The arguments for each parameter, or nil if the labels show a call of something else. Parameters after the
    /// `needed` one may be trailing closures.
    func values(among arguments: [Argument], needed: Int) -> [Int: [Expression]]? {
        var rest: ArraySlice<Argument> = arguments[...]
        var values: [Int: [Expression]] = [:]
        for (place, parameter) in enumerated() {
            if let next = rest.first, next.label == parameter.label {
                let more: ArraySlice<Argument> = rest.dropFirst().prefix { parameter.isVariadic && $0.labelName == nil }
                values[place] = [next.value] + more.map(\.value)
                rest = rest.dropFirst(1 + more.count)
            } else if !parameter.isOptional, !parameter.isVariadic, !rest.isEmpty || place <= needed {
                return nil
            }
        }
        return rest.isEmpty ? values : nil
    }
}
