import L10nSyntax

/// Bodies, and the values that they give.
extension SyntaxNode {
    /// The closure, or the body of the function or the accessor, that a `return` here would leave.
    var enclosingBody: SyntaxNode? {
        ancestors.first { $0.kind == .closure || ($0.role == .body && $0.parent?.kind.hasResult == true) }
    }

    /// The body that gives the value of a function, a subscript or a computed property. Nil if it has none.
    package var getter: SyntaxNode? {
        guard let body = (binding ?? self)[.body] else { return nil }
        guard body.kind == .accessors else { return body }
        return body.items.first { $0.name == "get" || $0.name == "_read" }?[.body]
    }

    /// For a body: the value of each `return`, except in the closures and functions inside it.
    var returnedValues: [SyntaxNode] {
        var values: [SyntaxNode] = []
        var pending = items
        while let node = pending.popLast() {
            if node.kind == .returnStatement || node.kind == .jump, let value = node[.value] {
                values.append(value)
            }
            if node.kind.holdsStatements {
                pending += node.children.filter { $0.role != .condition && $0.role != .value }
            }
        }
        return values.reversed()
    }

    /// For a body or a branch: all that it can give, with or without `return`.
    var results: [SyntaxNode] {
        let returned = returnedValues
        // Under `#if`, one branch may do without the word.
        let candidates = items.filter { returned.isEmpty || $0.has(.isConditional) }
        return returned + candidates.filter(\.kind.givesValue)
    }

    /// For an `if` or a `switch`: its blocks, and any `if` after an `else`.
    var branches: [SyntaxNode] {
        if kind == .ifExpression {
            return [self[.body], self[.otherwise]].compactMap { $0 }
        }
        return (self[.body]?.items ?? []).compactMap { $0[.body] }
    }
}

extension SyntaxKind {
    var hasResult: Bool { [.function, .initializer, .subscriptDeclaration, .binding, .accessor].contains(self) }

    var isCallOnly: Bool { self == .initializer || self == .subscriptDeclaration }

    var isStatement: Bool { holdsStatements && self != .ifExpression && self != .switchExpression }

    /// Whether its children are statements or members.
    var holdsItems: Bool { self == .block || self == .closure || self == .members || self == .sourceFile }

    var holdsStatements: Bool {
        switch self {
        case .block, .ifExpression, .switchExpression, .switchCases, .switchCase, .guardStatement, .doStatement,
            .catchClause, .forLoop, .whileLoop, .repeatLoop:
            true
        default: false
        }
    }

    fileprivate var givesValue: Bool {
        switch self {
        case .variable, .function, .typeAlias, .returnStatement, .throwStatement, .deferStatement, .jump: false
        default: !isStatement && !hasMembers
        }
    }
}
