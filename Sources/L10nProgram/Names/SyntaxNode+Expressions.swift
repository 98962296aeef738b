import L10nSyntax

/// The parts of an expression, and what stands around it.
extension SyntaxNode {
    /// Those of a call or an attribute, with any trailing closures.
    package var argumentList: [SyntaxNode] {
        let listed = self[.arguments]?.items ?? []
        return self[.trailingClosure] == nil ? listed : listed + children(.trailingClosure)
    }

    /// The value of the first argument with this label.
    package func argument(_ label: String) -> SyntaxNode? {
        argumentList.first { $0.label == label }?[.value]
    }

    /// The call or the attribute that it is the callee of.
    package var call: SyntaxNode? {
        guard role == .callee, let parent, parent.kind != .subscriptCall else { return nil }
        return parent
    }

    /// For a call: the name that is called, without its receiver. Empty for any other node.
    package var calleeName: String { kind == .subscriptCall ? "" : self[.callee]?.name ?? "" }

    /// For an `argument`: the call, subscript or attribute that takes it. Nil in a tuple and in an interpolation.
    package var takingCall: SyntaxNode? {
        guard kind == .argument else { return nil }
        if role == .trailingClosure {
            return parent
        }
        guard parent?.role == .arguments else { return nil }
        return parent?.parent
    }

    /// For a call: its first closure.
    package var closureArgument: SyntaxNode? {
        argumentList.lazy.compactMap { $0[.value] }.first { $0.kind == .closure }
    }

    /// Whether it is a member with nothing before its dot, as `.title` is.
    package var isImplicitMember: Bool { kind == .member && self[.base] == nil }

    /// Whether it stands on the left of `=`.
    package var isAssigned: Bool { role == .left && parent?.kind == .binary && parent?.name == "=" }

    /// For a link of a chain: the key path that the chain is.
    package var keyPath: SyntaxNode? {
        guard let outer = wholeChain.parent, outer.kind == .keyPath else { return nil }
        return outer
    }

    /// Without parentheses, `try` or `await` around it.
    package var core: SyntaxNode {
        var node = self
        while let inner = node.wrappedValue {
            node = inner
        }
        return node
    }

    private var wrappedValue: SyntaxNode? {
        if kind == .effect, !has(.mayFail) {
            return self[.value]
        }
        guard kind == .tuple, let only = self[.item], only.isLastChild, only.label.isEmpty else { return nil }
        return only[.value]
    }

    /// What a member, a call or a postfix mark is applied to.
    package var chainBase: SyntaxNode? {
        switch kind {
        case .member: self[.base]
        case .call, .subscriptCall: self[.callee]
        case .optionalChain, .forceUnwrap: self[.value]
        default: nil
        }
    }

    /// The first link of a chain: `a` in `a.b().c`.
    package var chainRoot: SyntaxNode {
        var link = self
        while let base = link.chainBase {
            link = base
        }
        return link
    }

    /// Whether a chain such as `.red.opacity(0.5)` starts with a dot, and so has its type from its place.
    var startsWithImplicitMember: Bool { chainRoot.kind == .member }

    /// The whole chain that starts with this link.
    package var wholeChain: SyntaxNode {
        var link = self
        while let outer = link.parent, outer.chainBase == link {
            link = outer
        }
        return link
    }

    /// Itself and all nodes inside it.
    package var descendants: [SyntaxNode] {
        var found: [SyntaxNode] = []
        var pending = [self]
        while let node = pending.popLast() {
            found.append(node)
            pending += node.children.reversed()
        }
        return found
    }
}
