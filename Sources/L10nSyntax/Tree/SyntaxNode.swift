import L10nText

/// A declaration, statement, expression or type. `SyntaxKind` lists the children that each has.
package struct SyntaxNode: QuickHashable {
    package struct Children: Sequence, IteratorProtocol {
        fileprivate let tree: SyntaxTree
        fileprivate var index: Int32
        fileprivate let role: SyntaxRole?

        package mutating func next() -> SyntaxNode? {
            while index >= 0 {
                let current = index
                let record = tree.records[Int(current)]
                index = record.nextSibling
                if role == nil || record.role == role {
                    return SyntaxNode(tree: tree, index: current)
                }
            }
            return nil
        }
    }

    package struct Ancestors: Sequence, IteratorProtocol {
        fileprivate let tree: SyntaxTree
        fileprivate var index: Int32

        package mutating func next() -> SyntaxNode? {
            guard index >= 0 else { return nil }
            defer { index = tree.records[Int(index)].parent }
            return SyntaxNode(tree: tree, index: index)
        }
    }

    package let tree: SyntaxTree
    let index: Int32

    var record: SyntaxTree.Record { tree.records[Int(index)] }

    package static func == (left: SyntaxNode, right: SyntaxNode) -> Bool {
        left.index == right.index && left.tree === right.tree
    }

    package var hashWord: UInt64 { UInt64(UInt(bitPattern: ObjectIdentifier(tree))) &<< 16 &+ UInt64(index) }

    package var kind: SyntaxKind { record.kind }

    package var role: SyntaxRole { record.role }

    package func has(_ trait: SyntaxTraits) -> Bool {
        record.traits.contains(trait)
    }

    package var parent: SyntaxNode? { record.parent < 0 ? nil : SyntaxNode(tree: tree, index: record.parent) }

    /// From the parent outward.
    package var ancestors: Ancestors { Ancestors(tree: tree, index: record.parent) }

    /// How many siblings stand before it.
    package var place: Int { Int(record.place) }

    package var isLastChild: Bool { record.nextSibling < 0 }

    package var children: Children { children(withRole: nil) }

    package func children(_ role: SyntaxRole) -> Children {
        children(withRole: role)
    }

    /// The first child with this role.
    package subscript(role: SyntaxRole) -> SyntaxNode? {
        tree.read(index)
        var child = record.firstChild
        while child >= 0, tree.records[Int(child)].role != role {
            child = tree.records[Int(child)].nextSibling
        }
        return child < 0 ? nil : SyntaxNode(tree: tree, index: child)
    }

    /// The statements, members, arguments or elements.
    package var items: [SyntaxNode] { Array(children(.item)) }

    /// What it declares or refers to, without backticks; or its operator. Empty if it has none.
    package var name: String { word(record.name) }

    /// The name's `quickHash`, or zero.
    package var nameHash: UInt32 { tree.tokens[Int(record.name)].hash }

    /// Of an argument or a parameter. Empty for none, and for `_`.
    package var label: String {
        let text = word(record.label)
        return text == "_" ? "" : text
    }

    /// Byte offsets.
    package var range: Range<Int> { tree.tokens.bytes(Int(record.first)..<Int(record.end)) }

    package var nameOffset: Int? { record.name < 0 ? nil : Int(tree.tokens[Int(record.name)].start) }

    package var position: Position { tree.tokens.position(Int(record.first)) }

    package var text: ByteString { tree.text.slice(range) }

    /// Of a string literal, with escapes and indentation decoded and a hole for each interpolation.
    package var stringValue: ByteString? { kind == .string ? tree.tokens.stringValue(Int(record.first)) : nil }

    /// Whether all of it stands before the other starts.
    package func precedes(_ other: SyntaxNode) -> Bool {
        record.end <= other.record.first
    }

    private func children(withRole role: SyntaxRole?) -> Children {
        tree.read(index)
        return Children(tree: tree, index: record.firstChild, role: role)
    }

    private func word(_ token: Int32) -> String {
        token < 0 ? "" : tree.tokens.text.string(tree.tokens.nameRange(Int(token)))
    }
}
