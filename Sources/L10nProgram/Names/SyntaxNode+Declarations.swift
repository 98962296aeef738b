import L10nSyntax
import L10nText

/// A declaration is the node that has its name. For a variable that is a name in a pattern.
extension SyntaxNode {
    /// What an item of a file, a type or a block declares.
    var declarations: [SyntaxNode] {
        switch kind {
        case .variable: children(.item).flatMap { $0[.pattern]?.boundNames ?? [] }
        case .enumCases: items
        case .function, .initializer, .subscriptDeclaration, .typeAlias, .associatedType: [self]
        default: kind.hasMembers ? [self] : []
        }
    }

    /// The new names in a pattern.
    var boundNames: [SyntaxNode] {
        if kind == .valueBinding, let name = self[.value], name.kind == .name { return name.name == "_" ? [] : [name] }
        var found: [SyntaxNode] = []
        var pending = [(node: self, binds: false)]
        while let (node, binds) = pending.popLast() {
            if node.kind == .name, binds, node.name != "_" { found.append(node) }
            // The case of `let .some(value)` is no new name, and nor is the type of `let value as Int`.
            for child in node.children where ![.callee, .base, .type].contains(child.role) {
                pending.append((child, binds || node.kind == .valueBinding))
            }
        }
        return found
    }

    /// For a variable with a plain name: its `binding`.
    var binding: SyntaxNode? { parent?.parent.flatMap { $0.kind == .binding ? $0 : nil } }

    /// The item that holds a declaration, and that has its attributes and modifiers.
    var statement: SyntaxNode {
        switch kind {
        case .name: ancestors.first { $0.kind == .variable || $0.role == .body } ?? self
        case .enumCase: parent ?? self
        default: self
        }
    }

    /// The type or extension that a declaration is directly a member of.
    package var owner: SyntaxNode? { statement.parent.flatMap { $0.kind == .members ? $0.parent : nil } }

    /// The text of a declaration up to its body.
    package var header: ByteString {
        let whole = binding ?? self
        return tree.text.slice(whole.range.lowerBound..<(whole[.body]?.range.lowerBound ?? whole.range.upperBound))
    }

    var isGlobal: Bool { statement.parent?.kind == .sourceFile }

    var isPrivate: Bool {
        statement.has(.isPrivate) || owner.map { $0.kind == .typeExtension && $0.has(.isPrivate) } == true
    }

    var declaresType: Bool {
        kind.isTypeDeclaration || kind == .typeAlias || kind == .associatedType || kind == .genericParameter
    }

    /// Whether it is named on a type, and not on a value.
    var isStatic: Bool { statement.has(.isStatic) || kind == .enumCase || kind == .initializer || declaresType }

    func hasAttribute(_ name: String) -> Bool { statement.children(.attribute).contains { $0.name == name } }

    /// The type or extension around any node.
    var enclosingType: SyntaxNode? { ancestors.first { $0.kind == .members }?.parent }

    /// Those of a function or a closure, or the values of a case.
    package var parameterList: [SyntaxNode] { self[.parameters]?.items ?? Array(children(.parameter)) }

    /// Those of a call or an attribute, with any trailing closures.
    package var argumentList: [SyntaxNode] { (self[.arguments]?.items ?? []) + children(.trailingClosure) }

    /// Without parentheses, `try` or `await` around it.
    package var core: SyntaxNode {
        var node = self
        while let inner = node.wrappedValue { node = inner }
        return node
    }

    private var wrappedValue: SyntaxNode? {
        if kind == .effect { return has(.mayFail) ? nil : self[.value] }
        guard kind == .tuple, let only = self[.item], only.isLastChild, only.label.isEmpty else { return nil }
        return only[.value]
    }

    /// What a member, a call or a postfix mark is applied to.
    var chainBase: SyntaxNode? {
        switch kind {
        case .member: self[.base]
        case .call, .subscriptCall: self[.callee]
        case .optionalChain, .forceUnwrap: self[.value]
        default: nil
        }
    }

    /// Whether a chain such as `.red.opacity(0.5)` starts with a dot, and so has its type from its place.
    var startsWithImplicitMember: Bool {
        var link = self
        while let base = link.chainBase { link = base }
        return link.kind == .member
    }

    /// The whole chain that starts with this link.
    var wholeChain: SyntaxNode {
        var link = self
        while let outer = link.parent, outer.chainBase == link { link = outer }
        return link
    }
}
