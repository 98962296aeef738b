import L10nSyntax
import L10nText

/// One step back from a parameter or from `self`, to the callers.
extension ValueFlow {
    func sources(ofParameter parameter: SyntaxNode, _ path: [Value.Part]) -> [ValueSource] {
        if parameter.parent?.role == .capture, let value = parameter[.value] {
            return [.copy(.expression(value, path))]
        }
        guard let function = parameter.function else { return [.unknown(parameter)] }
        switch function.kind {
        case .closure:
            let all = function.parameterList
            let place = all.firstIndex(of: parameter) ?? 0
            return sources(ofParameterAt: place, among: all.count, ofClosure: function, path)
        case .accessor: return valuesAssigned(through: function, path)
        case .function, .initializer:
            // The body may write to an `inout` parameter too.
            let written = parameter.text.includes("inout ") ? writes(to: parameter, path) : []
            return arguments(for: parameter, of: function, path) + wrappedValues(heldBy: parameter, path) + written
        default: return [.unknown(parameter)]
        }
    }

    private func arguments(for parameter: SyntaxNode, of function: SyntaxNode, _ path: [Value.Part]) -> [ValueSource] {
        let isOverride = function.kind == .function && function.isDispatched
        guard !isOverride,
            !mayBeCalledWithoutItsName(function),
            !surroundings.isReachedFromOutside(function),
            let path = parameter.has(.isVariadic) ? path.afterElement : path,
            let uses = uses(of: function)
        else { return [.unknown(parameter)] }
        guard !uses.isEmpty || !mayBeCalledBySystem(function) else { return [.unknown(parameter)] }
        return uses.flatMap { use -> [ValueSource] in
            guard let call = use.node.call else { return sources(givenTo: use.node, naming: function, parameter, path) }
            var values = program.arguments(of: call, for: function)?[parameter.place] ?? []
            if values.isEmpty, let fallback = parameter[.value] {
                values = [fallback]
            }
            return values.map { .copy(.expression($0, path)) }
        }
    }

    /// For a function that is handed on as a value.
    private func sources(
        givenTo use: SyntaxNode, naming function: SyntaxNode, _ parameter: SyntaxNode, _ path: [Value.Part]
    )
        -> [ValueSource]
    {
        guard isHandedOn(function, at: use) else { return [] }
        guard function.parameterList.count > 1 else { return [sourceOfElements(givenTo: use, path)] }
        return [sourceOfElements(givenTo: use, [.field(label: "", place: parameter.place)] + path)]
    }

    /// For a use that is no call: whether it hands the function on, and is no property of the same name.
    package func isHandedOn(_ function: SyntaxNode, at use: SyntaxNode) -> Bool {
        guard !use.isAssigned, use.role != .base, use.keyPath == nil, !program.isPattern(use) else { return false }
        guard use.mayName(function.parameterList.map(\.label)) else { return false }
        guard function.kind != .initializer, program.refers(use, to: function) != .yes else { return true }
        // On a value of unknown type, only the place can show that a function is meant.
        if use.text.last == .closeParen || program.expectedType(at: use).withoutOptionals.isFunction {
            return true
        }
        if case .copy = sourceOfElements(givenTo: use, []) {
            return true
        }
        let isDynamic = program.receiverType(of: use).nominal?.isOwn == true
        return use.kind == .member && isDynamic
    }

    /// What a member of a library's type is used on.
    func sources(ofReceiverOf member: SyntaxNode, _ path: [Value.Part]) -> [ValueSource] {
        guard member.kind == .function || member.kind == .name,
            !surroundings.isReachedFromOutside(member),
            let uses = uses(of: member, where: { member.isSettable || !$0.isAssigned })
        else { return [.unknown(member)] }
        return uses.map { sourceOfReceiver(at: $0.node, path) }
    }

    /// What a use of a member has as its `self`, whether or not that is written.
    package func sourceOfReceiver(at use: SyntaxNode, _ path: [Value.Part]) -> ValueSource {
        if let keyPath = use.keyPath, use[.base]?.kind != .member {
            return sourceOfElements(givenTo: keyPath, path)
        }
        guard use.kind == .member else { return sourceOfSelf(at: use, path) }
        guard let base = use[.base] else { return .unknown(use) }
        // `String.localized` is the method itself, which takes any string.
        if program.receiverType(of: use).instanceType?.nominal?.isStandIn == true {
            return sourceOfElements(givenTo: use, path)
        }
        return .copy(.expression(base, path))
    }

    /// By Swift's own syntax, as `T(key:)` for a protocol that requires an initializer, or as a delegate's method.
    package func mayBeCalledWithoutItsName(_ function: SyntaxNode) -> Bool {
        guard function.kind == .initializer else {
            let isOperator = function.nameView == nil
            return isOperator || LibraryConventions.implicitlyCalled.contains(function.name) || isCallback(function)
        }
        let labels = function.parameterList.map(\.label)
        if labels == ["stringInterpolation"] || labels.first?.hasSuffix("Literal") == true {
            return true
        }
        guard let type = program.ownerType(of: function) else { return true }
        return isInitializerRequired(of: type) { $0 == labels }
    }

    /// A delegate's method takes its sender first, after whose type the protocol is named.
    private func isCallback(_ function: SyntaxNode) -> Bool {
        guard let sender = function.parameterList.first.map(program.type(ofParameter:))?.withoutOptionals.nominal,
            let owner = program.ownerType(of: function)
        else { return false }
        return program.lineage(of: owner).contains { ancestor in
            let isDelegate = ancestor.name.hasSuffix("Delegate") || ancestor.name.hasSuffix("DataSource")
            return isDelegate && !ancestor.isOwn && ancestor.name.hasPrefix(sender.name)
        }
    }

    /// A method that nothing here calls may meet a requirement of a library's.
    private func mayBeCalledBySystem(_ function: SyntaxNode) -> Bool {
        guard let owner = program.ownerType(of: function), !function.isPrivate else { return false }
        if function.objectiveCName != nil {
            return true
        }
        guard function.kind == .initializer || !function.isStatic || owner.kind != .classDeclaration else {
            return false
        }
        return program.lineage(of: owner).contains { $0 !== owner && $0.mayInheritUnseen && $0.name != "NSObject" }
    }
}

extension SyntaxNode {
    /// For a parameter: the function, closure or accessor that has it.
    package var function: SyntaxNode? { ancestors.first { $0.kind != .parameters } }

    /// How the selector of a declaration starts, if Objective-C can see it.
    package var objectiveCName: String? {
        let marks = attributeNames + (owner?.attributeNames ?? [])
        guard marks.contains("objc") || marks.contains("objcMembers") else { return nil }
        let attribute = statement.children(.attribute).first { $0.name == "objc" }
        if let given = attribute?[.arguments]?.text.dropFirst().prefix(while: \.isNamePart), !given.isEmpty {
            return String(decoding: given, as: UTF8.self)
        }
        guard kind == .initializer else { return name }
        return "initWith" + (parameterList.first?.label.capitalizedFirst ?? "")
    }

    /// Whether a variable is stored, or has a setter.
    package var isSettable: Bool {
        guard kind == .name else { return false }
        return getter == nil || binding?[.body]?.items.contains { $0.kind == .accessor && $0.name != "get" } == true
    }
}
