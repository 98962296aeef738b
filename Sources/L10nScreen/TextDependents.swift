import L10nModel
import L10nProgram
import L10nSyntax
import L10nText
import L10nUsage

/// Code that needs a shown text as it is, although no value leads there: it gets the text back from a control.
package struct TextDependents {
    private static let controlTexts: [String] = ["title", "text", "label", "stringvalue"]
    private static let inputProperties: Set<String> = ["text", "stringValue", "string"]

    private let usage: Usage
    /// By text: where a control's text is compared with it.
    private let comparisons: [ByteString: Location]

    package init(of literals: [ShownLiteral], project: Project, usage: Usage) {
        self.usage = usage
        let texts = Set(literals.map(\.text))
        let found = usage.code.update { code in
            project.sources.enumerated().flatMap { number, file -> [(ByteString, Location)] in
                guard file.kind == .swift, !file.isTest else { return [] }
                let twins = file.literals.filter { !$0.isInPreview && texts.contains(file.text($0.text)) }
                return twins.compactMap { twin in
                    guard let node = code.program.syntax(ofSource: number)?.string(at: twin.position),
                        Self.findsControl(node)
                    else { return nil }
                    return (file.text(twin.text), file.location(twin.position))
                }
            }
        }
        comparisons = Dictionary(found) { first, _ in first }
    }

    package func place(needing literal: ShownLiteral) -> Location? {
        guard case .plainString = literal.kind else { return nil }
        return comparisons[literal.text]
            ?? usage.code.update { code in
                let node = code.program.syntax(ofSource: literal.file)?.node(spanning: literal.range)
                return node.flatMap { Self.read(ofFieldFilledBy: $0, code: code) }.flatMap(code.location)
            }
    }

    /// As in `sender.title == "Quit"` and `menu.item(withTitle: "Quit")`.
    private static func findsControl(_ literal: SyntaxNode) -> Bool {
        if literal.parent?.label == "withTitle" {
            let callee = literal.parent?.takingCall?.calleeName ?? ""
            return !callee.hasPrefix("add") && !callee.hasPrefix("insert")
        }
        let other = EnglishHabits.value(comparedWith: literal)?.text.string.lowercased() ?? ""
        return controlTexts.contains(where: other.contains)
    }

    private static func read(ofFieldFilledBy literal: SyntaxNode, code: ProjectCode) -> SyntaxNode? {
        guard literal.role == .right, literal.parent?.name == "=", let target = literal.parent?[.left],
            inputProperties.contains(target.name), let field = target[.base]?.core.name,
            code.program.receiverType(of: target).withoutOptionals.nominal?.name != "UILabel",
            !field.lowercased().hasSuffix("label")
        else { return nil }
        return target.tree.nodes(named: target.name).first {
            $0.kind == .member && !$0.isAssigned && $0[.base]?.core.name == field
        }
    }
}
