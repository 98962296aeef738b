import L10nModel
import L10nSyntax

/// `.init(localized:)`, `.init("key", table:)`, and `.init(text)` where the type may be a localized one.
enum Initializers {
    private static let optionLabels: Set<String> = [
        "table", "tableName", "bundle", "defaultValue", "comment", "locale",
    ]

    static func sites(at name: Name, in context: DeclarationContext) -> [LookupSite] {
        if name.isImplicitMember {
            return name.call.map { implicitSites(in: $0, context: context) } ?? []
        }
        let isOfOwnType = name.isSelfType || name.qualifier.map { $0.isSelf || $0.isSelfType } == true
        guard let api = (isOfOwnType ? name.enclosingType : name.qualifier)?.lookupAPI, api.kind != .modifier else {
            return []
        }
        if let call = name.call {
            return AppleLookups.sites(in: call, api: api, context: context)
        }
        guard api.kind == .conversion, name.isInitializer else { return [] }
        // `keys.map(LocalizedStringKey.init)`
        let site = LookupSite(name.expression, callee: name, kind: .string, in: context)
        site.lookup.table = api.table
        site.lookup.bundle = api.bundle
        return [site]
    }

    /// `LocalizedStringKey(…)`, `String.LocalizationValue(…)` or `.init(…)` of one string.
    static func isConversion(_ call: Call) -> Bool {
        let callee = call.callee
        guard callee.isInitializer ? callee.isImplicitMember : callee.lookupAPI?.kind == .conversion else {
            return false
        }
        let labels = call.arguments.map(\.label)
        return labels == [""] || labels == ["stringLiteral"]
    }

    private static func implicitSites(in call: Call, context: DeclarationContext) -> [LookupSite] {
        let label = call.firstLabel?.text ?? ""
        if label == "localized" {
            return AppleLookups.sites(in: call, api: LookupAPI(kind: .value, labels: [label]), context: context)
        }
        guard label.isEmpty || label == "stringLiteral",
            case let arguments = call.arguments,
            let key = arguments.first?.value,
            arguments.dropFirst().allSatisfy({ optionLabels.contains($0.label) })
        else { return [] }
        let whole = call.expression
        let isTyped =
            hasLocalizedType(whole, in: context) || isKeyArgument(whole) || mayBeLocalized(whole, in: context)
        let site = LookupSite(
            whole, callee: call.callee, kind: arguments.count > 1 ? .value : label.isEmpty ? .conversion : .string,
            in: context)
        if arguments.count > 1 {
            site.read(arguments)
            site.lookup.isCertain = isTyped || site.table != nil
        } else {
            site.lookup.table = .assumed
            site.lookup.bundle = .unknown
            site.lookup.isCertain = false
            if !isTyped {
                // The type may be an alias, or be declared in another file.
                let taker = whole.enclosingArgument?.call?.callee
                let collection =
                    taker?.spells("append") == true || taker?.spells("insert") == true ? taker?.qualifier : nil
                let destination =
                    collection ?? whole.finalDestination ?? (whole.mayBeResult ? context.member?.type : nil)
                guard key.stringLiteral == nil else { return [] }
                site.lookup.requiredLabel = destination?.text ?? ""
            }
        }
        site.setKey(key)
        return [site]
    }

    /// Whether the variable or the result that it gives is written with a localized type.
    private static func hasLocalizedType(_ value: Expression, in context: DeclarationContext) -> Bool {
        value.initializedType?.isLocalizedType ?? (context.hasLocalizedResult && value.mayBeResult)
    }

    /// Whether it stands where a known API takes its key, perhaps in an arm of a ternary.
    private static func isKeyArgument(_ value: Expression) -> Bool {
        guard let call = value.enclosingCalls.first,
            let api =
                (call.callee.qualifier?.isSelf == true && call.callee.isInitializer
                ? call.callee.enclosingType : call.callee)?.lookupAPI,
            api.kind != .string,
            api.kind != .conversion
        else { return false }
        return call.arguments.enumerated().contains { place, argument in
            (place == api.place || argument.labelName != nil) && api.labels.contains(argument.label)
                && argument.value.branches.contains(value)
        }
    }

    /// Inside an extension of a localized type; or in a collection, where the member around it names such a type.
    private static func mayBeLocalized(_ value: Expression, in context: DeclarationContext) -> Bool {
        guard value.call?.arguments.first?.value.stringLiteral == nil else { return false }
        return value.firstName?.enclosingType?.isLocalizedType == true
            || (value.isInCollection
                && value.declaration?.whole.names.contains(where: \.isLocalizedType) == true)
    }
}
