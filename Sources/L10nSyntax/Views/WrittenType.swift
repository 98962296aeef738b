/// A plain type as it is written: no collection, tuple, function or generic type.
package struct WrittenType {
    package let name: Name
    package let isOptional: Bool

    init?(at index: Int, in file: SwiftFile) {
        guard let name = file.tokens.typeName(at: index).flatMap(file.name), name.isCapitalized,
            file.tokens[name.index + 1].kind != .otherOperator
        else { return nil }
        (self.name, isOptional) = (name, file.tokens[name.index + 1].kind == .postfix)
    }
}

extension Declaration {
    /// Of a property, or of a function's result.
    package var exactType: WrittenType? { typeStart.flatMap { WrittenType(at: $0, in: file) } }
}

extension Name {
    /// For a variable or a parameter where it is declared.
    package var exactType: WrittenType? {
        file.tokens[index + 1].kind == .colon ? WrittenType(at: index + 2, in: file) : nil
    }
}
