import L10nSyntax
import L10nText

/// All that the name in a call can mean, whatever the arguments.
extension Program {
    func signatures(calledBy call: SyntaxNode) -> [Signature] {
        guard let callee = call[.callee] else { return [] }
        if call.kind == .attribute {
            return wrapperInitializers(of: writtenType(callee), at: call)
        }
        if call.kind == .subscriptCall {
            return signatures(ofMember: "subscript", on: typeWithinChain(callee), at: call)
        }
        switch callee.kind {
        case .name where callee.name != "self" && !callee.name.hasPrefix("$"):
            return signatures(ofName: callee, in: call)
        case .member:
            let receiver = receiverType(of: callee)
            let owner = callee.name == "init" ? .metatype(receiver.instanceType ?? receiver) : receiver
            return signatures(ofMember: callee.name, on: owner, at: callee)
        default: return signatures(ofValue: typeWithinChain(callee), at: callee)
        }
    }

    /// The type of what stands before a member's dot. For `.primary.title` and `\.title`, their place gives the first.
    package func receiverType(of member: SyntaxNode) -> SwiftType {
        guard let base = member[.base] else { return implicitReceiver(of: member) }
        if base.kind == .name, member.keyPath != nil {
            return typeWithinChain(base).instanceType ?? .unknown
        }
        guard base.kind == .member, base[.base] == nil else { return typeWithinChain(base) }
        return memberValueType(named: base.name, of: implicitReceiver(of: base), at: base)
    }

    private func rootType(ofKeyPath keyPath: SyntaxNode) -> SwiftType {
        let expected = expectedType(at: keyPath).withoutOptionals
        if case .function(let parameters, _) = expected {
            return parameters.first ?? .unknown
        }
        return expected.arguments.first ?? .unknown
    }

    private func implicitReceiver(of member: SyntaxNode) -> SwiftType {
        if let keyPath = member.keyPath {
            return rootType(ofKeyPath: keyPath)
        }
        let expected = expectedType(at: member.wholeChain)
        return .metatype(
            ["some", "none"].contains(member.name) && expected.isOptional ? expected : expected.withoutOptionals)
    }

    private func signatures(ofName callee: SyntaxNode, in call: SyntaxNode) -> [Signature] {
        // A property does not hide a function of its name, and a method does not hide one with other labels.
        let found = meanings(of: callee.name, at: callee) { declaration in
            guard declaration.kind == .function else { return declaration.kind != .name || mayBeCalled(declaration) }
            return places(ofArgumentsIn: call, for: declaration) != nil
        }
        guard found.first?.declaration.declaresType ?? (callee.name.first?.isUppercase == true) else {
            return found.flatMap { signatures(of: $0, at: callee) }
        }
        return signatures(ofValue: typeWithinChain(callee), at: callee)
    }

    func mayBeCalled(_ variable: SyntaxNode) -> Bool {
        guard let type = declaredType(of: variable).withoutOptionals.nominal else { return true }
        return type.isForeign
            || !members(named: "callAsFunction", of: .nominal(type, arguments: []), from: variable).isEmpty
    }

    private func signatures(ofMember name: String, on receiver: SwiftType, at use: SyntaxNode) -> [Signature] {
        if name == "init", let type = receiver.instanceType, type != .unknown {
            return initializers(of: type, at: use)
        }
        if case .tuple = receiver {
            return signatures(ofValue: memberValueType(named: name, of: receiver, at: use), at: use)
        }
        let found = memberMeanings(named: name, of: receiver, at: use)
        if found.first?.declaration.declaresType == true {
            return signatures(ofValue: typeWithinChain(use), at: use)
        }
        if found.isEmpty, receiver.instanceType?.nominal != nil, name.first?.isUppercase == true {
            return signatures(ofValue: typeWithinChain(use), at: use)
        }
        return found.flatMap { signatures(of: $0, at: use) }
    }

    /// Every method of that name, for a receiver whose type is not known or not known in full.
    func signatures(ofAnyMethodNamed name: String, at use: SyntaxNode) -> [Signature] {
        let methods = files.declarations(named: name).filter { $0.kind == .function && $0.owner != nil && !$0.isStatic }
        return files.visible(methods, from: use).filter { files.isImported($0, at: use) }.map { method in
            let generics =
                (method.owner.map(selfType)?.nominal?.genericParameters ?? []) + method.children(.genericParameter)
            let known = signature(of: Meaning(declaration: method))
            return Signature(
                declaration: method, parameters: known.parameters, result: known.result,
                substitution: Substitution(receiver: .unknown, open: generics))
        }
    }

    private func signatures(of meaning: Meaning, at use: SyntaxNode) -> [Signature] {
        let declaration = meaning.declaration
        switch declaration.kind {
        case .function, .subscriptDeclaration: return [signature(of: meaning)]
        case .enumCase: return declaration[.parameters] == nil ? [] : [signature(of: meaning)]
        default: return signatures(ofValue: type(of: meaning), at: use)
        }
    }

    private func signatures(ofValue type: SwiftType, at use: SyntaxNode) -> [Signature] {
        switch type {
        case .metatype(let made): return initializers(of: made, at: use)
        case .function(let types, let result):
            let parameters = types.map { Signature.Parameter(label: "", type: $0) }
            return [Signature(declaration: nil, parameters: parameters, result: result, substitution: Substitution())]
        default: return memberMeanings(named: "callAsFunction", of: type, at: use).map(signature)
        }
    }

    func signature(of meaning: Meaning) -> Signature {
        let declaration = meaning.declaration
        let makesItsType = declaration.kind == .initializer || declaration.kind == .enumCase
        var receiver = meaning.receiver
        var open = Array(declaration.children(.genericParameter))
        if makesItsType, let type = receiver {
            (receiver, open) = opening(type, besides: open)
        }
        var result = makesItsType ? receiver ?? .unknown : resultType(of: declaration)
        if declaration.has(.mayFail) {
            result = optional(result)
        }
        return Signature(
            declaration: declaration, parameters: parameters(of: declaration), result: result,
            substitution: Substitution(receiver: receiver, open: open))
    }

    /// A generic type that is named without its arguments gets them from the call.
    private func opening(_ type: SwiftType, besides open: [SyntaxNode]) -> (SwiftType, [SyntaxNode]) {
        guard case .nominal(let nominal, let arguments) = type, arguments.allSatisfy({ $0 == .unknown }) else {
            return (type, open)
        }
        let generics = nominal.genericParameters
        return (.nominal(nominal, arguments: generics.map(SwiftType.parameter)), open + generics)
    }

    func parameters(of function: SyntaxNode) -> [Signature.Parameter] {
        if let known = memory.parameters[function] {
            return known
        }
        let cutsBefore = cuts
        let parameters = function.parameterList.map { Signature.Parameter($0, type: type(passedTo: $0)) }
        if cuts == cutsBefore {
            memory.parameters[function] = parameters
        }
        return parameters
    }

    private func type(passedTo parameter: SyntaxNode) -> SwiftType {
        let type = type(ofParameter: parameter)
        guard parameter[.type]?.has(.isAutoclosure) == true, case .function(_, let result) = type else { return type }
        return result
    }

    private func initializers(of type: SwiftType, at use: SyntaxNode) -> [Signature] {
        let written = members(named: "init", of: type, from: use).map {
            signature(of: Meaning(declaration: $0, receiver: type))
        }
        guard let nominal = type.nominal, !nominal.isStandIn else { return written }
        return written + nominal.declarations.compactMap { memberwiseInitializer(of: $0, type: type) }
    }

    /// The compiler makes one for a struct that declares no initializer in its own body.
    private func memberwiseInitializer(of structure: SyntaxNode, type: SwiftType) -> Signature? {
        let members = structure[.body]?.items ?? []
        guard structure.hasMemberwiseInitializer else { return nil }
        let variables = members.filter { $0.kind == .variable && !$0.has(.isStatic) }
        let (made, open) = opening(type, besides: [])
        return Signature(
            declaration: nil, parameters: variables.flatMap(\.items).compactMap(memberwiseParameter), result: made,
            substitution: Substitution(receiver: made, open: open))
    }

    private func memberwiseParameter(for binding: SyntaxNode) -> Signature.Parameter? {
        guard let variable = binding.parent, let name = binding[.pattern]?[.value], name.kind == .name else {
            return nil
        }
        let hasValue = binding[.value] != nil
        let isStored =
            binding[.body].map { $0.kind == .accessors && $0.items.allSatisfy { $0.name.hasSuffix("Set") } } ?? true
        guard isStored, !(hasValue && variable.has(.isConstant)) else { return nil }
        let attributes = variable.children(.attribute).map(\.name)
        var type = declaredType(of: name)
        let mayBeLeftOut = hasValue || (type.isOptional && !variable.has(.isConstant))
        if attributes.contains("Binding") {
            type = standard("Binding", type)
        }
        if attributes.contains(where: { $0.hasSuffix("Builder") }), !type.isFunction {
            type = .function([], result: type)
        }
        // A wrapper such as `@Environment` may bring its own value.
        let isWrapped = attributes.contains {
            $0.first?.isUppercase == true && $0 != "Binding" && !$0.hasSuffix("Builder")
        }
        return Signature.Parameter(
            label: name.name, type: type, isOptional: mayBeLeftOut || isWrapped || variable.has(.isConditional))
    }

    /// The variable's own value is the `wrappedValue`.
    private func wrapperInitializers(of wrapper: SwiftType, at attribute: SyntaxNode) -> [Signature] {
        initializers(of: wrapper, at: attribute).map { known in
            Signature(
                declaration: known.declaration, parameters: known.parameters.filter { $0.label != "wrappedValue" },
                result: known.result, substitution: known.substitution)
        }
    }
}
