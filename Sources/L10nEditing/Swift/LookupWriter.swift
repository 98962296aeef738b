import L10nModel
import L10nScanner
import L10nSyntax
import L10nText

/// Spells the lookups that an edit adds to one file, so that they compile in each of its builds.
struct LookupWriter {
    /// Where the key is found.
    struct Home {
        var table: String = Table.defaultName
        var isInPackage: Bool = false
        /// Another bundle, as the code spells it.
        var bundle: ByteString?
    }

    /// The text that makes a lookup of a literal.
    struct Wrapping {
        let opening: ByteString
        let closing: ByteString
        let type: KeyValueType

        func splices(around literal: Expression) -> [Splice] {
            [Splice(at: literal.range.lowerBound, opening), Splice(at: literal.range.upperBound, closing)]
        }
    }

    /// These take a `Text` in the place of their key, on every system that has them.
    private static let textTakers: Set<String> = [
        "navigationTitle", "navigationBarTitle", "navigationSubtitle", "help", "accessibilityLabel",
        "accessibilityHint",
        "accessibilityValue", "configurationDisplayName", "badge", "confirmationDialog", "alert",
    ]
    /// No SDK lets these take a resource.
    private static let resourceRefusers: Set<String> = ["navigationBarTitle", "PhotosPicker"]

    private let sources: OpenSources
    private let file: SourceFile
    private let location: Location
    private let available: BuildLimits.Lookups

    /// `location` is for a refusal.
    init(file number: Int, at location: Location, sources: OpenSources) {
        self.sources = sources
        self.location = location
        file = sources.project.sources[number]
        available = sources.limits.lookups(in: file)
    }

    /// Whether the file must, or by the app's habit does, use `NSLocalizedString`.
    var usesOldLookups: Bool { available == .foundation || sources.habits.prefersOldLookups }

    /// For a place that needs a `String`.
    func string(from home: Home, isInterpolated: Bool) throws -> Wrapping {
        guard available == .foundation || (usesOldLookups && !isInterpolated) else {
            return Wrapping(opening: "String(localized: ", closing: try options(home, "table") + ")", type: .string)
        }
        guard !isInterpolated else {
            throw refusal(
                "the oldest system here cannot look this interpolation up as a String; give it a Text of its own")
        }
        return Wrapping(
            opening: "NSLocalizedString(", closing: try options(home, "tableName") + #", comment: "")"#, type: .string)
    }

    /// A `String` whose format is looked up under `key`, and filled with the values.
    func formatted(key: ByteString, from home: Home, values: [ByteString]) throws -> ByteString {
        let format =
            "NSLocalizedString(" + SwiftSpelling.literal(key) + (try options(home, "tableName")) + #", comment: "")"#
        guard !values.isEmpty else { return format }
        return "String.localizedStringWithFormat(" + ([format] + values).joined(by: ", ") + ")"
    }

    /// For a literal that is a resource already.
    static func resource(in table: String) -> Wrapping {
        let name = SwiftSpelling.literal(ByteString(table))
        return Wrapping(opening: "LocalizedStringResource(", closing: ", table: \(name))", type: .resource)
    }

    private func resource(from home: Home) throws -> Wrapping {
        guard available == .resource else {
            throw refusal("only a LocalizedStringResource could do this, which needs iOS 16; give it a Text of its own")
        }
        let closing = try options(home, "table", bundle: ".atURL(Bundle.module.bundleURL)") + ")"
        return Wrapping(opening: "LocalizedStringResource(", closing: closing, type: .resource)
    }

    /// For a view that cannot name a table or a bundle. `isMixed` says that another arm of its condition stays a literal.
    func title(
        of site: LookupSite, from home: Home, literal: Expression, isMarkdown: Bool, isMixed: Bool,
        mayBeText: Bool = true
    ) throws -> Wrapping {
        let isInterpolated = literal.stringLiteral?.isInterpolated == true
        let own = site.call.map(ownOverloads) ?? []
        if own.isEmpty, !isMixed, mayBeText, takesText(site) {
            return Wrapping(opening: "Text(", closing: try options(home, "tableName") + ")", type: .viewKey)
        }
        // A String follows the device's language and shows no Markdown, and beside it a literal is not looked up.
        let mayBeString = !isMixed && !isMarkdown && !sources.habits.setsLocale
        if mayBeString, own.isEmpty || own.contains(.string) {
            return try string(from: home, isInterpolated: isInterpolated)
        }
        guard takesResource(site) else { throw refusal(unfitOverload(site)) }
        return try resource(from: home)
    }

    /// What a view needs around a declared key of this type; nil if it takes the key as it is.
    func adapter(for type: KeyValueType, at site: LookupSite) throws -> Wrapping? {
        let own = site.call.map(ownOverloads) ?? []
        if type == .viewKey || (type == .resource ? takesResource(site) : own.isEmpty || own.contains(.string)) {
            return nil
        }
        if own.isEmpty, takesText(site) {
            return Wrapping(opening: "Text(", closing: ")", type: .viewKey)
        }
        guard type == .resource, own.isEmpty || own.contains(.string), !sources.habits.setsLocale else {
            throw refusal(unfitOverload(site))
        }
        return Wrapping(opening: "String(localized: ", closing: ")", type: .string)
    }

    func requireBundle(of home: Home) throws {
        guard home.isInPackage, sources.limits.isAlsoInPod(file) else { return }
        throw refusal("a pod is built from this code too, and has no Bundle.module; look it up in the library's bundle")
    }

    /// The arguments after the key, each with its comma.
    func options(_ home: Home, _ tableLabel: String, bundle: ByteString = ".module") throws -> ByteString {
        try requireBundle(of: home)
        let table: ByteString =
            home.table == Table.defaultName ? "" : ", \(tableLabel): \(SwiftSpelling.literal(ByteString(home.table)))"
        return table + ((home.isInPackage ? bundle : home.bundle).map { ", bundle: " + $0 } ?? "")
    }

    private func takesText(_ site: LookupSite) -> Bool {
        guard let call = site.call, call.callee.isMember, site.key?.enclosingArgument?.isFirst == true else {
            return false
        }
        return Self.textTakers.contains(call.callee.text) && call.firstLabel == nil
    }

    private func takesResource(_ site: LookupSite) -> Bool {
        guard let call = site.call else { return true }
        let own = ownOverloads(of: call)
        return own.isEmpty ? !Self.resourceRefusers.contains(call.callee.text) : own.contains(.resource)
    }

    /// What the app's own additions to a view take as a title, of those whose labels fit the call.
    private func ownOverloads(of call: Call) -> [KeyValueType] {
        let isType = call.callee.isCapitalized
        let members = sources.bodies(ofType: [isType ? call.callee.text : "View"]).flatMap(\.type.children)
        let labels = Set(call.arguments.map(\.label))
        return members.compactMap { member in
            guard isType ? member.kind == .initializer : member.name?.text == call.callee.text else { return nil }
            let parameters = member.parameters
            let required = parameters.filter { $0.defaultValue == nil && $0.type != nil }.map(\.label)
            guard labels.isSubset(of: parameters.map(\.label)), labels.isSuperset(of: required), labels.count > 1
            else { return nil }
            switch parameters.first?.type?.text {
            case "LocalizedStringKey": return .viewKey
            case "LocalizedStringResource": return .resource
            default: return .string
            }
        }
    }

    private func unfitOverload(_ site: LookupSite) -> String {
        "this \(site.call?.callee.text ?? "view") takes no LocalizedStringResource; "
            + "give it a Text, or an overload that takes one"
    }

    private func refusal(_ message: String) -> L10nError {
        .refusal(message, at: location)
    }
}
