import L10nSyntax

/// One step back from a variable, a property or a function's result.
extension ValueFlow {
    func sources(ofDeclaration declaration: SyntaxNode, _ path: [Value.Part]) -> [ValueSource] {
        switch declaration.kind {
        case .function: return results(of: declaration, path)
        case .parameter: return sources(ofParameter: declaration, path)
        case .accessor: return valuesAssigned(through: declaration, path)
        case .name where declaration.isRequirement: return []
        case .name where declaration.getter != nil: return results(of: declaration, path)
        case .name where declaration.isLocal: return sources(ofLocal: declaration, path)
        case .name: return sources(ofStoredProperty: declaration, path)
        default: return [.unknown(declaration)]
        }
    }

    private func results(of declaration: SyntaxNode, _ path: [Value.Part]) -> [ValueSource] {
        guard let body = declaration.getter else { return declaration.isRequirement ? [] : [.unknown(declaration)] }
        // A result builder or a macro makes its own of the body.
        let isRewritten = declaration.attributeNames.contains {
            $0.first?.isUppercase == true && !$0.hasSuffix("Actor")
        }
        guard !isRewritten || declaration.hasOnlyPlainAttributes else { return [.unknown(declaration)] }
        return body.results.map { .copy(.expression($0, path)) }
    }

    /// `newValue` and `oldValue` are whatever the property is given.
    func valuesAssigned(through accessor: SyntaxNode, _ path: [Value.Part]) -> [ValueSource] {
        guard let property = accessor.parent?.parent?[.pattern]?.boundNames.first else { return [.unknown(accessor)] }
        if property.getter == nil {
            return [.copy(.declaration(property, path))]
        }
        guard !isSetUnseen(property) else { return [.unknown(accessor)] }
        let assigned = writes(to: property, path) + wrappedValues(heldBy: property, path)
        guard accessor.name == "init" else { return assigned }
        return firstValues(of: property, path) + memberwiseArguments(for: property, path) + assigned
    }

    private func sources(ofLocal variable: SyntaxNode, _ path: [Value.Part]) -> [ValueSource] {
        guard variable.hasOnlyPlainAttributes else { return [.unknown(variable)] }
        let first = firstValues(of: variable, path)
        if variable.isConstant, !first.isEmpty {
            return first + changes(insideConstant: variable, path)
        }
        return first + writes(to: variable, path)
    }

    private func sources(ofStoredProperty property: SyntaxNode, _ path: [Value.Part]) -> [ValueSource] {
        let first = firstValues(of: property, path)
        if property.isConstant, !first.isEmpty {
            return first + changes(insideConstant: property, path)
        }
        let unseen: [ValueSource] = isSetUnseen(property) ? [.unknown(property)] : []
        return unseen + valuesGiven(to: property, path)
    }

    /// What the app's own code puts into a stored property.
    package func valuesGiven(to property: SyntaxNode, _ path: [Value.Part]) -> [ValueSource] {
        let given = memberwiseArguments(for: property, path) + wrappedValues(heldBy: property, path)
        return firstValues(of: property, path) + writes(to: property, path) + given
    }

    /// Whether it is a stored property that a decoder sets, and no other code that is out of sight.
    package func isSetUnseenOnlyByDecoding(_ property: SyntaxNode) -> Bool {
        guard property.kind == .name, !property.isLocal, !property.isStatic, property.getter == nil,
            let type = program.ownerType(of: property), type.kind == .structure,
            !isSetUnseen(property, countingDecoders: false)
        else { return false }
        // An initializer can take the whole value from anywhere.
        let selves = program.bodies(of: type).flatMap { $0.nodes(named: "self") }
        guard !selves.contains(where: \.isAssigned) else { return false }
        let ancestors = program.lineage(of: type).filter(mayDecode).map(\.name)
        return !ancestors.isEmpty && ancestors.allSatisfy { $0 == "Codable" || $0 == "Decodable" }
    }

    /// A literal may become an object, such as an `NSMutableArray`, which a `let` does not keep from changing.
    private func changes(insideConstant constant: SyntaxNode, _ path: [Value.Part]) -> [ValueSource] {
        guard let type = constant.binding?[.type].map(program.writtenType)?.withoutOptionals.nominal else { return [] }
        let isObject = type.name.hasPrefix("NSMutable") || (!path.isEmpty && !type.isStandIn)
        return isObject ? [.unknown(constant)] : []
    }

    /// What a variable gets where it is declared. It may stand anywhere in a pattern.
    func firstValues(of variable: SyntaxNode, _ path: [Value.Part]) -> [ValueSource] {
        boundValues(of: variable, path) + twins(of: variable).map { .copy(.declaration($0, path)) }
    }

    /// `case .a(let word), .b(let word)` binds the name once in each pattern, and so does a case that falls through.
    private func twins(of variable: SyntaxNode) -> [SyntaxNode] {
        guard let pattern = sequence(first: variable, next: \.parent).first(where: { $0.role == .pattern }),
            let clause = pattern.parent,
            clause.kind == .switchCase
        else { return [] }
        var patterns = clause.children(.pattern).filter { $0.precedes(pattern) }
        let previous = clause.parent?.items.last { $0.precedes(clause) }
        if let previous, previous.fallsThrough {
            patterns += previous.children(.pattern)
        }
        return patterns.flatMap(\.boundNames).filter { $0.name == variable.name }
    }

    private func boundValues(of variable: SyntaxNode, _ innerPath: [Value.Part]) -> [ValueSource] {
        var path = innerPath
        var node = variable
        while let outer = node.parent, node.role != .pattern {
            if let call = outer.takingCall, call.calleeName != "some" {
                return payloads(at: outer.place, ofCaseIn: call, path)
            }
            if outer.kind == .argument, let tuple = outer.parent, tuple.kind == .tuple, tuple.items.count > 1 {
                path = [.field(label: outer.label, place: outer.place)] + path
            }
            node = outer
        }
        guard let statement = node.parent else { return [.unknown(variable)] }
        switch statement.kind {
        case .optionalBinding where variable.isUnwrapping: return [.copy(.expression(variable, path))]
        case .binding, .optionalBinding, .caseMatch:
            return statement[.value].map { [.copy(.expression($0, path))] } ?? []
        case .forLoop:
            guard let sequence = statement[.value] else { return [.unknown(variable)] }
            return [.copy(.expression(sequence, self.path(toElementOf: sequence, path)))]
        case .switchCase:
            guard let subject = statement.parent?.parent?[.value] else { return [.unknown(variable)] }
            return [.copy(.expression(subject, path))]
        default: return [.unknown(variable)]
        }
    }

    /// What the app gives to a case, for a pattern that takes its value out again.
    private func payloads(at place: Int, ofCaseIn pattern: SyntaxNode, _ path: [Value.Part]) -> [ValueSource] {
        guard let name = pattern[.callee] else { return [.unknown(pattern)] }
        let referents = program.referents(of: name)
        let cases = referents.declarations.filter { $0.kind == .enumCase }
        // The system's enums have such cases too.
        let mayBeSystems = referents.isGuess && ["success", "failure", "string", "text"].contains(name.name)
        guard !cases.isEmpty, !mayBeSystems else { return [.unknown(pattern)] }
        return cases.flatMap { payloads(at: place, of: $0, path) }
    }

    private func payloads(at place: Int, of enumCase: SyntaxNode, _ path: [Value.Part]) -> [ValueSource] {
        guard let owner = program.ownerType(of: enumCase),
            !isDecoded(owner),
            !surroundings.isReachedFromOutside(enumCase),
            let uses = uses(of: enumCase)
        else { return [.unknown(enumCase)] }
        let fallback = enumCase.parameterList.dropFirst(place).first?[.value]
        let given = uses.map(\.node).filter { !program.isPattern($0) }.flatMap { use -> [ValueSource] in
            guard let call = use.call else {
                return use.isImplicitMember ? [] : [sourceOfElements(givenTo: use, path)]
            }
            guard let values = program.arguments(of: call, for: enumCase)?.dropFirst(place).first else {
                return [.unknown(call)]
            }
            return values.map { .copy(.expression($0, path)) }
        }
        return given + (fallback.map { [.copy(.expression($0, path))] } ?? [])
    }

    func memberwiseArguments(for property: SyntaxNode, _ path: [Value.Part]) -> [ValueSource] {
        guard let structure = property.owner,
            structure.hasMemberwiseInitializer,
            !property.isStatic,
            let type = program.ownerType(of: property)
        else { return [] }
        let label = property.name
        guard !isInitializerRequired(of: type, labelled: { $0.contains(label) }),
            let uses = program.constructions(of: type, labels: [label], in: .shippingCode)
        else { return [.unknown(property)] }
        let labels = Set((structure[.body]?.items ?? []).flatMap(\.declarations).map(\.name))
        return uses.map(\.node).filter { !surroundings.isLeftOut($0) }.compactMap { use in
            guard let call = use.call else { return sourceOfElements(givenTo: use, path) }
            let arguments = call[.arguments]?.items ?? []
            guard arguments.allSatisfy({ labels.contains($0.label) }), let value = call.argument(label) else {
                return nil
            }
            return .copy(.expression(value, path))
        }
    }

    /// For the `wrappedValue` of a property wrapper: all that the properties get which have that wrapper.
    func wrappedValues(heldBy holder: SyntaxNode, _ path: [Value.Part]) -> [ValueSource] {
        guard holder.name == "wrappedValue" || holder.label == "wrappedValue" else { return [] }
        guard let wrapper = holder.enclosingType, wrapper.hasAttribute("propertyWrapper") else { return [] }
        guard let named = program.nodes(named: wrapper.name, in: .shippingCode) else { return [.unknown(holder)] }
        let variables = named.compactMap(\.call).filter { $0.kind == .attribute }.compactMap(\.parent)
        return variables.flatMap(\.declarations).flatMap { property in
            firstValues(of: property, path) + memberwiseArguments(for: property, path) + writes(to: property, path)
        }
    }

    private func isSetUnseen(_ property: SyntaxNode, countingDecoders: Bool = true) -> Bool {
        if property.isDispatched || !property.hasOnlyPlainAttributes {
            return true
        }
        if surroundings.isReachedFromOutside(property) {
            return true
        }
        guard let owner = property.owner, !property.isStatic else { return false }
        guard owner.hasOnlyPlainAttributes, let type = program.ownerType(of: property) else { return true }
        if countingDecoders, property.getter == nil, isDecoded(type) {
            return true
        }
        return property.objectiveCName != nil && !property.isConstant && usesKeyValueCoding
    }

    private var usesKeyValueCoding: Bool {
        ["setValuesForKeys", "setValue"].contains { name in
            program.sources(thatMayMention: name).contains { program.syntax(ofSource: $0)?.mentions(name) ?? false }
        }
    }

    private func isDecoded(_ type: NominalType) -> Bool {
        program.lineage(of: type).contains(where: mayDecode)
    }

    /// A protocol or a superclass of unread code may decode its types too.
    private func mayDecode(_ ancestor: NominalType) -> Bool {
        if LibraryConventions.decodedTypes.contains(ancestor.name) {
            return true
        }
        return ancestor.isForeign && !LibraryConventions.leavesPropertiesAlone(ancestor.name)
    }

    /// Generic code can then call it as `T(key:)`.
    func isInitializerRequired(of type: NominalType, labelled fits: ([String]) -> Bool) -> Bool {
        let initializers = program.lineage(of: type).flatMap { program.ownMembers(named: "init", of: $0) }
        return initializers.contains { program.isOwn($0) && $0.isRequirement && fits($0.parameterList.map(\.label)) }
    }
}

extension SyntaxNode {
    var hasOnlyPlainAttributes: Bool {
        attributeNames.allSatisfy(LibraryConventions.plainAttributes.contains)
    }
}
