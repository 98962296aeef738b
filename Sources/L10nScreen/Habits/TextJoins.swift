import L10nModel
import L10nProgram
import L10nSyntax
import L10nText
import L10nUsage

/// Texts that code joins with `+` or by interpolation.
package enum TextJoins {
    package struct GluedSentence: Sendable {
        package let start: EntryID
        package let end: EntryID
        package let location: Location
    }

    /// Whether some line puts another value right before the entry's text, or right after it.
    package static func sides(of id: EntryID, in usage: Usage) -> (before: Bool, after: Bool) {
        usage.code.update { code in
            let values = TextValues(code, usage: usage)
            let places = values.nodes(of: id).map(place(of:))
            func touches(_ neighbour: SyntaxNode?) -> Bool {
                // A literal or another text may bring its own space.
                guard let neighbour, neighbour.kind != .string, neighbour.parent?.kind != .argument else {
                    return false
                }
                return neighbour.chainRoot.name != "Text" && values.entry(givenBy: neighbour) == nil
            }
            return (places.contains { touches($0.before.last) }, places.contains { touches($0.after.first) })
        }
    }

    /// Where one of `ends` finishes a sentence that another text has begun.
    package static func gluedSentences(endingIn ends: [EntryID], in usage: Usage) -> [GluedSentence] {
        guard !ends.isEmpty else { return [] }
        return usage.code.update { code in
            let values = TextValues(code, usage: usage)
            return ends.flatMap { end in
                values.nodes(of: end).compactMap { node -> GluedSentence? in
                    let earlier = place(of: node).before.reversed().prefix { !isMark($0) }
                    let starts = earlier.prefix(4).lazy.compactMap { values.entry(givenBy: withoutModifiers($0)) }
                    guard let start = starts.first, beginsSentence(values.sourceText(of: start)),
                        let location = code.location(of: node)
                    else { return nil }
                    return GluedSentence(start: start, end: end, location: location)
                }
            }
        }
    }

    /// A literal such as `", "`, by itself or in a `Text`.
    private static func isMark(_ operand: SyntaxNode) -> Bool {
        let text = withoutModifiers(operand)
        let literal = text.calleeName == "Text" ? text.argumentList.first?[.value] : text
        guard let value = literal?.stringValue?.trimmed, !value.isEmpty else { return false }
        return literal == text || !value.hasWords
    }

    /// A lone small word is more likely a unit, as in `5 h 10 min`.
    private static func beginsSentence(_ text: ByteString) -> Bool {
        let words = text.trimmed
        return words.last?.isLetter == true && (words[0].isUppercase || words.includes(byte: .space))
    }

    /// The other operands of its sum, or the other values of the literal that it is put into.
    private static func place(of text: SyntaxNode) -> (before: [SyntaxNode], after: [SyntaxNode]) {
        var own = text
        if text.calleeName == "Text" {
            own = text.wholeChain
        }
        var all: [SyntaxNode] = []
        if own.parent?.parent?.role == .interpolation, let literal = own.parent?.parent?.parent {
            let isOnlySpaces = literal.stringValue?.allSatisfy { $0 == .hole || $0 == .space } == true
            all = isOnlySpaces ? literal.children(.interpolation).compactMap { $0[.item]?[.value] } : []
        } else if let sum = own.ancestors.prefix(while: isSum).reduce(nil, { $1 }) {
            all = operands(of: sum)
        }
        guard let index = all.firstIndex(of: own) else { return ([], []) }
        return (Array(all[..<index]), Array(all[(index + 1)...]))
    }

    private static func isSum(_ node: SyntaxNode) -> Bool {
        node.kind == .binary && node.name == "+"
    }

    private static func operands(of sum: SyntaxNode) -> [SyntaxNode] {
        let links = Array(sequence(first: sum) { isSum($0) ? $0[.left] : nil })
        return links.reversed().compactMap { isSum($0) ? $0[.right] : $0 }
    }

    /// `Text("a")` for `Text("a").bold()`.
    private static func withoutModifiers(_ operand: SyntaxNode) -> SyntaxNode {
        operand.chainRoot.name == "Text" ? operand.chainRoot.call ?? operand : operand
    }
}
