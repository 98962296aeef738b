import L10nModel
import L10nSyntax

/// `.init(localized:)`, `.init("key", table:)`, and `.init(text)` where the type may be a localized one.
enum Initializers {
    private static let optionLabels: Set<String> = [
        "table", "tableName", "bundle", "defaultValue", "comment", "locale",
    ]

    static func sites(at name: Name, in scene: Scene) -> [LookupSite] {
        if name.isImplicitMember { return name.call.map { implicitSites(in: $0, scene: scene) } ?? [] }
        let isOfOwnType: Bool = name.isSelfType || name.qualifier.map { $0.isSelf || $0.isSelfType } == true
        guard let api = (isOfOwnType ? name.enclosingType : name.qualifier)?.lookupAPI, api.kind != .modifier else {
            return []
        }
        if let call = name.call { return AppleLookups.sites(in: call, api: api, scene: scene) }
        guard api.kind == .conversion, name.isInitializer else { return [] }
        // `keys.map(LocalizedStringKey.init)`
        let site = LookupSite(name.expression, callee: name, kind: .string, in: scene)
        (site.lookup.table, site.lookup.bundle) = (api.table, api.bundle)
        return [site]
    }

    /// `LocalizedStringKey(…)`, `String.LocalizationValue(…)` or `.init(…)` of one string.
    static func isConversion(_ call: Call) -> Bool {
        let callee: Name = call.callee
        guard callee.isInitializer ? callee.isImplicitMember : callee.lookupAPI?.kind == .conversion else {
            return false
        }
        let labels: [String] = call.arguments.map(\.label)
        return labels == [""] || labels == ["stringLiteral"]
    }

    private static func implicitSites(in call: Call, scene: Scene) -> [LookupSite] {
        let label: String = call.firstLabel?.text ?? ""
        if label == "localized" {
            return AppleLookups.sites(in: call, api: LookupAPI(kind: .value, labels: [label]), scene: scene)
        }
        guard label.isEmpty || label == "stringLiteral", case let arguments = call.arguments,
            let key = arguments.first?.value,
            arguments.dropFirst().allSatisfy({ optionLabels.contains($0.label) })
        else { return [] }
        let whole: Expression = call.expression
        let isTyped: Bool =
            hasLocalizedType(whole, in: scene) || isKeyArgument(whole) || mayBeLocalized(whole, in: scene)
        let site = LookupSite(
            whole, callee: call.callee, kind: arguments.count > 1 ? .value : label.isEmpty ? .conversion : .string,
            in: scene)
        if arguments.count > 1 {
            site.read(arguments)
            site.lookup.isCertain = isTyped || site.table != nil
        } else {
            (site.lookup.table, site.lookup.bundle, site.lookup.isCertain) = (.assumed, .unknown, false)
            if !isTyped {
                // The type may be an alias, or be declared in another file.
                let taker: Name? = whole.enclosingArgument?.call?.callee
                let collection: Name? =
                    taker?.spells("append") == true || taker?.spells("insert") == true ? taker?.qualifier : nil
                let destination: Name? =
                    collection ?? whole.finalDestination ?? (whole.mayBeResult ? scene.member?.type : nil)
                guard key.stringLiteral == nil else { return [] }
                site.lookup.requiredLabel = destination?.text ?? ""
            }
        }
        site.setKey(key)
        return [site]
    }

    /// Whether the variable or the result that it gives is written with a localized type.
    private static func hasLocalizedType(_ value: Expression, in scene: Scene) -> Bool {
        value.initializedType?.isLocalizedType ?? (scene.hasLocalizedResult && value.mayBeResult)
    }

    /// Whether it stands where a known API takes its key, perhaps in an arm of a ternary.
    private static func isKeyArgument(_ value: Expression) -> Bool {
        guard let call = value.enclosingCalls.first,
            let api =
                (call.callee.qualifier?.isSelf == true && call.callee.isInitializer
                ? call.callee.enclosingType : call.callee)?.lookupAPI, api.kind != .string,
            api.kind != .conversion
        else { return false }
        return call.arguments.enumerated().contains { place, argument in
            (place == api.place || argument.labelName != nil) && api.labels.contains(argument.label)
                && argument.value.branches.contains(value)
        }
    }

    /// Inside an extension of a localized type; or in a collection, where the member around it names such a type.
    private static func mayBeLocalized(_ value: Expression, in scene: Scene) -> Bool {
        guard value.call?.arguments.first?.value.stringLiteral == nil else { return false }
        return value.firstName?.enclosingType?.isLocalizedType == true
            || (value.isInCollection
                && value.declaration?.whole.names.contains(where: \.isLocalizedType) == true)
    }
}
