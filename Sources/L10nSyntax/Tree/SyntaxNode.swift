import L10nText

/// A declaration, statement, expression or type. `SyntaxKind` lists the children that each has.
@usableFromInline
package struct SyntaxNode: QuickHashable {
    @usableFromInline
    package struct Children: Sequence, IteratorProtocol {
        fileprivate let tree: SyntaxTree
        fileprivate var index: Int32
        fileprivate let role: SyntaxRole?

        @usableFromInline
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

    @usableFromInline
    package struct Ancestors: Sequence, IteratorProtocol {
        fileprivate let tree: SyntaxTree
        fileprivate var index: Int32

        @usableFromInline
        package mutating func next() -> SyntaxNode? {
            guard index >= 0 else { return nil }
            defer { index = tree.records[Int(index)].parent }
            return SyntaxNode(tree: tree, index: index)
        }
    }

    @usableFromInline package let tree: SyntaxTree
    @usableFromInline let index: Int32

    @inlinable
    init(tree: SyntaxTree, index: Int32) {
        self.tree = tree
        self.index = index
    }

    @inlinable var record: SyntaxTree.Record { tree.records[Int(index)] }

    @inlinable
    package static func == (left: SyntaxNode, right: SyntaxNode) -> Bool {
        left.index == right.index && left.tree === right.tree
    }

    @inlinable package var hashWord: UInt64 { UInt64(UInt(bitPattern: ObjectIdentifier(tree))) &<< 16 &+ UInt64(index) }

    @inlinable package var kind: SyntaxKind { record.kind }

    @inlinable package var role: SyntaxRole { record.role }

    @inlinable
    package func has(_ trait: SyntaxTraits) -> Bool {
        record.traits.contains(trait)
    }

    @inlinable package var parent: SyntaxNode? {
        record.parent < 0 ? nil : SyntaxNode(tree: tree, index: record.parent)
    }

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
    package var items: [SyntaxNode] {
        let children = children(.item)
        guard record.lastChild >= 0 else { return [] }
        var items: [SyntaxNode] = []
        items.reserveCapacity(Int(tree.records[Int(record.lastChild)].place) + 1)
        for item in children {
            items.append(item)
        }
        return items
    }

    /// What it declares or refers to, without backticks; or its operator. Empty if it has none.
    package var name: String { word(record.name) }

    /// Its name, as a part of the file's text.
    package var spelling: ByteString {
        record.name < 0 ? .empty : tree.text.slice(tree.tokens.nameRange(Int(record.name)))
    }

    /// Quicker than to compare its `name`.
    package func isNamed(_ name: String) -> Bool {
        guard record.name >= 0 else { return name.isEmpty }
        return tree.tokens.text.isEqual(to: name, in: tree.tokens.nameRange(Int(record.name)))
    }

    /// The name's `quickHash`, or zero.
    package var nameHash: UInt32 { tree.tokens[Int(record.name)].hash }

    /// Of an argument or a parameter. Empty for none, and for `_`.
    package var label: String {
        record.label < 0 || tree.tokens.spells(Int(record.label), "_") ? "" : word(record.label)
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
