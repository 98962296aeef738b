import L10nSyntax
import L10nText

/// Which calls make a type: `Row(…)`, `Self(…)`, `.init(…)`, a subclass, an alias or an attribute.
extension Program {
    /// Nil if the name is no initializer's; `.unknown` where the type cannot be told.
    package func typeMade(by use: SyntaxNode) -> SwiftType? {
        if use.kind == .typeName {
            return use.call == nil ? nil : writtenType(use)
        }
        if use.kind == .member, use.name == "init" {
            let receiver = receiverType(of: use)
            return receiver.instanceType ?? receiver
        }
        guard use.call != nil, use.kind == .name || use.kind == .member else { return nil }
        guard resolution(of: use).found.first?.declaresType ?? (use.name.first?.isUppercase == true) else { return nil }
        return typeWithinChain(use).instanceType
    }

    func initializers(meantBy use: SyntaxNode, making type: SwiftType) -> Referents {
        let all = members(named: "init", of: type, from: use).filter(isOwn)
        let fitting = all.filter { initializer in
            use.call.map { places(ofArgumentsIn: $0, for: initializer) != nil } ?? true
        }
        let chosen = chosenOverloads(among: fitting, at: use)
        return Referents(declarations: chosen, mayBeUnseen: chosen.isEmpty && type.nominal?.isOwn != true)
    }

    func uses(ofInitializer initializer: SyntaxNode, in scope: SearchScope) -> [Use]? {
        guard let owner = ownerType(of: initializer) else { return nil }
        let labels = initializer.parameterList.map(\.label)
        return constructions(of: owner, labels: labels, in: scope)?.compactMap { use in
            guard let call = use.node.call else { return use.node.mayName(labels) ? use : nil }
            guard places(ofArgumentsIn: call, for: initializer) != nil else { return nil }
            guard use.isCertain else {
                let signature = signature(of: Meaning(declaration: initializer))
                return fit(call.argumentList, to: signature) == nil ? nil : use
            }
            let chosen = referents(of: use.node).declarations
            return chosen.isEmpty || chosen.contains(initializer) ? use : nil
        }
    }

    /// The places that may make a type or a subtype. An `.init` that names no type is found only if it has one of the labels.
    func constructions(of type: NominalType, labels: [String], in scope: SearchScope) -> [Use]? {
        var candidates: [SyntaxNode] = []
        var sources: [Int] = []
        for name in family(of: type).names {
            guard let named = nodes(named: name, in: scope) else { return nil }
            candidates += named.filter { $0.call != nil }
            sources += named.compactMap(source(of:))
        }
        sources = sources.ordered().withoutRepeats
        candidates += nodes(named: "Self", inSources: sources).filter { $0.call != nil }
        candidates += nodes(named: "init", inSources: sources).filter { $0[.base] != nil }
        guard let implicit = implicitInitializers(labelled: labels, in: scope) else { return nil }
        return (candidates + implicit).uniqued().compactMap { Use($0, makes(type, at: $0)) }
    }

    private func implicitInitializers(labelled labels: [String], in scope: SearchScope) -> [SyntaxNode]? {
        let hashes = labels.map(ProgramSource.Names.implicitInitializer)
        let sources = hashes.flatMap(files.sources(thatMayMention:)).ordered().withoutRepeats
        return nodes(named: "init", among: sources, in: scope) { use in
            use.nameView?.namesNoType == true && use.call?.argumentList.contains { labels.contains($0.label) } == true
        }
    }

    private func makes(_ type: NominalType, at use: SyntaxNode) -> Answer {
        guard let made = typeMade(by: use)?.withoutOptionals else { return .no }
        guard let nominal = made.nominal else { return .cannotTell }
        let lineage = lineage(of: nominal)
        if lineage.contains(type) {
            return .yes
        }
        let mayInherit = type.mayInheritUnseen && nominal.isOwn && lineage.contains(where: \.mayInheritUnseen)
        return mayInherit ? .cannotTell : .no
    }

    /// The values that a call gives to each parameter of a function. Nil if its labels show a call of something else.
    package func arguments(of call: SyntaxNode, for function: SyntaxNode) -> [[SyntaxNode]]? {
        guard let places = places(ofArgumentsIn: call, for: function) else { return nil }
        var values: [[SyntaxNode]] = function.parameterList.map { _ in [] }
        for (argument, place) in zip(call.argumentList, places) {
            if let value = argument[.value] {
                values[place].append(value)
            }
        }
        return values
    }

    /// For each argument, the place of its parameter. Nil if the labels show a call of something else.
    func places(ofArgumentsIn call: SyntaxNode, for function: SyntaxNode) -> [Int]? {
        // Types decide only where a trailing closure goes, and working them out opens files.
        var parameters =
            call[.trailingClosure] == nil
            ? function.parameterList.map { Signature.Parameter($0, type: .unknown) } : parameters(of: function)
        // An attribute takes this one from the variable that it stands before.
        for place in parameters.indices where call.kind == .attribute && parameters[place].label == "wrappedValue" {
            parameters[place].isOptional = true
        }
        let signature = Signature(
            declaration: function, parameters: parameters, result: .unknown, substitution: Substitution())
        return signature.places(of: call.argumentList)
    }

    /// The stored property that a memberwise initializer gives an argument with that label to.
    func memberwiseProperty(labelled label: String, of type: NominalType) -> SyntaxNode? {
        guard type.isOwn, type.declarations.contains(where: \.hasMemberwiseInitializer) else { return nil }
        return ownMembers(named: label, of: type).first { $0.kind == .name && !$0.isStatic && $0.getter == nil }
    }
}

extension SyntaxNode {
    var hasMemberwiseInitializer: Bool {
        kind == .structure
            && self[.body]?.children.contains { $0.kind == .initializer && !$0.has(.isConditional) } == false
    }

    /// For a function that is named but not called: false if `(key:)` after it gives other labels.
    package func mayName(_ labels: [String]) -> Bool {
        guard let start = nameOffset, text.last == .closeParen else { return true }
        let written = tree.text.slice(start..<range.upperBound).filter { !$0.isSpace }.drop { $0 != .openParen }
        let expected = labels.map { ($0.isEmpty ? "_" : $0) + ":" }.joined()
        return written.elementsEqual("(\(expected))".utf8)
    }
}
