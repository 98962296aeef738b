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
    private static let resourceRefusers: Set<String> = [
        "navigationBarTitle", "PhotosPicker", "accessibilityCustomContent",
    ]
    /// Those of SwiftUI's own views and modifiers that take a title.
    private static let viewLabels: Set<Substring> = Set(
        """
        action actions axis bundle comment content description destination displayedComponents format formatter image \
        in intent isExpanded isOn isPresented item message placement presenting prompt role selection sources step \
        supportsOpacity systemImage tableName text titleVisibility total value
        """.split(separator: " "))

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
    private var usesOldLookups: Bool { available == .foundation || sources.habits.prefersOldLookups }

    /// Whether values are put in by a format, and not by an interpolation.
    func usesFormats(from home: Home) -> Bool {
        usesOldLookups || ownWrapping(from: home) != nil
    }

    /// The app's own wrapper, which may do more than Apple's call, such as follow a language that the user chose.
    func ownWrapping(from home: Home) -> Wrapping? {
        guard home.table == Table.defaultName, home.bundle == nil, !sources.limits.isolatesByDefault else { return nil }
        return sources.ownLookups.wrapping(for: file, isInPackage: home.isInPackage)
    }

    /// For a place that needs a `String`.
    func string(from home: Home, isInterpolated: Bool) throws -> Wrapping {
        if !isInterpolated, let own = ownWrapping(from: home) {
            return own
        }
        guard available == .foundation || (usesOldLookups && !isInterpolated) else {
            return Wrapping(opening: "String(localized: ", closing: try options(home, "table") + ")", type: .string)
        }
        guard !isInterpolated else {
            throw refusal(
                "the oldest system here cannot look this interpolation up as a String; give it a Text of its own")
        }
        return try oldWrapping(from: home)
    }

    private func oldWrapping(from home: Home, fallback: ByteString? = nil) throws -> Wrapping {
        let value = fallback.map { ", value: " + SwiftSpelling.literal($0) } ?? .empty
        return Wrapping(
            opening: "NSLocalizedString(", closing: try options(home, "tableName") + value + #", comment: "")"#,
            type: .string)
    }

    /// A `String` whose format is looked up under `key`, and filled with the values.
    func formatted(key: ByteString, from home: Home, values: [ByteString], fallback: ByteString? = nil) throws
        -> ByteString
    {
        let wrapping =
            try (fallback == nil ? ownWrapping(from: home) : nil) ?? oldWrapping(from: home, fallback: fallback)
        let format = wrapping.opening + SwiftSpelling.literal(key) + wrapping.closing
        guard !values.isEmpty else { return format }
        return "String.localizedStringWithFormat(" + ([format] + values).joined(by: ", ") + ")"
    }

    /// A whole lookup that gives a resource or a `String`. `fallback` is a literal.
    func lookup(
        of key: ByteString, giving type: KeyValueType, from home: Home, fallback: ByteString?, comment: ByteString?
    )
        throws -> ByteString
    {
        let wrapping = type == .resource ? try resource(from: home) : try string(from: home, isInterpolated: true)
        let note = comment.map { ", comment: " + SwiftSpelling.literal($0) } ?? .empty
        return wrapping.opening + SwiftSpelling.literal(key) + (fallback.map { ", defaultValue: " + $0 } ?? .empty)
            + wrapping.closing.slice(0..<wrapping.closing.count - 1) + note + ")"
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

    func takesResource(_ site: LookupSite) -> Bool {
        guard let call = site.call else { return true }
        let own = ownOverloads(of: call)
        guard own.isEmpty else { return own.contains(.resource) }
        // Another label is a library's, whose overload may take a key alone.
        return !Self.resourceRefusers.contains(call.callee.text)
            && call.arguments.allSatisfy { $0.label.isEmpty || Self.viewLabels.contains($0.label[...]) }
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
