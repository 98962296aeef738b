import L10nModel
import L10nSyntax
import L10nText

/// What a literal or a sum spells, with a hole for each part that it does not.
package struct StringTemplate {
    package let text: ByteString
    /// One for each hole.
    package private(set) var unknowns: [Expression] = []
    package private(set) var literals: [StringLiteral] = []

    package init(_ expression: Expression) {
        var bytes: [UInt8] = []
        for operand in expression.summands {
            if let literal = operand.stringLiteral {
                literal.appendValue(to: &bytes)
                literals.append(literal)
                unknowns += literal.interpolations.map(\.expression)
            } else {
                bytes.append(.hole)
                unknowns.append(operand)
            }
        }
        text = ByteString(bytes)
    }
}

extension ByteString {
    /// With fewer fixed letters, text with holes would fit nearly any key.
    private static let patternLetters: Int = 3

    /// Whether text with holes has enough fixed text to stand for particular keys.
    package var isPattern: Bool {
        includes(byte: .hole) && letterCount(upTo: Self.patternLetters) == Self.patternLetters
    }
}
