import L10nSyntax

/// What a plain name means where it stands.
extension Program {
    /// A declaration, with the type on which it was found if it is a member.
    struct Meaning {
        let declaration: SyntaxNode
        var receiver: SwiftType?
    }

    /// Several for an overloaded function, or for a declaration in each branch of an `#if`.
    /// What is not wanted hides nothing that stands further out.
    func meanings(of name: String, at use: SyntaxNode, accepting isWanted: (SyntaxNode) -> Bool) -> [Meaning] {
        var child = use
        var isInStaticMember = false
        while let scope = child.parent {
            let locals = localDeclarations(named: name, in: scope, seenFrom: child, use: use).filter(isWanted)
            if !locals.isEmpty {
                return locals.map { Meaning(declaration: $0) }
            }
            if scope.kind == .members {
                isInStaticMember = isInStaticMember || child.has(.isStatic)
            }
            if scope.kind.hasMembers, child.role == .body || child.role == .requirement {
                let receiver = mayHaveMember(named: name, in: scope) ? selfType(in: scope) : .unknown
                let all = members(named: name, of: receiver, from: use).filter(isWanted)
                let fitting = all.filter { $0.isStatic == isInStaticMember }
                let found = fitting.isEmpty ? all.filter(\.isStatic) : fitting
                if !found.isEmpty {
                    return found.map { Meaning(declaration: $0, receiver: receiver) }
                }
                isInStaticMember = true
            }
            child = scope
        }
        return globals(named: name, from: use, accepting: isWanted).map { Meaning(declaration: $0) }
    }

    /// Whether a name means a parameter, or a variable or a function of a body. It opens no other file.
    package func isLocal(_ use: SyntaxNode) -> Bool {
        guard use.kind == .name else { return false }
        if use.isBoundHere {
            return true
        }
        var child = use
        while let scope = child.parent {
            let locals = localDeclarations(named: use.name, in: scope, seenFrom: child, use: use)
            if locals.contains(where: { $0.kind != .genericParameter }) {
                return true
            }
            child = scope
        }
        return false
    }

    func globals(named name: String, from use: SyntaxNode, accepting isWanted: (SyntaxNode) -> Bool) -> [SyntaxNode] {
        let all = files.globals(named: name, from: use).filter {
            isWanted($0) && (files.isImported($0, at: use) || !files.importsLibrary(at: use))
        }
        // Functions overload across modules, where types and variables hide each other.
        let nearest = files.nearest(all, from: use)
        guard all.allSatisfy({ $0.kind == .function }) else { return nearest }
        return files.visible(all, from: use).filter {
            $0.isPublic || !isOwn($0) || nearest.contains($0) || files.mayShareModule($0, use)
        }
    }

    private func localDeclarations(
        named name: String, in scope: SyntaxNode, seenFrom child: SyntaxNode, use: SyntaxNode
    )
        -> [SyntaxNode]
    {
        func bound(in patterns: some Sequence<SyntaxNode>) -> [SyntaxNode] {
            patterns.flatMap(\.boundNames).filter { $0.isNamed(name) }.suffix(1)
        }
        switch scope.kind {
        case .block: return declarations(named: name, inBlock: scope, before: use)
        case .closure where child.role == .item:
            let locals = declarations(named: name, inBlock: scope, before: use)
            guard locals.isEmpty else { return locals }
            let captures = (scope[.capture]?.items ?? []).filter { $0[.value] != nil }
            return (scope.parameterList + captures).filter { $0.isNamed(name) || $0.isNamed("$" + name) }.prefix(1).map
            {
                $0
            }
        case .ifExpression, .whileLoop, .guardStatement:
            let seesBindings = child.role == .condition || (child.role == .body && scope.kind != .guardStatement)
            guard seesBindings else { return [] }
            return bound(in: scope.children(.condition).filter { $0.precedes(child) }.compactMap { $0[.pattern] })
        case .forLoop, .switchCase, .catchClause:
            guard child.role == .body || child.role == .condition else { return [] }
            if scope.kind == .catchClause, scope[.pattern] == nil {
                return name == "error" ? [scope] : []
            }
            return bound(in: scope.children(.pattern))
        case .accessor where scope[.parameters] == nil:
            return name == (scope.name == "didSet" ? "oldValue" : "newValue") && scope.name != "get" ? [scope] : []
        case .function, .initializer, .subscriptDeclaration, .accessor:
            let parameters = child.role == .body ? scope.parameterList : []
            return (parameters + scope.children(.genericParameter)).filter { $0.isNamed(name) }
        case .structure, .classDeclaration, .enumeration, .typeAlias:
            return scope.children(.genericParameter).filter { $0.isNamed(name) }
        default: return []
        }
    }

    /// The last variable before the use, or else the functions and types of the whole block.
    private func declarations(named name: String, inBlock block: SyntaxNode, before use: SyntaxNode) -> [SyntaxNode] {
        let namesakes = index(ofBlock: block).declarations(named: name)
        let variable = namesakes.last { declaration in
            guard declaration.kind == .name else { return false }
            let introduction = declaration.ancestors.first { $0.kind == .binding || $0.kind == .guardStatement }
            return introduction?.precedes(use) == true
        }
        return variable.map { [$0] } ?? namesakes.filter { $0.kind != .name }
    }

    private func index(ofBlock block: SyntaxNode) -> DeclarationIndex {
        if let known = memory.scopes[block] {
            return known
        }
        let all = block.children(.item).flatMap { item in
            item.kind == .guardStatement
                ? item.children(.condition).flatMap { $0[.pattern]?.boundNames ?? [] } : item.declarations
        }
        let index = DeclarationIndex(all)
        memory.scopes[block] = index
        return index
    }
}
