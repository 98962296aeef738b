import L10nSyntax
import L10nText

/// A declaration is the node that has its name. For a variable that is a name in a pattern.
extension SyntaxNode {
    /// What an item of a file, a type or a block declares.
    package var declarations: [SyntaxNode] {
        switch kind {
        case .variable:
            guard let only = self[.item], only.isLastChild else {
                return items.flatMap { $0[.pattern]?.boundNames ?? [] }
            }
            return only[.pattern]?.boundNames ?? []
        case .enumCases: return items
        case .function, .initializer, .subscriptDeclaration, .typeAlias, .associatedType: return [self]
        default: return kind.hasMembers ? [self] : []
        }
    }

    /// The new names in a pattern.
    package var boundNames: [SyntaxNode] {
        if kind == .valueBinding, let name = self[.value], name.kind == .name {
            return name.isNamed("_") ? [] : [name]
        }
        var found: [SyntaxNode] = []
        var pending = [(node: self, binds: false)]
        while let (node, binds) = pending.popLast() {
            if node.kind == .name, binds, !node.isNamed("_") {
                found.append(node)
            }
            // The case of `let .some(value)` is no new name, and nor is the type of `let value as Int`.
            for child in node.children where ![.callee, .base, .type].contains(child.role) {
                pending.append((child, binds || node.kind == .valueBinding))
            }
        }
        return found
    }

    /// For a variable with a plain name: its `binding`.
    package var binding: SyntaxNode? { parent?.parent.flatMap { $0.kind == .binding ? $0 : nil } }

    /// The item that holds a declaration, and that has its attributes and modifiers.
    package var statement: SyntaxNode {
        switch kind {
        case .name:
            ancestors.first { $0.kind == .variable || $0.role == .item && $0.parent?.kind.holdsItems == true } ?? self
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

    package var isGlobal: Bool {
        let statement = statement
        return statement.parent?.kind == .sourceFile && (kind != .name || statement.kind == .variable)
    }

    package var isPrivate: Bool {
        statement.has(.isPrivate) || owner.map { $0.kind == .typeExtension && $0.has(.isPrivate) } == true
    }

    package var declaresType: Bool {
        kind.isTypeDeclaration || kind == .typeAlias || kind == .associatedType || kind == .genericParameter
    }

    /// Whether it is named on a type, and not on a value.
    package var isStatic: Bool { statement.has(.isStatic) || kind == .enumCase || kind == .initializer || declaresType }

    package func hasAttribute(_ name: String) -> Bool {
        statement.children(.attribute).contains { $0.isNamed(name) }
    }

    /// What a type lists after its colon. A protocol may also say `where Self: Base`.
    var inheritedTypes: [SyntaxNode] {
        let listed = Array(children(.inherited))
        guard kind == .protocolDeclaration else { return listed }
        let bounds = children(.requirement).filter { $0.kind == .conformance && $0[.left]?.text == "Self" }
        return listed + bounds.compactMap { $0[.right] }
    }

    /// The type or extension around any node.
    package var enclosingType: SyntaxNode? { ancestors.first { $0.kind == .members }?.parent }

    /// Those of a function or a closure, or the values of a case.
    package var parameterList: [SyntaxNode] { self[.parameters]?.items ?? Array(children(.parameter)) }

    /// Whether it is a variable or a function inside a body, or a parameter.
    package var isLocal: Bool { owner == nil && !isGlobal }

    /// The names of its attributes.
    package var attributeNames: [String] { statement.children(.attribute).map(\.name) }

    /// Whether it is a `let` statement's.
    package var isConstant: Bool { statement.has(.isConstant) }

    /// Whether code can reach it without its name, as it can an override.
    package var isDispatched: Bool { statement.hasModifier("override") || statement.hasModifier("dynamic") }

    /// Its own access is `public` or `open`, or that of its extension is. A case has that of its enum.
    package var isPublic: Bool {
        if statement.hasModifier("public") || statement.hasModifier("open") {
            return true
        }
        guard let owner, owner.kind == .typeExtension || kind == .enumCase else { return false }
        return !statement.has(.isPrivate) && owner.hasModifier("public")
    }

    /// The function, initializer, subscript or property around any node. A local variable is none.
    package var enclosingMember: SyntaxNode? {
        for outer in ancestors {
            switch outer.kind {
            case .function, .initializer, .subscriptDeclaration: return outer
            case .binding:
                if let name = outer[.pattern]?.boundNames.first, !name.isLocal {
                    return name
                }
            case .members: return nil
            default: break
            }
        }
        return nil
    }

    /// For a name: whether a pattern binds it here. The name in `if let title` is bound and read at once.
    package var isBoundHere: Bool {
        guard kind == .name else { return false }
        var node = self
        while let outer = node.parent, node.role != .callee, node.role != .base {
            if outer.kind == .valueBinding {
                return true
            }
            guard [.argument, .arguments, .tuple, .call, .optionalChain, .cast].contains(outer.kind) else { break }
            node = outer
        }
        return false
    }

    /// Whether it is the name in `if let title {`, which unwraps the variable that it hides.
    package var isUnwrapping: Bool {
        guard parent?.kind == .valueBinding, let condition = parent?.parent else { return false }
        return condition.kind == .optionalBinding && condition[.value] == nil
    }
}
