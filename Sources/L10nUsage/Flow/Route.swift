import L10nModel
import L10nScanner
import L10nSyntax
import L10nText

/// The way from a place in a file to a lookup: the call there, and what happens to the string after it.
struct Route {
    let site: LookupSite
    let scene: Scene
    var prefix: ByteString = .empty
    var suffix: ByteString = .empty
    /// Whether the key is the `self` of a `String` member, which is not written.
    var takesImplicitSelf: Bool = false

    private static let optionLabels: Set<String> = ["comment", "table", "tableName", "bundle", "locale"]

    init(_ site: LookupSite, in scene: Scene) {
        self.site = site
        self.scene = scene
    }

    /// Nil unless `name` is a use of `wrapper`.
    init?(through wrapper: Wrapper, at name: Name, in scene: Scene) {
        let signature: Wrapper.Signature = wrapper.signature
        if let uses = wrapper.libraryUses, LibraryMembers.use(at: name).map(uses.contains) != true { return nil }
        let isOnType: Bool = name.qualifier?.isCapitalized == true
        // `JSON.string(x)` makes a case, and cannot call an instance method of that name.
        if isOnType, wrapper.isMethod, !wrapper.isStatic, signature.keyParameter != nil { return nil }
        self.init(
            LookupSite(
                name.call?.expression ?? name.expression, callee: name, kind: wrapper.interpolates ? .value : .string,
                in: scene), in: scene)
        (site.lookup.table, site.lookup.bundle, site.lookup.calledWrapper) = (
            wrapper.table, wrapper.bundle, wrapper.title
        )
        (prefix, suffix, site.lookup.hasOtherJob) = (signature.prefix, signature.suffix, wrapper.hasOtherJob)
        if Self.isPassedAsValue(wrapper, at: name) { return }
        let arguments: [Argument] = name.call?.arguments ?? []
        if let owner = signature.owner {
            // `.init(key:)` does not name its type, so only a label can suggest the wrapper.
            site.lookup.isCertain = name.qualifier?.text == owner
            guard site.lookup.isCertain || (!isOnType && arguments.first?.labelName != nil) else { return nil }
        } else if name.isImplicitMember {
            return nil
        }
        guard
            let lists = signature.parameters.map({ $0.values(among: arguments, needed: signature.keyParameter ?? .max) }
            ) ?? [:]
        else { return nil }
        let values: [Int: Expression] = lists.compactMapValues(\.first)
        // What else a wrapper does with its text is not known, so only what it formats is counted.
        if site.lookup.isShownUnformatted {
            (site.lookup.isShownUnformatted, site.lookup.argumentCount) = (false, wrapper.takesOnlyKey ? 0 : nil)
        }
        if let place = wrapper.formatParameter, lists[place] != nil || wrapper.alwaysFormats,
            name.call?.hasGenericArguments == false
        {
            FormatCalls.note(arguments: lists[place] ?? [], in: &site.lookup)
        }
        let key: Expression?
        if signature.parameters == nil {
            let first: Expression? = arguments.first { !Self.optionLabels.contains($0.label) }?.value
            let takesReceiver: Bool =
                first == nil || name.receiver?.stringLiteral != nil || (wrapper.libraryUses != nil && !isOnType)
            key = takesReceiver ? name.receiver ?? first : first
        } else if let parameter = signature.keyParameter {
            key = name.isMember && !wrapper.isMethod && signature.owner == nil && !isOnType ? nil : values[parameter]
        } else {
            key = name.receiver
            takesImplicitSelf = !name.isMember && scene.extendsString && name.isValue
        }
        guard key != nil || takesImplicitSelf else { return nil }
        site.read(arguments.filter { $0.value != key })
        if let table = wrapper.tableParameter.flatMap({ values[$0] }) { site.setTable(table) }
        if let bundle = wrapper.bundleParameter.flatMap({ values[$0] }) { site.setBundle(bundle) }
        if let fallback = wrapper.defaultParameter.flatMap({ values[$0] }) { site.setFallback(fallback) }
        if let key { site.setKey(key) }
    }

    /// `keys.map(tr)`, `Renderer(translate: tr)` or `keys.map(\.localized)`, which can look up anything.
    private static func isPassedAsValue(_ wrapper: Wrapper, at name: Name) -> Bool {
        if name.startsKeyPath { return wrapper.signature.keyParameter == nil }
        if let call = name.call, call.isReference {
            let labels: [String] = call.argumentList.names.map { $0.spells("_") ? "" : $0.text }
            return wrapper.signature.parameters?.map(\.label) ?? labels == labels
                && wrapper.signature.owner.map { $0 == name.qualifier?.text } ?? true
        }
        // `String.localized` is the method itself, which takes any string.
        if name.call == nil, name.qualifier?.spells("String") == true, !wrapper.isStatic { return true }
        guard wrapper.signature.keyParameter != nil, name.call == nil, !name.isCapitalized, name.assignedValue == nil
        else { return false }
        if let owner = wrapper.signature.owner { return name.qualifier?.text == owner }
        let value: Expression = name.expression
        let argument: Argument? = value.enclosingArgument
        if argument?.label == "", ["map", "compactMap", "flatMap"].contains(argument?.call?.callee.text) {
            return true
        }
        // Elsewhere it takes a function whose name no variable hides.
        guard name.isValue, !name.startsChain, !name.isImplicitMember,
            argument != nil || value.destination != nil || value.enclosingArray != nil || value.mayBeResult
                || value.isFallback
        else { return false }
        if wrapper.isMethod, !name.isMember || name.qualifier?.isSelf == true {
            return name.binding == nil && Members.enclosingType(of: name) == wrapper.typeName
        }
        if wrapper.isMethod, !wrapper.isStatic {
            let root: Name? = name.receiver?.firstName
            return [root, root?.binding?.parameter?.type, root?.binding?.variable?.type].contains {
                $0?.text == wrapper.typeName
            }
        }
        return name.isMember
            ? wrapper.isStatic && name.qualifier?.isCapitalized == true : !wrapper.isMethod && name.binding == nil
    }

}
