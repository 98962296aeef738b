import L10nSyntax

/// What the uses of a variable put into it.
extension ValueFlow {
    private static let comparisons: Set<String> = ["==", "!=", "<=", ">=", "===", "!==", "~="]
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
        return outer.kind == .prefix || outer.kind == .argument || (outer.kind == .binary && use.role == .left)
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
        while let outer = node.parent, outer.chainBase == node {
            if outer.kind == .member, let call = outer.call {
                return writes(byCalling: call, on: node, rest)
            }
            if outer.kind == .subscriptCall, rest.first == .key, let key = outer.argumentList.first?[.value] {
                return isChanged(outer.wholeChain) ? [.copy(.expression(key, Array(rest.dropFirst())))] : []
            }
            guard let inner = self.path(rest, inside: outer) else {
                // A change to a character or to the `utf8` of a string is one to the string.
                return rest.isEmpty && isChanged(outer.wholeChain) ? [.unknown(use)] : []
            }
            rest = inner
            node = outer
        }
        return writes(toWhole: node, rest)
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
        if outer.kind == .prefix, outer.name == "&" {
            return [.unknown(outer)]
        }
        if outer.kind == .argument, let tuple = outer.parent, tuple.kind == .tuple, tuple.isAssigned {
            return [.unknown(tuple)]
        }
        guard outer.kind == .binary, node.role == .left, let value = outer[.right] else { return [] }
        switch outer.name {
        case "=": return [.copy(.expression(value, path))]
        case "+=" where path.isEmpty: return [.made(.expression(outer))]
        case "+=": return [.copy(.expression(value, path))]
        case let name where name.hasSuffix("=") && !Self.comparisons.contains(name): return [.unknown(outer)]
        default: return []
        }
    }

    private func writes(byCalling call: SyntaxNode, on receiver: SyntaxNode, _ path: [Value.Part]) -> [ValueSource] {
        guard let method = call[.callee] else { return [] }
        let isRemoval = method.name.hasPrefix("remove") || method.name == "popLast"
        let own = isRemoval ? [] : program.referents(of: method).declarations
        let isMutating = own.contains { $0.hasModifier("mutating") }
        guard isMutating || LibraryConventions.addsToItsReceiver(method.name) || (isRemoval && path.isEmpty) else {
            return []
        }
        guard let rest = path.afterElement else { return [.unknown(call)] }
        let takesCollection = ["merge", "formUnion", "replaceSubrange"].contains(method.name)
        return call.argumentList.filter { !["at", "forKey", "uniquingKeysWith"].contains($0.label) }.compactMap {
            argument in
            let isWhole = takesCollection || argument.label == "contentsOf"
            return argument[.value].map { .copy(.expression($0, isWhole ? path : rest)) }
        }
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
        let type = program.type(of: value.chainRoot).withoutOptionals
        guard type == .unknown else { return ["Binding", "Bindable"].contains(type.standInName) }
        let root = value.chainRoot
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
