import L10nScanner
import L10nSyntax
import L10nText

/// Finds the declarations that a name can mean. It narrows by the receiver's type where that is written down, and
/// else goes by the name alone. A collection or an optional has the type of its elements here.
final class Members {
    private static let depthLimit: Int = 8

    let code: CodeBase
    /// With the depth of the search, since one that failed deep down may succeed from higher up.
    private var knownTypes: [Expression: (type: String?, depth: Int)] = [:]

    init(_ code: CodeBase) { self.code = code }

    /// Empty where it means something that is not in the project; nil where that cannot be told.
    func declarations(for access: Access, depth: Int = 0) -> [Declaration]? {
        let name: String = access.name.text
        guard access.name.isMember else { return declarations(forBare: access.name) }
        guard let type = access.receiver.flatMap({ type(of: $0, depth: depth + 1) }), type != SystemNames.someAppleType
        else {
            return SystemNames.textMembers.contains(name) ? nil : code.declarations(named: name)
        }
        // `extension UITextField: Titled {}` meets a requirement with a member of the system's.
        let hasSystemWitness: Bool =
            SystemNames.textMembers.contains(name) && code.bodies(ofType: type).contains { $0.kind == .protocolType }
            && code.family(of: type).contains {
                code.index.isForeign($0) && $0 != type && code.index.ancestry(of: $0).contains(type)
            }
        return hasSystemWitness && name != "rawValue" ? nil : code.declarations(named: name, inFamilyOf: type)
    }

    /// Whether the use can be one of `member`.
    func mayMean(_ use: Name, _ member: Declaration) -> Bool {
        guard use.isMember else {
            return use.binder == nil && use.parameter == nil && declarations(forBare: use)?.contains(member) != false
        }
        guard let type = use.receiver.flatMap({ type(of: $0) }), let owner = member.ownerName else { return true }
        if code.family(of: type).contains(owner) { return true }
        // Nothing here says what Apple's types inherit, so any of them may have a member that an extension adds to another.
        let isAddedToApples: Bool = code.index.isForeign(owner)
        return isAddedToApples || (!code.index.hasBody(of: type) && !SystemNames.isApples(type))
    }

    func type(of value: Expression, depth: Int = 0) -> String? {
        if let known = knownTypes[value], known.type != nil || known.depth <= depth { return known.type }
        guard depth < Self.depthLimit else { return nil }
        if let cast = value.castType { return resolved(cast) }
        let type: String? =
            switch value.form {
            case .literal: "String"
            case .collection(let items) where value.elements?.count != items.count: nil
            case .choice(let options), .collection(let options):
                options.prefix(2).lazy.compactMap { self.type(of: $0, depth: depth + 1) }.first
            case .item(let whole, _): self.type(of: whole, depth: depth + 1)
            case .access(let access): self.type(of: access, depth: depth + 1)
            case .scalar, .sum, .other: nil
            }
        knownTypes[value] = (type, depth)
        return type
    }

    /// The collection whose items the closure gets, as in `items.map { … }` and `ForEach(items) { … }`.
    static func sequence(of closure: Closure) -> Expression? {
        guard let taker = closure.taker else { return nil }
        if SystemNames.iteratingViews.contains(taker.name.text) { return taker.name.call?.arguments.first?.value }
        return SystemNames.iteratingMethods.contains(taker.name.text) ? taker.receiver : nil
    }

    /// The innermost type around a name.
    static func enclosingType(of name: Name) -> String? { name.declaration?.typePath.last }

    private func declarations(forBare name: Name) -> [Declaration]? {
        let around: [Declaration] = name.declaration.map { [$0] + $0.ancestors } ?? []
        let nested: [Declaration] = around.filter { !$0.kind.isType }.flatMap(\.children).filter {
            $0.name?.hash == name.hash
        }
        guard nested.isEmpty else { return nested }
        for type in (name.declaration?.typePath ?? []).reversed() {
            guard let own = code.declarations(named: name.text, inFamilyOf: type) else { return nil }
            if !own.isEmpty { return own }
        }
        // A view controller's `title` is its own, whatever the files around it declare.
        guard around.isEmpty || !SystemNames.textMembers.contains(name.text) || name.binding != nil || name.call != nil
        else { return [] }
        return code.declarations(named: name.text)?.filter { $0.parent == nil }
    }

    private func type(of access: Access, depth: Int) -> String? {
        let name: Name = access.name
        if name.isSelf || name.isSelfType { return Self.enclosingType(of: name) }
        if let closure = name.enclosingClosure { return type(ofParameterOf: closure, depth: depth) }
        if let parameter = name.parameter { return resolved(parameter.name.writtenType) }
        if let binder = name.binder { return type(ofLocal: binder, depth: depth) }
        if name.text.hasPrefix("$"), !name.isMember, let owner = Self.enclosingType(of: name) {
            return resolved(code.declarations(named: String(name.text.dropFirst()), in: [owner])?.first?.elementType)
        }
        if name.isCapitalized,
            name.call == nil || access.receiver != nil || code.index.hasBody(of: name.text) || name.isLocalizedType
        {
            return name.text
        }
        let passesType: Bool =
            name.isInitializer || name.spells("allCases") || SystemNames.itemMembers.contains(name.text)
            || SystemNames.selectingMethods.contains(name.text)
        let found: [Declaration] = declarations(for: access, depth: depth) ?? []
        if passesType, found.isEmpty {
            return access.receiver.flatMap { type(of: $0, depth: depth) }
                ?? (name.isMember ? nil : Self.enclosingType(of: name))
        }
        // A property of one of Apple's types is of another, as `item.button` is.
        if found.isEmpty, name.call == nil, let owner = access.receiver.flatMap({ type(of: $0, depth: depth) }),
            !code.index.hasBody(of: owner), SystemNames.isApples(owner)
        {
            return SystemNames.someAppleType
        }
        let types: [String?] = found.map { member in
            member.kind == .cases
                ? member.ownerName
                : resolved(member.elementType) ?? member.storedValue.flatMap { type(of: $0, depth: depth) }
        }
        return Set(types).count == 1 ? types[0] : nil
    }

    /// `sheet(item:)` and its kin hand their closure that item.
    private func type(ofParameterOf closure: Closure, depth: Int) -> String? {
        let presented: Argument? = closure.taker?.name.call?.arguments.first {
            ($0.label == "item" && $0.value.text[0] == .dollar) || $0.label == "presenting"
        }
        return (Self.sequence(of: closure) ?? presented?.value).flatMap { type(of: $0, depth: depth) }
    }

    private func type(ofLocal binder: Name, depth: Int) -> String? {
        if let written = binder.writtenType { return resolved(written) }
        switch binder.source {
        case .value(let value?), .item(let value): return type(of: value, depth: depth)
        case .closureParameter(let closure): return type(ofParameterOf: closure, depth: depth)
        case .payload(let name, let place):
            let types: [String?] = (code.declarations(named: name.text) ?? []).flatMap(\.cases).filter {
                $0.name.hash == name.hash
            }.map {
                $0.name.call?.arguments.dropFirst(place).first?.value.lastName?.text
            }
            return Set(types).count == 1 ? types[0] : nil
        case .value(nil), .unknown: return nil
        }
    }

    private func resolved(_ type: Name?) -> String? {
        type.flatMap { $0.isSelfType ? Self.enclosingType(of: $0) : $0.isGenericParameter ? nil : $0.text }
    }
}
