import L10nSyntax
import L10nText

/// What the uses of a variable put into it.
extension ValueFlow {
    /// How many variables deep a binding is followed.
    private static let bindingDepthLimit: Int = 4

    func writes(to variable: SyntaxNode, _ path: [Value.Part]) -> [ValueSource] {
        guard let uses = mentions(thatMayChange: variable) else { return [.unknown(variable)] }
        let direct = uses.flatMap { writes(by: $0, to: variable, path) }
        guard !variable.attributeNames.isEmpty else { return direct }
        // `$name` hands out a binding, and `_name` is the wrapper itself.
        guard let bindings = program.candidates(for: variable, named: "$" + variable.name, in: .shippingCode) else {
            return [.unknown(variable)]
        }
        let handedOut = bindings.filter { program.refers($0, to: variable) != .no && !surroundings.isLeftOut($0) }
        let wrappers = variable.tree.nodes(named: "_" + variable.name)
        return direct + handedOut.map { source(throughBinding: $0, path) }
            + wrappers.map { source(ofWrapper: $0, path) }
    }

    private func mentions(thatMayChange variable: SyntaxNode) -> [SyntaxNode]? {
        guard variable.isConstant, let owner = program.ownerType(of: variable) else {
            return uses(of: variable, where: mayWrite)?.map(\.node)
        }
        // Only a type's own initializers can set a constant.
        let assigned = program.bodies(of: owner).flatMap { $0.nodes(named: variable.name) }.filter(mayWrite)
        return assigned.filter { $0.isReference && program.refers($0, to: variable) != .no }
    }

    /// Rules out plain reads by their syntax, so that their types need not be worked out.
    private func mayWrite(_ use: SyntaxNode) -> Bool {
        let chain = use.wholeChain
        if chain != use || use.kind == .member {
            return true
        }
        guard let outer = use.parent else { return false }
        guard outer.kind == .binary else { return [.prefix, .postfix, .argument].contains(outer.kind) }
        return !LibraryConventions.readingOperators.contains(outer.name)
    }

    private func writes(by use: SyntaxNode, to variable: SyntaxNode, _ path: [Value.Part]) -> [ValueSource] {
        if let keyPath = use.keyPath {
            return variable.isConstant || isOnlyRead(keyPath) ? [] : [.unknown(keyPath)]
        }
        if let base = use[.base], !variable.isConstant, isBinding(base, depth: 0) {
            return [source(throughBinding: use, path)]
        }
        var node = use
        var rest = path
        var stored: [ValueSource] = []
        while let outer = node.parent, outer.chainBase == node {
            if outer.kind == .member, let call = outer.call {
                return stored + writes(byCalling: call, rest)
            }
            if outer.kind == .subscriptCall, rest.first == .key, let key = outer.argumentList.first?[.value] {
                let addsKey = isChanged(outer.wholeChain) || fallback(storedBy: outer) != nil
                return addsKey ? [.copy(.expression(key, Array(rest.dropFirst())))] : []
            }
            guard let inner = self.path(rest, inside: outer) else {
                // Only a tuple's other fields are apart from it. A setter may change all of a string or a collection.
                if case .field = rest.first {
                    return stored
                }
                return isChanged(outer.wholeChain) ? [.unknown(use)] : stored
            }
            if let fallback = fallback(storedBy: outer) {
                stored.append(.copy(.expression(fallback, inner)))
            }
            rest = inner
            node = outer
        }
        return stored + writes(toWhole: node, rest)
    }

    /// `groups[key, default: first].append(item)` stores its default too.
    private func fallback(storedBy link: SyntaxNode) -> SyntaxNode? {
        guard link.kind == .subscriptCall, link.wholeChain != link || isChanged(link) else { return nil }
        return link.argument("default")
    }

    /// What is left of a path after one more link of a chain. Nil if the link leads to another part.
    private func path(_ path: [Value.Part], inside link: SyntaxNode) -> [Value.Part]? {
        switch link.kind {
        case .subscriptCall: return path.afterElement
        case .member where link.name != "wrappedValue":
            let field = Value.Part(fieldNamed: link.name, of: program.receiverType(of: link))
            return path.first?.mayEqual(field) == true ? Array(path.dropFirst()) : nil
        case .call: return nil
        default: return path
        }
    }

    private func isChanged(_ node: SyntaxNode) -> Bool {
        !writes(toWhole: node, [.element]).isEmpty
    }

    private func writes(toWhole node: SyntaxNode, _ path: [Value.Part]) -> [ValueSource] {
        guard let outer = node.parent else { return [] }
        switch outer.kind {
        case .prefix, .postfix:
            return LibraryConventions.readingOperators.contains(outer.name) ? [] : [.unknown(outer)]
        case .argument:
            let tuples = node.ancestors.prefix { $0.kind == .argument || $0.kind == .tuple }
            return tuples.filter(\.isAssigned).map(ValueSource.unknown)
        case .binary: return writes(by: outer, toOperand: node, path)
        default: return []
        }
    }

    /// An operator that is not Swift's own may take either side as `inout`.
    private func writes(by operation: SyntaxNode, toOperand operand: SyntaxNode, _ path: [Value.Part]) -> [ValueSource]
    {
        guard let value = operation[.right] else { return [] }
        switch operation.name {
        case let name where LibraryConventions.readingOperators.contains(name): return []
        case let name where name.hasSuffix("=") && operand.role == .right: return []
        case "+=" where path.isEmpty: return [.made(.expression(operation))]
        case "=", "+=": return [.copy(.expression(value, path))]
        default: return [.unknown(operation)]
        }
    }

    private func writes(byCalling call: SyntaxNode, _ path: [Value.Part]) -> [ValueSource] {
        guard let method = call[.callee] else { return [] }
        if LibraryConventions.onlyRearranges(method.name) {
            return path.isEmpty ? [.unknown(call)] : []
        }
        let own = program.referents(of: method).declarations
        let mutating = own.filter { $0.hasModifier("mutating") }
        guard !mutating.isEmpty || LibraryConventions.addsToItsReceiver(method.name) else {
            return own.isEmpty && mayMutateUnseen(call) ? [.unknown(call)] : []
        }
        guard let rest = path.afterElement, mutating.allSatisfy(takesElementsOnlyFromItsArguments) else {
            return [.unknown(call)]
        }
        let takesCollection = ["merge", "formUnion", "replaceSubrange"].contains(method.name)
        return call.argumentList.flatMap { argument -> [ValueSource] in
            guard let value = argument[.value], argument.label != "at", argument.label != "forKey" else { return [] }
            if method.name == "merge", value.kind == .closure {
                // It mostly picks one of the two values that it is given.
                let made = value.results.filter { !$0.name.hasPrefix("$") && !isParameter($0, of: value) }
                return made.map { .copy(.expression($0, rest)) }
            }
            let isWhole = takesCollection || argument.label == "contentsOf"
            return [.copy(.expression(value, isWhole ? path : rest))]
        }
    }

    private func isParameter(_ name: SyntaxNode, of closure: SyntaxNode) -> Bool {
        name.kind == .name && program.resolution(of: name).found.first?.function == closure
    }

    /// A library's method whose result is dropped is called for what it does to its receiver.
    private func mayMutateUnseen(_ call: SyntaxNode) -> Bool {
        guard call.role == .item, !program.files.isStandInMember(call.calleeName) else { return false }
        guard program.isImplicitResult(call) else { return true }
        return call.parent?.parent.map(program.resultType(of:)) == .void && call.parent?.kind != .closure
    }

    /// A method for any kind of element cannot make one.
    private func takesElementsOnlyFromItsArguments(_ method: SyntaxNode) -> Bool {
        guard let owner = method.owner, owner.kind == .typeExtension else { return false }
        let requirements = Array(owner.children(.requirement)) + method.children(.requirement)
        return !requirements.contains { $0.kind == .sameType } && owner[.type]?.text == ByteString(owner.name)
    }

    private func isOnlyRead(_ keyPath: SyntaxNode) -> Bool {
        guard let argument = keyPath.parent, let call = argument.takingCall else { return false }
        return argument.label == "id" || LibraryConventions.iteratingMethods.contains(call.calleeName)
    }

    /// A binding that goes to the app's own `@Binding` brings back what that is given. Any other may bring anything.
    private func source(throughBinding binding: SyntaxNode, _ path: [Value.Part]) -> ValueSource {
        guard let argument = binding.parent,
            let callee = argument.takingCall?[.callee],
            let type = program.typeMade(by: callee)?.nominal,
            let property = program.memberwiseProperty(labelled: argument.label, of: type),
            property.hasAttribute("Binding")
        else { return .unknown(binding) }
        return .copy(.declaration(property, path))
    }

    /// `_name = State(initialValue: value)`
    private func source(ofWrapper wrapper: SyntaxNode, _ path: [Value.Part]) -> ValueSource {
        guard wrapper.isAssigned,
            let call = wrapper.parent?[.right],
            call[.callee].flatMap(program.typeMade)?.nominal?.isOwn != true,
            ["State", "init"].contains(call.calleeName),
            let value = call.argument("initialValue") ?? call.argument("wrappedValue")
        else { return .unknown(wrapper) }
        return .copy(.expression(value, path))
    }

    /// Whether the value is one of SwiftUI's bindings, each of whose members is one too.
    private func isBinding(_ value: SyntaxNode, depth: Int) -> Bool {
        let links = sequence(first: value, next: \.chainBase)
        if links.contains(where: { $0.name == "wrappedValue" }) {
            return false
        }
        if links.contains(where: \.isProjection) {
            return true
        }
        let types = links.map { program.typeWithinChain($0).withoutOptionals }
        if types.contains(where: { ["Binding", "Bindable"].contains($0.standInName) }) {
            return true
        }
        let root = value.chainRoot
        guard types.last == .unknown else { return false }
        if root.name == "Binding" || root.name == "Bindable" {
            return true
        }
        guard depth < Self.bindingDepthLimit, root.kind == .name, let origin = origin(ofLocal: root) else {
            return false
        }
        return isBinding(origin, depth: depth + 1)
    }

    /// The value of a local, or the first argument of the call whose closure has it as a parameter.
    private func origin(ofLocal use: SyntaxNode) -> SyntaxNode? {
        let declaration = program.resolution(of: use).found.first
        if let binding = declaration?.binding {
            return binding[.value]
        }
        let closure = declaration?.function ?? use.ancestors.first { $0.kind == .closure }
        guard declaration != nil || use.name.hasPrefix("$") else { return nil }
        return closure?.parent?.takingCall?.argumentList.first?[.value]
    }
}
