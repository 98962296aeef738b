import L10nText

/// A name with arguments in parentheses.
package struct Call {
    package let callee: Name
    let paren: Int

    private var file: SwiftFile { callee.file }

    package var arguments: [Argument] { file.arguments(in: paren) }

    /// The label of the first argument.
    package var firstLabel: Name? {
        file.tokens[paren + 2].kind == .colon ? file.name(at: paren + 1) : nil
    }

    /// The first with this label; empty text finds one without.
    package func argument(_ label: String) -> Argument? {
        arguments.first { $0.label == label }
    }

    /// All between the parentheses.
    package var argumentList: Expression { file.expression(file.tokens.inside(paren)) }

    /// With its receiver.
    package var expression: Expression {
        file.expression(file.tokens.operandStart(before: callee.index + 1)..<file.tokens.after(paren))
    }

    /// Whether a comma may belong to a generic type, as in `f(Pair<A, B>())`, so that the arguments cannot be counted.
    package var hasGenericArguments: Bool { argumentList.names.contains { $0.genericType != nil } }
}

package struct Argument {
    package let labelName: Name?
    package let value: Expression

    /// Empty for an argument without one.
    package var label: String { labelName?.text ?? "" }

    /// The call that it is passed to, if a name is called.
    package var call: Call? { value.file.name(at: Int(value.file.tokens[value.tokens.lowerBound].parent) - 1)?.call }

    package var isFirst: Bool { value.file.tokens[(labelName?.index ?? value.tokens.lowerBound) - 1].isOpener }
}

extension SwiftFile {
    func arguments(in opener: Int) -> [Argument] {
        tokens.split(tokens.inside(opener), at: .comma).map { part in
            let label = part.count > 2 && tokens[part.lowerBound + 1].kind == .colon ? name(at: part.lowerBound) : nil
            return Argument(labelName: label, value: expression(part.dropFirst(label == nil ? 0 : 2)))
        }
    }
}
