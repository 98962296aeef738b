import L10nSyntax

/// The type of a variable, a parameter or any other declaration.
extension Program {
    func type(of meaning: Meaning) -> SwiftType {
        let declaration = meaning.declaration
        if declaration.declaresType {
            return .metatype(type(declaredBy: declaration, on: meaning.receiver))
        }
        let generics = Array(declaration.children(.genericParameter))
        return substituting(declaredType(of: declaration), Substitution(receiver: meaning.receiver, open: generics))
    }

    /// In the terms of its own generic parameters, and of those of its type.
    package func declaredType(of declaration: SyntaxNode) -> SwiftType {
        remembering(.declaredType, of: declaration) {
            switch declaration.kind {
            case .name: concrete(declaration.binding.map(type(ofBinding:)) ?? expectedType(at: declaration))
            case .parameter: typeInBody(ofParameter: declaration)
            case .function:
                .function(declaration.parameterList.map(type(ofParameter:)), result: resultType(of: declaration))
            case .enumCase: type(ofCase: declaration)
            case .catchClause: standard("Error")
            case .accessor: declaration.parent?.parent.map(resultType(of:)) ?? .unknown
            default: .unknown
            }
        }
    }

    /// What a function, a subscript or a computed property gives, as it is written.
    func resultType(of declaration: SyntaxNode) -> SwiftType {
        if declaration.kind == .binding {
            return type(ofBinding: declaration)
        }
        return declaration[.type].map(writtenType) ?? .void
    }

    func type(ofBinding binding: SyntaxNode) -> SwiftType {
        if let written = binding[.type].map(writtenType) {
            // `let tags: Set = ["a"]`
            guard written.arguments.isEmpty, written.nominal?.genericParameters.count == 1, let value = binding[.value]
            else { return written }
            return written.nominal.map { .nominal($0, arguments: concrete(type(of: value)).arguments) } ?? written
        }
        if let value = binding[.value] {
            return concrete(type(of: value))
        }
        // In `var width, height: Int`, the last type is for all.
        if let later = binding.parent?.items.first(where: { binding.precedes($0) && $0[.type] != nil }) {
            return later[.type].map(writtenType) ?? .unknown
        }
        guard let wrapper = wrapperType(of: binding) else { return .unknown }
        return memberValueType(named: "wrappedValue", of: wrapper, at: binding)
    }

    /// That of `@Environment(Store.self)`, with what its arguments tell.
    private func wrapperType(of binding: SyntaxNode) -> SwiftType? {
        guard let attribute = propertyWrapper(of: binding) else { return nil }
        return attribute[.arguments] == nil ? attribute[.callee].map(writtenType) : resultType(ofCall: attribute)
    }

    private func propertyWrapper(of binding: SyntaxNode) -> SyntaxNode? {
        binding.parent?.children(.attribute).first { $0.name.first?.isUppercase == true && $0.name != "MainActor" }
    }

    /// That of `$name`.
    func projectedType(of meaning: Meaning) -> SwiftType {
        guard let binding = meaning.declaration.binding,
            let wrapper = propertyWrapper(of: binding)?[.callee],
            let nominal = writtenType(wrapper).nominal,
            nominal.genericParameters.count == 1
        else { return .unknown }
        return memberValueType(
            named: "projectedValue", of: .nominal(nominal, arguments: [type(of: meaning)]), at: binding)
    }

    private func type(ofCase item: SyntaxNode) -> SwiftType {
        let owner = item.owner.map(selfType) ?? .unknown
        return item[.parameters] == nil ? owner : .function(item.parameterList.map(type(ofParameter:)), result: owner)
    }

    private func typeInBody(ofParameter parameter: SyntaxNode) -> SwiftType {
        if let written = parameter[.type].map(writtenType) {
            return parameter.has(.isVariadic) ? standard("Array", written) : written
        }
        if parameter.parent?.role == .capture {
            let captured = parameter[.value].map(type(of:)) ?? .unknown
            return parameter.has(.mayFail) ? optional(captured.unwrapped) : concrete(captured)
        }
        guard let function = parameter.ancestors.first(where: { $0.kind != .parameters }) else { return .unknown }
        guard function.kind == .closure else { return declaredType(of: function) }
        let all = function.parameterList
        return type(ofParameterAt: all.firstIndex(of: parameter) ?? 0, among: all.count, ofClosure: function)
    }

    /// A closure may take a tuple apart, as in `{ index, item in`.
    func type(ofParameterAt place: Int, among count: Int, ofClosure closure: SyntaxNode) -> SwiftType {
        guard case .function(var parameters, _) = expectedType(at: closure).withoutOptionals else { return .unknown }
        if count > 1, parameters.count == 1 {
            guard case .tuple(let elements, _) = parameters[0] else { return .unknown }
            parameters = elements
        }
        return parameters.indices.contains(place) ? parameters[place] : .unknown
    }

    /// `$0` and its kin.
    func type(ofAnonymousParameter place: Int, at use: SyntaxNode) -> SwiftType {
        guard let closure = use.ancestors.first(where: { $0.kind == .closure }) else { return .unknown }
        return type(ofParameterAt: place, among: place > 0 || usesSecondParameter(closure) ? 2 : 1, ofClosure: closure)
    }

    func usesSecondParameter(_ closure: SyntaxNode) -> Bool {
        guard closure.text.includes("$1") else { return false }
        var pending = Array(closure.children)
        while let node = pending.popLast() {
            if node.kind == .name, node.name == "$1" {
                return true
            }
            if node.kind != .closure {
                pending += node.children
            }
        }
        return false
    }
}
