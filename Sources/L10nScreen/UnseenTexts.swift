import L10nModel
import L10nProgram
import L10nSyntax
import L10nText
import L10nUsage

/// Guesses which literals no user will see: those on developers' screens, and those that only hold a place.
package enum UnseenTexts {
    package static func all(among locations: [Location], in usage: Usage) -> Set<Location> {
        guard !locations.isEmpty else { return [] }
        return usage.code.update { code in
            let sources = code.project.sources
            let numbers = Dictionary(sources.indices.map { (sources[$0].path, $0) }) { first, _ in first }
            let developerCode = DeveloperCode(code)
            let unseen = locations.filter { location in
                if DeveloperCode.isMarked(location.path) {
                    return true
                }
                let position = Position(line: location.line, column: location.column)
                guard let literal = numbers[location.path].flatMap(code.program.syntax)?.node(at: position) else {
                    return false
                }
                return developerCode.contains(literal) || isReplaced(literal, in: code.program)
            }
            return Set(unseen)
        }
    }

    /// Whether a property makes a view with this text, and other code sets the same text of that property.
    private static func isReplaced(_ literal: SyntaxNode, in program: Program) -> Bool {
        guard literal.role == .right, let field = literal.parent?[.left], field.kind == .member,
            let closure = literal.ancestors.first(where: { $0.kind == .closure }),
            let binding = closure.call?.parent, binding.kind == .binding,
            let view = binding[.pattern]?.boundNames.first, !view.isLocal,
            let uses = program.uses(of: view, in: .shippingCode)
        else { return false }
        return uses.contains { use in
            guard let outer = use.node.parent else { return false }
            if outer.kind == .member {
                return outer.name == field.name && outer.isAssigned
            }
            // Combine's `assign(to: \.text, on: label)`.
            return outer.label == "on"
                && outer.takingCall?.argument("to")?.text.hasSuffix(ByteString(field.name)) == true
        }
    }
}
