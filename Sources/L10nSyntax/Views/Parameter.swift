/// One of a function, as its tokens show it.
package struct Parameter {
    package let function: Declaration
    /// Its place among the function's.
    package let place: Int
    let colon: Int
    /// The index past its last token.
    let end: Int

    private var file: SwiftFile { function.file }

    package var name: Name { Name(file: file, index: colon - 1) }

    /// Empty for `_`.
    package var label: String {
        let label = file.tokens[colon - 3].kind == .at ? name : file.name(at: colon - 2) ?? name
        return label.spells("_") ? "" : label.text
    }

    /// The last name of its type.
    package var type: Name? { file.tokens.typeName(at: colon + 1).flatMap(file.name) }

    package var defaultValue: Expression? {
        file.tokens.first(.equals, in: colon..<end).map { file.expression($0 + 1..<end) }
    }

    package var isVariadic: Bool { file.tokens.spells(end - 1, "...") }
}
