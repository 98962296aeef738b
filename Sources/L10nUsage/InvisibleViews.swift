import L10nModel
import L10nSyntax
import L10nText

/// Text that only holds a place: in a view that is always redacted, hidden or transparent.
enum InvisibleViews {
    private static let modifiers: [UInt32] = ["redacted", "hidden", "opacity"].map(Name.hash)

    /// Those of `positions`, which are of literals in `source`.
    static func positions(among positions: [Position], in source: SourceFile, of project: Project) -> Set<Position> {
        guard !positions.isEmpty, source.kind == .swift, modifiers.contains(where: source.nameFilter.mayContain),
            let text = project.text(of: source)
        else { return [] }
        let wanted = Set(positions)
        return Set(
            SwiftFile(text).stringLiterals.filter { literal in
                wanted.contains(literal.position)
                    && literal.expression.modifiers(through: ["overlay", "background"]).contains(where: hides)
            }.map(\.position))
    }

    private static func hides(_ modifier: Call) -> Bool {
        let arguments: ByteString = ByteString(modifier.argumentList.text.filter { !$0.isSpace })
        switch modifier.callee.text {
        case "hidden": return modifier.argumentList.isEmpty
        case "opacity": return arguments == "0" || arguments == "0.0"
        case "redacted": return arguments == "reason:.placeholder"
        default: return false
        }
    }
}
