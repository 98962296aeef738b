import L10nModel
import L10nScanner
import L10nSyntax
import L10nText

/// One way in which a variable gets a value.
enum Supply {
    case value(Expression)
    case item(of: Expression)
    /// What is put into a collection, or joined to a string.
    case change([Expression])
    /// The `self` of a member of `String`.
    case receiver(of: Declaration)
    /// A literal that no call shows, or the key of a lookup that is judged where it is made.
    case spelledElsewhere
    case unknown(Expression)
}

/// Finds all that can be put into a variable, a property or a parameter. It takes one step backward, and no more.
struct Suppliers {
    let members: Members

    var code: CodeBase { members.code }

    func of(local binder: Name) -> [Supply] {
        let first: [Supply] =
            switch binder.source {
            case .value(let value): value.map { [.value($0)] } ?? []
            case .item(let whole): [.item(of: whole)]
            case .closureParameter(let closure):
                [Members.sequence(of: closure).map(Supply.item) ?? .unknown(binder.expression)]
            case .payload(let name, let place): of(payload: place, ofCase: name)
            case .unknown: [.unknown(binder.expression)]
            }
        let isWrapped: Bool = binder.wrapper.map { !SystemNames.plainAttributes.contains($0.text) } ?? false
        return first + (isWrapped ? [.unknown(binder.expression)] : binder.uses.compactMap(supply))
    }

    func of(storedProperty property: Declaration) -> [Supply] {
        guard let name = property.name else { return [] }
        let initial: [Supply] = property.storedValue.map { [.value($0)] } ?? []
        if property.isConstant, !initial.isEmpty { return initial }
        let home: Int = code.number(of: property.file)
        // Only a type's own initializers can set a constant.
        let files: [Int]? =
            property.isConstant || property.access == .private
            ? ([home] + code.index.scopes(of: property.ownerName ?? "").map(\.file)).uniqued() : nil
        guard !isSetUnseen(property), let uses = code.uses(of: name.text, in: files) else {
            return [.unknown(name.expression)]
        }
        let written: [Supply] = uses.compactMap { use in
            let isOpenKeyPath: Bool = !property.isConstant && use.keyPath.map(Self.isOnlyRead) == false
            guard let supply = isOpenKeyPath ? .unknown(use.expression) : supply(by: use),
                members.mayMean(use, property)
            else { return nil }
            return supply
        }
        // `$name` hands out a binding, and `_name` is the wrapper itself.
        let wrapped: [Name] =
            property.attributes.isEmpty ? [] : ["$", "_"].flatMap { code.uses(of: $0 + name.text, in: [home]) ?? [] }
        let inspected: [Supply] = property.attributes.contains { $0.spells("IBInspectable") } ? [.spelledElsewhere] : []
        return initial + written + inspected + memberwiseArguments(for: property)
            + wrapped.map { .unknown($0.expression) }
    }

    /// What a member of `String` is used on.
    func receivers(of member: Declaration) -> [Supply] {
        guard let name = member.name, !code.isReachedFromOutside(member), let uses = code.uses(of: name.text) else {
            return [.unknown(member.whole)]
        }
        return uses.filter { members.mayMean($0, member) }.compactMap { use in
            if let keyPath = use.keyPath {
                return use.startsKeyPath ? Self.mappedItems(by: keyPath) : .unknown(keyPath)
            }
            guard !use.isMember else { return use.receiver.map(Supply.value) }
            return use.isValue ? use.declaration.map(Supply.receiver) : nil
        }
    }

    /// `function` in `items.map(function)` gets the items. Anywhere else it may get anything.
    static func mappedItems(by function: Expression) -> Supply {
        guard let callee = function.enclosingArgument?.call?.callee, SystemNames.iteratingMethods.contains(callee.text),
            let items = callee.receiver
        else { return .unknown(function) }
        return .item(of: items)
    }

    private func supply(by use: Name) -> Supply? {
        switch use.write(isMutating: { code.declarations(named: $0)?.contains(where: \.isMutating) ?? false })
        {
        case .assignment(let value): .value(value)
        case .change(let values): .change(values)
        case .unknown: .unknown(use.expression)
        case nil: use.tupleItem.map(Supply.value)
        }
    }

    private static func isOnlyRead(_ keyPath: Expression) -> Bool {
        keyPath.enclosingArgument.map {
            $0.label == "id" || SystemNames.iteratingMethods.contains($0.call?.callee.text ?? "")
        } ?? false
    }

    private func isSetUnseen(_ property: Declaration) -> Bool {
        let isDecoded: Bool = !property.isStatic && property.ownerName.map(isDecoded) == true
        return isDecoded || code.isReachedFromOutside(property) || property.modifiers.contains(.dispatched)
            || property.attributes.contains { !SystemNames.plainAttributes.contains($0.text) }
            || (!property.isStatic
                && property.parent?.attributes.contains { !SystemNames.plainAttributes.contains($0.text) } == true)
            || (property.objectiveCName != nil && !property.isConstant
                && !code.files(naming: ["setValuesForKeys", "setValue"]).isEmpty)
    }

    /// A protocol or a superclass of unread code may decode it too.
    private func isDecoded(_ type: String) -> Bool {
        code.index.ancestry(of: type).contains {
            SystemNames.decodedTypes.contains($0)
                || (code.index.isForeign($0) && !SystemNames.leavesPropertiesAlone($0))
        }
    }

    func memberwiseArguments(for property: Declaration) -> [Supply] {
        guard let type = property.parent, type.kind == .structure, !property.isStatic, let label = property.name,
            !type.children.contains(where: { $0.kind == .initializer })
        else { return [] }
        guard !isInitializerRequired(of: type.name?.text ?? "", labelled: { $0.contains(label.text) }),
            let calls = constructions(of: type.name?.text ?? "", label: label.text)
        else {
            return [.unknown(label.expression)]
        }
        let labels = Set(type.children.compactMap { $0.name?.text })
        return calls.compactMap { use in
            guard let call = use.construction, !call.isReference else {
                return use.isInitializer && !use.isImplicitMember
                    ? Self.mappedItems(by: use.call?.expression ?? use.expression) : nil
            }
            return call.arguments.allSatisfy { labels.contains($0.label) }
                ? call.argument(label.text).map { .value($0.value) } : nil
        }
    }

    private func of(payload place: Int, ofCase name: Name) -> [Supply] {
        let cases: [Declaration] = code.declarations(named: name.text)?.filter { $0.kind == .cases } ?? []
        // The system's enums have such cases too.
        guard !cases.isEmpty, !["some", "success", "failure", "string", "text"].contains(name.text),
            !cases.contains(where: {
                $0.ownerName.map(isDecoded) == true || (code.project.isLibrary && $0.parent?.access == .public)
            }),
            let uses = code.uses(of: name.text)
        else { return [.unknown(name.expression)] }
        return uses.filter { use in use.isMember && !use.isInPattern && cases.contains { members.mayMean(use, $0) } }
            .compactMap { use in
                guard let call = use.call else {
                    return use.qualifier?.isCapitalized == true ? Self.mappedItems(by: use.expression) : nil
                }
                return call.arguments.dropFirst(place).first.map { .value($0.value) } ?? .unknown(use.expression)
            }
    }

}
