/// From a node to the views of its tokens.
extension SyntaxNode {
    package var expression: Expression { tree.file.expression(Int(record.first)..<Int(max(record.first, record.end))) }

    /// Nil if it has no name, or is named after an operator.
    package var nameView: Name? { tree.file.name(at: Int(record.name)) }

    /// For an `argument`.
    package var argumentView: Argument? {
        guard let value = self[.value] else { return nil }
        return Argument(labelName: tree.file.name(at: Int(record.label)), value: value.expression)
    }
}
