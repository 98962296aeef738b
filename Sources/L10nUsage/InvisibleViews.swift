import L10nProgram
import L10nSyntax
import L10nText

/// Text that only holds a place: in a view that is always redacted, hidden or transparent.
extension ProjectCode {
    private static let hidingModifiers: [UInt32] = ["redacted", "hidden", "opacity"].map(\.quickHash.narrow)
    /// What these take is drawn with the view that has them. What a sheet takes is not.
    private static let layeringModifiers: Set<String> = ["overlay", "background"]

    /// Those of `positions`, which are of literals in the file.
    func invisibleLiterals(among positions: [Position], inFile file: Int) -> Set<Position> {
        guard !positions.isEmpty,
            Self.hidingModifiers.contains(where: project.sources[file].nameFilter.mayContain),
            let tree = program.syntax(ofSource: file)
        else { return [] }
        return Set(positions.filter { tree.string(at: $0).map(isInvisible) == true })
    }

    package func isInvisible(_ literal: SyntaxNode) -> Bool {
        for outer in literal.ancestors.prefix(while: { $0.kind != .members }) {
            if outer.kind == .member, let call = outer.call, Self.hides(call) {
                return true
            }
            guard let callee = outer.takingCall?[.callee], callee.kind == .member else { continue }
            let isModifier = callee.name.first?.isUppercase == false
            if isModifier, !Self.layeringModifiers.contains(callee.name) {
                return false
            }
        }
        return false
    }

    private static func hides(_ modifier: SyntaxNode) -> Bool {
        let arguments = modifier.argumentList.map { ByteString($0.text.filter { !$0.isSpace }) }
        switch modifier.calleeName {
        case "hidden": return arguments.isEmpty
        case "opacity": return arguments == ["0"] || arguments == ["0.0"]
        case "redacted": return arguments == ["reason:.placeholder"]
        default: return false
        }
    }
}
