import L10nText

/// Finds the places where a name stands. Only the brackets around those are parsed.
extension SyntaxTree {
    /// Whether the name stands anywhere outside comments and the text of literals.
    package func mentions(_ name: String) -> Bool {
        tokens(hashedLike: name).contains { spells(name, atToken: $0) }
    }

    /// The names, members and written types that are spelled so, in source order.
    package func nodes(named name: String) -> [SyntaxNode] {
        tokens(hashedLike: name).compactMap { node(named: name, atToken: $0) }
    }

    /// Whether a tuple, or the type of one, has a field with this label.
    package func hasTuple(labelled label: String) -> Bool {
        tokens(hashedLike: label).contains { token in
            guard tokens[token + 1].kind == .colon, let field = node(atToken: token) else { return false }
            guard let list = field.parent, list.kind == .tuple || list.kind == .tupleType else { return false }
            return field.label == label && list.parent?.kind != .enumCase
        }
    }

    private func spells(_ name: String, atToken token: Int) -> Bool {
        tokens[token].kind == .name && tokens.text.isEqual(to: name, in: tokens.nameRange(token))
    }

    fileprivate func node(named name: String, atToken token: Int) -> SyntaxNode? {
        guard spells(name, atToken: token) else { return nil }
        guard let node = node(atToken: token), node.record.name == token else { return nil }
        guard node.kind == .name || node.kind == .member || node.kind == .typeName else { return nil }
        return node
    }
}

extension SyntaxNode {
    /// Those of `SyntaxTree.nodes(named:)` that stand inside this node, from `start` on if that is given.
    package func nodes(named name: String, from start: SyntaxNode? = nil) -> [SyntaxNode] {
        let hash = name.quickHash.narrow
        let first = max(record.first, start?.record.first ?? 0)
        let places = tree.tokens.buffer.indices(in: Int(first)..<Int(max(first, record.end))) { $0.hash == hash }
        return places.compactMap { tree.node(named: name, atToken: $0) }
    }

    /// Whether a declaration has a modifier such as `override`.
    package func hasModifier(_ word: StaticString) -> Bool {
        let end = record.name >= 0 ? record.name : self[.item]?.record.first ?? record.end
        let words = Int(record.first)..<Int(max(record.first, end))
        return tree.tokens.first(in: words) { tree.tokens.spells($0, word) } != nil
    }
}
