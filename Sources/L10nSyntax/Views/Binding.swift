/// What a name stands for.
package enum Binding {
    case parameter(Parameter)
    case variable(Variable)
    /// A loop's variable or a closure's parameter.
    case element

    init(_ binder: BindingIndex.Binder, in file: SwiftFile) {
        switch binder.kind {
        case .parameter(let function):
            self =
                Declaration(file: file, ordinal: function).parameters.first { $0.name.index == binder.name }.map(
                    Binding.parameter) ?? .element
        case .member(let keyword):
            self = .variable(
                Variable(file: file, keyword: keyword, name: binder.name, isMember: true, isStatement: true))
        case .local(let keyword):
            self = .variable(
                Variable(file: file, keyword: keyword, name: binder.name, isMember: false, isStatement: true))
        case .pattern(let keyword):
            self = .variable(
                Variable(file: file, keyword: keyword, name: binder.name, isMember: false, isStatement: false))
        case .element: self = .element
        }
    }

    package var parameter: Parameter? { if case .parameter(let parameter) = self { parameter } else { nil } }

    package var variable: Variable? { if case .variable(let variable) = self { variable } else { nil } }

    /// Whether it is bound inside a function or a closure, where it hides any member of its name.
    package var isLocal: Bool { variable?.isMember != true }
}

/// A name that `let` or `var` binds.
package struct Variable {
    let file: SwiftFile
    let keyword: Int
    let name: Int
    /// A property, or a variable at the top of the file.
    package let isMember: Bool
    /// False in a pattern or a condition.
    let isStatement: Bool

    /// From the keyword on.
    package var statement: Expression { file.expression(keyword..<file.tokens.statementEnd(from: keyword)) }

    /// The last name of the type that is written after it.
    package var type: Name? {
        file.tokens[name + 1].kind == .colon ? file.tokens.typeName(at: name + 2).flatMap(file.name) : nil
    }
}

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
        let label: Name = file.tokens[colon - 3].kind == .at ? name : file.name(at: colon - 2) ?? name
        return label.spells("_") ? "" : label.text
    }

    /// The last name of its type.
    package var type: Name? { file.tokens.typeName(at: colon + 1).flatMap(file.name) }

    package var defaultValue: Expression? {
        file.tokens.first(.equals, in: colon..<end).map { file.expression($0 + 1..<end) }
    }

    package var isVariadic: Bool { file.tokens.spells(end - 1, "...") }
}
