import L10nSyntax

/// Which function a call means, what it gives, and what it asks of each argument.
extension Program {
    /// What makes Swift prefer one overload to another, the weightiest first.
    private enum Cost {
        static let disfavored: Int = 10_000
        static let otherLiteralType: Int = 100
        static let conversion: Int = 10
        static let mayFail: Int = 1
        static let variadic: Int = 1
    }

    private static let closedProtocols: Set<String> = [
        "StringProtocol", "Numeric", "BinaryInteger", "FloatingPoint", "Sequence", "View", "Error",
    ]

    /// The best of those that fit. Several are left where we cannot tell them apart.
    func callees(of call: SyntaxNode) -> [Callee] {
        if let known = memory.callees[call] {
            return known
        }
        guard let (callees, isWhole) = ask(Question(kind: .callees, node: call), { chooseCallees(of: call) }) else {
            return []
        }
        if isWhole || isAtStart {
            memory.callees[call] = callees
        }
        return callees
    }

    private func chooseCallees(of call: SyntaxNode) -> [Callee] {
        let arguments = call.argumentList
        let fitting = signatures(calledBy: call).compactMap { fit(arguments, to: $0) }
        guard fitting.isEmpty else {
            let least = fitting.map(\.cost).min()
            return withoutOverridden(fitting.filter { $0.cost == least })
        }
        // A modifier follows a call that we may not know, so it is found by its name and its labels.
        guard call.kind == .call, let callee = call[.callee], callee.kind == .member, let base = callee[.base] else {
            return []
        }
        let receiver = typeWithinChain(base)
        guard receiver.instanceType == nil, mayHaveUnseenMembers(receiver) else { return [] }
        let namesakes = signatures(ofAnyMethodNamed: callee.name, at: callee).filter { mayBeMember($0, of: receiver) }
        let guesses = namesakes.compactMap { fit(arguments, to: $0) }
        let favored = guesses.filter { $0.cost < Cost.disfavored }
        return favored.isEmpty ? guesses : favored
    }

    /// A type that we know may still conform to a protocol, or inherit from a class, where we cannot see that.
    private func mayBeMember(_ method: Signature, of receiver: SwiftType) -> Bool {
        guard let nominal = receiver.nominal else { return true }
        guard let owner = method.declaration?.owner.map(selfType) else { return false }
        if owner.nominal?.name == "_AnyLibraryType" {
            return nominal.isForeign || nominal.isStandIn
        }
        return lineage(of: nominal).contains(where: \.mayInheritUnseen) && (owner.nominal?.isForeign ?? true)
    }

    func fit(_ arguments: [SyntaxNode], to signature: Signature) -> Callee? {
        // A pattern may leave the labels of a case's values out.
        let matchesByPlace = arguments.count == signature.parameters.count && arguments.first.map(isPattern) == true
        guard let places = matchesByPlace ? Array(arguments.indices) : signature.places(of: arguments) else {
            return nil
        }
        var callee = Callee(signature: signature, places: places, substitution: signature.substitution)
        for (argument, place) in zip(arguments, places) {
            guard let value = argument[.value]?.core, !signature.parameters[place].takesTheRest else { continue }
            let declared = signature.parameters[place].type
            guard let cost = cost(ofPassing: value, as: declared, in: &callee.substitution) else { return nil }
            callee.cost += cost
        }
        if let declaration = signature.declaration {
            if declaration.hasAttribute("_disfavoredOverload") {
                callee.cost += Cost.disfavored
            }
            // `Int(value)` of a value that we cannot tell. Code that gets an optional from it unwraps that at once.
            if declaration.has(.mayFail) {
                callee.cost += Cost.mayFail
            }
            let isVariadic = signature.parameters.contains(where: \.isVariadic)
            if isVariadic, isOwn(declaration), isKnown(arguments) {
                callee.cost += Cost.variadic
            }
        }
        return callee
    }

    /// Whether the type of each argument is known, as far as that can decide between overloads.
    func isKnown(_ arguments: [SyntaxNode]) -> Bool {
        arguments.allSatisfy { argument in
            guard let value = argument[.value]?.core, value.kind != .closure else { return true }
            return !mayBeAnything(type(of: value).withoutOptionals)
        }
    }

    /// A member hides those of its supertypes that take the same. They come in that order.
    private func withoutOverridden(_ callees: [Callee]) -> [Callee] {
        guard callees.count > 1 else { return callees }
        var owners: [[String]: SyntaxNode?] = [:]
        return callees.filter { callee in
            let signature = callee.signature
            let parameters = callee.places.map {
                substituting(signature.parameters[$0].type, signature.substitution).description
            }
            let owner = signature.declaration?.owner
            if owners[parameters] == nil {
                owners[parameters] = .some(owner)
            }
            return owners[parameters] == owner
        }
    }

    /// Nil if the value surely does not fit.
    private func cost(ofPassing value: SyntaxNode, as declared: SwiftType, in substitution: inout Substitution) -> Int?
    {
        let plain = declared.withoutOptionals
        if value.kind == .closure {
            guard case .function(let parameters, _) = plain else { return mayBeAnything(plain) ? Cost.conversion : nil }
            let count = value.parameterList.count
            return count == 0 || count == parameters.count || parameters.count == 1 ? 0 : nil
        }
        // `text[...]`
        if value.kind == .operatorName, value.name == "..." {
            return plain.standInName == "PartialRange" ? 0 : nil
        }
        if value.kind == .keyPath || value.kind == .operatorName {
            return plain.isFunction || conforms(plain, to: "AnyKeyPath") || mayBeAnything(plain) ? 0 : nil
        }
        guard !value.startsWithImplicitMember, !isPattern(value) else { return 0 }
        let given = type(of: value)
        infer(declared, from: given, into: &substitution)
        if case .parameter(let parameter) = plain, substitution.open.contains(parameter) {
            return satisfies(given.withoutOptionals, constraints: lineage(of: plain)) ? Cost.conversion : nil
        }
        return cost(ofConverting: given, to: substituting(declared, substitution))
    }

    private func cost(ofConverting given: SwiftType, to wanted: SwiftType) -> Int? {
        let from = given.withoutOptionals
        let to = wanted.withoutOptionals
        if given == .literal(.none) {
            return wanted.isOptional || mayBeAnything(to) ? 0 : nil
        }
        if from == .unknown || to == .unknown {
            return 0
        }
        if given.isOptional, !wanted.isOptional, !mayBeAnything(to) {
            return nil
        }
        let wrapping = wanted.isOptional && !given.isOptional ? 1 : 0
        if case .literal(let kind) = from {
            return cost(ofLiteral: kind, as: to).map { $0 + wrapping }
        }
        guard let source = from.nominal, let target = to.nominal else {
            let isSameKind = from.isFunction == to.isFunction && (from.instanceType == nil) == (to.instanceType == nil)
            return isSameKind || mayBeAnything(from) || mayBeAnything(to) ? wrapping : nil
        }
        if source === target {
            let costs = zip(from.arguments, to.arguments).map(cost(ofConverting:to:))
            return costs.contains(nil) ? nil : costs.reduce(wrapping) { $0 + ($1 ?? 0) }
        }
        // An array literal can be a set too.
        if source.name == "Array", conforms(to, to: "ExpressibleByArrayLiteral") {
            return Cost.otherLiteralType
        }
        if target.kind == .protocolDeclaration {
            return satisfies(from, constraints: [target]) ? Cost.conversion : nil
        }
        let mayConvert =
            mayBeAnything(from) || mayBeAnything(to) || target.kind == .classDeclaration && source.kind != .structure
        return mayConvert || Set([from.standInName, to.standInName]) == ["Double", "CGFloat"] ? Cost.conversion : nil
    }

    private func cost(ofLiteral kind: SwiftType.Literal, as type: SwiftType) -> Int? {
        let usual = concrete(.literal(kind))
        if type == usual {
            return 0
        }
        let isProtocol = type.nominal?.kind == .protocolDeclaration
        if !isProtocol, conforms(type, to: kind.protocolName) {
            return Cost.otherLiteralType
        }
        if isProtocol || type.nominal == nil {
            return satisfies(usual, constraints: lineage(of: type)) ? Cost.conversion : nil
        }
        return type.nominal?.name == "Any" ? Cost.conversion : mayBeAnything(type) ? Cost.otherLiteralType : nil
    }

    /// False only for the protocols whose conforming types the stand-ins list in full.
    private func satisfies(_ type: SwiftType, constraints: [NominalType]) -> Bool {
        let own = lineage(of: type)
        guard type.nominal != nil || type.isLiteral, !own.contains(where: \.isForeign) else { return true }
        return constraints.allSatisfy { !$0.isStandIn || !Self.closedProtocols.contains($0.name) || own.contains($0) }
            || (type == .literal(.integer) && !constraints.contains { $0.name == "Sequence" || $0.name == "View" })
    }

    /// A library's type may be an alias of any other.
    private func mayBeAnything(_ type: SwiftType) -> Bool {
        switch type {
        case .nominal(let nominal, _): nominal.isForeign || nominal.name == "Any"
        case .unknown, .parameter, .dependent, .protocolSelf, .composition: true
        default: false
        }
    }

    /// What the call asks of one of its arguments.
    func parameterType(for argument: SyntaxNode, in call: SyntaxNode) -> SwiftType {
        guard let position = call.argumentList.firstIndex(of: argument) else { return .unknown }
        guard !leavesOverloadOpen(argument, in: call) else { return .unknown }
        let types = callees(of: call).map { callee in
            let declared = callee.signature.parameters[callee.places[position]].type
            return substituting(declared, substitution(for: callee, of: call, toType: declared))
        }
        // Overloads that differ in their closures' results still agree on what those are given.
        let parameterLists = types.map {
            if case .function(let list, _) = $0.withoutOptionals {
                list
            } else {
                nil as [SwiftType]?
            }
        }
        if Set(types).count > 1, Set(parameterLists).count == 1, let list = parameterLists[0] {
            return .function(list, result: .unknown)
        }
        return Set(types).count > 1 ? agreedType(among: types.map(\.withoutOptionals)) : types.first ?? .unknown
    }

    /// In `Text(isNew ? "New" : name)` the type of `name` picks the overload. A stand-in does not list them all.
    private func leavesOverloadOpen(_ argument: SyntaxNode, in call: SyntaxNode) -> Bool {
        guard let value = argument[.value]?.core, value.kind == .ternary || value.kind == .binary else { return false }
        let whole = type(of: value)
        guard whole == .unknown || whole.isLiteral, hasUnknownArm(value) else { return false }
        let arguments = call.argumentList
        let fitting = signatures(calledBy: call).filter { $0.places(of: arguments) != nil }
        let isOfApple = callees(of: call).contains { $0.signature.declaration.flatMap(files.file)?.isStandIn == true }
        return fitting.count > 1 || (isOfApple && value.children.contains { $0.kind == .string || $0.kind == .ternary })
    }

    private func hasUnknownArm(_ choice: SyntaxNode) -> Bool {
        var pending = [choice]
        while let node = pending.popLast()?.core {
            if node.kind == .ternary || node.kind == .binary {
                pending += node.children.filter { $0.role != .condition }
            } else if !node.startsWithImplicitMember, type(of: node) == .unknown {
                return true
            }
        }
        return false
    }

    /// With what the place of the call tells about the parameters that its arguments leave open or literal.
    private func substitution(for callee: Callee, of call: SyntaxNode, toType declared: SwiftType) -> Substitution {
        var substitution = callee.substitution
        let undecided = substitution.open.filter { substitution.parameters[$0]?.contains(where: \.isLiteral) ?? true }
        guard undecided.contains(where: { open in declared.contains { $0 == .parameter(open) } }),
            call.wholeChain == call || conforms(callee.signature.result, to: "_Built"),
            undecided.contains(where: { open in callee.signature.result.contains { $0 == .parameter(open) } })
        else { return substitution }
        var fromPlace = Substitution(open: undecided)
        let expected = expectedType(at: call.wholeChain)
        infer(callee.signature.result.withoutOptionals, from: expected.withoutOptionals, into: &fromPlace)
        substitution.parameters.merge(fromPlace.parameters) { $1 }
        return substitution
    }

    func resultType(ofCall call: SyntaxNode) -> SwiftType {
        guard !call.startsWithImplicitMember else { return .unknown }
        let callees = callees(of: call)
        guard callees.isEmpty else { return agreedType(among: callees.map { resultType(of: $0, in: call) }) }
        // An initializer that we do not know still makes its type, though perhaps an optional one.
        guard call.kind == .call, let callee = call[.callee] else { return .unknown }
        let named = callee.kind == .member && callee.name == "init" ? callee[.base] : callee
        guard let made = named.map(typeWithinChain)?.instanceType else { return .unknown }
        // A library's function may start with a capital too, as those of C do.
        let isDeclaredOrExtended =
            made.nominal.map { !$0.isForeign || !files.sources(declaring: $0.name).isEmpty } ?? true
        guard made.arguments.isEmpty else { return made }
        guard isDeclaredOrExtended else { return .unknown }
        return made.nominal.map { .nominal($0, arguments: $0.genericParameters.map { _ in .unknown }) } ?? made
    }

    private func resultType(of callee: Callee, in call: SyntaxNode) -> SwiftType {
        var substitution = callee.substitution
        let result = callee.signature.result
        for (argument, place) in zip(call.argumentList, callee.places) {
            guard let value = argument[.value]?.core, value.kind == .closure || value.kind == .keyPath else { continue }
            let declared = callee.signature.parameters[place].type.withoutOptionals
            guard let (root, output) = inputAndOutput(of: declared) else { continue }
            let decides = substitution.open.contains { open in
                output.contains { $0 == .parameter(open) } && result.contains { $0 == .parameter(open) }
            }
            guard decides else { continue }
            let given =
                value.kind == .closure
                ? resultType(ofClosure: value) : valueType(ofKeyPath: value, from: substituting(root, substitution))
            if given == .unknown {
                // What a literal alone has decided, as in `reduce(0)`, is in doubt now.
                substitution.parameters = substitution.parameters.filter { !$0.value.isLiteral }
            }
            infer(output, from: given, into: &substitution)
        }
        return substituting(result, substitution)
    }

    private func inputAndOutput(of type: SwiftType) -> (SwiftType, SwiftType)? {
        if case .function(let parameters, let result) = type {
            return (parameters.first ?? .unknown, result)
        }
        return type.arguments.count == 2 ? (type.arguments[0], type.arguments[1]) : nil
    }

    private func valueType(ofKeyPath keyPath: SyntaxNode, from root: SwiftType) -> SwiftType {
        var type = root
        var isOptional = false
        for link in keyPath[.value].map({ sequence(first: $0, next: \.chainBase).reversed() }) ?? [] {
            switch link.kind {
            case .name: type = typeWithinChain(link).instanceType ?? .unknown
            case .member: type = memberValueType(named: link.name, of: type, at: link)
            case .optionalChain, .forceUnwrap: type = type.unwrapped
            default: return .unknown
            }
            isOptional = isOptional || link.kind == .optionalChain
        }
        return isOptional && !type.isOptional ? optional(type) : type
    }
}
