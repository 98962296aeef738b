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

    private var code: CodeBase { members.code }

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
        return first + binder.uses.compactMap(Self.supply)
    }

    func of(storedProperty property: Declaration) -> [Supply] {
        guard let name = property.name else { return [] }
        let initial: [Supply] = property.storedValue.map { [.value($0)] } ?? []
        if property.isConstant, !initial.isEmpty { return initial }
        let home: Int = code.number(of: property.file)
        // Only a type's own initializers can set a constant.
        let files: [Int]? =
            property.isConstant || property.access == .private
            ? ([home] + (code.scopes[property.ownerName ?? ""] ?? []).map(\.file)).uniqued() : nil
        guard !isSetUnseen(property), let uses = code.uses(of: name.text, in: files) else {
            return [.unknown(name.expression)]
        }
        let written: [Supply] = uses.compactMap { use in
            let isOpenKeyPath: Bool = !property.isConstant && use.keyPath.map(Self.isOnlyRead) == false
            guard let supply = isOpenKeyPath ? .unknown(use.expression) : Self.supply(by: use),
                members.mayMean(use, property)
            else { return nil }
            return supply
        }
        // `$name` hands out a binding, and `_name` is the wrapper itself.
        let wrapped: [Name] =
            property.attributes.isEmpty ? [] : ["$", "_"].flatMap { code.uses(of: $0 + name.text, in: [home]) ?? [] }
        return initial + written + memberwiseArguments(for: property) + wrapped.map { .unknown($0.expression) }
    }

    func of(_ parameter: Parameter) -> [Supply] {
        let function: Declaration = parameter.function
        let place: Expression = parameter.name.expression
        if ["stringLiteral", "unicodeScalarLiteral", "extendedGraphemeClusterLiteral", "wrappedValue"].contains(
            parameter.label)
            || forwardsBundleLookup(function)
        {
            return [.spelledElsewhere]
        }
        guard function.kind != .subscript, !function.modifiers.contains(.dispatched) || function.kind == .initializer,
            !code.isReachedFromOutside(function), let uses = uses(of: function)
        else { return [.unknown(place)] }
        let signature: [Wrapper.Parameter] = function.parameters.map(Wrapper.Parameter.init)
        var supplies: [Supply] = []
        for use in uses {
            guard let call = use.call, !call.isReference else {
                let fits: Bool = use.call.map { $0.argumentList.names.count == signature.count } ?? true
                if fits, isValue(use, of: function) {
                    supplies.append(Self.mappedItems(by: use.call?.expression ?? use.expression))
                }
                continue
            }
            guard let values = signature.values(among: call.arguments, needed: parameter.place) else { continue }
            supplies +=
                values[parameter.place].map { $0.map(Supply.value) } ?? parameter.defaultValue.map { [.value($0)] } ?? [
                    .spelledElsewhere
                ]
        }
        return supplies.isEmpty && mayBeCalledBySystem(function) ? [.unknown(place)] : supplies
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

    private static func supply(by use: Name) -> Supply? {
        switch use.write {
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
            || property.parent?.attributes.contains { $0.spells("Model") } == true
    }

    private func isDecoded(_ type: String) -> Bool {
        !code.ancestry(of: type).isDisjoint(with: SystemNames.decodedTypes)
    }

    private func memberwiseArguments(for property: Declaration) -> [Supply] {
        guard let type = property.parent, type.kind == .structure, !property.isStatic, let label = property.name,
            !type.children.contains(where: { $0.kind == .initializer })
        else { return [] }
        guard let calls = constructions(of: type.name?.text ?? "", label: label.text) else {
            return [.unknown(label.expression)]
        }
        let labels = Set(type.children.compactMap { $0.name?.text })
        return calls.compactMap { use in
            guard let call = use.call, !call.isReference else {
                return use.isInitializer && !use.isImplicitMember
                    ? Self.mappedItems(by: use.call?.expression ?? use.expression) : nil
            }
            return call.arguments.allSatisfy { labels.contains($0.label) }
                ? call.argument(label.text).map { .value($0.value) } : nil
        }
    }

    private func of(payload place: Int, ofCase name: Name) -> [Supply] {
        let cases: [Declaration] = code.declarations(named: name.text, in: nil)?.filter { $0.kind == .cases } ?? []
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

    private func uses(of function: Declaration) -> [Name]? {
        guard function.kind != .initializer else {
            return constructions(of: function.ownerName ?? "", label: function.parameters.first?.label ?? "")
        }
        let isHidden: Bool = function.access == .private || (function.parent != nil && function.ownerName == nil)
        return function.name.flatMap { code.uses(of: $0.text, in: isHidden ? [code.number(of: function.file)] : nil) }?
            .filter {
                members.mayMean($0, function)
            }
    }

    /// `Type(…)`, `Self(…)` and `init` wherever they may mean `type`. An implicit `.init` shows only its labels.
    private func constructions(of type: String, label: String) -> [Name]? {
        let aliases: [String] = code.project.sources.flatMap {
            $0.aliases.filter { $0.target.last == type }.map(\.name)
        }
        let names: [String] = (code.family(of: type).filter { code.ancestry(of: $0).contains(type) } + aliases).sorted()
        let files: [Int] =
            (code.files(naming: names + [Name.initializer(label: label)]) + (code.scopes[type] ?? []).map(\.file))
            .uniqued()
        let uses: [[Name]] = (names + ["init", "Self"]).compactMap { code.uses(of: $0, in: files) }
        guard uses.count == names.count + 2 else { return nil }
        return uses.joined().filter { use in
            guard use.isInitializer || use.isSelfType else { return use.call != nil }
            guard !use.isImplicitMember else {
                return use.call?.expression.initializedType.map { names.contains($0.text) || !$0.isCapitalized } ?? true
            }
            let qualifier: Name? = use.isSelfType ? use : use.qualifier
            let owner: String? =
                qualifier?.isCapitalized == true && qualifier?.isSelfType == false
                ? qualifier?.text : Members.enclosingType(of: use)
            return (use.call != nil || use.isInitializer) && owner.map(names.contains) ?? true
        }
    }

    /// Whether a use without arguments hands the function on, and is no label or property of the same name.
    private func isValue(_ use: Name, of function: Declaration) -> Bool {
        guard function.kind != .initializer else { return use.isInitializer && Access(use).closure == nil }
        return use.isValue && members.declarations(for: Access(use))?.contains { $0.kind != .function } != true
    }

    /// Every lookup passes through such a method, and each is judged where it starts.
    private func forwardsBundleLookup(_ function: Declaration) -> Bool {
        function.ownerName.map { code.ancestry(of: $0).contains("Bundle") } == true && function.parameters.count == 3
            && (function.modifiers.contains(.dispatched) || function.objectiveCName != nil)
    }

    /// A method that nothing here calls may be a delegate's.
    private func mayBeCalledBySystem(_ function: Declaration) -> Bool {
        guard let owner = function.ownerName, function.access != .private, !KnownAPIs.stringTypes.contains(owner) else {
            return false
        }
        return function.objectiveCName != nil
            || code.ancestry(of: owner).contains { type in
                type != owner && !SystemNames.quietProtocols.contains(type)
                    && code.bodies(ofType: type).allSatisfy { $0.kind == .typeExtension }
            }
    }
}
