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
            let written = parameter.isMutableParameter ? writes(to: parameter, path) : []
            return arguments(for: parameter, of: function, path) + wrappedValues(heldBy: parameter, path) + written
        default: return [.unknown(parameter)]
        }
    }

    private func arguments(for parameter: SyntaxNode, of function: SyntaxNode, _ path: [Value.Part]) -> [ValueSource] {
        let isOverride = function.kind == .function && function.isDispatched
        guard !isOverride,
            parameter.takesStringLiteral || !mayBeCalledWithoutItsName(function),
            !surroundings.isReachedFromOutside(function),
            let path = parameter.has(.isVariadic) ? path.afterElement : path,
            let uses = uses(of: function)
        else { return [.unknown(parameter.takesStringLiteral ? function : parameter)] }
        var sources = uses.flatMap { use -> [ValueSource] in
            guard let call = use.node.call else {
                return self.sources(givenTo: use.node, naming: function, parameter, path)
            }
            let values = program.arguments(of: call, for: function)?[parameter.place] ?? []
            return values.map { .copy(.expression($0, path)) }
        }
        if let fallback = parameter[.value] {
            sources.append(.copy(.expression(fallback, path)))
        }
        if parameter.takesStringLiteral || (uses.isEmpty && mayBeCalledBySystem(function)) {
            sources.append(.unknown(parameter))
        }
        return sources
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
        guard use.kind == .member else { return false }
        let receiver = program.receiverType(of: use).withoutOptionals
        if (receiver.instanceType ?? receiver).nominal?.isOwn == true {
            return true
        }
        return receiver == .unknown && !function.isStatic && !mayBeProperty(use)
    }

    /// Whether the app or a library may have a property by the name of a member.
    private func mayBeProperty(_ member: SyntaxNode) -> Bool {
        let files = program.files
        if files.isStandInMember(member.name) || files.importsLibrary(at: member) {
            return true
        }
        return files.declarations(named: member.name).contains { $0.kind == .name }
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
                || mayMeetUnseenRequirement(function)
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

    /// An extension that adopts a library's protocol holds the methods which that library calls.
    private func mayMeetUnseenRequirement(_ function: SyntaxNode) -> Bool {
        guard let body = function.owner, !function.isPrivate, !function.isStatic else { return false }
        let adopted = body.children(.inherited).map(program.writtenType).flatMap(\.nominalParts)
        return adopted.contains { type in
            let isDelegate = type.name.hasSuffix("Delegate") || type.name.hasSuffix("Listener")
            guard type.isForeign, isDelegate || body.kind == .typeExtension else { return false }
            return !LibraryConventions.isApples(type.name) && program.files.importsLibrary(at: function)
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

    /// Whether the body of its function may change it.
    package var isMutableParameter: Bool { text.includes("inout ") || text.includes("consuming ") }

    /// Whether it is the parameter of `init(stringLiteral:)` or its kin.
    package var takesStringLiteral: Bool {
        kind == .parameter && LibraryConventions.stringLiteralLabels.contains(label)
    }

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
